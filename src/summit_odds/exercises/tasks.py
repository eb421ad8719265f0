"""One thing to answer: a number, or a choice with a reason."""

import re
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import cast

from .._checks import collection, quoted
from ..answers import mark
from ..answers.marking import Verdict, exact
from ..errors import UserError
from .wording import chosen, id_of, written


@dataclass(frozen=True)
class Mistake:
    """A wrong answer, the misconception behind it in a few words, and what to tell the learner.

    In an exercise, the wrong answer is a function.
    """

    answer: Fraction | float | str | Callable[..., object]
    misconception: str
    feedback: str


@dataclass(frozen=True)
class Feedback:
    """What a learner is told about one attempt."""

    verdict: Verdict
    message: str
    misconception: str = ""


@dataclass(frozen=True)
class Number:
    """A question whose answer is a chance or, given a `unit` such as "rolls", another number."""

    prompt: str
    answer: Fraction | float
    _: KW_ONLY
    hints: Sequence[str] = ()
    solution: str = ""
    mistakes: Sequence[Mistake] = ()
    unit: str = ""
    #: Rows to show under the prompt, the first being the headings.
    table: Sequence[Sequence[object]] = ()
    #: Whether the answer is the least count of an upper tail, and so may be typed as "9 or more".
    starts_tail: bool = False

    def __post_init__(self) -> None:
        check_parts(self.hints, self.mistakes)
        key = exact(self.answer)
        if not self.unit and not 0 <= key <= 1:
            raise UserError(f'{key} is not a chance, so say what it counts: unit="rolls", say.')
        # With some numbers a mistake happens to give the right answer, and is then no mistake.
        real = [m for m in self.mistakes if exact(m.answer) != key]  # type: ignore[arg-type]
        object.__setattr__(self, "mistakes", tuple(real))

    @property
    def key(self) -> str:
        """The answer as it is shown."""
        return written(self.answer, self.unit)

    def bare(self, typed: str) -> str:
        """What is left of an answer for `mark` to read."""
        typed = without_unit(typed, self.unit)
        return _start_of_tail(typed, self.unit) if self.starts_tail else typed

    def check(self, typed: str, reason: str | None = None) -> Feedback:
        """Mark a typed answer, and name the misconception if it matches one."""
        typed, asked = self.bare(typed), f"{self.prompt} {self.unit}"
        result = mark(typed, self.answer, chance=not self.unit, asked=asked)
        # A bare 1.5 for a chance may be a mistake's value, unless it is the right per cent.
        is_bare = result.verdict == "unclear" and not self.unit
        is_bare = is_bare and mark(f"{typed}%", self.answer).verdict == "wrong"
        if result.verdict != "correct":
            for mistake in self.mistakes:
                value = cast("Fraction | float", mistake.answer)
                match = mark(typed, value, chance=not self.unit and value <= 1)
                if match.verdict == "correct" and (is_bare or match.value == result.value):
                    message = f"{match.message} {mistake.feedback}"
                    return Feedback("wrong", message, mistake.misconception)
        return Feedback(result.verdict, result.message)


@dataclass(frozen=True)
class Choice:
    """A question with options: `answer` and each mistake's. With a `reason`, both must be right."""

    prompt: str
    answer: str
    _: KW_ONLY
    mistakes: Sequence[Mistake]
    reason: str = ""
    wrong_reasons: Sequence[Mistake] = ()
    hints: Sequence[str] = ()
    solution: str = ""
    table: Sequence[Sequence[object]] = ()
    #: If not, the options and the reasons stand in the order of their ids.
    shuffled: bool = True

    def __post_init__(self) -> None:
        check_parts(self.hints, [*self.mistakes, *self.wrong_reasons])
        if not self.mistakes or bool(self.reason) != bool(self.wrong_reasons):
            raise UserError("A choice needs wrong options, and a reason needs wrong reasons.")
        for options in (self.options, self.reasons):
            if min(len(set(options)), len(set(map(id_of, options)))) != len(options):
                raise UserError(f"Two options are the same in {quoted(options)}.")

    @property
    def key(self) -> str:
        """The answer as it is shown."""
        return f"{self.answer.rstrip('.')}. {self.reason}".strip()

    @cached_property
    def options(self) -> tuple[str, ...]:
        """The options, in an order that is fixed but says nothing about which is right."""
        return self._shuffled(self.answer, self.mistakes)

    @cached_property
    def reasons(self) -> tuple[str, ...]:
        """The reasons on offer, if a reason is asked for."""
        return self._shuffled(self.reason, self.wrong_reasons) if self.reason else ()

    def check(self, typed: str | None, reason: str | None = None) -> Feedback:
        """Mark an option and a reason, each given by its id or its wording."""
        typed, reason = chosen(self.options, typed), chosen(self.reasons, reason)
        if typed is None or (self.reason and reason is None):
            wanted = "an answer and a reason" if self.reason else "an answer"
            return Feedback("unclear", f"Choose {wanted}.")
        for mistake in self.mistakes:
            if typed == mistake.answer:
                return Feedback("wrong", mistake.feedback, mistake.misconception)
        for mistake in self.wrong_reasons:
            if reason == mistake.answer:
                message = f"Your answer is right, but not for that reason. {mistake.feedback}"
                return Feedback("nearly", message, mistake.misconception)
        return Feedback("correct", "")

    def _shuffled(self, right: str, mistakes: Sequence[Mistake]) -> tuple[str, ...]:
        wrong = [m.answer if isinstance(m.answer, str) else str(m.answer) for m in mistakes]
        options = sorted([right, *wrong], key=id_of)
        if self.shuffled:
            Random(id_of(self.prompt)).shuffle(options)
        return tuple(options)


Task = Number | Choice


def without_unit(typed: str, unit: str) -> str:
    """The text without the unit that a careful learner writes after the number."""
    if not unit:
        return typed
    names = f"{re.escape(unit.removesuffix('s'))}s?"
    if unit[0] != "r":  # 2.3r recurs.
        names += f"|{re.escape(unit[0])}"
    if unit == "metres":
        names += "|meters?"
    return re.sub(rf"(?<=[\d ])({names})(\.? ?$|(?= out of ))", "", typed, flags=re.IGNORECASE)


def _start_of_tail(typed: str, unit: str) -> str:
    """The least count in an upper tail, such as "X ≥ 9" or "9 or more". Other text is unchanged."""
    plain = " ".join(typed.lower().replace(unit, "").split())
    if over := re.fullmatch(r"(?:[a-z]? ?>|more than) ?(\d{1,9})", plain):
        return str(int(over[1]) + 1)
    before, after = "[a-z]? ?(?:[≥⩾]|>=)|at least", r"\+|(?:or|and) (?:more|over|above)"
    found = re.fullmatch(rf"(?:{before}) ?(\d+)|(\d+) ?(?:{after})", plain)
    return found[1] or found[2] if found else typed


def check_parts(hints: Sequence[str], mistakes: Sequence[Mistake]) -> None:
    """Refuse hints or mistakes that are not lists of the right things."""
    collection(hints, "hints", '["Count the sixes."]')
    for mistake in collection(mistakes, "mistakes", "[Mistake(...)]"):
        if not isinstance(mistake, Mistake):
            raise UserError("Give each mistake as Mistake(answer, misconception, feedback).")
