import csv
import shutil

from summit_odds.cli import main
from summit_odds.course.catalogue import ROOT
from summit_odds.marks.importers import Entrant, for_import, unmatched

SCORES = [
    (Entrant("Sam Lee", "007", "s@x.org"), {"A": 50.0, "B": 0.0}),
    (Entrant("Sam Lee"), {"A": 10.0}),
    (Entrant("=Zoë", "=1", "z@x.org"), {"B": 33.3}),
]


def rows_of(importer, scores=SCORES):
    return list(csv.reader(for_import(importer, scores).decode("utf-8-sig").splitlines()))


def test_canvas_is_never_left_to_guess_between_namesakes():
    assert rows_of("canvas") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "A", "B"],
        ["Points Possible", "", "", "", "", "100", "100"],
        ["Sam Lee (007)", "", "007", "s@x.org", "", "50.0", "0.0"],
        ["'=Zoë", "", "'=1", "z@x.org", "", "", "33.3"],
    ]
    assert "leaves out Sam Lee" in unmatched("canvas", [who for who, _ in SCORES])[1]


def test_moodle_gets_only_rows_that_it_can_match():
    assert rows_of("moodle") == [
        ["Name", "ID number", "Email address", "A", "B"],
        ["Sam Lee", "007", "s@x.org", "50.0", "0.0"],
        ["'=Zoë", "'=1", "z@x.org", "-", "33.3"],
    ]


def test_files_have_no_id_for_moodle_and_the_command_says_so(tmp_path, capsys):
    shutil.copy(ROOT / "tests/samples/progress-v1.json", tmp_path)
    assert main(["gradebook", str(tmp_path), "--format", "moodle"]) == 0
    out, remarks = capsys.readouterr()
    heading, row = csv.reader(out.splitlines())
    assert (row[1:3], heading[3].endswith("(self-reported)")) == (["", ""], True)
    assert "and we have none" in remarks
