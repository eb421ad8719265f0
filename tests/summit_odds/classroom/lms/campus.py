"""An LMS on loopback. lti1p3platform makes and checks its messages, and this gives it storage."""

import html
import json
import re
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

import jwt
from jwcrypto.jwk import JWK
from lti1p3platform.exceptions import LineItemNotFoundException, LtiException
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.response import generate_next_link
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService

from summit_odds.course import catalogue
from tests.browser.harness import PATIENCE, wait_until
from tests.summit_odds.classroom.pupil import Pupil, Teacher, Visitor
from tests.summit_odds.classroom.staffroom import Colleague, School

ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
LEARNER, INSTRUCTOR = f"{ROLE}#Learner", f"{ROLE}#Instructor"
CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
PAGE_SIZE = 2


@dataclass
class Course:
    id: str
    title: str
    members: dict = field(default_factory=dict)
    #: What deep linking has added. Each has the column of the same number, unless that is `gone`.
    links: list = field(default_factory=list)
    gone: set = field(default_factory=set)
    #: By column and user, the latest. And every one that came.
    marks: dict = field(default_factory=dict)
    posted: list = field(default_factory=list)

    def add(self, user, name, *roles, **more):
        self.members[user] = {"user_id": user, "name": name, "roles": [*roles] or [LEARNER], **more}

    def mark(self, user, column=0):
        found = self.marks.get((column, user), {})
        return found.get("scoreGiven"), found.get("scoreMaximum")


class _Settings(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, registration):
        self._registration = registration

    def get_registration_by_params(self, **_):
        return self._registration


class _Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, hint):
        self._lti_message_hint = hint

    def get_redirect(self, url):
        return url


class _Launch(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data):
        to = launch_data.pop("launch_url")
        fields = (f'<input type="hidden" name="{k}" value="{v}">' for k, v in launch_data.items())
        form = f'<form method="post" action="{to}">{"".join(fields)}</form>'
        return f"{form}<script>document.forms[0].submit()</script>"


def _page(everything, page):
    end = int(page) * PAGE_SIZE
    return {"content": everything[end - PAGE_SIZE : end], "has_next": end < len(everything)}


class _Roster(NamesRoleProvisioningService):
    def get_member_data_page(self, page=1, limit=None):
        return _page(list(self.course.members.values()), page)

    def get_context_by_id(self):
        return Context(self.course.id, "", self.course.title)


class _Grades(AssignmentsGradesService):
    find_lineitem = create_lineitem = update_lineitem = delete_lineitem = get_results = None

    def find_lineitems(self, page=1):
        columns = [
            link["lineItem"] | {"id": f"{self.ags.lineitems_url}/{n}?type=1"}
            for n, link in enumerate(self.course.links)
            if n not in self.course.gone
        ]
        return _page(columns, page)

    def update_score(self, line_item_id, score):
        """As Moodle does, it compares whole seconds."""
        course, place = self.course, (line_item_id, score["userId"])
        if line_item_id in course.gone:
            raise LineItemNotFoundException
        course.posted.append(score)
        if score["userId"] not in course.members:
            return UpdateScoreStatus.NOTAPPLIED
        if place in course.marks and seconds(course.marks[place]) >= seconds(score):
            return UpdateScoreStatus.OLD_TIMESTAMP
        course.marks[place] = score
        return UpdateScoreStatus.SUCCESS


def seconds(score):
    return int(datetime.fromisoformat(score["timestamp"]).timestamp())


