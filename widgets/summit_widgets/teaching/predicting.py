"""Commit to a guess, and later see it beside the truth."""

from ipywidgets import Text, VBox
from markupsafe import Markup

from summit_odds.errors import UserError
from summit_odds.exercises import Prediction
from summit_odds.exercises.records import LONGEST_REASON, PredictionRecord
from summit_odds.exercises.wording import as_html
from summit_odds.text import printable

from ..base.controls import Html, Notice, button, column, row, show, text_box
from ..base.markup import html, note
from ..base.page import page
from ..base.view import View
from .options import Options
from .work import Work


class Predict(View):
    """Until a guess is locked in or skipped, the rest of the page stays hidden."""

    def __init__(self, prediction: Prediction, work: Work[PredictionRecord]) -> None:
        self._prediction, self._work = prediction, work
        self.guess = _guess_box("Your prediction", prediction)
        self._skip = button("Skip the prediction", self.skip, "quiet")
        self._was_waiting = False
        self.reason = text_box("Because", placeholder="a few words are enough")
        self._notice = Notice()
        self._locked = Html(_dom_classes=("so-live",))
        self._form = column(
            self.guess,
            self.reason,
            *[Html(html('<p class="so-small">{}</p>', as_html(prediction.reason_help)))]
            * bool(prediction.starters),
            row(
                button("Lock it in", self.commit, "primary", "so-submit"),
                self._skip,
            ),
            self._notice,
            Html(
                html(
                    '<p class="so-small">It is not marked. The lesson goes on once you lock it '
                    "in.</p>"
                )
            ),
            classes=("so-form",),
        )
        self._undo = row(button("Undo the skip", self.undo_skip, "quiet"))
        self._again, self._asked = column(), 0
        show(self._again, False)
        prompt = Html(_prompt("Predict", prediction))
        super().__init__(prompt, self._form, self._locked, self._undo, self._again, card=True)
        self.add_class("so-prediction").add_class("so-reading")
        work.follow("predict", self._draw)
        page().on_reset += [self._clear, self._draw]
        page().on_pace.append(self._draw)

    def commit(self) -> None:
        """Lock in what is in the form."""
        record = self._work.record
        with self._notice.catching():
            guess, value = self._prediction.read(self.guess.value)
            reason = " ".join(printable(self.reason.value, 10 * LONGEST_REASON).split())
            if not reason:
                raise UserError("Add a reason, even if it is only a feeling.")
            if len(reason) > LONGEST_REASON:
                raise UserError(f"Keep your reason to {LONGEST_REASON} characters.")
            if not record.guess:
                record.guess, record.reason = guess, reason
                record.value = [] if value is None else [value]
                record.hindsight = record.revealed or page().pace.gives_away(self._work.key)
                self._work.save()

    def skip(self) -> None:
        """Open the rest of the lesson with no guess, as a teacher at the projector may."""
        if not page().pace.is_held:
            self._work.record.skipped = True
            self._work.save()

    def undo_skip(self) -> None:
        """Ask for the guess after all, and hide the rest of the lesson again."""
        record = self._work.record
        if record.skipped and not record.guess:
            record.skipped = False
            record.skips_undone += 1
            self._work.save()

    def summary(self) -> str:
        return self._prediction.key

    def _clear(self) -> None:
        self.guess.value, self.reason.value = None if self._prediction.options else "", ""
        self._notice.say("")

    def _draw(self) -> None:
        record, pace = self._work.record, page().pace
        is_skipped = record.skipped and not pace.is_held
        is_waiting, is_out = not (record.guess or is_skipped), pace.gives_away(self._work.key)
        if is_waiting and not self._was_waiting:
            self._clear()
        self._was_waiting = is_waiting
        self._offer_vote()
        show(self._skip, not pace.is_held)
        show(self._form, is_waiting)
        show(self._undo, is_skipped and not record.guess)
        (self.add_class if is_waiting and not is_out else self.remove_class)("so-gate")
        if is_waiting:
            seen = note("You have already seen the answer, so your prediction will say so.")
            self._locked.value = seen if record.revealed or is_out else ""
        elif record.guess:
            self._locked.value = note(
                as_html(f"{self._prediction.wording(record.guess)}. Now read on, and test it."),
                lead="Locked in, after seeing the answer:" if record.hindsight else "Locked in:",
            )
        else:
            self._locked.value = note("Skipped. Read on to find out.")
        if is_out:  # Its own card may be in a section that is still shut.
            answer = note(as_html(self._prediction.truth), "good", "The answer:")
            self._locked.value = Markup(self._locked.value) + answer

    def _offer_vote(self) -> None:
        record = self._work.record
        number = page().pace.voting.get(str(self._work.key), 0) * bool(record.guess)
        if number and str(number) not in record.votes:
            if number != self._asked:
                self._again.children = [_vote_form(self._prediction, self._work, number)]
            self._asked = number
        else:
            self._asked = 0
            self._again.children = [
                Html(note(as_html(self._prediction.wording(vote["guess"])), lead=f"Your vote {n}:"))
                for n, vote in record.votes.items()
            ]
        show(self._again, bool(self._again.children))


