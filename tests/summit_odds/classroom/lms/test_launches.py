"""Coming in from an LMS, to a real server on loopback."""

import sqlite3
import time
from contextlib import closing

import jwt
import pytest
from jwcrypto.jwk import JWK

from tests.browser.harness import wait_until
from tests.summit_odds.classroom.lms.campus import (
    CLAIM,
    INSTRUCTOR,
    LEARNER,
    ROLE,
    Browser,
    Campus,
    connected,
    form_in,
    registers,
)
from tests.summit_odds.classroom.test_class import LESSON

pytestmark = pytest.mark.slow
ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
PICKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    with connected(tmp_path_factory.mktemp("school")) as found:
        yield found


@pytest.fixture
def server(both):
    return both[0]


@pytest.fixture
def campus(both):
    both[1].before = lambda path: None
    return both[1]


@pytest.fixture
def browser(server, campus):
    return lambda: Browser(campus, server)


def is_in(visitor):
    return visitor.get("").ok


def test_a_teacher_picks_a_lesson_and_learners_arrive_at_it_in_their_own_class(campus, browser):
    course, other = campus.course("<9B> & co", "Ada King"), campus.course("9C", "Ada King")
    teacher = browser().teaches(course)
    link = browser().picks(course, "lesson:01")
    assert (link["title"], link["lineItem"]["resourceId"]) == (
        "Why is route 7 the longest?",
        "lesson:01",
    )
    assert course.answer[f"{PICKING}data"] == {"opaque": course.id}
    ada = browser()
    assert ada.launch(course, "ada", 0).url.endswith(LESSON)
    assert "&lt;9B&gt; &amp; co" in ada.arrival.text
    first = ada.id
    assert f'data-learner="{first}" value="Ada King"' in teacher.sees("people")
    ada.launch(other, "ada")
    assert ada.id != first
    ada.launch(course, "ada")
    assert ada.id == first
    assert ada.launch(course, "ada", "pick", in_frame=True).status_code == 403


def test_a_frame_with_no_cookies_gives_a_button_that_works_once(campus, browser):
    course, ada, stranger = campus.course("Framed", "Ada King"), browser(), browser()
    page = ada.launch(course, "ada", in_frame=True)
    assert page.headers["Content-Security-Policy"] == f"frame-ancestors 'self' {campus.url}"
    to, ticket = form_in(page)
    assert stranger.send(to, ticket, Origin="https://x.example").status_code == 400
    assert not is_in(ada)
    for _ in range(2):  # The second time, they are in already.
        assert ada.send(to, ticket).ok
    assert stranger.send(to, ticket).status_code == 403
    assert (is_in(ada), is_in(stranger)) == (True, False)


def test_a_launch_works_once_and_only_in_the_browser_that_began_it(campus, browser):
    course, ada, other = campus.course("Replayed", "Ada King"), browser(), browser()
    launch = ada.signed_launch(course, "ada")
    assert ada.send(*launch).ok
    for who, in_frame in ((ada, False), (other, False), (other, True)):
        assert "has been used" in who.send(*launch, in_frame).text
    to, fresh = other.signed_launch(course, "ada")
    assert "another request" in other.send(to, fresh | {"id_token": launch[1]["id_token"]}).text
    assert "another browser" in other.send(*ada.signed_launch(course, "ada")).text
    _, ticket = form_in(ada.launch(course, "ada", in_frame=True))
    assert "another browser" in other.get("lms/open", params=ticket).text
    assert not is_in(other)


def test_a_state_and_a_ticket_end(server, campus, browser):
    course, ada = campus.course("Slow", "Ada King"), browser()
    steps = ada.signed_launch(course, "ada"), form_in(ada.launch(course, "ada", in_frame=True))
    with closing(sqlite3.connect(server.file, 30)) as db, db:
        db.execute("UPDATE lms_tickets SET expires = expires - 3601")
    assert [ada.send(*step).status_code for step in steps] == [403, 403]


