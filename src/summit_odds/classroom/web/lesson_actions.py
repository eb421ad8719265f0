"""The buttons that run a lesson: its pace, its votes and its tallies."""

import re
import time
from typing import Any

from ..._checks import quoted
from ...activities.activity import GONE
from ...course import catalogue
from ...errors import UserError
from ...exercises import ExperimentPlan
from ...school.classes import add_tally, drop_tally
from ...text import printable
from ..live.room import Room

LARGEST_TALLY = 100_000


async def act(room: Room, action: str, value: Any) -> None:
    """Do what one of them asks."""
    klass, pace = room.klass, room.pace
    match action, value:
        case "open", str() if (lesson := catalogue.find(value)) and lesson.is_lesson:
            pace.open(lesson)
        case "send", _:
            room.send()
        case "send_to", str() if entry := catalogue.find(value):
            room.send(entry)
        case "hide_names" | "locked" | "paused", bool():
            klass.set(**{action: value})
        case "hold", str():
            is_new = pace.section is None
            pace.hold(value)
            if is_new:
                room.send()
        case "gather", _:
            pace.gather()
            room.send()
        case "let_go", _:
            pace.let_go()
        case "project", str():
            pace.project(value)
        case "step", [str(key), str(step)]:
            pace.take_step(key, step)
        case "reveal", str():
            pace.show_answer(value)
        case "conceal", str():
            pace.conceal(value)
        case "pick", [str(key), int(learner), bool(is_picked)]:
            pace.pick(key, learner, is_picked)
        case "tally", {"id": str(tally), "experiment": str(experiment)}:
            counts = _counts(experiment, value)
            await klass.store.write(add_tally, klass.code, printable(tally, 80), experiment, counts)
            klass.set(tallied=time.time_ns())  # Every server draws its charts again.
        case "drop_tally", str():
            await klass.store.write(drop_tally, klass.code, printable(value, 80))
            klass.set(tallied=time.time_ns())
        case _:
            raise UserError(GONE)


def _counts(experiment: str, form: dict[str, Any]) -> dict[str, int]:
    _, plan = catalogue.item(experiment) or (None, None)
    if not isinstance(plan, ExperimentPlan):
        raise UserError("There is no such experiment.")
    counts = {}
    for outcome, label in plan.labels.items():
        text = str(form.get(f"count {outcome}", "")).strip() or "0"
        if not re.fullmatch("[0-9]{1,6}", text) or int(text) > LARGEST_TALLY:
            raise UserError(
                f"The count for “{label}” is a whole number up to {LARGEST_TALLY:,}, "
                f"not {quoted(text)}."
            )
        counts[outcome] = int(text)
    if not any(counts.values()):
        raise UserError("Type how often each outcome came up.")
    return counts
