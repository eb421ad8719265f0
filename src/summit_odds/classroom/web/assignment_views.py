"""What the pages about assignments are filled in from. Call these away from the event loop."""

import time
from collections import Counter
from typing import Any

from ...marks import times
from ...marks.grid import SIGNS, attempts_html
from ...marks.importers import IMPORTERS, unmatched
from ...school import absence, handed_in, reports
from ...school.assignments import MARKED
from ...school.classes import Class
from ...school.people import Learner
from ...school.results import Results
from ...school.scores import FINISHED, RULES, scores
from ..live.room import Room

#: Seconds for which a learner's home page shows a new result, before it is folded away.
NEWS_FOR = 7 * 24 * 3600


def gradebook(klass: Class, choice: str, opened: str) -> dict[str, Any]:
    """The whole gradebook or, if one is chosen, an assignment with perhaps a learner's answers."""
    names = reports.names(klass, klass.get("hide_names", False))
    values: dict[str, Any] = {"names": names, "rules": RULES, "times": times}
    if assignment := klass.assignment(choice):
        results = Results(klass, assignment)
        values |= {"assignment": assignment, "results": results, "opened": opened, "signs": SIGNS}
        values["counts"] = Counter(score.status for score in results.scores.values())
        return values | {"attempts_html": attempts_html, "now": time.time()}
    newest = list(klass.assignments.values())[::-1]
    entrants = [each.entrant for each in list(klass.learners.values())]
    return values | {
        "assignments": newest,
        "scores": scores(klass, newest),
        "files": klass.store.reading(handed_in.files_of, list(klass.everyone)).result(),
        "unmatched": [unmatched(importer, entrants)[1] for importer in IMPORTERS],
    }


def due(room: Room, learner: Learner) -> dict[str, Any]:
    """What a learner has to do, soonest first, and what they have done, latest first."""
    klass, now = room.klass, time.time()
    theirs = [each for each in klass.assignments.values() if each.is_for(learner)]
    found = scores(klass, theirs, [learner])
    to_do, done = [], []
    for each in theirs:
        score = found[each.id][learner.id]
        # The teacher's mark finishes it, but is itself kept back with a test's results.
        is_finished = score.status == FINISHED if score.counts else score.answered == score.out_of
        is_over = is_finished or (each.released and score.counts)
        if is_over or (each.kind == MARKED and score.comment):
            done.append((each, score))
        elif each.kind != MARKED:
            to_do.append((each, score))
    to_do.sort(key=lambda pair: pair[0].due_for(learner) or float("inf"))
    done.sort(key=lambda pair: -pair[1].changed)
    held = room.lesson if room.pace.section else None
    return {
        "learner": learner,
        "times": times,
        "to_do": to_do,
        "recent": [pair for pair in done if pair[1].changed > now - NEWS_FOR],
        "earlier": [pair for pair in done if pair[1].changed <= now - NEWS_FOR],
        "missed": [pair for pair in absence.missed(klass, learner) if pair[0] is not held],
    }
