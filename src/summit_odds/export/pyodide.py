"""Python for the browser: what a page needs to open, compiled and compressed, and then a wheel of
each package that a notebook may come to import. static/python.js loads it."""

import gzip
import json
import sys
import tarfile
import tempfile
from hashlib import sha256
from importlib.metadata import packages_distributions
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from ..course import catalogue
from ..errors import UserError
from . import imports, tools, wheels

INSIDE = Path(__file__).parent / "inside"
LOCK = "pyodide-lock.json"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", LOCK)
#: What these and the first lesson import is compiled in advance.
FIRST_GAMES = (catalogue.FIRST_CLIMB, "cant-stop")
OUR_NEEDS = (
    *("numpy>=2,<3", "ipython", "jedi", "comm", "ipywidgets", "anywidget", "plotly", "openpyxl"),
    *("platformdirs", "markupsafe", "mistune", "latex2mathml", "charset-normalizer", "xlsxwriter"),
)


def downloads(version: str) -> Path:
    """A folder with Pyodide, downloaded only once."""
    folder = user_cache_path("summit-odds") / "pyodide" / version
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            _download(version, Path(scratch)).rename(folder)
    return folder


def gather(
    runtime: Path, wanted: list[imports.Import], withheld: set[Path]
) -> dict[str, wheels.Package]:
    """Our packages, and those that a teacher's lessons import. One that can't be had is named."""
    lock = json.loads((runtime / LOCK).read_bytes())
    shelf = wheels.Shelf(lock["info"]["python"], lock["info"]["abi_version"], runtime / "wheels")
    shelf.packages["summit-odds"] = wheels.ours(withheld)
    shelf.add(*OUR_NEEDS, f"micropip=={lock['packages']['micropip']['version']}")
    # A module's name is never taken for a package's: a stranger may have registered it.
    known = {top: [name] for name, each in lock["packages"].items() for top in each["imports"]}
    known |= packages_distributions() if wanted else {}
    missing: dict[str, str] = {}
    for each in sorted(wanted, key=lambda each: each.is_optional):
        here = (package.modules for package in shelf.packages.values())
        if each.top in set(sys.stdlib_module_names).union(missing, *here):
            continue
        if why := _add(shelf, known.get(each.top), lock, runtime):
            missing[each.top] = "" if each.is_optional else _refusal(each, why)
    _refuse([*filter(None, missing.values())])
    return shelf.packages


def _add(shelf: wheels.Shelf, names: list[str] | None, lock: dict[str, Any], runtime: Path) -> str:
    """Returns why a package can't be added, if it can't."""
    if not names:
        return "It is not installed here. Install it, or put its file in the lesson's folder."
    try:
        shelf.add(*names)
    except wheels.NoBuildError as error:
        if theirs := lock["packages"].get(error.name):
            return (
                f"{error}\nPyodide {runtime.name}'s full release has "
                f"{theirs['file_name']}. Unpack that release, and set PIP_FIND_LINKS to its folder."
            )
        return str(error)
    return ""


def _refusal(wanted: imports.Import, why: str) -> str:
    return f"{wanted.place} imports {wanted.module}, which the site would lack. {why}"


def _refuse(refusals: list[str]) -> None:
    if refusals:
        raise UserError("\n".join(["The site was not built.", *refusals]))


def assemble(
    runtime: Path, packages: dict[str, wheels.Package], wanted: list[imports.Import], target: Path
) -> None:
    """Lay it all out, with a lock file that names only what is beside it."""
    target.mkdir(parents=True)
    files = {name: package.write(target) for name, package in sorted(packages.items())}
    wheel_of = {top: files[name].name for name in files for top in sorted(packages[name].modules)}
    parts = _rehearse(runtime, target, wheel_of, [each for each in wanted if not each.is_optional])
    parts["importer"] = (INSIDE / "importer.py").read_bytes()
    for name, file in zip(("loader", "glue", "wasm"), RUNTIME, strict=False):
        parts[name] = (runtime / file).read_bytes()
    lock = json.loads((runtime / LOCK).read_bytes())
    lock["packages"] = {name: _entry(packages[name], file) for name, file in files.items()}
    lock["summit_odds"] = {
        "parts": {name: _write_part(name, data, target) for name, data in parts.items()},
        "wheels": wheel_of,
    }
    (target / LOCK).write_text(json.dumps(lock), encoding="utf-8")


def _rehearse(
    runtime: Path, target: Path, wheel_of: dict[str, str], needed: list[imports.Import]
) -> dict[str, bytes]:
    pages = [each for each in catalogue.dashboards() if each.id in FIRST_GAMES]
    pages.append(catalogue.shipped(catalogue.SHIPPED[0]))
    plan = {
        "wheels": wheel_of,
        "notebooks": [page.path for page in pages],
        "imports": sorted({each.module for each in needed}),
    }
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "plan.json").write_text(json.dumps(plan), encoding="utf-8")
        script = (tools.node("node"), INSIDE / "rehearse.mjs", runtime, target)
        tools.run("run Pyodide under Node.js, which must be 18 or later", *script, cwd=folder)
        failures = json.loads((folder / "failures.json").read_bytes())
        failed = {each.module: each for each in needed if each.module in failures}
        why = "In a browser it fails with"
        _refuse([_refusal(each, f"{why} {failures[name]}") for name, each in failed.items()])
        return {name: (folder / name).read_bytes() for name in ("opening", "library")}


def _write_part(name: str, data: bytes, folder: Path) -> dict[str, Any]:
    # Not ".gz", which some hosts unpack on the way, nor a type that a host may not know.
    file = folder / f"{name}-{sha256(data).hexdigest()[:10]}.bin"
    return {"file": file.name, "size": file.write_bytes(gzip.compress(data, 6, mtime=0))}


def _entry(package: wheels.Package, file: Path) -> dict[str, Any]:
    """For JupyterLite's kernel, which installs a few by name. The importer fetches the rest."""
    return {
        "name": package.name,
        "version": package.version,
        "file_name": file.name,
        "install_dir": "site",
        "package_type": "package",
        "sha256": sha256(file.read_bytes()).hexdigest(),
        "imports": [],
        "depends": [],
        "unvendored_tests": False,
    }


def _download(version: str, scratch: Path) -> Path:
    tools.run("download Pyodide", tools.node("npm"), "pack", f"pyodide@{version}", cwd=scratch)
    folder = scratch / "ready"
    folder.mkdir()
    with tarfile.open(next(scratch.glob("*.tgz"))) as archive:
        for name in RUNTIME:
            member = archive.extractfile(f"package/{name}")
            (folder / name).write_bytes(member.read() if member else b"")
    return folder
