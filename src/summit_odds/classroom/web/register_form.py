"""The preview of a register, which carries the rows to the browser and back. None is stored."""

import json
from typing import Any

from ...errors import UserError
from ...school.classes import Class
from ...school.register import MEANINGS, Register, recognised
from ...school.register_reading import MOST_COLUMNS, MOST_ROWS
from ...site import pages


def preview(register: Register, klass: Class, links: pages.Links) -> dict[str, str]:
    """The form in which the teacher checks it."""
    about = {
        "register": register,
        "meanings": MEANINGS,
        "known": recognised(register.entrants(), list(klass.learners.values())),
        "read": json.dumps([register.rows, register.left_out], ensure_ascii=False),
    }
    return {"preview": pages.render("classroom/register.html", links, **about)}


def as_changed(fields: dict[str, Any]) -> Register:
    """The register as that form now has it."""
    try:
        cells, reasons = json.loads(fields["read"])
        rows = {int(n): [f"{cell:s}" for cell in row] for n, row in cells.items()}
        [width] = {len(row) for row in rows.values()}
        columns = [fields[f"column{n}"] for n in range(width)]
        if width > MOST_COLUMNS or len(rows) > MOST_ROWS or {*columns} - MEANINGS.keys():
            raise ValueError
        out = (n for n in rows if str(n) not in fields["ticked"])
        return Register(rows, columns, {n: str(reasons.get(str(n), "not ticked")) for n in out})
    except (ValueError, TypeError, LookupError, AttributeError):
        raise UserError("That register could not be read back. Load it again.") from None
