"""Lesson 15's pictures: a bag that empties, and the pairs that can come out of it."""

from collections import Counter
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import Any

from markupsafe import Markup

from summit_odds.probability import Distribution, describe
from summit_widgets.base.assets import styles
from summit_widgets.base.markup import html, joined, note
from summit_widgets.teaching.diagrams import Branch, Diagram, tree
from summit_widgets.teaching.picture_card import (
    CardSurface,
    PictureCard,
    line,
    options,
    press_button,
)

from .experiments import BAG, SAME, colours, kept_out, put_back

COLOURS = {"R": "red", "B": "blue"}
FULL_BAG = "RBRBRB"


class BagSurface(CardSurface):
    """A card with the styles of counters."""

    _css = styles("teaching/picture_card.css", Path(__file__).with_suffix(".css"))


def _counter(name: str) -> Markup:
    colour = COLOURS[name[0]]
    label = f"{colour} {name[1:]}".strip()
    return html('<i class="bag-counter {}" role="img" aria-label="{}">{}</i>', colour, label, name)


class EmptyTheBag(PictureCard):
    """Guess each counter's colour before it comes out. None goes back."""

    surface_type = BagSurface

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)
        self.taken: list[str] = []
        self.guesses: list[str] = []
        super().__init__()
        self.keep("15/bag" if seed is None else None, self.draw, taken="taken", guesses="guesses")

    @property
    def left(self) -> list[str]:
        """The counters that are still in the bag."""
        return list((Counter(FULL_BAG) - Counter(self.taken)).elements())

    def act(self, name: str, value: Any) -> None:
        if name == "fill":
            self.taken, self.guesses = [], []
        elif self.left:
            self.taken.append(self._rng.choice(self.left))
            self.guesses.append(value)

    def draw(self) -> None:
        left = self.left
        right = [guess == taken for guess, taken in zip(self.guesses, self.taken, strict=True)]
        status = "Which colour will come out first?"
        if right:
            status = f"It is {COLOURS[self.taken[-1]]}. "
            status += "Your guess was right." if right[-1] else "Your guess was wrong."
        if left:
            inside = f"In the bag: {left.count('R')} red and {left.count('B')} blue."
            buttons = [
                press_button(f"Guess {colour}", "guess", letter, has_focus=letter == "R")
                for letter, colour in COLOURS.items()
            ]
        else:
            inside = f"The bag is empty. Right guesses: {sum(right)} of {len(right)}."
            buttons = [press_button("Fill the bag again", "fill", has_focus=True)]
        out = joined(
            html("<span>{}{}</span>", _counter(taken), "✓" if is_right else "✕")
            for taken, is_right in zip(self.taken, right, strict=True)
        )
        self.paint(
            html(
                '<div class="pc-halves"><div class="pc-stage"><div class="bag" aria-hidden="true">'
                '<svg viewBox="0 0 180 160"><path d="M62 34 48 8q21 8 42 0 21 8 42 0l-14 26c38 20 '
                '56 52 56 82 0 30-30 40-84 40S6 146 6 116c0-30 18-62 56-82z"/>'
                '<path class="string" d="M58 34h64"/></svg><div>{}</div></div><b>{}</b></div>',
                joined(map(_counter, left)),
                inside,
            ),
            html('<div class="bag-play"><b>{}</b>{}', status, line(*buttons)),
            html('<div class="bag-out">{}</div></div></div>', out),
            spoken=f"{status} {inside}",
            new_step=len(left) in (0, len(FULL_BAG)),
        )


class EveryPair(PictureCard):
    """All the pairs from the small bag. A counter that stays out can't pair with itself."""

    surface_type = BagSurface

    def __init__(self) -> None:
        self.goes_back = True
        super().__init__()
        self.keep("15/pairs", self.draw, goes_back="goes_back")

    def act(self, name: str, value: Any) -> None:
        self.goes_back = bool(value)

    def draw(self) -> None:
        pairs = (put_back if self.goes_back else kept_out).source
        assert isinstance(pairs, Distribution)

        def cell(pair: tuple[str, str]) -> Markup:
            if pair not in pairs:
                return html('<td class="gone">not possible</td>')
            is_same = colours(pair) == SAME
            return html('<td class="same">same</td>' if is_same else "<td>different</td>")

        head = joined(html('<th scope="col">{}</th>', _counter(name)) for name in BAG)
        rows = joined(
            html(
                '<tr><th scope="row">{}</th>{}</tr>',
                _counter(first),
                joined(cell((first, second)) for second in BAG),
            )
            for first in BAG
        )
        same = pairs.count(lambda pair: colours(pair) == SAME)
        finding = (
            f"There are {pairs.total} possible pairs, and {same} have the same colour. "
            f"The chance is {describe(same, pairs.total)}."
        )
        self.paint(
            options(
                "The first counter", "back", {True: "Goes back", False: "Stays out"}, self.goes_back
            ),
            html(
                '<table class="bag-pairs"><caption>Each row is a first counter. Each column is a '
                "second counter.</caption><tr><td></td>{}</tr>{}</table>",
                head,
                rows,
            ),
            note(finding),
            spoken=finding,
        )


def bag_tree() -> Diagram:
    """Two counters from the small bag, when the first stays out."""

    def fork(bag: Counter[str], first: str = "") -> list[Branch]:
        return [
            Branch(
                colour.capitalize(),
                Fraction(bag[letter], bag.total()),
                () if first else fork(bag - Counter(letter), letter),
                note="same" if letter == first else "",
                marked=letter == first,
            )
            for letter, colour in COLOURS.items()
        ]

    return Diagram(tree(fork(Counter(name[0] for name in BAG)), "First counter, then second"))
