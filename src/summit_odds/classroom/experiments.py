"""A lesson's experiments, as its notebook declares them."""

from dataclasses import dataclass
from functools import cache

from ..course import catalogue
from ..probability import Distribution


@dataclass(frozen=True)
class Design:
    """What an experiment counts, and the exact weight of each outcome."""

    title: str
    noun: str
    #: The outcome whose share is followed, or "" when all are compared.
    watch: str
    exact: Distribution[str]


@cache
def designs() -> dict[str, Design]:
    """Every experiment, by the key of its records."""
    found = {}
    for lesson in catalogue.lessons():
        for name, about in lesson.experiments.items():
            ways = (entry.split(" ", 1) for entry in about["ways"])
            exact = Distribution({label: int(count) for count, label in ways})
            key = f"progress:{name.replace('/', '/experiment/')}"
            found[key] = Design(about["title"], about["noun"], about["watch"], exact)
    return found
