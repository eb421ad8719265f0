import pytest

from summit_odds.cli import main
from summit_odds.course import copies
from tests.summit_odds.play.conformance import SAMPLES


def test_odds(capsys):
    assert main(["odds", "6,", "7", "8"]) == 0
    assert (
        capsys.readouterr().out == "Rolls that miss routes 6, 7, 8: 104 of 1,296 = 13/162 ≈ 8.0%\n"
    )


def test_odds_with_a_spare_guide(capsys):
    main(["odds", "7"])
    out = capsys.readouterr().out
    assert "462 of 1,296" in out
    assert "spare guide would save" in out


@pytest.mark.parametrize(
    ("routes", "message"),
    [("13", "2 to 12"), ("six", "'six'"), ("2 3 4 5", "three"), (",", "at least")],
)
def test_bad_routes_get_a_sentence(capsys, routes, message):
    assert main(["odds", *routes.split()]) == 2
    assert message in capsys.readouterr().err


def test_lab_explains_a_file_in_the_way(tmp_path, capsys):
    (tmp_path / "taken").touch()
    assert main(["lab", str(tmp_path / "taken")]) == 2
    assert "a file is in the way" in capsys.readouterr().err


def test_copies_keep_edits_restore_what_is_missing_and_update_the_untouched(tmp_path, monkeypatch):
    first, second, third, *_ = copies.copy_notebooks(tmp_path)[0]
    (tmp_path / first).write_text("my notes")
    (tmp_path / second).unlink()
    assert copies.copy_notebooks(tmp_path) == ([second], [first])

    (newer := tmp_path / "release").write_text("newer")
    monkeypatch.setattr(copies, "_sources", lambda: (dict.fromkeys((first, third), newer), set()))
    copies.copy_notebooks(tmp_path)
    assert [(tmp_path / name).read_text() for name in (first, third)] == ["my notes", "newer"]


def test_an_earlier_releases_untouched_copy_is_updated(tmp_path):
    (tmp_path / copies.RECORD).write_bytes((SAMPLES / "lesson-copies-v1.json").read_bytes())
    (tmp_path / "games").mkdir()
    (tmp_path / "games/yeti.ipynb").write_bytes(b"an earlier release")
    written, kept = copies.copy_notebooks(tmp_path)
    assert "games/yeti.ipynb" in written
    assert kept == []
