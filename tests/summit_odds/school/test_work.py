"""Work that is merged, handed in or left in a browser, and sign-ins."""

import asyncio
import json
import time

import pytest

from summit_odds.exercises import records
from summit_odds.exercises.records import QuestionRecord
from summit_odds.marks.grid import grid
from summit_odds.school import handed_in, merging, reports, school, spreadsheet

KEY, ROLLS = "progress:01/question/total_chance", "progress:01/experiment/totals"
GUESS = "progress:01/prediction/sevens"


@pytest.fixture
def office(any_office):
    return any_office


def tries(*typed, when=5):
    claim = {"variant": 0, "reason": "", "misconception": "", "hints": 0, "time": when}
    made = [
        {"id": each, "typed": each, "verdict": "correct" if each == "1/9" else "wrong", **claim}
        for each in typed
    ]
    return {"version": 1, "attempts": made}


def batch(**sevens):
    batches = {name: {"time": 1, "counts": {"7": count}} for name, count in sevens.items()}
    return {"version": 1, "totals": {"7": sum(sevens.values())}, "batches": batches}


def mark(office):
    head, *rows = reports.gradebook(office.klass).rows()
    assert [row[:-1] for row in reports.gradebook_rows(office.klass)] == [head, *rows]
    column = "01 Q2 total_chance"
    return [row[head.index(column)] for row in rows] if column in head else []


def test_a_clock_set_back_changes_no_mark(office, monkeypatch):
    record, [ann] = QuestionRecord(), office.add("Ann")
    for clock, verdict in ((2000, "wrong"), (1000, "correct")):
        monkeypatch.setattr(records, "clock", lambda clock=clock: clock)
        record.add(variant=0, typed=verdict, reason="", verdict=verdict, misconception="")
    monkeypatch.setattr(records, "clock", lambda: 500)
    record.see_solution()
    assert [each["time"] for each in record.attempts] == [2000, 2000]
    record.attempts[1]["time"] = 1000  # As a released file may have it.
    office.keep(ann, {KEY: record.dumps()})
    assert mark(office) == ["right with help"]


def test_a_merge_is_undone_exactly(office):
    ann, other = office.add("", "Ann")
    office.keep(ann, {KEY: tries("1/11"), ROLLS: batch(a=1), "game:x": "hers"})
    office.keep(other, {KEY: tries("1/9"), ROLLS: batch(b=2), "game:x": "other", "game:y": "new"})
    before = office.learners, office.texts(ann), office.texts(other)
    office.change(merging.merge, ann, other)
    [both], texts = office.learners, office.texts(ann)
    assert (both.name, texts["game:x"], texts["game:y"]) == ("Ann", "hers", "new")
    assert (mark(office), json.loads(texts[ROLLS])["totals"]) == (["right with help"], {"7": 3})
    office.change(merging.unmerge, both, office.klass.everyone[other.id])
    assert (office.learners, office.texts(ann), office.texts(other)) == before


def test_work_done_since_a_merge_outlasts_its_undoing(office):
    ann, bo = office.add("Ann", "Bo")
    office.keep(bo, {KEY: tries("1/9"), ROLLS: batch(b=2), GUESS: {"version": 1, "guess": "7"}})
    office.change(merging.merge, ann, bo)
    later = {"version": 1, "guess": "7", "revealed": True}
    office.keep(ann, {KEY: tries("1/9", "1/2"), ROLLS: batch(b=2, c=5), GUESS: later})
    office.change(merging.unmerge, ann, bo)
    hers = {key: json.loads(text) for key, text in office.texts(ann).items()}
    assert (hers[ROLLS]["totals"], hers[GUESS]["guess"]) == ({"7": 5}, "")
    assert mark(office) == ["not yet", "right first time"]


def test_a_file_is_marked_again_labelled_and_taken_out(office):
    ann, _ = office.add("Ann", "Bo")
    claims = tries("1/11", "1/9")
    claims["attempts"][0]["verdict"] = "correct"
    file = {"format": "summit-odds-progress", "version": 1, "records": {KEY: claims}}
    _, answers = handed_in.answers_in("ann.json", json.dumps(file).encode())
    office.change(handed_in.bring_in, ann.id, "ann.json", answers)
    with pytest.raises(ValueError, match="already have"):
        office.change(handed_in.bring_in, ann.id, "again.json", answers)
    assert (mark(office), office.texts(ann)) == (["right with help (handed in)", "not tried"], {})
    assert "right with help (handed in)" in grid(reports.gradebook(office.klass, "01"))
    assert spreadsheet.as_csv(office.klass).count(b",handed in,My class") == 2
    [brought] = office.store.reading(handed_in.files_of, [ann.id]).result()
    office.change(handed_in.take_out, brought.id)
    assert mark(office) == []


def test_what_a_browser_still_has_comes_in_once_and_only_from_before_the_upgrade(office):
    [ann] = office.add("Ann")
    office.keep(ann, {KEY: tries("1/11"), ROLLS: batch(a=1), "game:x": "the class's"})
    left = {KEY: tries("1/11", "1/9"), ROLLS: batch(a=1, b=2), GUESS: {"version": 9}}
    left["progress:01/question/scale_end"] = tries("1", when=101)
    texts = {key: json.dumps(each) for key, each in left.items()} | {"game:x": "x", "game:y": "y"}
    for _ in range(2):
        office.change(handed_in.take_in, ann.id, handed_in.left_over(texts, before=100))
    now = office.texts(ann)
    assert mark(office) == ["right with help (handed in)"]
    assert json.loads(now[ROLLS])["totals"] == {"7": 3}
    assert json.loads(now["progress:01/question/scale_end"])["attempts"] == []
    aside = sorted(text for key, text in now.items() if key.startswith("unreadable-"))
    assert (now["game:x"], now["game:y"], aside) == ("the class's", "y", ["x", '{"version": 9}'])


def test_a_sign_in_outlasts_a_restart_but_not_the_day(office, monkeypatch):
    [ann] = office.add("Ann")
    token = asyncio.run(office.school.sign_in(office.klass, ann.id))
    office.read_again()
    assert office.school.signed_in(token) == (office.klass, ann)
    assert token not in str(office.klass.sign_ins)
    tomorrow = time.time() + 25 * 3600
    monkeypatch.setattr(school.time, "time", lambda: tomorrow)
    assert office.school.signed_in(token) is None
