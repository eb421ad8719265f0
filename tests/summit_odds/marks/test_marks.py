import csv
import io
import json
import subprocess
import sys
from random import Random

import openpyxl
import pytest

from summit_odds.cli import main
from summit_odds.course import catalogue
from summit_odds.exercises import Question
from summit_odds.exercises.misconceptions import GAMBLER
from summit_odds.marks.grid import grid
from summit_odds.marks.handed_in import Pile
from summit_odds.marks.sheets import as_xlsx, inert
from summit_odds.marks.slips import slips
from summit_odds.school import spreadsheet
from summit_odds.school.handed_in import answers_in, bring_in
from summit_odds.school.reports import gradebook, gradebook_rows
from tests.summit_odds.marks.test_check_up import taken
from tests.summit_odds.play.conformance import SAMPLES

KEY = "progress:01/question/total_chance"
QUESTION = catalogue.item(KEY)[1]


def said(state):
    return f"{state} (handed in, self-reported)"


def by_heading(rows):
    return {row[0]: dict(zip(rows[0], row, strict=True)) for row in rows[1:]}


def attempt(name, typed, **more):
    claim = {"verdict": "correct", "misconception": ""}
    return {"id": name, "variant": 0, "typed": typed, "reason": "", **claim, **more}


def handed_in(name, *attempts, **more):
    records = {KEY: {"version": 1, "attempts": attempts}}
    whole = {"format": "summit-odds-progress", "version": 1, "name": name, "records": records}
    return json.dumps(whole | more).encode()


def pile_of(*files):
    pile = Pile()
    for number, data in enumerate(files):
        pile.add(f"{number}.json", data)
    return pile


def test_the_command_marks_again_merges_repeats_and_names_a_damaged_file(tmp_path, capsys):
    wrong, right = attempt("a", "1/11"), attempt("b", "1/9")
    files = [
        handed_in("Ann", wrong),
        handed_in(" ann ", wrong, right).decode().encode("utf-16"),
        handed_in("Bo", attempt("c", "1/11"), homework=[KEY]),
        handed_in("=Cy", attempt("d", "4/36")),
        handed_in("Di", attempt("e", "1/9", helped=True)),
        handed_in("Ed", right)[:-9],
    ]
    for number, data in enumerate(files):
        (tmp_path / f"{number}.json").write_bytes(data)
    assert main(["gradebook", str(tmp_path), "--output", str(tmp_path / "out.xlsx")]) == 0
    assert "5.json is left out" in capsys.readouterr().err
    head, *rows = openpyxl.load_workbook(tmp_path / "out.xlsx").active.values
    column, size = head.index("01 Q2 total_chance"), len(catalogue.lesson("01").questions)
    assert [(*row[:7], row[column]) for row in rows] == [
        ("=Cy", size, 1, 1, 0, size - 1, 1, said("right first time")),
        ("Ann", size, 1, 0, 1, size - 1, 2, said("right with help")),
        ("Bo", 1, 0, 0, 0, 1, 1, said("not yet")),
        ("Di", size, 0, 0, 0, size, 1, said("not yet")),
    ]


def test_namesakes_and_copies_are_kept_apart_with_a_note():
    first = attempt("a", "1/9")
    pile = pile_of(
        handed_in("Sam", first), handed_in("Sam", attempt("b", "1")), handed_in("Tom", first)
    )
    book, notes = pile.mark()
    assert [name for name, _ in book.learners] == ["Sam (0.json)", "Sam (1.json)", "Tom"]
    assert "kept apart" in notes[0]
    assert "copied file" in notes[1]
    assert [name for name, _ in pile.mark(merge_namesakes=True)[0].learners] == ["Sam", "Tom"]


@pytest.mark.parametrize(
    "data",
    [b"", b"[]", b"[" * 9999, handed_in(3), handed_in("A", 3), handed_in("A", records={"x": 1})],
    ids=range(6),
)
def test_a_bad_file_is_named(data):
    assert list(pile_of(data, handed_in("A")).refused) == ["0.json"]


def test_wrong_answers_stay_with_their_variant_and_stay_text():
    tries = attempt("a", "1/2", variant=1), attempt("b", "<i>")
    book, _ = pile_of(handed_in("<i>", *tries)).mark()
    assert list(slips(QUESTION, [(0, book.learners[0][1][KEY])])) == [1]
    html = grid(book, f"<i>\n{KEY}")
    assert "Variant 2" in html
    assert "<i>" not in html


