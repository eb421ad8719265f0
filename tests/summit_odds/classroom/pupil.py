"""A class on loopback, and visitors who speak to it as their browsers would."""

import json
import os
import re
import struct
import time
import uuid
import weakref
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread
from urllib.parse import urlencode, urljoin

import requests
import websocket

from summit_odds.school import work
from summit_odds.school.store import Store
from tests.browser.harness import PATIENCE, Server


class Class(Server):
    def __init__(self, data, *options, **popen):
        arguments = ("class", "--host", "127.0.0.1", "--no-browser", "--data", data, *options)
        super().__init__(*arguments, address=r"(?<=Teacher: )\S+(?=\s)", **popen)
        self.file, self.teacher_url = Path(data, "class.sqlite3"), self.url
        self.learner_url = re.search(r"Learners: (\S+)", self.output)[1]
        self.url = urljoin(self.url, "/")


def embedded(page, name):
    return json.loads(re.search(rf"summitOdds{name} = (.*?);</script>", page.text)[1])


class Visitor:
    def __init__(self, server, link=None):
        self.server, self.url, self.http = server, server.url, requests.Session()
        self.http.trust_env = False
        #: What its page's scripts send with each request.
        self.query = {}
        if link:
            self.arrive(self.http.get(link, timeout=PATIENCE))

    def arrive(self, page):
        self.arrival = page
        if "summitOddsRecord = " in page.text:
            self.query = embedded(page, "Record")["query"]

    def get(self, path, **options):
        return self.http.get(self.url + path, timeout=PATIENCE, **options)

    def post(self, path, body, headers=(), params=()):
        return self.http.post(
            self.url + path,
            body if isinstance(body, bytes) else json.dumps(body),
            headers={"Content-Type": "application/json"} | dict(headers),
            params=self.query | dict(params),
            timeout=PATIENCE,
        )

    def record(self):
        return self.get("record", params=self.query).json()


class Teacher(Visitor):
    """At the page of one class: the one that they last had open, unless its code is given."""

    def __init__(self, server, code=None):
        super().__init__(server, server.teacher_url)
        if code:
            self.arrive(self.get(f"class/{code}/"))
        self.code = self.query["class"]
        self.link = f"{self.url}join/{self.code}"

    def with_new_class(self, name):
        return Teacher(self.server, self.act("add_class", {"name": name})["go"].split("/")[2])

    def act(self, action, value=None):
        return self.post("class/act", {"action": action, "value": value}).json()

    def upload(self, kind, data, **about):
        return self.post(f"class/upload/{kind}", data, params=about).json()

    def enrols(self, names):
        rows = {str(n): [name] for n, name in enumerate(names)}
        form = {"read": json.dumps([rows, {}]), "column0": "whole", "ticked": list(rows)}
        return self.act("enrol", form)

    def sees(self, view=""):
        return self.get(f"class/{self.code}/{view}").text

    def pooled(self):
        return sum(map(int, re.findall(r'data-trials="(\d+)"', self.sees())))


class Pupil(Visitor):
    def __init__(self, server, code=None, link=None):
        """Join as someone new, or sign in with a personal code."""
        link = link or server.learner_url
        super().__init__(server, link)
        self.code, self.id, self.name = code, None, None
        page = self.http.post(link, {"code": code} if code else {"new": "yes"}, timeout=PATIENCE)
        if page.ok and not code:
            self.code = re.search(r'code-given">([\w-]+)', page.text)[1]
            page = self.http.get(
                urljoin(link, re.search(r'href="([^"]*)" autofocus', page.text)[1])
            )
        self.arrive(page)

    def arrive(self, page):
        super().arrive(page)
        if "summitOddsClass = " in page.text:
            self.id, self.name = map(embedded(page, "Class").get, ("id", "name"))

    def has_done(self, records):
        """Put work in the store as their kernel would, from another process."""
        texts = {k: r if isinstance(r, str) else json.dumps(r) for k, r in records.items()}
        with closing(Store(self.server.file)) as store:
            store.writing(work.write, self.id, texts, None).result()
        return self


def join(page, link):
    """Take a real browser into the class as someone new. Returns their code."""
    page.goto(link)
    page.get_by_role("button", name="I'm new").click()
    code = page.locator(".code-given").inner_text()
    page.get_by_role("link", name="Start", exact=True).click()
    page.locator(".site-member").wait_for()
    return code


def keep_answering(link):
    """As a page does, or the server would take it for lost while its test is busy elsewhere."""
    with suppress(ReferenceError, OSError, websocket.WebSocketException):
        while True:
            time.sleep(1)
            link.send("{}")


