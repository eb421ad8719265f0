"""What a kernel is told of a class's assignments. `summit_widgets.base.pace` reads it."""

from typing import Any

from ...marks import times
from ...school.assignments import MARKED, TEST, Assignment
from ...school.classes import Class
from ...school.people import Learner


def briefing(
    klass: Class, learner: Learner | None, assignment: Assignment | None, home: str
) -> dict[str, Any]:
    """For a learner's page, or for a teacher who is trying an assignment out."""
    sealed: dict[str, list[int]] = {}
    # Everyone's variants, or one learner could look up another's.
    for each in klass.assignments.values():
        if learner and each.is_kept_from(learner):
            for key, variants in each.questions.items():
                sealed.setdefault(key, []).extend(variants)
    paper = assignment and assignment.kind != MARKED and _paper(assignment, learner)
    return {"sealed": sealed, "paper": paper | {"home": home} if paper else None}


def _paper(assignment: Assignment, learner: Learner | None) -> dict[str, Any]:
    is_test, keys = assignment.kind == TEST, assignment.keys
    is_kept = assignment.is_kept_from(learner) if learner else is_test and not assignment.released
    due = assignment.due_for(learner) if learner else assignment.due
    paper = {
        "id": assignment.id,
        "title": assignment.title,
        "is_test": is_test,
        "is_kept": is_kept,
        "attempts": assignment.attempts,
        "questions": {key: (keys[key], order) for key, order in assignment.dealt(learner).items()},
        "due": f"Due {times.spoken(due)}" if due else "",
    }
    if learner and not is_kept:
        own = assignment.terms(learner)
        paper |= {"mark": own.mark, "comment": own.comment}
    return paper
