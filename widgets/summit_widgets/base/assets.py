"""Read the JavaScript and CSS that widgets carry."""

import re
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[^"]+)";\n', re.MULTILINE)


def script(name: str) -> str:
    """A module with its imports written in, since anywidget sends a single file."""
    seen: set[Path] = set()

    def inline(path: Path) -> str:
        if path in seen:
            return ""
        seen.add(path)
        source = path.read_text(encoding="utf-8")
        return _IMPORT.sub(lambda found: inline((path.parent / found[1]).resolve()), source)

    return inline(PACKAGE / name)


def styles(*names: str) -> str:
    """These style sheets as one."""
    return "\n".join((PACKAGE / name).read_text(encoding="utf-8") for name in names)
