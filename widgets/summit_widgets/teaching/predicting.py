"""Commit to a guess, and later see it beside the truth."""

from html import escape

from ipywidgets import HTML, RadioButtons

from summit_odds.exercises import Prediction
from summit_odds.exercises.records import LONGEST_REASON, PredictionRecord
from summit_odds.exercises.wording import as_html

from ..base.controls import Notice, button, column, row, show, text_box
from ..base.markup import note
from ..base.view import View
from .kept import Kept


class Predict(View):
    """Until a guess is locked in or skipped, the rest of the page stays hidden."""

    def __init__(self, prediction: Prediction, kept: Kept[PredictionRecord]) -> None:
        self._prediction, self._kept = prediction, kept
        if prediction.options:
            self.guess = RadioButtons(options=prediction.options, value=None)
            self.guess.description = "Your prediction"
        else:
            form = f"in {prediction.unit}" if prediction.unit else "a per cent, with its % sign"
            self.guess = text_box("Your prediction", placeholder=form)
        self.reason = text_box("Because", placeholder="a few words are enough")
        self._notice = Notice()
        self._locked = HTML(_dom_classes=("so-live",))
        self._form = column(
            self.guess,
            self.reason,
            row(
                button("Lock it in", self.commit, "primary", "so-submit"),
                button("Skip the prediction", self.skip, "quiet"),
            ),
            self._notice,
            HTML(
                '<p class="so-small">It is not marked. The lesson goes on once you lock it in.</p>'
            ),
            classes=("so-form",),
        )
        prompt = HTML(_prompt("Predict", prediction))
        super().__init__(prompt, self._form, self._locked, card=True)
        self.add_class("so-prediction").add_class("so-reading")
        kept.follow("predict", self._draw)

    def commit(self) -> None:
        """Lock in what is in the form."""
        record = self._kept.record
        with self._notice.catching():
            guess, value = self._prediction.read(self.guess.value)
            reason = " ".join(self.reason.value.split())
            if not reason:
                raise ValueError("Add a reason, even if it is only a hunch.")
            if len(reason) > LONGEST_REASON:
                raise ValueError(f"Keep your reason to {LONGEST_REASON} characters.")
            if not record.guess:
                record.guess, record.reason = guess, reason
                record.value = [] if value is None else [value]
                self._kept.save()

    def skip(self) -> None:
        """Open the rest of the lesson with no guess, as a teacher at the projector may."""
        self._kept.record.skipped = True
        self._kept.save()

    def summary(self) -> str:
        return self._prediction.key

    def _draw(self) -> None:
        record = self._kept.record
        is_waiting = not (record.guess or record.skipped)
        show(self._form, is_waiting)
        (self.add_class if is_waiting else self.remove_class)("so-gate")
        if is_waiting:
            self.guess.value, self.reason.value = None if self._prediction.options else "", ""
            self._notice.say(self._kept.trouble, "warn")
            self._locked.value = ""
        elif record.guess:
            self._locked.value = note(
                f"{record.guess}. Now read on, and test it.", lead="Locked in:"
            )
        else:
            self._locked.value = note("Skipped. Read on to find out.")


class Reveal(View):
    """The learner's guess beside the answer, which is sent only when they ask for it."""

    def __init__(self, prediction: Prediction, kept: Kept[PredictionRecord]) -> None:
        self._prediction, self._kept = prediction, kept
        self._result = HTML(_dom_classes=("so-live",))
        self._button = row(button("Reveal the answer", self.reveal, "primary"))
        prompt = HTML(_prompt("Back to your prediction", prediction))
        super().__init__(prompt, self._button, self._result, card=True)
        self.add_class("so-prediction").add_class("so-reading")
        kept.follow("reveal", self._draw)

    def reveal(self) -> None:
        """Show the answer, if the prediction has been made or skipped."""
        record = self._kept.record
        if record.guess or record.skipped:
            record.revealed = True
            self._kept.save()
        else:
            self._result.value = note("Make your prediction above first, or skip it.")

    def summary(self) -> str:
        return self._prediction.key

    def _draw(self) -> None:
        record, prediction = self._kept.record, self._prediction
        show(self._button, not record.revealed)
        if not record.revealed:
            self._result.value = ""
            return
        yours = _side("You predicted", record.guess, f"Because: {record.reason}")
        matched = "Just as you said." * (record.guess == prediction.answer)
        self._result.value = (
            f'<div class="so-figures">{yours * bool(record.guess)}'
            f"{_side('The answer', prediction.truth, matched)}</div>"
            f"<p>{as_html(prediction.explanation)}</p>"
        )


def _prompt(kicker: str, prediction: Prediction) -> str:
    return f'<p class="so-kicker">{kicker}</p><p class="so-prompt">{as_html(prediction.prompt)}</p>'


def _side(label: str, value: str, detail: str) -> str:
    return (
        f'<div class="so-figure"><span class="so-small">{label}</span>'
        f'<span class="so-title">{escape(value)}</span>'
        f'<span class="so-small">{escape(detail)}</span></div>'
    )
