"""A school's server on loopback, and its teachers."""

import re
from pathlib import Path

from tests.browser.harness import Server, free_port
from tests.summit_odds.classroom.pupil import Pupil, Teacher, Visitor

PASSWORD = "granite marmot rope ledge"


class School(Server):
    """Under a sub-path, unless it is given its public address."""

    def __init__(self, data, *options, port=None, public=None, **popen):
        self.port = port or free_port()
        public = public or f"http://127.0.0.1:{self.port}/maths/"
        where = ("--public-url", public, "--port", self.port, "--data", data)
        super().__init__("serve", *where, *options, address=r"(?<=is at )\S+(?=\s)", **popen)
        self.origin, path = re.fullmatch("(https?://[^/]+)(.*)", self.url).groups()
        self.url, self.file = f"http://127.0.0.1:{self.port}{path}", Path(data, "class.sqlite3")

    @property
    def invitation(self):
        return re.search(r"/invite/(\S+)", self.output)[1]


class Colleague(Teacher):
    def __init__(self, server, name, invitation=None, password=PASSWORD):
        Visitor.__init__(self, server)
        path = f"invite/{invitation}" if invitation else "teach"
        self.arrive(self.http.post(self.url + path, {"name": name, "password": password}))

    def invites(self, name):
        return Colleague(self.server, name, token_in(self.act("invite", False)))

    def goes_to(self, code):
        self.code, self.link = code, f"{self.url}join/{code}"
        self.arrive(self.get(f"class/{code}/"))
        return self

    def starts(self, name, learners=0):
        """Start a class with a register, and return its learners' codes."""
        self.goes_to(self.act("add_class", {"name": name})["go"].split("/")[-2])
        self.enrols(f"Pupil {name} {n}" for n in range(learners))
        return re.findall(r'code-given">([\w-]+)', self.sees("cards"))

    def pupil(self, code, server=None, in_class=None):
        server = server or self.server
        return Pupil(server, code, f"{server.url}join/{in_class or self.code}")


def token_in(answer):
    return re.search(r"/invite/([\w-]+)", answer["preview"])[1]