class Reveal(View):
    """The learner's guess beside the answer, which is sent only when they ask for it."""

    def __init__(self, prediction: Prediction, work: Work[PredictionRecord]) -> None:
        self._prediction, self._work = prediction, work
        self._result = Html(_dom_classes=("so-live",))
        self._button = row(button("Reveal the answer", self.reveal, "primary"))
        prompt = Html(_prompt("Back to your prediction", prediction))
        super().__init__(prompt, self._button, self._result, card=True)
        self.add_class("so-prediction").add_class("so-reading")
        work.follow("reveal", self._draw)
        page().on_pace.append(self._draw)

    def reveal(self) -> None:
        """Show the answer, if the prediction has been made or skipped."""
        record = self._work.record
        if page().pace.is_held:
            self._draw()
        elif record.guess or record.skipped:
            record.revealed = True
            self._work.save()
        else:
            self._result.value = note("Make your prediction above first, or skip it.")

    def summary(self) -> str:
        return self._prediction.key

    def _draw(self) -> None:
        record, prediction = self._work.record, self._prediction
        pace = page().pace
        show(self._button, not (record.revealed or pace.is_held))
        if not (pace.gives_away(self._work.key) if pace.is_held else record.revealed):
            self._result.value = note("Your teacher will show the answer.") if pace.is_held else ""
            return
        yours = _side(
            "You predicted", as_html(prediction.wording(record.guess)), f"Because: {record.reason}"
        )
        remarks = {"correct": "Just as you said.", "nearly": "You were close."}
        matched = remarks.get(prediction.verdict(record.guess), "")
        self._result.value = html(
            '<div class="so-figures">{}{}</div><p>{}</p>',
            yours * bool(record.guess),
            _side("The answer", as_html(prediction.truth), matched),
            as_html(prediction.explanation),
        )


def _guess_box(label: str, prediction: Prediction) -> Options | Text:
    if prediction.options:
        return Options(label, prediction.options)
    form = f"in {prediction.unit}" if prediction.unit else "a per cent, with its % sign"
    return text_box(label, placeholder=form)


def _vote_form(prediction: Prediction, work: Work[PredictionRecord], number: int) -> VBox:
    box, notice = _guess_box("Your new vote", prediction), Notice()

    def vote() -> None:
        record, pace = work.record, page().pace
        with notice.catching():
            guess, value = prediction.read(box.value)
            if pace.voting.get(str(work.key)) == number and str(number) not in record.votes:
                record.votes[str(number)] = {
                    "guess": guess,
                    "value": [] if value is None else [value],
                    "hindsight": record.revealed or work.key in pace.seen,
                }
                work.save()

    asking = Html(note("Keep your prediction, or change your mind.", lead="Vote again."))
    send = row(button("Send my vote", vote, "primary", "so-submit"))
    return column(asking, box, send, notice, classes=("so-form",))


def _prompt(kicker: str, prediction: Prediction) -> Markup:
    return html(
        '<p class="so-kicker">{}</p><p class="so-prompt">{}</p>', kicker, as_html(prediction.prompt)
    )


def _side(label: str, value: str, detail: str) -> Markup:
    return html(
        '<div class="so-figure"><span class="so-small">{}</span><span class="so-title">{}'
        '</span><span class="so-small">{}</span></div>',
        label,
        value,
        detail,
    )
