"""The ways that a trial can begin, each with what comes of it: the rows of a tree or a table."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from summit_odds.errors import UserError
from summit_odds.models import Model
from summit_odds.models.answering import IMPOSSIBLE, jointly
from summit_odds.models.goes import MORE, Trail
from summit_odds.models.results import contents, written
from summit_odds.models.solver import MOST_WORK, Work
from summit_odds.models.vocabulary import Compare, Fixed, Until
from summit_odds.models.wording import number, short
from summit_odds.probability import describe
from summit_odds.probability.trials import NotExactError

from ..base.markup import html, note

LONGEST = 8


@dataclass
class Ending:
    """All as chances. `total` adds up each counted outcome times its chance, with Yes as 1."""

    chance: Fraction = Fraction(0)
    counted: Fraction = Fraction(0)
    total: Fraction = Fraction(0)
    squares: Fraction = Fraction(0)
    #: The words, or the measured values, that it can end with.
    shows: frozenset[Any] = field(default_factory=frozenset)

    def __add__(self, other: "Ending") -> "Ending":
        return Ending(
            self.chance + other.chance,
            self.counted + other.counted,
            self.total + other.total,
            self.squares + other.squares,
            self.shows | other.shows,
        )

    @property
    def is_settled(self) -> bool:
        """Whether all that is counted has the same outcome."""
        return self.squares * self.counted == self.total**2


Paths = dict[tuple[str, ...], Ending]


def paths(model: Model, listed: int, most: int) -> Work[list[Paths]]:
    """The paths through the first result, the first two, and so on while there are few enough."""
    question, found = model.question, list[Paths]()
    is_finite = not any(isinstance(node, Until) for _, node in model.parts)
    shown = question.about.left if isinstance(question.about, Compare) and is_finite else None
    is_shown = bool(listed and shown)
    reads = [question.about, question.given or Fixed(1), shown if listed and shown else Fixed(0)]
    for length in range(1, LONGEST + 1):
        try:
            ways = yield from jointly(model, reads, Trail(length, listed), MOST_WORK // 15)
        except NotExactError:
            if found:
                break
            raise
        endings = _in_order(model, _endings(ways, is_shown))
        if found and len(endings) > most:
            break
        found.append(endings)
        if not any(MORE in path for path in endings):
            break
        # Each further result multiplies the paths, and the work, by about as much as the last.
        if len(endings) ** 2 > 2 * most * (len(found[-2]) if length > 1 else 1):
            break
        reads[2], is_shown = (reads[2], is_shown) if length < 4 else (Fixed(0), False)
    if not whole(found[0]).counted:
        raise UserError(IMPOSSIBLE)
    return found


def _endings(ways: dict[tuple[Any, ...], int], is_shown: bool) -> Paths:
    sums: dict[tuple[str, ...], list[Any]] = {}
    for (path, outcome, counts, shown), weight in ways.items():
        own = sums.setdefault(path, [0, 0, 0, 0, set()])
        own[0] += weight
        if counts:
            value = 0 if isinstance(outcome, str) else outcome
            own[1:4] = own[1] + weight, own[2] + weight * value, own[3] + weight * value**2
        if is_shown or isinstance(outcome, str):
            own[4].add(shown if is_shown else outcome)
    out_of = sum(ways.values())
    return {
        path: Ending(*(Fraction(each, out_of) for each in own[:4]), frozenset(own[4]))  # type: ignore[call-arg,arg-type]
        for path, own in sums.items()
    }


def _in_order(model: Model, endings: Paths) -> Paths:
    """As the sentences list the results. Words for several come after."""
    labels = [written(result) for thing in model.things for result in contents(thing)]
    labels += [label for path in endings for label in path]
    places = {label: place for place, label in enumerate(dict.fromkeys(labels))}
    return {path: endings[path] for path in sorted(endings, key=lambda p: [places[x] for x in p])}


def whole(endings: Paths) -> Ending:
    """All the paths together."""
    return sum(endings.values(), Ending())


def is_lit(model: Model, ending: Ending) -> bool:
    """Whether the event happens on every counted way along a path."""
    return model.question.asks == "chance" and 0 < ending.total == ending.counted


def verdict(model: Model, ending: Ending) -> Markup:
    """What comes of a path, in a few words."""
    if not ending.counted:
        return Markup('<span class="ws-out">not counted</span>')
    part = f", of {short(ending.counted)} counted" if ending.counted < ending.chance else ""
    if model.question.asks == "chance":
        if is_lit(model, ending) and not part:
            return Markup('<span class="ws-yes">✓ Yes</span>')
        said = f"Yes: {short(ending.total)}" if ending.total else "No"
    elif ending.shows:
        said = " or ".join(sorted(map(written, ending.shows))[:4]) + "…" * (len(ending.shows) > 4)
    else:
        said = "mean " * (not ending.is_settled) + number(ending.total / ending.counted)
    return html("<span>{}{}</span>", said, part)


def added_up(model: Model, endings: Paths) -> Markup:
    """How the paths make the answer."""
    every, asks = whole(endings), model.question.asks
    if asks != "chance":
        if any(isinstance(each, str) for each in every.shows):
            return Markup()
        mean = number(every.total / every.counted, in_full=True)
        if every.counted < 1:
            return note(f"Weigh each counted outcome by its chance, and the mean is {mean}.")
        what = "gain" if model.game else "outcome"
        return note(f"Multiply each {what} by its chance, and add up. The mean is {mean}.")
    terms = [short(each.total) for each in endings.values() if each.total]
    is_plain = 1 < len(terms) <= 6 and not any("%" in term for term in terms)
    yes = " + ".join(terms) + " = " if is_plain else ""
    if every.counted == 1:
        return note(f"Add up every Yes: {yes}{describe(every.total)}.")
    answer = describe(every.total / every.counted)
    return note(
        f"Every Yes adds up to {yes}{short(every.total)}, and all that is counted to "
        f"{short(every.counted)}. Divide, and the answer is {answer}."
    )
