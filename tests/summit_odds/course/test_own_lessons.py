"""A teacher's lessons, from `new-lesson` to the pack and a class's records."""

import shutil

import pytest

from summit_odds import _patience
from summit_odds.cli import main
from summit_odds.course import catalogue, copies
from summit_odds.course.prose import prose_html
from summit_odds.exercises.wording import as_html
from summit_odds.school.overview import Overview
from summit_odds.school.spreadsheet import as_csv
from summit_odds.site import pages
from summit_widgets import Lesson
from tests.summit_odds.classroom.test_class import attempt

LINKS = pages.Links("/", "/", lambda entry: entry.path)
ENDLESS = """from summit_odds.exercises import exercise
@exercise([1])
def spin(n):
    "Never returns."
    while n: pass
"""
EQUAL = "They are equally likely"


@pytest.fixture
def folder(tmp_path):
    assert main(["new-lesson", "bags", "--lessons", str(tmp_path / "mine")]) == 0
    catalogue.use_folder(tmp_path / "mine")
    return tmp_path / "mine"


def write(file, text):
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(text if isinstance(text, bytes) else text.encode())
    catalogue.refresh()


def test_the_starter_has_a_card_a_pack_and_marked_answers(folder):
    assert catalogue.problems() == []
    assert 'href="lessons/bags.ipynb">Bags<' in pages.home(LINKS)
    sheet, key = (pages.reading()[f"teacher/bags-{n}.html"](LINKS) for n in ("worksheet", "key"))
    assert "Bag A" in sheet
    assert "<mfrac>" in key
    assert "<mfrac>" not in sheet
    [stored] = attempt("50%", "progress:bags/question/blue").values()
    assert "Two colours are equally likely" in stored
    assert catalogue.lesson("bags").exercises["chance_of_blue"](3, 5) == 5 / 8
    assert not any("chance_of_blue" in cell.source for cell in catalogue.lesson("bags").cells)


@pytest.mark.parametrize("name", ["bags", "BAGS", "two words", "../up", ""])
def test_new_lesson_never_writes_over_one_or_outside_its_folder(folder, capsys, name):
    before = sorted(folder.parent.rglob("*"))
    assert main(["new-lesson", name, "--lessons", str(folder)]) == 2
    assert "name" in capsys.readouterr().err
    assert sorted(folder.parent.rglob("*")) == before


def test_a_copy_of_lesson_01_gets_a_card_and_a_caution(folder):
    shutil.copy(catalogue.lesson("01").file, folder / "84-mine.ipynb")
    catalogue.refresh()
    assert "lessons/84-mine.ipynb" in pages.home(LINKS)
    [caution] = catalogue.problems()
    assert "cell 2: it asks the questions of lesson 01" in caution


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("bags.ipynb", "{\n\noops", "bags.ipynb, line 3: It is damaged"),
        ("bags.ipynb", "[]", "not a Jupyter notebook"),
        ("bags/questions.py", "x = (", "questions.py, line 1: '(' was never closed"),
        ("bags/questions.py", "\n1 / 0", "questions.py, line 2: ZeroDivisionError"),
        ("bags/questions.py", "raise SystemExit", "questions.py, line 1: SystemExit"),
        ("bags/questions.py", "while True: pass", "still running after"),
        ("bags/questions.toml", '[question.a]\nprompt = "\\(x\\)"', "line 2"),
        ("bags/questions.toml", "[question.a]\npromt = 'x'", "question a: There is no setting"),
        ("bags/questions.toml", "[question.a]\nprompt = 'x'\nanswer = 7", "not a chance"),
        ("bags/questions.toml", "[question.'a b']\nprompt = 'x'\nanswer = 1", "no spaces"),
        ("bags/questions.toml", "[wording]\nnever = 'x'", "nothing in the lesson says"),
        ("bags/questions.toml", "#" * 600_000, "too big"),
        ("bags/exercises.py", ENDLESS, "exercise spin: The model solution fails on spin(1)"),
        ("bags/lesson.toml", "blurb = 3", "lesson.toml: “blurb” must be text"),
    ],
    ids=range(14),
)
def test_a_broken_lesson_is_named_and_takes_no_other_down(folder, monkeypatch, name, text, said):
    monkeypatch.setattr(_patience, "PATIENCE", 0.5 if "while" in text else 60)
    good = (folder / name).read_bytes() if (folder / name).exists() else b""
    write(folder / name, text)
    [problem] = catalogue.problems()
    assert said in problem
    assert [lesson.id for lesson in catalogue.lessons()] == list(catalogue.SHIPPED)
    assert "need a look" in pages.home(LINKS)
    assert "need a look" not in pages.home(LINKS, learner=True)
    write(folder / name, good)
    assert catalogue.lessons()[-1].id == "bags"


