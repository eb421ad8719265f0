"""Nothing that the store has acknowledged is lost, whatever happens to the process or the disk."""

import json
import shutil
import subprocess
import sys
import threading

import pytest

from summit_odds.school import work
from summit_odds.school.store import StoreError
from tests.summit_odds.school.office import Office

KEY = "progress:01/question/total_chance"
#: Adds attempts to one record as fast as it can, and prints each one's id once it is on disk.
WRITER = f"""
import json, sys
from pathlib import Path
from summit_odds.school import work
from summit_odds.school.folder import open_store
from summit_odds.school.postgres import PostgresStore
folder, name, done = Path(sys.argv[1]), sys.argv[2], 0
store = PostgresStore(sys.argv[4], folder) if sys.argv[4] else open_store(folder)
while done < int(sys.argv[3]):
    text, revision = store.reading(work.read, 0).result().get({KEY!r}, (None, 0))
    record = json.loads(text or '{{"version": 1, "attempts": []}}')
    said = dict(typed="1", reason="", verdict="wrong", misconception="")
    record["attempts"].append(dict(id=f"{{name}}{{done}}", variant=0, **said))
    changes = {{{KEY!r}: json.dumps(record)}}
    try:
        store.writing(work.write, 0, changes, {{{KEY!r}: revision}}).result()
    except ValueError:
        continue
    print(f"{{name}}{{done}}", flush=True)
    done += 1
"""


def writer(folder, name, count, database):
    command = [sys.executable, "-c", WRITER, str(folder), name, str(count), database]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def stored_ids(folder, database):
    with Office(folder, database) as office:
        text = office.store.reading(work.texts, 0).result()[KEY]
    return [attempt["id"] for attempt in json.loads(text)["attempts"]]


def test_a_killed_process_loses_nothing_that_was_acknowledged(tmp_path, database):
    heard = []
    for name, count in zip("abc", (3, 11, 20), strict=True):
        with writer(tmp_path, name, 1000, database) as process:
            heard += [process.stdout.readline().strip() for _ in range(count)]
            process.kill()
            heard += process.stdout.read().split()
        assert set(heard) <= set(stored_ids(tmp_path, database))


def test_two_processes_on_one_record_lose_nothing(tmp_path, database):
    processes = [writer(tmp_path, name, 40, database) for name in "ab"]
    heard = [id_ for process in processes for id_ in process.communicate()[0].split()]
    assert len(heard) == 80
    assert sorted(stored_ids(tmp_path, database)) == sorted(heard)


def test_waiting_writes_share_a_commit_and_one_that_is_refused_spoils_no_other(any_office):
    store, busy = any_office.store, threading.Event()
    before = store.edition
    store.reading(lambda db: busy.wait())
    good = [store.writing(work.write, n, {"way": "x"}, {}) for n in range(20)]
    stale = store.writing(work.write, 0, {"new": "x", "way": "y"}, {})
    busy.set()
    assert [each.result() for each in good] == [{"way": ("x", 1)}] * 20
    assert isinstance(stale.exception(), work.OvertakenError)
    assert store.reading(work.texts, 0).result() == {"way": "x"}
    assert store.edition == before + 1


@pytest.mark.parametrize(
    ("fault", "mend", "cause"),
    [
        ("max_page_count = 1", "max_page_count = 100000", "disk is full"),
        ("query_only = 1", "query_only = 0", "read-only"),
    ],
)
def test_a_disk_that_takes_no_more_is_named_and_keeps_what_it_had(office, fault, mend, cause):
    [ann] = office.add("Ann")
    office.keep(ann, {"game:x": "first"})
    office.pragma(fault)
    with pytest.raises(StoreError, match=cause):
        office.keep(ann, {"game:x": "x" * 100_000})
    assert cause in office.store.trouble
    assert office.texts(ann) == {"game:x": "first"}
    office.pragma(mend)
    office.keep(ann, {"game:x": "third"})
    assert (office.store.trouble, office.texts(ann)) == ("", {"game:x": "third"})


def test_a_copy_of_the_one_file_of_a_running_class_is_whole(office, tmp_path):
    [ann] = office.add("Ann")
    office.keep(ann, {"game:x": "kept"})
    (tmp_path / "copy").mkdir()
    shutil.copy(office.store.file, tmp_path / "copy")
    with Office(tmp_path / "copy") as copy:
        assert (copy.learners, copy.texts(ann)) == ([ann], {"game:x": "kept"})


@pytest.mark.skipif(sys.platform == "win32", reason="An open file can't be deleted there.")
@pytest.mark.parametrize("loss", [lambda file: file.unlink(), lambda file: file.write_bytes(b"")])
def test_no_write_is_acknowledged_once_the_file_has_gone(office, loss):
    [ann] = office.add("Ann")
    loss(office.store.file)
    with pytest.raises(StoreError, match="deleted, emptied or replaced"):
        office.keep(ann, {"way": "x"})