FAULTS = [
    ({"exp": 1000}, "expired"),
    ({"exp": None}, "exp"),
    ({"iat": 2**33}, "in the future"),
    ({"nonce": None}, "another request"),
    ({"iss": "https://x.example"}, "another issuer"),
    ({"aud": "another"}, "another client ID"),
    ({"aud": ["client", "another"]}, "another client ID"),
    ({"azp": "another"}, "another client ID"),
    ({f"{CLAIM}target_link_uri": "https://x.example/"}, "another address"),
    ({f"{CLAIM}deployment_id": "two"}, "deployment ID “two”"),
    ({f"{CLAIM}version": "1.1"}, "Incorrect version"),
    ({f"{CLAIM}resource_link": "text"}, "be read"),
    ({f"{CLAIM}context": None}, "inside a course"),
    ({f"{CLAIM}custom": {"summit_odds": "assignment:1"}}, "no longer there"),
    ({f"{CLAIM}roles": [f"{ROLE}#Mentor"]}, "teachers and learners"),
    ({"sub": None}, "Must have a user"),
]


def test_a_launch_that_is_expired_unsigned_or_misaddressed_is_refused(campus, browser):
    course, ada = campus.course("Refused", "Ada King"), browser()

    def tried(change):
        to, fields = ada.signed_launch(course, "ada")
        return ada.send(to, fields | {"id_token": change(fields["id_token"])})

    forgers = JWK.generate(kty="RSA", size=2048)
    cases = [(lambda t, c=claims: campus.resigned(t, c), why) for claims, why in FAULTS]
    cases += [
        (lambda token: campus.resigned(token, algorithm="none"), "Unable to find public key"),
        (lambda token: campus.resigned(token, key=forgers), "Signature verification failed"),
        (lambda token: "W10.W10.", "be read"),
        (lambda token: "", "did not say who"),
    ]
    for change, why in cases:
        page = tried(change)
        assert (page.status_code, why in page.text, is_in(ada)) == (403, True, False), page.text
    ahead = {"iat": int(time.time()) + 30, "nbf": int(time.time()) + 30, "aud": ["client"]}
    assert tried(lambda token: campus.resigned(token, ahead)).ok


def test_a_platforms_keys_are_kept_until_it_signs_with_a_new_one(campus, browser):
    course = campus.course("Keys", "Ada King")
    browser().launch(course, "ada")
    campus.before = lambda path: 503 if path == "/keys" else None
    assert browser().launch(course, "ada").ok
    campus.new_key()
    assert "Campus answered HTTP 503" in browser().launch(course, "ada").text
    campus.before = lambda path: None
    assert browser().launch(course, "ada").ok


def test_our_key_is_replaced_and_the_old_one_is_still_published(server, campus, browser):
    course = campus.course("Our key")
    [old] = server.head.get("lms/keys").json()["keys"]
    assert set(old) == {"kty", "kid", "n", "e", "alg", "use"}
    registers(server.head, {"action": "replace_key"})
    kept, new = server.head.get("lms/keys").json()["keys"]
    teacher = browser()
    to, fields = form_in(teacher.launch(course, "t", "pick", in_frame=True))
    back, signed = form_in(teacher.send(to, fields | {"target": "lesson:01"}))
    assert (kept, jwt.get_unverified_header(signed["JWT"])["kid"]) == (old, new["kid"])
    assert teacher.send(back, signed).ok


