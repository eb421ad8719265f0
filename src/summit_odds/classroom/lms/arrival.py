"""The way in from a platform: login, launch, and then a tab of its own or the list to pick from.

Nothing in a platform's frame needs a cookie. A ticket in the page stands for the launch instead.
"""

import asyncio
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from pylti1p3.deep_link import DeepLink
from pylti1p3.deep_link_resource import DeepLinkResource
from pylti1p3.lineitem import LineItem
from pylti1p3.registration import Registration
from tornado.httputil import url_concat

from ...course import catalogue
from ...errors import UserError
from ...school import lms_courses, lms_platforms
from ...school.assignments import Assignment
from ...school.classes import Class
from ...school.lms_courses import Member
from ...school.lms_platforms import Platform
from ...school.store import StoreError
from ...serving.handlers import REFUSALS, Refusal
from ...site import pages
from .. import limits
from ..web import accounts
from ..web.access import same
from . import targets
from .client import client_of, own_key
from .launch import Launch, checked, text

#: Each kind of ticket, and the seconds that it lasts.
LASTS = {"state": 600, "way in": 3600, "pick": 3600}
AGAIN = "Go back to your course, load its page again, and open Summit Odds from there."
SPENT = 403, "This has been used, or is too old", AGAIN
ELSEWHERE = 403, "This was begun in another browser", f"Or this one refuses cookies. {AGAIN}"


@lru_cache(4096)
def _logins(address: str) -> limits.Allowance:
    """Each is a write that anyone can ask for. A whole school may share one address."""
    return limits.Allowance(rate=20, burst=2000)


class Step(accounts.Arrival):
    """A page that may be in a platform's frame."""

    async def issue(self, kind: str, about: dict[str, Any], person: int | None = None) -> str:
        """A ticket for a later step, which may be on another server."""
        return await self.school.store.write(lms_platforms.issue, kind, about, LASTS[kind], person)

    async def spend(self, kind: str, argument: str) -> dict[str, Any]:
        """What the ticket in a request is about."""
        ticket = self.get_argument(argument, "")
        if about := await self.school.store.write(lms_platforms.spend, kind, ticket):
            return about
        raise Refusal(*SPENT)

    async def platform(self, issuer: str, client_id: str) -> Platform:
        """A registered one. It need not give its client id, if it has only one."""
        every = await self.school.store.read(lms_platforms.registered)
        found = [e for e in every if e.issuer == issuer and client_id in ("", e.client_id)]
        if len(found) != 1:
            about = f"the issuer “{text(issuer)}” with the client ID “{text(client_id)}”"
            why = f"An administrator of Summit Odds has yet to register {about}."
            raise Refusal(403, "This LMS is not connected", why)
        return found[0]

    def address_of(self, path: str) -> str:
        """A whole address, from the home page's."""
        return self.hosting.origin + self.hosting.home + path

    def framed(self, template: str, platform: Platform, **values: Any) -> None:
        """Answer with a page that only this platform may frame."""
        framers = " ".join(platform.origins)
        self.set_header("Content-Security-Policy", f"frame-ancestors 'self' {framers}")
        self.finish(pages.render(f"lms/{template}.html", self.site.links, **values))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        error = kwargs.get("exc_info", (None, None))[1]
        title, why = REFUSALS.get(status_code, ("That didn't work", AGAIN))
        if isinstance(error, Refusal):
            title, why = str(error.page["title"]), str(error.page["text"])
        elif isinstance(error, StoreError):
            self.set_status(507)
            title, why = "Work can't be kept just now", self.unsaved(error)
        # It has nothing to press, and must be seen even in a platform that is not registered.
        self.clear_header("Content-Security-Policy")
        self.finish(pages.render("lms/refused.html", self.site.links, title=title, text=why))


class FromPlatform(Step):
    """Where a platform's own pages post to."""

    def refuse_other_sites(self) -> None:
        pass


class Login(FromPlatform):
    """Asks the platform who is here, with a state and a nonce that will work once."""

    async def get(self) -> None:
        given = self.get_argument
        platform = await self.platform(given("iss", ""), given("client_id", ""))
        if _logins(self.address).wait():
            raise Refusal(429, *REFUSALS[429])
        _logins(self.address).spend()
        nonce = lms_platforms.new_secret()
        about = {"issuer": platform.issuer, "client_id": platform.client_id, "nonce": nonce}
        state = await self.issue("state", about)
        self.remember(_cookie_of(state), self.signed(state), LASTS["state"])
        asking = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post"}
        asking |= {"prompt": "none", "client_id": platform.client_id, "state": state}
        asking |= {"nonce": nonce, "redirect_uri": self.address_of("lms/launch")}
        for hint in ("login_hint", "lti_message_hint"):
            if value := given(hint, "", strip=False):
                asking[hint] = value
        self.redirect(url_concat(platform.login_url, asking), status=303)

    post = get


