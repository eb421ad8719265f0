"""Assignments with no server: dealing, scores, follow-ups, and what becomes of them."""

import asyncio
import io
import json
import time
from contextlib import closing
from datetime import UTC, datetime

import openpyxl
import pytest

from summit_odds.course import catalogue
from summit_odds.errors import UserError
from summit_odds.exercises.records import QuestionRecord
from summit_odds.marks import times
from summit_odds.marks.dealing import deal, for_a_test
from summit_odds.marks.remarking import from_a_file, marked
from summit_odds.marks.sheets import as_xlsx
from summit_odds.school import (
    absence,
    assignments,
    backups,
    handed_in,
    merging,
    moving,
    people,
    reports,
    schema,
    spreadsheet,
)
from summit_odds.school.assignments import MARKED, PRACTICE, TEST, Assignment, Terms
from summit_odds.school.folder import open_store
from summit_odds.school.results import Results
from summit_odds.school.school import School
from summit_odds.school.scores import scores
from tests.summit_odds.school.office import Office

TOTAL, AT_LEAST = (f"progress:01/question/{name}" for name in ("total_chance", "at_least"))
SKILL = "progress:practice/question/complement_1"
DUE = 1_800_000_000


@pytest.fixture
def office(any_office):
    yield any_office
    times.use_zone("")


def do(office, job, *arguments, **named):
    return asyncio.run(office.school.change_assignments(office.klass, job, *arguments, **named))


def set_(office, kind=PRACTICE, keys=(TOTAL, AT_LEAST), **about):
    new = Assignment("Dice", kind, deal(keys, kind == TEST), **about)
    return do(office, assignments.add, new)


def record_of(key, variant, typed, when=DUE - 1):
    """`typed` has True for the right answer."""
    question = catalogue.item(key)[1]
    texts = [str(question.task(variant).answer) if each is True else each for each in typed]
    tries = [
        {"id": f"{when}-{n}", "variant": variant, "typed": text, "reason": "", "time": when + n}
        for n, text in enumerate(texts)
    ]
    return marked(question, QuestionRecord(variant, attempts=tries))


def answers(office, id_, learner, key, *typed, when=DUE - 9):
    assignment = office.klass.assignments[id_]
    record = record_of(key, assignment.dealt(learner)[key][0], typed, when)
    for attempt in record.attempts if assignment.kind == TEST else ():
        attempt |= {"verdict": "", "misconception": ""}
    office.keep(learner, {assignment.keys[key]: record.dumps()})


def score(office, id_, learner):
    return scores(office.klass, [office.klass.assignments[id_]])[id_].get(learner.id)


def test_thirty_learners_get_thirty_sets_of_numbers_that_last(office):
    learners, question = office.add(*[""] * 30), catalogue.item(SKILL)[1]
    id_ = set_(office, TEST, [SKILL])

    def prompts():
        dealt = (office.klass.assignments[id_].dealt(each) for each in office.learners)
        return [question.task(each[SKILL][0]).prompt for each in dealt]

    before = prompts()
    assert len(set(before)) == 30
    assert not set(before) & {question.task(n).prompt for n in question.offered}
    office.change(people.erase, [learners[0].id])
    office.read_again()
    assert prompts() == before[1:]


def test_a_test_of_practice_asks_only_fair_draws_that_practice_never_does():
    for question in catalogue.lesson("practice").questions.values():
        asked = [question.task(n) for n in for_a_test(question)]
        assert len(asked) >= 10
        assert all(task.is_fair for task in asked)
        if set(for_a_test(question)).isdisjoint(question.offered):
            assert not [n for n in question.offered if question.task(n) in asked]


def test_what_cannot_be_set_is_refused():
    every = [page.record_key(q) for page in catalogue.lessons() for q in page.questions.values()]
    for keys, cause in (
        ([], "Tick some"),
        (["progress:check-up/question/two_picks"], "no longer in the course"),
        (every, "up to 60"),
    ):
        with pytest.raises(UserError, match=cause):
            deal(keys)


def test_who_has_begun_finished_or_is_late(office, monkeypatch):
    ann, bo, cy, di, ed = office.add("Ann", "Bo", "Cy", "Di", "Ed")
    id_ = set_(office, due=DUE)
    for learner, when in ((ann, DUE - 9), (di, DUE + 5), (ed, DUE + 5)):
        answers(office, id_, learner, TOTAL, "1/11", True)
        answers(office, id_, learner, AT_LEAST, "0.999", when=when)
    answers(office, id_, bo, TOTAL, True)
    do(office, assignments.set_terms, id_, ed, due=DUE + 60)

    def seen(now):
        monkeypatch.setattr(time, "time", lambda: now)
        found = (score(office, id_, each) for each in (ann, bo, cy, di, ed))
        return [(each.percent, each.remarks) for each in found]

    assert seen(DUE) == [(50, ""), (50, "begun"), (None, "not begun"), (50, "late"), (50, "")]
    assert seen(DUE + 99)[:3] == [(50, ""), (50, "begun, late"), (None, "not begun, late")]