class Campus:
    """`tool` is the address of a school's server, as the LMS knows it."""

    def __init__(self, tool, host="127.0.0.1"):
        self.tool, self.keys_url, self.courses = tool, f"{tool}lms/keys", {}
        #: Every path that was asked for. `before` may answer with a status in its place.
        self.asked, self.before, self.token_lasts = [], lambda path: None, 3600
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.campus, self.url = self, f"http://{host}:{self._server.server_port}"
        self.new_key()
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    @property
    def form(self):
        """What an administrator types."""
        urls = {f"{name}_url": f"{self.url}/{name}" for name in ("login", "token", "keys")}
        ids = {"issuer": self.url, "client_id": "client", "deployments": "other one"}
        return {"kind": "other", "name": "Campus", "sites": self.url} | ids | urls

    def new_key(self):
        """Every access token ends with the old one."""
        self.key = JWK.generate(kty="RSA", size=2048)
        self._pems = self.key.get_op_key("sign"), self.key.export_to_pem().decode()

    def settings(self):
        registration = Registration().set_iss(self.url).set_client_id("client")
        registration.set_deployment_id("one").set_oidc_login_url(f"{self.tool}lms/login")
        registration.set_launch_url(f"{self.tool}lms/launch").set_tool_key_set_url(self.keys_url)
        registration.set_deeplink_launch_url(f"{self.tool}lms/launch")
        registration.set_platform_private_key(self._pems[0]).set_platform_public_key(self._pems[1])
        registration.get_kid = (
            self.key.thumbprint
        )  # With the key as PEM, each launch would read it.
        return _Settings(registration=registration)

    def course(self, title, *learners):
        """With a teacher, "t", and learners whose ids are their first names."""
        made = Course(f"c{len(self.courses)}", title)
        self.courses[made.id] = made
        made.add("t", "Tess Tutor", INSTRUCTOR)
        for name in learners:
            made.add(name.split()[0].lower(), name)
        return made

    def start(self, course, user, link):
        """Where a launch begins. `link` is a number, "pick", or "home"."""
        login = _Login(None, self.settings())
        login.set_lti_message_hint(f"{course.id} {link}")
        return login.initiate_login(user)

    def page(self, course, user, link):
        """The course's page, with the tool in a frame."""
        return f"{self.url}/{course.id}/page?{urlencode({'user': user, 'link': link})}"

    def resigned(self, token, changes=(), key=None, algorithm="RS256"):
        """A token with some claims changed. One that is None is left out."""
        claims = jwt.decode(token, options={"verify_signature": False}) | dict(changes)
        claims = {name: value for name, value in claims.items() if value is not None}
        key = None if algorithm == "none" else (key or self.key).get_op_key("sign")
        return jwt.encode(claims, key, algorithm, {"kid": self.key.thumbprint()})

    def answer(self, request):
        """A status, a body and any next page."""
        self.asked.append(request.path)
        if status := self.before(request.path):
            return status, "Closed for repairs", None
        settings, (_, *parts) = self.settings(), request.path.split("/")
        course = self.courses.get(parts[0])
        match parts:
            case ["keys"]:
                return 200, settings.get_jwks(), None
            case ["token"]:
                token = settings.get_access_token(request.form_data)
                return 200, token | {"expires_in": self.token_lasts}, None
            case ["login"]:
                return 200, self._launch(request, settings), None
            case [_, "page"]:
                start = html.escape(self.start(course, **request.get_data))
                frame = (
                    f'<iframe title="Tool" src="{start}" style="width:100%;height:85vh"></iframe>'
                )
                return 200, f'<meta name="viewport" content="width=device-width">{frame}', None
            case [_, "picked"]:
                course.links += settings.validate_deeplinking_resp(request.form_data)
                course.answer = jwt.decode(
                    request.form_data["JWT"], options={"verify_signature": False}
                )
                return 200, "<p>Added</p>", None
            case [_, "members"]:
                roster = _Roster(request, settings, f"{self.url}{request.path}")
                roster.course, request.get_data["limit"] = course, PAGE_SIZE
                answer = roster.handle_resp(roster.handle_get_members)
                return answer.code, answer.result, (answer.result or {}).pop("next", None)
            case [_, "columns", *rest]:
                grades = _Grades(request, settings, f"{self.url}/{course.id}/columns", None, False)
                grades.course = course
                if rest:
                    assert (rest[1], request.get_data) == ("scores", {"type": "1"})
                    answer = grades.handle_resp(
                        grades.handle_update_score, line_item_id=int(rest[0])
                    )
                    return answer.code, "" if answer.code < 400 else answer.message, None
                answer = grades.handle_resp(grades.handle_get_lineitems)
                return answer.code, answer.result["content"], answer.result.get("next")
        return 404, "", None

    def _launch(self, request, settings):
        code, link = request.get_data["lti_message_hint"].split()
        course, launch = self.courses[code], _Launch(request, settings)
        member, home = course.members[request.get_data["login_hint"]], f"{self.url}/{code}"
        launch.set_user_data(
            member["user_id"], member["roles"], member["name"], member.get("email")
        )
        launch.set_launch_context_claim(code, context_title=course.title)
        launch.set_nrps(f"{home}/members")
        launch.set_ags(f"{home}/columns", f"{home}/columns/{link}?type=1" * link.isdigit(), False)
        if link == "pick":
            launch.set_dl(f"{home}/picked", extra_data={"opaque": code})
        else:
            launch.set_resource_link_claim(link)
            launch.set_custom_parameters_claim(
                course.links[int(link)]["custom"] if link.isdigit() else {}
            )
        return launch.lti_launch()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, body = urlsplit(self.path), self.rfile.read(int(self.headers["Content-Length"] or 0))
        query = {k: int(v) if k == "page" else v for k, v in parse_qsl(url.query)}
        request = SimpleNamespace(method=self.command, path=url.path, headers=self.headers)
        request.get_data, request.form_data = query, dict(parse_qsl(body.decode()))
        request.json = json.loads(body) if "json" in self.headers.get("Content-Type", "") else None
        try:
            status, answer, following = self.server.campus.answer(request)
        except (jwt.InvalidTokenError, LtiException) as error:
            status, answer, following = 401, str(error), None
        self.send_response(status)
        self.send_header(
            "Content-Type", "text/html" if isinstance(answer, str) else "application/json"
        )
        if following:
            self.send_header("Link", generate_next_link(following))
        self.end_headers()
        self.wfile.write((answer if isinstance(answer, str) else json.dumps(answer)).encode())

    do_POST = do_GET

    def log_message(self, *_):
        pass


