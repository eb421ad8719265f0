"""Gives our Voila template the page that our own server would send, and the cells to run."""

from dataclasses import replace
from glob import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from nbconvert.preprocessors import Preprocessor
from nbformat.v4 import new_code_cell, new_markdown_cell
from traitlets.config import Application

from ..course import catalogue
from ..course.entry import Entry
from ..course.notebooks import Cell, page_of, sections
from ..site import files, pages

OWN_STATIC = Path(__file__).parent / "voila" / "static"
#: In a notebook's metadata, the address of the page of the course that it stands for.
STANDS_FOR = "summit_odds_page"
_PRELUDE = """__import__("os").chdir({!r})
__import__("importlib").import_module("summit_widgets.pages.shell").show_figures_as_charts()"""
#: What our own pages never use. They are most of Voila's download.
_UNUSED = ("@jupyterlab/mathjax-extension", "jupyterlab-plotly")


def links_under(base_url: str, is_course: bool = True) -> pages.Links:
    """A notebook that Voila shows by itself has only the files that the template installs."""
    static = f"summit-odds/{files.edition(OWN_STATIC)}/"
    return pages.Links(
        base_url,
        base_url + (static if is_course else "voila/templates/summit-odds/static/"),
        lambda entry: f"{base_url}voila/render/{quote(entry.path)}",
    )


class WritePage(Preprocessor):
    """Puts the page's opening in `resources.page`, and its cells in place of the notebook's."""

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        listed = catalogue.find(nb.metadata.get(STANDS_FOR, ""))
        entry = listed or self._by_itself(nb, resources["metadata"]["name"])
        links = links_under(resources["base_url"], is_course=bool(listed))
        whole = pages.notebook(entry, links, {}, in_voila=True)
        titles = [section.title for section in sections(entry.cells)]
        resources["page"] = {
            "opening": whole.rpartition("</body>")[0],
            "name": entry.file.name,
            "settings": _settings(resources["page_config"], listed) | {"titles": titles},
            "is_alone": not listed,
        }
        nb.cells = [_for_voila(cell) for cell in entry.cells]
        if listed:
            nb.cells.insert(0, new_code_cell(_PRELUDE.format(str(entry.file.parent))))
        nb.nbformat_minor = max(nb.nbformat_minor, 5)
        return nb, resources

    def _by_itself(self, nb: Any, name: str) -> Entry:
        """Any notebook. One that is named as a page of ours has that page's sections and terms."""
        root = Path(getattr(Application.instance(), "root_dir", ""))
        file = root / f"{name}.ipynb"
        # Voila tells a template a notebook's name, and not its folder.
        file = file if file.is_file() else next(root.rglob(escape(file.name)), file)
        known = next((each for each in catalogue.entries() if each.file.name == file.name), None)
        entry = replace(known, file=file) if known else Entry(name, file.name, file, (), file)
        # As Voila has it, which a deployer's hook may have changed.
        vars(entry)["_notebook"] = page_of(nb, file.parent)
        return entry


def _settings(voilas: dict[str, Any], listed: Entry | None) -> dict[str, Any]:
    # MathJax comes from a CDN if an address is named.
    settings = voilas | {"fullMathjaxUrl": None, "mathjaxConfig": None}
    if not listed:
        return settings | {"static": None}  # Plotly then comes from the kernel.
    if getattr(listed, "is_ours", True):
        used = [each for each in voilas["federated_extensions"] if each["name"] not in _UNUSED]
        settings |= {"federated_extensions": used, "disabledExtensions": list(_UNUSED)}
    return settings


def _for_voila(cell: Cell) -> Any:
    place = {"number": cell.number, "section": cell.section.id, "asks": cell.may_gate}
    if cell.is_code:  # The tag has Voila carry on past an error.
        return new_code_cell(cell.source, metadata={"place": place, "tags": ["raises-exception"]})
    return new_markdown_cell(str(cell.html), metadata={"place": place})
