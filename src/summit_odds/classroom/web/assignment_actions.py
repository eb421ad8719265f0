"""The buttons that set, change, release and mark assignments."""

import asyncio
import json
from dataclasses import replace
from hashlib import sha256
from itertools import count, takewhile
from typing import Any

from ..._checks import quoted
from ...errors import UserError
from ...marks import dealing, times
from ...markup import counted
from ...school import assignments
from ...school.assignments import MOST_ATTEMPTS, PRACTICE, TEST, Assignment, Terms
from ...school.classes import Class
from ...school.results import Results
from ...school.scores import questions_of
from ...site import pages
from .access import ClassHandler
from .people_actions import named

Answer = dict[str, str]


async def act(handler: ClassHandler, klass: Class, action: str, value: Any) -> Answer | None:
    """What came of it, or None if the action is not one of these."""
    change = handler.school.change_assignments
    match action, value:
        case "preview_assignment", dict(form):
            return {"preview": await asyncio.to_thread(_preview, form, handler.site.links)}
        case "set_assignment", dict(form):
            return await _set(handler, klass, form)
        case "change_assignment", {"assignment": id_, "title": str(title), "due": str(due)}:
            found = _found(klass, id_)
            await change(klass, assignments.change, found.id, title=title, due=times.read_due(due))
            return {"said": "The title and the date are saved."}
        case "delete_assignment", id_:
            await change(klass, assignments.change, _found(klass, id_).id, is_deleted=True)
            return {"go": _page(handler, klass)}
        case "undelete_assignment", int(id_) if id_ in (e.id for e in klass.deleted_assignments):
            await change(klass, assignments.change, id_, is_deleted=False)
            return {"said": f"“{klass.assignments[id_].title}” is back, with all its marks."}
        case "release" | "release_to_all", id_:
            found = _found(klass, id_)
            ending = list(klass.everyone) if action == "release_to_all" else []
            await change(klass, assignments.release, found.id, ending)
            return {"said": f"The results of “{found.title}” are released."}
        case "follow_up", id_:
            new = await asyncio.to_thread(_follow_up, klass, _found(klass, id_))
            return {"go": _page(handler, klass, await change(klass, assignments.add, new))}
        case "mark", {"assignment": id_, "learner": who, "mark": str(mark), "comment": str(words)}:
            found, learner = _found(klass, id_), named(klass, who)
            given = {"mark": _number(mark), "comment": words}
            await change(klass, assignments.set_terms, found.id, learner, **given)
            is_kept = found.is_kept_from(learner)
            return {
                "said": "Saved. They will see it " + ("with the results." if is_kept else "now.")
            }
        case "extend", {"assignment": id_, "learner": who, "due": str(due)}:
            found, until = _found(klass, id_), times.read_due(due)
            if until and found.due and until <= found.due:
                raise UserError(f"An extension ends after {times.spoken(found.due)}.")
            await change(klass, assignments.set_terms, found.id, named(klass, who), due=until)
            return {"said": f"They have until {times.spoken(until)}." if until else "No extension."}
    return None


async def _set(handler: ClassHandler, klass: Class, form: dict[str, Any]) -> Answer:
    school, teacher = handler.school, handler.teacher
    assert teacher
    classes = [each for each in school.open_classes(teacher) if form.get(f"class {each.code}")]
    chosen = {id_: Terms() for id_ in klass.learners if form.get(f"learner {id_}")}
    if chosen and klass not in classes:
        classes.append(klass)
    if not classes:
        raise UserError("Tick a class, or some learners.")
    new = await asyncio.to_thread(_drafted, form)
    zone, known = str(form.get("zone", "")).strip(), school.zone
    if zone and zone != known and (teacher.is_admin or not known):
        await school.set_zone(zone)
    new = replace(new, due=times.read_due(str(form.get("due", ""))))
    made = {}
    for each in classes:
        own = chosen if each is klass else {}
        id_ = _id_for([each.code, form]) if form.get("id") else 0
        theirs = replace(new, id=id_, own=own, is_for_all=not own)
        made[each] = await school.change_assignments(each, assignments.add, theirs)
    shown = klass if klass in made else classes[0]
    return {"go": _page(handler, shown, made[shown])}


def _follow_up(klass: Class, source: Assignment) -> Assignment:
    """An assignment's follow-ups have ids in a series, by which the earlier ones are found."""
    current = klass.assignments
    taken = {*current, *(each.id for each in klass.deleted_assignments)}
    used = list(takewhile(taken.__contains__, (_id_for([source.id, n]) for n in count())))
    earlier = [current[id_] for id_ in used if id_ in current]
    new = Results(klass, source).follow_up(times.read_due(times.in_a_week()), earlier)
    return replace(new, id=new.id or _id_for([source.id, len(used)]))


def _drafted(form: dict[str, Any]) -> Assignment:
    kind, ticked = TEST if form.get("kind") == TEST else PRACTICE, form.get("ticked")
    attempts = str(form.get("attempts", 1))
    if attempts not in map(str, range(1, MOST_ATTEMPTS + 1)):
        raise UserError(f"A test allows from 1 to {counted(MOST_ATTEMPTS, 'try', 'tries')}.")
    dealt = dealing.deal(map(str, ticked if isinstance(ticked, list) else ()), kind == TEST)
    return Assignment(str(form.get("title", "")), kind, dealt, attempts=int(attempts))


def _preview(form: dict[str, Any], links: pages.Links) -> str:
    draft = _drafted(form)
    asked = [(q, draft.questions[key]) for key, q in questions_of(draft).items()]
    return pages.render("classroom/set_preview.html", links, asked=asked)


def _id_for(press: object) -> int:
    """The same for the same press, so that one that comes twice sets one assignment."""
    return 1 + int(sha256(json.dumps(press).encode()).hexdigest()[:13], 16)


def _found(klass: Class, id_: object) -> Assignment:
    if found := klass.assignment(id_):
        return found
    raise UserError(assignments.GONE)


def _number(typed: str) -> float | None:
    try:
        return round(float(typed.replace(",", ".")), 2) if typed.strip() else None
    except ValueError:
        raise UserError(f"A mark is a number, such as 7 or 7.5, not {quoted(typed)}.") from None


def _page(handler: ClassHandler, klass: Class, id_: int = 0) -> str:
    return f"{handler.site.links.home}class/{klass.code}/gradebook" + f"?choose={id_}" * bool(id_)
