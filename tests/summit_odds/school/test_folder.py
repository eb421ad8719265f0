"""Released folders, lost ones, and backups."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from summit_odds.cli import main
from summit_odds.course import catalogue
from summit_odds.school import backups, lms_courses, merging, people, reports, schema, scores
from summit_odds.school.folder import open_classes, open_store
from summit_odds.school.overview import Overview
from tests.summit_odds.school.office import Office, database, released

LESSON = catalogue.lesson("01")


def old_records(folder):
    with closing(sqlite3.connect(folder / "class.sqlite3")) as db:
        return {
            key: json.loads(text) for key, text in db.execute("SELECT key, record FROM records")
        }


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_released_class_opens_whole_after_a_backup(tmp_path, version):
    before = old_records(released(tmp_path, version))
    with Office(tmp_path) as office:
        first = office.learners[0]
        assert (office.klass.code, office.school.settings["key"]) == ("XF6H7Z", "sample-key")
        assert {key: json.loads(text) for key, text in office.texts(first).items()} == before
        overview = Overview(office.klass, LESSON)
        assert (overview.progress(first.id), overview.pools[0].counts.total()) == ((1, 10, 1), 13)
        if version > 1:
            klass, name = office.school.with_code("V4CF67")
            assert (first.name, first.code, klass.person(name.id)) == ("Zoë Lee", "V8TJRD", first)
    [backup] = tmp_path.glob("backups/*-before-upgrade")
    assert old_records(backup) == before


def test_todays_sample_still_opens(tmp_path):
    with Office(released(tmp_path, 4)) as office:
        [zoe, _] = office.learners
        assert (zoe.name, Overview(office.klass, LESSON).progress(zoe.id)) == (
            "Zoë Lee",
            (1, 10, 1),
        )
        assert office.klass.logs["climb"].events[-1] == ["maths", "stops"]


def test_a_schools_sample_keeps_its_marks_and_its_lms(tmp_path):
    with Office(released(tmp_path, 4, "school")) as office:
        homework, test = office.klass.assignments.values()
        marks = scores.scores(office.klass, [homework])[homework.id].values()
        assert [(each.points, each.comment) for each in marks] == [
            (1, ""),
            (1.5, "Show your working"),
        ]
        assert test.is_kept_from(office.learners[0])
        assert (
            office.store.reading(lms_courses.platform_of, office.klass.code).result().name
            == "Campus"
        )


@pytest.mark.parametrize("kind", ["class", "school"])
def test_the_tables_do_not_change_without_a_new_version(tmp_path, kind):
    with closing(sqlite3.connect(released(tmp_path, schema.VERSION, kind) / "class.sqlite3")) as db:
        stored = db.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        )
        tables = schema.metadata.tables.values()
        assert set(stored) == {(table.name, each.name) for table in tables for each in table.c}


def test_work_that_is_still_in_the_log_of_a_killed_release_comes_too(tmp_path):
    with closing(sqlite3.connect(released(tmp_path / "old", 3) / "class.sqlite3")) as db:
        db.executescript("PRAGMA journal_mode = WAL; UPDATE learners SET real_name = 'Late'")
        shutil.copytree(tmp_path / "old", tmp_path / "killed")
    with Office(tmp_path / "killed") as office:
        assert office.learners[0].real_name == "Late"
    assert not list(tmp_path.glob("killed/*-wal"))


def test_further_classes_come_in_and_a_damaged_one_waits_until_it_is_mended(tmp_path, capsys):
    names = json.dumps({".": "9B", "class-2": "9C", "class-3": "9D"})
    database(released(tmp_path, 3), f"UPDATE settings SET value = '{names}' WHERE name = 'classes'")
    for number in (2, 3):
        own = f"""UPDATE settings SET value = '"CLASS{number}"' WHERE name = 'code'"""
        database(released(tmp_path / f"class-{number}", 3), own)
    file = tmp_path / "class-3/class.sqlite3"
    whole = file.read_bytes()
    file.write_text("my essay " * 100)
    with Office(tmp_path) as office:
        assert [each.name for each in office.school.open_classes()] == ["9B", "9C"]
        other = office.school.classes["CLASS2"]
        assert office.school.with_code("V8TJRD", other)[0] is other
    assert "One class is left out" in capsys.readouterr().out
    file.write_bytes(whole)
    with Office(tmp_path) as office:
        assert [len(each.learners) for each in office.school.open_classes()] == [2, 2, 2]


@pytest.mark.parametrize("imported", [True, False])
def test_the_first_releases_rolls_under_two_names_count_rightly(tmp_path, imported):
    copy = f"""
        INSERT INTO learners VALUES (2, 'Calm Yak', 'second', 0);
        INSERT INTO records SELECT 2, key, record FROM records WHERE {imported};
        INSERT OR IGNORE INTO records VALUES
            (2, 'progress:01/experiment/totals', '{{"version": 1, "totals": {{"7": 1}}}}');
    """
    with Office(database(released(tmp_path, 1), copy)) as office:
        before = Overview(office.klass, LESSON)
        office.change(merging.merge, *office.learners)
        for overview in (before, Overview(office.klass, LESSON)):
            assert overview.pools[0].counts.total() == (13 if imported else 14)
            assert len(overview.guesses[0].by_learner) == 1


@pytest.mark.parametrize("version", [3, 4])
def test_one_damaged_record_is_set_aside_and_shuts_nothing(tmp_path, version):
    column = "record" if version == 3 else "text"
    damage = f"UPDATE records SET {column} = '{{\"vers' WHERE key LIKE '%question%'"
    with Office(database(released(tmp_path, version), damage)) as office:
        zoe = office.learners[0]
        assert Overview(office.klass, LESSON).progress(zoe.id) == (1, 10, 0)
        assert "vers" in office.texts(zoe)["unreadable-progress:01/question/total_chance"]
        named = office.store.reading(reports.set_aside, [zoe.id]).result()
        assert named == {zoe.id: [f"{LESSON.title}: total_chance"]}


def test_a_newer_or_damaged_database_is_left_alone(tmp_path):
    file = database(tmp_path, "CREATE TABLE later (x); PRAGMA user_version = 99") / "class.sqlite3"
    with pytest.raises(ValueError, match="newer"):
        open_store(tmp_path)
    file.unlink()
    released(tmp_path, 4)
    for damaged in (file.read_bytes()[:-4096] + b"\xff" * 4096, b"my essay " * 100):
        file.write_bytes(damaged)
        with pytest.raises(ValueError, match="is damaged"):
            open_store(tmp_path)
        assert file.read_bytes() == damaged


@pytest.mark.parametrize(
    "loss",
    [
        shutil.rmtree,
        lambda folder: (folder / "class.sqlite3").unlink(),
        lambda folder: (folder / "class.sqlite3").write_bytes(b""),
        lambda folder: shutil.rmtree(folder) or folder.mkdir(),
    ],
)
def test_a_lost_class_is_reported_and_never_replaced_by_an_empty_one(tmp_path, loss):
    with open_classes(folder := tmp_path / "class"):
        pass
    loss(folder)
    for _ in range(2):
        with pytest.raises(ValueError, match="missing or has been emptied"), open_classes(folder):
            pass
    with open_classes(folder, may_begin=True) as store:
        assert store.file.stat().st_size


@pytest.mark.parametrize(
    ("left", "is_restored"), [(None, False), (b"", False), (None, True), (b"", True), (b"x", True)]
)
@pytest.mark.parametrize("age", [0, 42])
def test_the_last_backup_of_a_loss_outlasts_what_comes_next(tmp_path, left, is_restored, age):
    folder, monday = tmp_path / "class", tmp_path / "monday"
    with Office(folder) as office:
        backups.back_up(folder, monday)
        office.add("Ann Today")
        backups.back_up_today(office.store)
    file, [last] = office.store.file, backups.dated(folder)
    last.rename(last.with_stem(str(date.today() - timedelta(age))))
    file.unlink() if left is None else file.write_bytes(left)
    if is_restored:
        assert bool(backups.restore(monday, folder)) == bool(left)
    with open_classes(folder, may_begin=True) as store:
        backups.back_up_today(store)
    assert sum(b"Ann Today" in each.read_bytes() for each in backups.dated(folder)) == 1


@pytest.mark.parametrize("name", ["other/class.sqlite3", "backups/notes"])
def test_a_backup_is_not_written_over_another_class_or_any_other_file(office, tmp_path, name):
    (target := tmp_path / name).parent.mkdir(exist_ok=True)
    target.write_bytes(before := office.store.file.read_bytes() if target.suffix else b"notes")
    with pytest.raises(ValueError, match=r"Name a file|Choose another name"):
        backups.back_up_store(office.store, target)
    assert target.read_bytes() == before


def test_a_second_server_and_a_restore_are_told_that_the_class_is_running(tmp_path, capsys):
    with open_classes(tmp_path):
        with pytest.raises(ValueError, match="already running"), open_classes(tmp_path):
            pass
        assert main(["backup", str(tmp_path / "copy"), "--data", str(tmp_path)]) == 0
        assert main(["restore", str(tmp_path / "copy"), "--data", str(tmp_path)]) == 2
    assert "Stop it first" in capsys.readouterr().err


def test_a_restore_keeps_what_it_replaces_and_no_id_is_used_again(tmp_path):
    data, file = ["--data", str(tmp_path / "class")], str(tmp_path / "backup.sqlite3")
    with Office(tmp_path / "class") as office:
        office.add("Ann")
        assert main(["backup", file, *data]) == 0
        [bo] = office.add("Bo")
    assert main(["restore", file, *data]) == 0
    with Office(tmp_path / "class") as office:
        assert office.add("Cy")[0].id != bo.id
        assert [each.name for each in office.learners] == ["Ann", "Cy"]
    [replaced] = backups.dated(tmp_path / "class")
    assert main(["restore", str(replaced), *data]) == 0
    with Office(tmp_path / "class") as office:
        assert [each.name for each in office.learners] == ["Ann", "Bo"]


def test_a_releases_file_can_be_restored_over_a_damaged_one(tmp_path):
    (tmp_path / "class.sqlite3").write_text("my essay " * 100)
    backups.restore(released(tmp_path / "old", 3) / "class.sqlite3", tmp_path)
    with Office(tmp_path) as office:
        assert office.learners[0].name == "Zoë Lee"
    assert backups.dated(tmp_path)[0].read_text() == "my essay " * 100


@pytest.mark.parametrize("spoil", [lambda data: b"", lambda data: data[:9000], bytes.upper])
def test_what_is_no_whole_backup_is_neither_restored_nor_written_over(office, tmp_path, spoil):
    folder, before = office.store.file.parent, office.store.file.read_bytes()
    (file := tmp_path / "notes").write_bytes(spoil(before))
    with pytest.raises(ValueError, match="not a whole backup"):
        backups.restore(file, folder)
    with pytest.raises(ValueError, match="Choose another name"):
        backups.back_up(folder, file)
    assert (office.store.file.read_bytes(), file.read_bytes()) == (before, spoil(before))


def test_what_is_erased_lasts_only_as_long_as_the_backups(office):
    [ann] = office.add("Ann Secret")
    office.keep(ann, {"game:x": "her secret game"})
    backups.back_up_today(office.store)
    folder = office.store.file.parent
    [today] = backups.dated(folder)
    for age in (backups.DAYS_KEPT, backups.DAYS_KEPT + 1):
        shutil.copy(today, today.with_stem(str(date.today() - timedelta(age))))
    office.change(people.erase, [ann.id])
    backups.back_up_today(office.store)
    holders = [f.stem for f in folder.rglob("*.*") if b"ecret" in f.read_bytes()]
    assert holders == [str(date.today() - timedelta(backups.DAYS_KEPT))]