@pytest.mark.parametrize("text", ["3:1", "1 1/2", "1/6", "=1+1", "50%", "1e3", "May 3", "TRUE"])
def test_text_stays_text_in_a_spreadsheet(text):
    assert inert(text) == f"'{text}"
    cell = openpyxl.load_workbook(io.BytesIO(as_xlsx([[text]]))).active["A1"]
    assert (cell.value, cell.data_type) == (text, "s")


@pytest.mark.parametrize("text", ["<r><t>&</r>", "a\x00b", "https://example.org", "{=1}"])
def test_markup_stays_text_in_a_workbook(text):
    cell = openpyxl.load_workbook(io.BytesIO(as_xlsx([[text]]))).active["A1"]
    assert (cell.value.strip(), cell.data_type, cell.hyperlink) == (
        text.replace("\0", " "),
        "s",
        None,
    )


def test_a_class_gives_the_same_rows_as_files_and_a_copy_is_not_plain_correct(office):
    tries = attempt("a", "1/11", time=9), attempt("b", "1/9", helped=True, time=99)
    book, _ = pile_of(handed_in("Ann", *tries)).mark()
    office.keep(*office.add("Ann"), {KEY: book.learners[0][1][KEY].dumps()})
    assert gradebook(office.klass).rows() == book.rows()
    assert "Ann" not in grid(gradebook(office.klass, hide_names=True))
    *_, last = csv.DictReader(io.StringIO(spreadsheet.as_csv(office.klass).decode("utf-8-sig")))
    assert (last["lesson"], last["verdict"]) == ("01", "copied from the solution")


def test_the_sample_of_homework_is_marked_on_its_questions_alone():
    book, _ = pile_of((SAMPLES / "progress-homework-v1.json").read_bytes()).mark()
    assert [column.key for column in book.columns] == [KEY]
    assert book.rows()[1][-1] == said("right first time")


def test_the_long_csv_has_a_second_guess(office):
    key = "progress:01/prediction/sevens"
    first, second = map(str, list(catalogue.item(key)[1].options)[:2])
    record = json.dumps({"version": 1, "guess": first, "second_guess": second})
    office.keep(*office.add("Ann"), {key: record})
    rows = list(csv.DictReader(io.StringIO(spreadsheet.as_csv(office.klass).decode("utf-8-sig"))))
    assert [(row["kind"], row["answer"]) for row in rows] == [
        ("prediction", inert(first)),
        ("second guess", inert(second)),
    ]


@pytest.mark.slow
def test_the_command_marks_a_teachers_own_lesson(tmp_path):
    def run(*arguments):
        command = [sys.executable, "-m", "summit_odds", *arguments, "--lessons", tmp_path / "own"]
        return subprocess.run(command, capture_output=True, check=True, encoding="utf-8-sig").stdout

    run("new-lesson", "coins")
    (tmp_path / "in").mkdir()
    key = "progress:coins/question/blue"
    records = {key: {"version": 1, "attempts": [attempt("a", "1/1000")]}}
    (tmp_path / "in/ann.json").write_bytes(handed_in("Ann", records=records, homework=[key]))
    head, ann = csv.reader(io.StringIO(run("gradebook", tmp_path / "in")))
    assert (head[-1].split()[0], ann[0], ann[-1]) == ("coins", "Ann", said("not yet"))


def test_exercises_are_self_reported_and_join_no_total_of_questions(office):
    sample = (SAMPLES / "progress-exercises-v1.json").read_bytes()
    book, notes = pile_of(sample, handed_in("Bo", attempt("a", "1/9"))).mark()
    ann, bo = (dict(zip(book.rows()[0], row, strict=True)) for row in book.rows()[1:])
    passed, first = "Python passed (self-reported)", "01 Python chance_of_red (self-reported)"
    assert (ann["solved"], ann["attempts"], ann[passed], ann[first]) == (
        0,
        0,
        1,
        said("right with help"),
    )
    assert (bo["solved"], bo[passed], bo[first], notes) == (1, 0, "not tried", [])
    assert "1 × Compares hits with misses" in grid(book)
    assert "Python" not in grid(pile_of(handed_in("Bo", attempt("a", "1/9"))).mark()[0])

    office.change(bring_in, office.add("Ann")[0].id, "ann.json", answers_in("ann.json", sample)[1])
    assert gradebook(office.klass).rows() == book.rows()[:2]
    assert b"exercise (self-reported),chance_of_red,Ann" in spreadsheet.as_csv(office.klass)


