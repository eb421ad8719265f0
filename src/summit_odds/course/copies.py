"""A learner's own copy of the notebooks. It has no guides, and their edits are never touched."""

import json
import re
from hashlib import sha256
from pathlib import Path

from ..errors import UserError
from ..text import decoded
from .catalogue import asking, dashboards, own_files
from .entry import Entry, files_in
from .prose import pictures_in

#: Records what we last wrote, which is how an untouched copy is told from an edited one.
RECORD = ".summit-odds-copies.json"
_DOCUMENTS = {".md", ".pdf", ".doc", ".docx", ".odt", ".rtf", ".ppt", ".pptx", ".odp", ".ipynb"}
_TELLING = re.compile(r"(?<![a-z])(guide|key|answer|solution|mark.?scheme)s?(?![a-z])", re.I)


def teachers_only(entry: Entry) -> set[Path]:
    """A lesson's guide with its pictures, and any document or key that the lesson doesn't use."""
    guides = entry.parts("guide.md")
    found = {p.resolve() for guide in guides for p in pictures_in(_text(guide), guide.parent)}
    code = [entry.file, *(file for file in entry.files() if file.suffix in (".py", ".toml"))]
    text = "\n".join(map(_text, code))
    shown = {p.resolve() for cell in entry.cells for p in pictures_in(cell.source, cell.folder)}

    def is_suspect(file: Path, within: Path) -> bool:
        is_telling = within.parts[0] != "terms" and _TELLING.search(within.as_posix())
        return bool(is_telling) or file.suffix.lower() in _DOCUMENTS or file.resolve() in found

    def is_used(file: Path) -> bool:
        name = re.escape(file.stem if file.suffix == ".py" else file.name)
        use = rf"\b(from|import) [\w., ]*\b{name}\b" if file.suffix == ".py" else rf"\b{name}\b"
        return file.resolve() in shown or bool(re.search(use, text))

    return set(guides) | {
        file
        for folder in entry.folders
        for file in files_in(folder)
        if is_suspect(file, file.relative_to(folder)) and not is_used(file)
    }


def _text(file: Path) -> str:
    return decoded(file.read_bytes())


def copy_notebooks(folder: Path) -> tuple[list[str], list[str]]:
    """Add missing notebooks and update untouched ones. Returns those written and those kept."""
    try:
        return _copy(folder)
    except OSError as error:
        reason = "a file is in the way" if isinstance(error, FileExistsError) else error.strerror
        raise UserError(f"Can't copy the lessons to {folder}: {reason}.") from None


def _copy(folder: Path) -> tuple[list[str], list[str]]:
    folder.mkdir(parents=True, exist_ok=True)
    ours = _read_record(folder / RECORD)
    written, kept = [], []
    sources, withheld = _sources()
    for name in withheld & set(ours):  # An earlier copy had them.
        if (old := folder / name).is_file() and sha256(old.read_bytes()).hexdigest() == ours[name]:
            old.unlink()
    for name, source in sources.items():
        target, fresh = folder / name, source.read_bytes()
        present = target.read_bytes() if target.exists() else None
        if present not in (None, fresh) and sha256(present or b"").hexdigest() != ours.get(name):
            kept.append(name)
            continue
        if present != fresh:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(fresh)
            written.append(name)
        ours[name] = sha256(fresh).hexdigest()
    (folder / RECORD).write_text(json.dumps({"version": 1, "copies": ours}), encoding="utf-8")
    return written, kept


def _sources() -> tuple[dict[str, Path], set[str]]:
    """What to copy and what to withhold, by name in the copy. A teacher's files come along."""
    sources, private = {}, set()
    for lesson in asking():
        sources[lesson.file.name] = lesson.file
        if own := own_files(lesson):
            sources |= own
            private |= teachers_only(lesson)
    sources |= {f"games/{entry.file.name}": entry.file for entry in dashboards()}
    withheld = {name for name, file in sources.items() if file in private}
    return {name: file for name, file in sources.items() if name not in withheld}, withheld


def _read_record(path: Path) -> dict[str, str]:
    try:
        return dict(json.loads(path.read_bytes())["copies"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}
