"""A two-way table with the words still in it, so that a condition can be seen to shrink it."""

from ipywidgets import Dropdown

from summit_odds.climbers import word_list
from summit_odds.climbers.examples import TWENTY
from summit_odds.climbers.spelling import checked_letter, letters_of
from summit_odds.climbers.words import Words
from summit_odds.probability import describe

from ..base.controls import button, row, watched
from ..base.markup import counted, figures, heading, note
from ..base.view import View
from .letters import word_chips
from .sieve import MOST_WORDS
from .surface import ClimbersSurface

#: A letter, and whether the word has it.
Fact = tuple[str, bool]


class GivenLetter(View):
    """The chance that the secret has the letter `asked`, given that it `has` (or lacks) `given`."""

    def __init__(
        self, asked: str = "U", given: str = "Q", has: bool = True, words: Words = TWENTY
    ) -> None:
        self._words = word_list(words)
        if len(self._words) > MOST_WORDS:
            raise ValueError(f"This table shows {MOST_WORDS} words at most.")
        start = (checked_letter(given), bool(has)), (checked_letter(asked), True)
        letters = sorted({*letters_of("".join(self._words)), start[0][0], start[1][0]})
        facts = [(letter, truth) for truth in (True, False) for letter in letters]
        options = [(_said(fact), fact) for fact in facts]
        self.given = Dropdown(options=options, value=start[0], description="You know it")
        self.asked = Dropdown(options=options, value=start[1], description="Chance that it")
        self.surface = ClimbersSurface(lambda name, value: None)
        boxes = (watched(box, self._draw) for box in (self.given, self.asked))
        super().__init__(row(*boxes, button("Swap them", self.swap, "primary")), self.surface)
        self.add_class("so-card").add_class("so-reading")
        self._draw()

    def swap(self) -> None:
        """Ask the question the other way round."""
        self.given.value, self.asked.value = self.asked.value, self.given.value

    def summary(self) -> str:
        return f"{_said(self.asked.value)}, given it {_said(self.given.value)}"

    def _where(self, *facts: Fact) -> list[str]:
        return [
            word
            for word in self._words
            if all((letter in letters_of(word)) == truth for letter, truth in facts)
        ]

    def _draw(self) -> None:
        given, asked = self.given.value, self.asked.value
        left, both = len(self._where(given)), len(self._where(given, asked))
        if not left:
            spoken = f"No word here {_said(given)}, so you could never know that."
            self.surface.show(note(spoken, "warn"), spoken)
            return
        before, after = describe(len(self._where(asked)), len(self._words)), describe(both, left)
        spoken = f"With {counted(left, 'word')} left, the chance is {after}."
        tiles = figures(
            ("Knowing nothing", _short(before), before),
            (f"Given that it {_said(given)}", _short(after), after),
        )
        title = heading(
            f"The chance that the secret {_said(asked)}",
            detail="Solid boxes: the words that are left. Thick box: those of them that count.",
        )
        self.surface.show(
            f'<div class="cl-stack"><div>{title}</div>{self._table()}{tiles}</div>', spoken
        )

    def _table(self) -> str:
        given, asked = self.given.value, self.asked.value
        # The letters keep their places through a swap, so only the condition is seen to move.
        down, across = (
            [(letter, True), (letter, False)] for letter in sorted((given[0], asked[0]))
        )
        head = "".join(f'<th scope="col">{_heading(fact)}</th>' for fact in across)
        body = ""
        for side in down:
            body += f'<tr><th scope="row">{_heading(side)}</th>'
            for top in across:
                words = self._where(side, top)
                is_left = given in (side, top)
                kind = "given" * is_left + " both" * (is_left and asked in (side, top))
                chips = word_chips(words, side[0] + top[0])
                body += f'<td class="cell {kind}"><b>{len(words)}</b>{chips}</td>'
            body += f"<td>{len(self._where(side))}</td></tr>"
        totals = "".join(f"<td>{len(self._where(top))}</td>" for top in across)
        return (
            f'<table class="cl-grid"><tr><td></td>{head}<th scope="col">Total</th></tr>{body}'
            f'<tr><th scope="row">Total</th>{totals}<td>{len(self._words)}</td></tr></table>'
        )


def _said(fact: Fact) -> str:
    return f"has {'' if fact[1] else 'no '}{fact[0]}"


def _heading(fact: Fact) -> str:
    return f"{'Has' if fact[1] else 'No'} {fact[0]}"


def _short(described: str) -> str:
    return described.split()[-1]