def answered(keys, name):
    """Records in which each of these questions, if it asks for a number, is right."""
    tasks = {key: catalogue.item(key)[1].task(0) for key in keys}
    return {
        key: {"version": 1, "attempts": [attempt(f"{name}{n}", task.key)]}
        for n, (key, task) in enumerate(tasks.items())
    }


def some_file(name, rng):
    keys = [key for n in rng.sample(["01", "02", "03", "practice"], 2) for key in keys_of(n)[:6]]
    homework = rng.sample(keys_of("01") + keys_of("04") + ["gone"], rng.choice([0, 0, 1, 3]))
    return handed_in(name, records=answered(rng.sample(keys, 4), name), homework=homework)


def keys_of(lesson):
    return list(catalogue.lesson(lesson).items(Question))


def own_marks(rows, name):
    """A learner's cells, but for those that say nothing of them."""
    return {head: cell for head, cell in by_heading(rows)[name].items() if cell not in ("", 0)}


@pytest.mark.parametrize("seed", range(12))
def test_no_learners_marks_depend_on_anothers_file(seed):
    files = {name: some_file(name, Random(f"{seed}{name}")) for name in ("Ann", "Bo", "Cy")}
    together, _ = pile_of(*files.values()).mark()
    for name, data in files.items():
        alone = own_marks(pile_of(data).mark()[0].rows(), name)
        assert own_marks(together.rows(), name) == alone
        assert f"<td>{alone.get('solved', 0)} of {alone.get('questions', 0)}<" in grid(together)


def test_in_a_class_a_file_changes_only_its_own_learners_marks(office):
    ann, bo, _ = office.add("Ann", "Bo", "Cy")
    office.keep(ann, answered([KEY], "a"))
    before = list(gradebook_rows(office.klass))
    file = handed_in("Bo", records=answered(keys_of("02")[:1], "b"))
    office.change(bring_in, bo.id, "bo.json", answers_in("bo.json", file)[1])
    after = list(gradebook_rows(office.klass))
    for name in ("Ann", "Cy"):
        assert own_marks(after, name) == own_marks(before, name)
        assert own_marks(after, name)["questions"] == len(catalogue.lesson("01").questions)
    assert [row["source"] for row in by_heading(after).values()] == ["", said("")[2:-1], ""]


def test_two_homeworks_from_one_learner_both_count():
    first, other = attempt("a", "1/9"), keys_of("02")[0]
    pile = pile_of(
        handed_in("Ann", first, homework=[KEY]), handed_in("Ann", first, homework=[other])
    )
    assert pile.mark()[0].rows()[1][:3] == ["Ann", 2, 1]


def test_downloads_have_practice_and_the_check_up_and_say_that_they_are_self_reported(office):
    levels = [f"progress:practice/question/{name}" for name in ("either_1", "either_2", "risk_1")]
    records = answered(levels, "a") | taken((0, GAMBLER, 1)) | taken((1, None, 2), retired=True)
    records[levels[2]]["attempts"] = [attempt("b", "999"), attempt("c", "998")]
    file = handed_in("Ann", records=records)
    book, _ = pile_of(file).mark()
    assert own_marks(book.rows(), "Ann") == {
        "learner": "Ann",
        "source": "handed in, self-reported",
        "Practice attempts": 4,
        "Practice levels solved": 2,
        f"Practice levels: {catalogue.item(levels[0])[1].skill}": 2,
        "Check-up Before (of 12)": 10,
        "Earlier check-up After (of 12)": 12,
    }
    _, skills, check_up = grid(book).split("<h2")[-3:]
    for part in (skills, check_up):
        assert 'Ann<small class="marks-source">handed in, self-reported' in part
    office.change(bring_in, office.add("Ann")[0].id, "ann.json", answers_in("ann.json", file)[1])
    assert [row[:-1] for row in gradebook_rows(office.klass)] == book.rows()
