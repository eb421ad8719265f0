"""Lesson 18's pictures: a game of clues, events as areas and as sets, and frequency trees."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import Any

from markupsafe import Markup

from summit_odds.cant_stop.rolls import Roll, offered
from summit_odds.exercises.records import ExperimentRecord
from summit_odds.probability import percent
from summit_widgets.base.assets import styles
from summit_widgets.base.markup import action, counted, dice, figures, html, joined, note
from summit_widgets.base.surface import Surface
from summit_widgets.teaching.diagrams import Diagram
from summit_widgets.teaching.four_dice import ROLLS
from summit_widgets.teaching.picture_card import PictureCard, options, press_button
from summit_widgets.teaching.work import Work

from .experiments import GROUPS, group, six_and_eight
from .questions import SETS

#: Each clue's name, how it reads when true and when false, and its test.
CLUES: dict[str, tuple[str, str, str, Callable[[Roll], bool]]] = {
    "six": ("Offers 6", "It offers 6", "It does not offer 6", lambda roll: 6 in offered(roll)),
    "even": ("White die", "The white die is even", "The white die is odd", lambda r: r[0] % 2 == 0),
    "one": ("Any 1?", "There is a 1", "There is no 1", lambda roll: 1 in roll),
    "total": ("Total", "The total is 14 or more", "The total is 13 or less", lambda r: sum(r) > 13),
}
GAME_CLUES, GAME_ROUTE = ("even", "one", "total"), 9
ROUTES = (4, 7, 8, 9)
#: The parts of a Venn diagram: the outline, and where the count goes.
REGIONS = {
    "neither": ("M1 1h418v258H1zM210 57.2a104 104 0 1 0 0 165.6a104 104 0 1 0 0-165.6z", 384, 240),
    "six": ("M210 57.2a104 104 0 1 0 0 165.6a104 104 0 0 1 0-165.6z", 105, 147),
    "both": ("M210 57.2a104 104 0 0 1 0 165.6a104 104 0 0 1 0-165.6z", 210, 147),
    "eight": ("M210 57.2a104 104 0 1 1 0 165.6a104 104 0 0 0 0-165.6z", 315, 147),
}
WAYS = ROLLS.map(group)


class _Surface(Surface):
    _css = styles("teaching/picture_card.css", Path(__file__).with_suffix(".css"))


class OneClue(PictureCard):
    """Guess whether a hidden roll offers route 9, from one fact about it."""

    surface_type = _Surface

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)
        self.clue = GAME_CLUES[0]
        #: The guesses made with each clue, by whether they were right.
        self.score: Counter[tuple[str, bool]] = Counter()
        self.act("next", None)
        super().__init__()
        key = "18/clues" if seed is None else None
        self.keep(key, self.draw, clue="clue", roll="roll", guess="guess", score="score")

    def act(self, name: str, value: Any) -> None:
        if name == "guess":
            self.guess: bool | None = value
            self.score[self.clue, value == (GAME_ROUTE in offered(self.roll))] += 1
        else:  # A new clue gets a new roll, so that nobody has two clues.
            self.clue = value or self.clue
            self.roll: Roll = ROLLS.sample(self._rng)[0]
            self.guess = None

    def draw(self) -> None:
        _, yes, no, test = CLUES[self.clue]
        status = f"Clue: {(yes if test(self.roll) else no).lower()}."
        if self.guess is None:
            shown, verdict = dice((0, 0, 0, 0), 50), f"Does it offer {GAME_ROUTE}?"
            buttons = [
                press_button("Yes, it does", "guess", True, has_focus=True),
                press_button("No, it does not", "guess", False),
            ]
        else:
            is_offered = GAME_ROUTE in offered(self.roll)
            verdict = "✓ Right!" if self.guess == is_offered else "✕ Wrong."
            verdict += f" It {'offers' if is_offered else 'does not offer'} {GAME_ROUTE}."
            shown = dice(self.roll, 50, self.score.total())
            buttons = [press_button("Next roll", "next", has_focus=True)]
        scores = (
            (
                CLUES[clue][0],
                f"{self.score[clue, True]} of {self.score[clue, True] + self.score[clue, False]}",
                "right",
            )
            for clue in GAME_CLUES
        )
        self.paint(
            options("Clue", "clue", {clue: CLUES[clue][0] for clue in GAME_CLUES}, self.clue),
            html(
                '<div class="pc-stage clue-stage"><b>{}</b>{}<b>{}</b></div>',
                status,
                shown,
                verdict,
            ),
            html('<div class="so-line clue-guesses">{}</div>', joined(buttons)),
            html('<div class="clue-scores">{}</div>', figures(*scores)),
            spoken=f"{status} {verdict}",
            new_step=True,
        )


def _frequency_tree(
    caption: str, noun: str, groups: Mapping[str, Mapping[str, int]], watched: str
) -> Markup:
    """Counts in two steps, each last count with its share of its group."""

    def node(label: str, count: int, onward: Markup) -> Markup:
        return html(
            '<li><span class="node {}">{:,}<small>{}</small></span>{}</li>',
            *("marked" if label == watched else "", count, label, onward),
        )

    def fork(counts: Mapping[str, int]) -> Markup:
        total = sum(counts.values())
        ends = (
            node(
                label,
                count,
                html('<span class="end">{}</span>', f"{count / total:.0%}" if total else "–"),
            )
            for label, count in counts.items()
        )
        return html("<ul>{}</ul>", joined(ends))

    sizes = {label: sum(counts.values()) for label, counts in groups.items()}
    first = joined(node(label, sizes[label], fork(counts)) for label, counts in groups.items())
    return html(
        '<figure class="so-diagram"><figcaption>{}</figcaption><div class="so-tree" tabindex="0" '
        'role="group" aria-label="Frequency tree"><ul>{}</ul></div></figure>',
        caption,
        node(noun, sum(sizes.values()), html("<ul>{}</ul>", first)),
    )


def own_tree() -> Diagram:
    """The learner's rolls in the experiment, which it follows."""
    work, card = Work.on(ExperimentRecord, "18", six_and_eight.key), Diagram("")

    def draw() -> None:
        counts = Counter(work.record.counts)
        groups = {
            label: {"Offers 8": counts[GROUPS[six, True].id], "No 8": counts[GROUPS[six, False].id]}
            for six, label in ((True, "Offers 6"), (False, "No 6"))
        }
        caption = f"Your {counted(counts.total(), 'roll')}. A per cent is a share of its group."
        card.show(_frequency_tree(caption, "Rolls", groups, "Offers 8"))

    work.follow("tree", draw)
    return card


