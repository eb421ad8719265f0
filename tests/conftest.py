import re
from uuid import uuid4

import ipywidgets.widgets.widget
import pytest
from hypothesis import HealthCheck, settings

from summit_odds.course import catalogue
from summit_widgets.base.controls import Html
from summit_widgets.base.page import Page, page
from summit_widgets.base.surface import Surface
from tests import postgres

OUR_MARKUP_AS_TEXT = re.compile(
    r"&lt;/?(span|div|svg|path|small|td|li|button|p|g|br)\b|\w=&#34;[^ ]*&#34;[ >]"
)

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def callback_errors_fail(monkeypatch):
    """ipywidgets only logs an error in a callback; a test should see it."""

    def call_all(dispatcher, *args, **kwargs):
        for callback in dispatcher.callbacks:
            callback(*args, **kwargs)

    monkeypatch.setattr(ipywidgets.widgets.widget.CallbackDispatcher, "__call__", call_all)


@pytest.fixture(autouse=True)
def fresh_page():
    """Each test is a new kernel, with nothing remembered."""
    page.cache_clear()


@pytest.fixture(autouse=True)
def own_data(monkeypatch, tmp_path_factory):
    """No test touches the record or the classes of whoever runs it."""
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    monkeypatch.setenv("SUMMIT_ODDS_DATA", str(tmp_path_factory.getbasetemp() / uuid4().hex))


@pytest.fixture(autouse=True)
def our_lessons_alone(monkeypatch):
    """A teacher's lessons belong to the process, and must not outlast the test that adds them."""
    monkeypatch.setenv(catalogue.SETTING, "")
    monkeypatch.setattr(catalogue, "_course", catalogue._current())


@pytest.fixture(autouse=True)
def lost_markup_fails(monkeypatch):
    """Markup that passes through a plain f-string is shown as text."""
    for kind, name in ((Surface, "html"), (Html, "value")):

        def check(widget, change, name=name, notify=kind.notify_change):
            if change["name"] == name:
                assert not OUR_MARKUP_AS_TEXT.search(change["new"]), change["new"]
            notify(widget, change)

        monkeypatch.setattr(kind, "notify_change", check)


@pytest.fixture(scope="session")
def new_database():
    with postgres.running() as make:
        yield make


@pytest.fixture
def set_aside(monkeypatch):
    """What has been set aside."""
    copies = {}
    monkeypatch.setattr(Page, "set_aside", lambda _, key, text, what: copies.update({key: text}))
    return copies
