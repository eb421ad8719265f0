"""A question with its variants, and a prediction to commit to."""

from collections.abc import Callable, Container, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import count
from typing import Any

from .._checks import collection, quoted
from ..answers import mark
from ..answers.marking import Verdict, exact
from ..errors import UserError
from .cells import Cells
from .tasks import Choice, Feedback, Number, Task, without_unit
from .wording import chosen, id_of, written

#: Attempts store a variant's number, and small numbers go round the first variants again and
#: again. So variants added later are numbered from `ADDED`, and come round again after `LAP`.
ADDED, LAP = 500, 1000


@dataclass(frozen=True)
class Question:
    """The same task with different numbers. `key` names it in a learner's progress.

    A variant's number never changes its meaning, as stored answers are marked again from it.
    """

    key: str
    make: Callable[..., Task | Cells]
    variants: tuple[Any, ...]
    stretch: bool = False
    #: The worksheet asks the first from this number, in case those before answer a prediction.
    printed: int = 0
    #: What it practises, and how hard it is from 1 to 3, if it is generated for practice.
    skill: str = ""
    level: int = 0
    #: Those of the `variants` that are no longer asked. What was answered still counts.
    withdrawn: Container[Any] = ()
    #: Variants that joined it after it was first used.
    added: tuple[Any, ...] = ()

    @cached_property
    def offered(self) -> tuple[int, ...]:
        """The numbers of the variants that are asked, in order."""
        cases = zip(self._numbers, (*self.variants, *self.added), strict=True)
        return tuple(number for number, case in cases if case not in self.withdrawn)

    def number(self, variant: int) -> int:
        """The number that a variant had first, before it came round again."""
        if self.added and (variant := variant % LAP) - ADDED in range(len(self.added)):
            return variant
        return variant % len(self.variants)

    def place(self, variant: int) -> int:
        """What a teacher knows a variant by, counting from 1."""
        return self._numbers.index(self.number(variant)) + 1

    def case(self, variant: int) -> Any:
        """What a variant's task is made from."""
        return (*self.variants, *self.added)[self.place(variant) - 1]

    def first_from(self, variant: int) -> int:
        """This variant if it is still asked, or else the next that is."""
        return next(
            n for n in count(variant) if (n % LAP if self.added else self.number(n)) in self.offered
        )

    def is_fresh(self, variant: int) -> bool:
        """Whether it is new to someone who has come to it through the others."""
        earlier = (self.task(n) for n in self.offered if n < variant)
        return variant == self.number(variant) and self.task(variant) not in earlier

    def task(self, variant: int | None = None) -> Task | Cells:
        """The task for a variant, or else the first that is asked."""
        task = self.make(self.case(self.offered[0] if variant is None else variant))
        if not isinstance(task, Number | Choice | Cells):
            kinds = "a Number or a Choice, or a diagram such as a Tree"
            raise UserError(f"{self.key} must return {kinds}, not {quoted(task)}.")
        return task

    @cached_property
    def feedback(self) -> Callable[[int, str, str], Feedback]:
        """For a variant, an answer and a reason. A class gives few, and they are marked often."""
        task = lru_cache(64)(self.task)
        return lru_cache(1024)(lambda variant, typed, reason: task(variant).check(typed, reason))

    def wording(self, stored: str) -> str:
        """How an option, a reason or a misconception is worded now, given its id."""
        return self._wordings.get(stored, stored)

    def tasks(self) -> list[Task | Cells]:
        """Every task that is asked, or ever was."""
        return [self.task(n) for n in sorted({*range(len(self.variants)), *self.offered})]

    @cached_property
    def _numbers(self) -> list[int]:
        return [*range(len(self.variants)), *range(ADDED, ADDED + len(self.added))]

    @cached_property
    def _wordings(self) -> dict[str, str]:
        said: list[object] = []
        for task in self.tasks():
            said += [mistake.misconception for mistake in task.mistakes]
            if isinstance(task, Choice):
                said += [
                    *task.options,
                    *task.reasons,
                    *(m.misconception for m in task.wrong_reasons),
                ]
        return {id_of(text): str(text) for text in said}


