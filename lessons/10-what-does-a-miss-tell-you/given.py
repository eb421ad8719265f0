"""A two-way table with the words still in it, so that a condition can be seen to shrink it."""

from ipywidgets import Dropdown
from markupsafe import Markup

from summit_odds.climbers import word_list
from summit_odds.climbers.examples import TWENTY
from summit_odds.climbers.spelling import checked_letter, letters_of
from summit_odds.climbers.words import Words
from summit_odds.errors import UserError
from summit_odds.probability import describe
from summit_widgets.base.controls import button, row, watched
from summit_widgets.base.markup import counted, figures, heading, html, joined, note
from summit_widgets.base.view import View
from summit_widgets.climbers.letters import word_chips
from summit_widgets.climbers.surface import ClimbersSurface

MOST_WORDS = 60
#: A letter, and whether the word has it.
Fact = tuple[str, bool]


class GivenLetter(View):
    """The chance that the secret has the letter `asked`, given that it `has` (or lacks) `given`."""

    def __init__(
        self, asked: str = "U", given: str = "Q", has: bool = True, words: Words = TWENTY
    ) -> None:
        self._words = word_list(words)
        if len(self._words) > MOST_WORDS:
            raise UserError(f"This table shows {MOST_WORDS} words at most.")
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
        name = "{}-given-{}{}".format(start[1][0], "" if has else "no-", start[0][0])
        key = f"10/{name}" if words is TWENTY else None
        self.keep(key, self._draw, given=self.given, asked=self.asked)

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
            html('<div class="cl-stack"><div>{}</div>{}{}</div>', title, self._table(), tiles),
            spoken,
        )

    def _table(self) -> Markup:
        given, asked = self.given.value, self.asked.value
        # The letters keep their places through a swap, so only the condition is seen to move.
        down, across = (
            [(letter, True), (letter, False)] for letter in sorted((given[0], asked[0]))
        )
        head = joined(html('<th scope="col">{}</th>', _heading(fact)) for fact in across)
        body = Markup()
        for side in down:
            body += html('<tr><th scope="row">{}</th>', _heading(side))
            for top in across:
                words = self._where(side, top)
                is_left = given in (side, top)
                kind = ("given" if is_left else "") + (
                    " both" if is_left and asked in (side, top) else ""
                )
                chips = word_chips(words, side[0] + top[0])
                body += html('<td class="cell {}"><b>{}</b>{}</td>', kind, len(words), chips)
            body += html("<td>{}</td></tr>", len(self._where(side)))
        totals = joined(html("<td>{}</td>", len(self._where(top))) for top in across)
        return html(
            '<table class="cl-grid"><tr><td></td>{head}<th scope="col">Total</th></tr>{body}'
            '<tr><th scope="row">Total</th>{totals}<td>{words}</td></tr></table>',
            head=head,
            body=body,
            totals=totals,
            words=len(self._words),
        )


def _said(fact: Fact) -> str:
    return f"has {'' if fact[1] else 'no '}{fact[0]}"


def _heading(fact: Fact) -> str:
    return f"{'Has' if fact[1] else 'No'} {fact[0]}"


def _short(described: str) -> str:
    return described.split()[-1]
