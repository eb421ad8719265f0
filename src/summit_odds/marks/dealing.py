"""Which variants of a question an assignment asks, and which of them each learner gets."""

from collections.abc import Iterable, Sequence
from random import Random

from ..course import catalogue
from ..course.lesson import Lesson
from ..errors import UserError
from ..exercises import Question
from ..exercises.drawing import DRAWS, Draw
from ..exercises.questions import ADDED
from .check_up import PAGE as CHECK_UP

#: By a question's record key, the numbers of its variants in the order that they are dealt.
Deal = dict[str, list[int]]
MOST_QUESTIONS = 60
#: With fewer draws than this to spare, a test takes half of Practice's own.
FEWEST_SPARE = 10


def settable() -> list[Lesson]:
    """The pages whose questions can be set. A card would give away the check-up's answers."""
    return [page for page in catalogue.asking() if page.questions and page.id != CHECK_UP]


def deal(keys: Iterable[str], is_test: bool = False) -> Deal:
    """The variants of these questions, shuffled afresh."""
    known = {page.record_key(q): q for page in settable() for q in page.questions.values()}
    wanted, rng = list(dict.fromkeys(keys)), Random()
    if not wanted:
        raise UserError("Tick some questions first.")
    if len(wanted) > MOST_QUESTIONS:
        raise UserError(f"An assignment has up to {MOST_QUESTIONS} questions, not {len(wanted)}.")
    if not known.keys() >= set(wanted):
        raise UserError("One of those questions is no longer in the course. Reload the page.")
    pools = {key: for_a_test(known[key]) if is_test else known[key].offered for key in wanted}
    return {key: rng.sample(pool, len(pool)) for key, pool in pools.items()}


def for_a_test(question: Question) -> Sequence[int]:
    """The variants that a learner is least likely to have met, as long as that leaves a choice."""
    offered = question.offered
    if not isinstance(question.task(), Draw):
        # Those before `printed` are answered by the lesson's own predictions.
        unshown = [number for number in offered if number >= question.printed] or offered
        later = [number for number in unshown if number != offered[0]]
        return later if len(later) > 1 else unshown
    met, spare = [question.task(number) for number in offered], list[int]()
    for number in range(ADDED, ADDED + len(question.added)):
        if len(spare) == DRAWS:
            break
        task = question.task(number)
        if isinstance(task, Draw) and task.is_fair and task not in met:
            met.append(task)
            spare.append(number)
    return spare if len(spare) >= FEWEST_SPARE else offered[len(offered) // 2 :]


def hand(variants: Sequence[int], place: int) -> list[int]:
    """The order in which the learner at a place on the roll meets them. Neighbours differ."""
    start = place % len(variants)
    return [*variants[start:], *variants[:start]]
