"""The pages that need no kernel, for the server and the static site alike."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import jinja2

from . import catalogue
from .catalogue import Entry


def package_folder(name: str) -> Path:
    """Where a package is installed, found without importing it."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ValueError(f"The package {name} is missing. Install Summit Odds again.")
    return Path(spec.origin).parent


SITE = package_folder("summit_widgets") / "site"
PLOTLY = package_folder("plotly") / "package_data" / "plotly.min.js"


@dataclass(frozen=True)
class Links:
    """Where things are, from the page being written."""

    home: str
    static: str
    notebook: Callable[[Entry], str]


def render(template: str, links: Links, **values: Any) -> str:
    """One of the site's templates, filled in."""
    return _environment().get_template(template).render(links=links, **values)


def home(links: Links, **values: Any) -> str:
    """The home page: a card for each game and lesson."""
    return render(
        "home.html",
        links,
        lessons=catalogue.lessons(),
        dashboards=catalogue.dashboards(),
        **values,
    )


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(SITE), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