class Picking(Step):
    """Shows a teacher what their course can link to."""

    def offer(self, platform: Platform, klass: Class, ticket: str, way_in: str) -> None:
        """Answer with the list."""
        catalogue.refresh()
        assignments, lessons = targets.offered(klass)
        about = {"assignments": assignments, "lessons": lessons, "klass": klass}
        self.framed("pick", platform, ticket=ticket, way_in=way_in, **about)


class Launched(FromPlatform, Picking):
    """Takes the platform's answer."""

    async def post(self) -> None:
        asked = await self.spend("state", "state")
        if asked["was_spent"]:
            raise Refusal(*SPENT)
        platform = await self.platform(asked["issuer"], asked["client_id"])
        if not (token := self.get_argument("id_token", "")):
            raise Refusal(403, f"{platform.name} did not say who you are", AGAIN)
        client = await client_of(self.school.store, platform)
        try:
            await self._take(await checked(client, token, asked["nonce"], self.address_of("")))
        except StoreError:
            raise
        except UserError as error:
            raise Refusal(403, "Summit Odds can't open", str(error)) from None

    async def _take(self, launch: Launch) -> None:
        platform, member = launch.platform, launch.member
        if member is None:
            raise UserError("It is only for this course's teachers and learners.")
        if launch.deep_linking is not None and not member.is_teacher:
            raise UserError("Only a teacher can add links to a course.")
        klass = await accounts.class_for(self.rooms, *launch.course)
        if not klass.is_open:
            if not member.is_teacher:
                raise Refusal(403, "This class has ended", "Your teacher has closed it.")
            teacher = await self._person(launch, member, klass)
            await self._lead(launch, member, klass, teacher, "class/", "Your class is closed")
            return
        ours = {"issuer": platform.issuer, "client_id": platform.client_id} | launch.services
        noted = await self.school.store.read(lms_courses.course, klass.code)
        if not (noted and ours.items() <= noted._asdict().items()):
            async with accounts.adding(self.rooms):
                await self.school.store.write(lms_courses.note, klass.code, **ours)
        person = await self._person(launch, member, klass)
        if launch.deep_linking is None:
            await self._lead(
                launch, member, klass, person, *await self._follow(launch, member, klass)
            )
        else:
            await self._begin_picking(launch, klass, person)

    async def _person(self, launch: Launch, member: Member, klass: Class) -> int:
        """The id of whoever has come, who is now in the class."""
        school = self.school
        if member.is_teacher:
            async with accounts.adding(self.rooms):
                who = launch.platform.issuer, member, klass.code
                return await school.change_staff(lms_courses.teacher_for, *who)
        name = accounts.holder(klass, member.account)
        if name is None or name.id not in targets.holders(klass):
            async with accounts.adding(self.rooms):
                await school.change(klass, lms_courses.enrol, klass.code, [member])
                name = accounts.holder(klass, member.account)
        assert name
        return name.id

    async def _follow(self, launch: Launch, member: Member, klass: Class) -> tuple[str, str]:
        """Where a link leads and what that is called, once its column has been noted."""
        if not (id_ := text(launch.part("custom").get(targets.PARAMETER))):
            return f"class/{klass.code}/" * member.is_teacher, klass.name
        catalogue.refresh()
        target = await targets.opened(self.school, klass, launch.platform.issuer, id_)
        if target is None:
            raise UserError("What this link opened is no longer there. A teacher can pick again.")
        columns = await self.school.store.read(lms_courses.columns_of, klass.code)
        if launch.column and columns.get(launch.column) != id_:
            async with accounts.adding(self.rooms):
                await self.school.store.write(lms_courses.link, klass.code, launch.column, id_)
            klass.edition += 1
        if member.is_teacher and isinstance(target.work, Assignment):
            return f"class/{klass.code}/gradebook?choose={target.work.id}", target.work.title
        return target.address, target.work.title

    async def _lead(
        self, launch: Launch, member: Member, klass: Class, person: int, to: str, title: str
    ) -> None:
        ticket = await self._way_in(klass, person, to)
        if self.request.headers.get("Sec-Fetch-Dest") == "document":
            # A browser holds our cookies back from the platform's POST, and sends them next.
            self.go(f"lms/open?{urlencode({'ticket': ticket})}")
        else:
            about = {"title": title, "name": member.entrant.name, "klass": klass}
            self.framed("open", launch.platform, ticket=ticket, **about)

    async def _way_in(self, klass: Class, person: int, to: str) -> str:
        about = {"class": klass.code, "to": to, "state": self.get_argument("state")}
        return await self.issue("way in", about, person)

    async def _begin_picking(self, launch: Launch, klass: Class, teacher: int) -> None:
        platform, settings = launch.platform, launch.deep_linking or {}
        if not platform.has(str(settings.get("deep_link_return_url"))):
            raise UserError(f"{platform.name} gave an address that is not registered for it.")
        about: dict[str, Any] = {"issuer": platform.issuer, "client_id": platform.client_id}
        about["class"] = klass.code
        about |= {"deployment": launch.claim("deployment_id"), "settings": settings}
        way_in = await self._way_in(klass, teacher, f"class/{klass.code}/set")
        self.offer(platform, klass, await self.issue("pick", about, teacher), way_in)


