"""The scripts and styles that pages load, ours and our dependencies'."""

from functools import cache
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path

STATIC = Path(__file__).parent / "static"
#: Loaded by JupyterLab and plain Voila as an extension, and by our pages for `mend.js`.
EXTENSION = Path(__file__).parent / "labextension"
_ICONS = "xstatic/pkg/font_awesome/data"
_BORROWED = {
    "ipywidgets.js": ("widgetsnbextension", "widgetsnbextension/static/extension.js"),
    "anywidget.js": ("anywidget", "anywidget/nbextension/index.js"),
    "icons.css": ("xstatic-font-awesome", f"{_ICONS}/css/fontawesome.min.css"),
    "icons-4.css": ("xstatic-font-awesome", f"{_ICONS}/css/v4-shims.min.css"),
    "icons.woff2": ("xstatic-font-awesome", f"{_ICONS}/webfonts/fa-solid-900.woff2"),
    "icons-outline.woff2": ("xstatic-font-awesome", f"{_ICONS}/webfonts/fa-regular-400.woff2"),
    "plotly.js": ("plotly", "plotly/package_data/plotly.min.js"),
}


def static_files(*folders: Path) -> dict[str, Path]:
    """Every file by the name that a page asks for. A host adds its own folder."""
    files = {"mend.js": EXTENSION / "static" / "mend.js"}
    for name, (package, path) in _BORROWED.items():
        files[name] = Path(str(distribution(package).locate_file(path)))
    return files | {file.name: file for folder in (STATIC, *folders) for file in folder.iterdir()}


@cache
def edition(*folders: Path) -> str:
    """Changes with any of the files, so that a browser may keep each edition for good."""
    digest = sha256()
    for _, file in sorted(static_files(*folders).items()):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