def form_in(page, place=0):
    """Where a page's form goes, and its hidden fields."""
    to, inside = re.findall(r'<form[^>]* action="([^"]*)"(.*?)</form>', page.text, re.S)[place]
    fields = re.findall(r'name="(\w+)" value="([^"]*)"', inside)
    return urljoin(page.url, html.unescape(to)), {k: html.unescape(v) for k, v in fields}


class Browser(Pupil, Teacher):
    """Someone who comes from the LMS. Its frame neither keeps cookies nor sends any."""

    def __init__(self, campus, server):
        Visitor.__init__(self, server)
        self.campus = campus

    def send(self, url, fields=None, in_frame=False, **headers):
        """Follow redirects by hand, since the tool's public address may be a proxy's."""
        http = Visitor(self.server).http if in_frame else self.http
        headers["Sec-Fetch-Dest"] = "iframe" if in_frame else "document"
        url = url.replace(self.campus.tool, self.url)
        asking = {"data": fields, "headers": headers, "allow_redirects": False, "timeout": PATIENCE}
        page = http.request("POST" if fields else "GET", url, **asking)
        if page.is_redirect:
            return self.send(urljoin(url, page.headers["Location"]), None, in_frame)
        self.arrive(page)
        return page

    def signed_launch(self, course, user, link="home", in_frame=False):
        """What the LMS has this browser post to the tool."""
        return form_in(self.send(self.campus.start(course, user, link), None, in_frame))

    def launch(self, course, user, link="home", in_frame=False):
        to, fields = self.signed_launch(course, user, link, in_frame)
        return self.send(to, fields, in_frame, Origin=self.campus.url)

    def teaches(self, course):
        self.launch(course, "t")
        self.code = self.query["class"]
        return self

    def has_roster(self):
        wait_until(lambda: "The roster was read" in self.sees("lms"))
        return self

    def picks(self, course, target):
        to, fields = form_in(self.launch(course, "t", "pick", in_frame=True))
        self.send(*form_in(self.send(to, fields | {"target": target}, True)), True)
        return course.links[-1]

    def presses(self, action="now"):
        return self.send(f"{self.url}class/{self.code}/lms", {"action": action}).text

    def sets(self, title, kind="practice"):
        """Set two of the first lesson's questions, and return the assignment's id."""
        lesson = catalogue.lesson("01")
        keys = [lesson.record_key(each) for each in lesson.questions.values()][:2]
        form = {"title": title, "kind": kind, "ticked": keys, f"class {self.code}": "on"}
        return int(self.act("set_assignment", form)["go"].rpartition("=")[2])

    def marks(self, assignment, learner, mark):
        form = {"assignment": assignment, "learner": learner.id, "mark": str(mark), "comment": ""}
        assert "said" in self.act("mark", form)

    def roll(self):
        """The real names of those who are in the class."""
        found = re.findall(r'data-learner="\d+" value="([^"]*)"', self.sees("people"))
        return sorted(map(html.unescape, found))


def registers(admin, form):
    return admin.http.post(f"{admin.url}lms/", form, timeout=PATIENCE)


@contextmanager
def connected(data, *options, host="127.0.0.1"):
    """A school's server, and an LMS that its administrator has registered."""
    with School(data, *options) as server, Campus(server.url, host) as campus:
        server.head = Colleague(server, "Head", server.invitation)
        assert "public keys were read" in registers(server.head, campus.form).text
        yield server, campus
        assert "Traceback" not in server.output, server.output
