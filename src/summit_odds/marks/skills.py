"""Practice by skill: how far each has got, what to ask next, and the teacher's table."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from ..course import catalogue
from ..exercises import Question
from ..exercises.records import FIRST_TIME, QuestionRecord
from ..exercises.wording import id_of
from .gradebook import Records, work_on

PAGE = "practice"
LEVELS = (1, 2, 3)
#: A missed question comes back after this many others.
GAP = 2
#: The skills for ages 16 and over, which nobody meets unasked. Each has the family of
#: distributions that it needs tables for, if any.
FURTHER = {
    "sets": "",
    "testing-independence": "",
    "total-probability": "",
    "binomial": "binomial",
    "critical-regions": "binomial",
    "geometric": "geometric",
    "normal": "normal",
    "poisson": "poisson",
}


def skills() -> dict[str, list[Question]]:
    """Each skill's questions, easiest first."""
    found: dict[str, list[Question]] = {}
    for question in sorted(catalogue.lesson(PAGE).questions.values(), key=lambda q: q.level):
        if question.skill:
            found.setdefault(question.skill, []).append(question)
    return found


def is_further(skill: str) -> bool:
    """Whether a skill is for ages 16 and over."""
    return id_of(skill) in FURTHER


def is_missed(record: QuestionRecord) -> bool:
    """Whether the last variant worked on was not right first time."""
    worked = [*(each["variant"] for each in record.attempts), *map(int, record.solution_times)]
    return bool(worked) and not any(
        attempt["variant"] == max(worked) and state == FIRST_TIME
        for attempt, state in record.earned
    )


def next_question(
    work: Mapping[str, QuestionRecord],
    recent: Sequence[str],
    level: int = 0,
    skill: str = "",
    further: bool = False,
) -> Question:
    """A miss that has waited, or else the skill left longest. Level 0 is its lowest unsolved.

    With no `skill` they are mixed, and `further` mixes in those for ages 16 and over.
    """

    def last_asked(questions: Iterable[Question]) -> int:
        keys = [question.key for question in questions]
        return max((place for place, key in enumerate(recent) if key in keys), default=-1)

    offered = [
        [question for question in questions if level in (0, question.level)]
        for name, questions in skills().items()
        if (id_of(name) == skill if skill else further or not is_further(name))
    ]
    waiting = [
        question
        for questions in offered
        for question in questions
        if is_missed(work[question.key]) and question.key not in recent[-GAP:]
    ]
    # Misses take turns with new work, or a few hard ones would crowd out the rest.
    if waiting and not (recent and is_missed(work[recent[-1]])):
        return min(waiting, key=lambda question: last_asked([question]))
    questions = min(filter(None, offered), key=last_asked)
    return next((each for each in questions if not work[each.key].solved), questions[-1])


def levels_html(records: Sequence[QuestionRecord]) -> Markup:
    """A skill's levels as marks, with words for a screen reader."""
    marks, words = [], []
    for level, record in enumerate(records, start=1):
        kind, sign, said = "open", str(level), "not tried"
        if is_missed(record):
            kind, sign, said = "missed", "↻", "to try again"
        elif record.solved:
            kind, sign, said = "solved", "✓", "solved"
        marks.append(Markup('<i class="{}">{}</i>').format(kind, sign))
        words.append(f"Level {level} {said}.")
    whole = Markup('<span class="so-levels" role="img" aria-label="{}">{}</span>')
    return whole.format(" ".join(words), Markup().join(marks))


def by_skill(learners: Iterable[tuple[str, Records]]) -> Markup:
    """Learners by skills, for a class or for handed-in files. Empty if nobody has practised."""
    start, learners = f"progress:{PAGE}/question/", list(learners)
    worked = {key for _, records in learners for key in records if key.startswith(start)}
    if not worked:
        return Markup()
    known = {
        name: questions
        for name, questions in skills().items()
        if not is_further(name) or any(start + each.key in worked for each in questions)
    }
    rows = []
    for name, records in learners:
        cells = []
        for questions in known.values():
            work = [work_on(start + question.key, records) for question in questions]
            cells.append(Markup("<td>{}</td>").format(levels_html(work)))
        rows.append(Markup('<tr><th scope="row">{}</th>{}</tr>').format(name, Markup().join(cells)))
    heads = (Markup('<th scope="col">{}</th>').format(str(name)) for name in ("Learner", *known))
    return Markup(
        '<section class="so-card" id="skills"><h2 class="so-title">Practice, by skill</h2>'
        '<p class="so-small">Each skill has three levels. ✓ is solved. ↻ was not right first '
        "time when last asked, and will come back.</p>"
        '<div class="marks-scroll marks-skills" tabindex="0" role="region" '
        'aria-label="Practice, by skill">'
        '<table class="so-data"><tr>{}</tr>{}</table></div></section>'
    ).format(Markup().join(heads), Markup().join(rows))