class Screen:
    """A page's link. A benchmark's answers the server only while it is listened to."""

    def __init__(self, visitor, view=None, origin=None, **query):
        query = visitor.query | ({"view": view} if view else {}) | query
        self.socket = websocket.create_connection(
            f"{visitor.url.replace('http', 'ws')}link?{urlencode(query)}",
            cookie="; ".join(f"{name}={value}" for name, value in visitor.http.cookies.items()),
            timeout=PATIENCE,
            skip_utf8_validation=True,
            http_no_proxy=["127.0.0.1"],
            origin=origin or getattr(visitor.server, "origin", None),
        )
        if "PYTEST_CURRENT_TEST" in os.environ:
            Thread(target=keep_answering, args=[weakref.proxy(self.socket)], daemon=True).start()
        self.told = {}
        is_shown = query.get("view") in ("teach", "projector") or (
            not visitor.query.get("view") and query["who"]
        )
        # What is played can come after a kernel's first frames, which would then be passed over.
        self.hear("play" if is_shown and "show" not in query else "beat")

    def next(self):
        """News from the server, or a "frame" from the kernel."""
        if not (message := self.socket.recv()):
            raise ConnectionError("The link was closed.")
        news = {"frame": message} if isinstance(message, bytes) else json.loads(message)
        self.told |= news
        if "beat" in news:
            self.socket.send("{}")
        return news

    def hear(self, part):
        """Wait for news of "pace" or "play", or for the "answer" to a press."""
        deadline = time.monotonic() + PATIENCE
        while part not in (news := self.next()):
            assert time.monotonic() < deadline, self.told
        return news[part]

    def sees(self, text, part="play"):
        """Wait until what is being played, or a teacher's "live" view, has this text."""
        deadline = time.monotonic() + PATIENCE
        while text not in self.told.get(part, ""):
            assert time.monotonic() < deadline, self.told.get(part)
            self.next()
        return self.told[part]

    def aim(self, kind):
        """What a press would be aimed at now."""
        about = rf'data-kind="{kind}" data-activity="(\d+)"(?: data-step="(\d+)")?'
        activity, step = max(re.findall(about, self.told["play"]), key=lambda found: found[1])
        return {"kind": kind, "activity": int(activity), "step": int(step or 0)}

    def send(self, kind, action, value=None, **aim):
        press = self.aim(kind) | aim | {"action": action, "value": value}
        self.socket.send(json.dumps({"press": press}))

    def press(self, kind, action, value=None, **aim):
        """Press, and return what was wrong with that, if anything."""
        self.send(kind, action, value, **aim)
        return self.hear("answer")


class Visit(Screen):
    """A page with a kernel, which is spoken to in Jupyter's binary framing."""

    def __init__(self, visitor, path, **options):
        visitor.arrive(visitor.get(f"voila/render/{path}"))
        super().__init__(visitor, show=path.partition("?")[0], **options)
        self.visit, self.states = self.told.get("visit") or self.hear("visit"), {}
        self._until(lambda content, _: content.get("data", {}).get("isFirst"))

    def to_kernel(self, kind, content, channel="shell", metadata=None):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "s", "version": "5.3"}
        parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        parts.insert(0, channel.encode())
        offsets = [8 * (len(parts) + 2)]
        for part in parts:
            offsets.append(offsets[-1] + len(part))
        table = struct.pack(f"<{len(offsets) + 1}Q", len(offsets), *offsets)
        self.socket.send_binary(table + b"".join(parts))
        return header["msg_id"]

    def until_idle(self, request):
        """The contents of all that arrives until the kernel has dealt with a request."""
        return self._until(
            lambda content, parent: content.get("execution_state") == "idle" and request in parent
        )

    def _until(self, is_last):
        contents, deadline = [], time.monotonic() + 2 * PATIENCE
        while True:
            assert time.monotonic() < deadline, self.told
            if (news := self.next()).get("gone") == self.visit:
                raise ConnectionError(self.told.get("unsaved", "The kernel has gone."))
            if not (frame := news.get("frame")):
                continue
            _, parent, _, content, end = struct.unpack_from("<5Q", frame, 16)
            contents.append(json.loads(frame[content:end]))
            self.states |= contents[-1].get("data", {}).get("states", {})
            if is_last(contents[-1], str(frame[parent:content])):
                return contents

    def widgets(self):
        """Every widget's state as it was first sent, by id."""
        return self.states

    def button(self, label):
        """The id of a button, skipping any predictions that stand before it."""
        while label not in (labels := {s.get("description"): n for n, s in self.widgets().items()}):
            assert self.click(labels["Skip the prediction"]), label
        return labels[label]

    def click(self, button):
        """Press a button, and return what the page is told has been kept."""
        data = {"method": "custom", "content": {"event": "click"}}
        replies = self.until_idle(self.to_kernel("comm_msg", {"comm_id": button, "data": data}))
        notes = [reply.get("data", {}).get("content", {}) for reply in replies]
        return {
            k: v for note in notes if note.get("type") == "kept" for k, v in note["items"].items()
        }