def test_a_tests_last_answer_counts_and_only_once_it_is_released(office):
    ann, bo = office.add("Ann", "Bo")
    id_ = set_(office, TEST, attempts=2)
    answers(office, id_, ann, TOTAL, True, "1/11")
    answers(office, id_, ann, AT_LEAST, "0.999", True)
    answers(office, id_, bo, TOTAL, True)
    do(office, assignments.set_terms, id_, bo, due=int(time.time()) + 999)

    def imported():
        return [list(own.values()) for _, own in reports.percentages(office.klass)]

    assert (score(office, id_, ann).points, imported()) == (1, [[], []])
    with pytest.raises(UserError, match="Release the results first"):
        Results(office.klass, office.klass.assignments[id_]).follow_up(None)
    do(office, assignments.release, id_)
    assert imported() == [[50], []]
    do(office, assignments.release, id_, [bo.id])
    assert imported() == [[50], [50]]
    assert b"Dice,assignment (test),total_chance,Ann,'1/11,,,wrong" in spreadsheet.as_csv(
        office.klass
    )


def test_the_teachers_mark_stands_and_the_gradebook_has_numbers_and_dates(office):
    ann, bo = office.add("Ann", "Bo")
    id_ = set_(office, is_for_all=False, own={ann.id: Terms()})
    project = do(office, assignments.add, Assignment("dice", MARKED, out_of=12))
    asyncio.run(office.school.set_zone("Asia/Tokyo"))
    office.keep(ann, {TOTAL: record_of(TOTAL, 0, [True], DUE).dumps()})
    answers(office, id_, ann, TOTAL, "1/11")
    do(office, assignments.set_terms, id_, ann, mark=1.5, comment="Good\nmethod")
    do(office, assignments.set_terms, project, bo, mark=9)
    for learner, mark in ((ann, 3), (ann, -1), (ann, float("nan")), (bo, 1)):
        with pytest.raises(UserError, match=r"from 0 to 2|not set for them"):
            do(office, assignments.set_terms, id_, learner, mark=mark)
    book = as_xlsx(list(reports.gradebook_rows(office.klass)))
    head, first, second = openpyxl.load_workbook(io.BytesIO(book)).active.values
    assert head[1:6] == (
        *(f"Dice: {s}" for s in ("score", "out of", "%", "state")),
        "dice (2): score",
    )
    assert first[:9] == ("Ann", 1.5, 2, 75, "teacher's mark", None, 12, None, "not begun")
    assert second[:9] == ("Bo", None, None, None, None, 9, 12, 75, "finished")
    assert first[head.index("last attempt")] == datetime(2027, 1, 15, 17)
    do(office, assignments.set_terms, id_, ann, mark=None)
    assert (score(office, id_, ann).points, score(office, id_, ann).comment) == (0, "Good\nmethod")


def test_a_date_is_read_in_the_schools_zone_in_summer_and_winter(office):
    asyncio.run(office.school.set_zone("America/New_York"))
    times.use_zone("")
    office.read_again()
    for typed, hour in (("2027-01-08T16:00", 21), ("2027-07-08T16:00", 20)):
        due = times.read_due(typed)
        assert (datetime.fromtimestamp(due, UTC).hour, times.in_a_field(due)) == (hour, typed)
    for bad in (lambda: times.read_due("0001-01-01T00:00"), lambda: times.zone_named("../x")):
        with pytest.raises(UserError):
            bad()


def test_a_file_counts_in_practice_and_never_in_a_test_and_can_be_taken_out(office):
    [ann] = office.add("Ann")
    practice, test = set_(office), set_(office, TEST)
    answers(office, practice, ann, AT_LEAST, True)
    before = score(office, practice, ann)
    filed = {TOTAL: record_of(TOTAL, 0, [True]), AT_LEAST: record_of(AT_LEAST, 0, ["0.999"])}
    texts = {k: from_a_file(catalogue.item(k)[1], r).dumps() for k, r in filed.items()}
    office.change(handed_in.bring_in, ann.id, "ann.json", texts)
    assert (score(office, practice, ann).points, score(office, test, ann).points) == (2, None)
    assert score(office, practice, ann).remarks == "self-reported"
    [file] = office.store.reading(handed_in.files_of, [ann.id]).result()
    office.change(handed_in.take_out, file.id)
    assert score(office, practice, ann) == before


def test_a_browser_cannot_bring_work_on_an_assignment(office):
    id_ = set_(office)
    key = office.klass.assignments[id_].keys[TOTAL]
    forged = {key: record_of(TOTAL, 0, [True]).dumps()}
    assert list(handed_in.left_over(forged, 2 * DUE)) == [f"unreadable-{key}"]
    assert handed_in.reported(forged) == {}


