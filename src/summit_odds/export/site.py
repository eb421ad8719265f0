"""Build the static site beside its folder, and only then swap it in."""

import json
import shutil
import tempfile
from pathlib import Path
from urllib.parse import quote

from ..course import catalogue
from ..course.copies import teachers_only
from ..course.entry import Entry
from ..course.lesson import PRIMER
from ..errors import UserError
from ..site import files, pages
from . import imports, lite, tools

#: Marks a folder as ours, and lists what we put at its top.
MARKER = ".summit-odds-site.json"
STATIC = Path(__file__).parent / "static"
#: The one page of the teacher's pack that is always published. It has only questions.
PICKER = "teacher/homework.html"


def export(folder: Path, with_keys: bool = False) -> None:
    """Build the site in a folder that is new, empty, or an earlier export."""
    folder = folder.expanduser().resolve()
    try:
        earlier = _earlier_export(folder)
        tools.require_modules()
        for problem in catalogue.problems():
            print(problem)
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="summit-odds-", dir=folder.parent) as scratch:
            site = _build(Path(scratch), with_keys)
            _swap_in(site, folder, earlier)
    except OSError as error:
        raise UserError(f"Can't write {error.filename or folder}: {error.strerror}.") from None
    size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    print(f"The site is in {folder} ({size / 1e6:.1f} MB). Copy it to any static host, or try it:")
    print(f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"')


def _earlier_export(folder: Path) -> list[str]:
    """What an earlier export put in the folder. Anyone else's folder is refused."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return []
    try:
        made = json.loads((folder / MARKER).read_bytes())["made"]
        return [path.name for path in folder.iterdir() if path.name in made]
    except (OSError, ValueError, LookupError, TypeError):
        raise UserError(
            f"{folder} already exists, and is not a site that Summit Odds made. "
            "Choose a new or empty folder."
        ) from None


def _build(scratch: Path, with_keys: bool) -> Path:
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    from . import pyodide

    site, withheld = scratch / "site", set() if with_keys else withheld_files()
    print("1/4 Gathering Python for the browser, and its packages", flush=True)
    runtime, wanted = pyodide.downloads(PYODIDE_VERSION), imports.in_own_lessons(withheld)
    packages = pyodide.gather(runtime, wanted, withheld)
    numpy = packages["numpy"].version
    print(f"    It runs Pyodide {PYODIDE_VERSION}, with NumPy {numpy}.")
    print("2/4 Compiling what a page needs to open", flush=True)
    pyodide.assemble(runtime, packages, wanted, site / "python")
    print("3/4 Building JupyterLite", flush=True)
    lite.build(site / "app", scratch, withheld)
    lite.configure(site / "app", _links("").static)
    print("4/4 Writing the pages", flush=True)
    (static := site / _links("").static).mkdir(parents=True)
    for name, file in files.static_files(STATIC).items():
        shutil.copyfile(file, static / name)
    # Without this file, GitHub Pages drops names that begin with an underscore.
    for path, html in (all_pages(with_keys, numpy) | {".nojekyll": ""}).items():
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_text(html, encoding="utf-8")
    return site


def all_pages(with_keys: bool, numpy: str) -> dict[str, str]:
    """Each page's HTML, by its path."""
    primer = _code(catalogue.lesson(PRIMER), _links("./"))
    home = pages.home(_links("./"), static_site=True, has_pack=with_keys, numpy=numpy, code=primer)
    written = {"index.html": home}
    for path, page in pages.reading().items():
        if with_keys or path == PICKER or not path.startswith("teacher/"):
            written[path] = page(_links_from(path))
    for entry in catalogue.entries():
        links = _links_from(entry.path)
        settings = {"file": _kept_at(entry)}
        written[_page_path(entry)] = pages.notebook(
            entry, links, settings, code=_code(entry, links)
        )
    return written


def withheld_files() -> set[Path]:
    """The files that only a teacher should see. A teacher is told which of their own those are."""
    ours = [
        catalogue.shipped(each.id) for each in catalogue.asking() if catalogue.is_shipped(each.id)
    ]
    withheld = set().union(*map(teachers_only, (*ours, *catalogue.asking())))
    print("Keys and guides are left out. To publish them, add --with-keys.")
    for entry in catalogue.asking():
        for name, file in catalogue.own_files(entry).items():
            if file in withheld:
                print(f"    Left out: {name}")
    return withheld


def _code(entry: Entry, links: pages.Links) -> str:
    return f"{links.home}app/notebooks/index.html?path={quote(entry.path)}"


def _kept_at(entry: Entry) -> str:
    """Where the browser's Python keeps a notebook."""
    is_own = entry.file in catalogue.own_files(entry).values()
    return f"{catalogue.PUBLISHED}/{entry.file.name}" if is_own else entry.path


def _page_path(entry: Entry) -> str:
    return entry.path.removesuffix("ipynb") + "html"


def _links_from(path: str) -> pages.Links:
    return _links("../" * path.count("/") or "./")


def _links(top: str) -> pages.Links:
    return pages.Links(
        top,
        f"{top}static/{files.edition(STATIC)}/",
        lambda entry: top + quote(_page_path(entry)),
        app="app/",
    )


def _swap_in(site: Path, folder: Path, earlier: list[str]) -> None:
    """Replace what we made before. What the owner added beside it, such as .git, stays."""
    made = sorted(path.name for path in site.iterdir())
    for name in made:
        if name not in earlier and (folder / name).exists():
            raise UserError(f"{folder / name} is in the way, and Summit Odds did not make it.")
    folder.mkdir(exist_ok=True)
    (folder / MARKER).write_text(json.dumps({"version": 1, "made": made}), encoding="utf-8")
    for name in earlier:
        (folder / name).rename(site.parent / f"old-{name}")
    for name in made:
        (site / name).rename(folder / name)
