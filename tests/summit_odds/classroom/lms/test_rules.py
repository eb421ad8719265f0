"""What needs no server: the form, roles, the queue's order in time, and a platform that hangs."""

import asyncio
import socket
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import NullPool, create_engine

from summit_odds.classroom.lms import client
from summit_odds.classroom.lms.launch import member_in
from summit_odds.errors import UserError
from summit_odds.school import lms_courses, lms_platforms, lms_scores, people, schema
from summit_odds.school.lms_platforms import Key, Platform
from summit_odds.school.lms_scores import Score

VOCABULARY = "http://purl.imsglobal.org/vocab/lis/v2/"
MOODLE = {"kind": "moodle", "sites": "https://LMS.example/m/", "client_id": "a", "deployments": "1"}


def test_moodles_addresses_follow_from_its_own():
    platform = Platform.typed(MOODLE | {"sites": " https://lms.example/m/  https://b.example:8443"})
    assert (platform.issuer, platform.keys_url, platform.origins) == (
        "https://lms.example/m",
        "https://lms.example/m/mod/lti/certs.php",
        ["https://b.example:8443", "https://lms.example"],
    )
    others = ("https://lms.example.org/", "https://lms.example@x.example/", "http://lms.example/")
    assert [platform.has(each) for each in ("https://lms.example/a", *others)] == [1, 0, 0, 0]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"client_id": " "}, "Fill in “Client ID”"),
        ({"kind": "other"}, "Fill in “Name”"),
        ({"sites": "lms.example"}, "not an address"),
        ({"sites": "https://a.example;script-src"}, "not an address"),
        ({"sites": "https://me@a.example"}, "not an address"),
        ({"sites": "https://a.example:port"}, "not an address"),
        ({"token_url": "http://lms.example/token"}, "must begin https"),
        ({"deployments": "1" * 1001}, "up to 1,000"),
        ({"client_id": "a\0"}, "ordinary characters"),
    ],
)
def test_a_form_that_is_wrong_says_why(typed, why):
    with pytest.raises(UserError, match=why):
        Platform.typed(MOODLE | typed)


@pytest.mark.parametrize(
    ("roles", "is_teacher"),
    [
        (["membership#Instructor"], True),
        (["membership/Instructor#TeachingAssistant", "membership#Learner"], True),
        (["membership#Learner", "institution/person#Instructor"], False),
        (["membership/Learner#Instructor"], False),
        (["institution/person#Administrator", "system/person#User"], None),
        (["membership#Mentor"], None),
        ([], None),
    ],
)
def test_only_a_role_in_the_course_counts(roles, is_teacher):
    member = member_in({"user_id": 7, "roles": [VOCABULARY + each for each in roles]})
    assert (member and member.is_teacher) == is_teacher


def test_a_rosters_short_roles_and_parted_names_are_read():
    told = {"user_id": 7, "roles": ["Learner"], "given_name": "Ada\n", "family_name": "K" * 99}
    assert member_in(told) == ("7", ("Ada " + "K" * 76, "", ""), False)


MEMORY = create_engine("sqlite://", poolclass=NullPool)
STEPS = st.one_of(
    st.tuples(st.just("score"), st.sampled_from([None, 0, 1, 2])),
    st.tuples(st.just("clock"), st.sampled_from([-5, 0.001, 0.4, 3])),
    st.tuples(st.sampled_from(["take", "arrives", "fails"]), st.none()),
)


@settings(max_examples=40)
@given(st.lists(STEPS, max_size=25))
def test_whatever_happens_scores_go_in_order_and_the_last_arrives(steps):
    clock = SimpleNamespace(now=1e9)
    clock.time, clock.time_ns = lambda: clock.now, lambda: int(clock.now * 1e9)
    with pytest.MonkeyPatch.context() as patch, MEMORY.begin() as db:
        patch.setattr(lms_scores, "time", clock)
        schema.metadata.create_all(db)
        lms_platforms.register(db, platform := Platform.typed(MOODLE))
        db.execute(schema.classes.insert().values(("C", "9B", False, False, "account")))
        lms_courses.note(db, "C", issuer=platform.issuer, client_id="a")
        lms_courses.link(db, "C", "column", "lesson:01")
        [ada], latest, held, arrived = people.add(db, "C", ["Ada"]), Score(), None, []
        mended = [("arrives", None), ("clock", 3600), ("take", None), ("arrives", None)]
        for step, value in (*steps, *mended):
            if step == "score":
                latest = Score() if value is None else Score(value, 2)
                lms_scores.queue(db, "C", {("column", ada): latest}, [ada])
            elif step == "clock":
                clock.now += value
            elif step == "take":
                taken = lms_scores.take(db, "C")
                assert not (taken and held)
                held = held or taken
            elif held and step == "fails":
                held = lms_scores.put_off(db, held, "Down", with_rest=True)
            elif held:
                arrived.append((held.time // 1000, lms_scores.score_in(held)))
                held = lms_scores.settle(db, held, lms_scores.SENT)
        times = [second for second, _ in arrived]
        assert times == sorted(set(times))
        assert (arrived[-1][1] if arrived else Score()) == latest
        assert lms_scores.take(db, "C") is None
        # Rows that came in a teacher's file have a class with no account, and send nothing.
        lms_scores.queue(db, "C", {("column", ada): Score(1, 9)}, [ada])
        assert lms_scores.due(db) == {"C"}
        db.execute(schema.classes.update().values(account=None))
        assert (lms_scores.due(db), lms_courses.to_read(db)) == (set(), set())


def test_a_platform_that_hangs_is_given_up_on_while_the_loop_runs(monkeypatch):
    monkeypatch.setattr(client, "PATIENCE", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        site = f"http://127.0.0.1:{silent.getsockname()[1]}"

        async def ask():
            asking = client.Client(Platform.typed(MOODLE | {"sites": site}), Key("", ""))
            reading = asyncio.ensure_future(asking.read_keys())
            await asyncio.sleep(0)
            assert not reading.done()
            await reading

        with pytest.raises(client.PlatformError, match="Moodle is not answering"):
            asyncio.run(ask())