def test_our_lesson_stands_while_the_one_in_its_place_is_broken(folder):
    write(folder / "01-mine.ipynb", "")
    assert catalogue.lesson("01").is_ours
    assert "01-mine.ipynb" in catalogue.problems()[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_questions_read_alike_however_they_were_saved(folder, encoding):
    text = '[question.a]\r\nprompt = "Win £5 at the café?"\r\nanswer = "37.5%"\r\n'
    write(folder / "bags/questions.toml", text.encode(encoding))
    task = catalogue.lesson("bags").questions["a"].task()
    assert (task.prompt, task.check("3/8").verdict) == ("Win £5 at the café?", "correct")


def test_rewording_and_adding_to_our_lesson_keeps_stored_answers(folder, office):
    sent = EQUAL, "progress:01/question/two_totals", "More of the 36 rolls make it."
    office.keep(*office.add(""), before := attempt(*sent))
    assert main(["new-lesson", "01", "--lessons", str(folder)]) == 0
    write(
        next(folder.glob("01*/questions.toml")),
        f"""[wording]\n"{EQUAL}" = "Neither"\n"is the same roll as" = "counts as"
        [question.extra]\nprompt = "A six?"\nanswer = "1/6"\n""",
    )
    lesson = catalogue.lesson("01")
    assert (lesson.path, list(lesson.questions)[-1]) == (catalogue.shipped("01").path, "extra")
    assert "Neither" in lesson.questions["two_totals"].task().options
    assert attempt(*sent) == before
    [[slip]] = Overview(office.klass, lesson).answers[2].slips.values()
    assert (slip.name, slip.commonest) == ("1 and 2 counts as 2 and 1", ["Neither"])
    assert b"time unknown" in as_csv(office.klass)


def test_a_retired_or_moved_item_still_resolves_and_counts(folder, office):
    moved, [learner] = "progress:bags/question/blue", office.add("")
    office.keep(learner, attempt("1/6", "progress:01/question/at_least"))
    write(folder / "01/lesson.toml", 'retired = ["at_least", "difference"]')
    shutil.copy(folder / "bags.ipynb", folder / "later.ipynb")
    write(folder / "later/lesson.toml", 'moved_from = { blue = "bags" }')
    (folder / "bags/questions.toml").rename(folder / "later/questions.toml")

    assert repr(Lesson("bags").questions("blue")) == "<Questions blue>"
    assert "at_least" not in repr(Lesson("01").questions())
    assert repr(Lesson("01").questions("at_least")) == "<Questions at_least>"
    assert catalogue.item(moved)[0].id == "later"
    assert moved in catalogue.lesson("later").progress_keys()
    overview = Overview(office.klass, catalogue.lesson("01"))
    assert (len(overview.answers), overview.progress(learner.id)[2]) == (9, 1)


def test_a_learners_copy_has_the_lessons_own_files_and_nothing_else(folder, tmp_path, monkeypatch):
    write(folder / "marks.csv", "private")
    written, _ = copies.copy_notebooks(tmp_path / "copy")
    assert {"bags.ipynb", "bags/questions.toml"} <= set(written)
    assert "marks.csv" not in written
    monkeypatch.delenv(catalogue.SETTING)
    monkeypatch.chdir(tmp_path / "copy")
    assert repr(Lesson("bags").questions()) == "<Questions blue, better_bag>"


@pytest.mark.parametrize(
    ("source", "formulas"),
    [
        ("$a_1$ and $b_2$", 2),
        ("$$\nx^2\n$$", 1),
        (r"\\(x\\) \\[y\\]", 2),
        (r"\begin{aligned}x &= 1\end{aligned}", 1),
        (r"\$5 or \$2", 0),
        ("`$x$` costs $5", 0),
    ],
)
def test_prose_has_jupyters_delimiters(tmp_path, source, formulas):
    html = prose_html(source, tmp_path)
    assert (html.count("<math"), html.count("<em>")) == (formulas, 0)


def test_a_question_has_only_its_own_delimiters_and_no_html():
    assert as_html("win $5 or lose $2") == "win $5 or lose $2"
    assert "<mfrac>" in as_html(r"\(\frac12\)")
    assert "<img" not in as_html(r"<img> \(\text{<img src=x>}\)")


def test_a_picture_is_written_in_and_any_other_is_explained(tmp_path):
    (tmp_path / "a bag.svg").write_text("<svg/>")
    (tmp_path / "key.toml").write_text("secret")
    assert "data:image/svg+xml;base64," in prose_html("![](a%20bag.svg)", tmp_path)
    assert "not found" in prose_html("![](key.toml)", tmp_path)
    assert "another site" in prose_html("![](https://example.org/a.png)", tmp_path)