def test_whose_a_file_is_is_suggested_only_when_one_learner_fits(office):
    roux, petit, _, _, lee = office.add("ROUX, Léa", "Léa Petit", "Sam Lee", "Sam Lee", "Lee")
    for signed, file, owner in (
        ("lea roux", "Léa Petit.json", roux),
        ("", "summit-odds-progress-Léa-Petit.json", petit),
        (petit.alias, "x.json", petit),
        ("Léa", "x.json", None),
        ("Sam Lee", "x.json", None),
        ("Lee", "x.json", lee),
    ):
        assert handed_in.likeliest(office.learners, signed, file) == owner


def test_a_follow_up_has_each_learners_own_misconceptions_with_new_numbers(office):
    ann, bo, cy = office.add("Ann", "Bo", "Cy")
    id_ = set_(office)
    answers(office, id_, ann, TOTAL, "1/11", True)
    answers(office, id_, bo, AT_LEAST, "0.999")
    answers(office, id_, cy, TOTAL, True)
    first = office.klass.assignments[id_]
    results = Results(office.klass, first)
    assert [(each.key, each.slips[0].who) for each in results.to_go_over] == [
        (AT_LEAST, {bo.id}),
        (TOTAL, {ann.id}),
    ]
    again = do(office, assignments.add, results.follow_up(None))
    follow_up = office.klass.assignments[again]
    same, other = follow_up.dealt(ann)
    assert (same, list(follow_up.dealt(bo)), follow_up.is_for(cy)) == (TOTAL, [AT_LEAST], False)
    assert follow_up.dealt(ann)[TOTAL][-1] == first.dealt(ann)[TOTAL][0]
    looked_for = [each.misconception for each in catalogue.item(other)[1].task().mistakes]
    assert "All totals are equally likely" in looked_for
    assert [score(office, again, each).out_of for each in (ann, bo)] == [2, 1]


def test_merging_unmerging_erasing_and_a_learners_data(office):
    ann, also = office.add("Ann", "")
    id_ = set_(office, is_for_all=False, own={also.id: Terms()})
    answers(office, id_, also, TOTAL, True)
    do(office, assignments.set_terms, id_, also, comment="Well done", due=DUE)
    before = score(office, id_, also)
    office.change(merging.merge, ann, also)
    assert (score(office, id_, ann), score(office, id_, also)) == (before, None)
    data = json.loads(reports.all_about(office.klass, office.klass.learners[ann.id]))
    [about] = data["about"]["assignments"]
    assert (about["comment"], about["extension"]) == ("Well done", DUE)
    assert [about["questions"][key] for key in data["records"]] == [TOTAL]
    office.change(merging.unmerge, ann, office.klass.everyone[also.id])
    assert (score(office, id_, ann), score(office, id_, also)) == (None, before)

    def count(table):
        return len(office.store.reading(lambda db: db.execute(table.select()).all()).result())

    office.change(people.erase, [also.id])
    assert [count(each) for each in (schema.terms, schema.attempts, schema.assignments)] == [
        0,
        0,
        1,
    ]
    asyncio.run(office.school.erase_class(office.klass))
    assert count(schema.assignments) == 0


def test_a_backup_restores_and_moves_with_every_score(office, tmp_path):
    [ann] = office.add("Ann")
    id_ = set_(office, TEST, is_for_all=False, own={ann.id: Terms()})
    answers(office, id_, ann, TOTAL, True)
    do(office, assignments.set_terms, id_, ann, comment="Kept", due=DUE)
    before, file = score(office, id_, ann), tmp_path / "backup.sqlite3"
    backups.back_up_store(office.store, file)
    backups.restore(file, tmp_path / "restored")
    with Office(tmp_path / "restored") as restored:
        assert score(restored, id_, ann) == before
    with closing(open_store(tmp_path / "school")) as store:
        School(store, has_staff=True)
        [code] = moving.bring_classes(store, file, "backup", 1)
        moved = School(store, has_staff=True).classes[code]
        assert list(scores(moved, moved.assignments.values())[id_].values()) == [before]


def test_a_missed_lesson_is_offered_until_its_questions_are_tried(office):
    ann, bo = office.add("Ann", "Bo")
    began, lesson = int(time.time()) - 86_400, catalogue.lesson("01")
    office.klass.set(taught={"01": began, "02": began})

    def offered():
        return [[each.id for each, _ in absence.missed(office.klass, who)] for who in (ann, bo)]

    assert offered() == [[], []]
    office.keep(ann, {TOTAL: record_of(TOTAL, 0, [True], began + 60).dumps()})
    office.keep(bo, {TOTAL: record_of(TOTAL, 0, [True], began + 80_000).dumps()})
    assert offered() == [[], ["01"]]
    later = record_of(TOTAL, 0, ["1/2"], began + 80_000).dumps()
    office.keep(bo, {lesson.record_key(each): later for each in lesson.questions.values()})
    assert offered() == [[], []]
