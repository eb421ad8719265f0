"""Questions whose numbers are drawn from ranges, for practice."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, make_dataclass, replace
from fractions import Fraction
from functools import cache, cached_property
from hashlib import sha256
from itertools import islice, product
from math import ceil
from typing import Any

from ..answers.tables import FromTable
from .cells import Cells, values_of
from .questions import Question
from .tasks import Choice, Mistake, Number, Task

#: How many variants each asks. Stored attempts name draws, so a released question's ranges stay.
DRAWS = 40
#: How many of those may have one answer, so that guessing it doesn't pay.
MOST_ALIKE = 6
#: Later draws stand in for those of the first that are not fair.
_FIRST, _LATER = tuple(range(DRAWS)), tuple(range(DRAWS, 8 * DRAWS))


@dataclass(frozen=True, kw_only=True)
class Draw:
    """A task that is asked only if it `is_fair`, which is when no wrong method would pass."""

    is_fair: bool = True


@cache
def drawable(kind: type) -> Callable[..., Any]:
    """A kind of task, as one that is also a `Draw`."""
    return make_dataclass(kind.__name__, [], bases=(Draw, kind), frozen=True)


class Draws:
    """Every choice of numbers that makes a task, in an order that is the same everywhere."""

    def __init__(self, make: Callable[..., Draw | None], ranges: Sequence[Iterable[Any]]) -> None:
        self._make, self._ranges = make, ranges
        self._coming, self._drawn = iter(self), list[Draw]()

    def __iter__(self) -> Iterator[tuple[tuple[Any, ...], Draw]]:
        def place(numbers: object) -> bytes:
            return sha256(f"{self._make.__name__}{numbers}".encode()).digest()

        for numbers in sorted(product(*self._ranges), key=place):
            if task := self._make(*numbers):
                # If two numbers are equal, taking one for the other passes.
                yield numbers, task if _differ(numbers) else _unfair(task)

    def __call__(self, place: int) -> Any:
        """A draw by its place. After the last, they come round again."""
        wanted = max(0, place + 1 - len(self._drawn))
        self._drawn += (task for _, task in islice(self._coming, wanted))
        return self._drawn[place % len(self._drawn)]


class _Unasked:
    """The places of all draws but the first fair ones. They are found only when wanted."""

    def __init__(self, draws: Draws) -> None:
        self._draws = draws

    def __contains__(self, place: object) -> bool:
        return place not in self._asked

    @cached_property
    def _asked(self) -> set[int]:
        asked, answers = set[int](), Counter[object]()
        for place in (*_FIRST, *_LATER):
            if len(asked) < DRAWS and (task := self._draws(place)).is_fair:
                answer, most = _to_guess(task)
                answers[answer] += 1
                if answers[answer] <= most:
                    asked.add(place)
        return asked


def generated(
    skill: str, level: int, *ranges: Iterable[Any]
) -> Callable[[Callable[..., Draw | None]], Question]:
    """Make a question of a function that takes one value from each range, and may refuse them."""

    def question(make: Callable[..., Draw | None]) -> Question:
        draws = Draws(make, ranges)
        return Question(
            make.__name__,
            draws,
            _FIRST,
            skill=skill,
            level=level,
            withdrawn=_Unasked(draws),
            added=_LATER,
        )

    return question


def drawn(
    prompt: str,
    answer: Fraction | float,
    hint: str,
    solution: str,
    *mistakes: Mistake,
    tempting: Iterable[Fraction | float] = (),
    **options: Any,
) -> Draw | None:
    """A task, unless a misconception would pass for the answer or for another misconception.

    The `mistakes` decide which draws have a number, so they stay as released. `tempting` has the
    results of other wrong methods, and can grow: it only stops a draw from being asked.
    """
    key, *wrong = (_passing(each) for each in (answer, *(m.answer for m in mistakes)))
    if not _differ([value for each in (key, *wrong) for value in each]):
        return None
    answer = Fraction(answer) if isinstance(answer, int) else answer
    guesses = [*tempting] if options.get("unit") else [*tempting, Fraction(1, 2)]
    options["is_fair"] = all(key.isdisjoint(_passing(guess)) for guess in guesses)
    task: Draw = drawable(Number)(
        prompt, answer, hints=[hint], solution=solution, mistakes=mistakes, **options
    )
    return task


def drawn_diagram(
    kind: type, *parts: Any, hint: str, mistakes: Sequence[Mistake], **options: Any
) -> Draw:
    """A diagram. It is not asked if a mistake passes, or if two counts could change places."""
    task = drawable(kind)(*parts, hints=[hint], mistakes=mistakes, **options)
    wrong = [each for mistake in mistakes for each in values_of(mistake).items()]
    wrong += [(find.rule.target, Fraction(1, 2)) for find in task.find]
    right = [(name, cell.answer) for name, cell in task.blanks.items()]
    counts = [cell.answer for cell in task.blanks.values() if not cell.is_chance]
    draw: Draw = task
    is_fair = _differ([(name, _rough(x)) for name, x in right + wrong]) and _differ(counts)
    return draw if is_fair else _unfair(draw)


def _unfair(task: Draw) -> Draw:
    return replace(task, is_fair=False)


def _to_guess(task: Task | Cells) -> tuple[object, int]:
    """What would have to be guessed, and how many variants may share it."""
    if isinstance(task, Choice):
        return task.answer, ceil(DRAWS / len(task.options))
    last = [*task.answer.values()][-1] if isinstance(task, Cells) else task.answer
    return _rough(last), MOST_ALIKE


def _differ(values: Sequence[object]) -> bool:
    return len(set(values)) == len(values)


def _passing(value: Any) -> set[Fraction]:
    """What a method gives, by calculator or from a table."""
    return set(map(_rough, (value, *(value.readings if isinstance(value, FromTable) else ()))))


def _rough(value: Any) -> Fraction:
    """To two decimal places, which is enough to be marked right."""
    return round(Fraction(value), 2)
