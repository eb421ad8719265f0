"""What a card can rely on, whoever keeps the record. The browser tests have the real hosts."""

import json
from contextlib import closing

import pytest

from summit_odds.school import work
from summit_odds.school.folder import data_folder, open_store
from summit_odds.school.schema import OWN
from summit_widgets import Ask
from summit_widgets.base.page import Page, page
from tests.lessons.parts import questions_of
from tests.summit_widgets.teaching.test_teaching import answer

KEY = "progress:01/question/total_chance"


class Browser:
    def __init__(self, monkeypatch):
        self.items = {}
        monkeypatch.setattr(Page, "send", lambda _, message, *rest: self.hear(message))

    def hear(self, message):
        if message["type"] == "kept":
            self.items |= message["items"]
        elif message["type"] == "set aside":
            self.items[f"unreadable-{message['key']}"] = message["text"]

    def tell(self):
        page()._receive(None, {"items": {key: self.items.get(key) for key in page().watched}}, [])

    def texts(self):
        return self.items

    def put(self, changes):
        self.items |= changes


class Folder:
    def __init__(self, monkeypatch):
        monkeypatch.setenv("JPY_SESSION_NAME", "lesson.ipynb")

    def tell(self):
        page()._receive(None, {"request": 1, "changes": {}}, [])

    def texts(self):
        return self.do(work.texts)

    def put(self, changes):
        self.do(work.write, changes, None)

    def do(self, job, *arguments):
        with closing(open_store(data_folder("record"))) as store:
            return store.writing(job, OWN, *arguments).result()


class Server(Folder):
    def __init__(self, monkeypatch):
        pass

    def tell(self):
        if page()._write:
            page().take_news(self.do(work.read))
        else:
            page().keep_with(
                lambda k, t, n: self.do(work.write, {k: t}, {k: n}), self.do(work.read)
            )


@pytest.fixture(params=[Browser, Folder, Server])
def keeper(request, monkeypatch):
    return request.param(monkeypatch)


def opened(keeper=None):
    """A card in a new kernel."""
    page.cache_clear()
    ask = Ask(questions_of("01").total_chance, "01")
    if keeper:
        keeper.tell()
    return ask


def typed(keeper):
    return [attempt["typed"] for attempt in json.loads(keeper.texts()[KEY])["attempts"]]


def test_work_comes_back_in_another_kernel(keeper):
    ask = opened(keeper)
    answer(ask, "1/11")
    ask.hint()
    again = opened(keeper)
    assert again._work.record == ask._work.record
    answer(again, "1/9")
    assert (typed(keeper), again._work.record.state) == (["1/11", "1/9"], "right with help")


def test_a_press_before_the_record_is_read_overwrites_nothing(keeper):
    answer(opened(keeper), "1/11")
    answer(ask := opened(), "1/9")
    assert typed(keeper) == ["1/11"]
    keeper.tell()
    assert (typed(keeper), ask.answer.value, ask._work.record.solved) == (["1/11"], "1/11", False)


def test_such_a_press_is_kept_where_there_was_nothing(keeper):
    answer(opened(), "1/9")
    assert keeper.texts() == {}
    keeper.tell()
    assert typed(keeper) == ["1/9"]


def test_a_change_from_elsewhere_is_followed(keeper):
    answer(ask := opened(keeper), "1/9")
    keeper.put({KEY: None})
    keeper.tell()
    assert not ask._work.record.is_begun
    answer(ask, "1/11")
    assert typed(keeper) == ["1/11"]


@pytest.mark.parametrize("text", ['{"vers', '{"version": 2}', '{"version": 1, "attempts": [3]}'])
def test_what_cannot_be_read_is_set_aside(keeper, text):
    keeper.put({KEY: text})
    answer(opened(keeper), "1/9")
    assert (typed(keeper), keeper.texts()[f"unreadable-{KEY}"]) == (["1/9"], text)


def test_a_verdict_that_another_program_overtook_is_not_shown(monkeypatch):
    folder = Folder(monkeypatch)
    answer(opened(folder), "1/11")
    ask = opened(folder)
    folder.put({KEY: folder.texts()[KEY].replace('"solution_seen":false', '"solution_seen":true')})
    answer(ask, "1/9")
    assert (typed(folder), "Correct" in ask._feedback.value) == (["1/11"], False)
    assert ask._work.record.solution_seen


@pytest.mark.parametrize("host", [{}, {"JPY_SESSION_NAME": "x", "VOILA_PREHEAT": "False"}])
def test_no_other_kernel_touches_the_users_folder_whatever_its_page_says(monkeypatch, host):
    for name, value in host.items():
        monkeypatch.setenv(name, value)
    ask = opened()
    page()._receive(None, {"request": 1, "changes": {"way": "x"}}, [])
    answer(ask, "1/9")
    assert not data_folder("record").exists()
