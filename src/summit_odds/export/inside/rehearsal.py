"""Open some pages while the site is built, and compile what they import.

Compiling is most of the time that Python takes to start in a browser, and only Pyodide's own
Python can do it in advance.
"""

import importlib
import json
import marshal
import re
import sys
import sysconfig
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any
from zipfile import ZipFile

PACKAGES = Path(sysconfig.get_path("purelib")).resolve()
#: They complete code, which nobody types on a page.
UNWANTED = ("jedi", "parso")
#: Plotly imports each part of a chart when it is first used, which may be long after opening.
CHART_PARTS = re.compile(
    r"_plotly_utils\.\w+$|plotly\.(subplots|_subplots|colors|io\._\w+|graph_objs\."
    r"(_?(bar|scatter|heatmap|layout|frame)\b(?!\.(scene|polar|geo|map|mapbox|smith|ternary)\b)))"
)


def rehearse(importer: Any, folder: Path) -> None:
    """Follow `plan.json`, and write the opening, the standard library and any failures."""
    plan = json.loads((folder / "plan.json").read_bytes())
    importer.absent.update(UNWANTED)
    _open(plan["notebooks"])
    specs = [getattr(module, "__spec__", None) for module in [*sys.modules.values()]]
    imported = [spec for spec in specs if isinstance(spec, ModuleSpec)]
    (folder / "opening").write_bytes(_opening(imported, importer.wheels, importer.absent))
    _compile_library({str(spec.origin) for spec in imported}, folder / "library")
    failures = {name: why for name in plan["imports"] if (why := _failure(name))}
    (folder / "failures.json").write_text(json.dumps(failures))


def _open(notebooks: list[str]) -> None:
    root = importlib.import_module("summit_odds.course.catalogue").ROOT
    kernel = importlib.import_module("summit_widgets.pages.browser_kernel").BrowserKernel
    page = kernel(lambda *_: None)
    for notebook in notebooks:
        page.open(str(root / notebook), "rehearsal")
    for small in ("latex2mathml.converter", "platformdirs"):  # Other pages want them.
        importlib.import_module(small)


def _opening(imported: list[Any], wheels: dict[str, str], absent: set[str]) -> bytes:
    ours = wheels["summit_odds"]
    # A compiled extension can't be split from its package, which waits until it is wanted.
    later = {file.relative_to(PACKAGES).parts[0] for file in PACKAGES.rglob("*.so")}
    modules = {
        spec.name: Path(spec.origin)
        for spec in imported
        if isinstance(spec.loader, SourceFileLoader) and _top(spec.name) in wheels.keys() - later
    }
    tops = set(map(_top, modules))
    files = {}
    for file in sorted(PACKAGES.rglob("*")):
        path = file.relative_to(PACKAGES)
        top = path.parts[0]
        name = ".".join(path.with_suffix("").parts).removesuffix(".__init__") if top in tops else ""
        if file.suffix == ".py" and CHART_PARTS.match(name):
            modules[name] = file
        is_data = top in tops and file.suffix not in (".py", ".pyi")
        # Our own source is shown to learners. Some packages look up their own version.
        if file.is_file() and (wheels.get(top) == ours or is_data or file.name == "METADATA"):
            files[path.as_posix()] = file.read_bytes()
    compiled, without_help = {}, {}
    for name, file in sorted(modules.items()):
        if name.startswith("plotly.graph_objs"):  # Nearly all of it is docstrings.
            without_help[name] = str(file), _compiled(file.read_bytes(), str(file), optimize=2)
        else:
            compiled[name] = str(file), _compiled(file.read_bytes(), str(file))
    return marshal.dumps((files, compiled, without_help, ours, sorted(absent)), 2)


def _compile_library(origins: set[str], target: Path) -> None:
    """The standard library, with bytecode in place of each module that was imported."""
    source = next(each for each in sys.path if each.endswith(".zip"))
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        for item in old.infolist():
            data, origin = old.read(item), f"{source}/{item.filename}"
            if origin in origins:
                item.filename += "c"
                data = MAGIC_NUMBER + bytes(12) + _compiled(data, origin)
            new.writestr(item, data, compress_type=0)  # It is compressed whole.


def _compiled(source: bytes, file: str, optimize: int = 0) -> bytes:
    return marshal.dumps(compile(source, file, "exec", dont_inherit=True, optimize=optimize))


def _top(name: str) -> str:
    return name.partition(".")[0]


def _failure(name: str) -> str:
    try:
        importlib.import_module(name)
    except Exception as error:
        return f"{type(error).__name__}: {error}".splitlines()[0]
    return ""