def test_the_roster_follows_page_by_page(campus, browser):
    names = ["Ada King", "Bo Li", "Cy Young", "Di Ross", "Éd O'Neil"]
    course = campus.course("Roster", *names)
    course.add("gone", "Not Active", status="Inactive")
    course.add("parent", "A Parent", f"{ROLE}#Mentor")
    course.add("helper", "Hal Helper", f"{ROLE}/Instructor#TeachingAssistant")
    course.members["bo"] |= {"email": "bo@school.example", "lis_person_sourcedid": "S2"}
    teacher, helper, ada = browser().teaches(course).has_roster(), browser(), browser()
    assert teacher.roll() == names
    helper.launch(course, "helper")
    ada.launch(course, "ada")
    first, left = ada.id, course.members.pop("ada")
    course.members["helper"]["roles"] = [LEARNER]
    course.members["cy"]["name"] = "Cy Older"
    teacher.presses()
    wait_until(lambda: teacher.roll() == ["Bo Li", "Cy Older", "Di Ross", "Hal Helper", names[4]])
    assert (is_in(ada), helper.get(f"class/{teacher.code}/").status_code) == (False, 403)
    course.members["ada"] = left
    ada.launch(course, "ada")
    assert ada.id == first
    ada.launch(course, "bo")
    about = teacher.get(f"class/{teacher.code}/{ada.id}.json").json()["about"]
    assert [about[each] for each in ("id", "e-mail address", "accounts")] == [
        "S2",
        "bo@school.example",
        ["bo"],
    ]


def test_a_roster_that_is_cut_short_or_empty_removes_nobody(campus, browser):
    course = campus.course("Cut short", "Ada King", "Bo Li", "Cy Young")
    teacher, pages = browser().teaches(course).has_roster(), iter([None])
    campus.before = lambda path: next(pages, 500) if path == f"/{course.id}/members" else None
    teacher.presses()
    wait_until(lambda: "HTTP 500: Closed for repairs" in teacher.sees("lms"))
    assert "could not be brought up to date" in teacher.sees()
    campus.before, course.members = lambda path: None, {}
    teacher.presses()
    wait_until(lambda: "listed nobody" in teacher.sees("lms"))
    assert len(teacher.roll()) == 3


def test_nothing_goes_to_an_address_that_the_administrator_did_not_name(server, campus, browser):
    course, teacher = campus.course("Elsewhere"), browser()

    def launched(link, changes):
        to, fields = teacher.signed_launch(course, "t", link)
        return teacher.send(to, fields | {"id_token": campus.resigned(fields["id_token"], changes)})

    with Campus(server.url) as unnamed:
        launched("home", {ROSTER: {"context_memberships_url": f"{unnamed.url}/c0/members"}})
        teacher.code = teacher.query["class"]
        wait_until(lambda: "not among those registered" in teacher.sees("lms"))
        settings = {"accept_types": ["ltiResourceLink"], "deep_link_return_url": f"{unnamed.url}/"}
        settings["accept_presentation_document_targets"] = ["iframe"]
        page = launched("pick", {f"{PICKING}deep_linking_settings": settings})
        assert ("not registered for it" in page.text, unnamed.asked) == (True, [])


def test_a_teacher_is_known_by_their_account_and_never_by_their_name(server, campus, browser):
    course, visitor = campus.course("Namesake", "Ada King"), browser()
    course.add("h", "Head", INSTRUCTOR)
    for _ in range(2):
        visitor.launch(course, "h")
        assert "You are Head (2)" in visitor.get("class/").text
    assert visitor.get("lms/").status_code == 403
    code = visitor.query["class"]
    visitor.launch(course, "ada")  # The same computer.
    assert (is_in(visitor), visitor.get(f"class/{code}/").status_code) == (True, 403)


def test_a_class_that_is_closed_takes_no_learner(campus, browser):
    course = campus.course("Closed", "Ada King")
    teacher = browser().teaches(course)
    teacher.act("archive", teacher.code)
    assert "has ended" in browser().launch(course, "ada").text
    assert "Open it again" in browser().launch(course, "t").text


def test_a_platform_is_disconnected_and_connected_again(server, campus, browser):
    course, ada = campus.course("Unplugged", "Ada King"), browser()
    teacher = browser().teaches(course)
    assert registers(server.head, campus.form | {"keys_url": "keys"}).status_code == 400
    registers(server.head, campus.form | {"action": "forget"})
    assert "not connected" in ada.send(campus.start(course, "ada", "home")).text
    assert "has been disconnected" in teacher.sees()
    registers(server.head, campus.form)
    ada.launch(course, "ada")
    assert f'data-learner="{ada.id}"' in teacher.sees("people")
