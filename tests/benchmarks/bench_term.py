"""The teacher's reports on a term's work of 300 learners, and what they cost everyone else."""

import asyncio
import json
import tempfile
import threading
import time
from pathlib import Path
from random import Random
from statistics import median

from summit_odds.course import catalogue
from summit_odds.exercises import Choice, ExperimentPlan, Prediction, Question
from summit_odds.exercises.wording import id_of
from summit_odds.marks.dealing import deal
from summit_odds.school import assignments
from tests.summit_odds.classroom.pupil import Class, Screen, Teacher, Visitor
from tests.summit_odds.school.office import Office

LEARNERS = 300
#: One a week, of a lesson's questions. Every fourth is a test.
ASSIGNMENTS = 12


def terms_work(rng):
    """A record for every item: a question has one to five wrong tries, and then a right one."""
    records = {}
    for lesson in catalogue.asking():
        for key, question in lesson.items(Question).items():
            task, made = question.task(), []
            slip = next(iter(task.mistakes), None)
            for n in range(rng.randint(1, 5), -1, -1) if lesson.id != "check-up" else [1, 0]:
                said = {"typed": id_of(task.answer) if isinstance(task, Choice) else "1/7"}
                said |= {"verdict": "wrong" if n else "correct", "reason": ""}
                said["misconception"] = id_of(slip.misconception) if n and slip else ""
                when = {"time": 1_790_000_000 - n, "hints": 0, "helped": False}
                made.append({"id": rng.randbytes(6).hex(), "variant": 0, **said, **when})
            records[key] = {"version": 1, "attempts": made}
        for key in lesson.items(Prediction):
            records[key] = {"version": 1, "guess": "10%", "value": [0.1], "reason": "a hunch"}
        for key, plan in lesson.items(ExperimentPlan).items():
            totals = {outcome: rng.randint(1, 50) for outcome in list(plan.exact)[:12]}
            batches = {rng.randbytes(6).hex(): {"time": 1, "counts": totals}}
            records[key] = {"version": 1, "counts": totals, "totals": totals, "batches": batches}
    return records


def set_weekly(office):
    for week, lesson in enumerate(catalogue.lessons()[:ASSIGNMENTS], start=1):
        kind, keys = "practice" if week % 4 else "test", lesson.items(Question)
        asked = (key for key in keys if not lesson.is_retired(keys[key]))
        new = assignments.Assignment(lesson.title, kind, deal(asked, kind == "test"), released=1)
        asyncio.run(office.school.change_assignments(office.klass, assignments.add, new))
    return list(office.klass.assignments.values())


class Stalls(threading.Thread):
    """Asks for a small file again and again. No wait is shorter than the loop was held."""

    def __init__(self, server):
        super().__init__(daemon=True)
        self.visitor, self.waits, self.is_wanted = Visitor(server), [], True
        self.start()

    def run(self):
        while self.is_wanted:
            start = time.perf_counter()
            self.visitor.get("voila/templates/summit-odds/static/logo.svg")
            self.waits.append(time.perf_counter() - start)
            time.sleep(0.01)


def run():
    rng = Random(1)
    with tempfile.TemporaryDirectory() as data:
        with Office(Path(data)) as office:
            weekly = set_weekly(office)
            for learner in office.add(*(f"Learner {n}" for n in range(LEARNERS))):
                records = terms_work(rng)
                again = {own: records[key] for each in weekly for key, own in each.keys.items()}
                office.keep(learner, records | again)
        attempts = sum(len(record.get("attempts", ())) for record in records.values())
        yield "One learner's work", f"{len(records)} records, {attempts} attempts", ""
        yield "And in assignments", f"{len(again)} records", ""
        file = json.dumps({"format": "summit-odds-progress", "version": 1, "records": records})
        with Class(data, "--port", 0, "--size", 1) as server:
            teacher = Teacher(server)
            teacher.sees("marks?choose=01")
            stalls, people = Stalls(server), iter(office.learners)

            def fetch(view):
                teacher.get(f"class/{teacher.code}/{view}").raise_for_status()

            def bring_in():
                said = teacher.upload("answers", file.encode(), name="x", learner=next(people).id)
                assert "said" in said, said

            def every_attempt():
                # In pieces, or joining them would hold up this program's own `Stalls`.
                file = teacher.get(f"class/{teacher.code}/class.csv", stream=True)
                assert sum(map(len, file.iter_content(2**16))) > 10**6

            def lesson_page():
                teacher.act("open", catalogue.lessons()[0].path)
                Screen(teacher).hear("live")

            for name, task, target in (
                ("A lesson's grid", lambda: fetch("marks?choose=04"), "0.3 s"),
                ("The gradebook's page", lambda: fetch("gradebook"), "2 s"),
                ("A test's page", lambda: fetch(f"gradebook?choose={weekly[3].id}"), ""),
                ("The gradebook as CSV", lambda: fetch("gradebook.csv"), "2 s"),
                (
                    "The gradebook as .xlsx",
                    lambda: fetch("gradebook.xlsx"),
                    "2 s",
                ),
                ("Every attempt", every_attempt, ""),
                ("Bringing in a term's file", bring_in, ""),
                ("A backup", lambda: teacher.get("class/backup"), ""),
                ("The teacher's page", lesson_page, ""),
            ):
                times, stalls.waits = [], []
                for _ in range(3):
                    start = time.perf_counter()
                    task()
                    times.append(time.perf_counter() - start)
                held = f"the loop held for at most {max(stalls.waits):.3f} s"
                yield name, f"{median(times):.2f} s, {held}", f"{target} and 0.1 s".lstrip(" and")
            stalls.is_wanted = False
            stalls.join()
