"""The part of each of the teacher's pages that changes. It is drawn away from the event loop."""

import asyncio
from contextlib import suppress
from fractions import Fraction
from typing import Any

from ...course import catalogue
from ...course.lesson import PRIMER
from ...marks.grid import grid
from ...probability import describe, percent
from ...school import backups, lms_scores, people, reports
from ...school.overview import Overview
from ...school.staff import Teacher
from ...school.store import StoreError
from ...site import pages
from ..live import plots
from ..live.room import Room
from ..live.rooms import Rooms
from . import assignment_views

OF_A_CLASS = {
    "teach": "live",
    "projector": "projected",
    "people": "roll",
    "marks": "grid",
    "gradebook": "scores",
}
TEMPLATES = OF_A_CLASS | {"classes": "class_list"}


def edition(rooms: Rooms, room: Room | None) -> object:
    """Changes whenever a view might."""
    store = rooms.school.store
    if room is None:
        classes = rooms.school.classes.values()
        return (
            [(c.name, c.is_open, c.is_deleted, len(c.learners)) for c in classes],
            store.trouble,
            rooms.school.teachers,
        )
    about = room.klass, room.klass.edition, room.whereabouts(), room.addresses
    return about, store.trouble, rooms.school.has_staff or rooms.pool.ready(), rooms.school.teachers


async def draw(
    view: str,
    links: pages.Links,
    rooms: Rooms,
    teacher: Teacher,
    room: Room | None,
    choice: str,
    opened: str,
) -> str:
    """A view's HTML. `choice` and `opened` are for the gradebook."""
    catalogue.refresh()
    school, here = rooms.school, room.whereabouts() if room else {}
    if room:
        with suppress(StoreError):  # The view says what is wrong.
            await room.klass.saved()

    def work() -> str:
        with suppress(StoreError):
            school.store.check_file()
        values: dict[str, Any] = {"rooms": rooms, "school": school, "days": backups.DAYS_KEPT}
        values |= {"teacher": teacher, "on_hub": bool(rooms.hosting.hub_teachers)}
        if room is None:
            values["backups"] = backups.dated(school.store.folder)
        else:
            klass = room.klass
            values |= {"room": room, "klass": klass, "hide_names": klass.get("hide_names", False)}
            values |= {"learners": klass.learners, "everyone": klass.everyone}
            if klass.account and not values["on_hub"]:
                values["lms"] = klass.store.reading(lms_scores.troubles, klass.code).result()
            if view == "marks":
                values |= _marks(room, choice, opened)
            elif view == "gradebook":
                values |= assignment_views.gradebook(klass, choice, opened)
            else:
                values |= _people(room) if view == "people" else _lesson(room) | {"here": here}
        return pages.render(f"classroom/{TEMPLATES[view]}.html", links, **values).strip()

    return await asyncio.to_thread(work)


def _lesson(room: Room) -> dict[str, Any]:
    lesson = room.lesson
    is_shown = lesson and lesson.id != "practice"
    return {
        "lesson": lesson,
        "pace": room.pace,
        "games": catalogue.dashboards(),
        "lessons": [each for each in catalogue.asking() if each.id != PRIMER],
        "overview": Overview(room.klass, lesson) if lesson and is_shown else None,
        "problems": catalogue.problems(),
        "find": catalogue.find,
        "plots": plots,
        "describe": describe,
        "percent": percent,
        "Fraction": Fraction,
    }


def _people(room: Room) -> dict[str, Any]:
    klass = room.klass
    ids = list(klass.learners)
    return {
        "with_work": klass.store.reading(people.with_work, ids).result(),
        "set_aside": klass.store.reading(reports.set_aside, ids).result(),
    }


def _marks(room: Room, choice: str, opened: str) -> dict[str, Any]:
    klass, lesson = room.klass, room.lesson
    book = reports.gradebook(
        klass, choice or (lesson.id if lesson else ""), klass.get("hide_names")
    )
    return {"grid": grid(book, opened)}