def bus_tree() -> Diagram:
    """The days that we expect, out of 100."""
    days = {"Wet": {"Late": 8, "On time": 12}, "Dry": {"Late": 8, "On time": 72}}
    return Diagram(_frequency_tree("What we expect in 100 days", "Days", days, "Late"))


def _areas(clue: str, route: int) -> tuple[Markup, str]:
    """The rolls in two columns, each coloured as far up as it offers the route, and the finding."""
    _, yes, no, test = CLUES[clue]
    ways = ROLLS.map(lambda roll: (test(roll), route in offered(roll)))
    overall = ways.chance(lambda case: case[1])
    columns, names, heights = [], [], []
    for is_true, words in ((True, yes), (False, no)):
        hits = ways.get((is_true, True), 0)
        size = hits + ways.get((is_true, False), 0)
        heights.append(height := Fraction(hits, size))
        columns.append(
            html(
                '<div style="flex:{}"><b>{}</b><i style="height:{:.2%}"></i></div>',
                size,
                percent(height),
                float(height),
            )
        )
        names.append(
            html(
                '<span style="flex:{}"><b>{}</b><br>{:,} of {:,} offer {}</span>',
                *(size, words, hits, size, route),
            )
        )
    finding = f"The heights differ, so this clue tells you something about route {route}."
    if heights[0] == heights[1]:
        finding = f"The heights are equal, so this clue tells you nothing about route {route}."
    picture = html(
        '<div class="clue-areas"><div class="columns">{}<hr style="bottom:{:.2%}"></div>'
        '<div class="names">{}</div><p class="so-small">The dashed line is the chance with no '
        "clue: {}.</p></div>",
        joined(columns),
        float(overall),
        joined(names),
        percent(overall),
    )
    return picture, finding


