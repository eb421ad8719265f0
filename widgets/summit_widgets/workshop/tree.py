"""The Tree view."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from summit_odds.markup import listed
from summit_odds.models import Model
from summit_odds.models.goes import MORE
from summit_odds.models.wording import number, short

from ..base.markup import counted, html, note
from ..teaching.diagrams import Branch, tree
from .paths import Ending, Paths, added_up, is_lit, verdict, whole

#: Past this many paths, those that end alike are merged.
PLAIN = 12
MOST_ENDS = 64


@dataclass
class Twig:
    """A result, all that follows it, and the results that may come next."""

    label: str
    ending: Ending
    then: list["Twig"]
    is_cut: bool = False

    def shape(self) -> Any:
        """The same for two twigs that go on alike."""
        own, size = self.ending, self.ending.chance
        onward = tuple((each.label, each.ending.chance / size, each.shape()) for each in self.then)
        return own.counted / size, own.total / size, own.squares / size, own.shows, onward

    def joined(self, other: "Twig", label: str) -> "Twig":
        """This and another of the same shape, as one."""
        then = [a.joined(b, a.label) for a, b in zip(self.then, other.then, strict=True)]
        return Twig(label, self.ending + other.ending, then, self.is_cut or other.is_cut)


def can_turn(found: list[Paths]) -> bool:
    """Whether every path has just two results."""
    return all(len(path) == 2 and MORE not in path for path in found[-1])


def grown(found: list[Paths], is_turned: bool = False) -> list[Twig]:
    """The deepest tree that is small enough to show."""
    for endings in reversed(found):
        if is_turned:
            endings = {path[::-1]: ending for path, ending in endings.items()}
        twigs = _twigs(endings, len(endings) > PLAIN or any(MORE in path for path in endings))
        if is_turned or len(list(ends(twigs))) <= MOST_ENDS:
            break
    if twigs[MOST_ENDS:]:
        rest = sum((twig.ending for twig in twigs[MOST_ENDS:]), Ending())
        twigs[MOST_ENDS:] = [Twig(counted(len(twigs) - MOST_ENDS, "other"), rest, [], True)]
    return twigs


def ends(twigs: list[Twig]) -> Iterator[Twig]:
    """The last twig of each path."""
    for twig in twigs:
        yield from ends(twig.then) if twig.then else [twig]


def _twigs(endings: Paths, is_merged: bool) -> list[Twig]:
    forks: dict[str, Paths] = {}
    for path, ending in endings.items():
        forks.setdefault(path[0] if path else "no more", {})[path[1:]] = ending
    twigs = []
    for label, onward in forks.items():
        own, is_cut = whole(onward), (MORE,) in onward
        is_known = own.is_settled and len(own.shows) < 2 and own.counted in (0, own.chance)
        if set(onward) <= {(), (MORE,)} or (is_merged and is_known):
            twigs.append(Twig(label, own, [], is_cut and not is_known))
        else:
            twigs.append(Twig(label, own, _twigs(onward, is_merged)))
    if not is_merged:
        return twigs
    alike: dict[Any, list[Twig]] = {}
    for twig in twigs:
        alike.setdefault(twig.shape(), []).append(twig)
    merged = []
    for first, *others in alike.values():
        labels = [first.label, *(each.label for each in others)]
        label = listed(
            labels if len(labels) < 6 else [*labels[:3], f"{len(labels) - 3} others"], "or"
        )
        for other in others:
            first = first.joined(other, "any" if len(alike) == 1 else label)
        merged.append(first)
    return merged


def tree_view(model: Model, found: list[Paths], is_turned: bool, in_people: bool) -> Markup:
    """The tree, and how its paths add up to the answer."""
    twigs = grown(found, is_turned)

    def branches(twigs: list[Twig], reached: Fraction) -> list[Branch]:
        return [
            Branch(
                f"{twig.label}: {number(1000 * own.chance)}" if in_people else twig.label,
                own.chance / reached,
                branches(twig.then, own.chance),
                html(
                    "<small>{}</small>{}{}",
                    "" if "%" in short(own.chance) else short(own.chance),
                    "→ " * (model.question.asks != "chance"),  # Or it reads as part of the chance.
                    verdict(model, own),
                ),
                is_lit(model, own) and not twig.then,
            )
            for twig in twigs
            for own in [twig.ending]
        ]

    caption = "The second result, and then the first" if is_turned else "Each result in turn"
    caption += ", out of 1,000 trials" * in_people
    last: Paths = {(str(place),): twig.ending for place, twig in enumerate(ends(twigs))}
    is_cut = any(twig.is_cut for twig in ends(twigs))
    cut = note("The whole tree is too large, so this is how it starts.", "warn") if is_cut else ""
    return html("{}{}{}", cut, added_up(model, last), tree(branches(twigs, Fraction(1)), caption))