class Open(Step):
    """Signs in whoever a launch was for, in a tab of its own."""

    async def get(self) -> None:
        """Straight from a launch, so only in the browser that began it."""
        about = await self.spend("way in", "ticket")
        cookie = _cookie_of(about["state"])
        is_ours = same(self.recalled(cookie), self.signed(about["state"]))
        if not (is_ours or self._is_in(about["person"])):
            raise Refusal(*ELSEWHERE)
        self.remember(cookie, "", 0)
        await self._let_in(about)

    async def post(self) -> None:
        """From the button in a frame, which no other site can press."""
        await self._let_in(await self.spend("way in", "ticket"))

    def _is_in(self, person: int) -> bool:
        if self.teacher:
            return self.teacher.id == person
        return self.learner is not None and person in self.learner.ids

    async def _let_in(self, about: dict[str, Any]) -> None:
        person, klass = about["person"], self.school.classes.get(about["class"])
        if not self._is_in(person):
            is_teacher = person in self.school.teachers
            if about["was_spent"] or klass is None or not (is_teacher or klass.person(person)):
                raise Refusal(*SPENT)
            await self.school.sign_out(self.token("teacher"))
            await (self.sign_teacher_in(person) if is_teacher else self.sign_in(klass, person))
        elif learner := self.learner:
            self.remember("here", str(learner.id), limits.ASK_AFTER)
        self.go(about["to"])


class Pick(Picking):
    """Hands the teacher's choice back to the platform, or shows the list afresh."""

    async def post(self) -> None:
        about, store = await self.spend("pick", "ticket"), self.school.store
        klass = self.school.classes.get(about["class"])
        teacher = self.school.teachers.get(about["person"])
        if not (klass and teacher and teacher.teaches(klass.code)):
            raise Refusal(*SPENT)
        platform = await self.platform(about["issuer"], about["client_id"])
        target = (await store.read(targets.known, klass)).get(self.get_argument("target", ""))
        if target is None:
            self.offer(
                platform, klass, self.get_argument("ticket"), self.get_argument("way_in", "")
            )
            return
        link = (
            DeepLinkResource().set_title(target.work.title).set_url(self.address_of("lms/launch"))
        )
        link.set_custom_params({targets.PARAMETER: target.id})
        if target.out_of and about["settings"].get("accept_lineitem") is not False:
            column = LineItem().set_label(target.work.title).set_resource_id(target.id)
            link.set_lineitem(column.set_score_maximum(target.out_of))
        client = await client_of(store, platform)
        answer = DeepLink(client.registration, about["deployment"], about["settings"])
        message = {k: v for k, v in answer.get_message_jwt([link]).items() if v is not None}
        signed = await asyncio.to_thread(answer.encode_jwt, message)
        to = about["settings"]["deep_link_return_url"]
        self.framed("picked", platform, to=to, signed=signed, title=target.work.title)


class Keys(Step):
    """The public halves of our keys, by which a platform knows what we sign."""

    async def get(self) -> None:
        await own_key(self.school.store)
        keys = await self.school.store.read(lms_platforms.public_keys)
        self.finish({"keys": [Registration.get_jwk(each) for each in keys]})


def _cookie_of(state: str) -> str:
    """Each launch has its own, since several tabs may be opening at once."""
    return f"launch_{state[:8]}"


ROUTES = [
    (r"lms/login", Login),
    (r"lms/launch", Launched),
    (r"lms/open", Open),
    (r"lms/pick", Pick),
    (r"lms/keys", Keys),
]