class Areas(PictureCard):
    """A clue and a route, as areas of the 1,296 rolls."""

    surface_type = _Surface

    def __init__(self) -> None:
        self.clue, self.route = "six", 8
        super().__init__()
        self.keep("18/areas", self.draw, clue="clue", route="route")

    def act(self, name: str, value: Any) -> None:
        if name == "clue":
            self.clue = value
        else:
            self.route = value

    def draw(self) -> None:
        picture, finding = _areas(self.clue, self.route)
        self.paint(
            options("Clue", "clue", {clue: each[0] for clue, each in CLUES.items()}, self.clue),
            options("Route", "route", {route: str(route) for route in ROUTES}, self.route),
            picture,
            note(finding),
            spoken=finding,
        )


class _NeverTogether(PictureCard):
    surface_type = _Surface

    def draw(self) -> None:
        self.paint(_areas("total", 12)[0], spoken="")


def never_together() -> PictureCard:
    """A low total and route 12, as areas."""
    return _NeverTogether()


class ShadeTheSet(PictureCard):
    """Press the parts of a Venn diagram that make up an event."""

    surface_type = _Surface

    def __init__(self) -> None:
        self.event = "and"
        #: Each event and part that is shaded. An event keeps its picture, to compare with others.
        self.shaded: list[tuple[str, str]] = []
        super().__init__()
        self.keep("18/sets", self.draw, event="event", shaded="shaded")

    def act(self, name: str, value: Any) -> None:
        if name == "event":
            self.event = value
        else:
            self.shaded = sorted({*self.shaded} ^ {(self.event, value)})

    def _missing_and_extra(self, event: str) -> tuple[set[str], set[str]]:
        wanted = {part.id for case, part in GROUPS.items() if SETS[event].holds(*case)}
        shaded = {part for name, part in self.shaded if name == event}
        return wanted - shaded, shaded - wanted

    def draw(self) -> None:
        event, (missing, extra) = SETS[self.event], self._missing_and_extra(self.event)
        message = note(status := f"Shade {event.signs}.")
        if not missing and not extra:
            rolls = sum(WAYS[part] for case, part in GROUPS.items() if event.holds(*case))
            status = f"Yes! {event.signs} means “{event.words}”. It has {rolls:,} of the rolls."
            message = note(status, "good")
        elif extra:
            status = f"You have shaded too much. {event.signs} means “{event.words}”."
            message = note(status, "warn")
        elif any(name == self.event for name, _ in self.shaded):
            message = note(status := f"Good so far. {event.signs} has more.")
        parts = []
        for part in GROUPS.values():
            outline, x, y = REGIONS[part.id]
            is_shaded = (self.event, part.id) in self.shaded
            parts.append(
                html(
                    '<g role="button" tabindex="0" aria-label="{}: {} rolls" aria-pressed="{}" {}>'
                    '<path d="{}"/><text x="{}" y="{}">{}</text></g>',
                    *(part, WAYS[part], str(is_shaded).lower(), action("shade", part.id)),
                    *(outline, x, y, WAYS[part]),
                )
            )
        labels = {
            name: each.signs + " ✓" * (not any(self._missing_and_extra(name)))
            for name, each in SETS.items()
        }
        self.paint(
            options("Event", "event", labels, self.event),
            html(
                '<svg class="clue-venn" viewBox="0 0 420 260" role="group" aria-label="Venn '
                'diagram">{}<text x="110" y="26">A: offers 6</text><text x="310" y="26">B: offers '
                "8</text></svg>",
                joined(parts),
            ),
            message,
            spoken=status,
        )
