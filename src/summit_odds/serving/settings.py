"""How Voila is set up for our pages, standalone or inside JupyterLab's server."""

from functools import partial
from importlib.metadata import version
from typing import Any

from ..course import catalogue
from ..course.pages import Links

WIDGET_EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
]


def voila_settings(links: Links) -> dict[str, Any]:
    """The traits of a `VoilaConfiguration`."""
    return {
        "allow_template_override": "NO",
        "allow_theme_override": "NO",
        "extension_allowlist": WIDGET_EXTENSIONS,
        "page_config_hook": partial(page_config, links),
    }


def page_config(
    links: Links, config: dict[str, Any], notebook_path: str, base_url: str = "/", **_: Any
) -> dict[str, Any]:
    """Voila's settings for a page, with our navigation and where Plotly is."""
    before, after = (
        entry and {"title": entry.title, "url": links.notebook(entry)}
        for entry in catalogue.neighbours(notebook_path)
    )
    site = {"home": links.home, "static": links.static, "previous": before, "next": after}
    return config | {
        "summitOdds": site,
        "summitOddsPlotly": f"{links.home.removeprefix(base_url)}plotly-{version('plotly')}.js",
    }
