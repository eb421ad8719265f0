"""Give a learner their own copy of the notebooks, without ever touching their edits."""

import json
from hashlib import sha256
from pathlib import Path

from .catalogue import ROOT, dashboards, lessons

#: Records what we last wrote, which is how an untouched copy is told from an edited one.
RECORD = ".summit-odds-copies.json"


def copy_notebooks(folder: Path) -> tuple[list[str], list[str]]:
    """Add missing notebooks and update untouched ones. Returns those written and those kept."""
    try:
        return _copy(folder)
    except OSError as error:
        reason = "a file is in the way" if isinstance(error, FileExistsError) else error.strerror
        raise ValueError(f"Can't copy the lessons to {folder}: {reason}.") from None


def _copy(folder: Path) -> tuple[list[str], list[str]]:
    folder.mkdir(parents=True, exist_ok=True)
    ours = _read_record(folder / RECORD)
    written, kept = [], []
    for entry in (*lessons(), *dashboards()):
        name = f"{'' if entry.number else 'games/'}{entry.name}.ipynb"
        target, fresh = folder / name, (ROOT / entry.path).read_bytes()
        present = target.read_bytes() if target.exists() else None
        if present not in (None, fresh) and sha256(present or b"").hexdigest() != ours.get(name):
            kept.append(name)
            continue
        if present != fresh:
            target.parent.mkdir(exist_ok=True)
            target.write_bytes(fresh)
            written.append(name)
        ours[name] = sha256(fresh).hexdigest()
    (folder / RECORD).write_text(json.dumps({"version": 1, "copies": ours}), encoding="utf-8")
    return written, kept


def _read_record(path: Path) -> dict[str, str]:
    try:
        return dict(json.loads(path.read_bytes())["copies"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}