def question(
    *variants: Any,
    stretch: bool = False,
    printed: int = 0,
    withdrawn: Sequence[Any] = (),
    added: Sequence[Any] = (),
) -> Callable[[Callable[..., Task | Cells]], Question]:
    """Turn a function into a question. It is called with one of `variants`.

    Once learners have answered it, leave those as they are, and use `withdrawn` and `added`.

    >>> @question(6, 8, 12)
    ... def top_face(sides):
    ...     return Number(f"What is the chance of a {sides} on a d{sides}?", Fraction(1, sides))
    >>> top_face.task(1).check("12.5%").verdict
    'correct'
    """
    if not variants or callable(variants[0]):
        raise UserError("Give a question its variants, as in @question(5, 9, 10).")
    gone = tuple(collection(withdrawn, "withdrawn", "[5]"))
    new = tuple(collection(added, "added", "[7, 8]"))
    if strangers := [each for each in gone if each not in (*variants, *new)]:
        raise UserError(f"{quoted(strangers[0])} can't be withdrawn, as it is not a variant.")
    if all(each in gone for each in (*variants, *new)):
        raise UserError("Every variant is withdrawn. Add one, or retire the question.")
    if new and max(len(variants), len(new)) > ADDED:
        raise UserError(f"A question with “added” has at most {ADDED} variants of each kind.")
    return lambda make: Question(
        make.__name__, make, variants, stretch, printed, withdrawn=gone, added=new
    )


@dataclass(frozen=True)
class Prediction:
    """A guess made before finding out: one of `options`, a chance, or a number of some `unit`."""

    key: str
    prompt: str
    answer: Fraction | float | str
    explanation: str
    _: KW_ONLY
    options: Sequence[str] = ()
    unit: str = ""
    #: The smallest and largest numbers that could happen. A chance is always from 0 to 1.
    least: Fraction | float | None = None
    most: Fraction | float | None = None
    #: Ways to begin a reason, such as "I counted". They must suit wrong guesses too.
    starters: Sequence[str] = ()
    #: What the lesson's page shows before the prompt, and a worksheet must say in words.
    on_paper: str = ""

    def __post_init__(self) -> None:
        collection(self.starters, "starters", '["I counted"]')
        if isinstance(self.answer, str) != bool(self.options) or (
            self.options and self.answer not in self.options
        ):
            raise UserError("A prediction's answer is a number, or else one of its options.")
        if (self.least, self.most) != (None, None):
            if isinstance(self.answer, str):
                raise UserError("A prediction with options has no “least” or “most”.")
            if self._broken_bound(exact(self.answer)):
                raise UserError("A prediction's answer must lie between its “least” and “most”.")

    @property
    def truth(self) -> str:
        """The answer as it is shown."""
        return self.answer if isinstance(self.answer, str) else written(self.answer, self.unit)

    @property
    def reason_help(self) -> str:
        """The starters as they are shown, if there are any."""
        starts = " or ".join(f"“{str(each).rstrip('.… ')} …”" for each in self.starters)
        return starts and f"You could begin: {starts}"

    def wording(self, guess: str) -> str:
        """A stored guess as it is shown."""
        return str(chosen(self.options, guess) or guess)

    def verdict(self, guess: str) -> Verdict:
        """How a stored guess compares with the answer."""
        if isinstance(self.answer, str):
            return "correct" if chosen(self.options, guess) == self.answer else "wrong"
        # A fraction is stored with a rough decimal, which is not the learner's.
        exactly = without_unit(guess.partition("≈")[0], self.unit)
        return mark(exactly, self.answer, chance=not self.unit).verdict

    def is_right(self, guess: str) -> bool:
        """Whether a stored guess is the right option or number."""
        return self.verdict(guess) == "correct"

    def read(self, typed: str | None) -> tuple[str, float | None]:
        """A guess as it is stored, and its value if it is a number."""
        if isinstance(self.answer, str):
            if (option := chosen(self.options, typed)) is None:
                raise UserError("Choose one of the options first.")
            return id_of(option), None
        guess = mark(without_unit(typed or "", self.unit), self.answer, chance=not self.unit)
        if guess.value is None:
            raise UserError(guess.message)
        if bound := self._broken_bound(guess.value):
            raise UserError(f"I read that as {guess.echo}, which can't happen. {bound}")
        if abs(guess.value) > 10**9:
            raise UserError("That is far too large. Try a smaller number.")
        return f"{guess.echo} {self.unit}".strip(), float(guess.value)

    def _broken_bound(self, value: Fraction) -> str:
        if self.least is not None and value < exact(self.least):
            return f"The least possible is {written(self.least, self.unit)}."
        if self.most is not None and value > exact(self.most):
            return f"The most possible is {written(self.most, self.unit)}."
        if not self.unit and not 0 <= value <= 1:
            return "A chance lies between 0% and 100%."
        return ""
