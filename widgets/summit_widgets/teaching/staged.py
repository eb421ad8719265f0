"""What the cards of questions and exercises share: a badge, and help that comes in stages."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from summit_odds.exercises.records import FIRST_TIME, NOT_YET, WITH_HELP, QuestionRecord
from summit_odds.exercises.wording import as_html

from ..base.controls import Html, button, show
from ..base.markup import html
from ..base.view import View
from .work import Work

VERDICTS = {
    "correct": ("good", "✓ Correct."),
    "nearly": ("warn", "Nearly."),
    "wrong": ("bad", "Not yet."),
    "unclear": ("info", ""),
}
BADGES = {
    FIRST_TIME: ("so-solved", f"✓ Solved: {FIRST_TIME}"),
    WITH_HELP: ("so-solved with-help", f"✓ Solved: {WITH_HELP}"),
    NOT_YET: ("so-not-yet", NOT_YET.capitalize()),
}


def verdict_note(verdict: str, message: str, advice: str = "") -> Markup:
    """What a learner is told about an attempt."""
    return html(
        '<p class="so-note {}"><b>{}</b> {} {}</p>', *VERDICTS[verdict], as_html(message), advice
    )


class Staged(View):
    """Hints and the solution stay in Python until they are asked for."""

    def _stage(self, work: Work[Any]) -> None:
        self._work: Work[QuestionRecord] = work
        self._prompt = Html()
        self._help, self._feedback = (Html(_dom_classes=("so-live",)) for _ in range(2))
        self._hint = button("Hint", self.hint)
        self._solution = button("Show the solution", self.show_solution, "quiet")

    def hint(self) -> None:
        """Show the next hint."""
        self._work.record.take_hint()
        self._work.save()

    def show_solution(self) -> None:
        """Show the worked solution. A right answer after that doesn't count."""
        self._work.record.see_solution()
        self._work.save()

    def _heading(self, kicker: str, is_stretch: bool, prompt: str) -> Markup:
        record = self._work.record
        look, badge = BADGES[record.state]
        if record.is_solved_by_trying_again:
            badge = "✓ Solved: right on another try"
        return html(
            '<p class="so-kicker">{}{}{}</p><p class="so-prompt">{}</p>',
            kicker,
            " · stretch" if is_stretch else "",
            html('<span class="{}">{}</span>', look, badge) if record.is_begun else "",
            as_html(prompt),
        )

    def _hints_taken(self, hints: Sequence[str]) -> list[Markup]:
        return [
            html('<p class="so-note"><b>Hint {}.</b> {}</p>', number, as_html(hint))
            for number, hint in enumerate(hints[: self._work.record.hints], start=1)
        ]

    def _offer_help(self, hints: Sequence[str], is_tried: bool, is_over: bool) -> None:
        taken = self._work.record.hints
        self._hint.description = "Next hint" if taken else "Hint"
        # A spent button keeps its place, or a double tap would land on the one that slid into it.
        self._hint.disabled = is_over or taken >= len(hints)
        self._solution.disabled = is_over
        show(self._hint, bool(hints))
        show(self._solution, is_tried or self._hint.disabled)
