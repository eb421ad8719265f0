"""As a JupyterHub service: the Hub says who someone is, and its groups are the classes."""

import asyncio
import json
from typing import Any
from urllib.parse import quote

from jupyterhub.services.auth import HubOAuth, HubOAuthCallbackHandler, HubOAuthenticated
from tornado.httpclient import AsyncHTTPClient
from tornado.web import HTTPError, authenticated

from ...errors import UserError
from ...school import handed_in, people, staff
from ...school.classes import Class
from ...school.people import Learner
from ...serving import record
from ...serving.handlers import Refusal
from ...site import pages
from . import accounts
from .access import ClassHandler, Who


class FromHub(ClassHandler):
    """Keeps the classes in step with the Hub's groups, as people come."""

    allows = Who.ANYONE

    async def classes_of(self, user: dict[str, Any]) -> list[Class]:
        """The class for each of a user's groups, which is begun if need be."""
        groups = sorted(set(user.get("groups", ())) - {self.hosting.hub_teachers})
        return [await accounts.class_for(self.rooms, group, group) for group in groups]

    async def enrolled(self, klass: Class, names: list[str]) -> list[Learner]:
        """The learners who have these names on the Hub. Any who are new are added."""
        async with accounts.adding(self.rooms):
            if new := sorted({*names} - {each.account for each in klass.everyone.values()}):
                await self.school.change(klass, people.add_accounts, klass.code, new)
        return [each for each in klass.everyone.values() if each.account in names]


class Enter(HubOAuthenticated, FromHub, accounts.Arrival):
    """Every way in leads here."""

    @authenticated
    async def get(self, link: str | None = None) -> None:
        user = self.current_user
        classes = await self.classes_of(user)
        if self.hosting.hub_teachers in user.get("groups", ()):
            await self._teach(user, classes)
            return
        offered = [each for each in classes if each.is_open]
        chosen = [each for each in offered if each.code == link] or offered
        if not chosen:
            text = "You are in no group on this Hub. Ask your teacher to have you added to theirs."
            raise Refusal(404, "You have no class yet", text)
        if len(chosen) > 1:
            self.finish(pages.render("classroom/choose.html", self.site.links, classes=chosen))
            return
        [learner] = await self.enrolled(chosen[0], [user["name"]])
        await self.sign_in(chosen[0], learner.id)
        self.go(self.landing(self.rooms.room(chosen[0])))

    async def _teach(self, user: dict[str, Any], classes: list[Class]) -> None:
        codes = [each.code for each in classes]
        teacher = await self.school.change_staff(
            staff.from_hub, user["name"], bool(user.get("admin")), codes
        )
        teachers = await self._members(self.hosting.hub_teachers)
        for klass in classes:
            members = await self._members(klass.account or "")
            await self.enrolled(klass, [name for name in members if name not in teachers])
        await self.sign_teacher_in(teacher)
        self.go("class/")

    async def _members(self, group: str) -> list[str]:
        auth = self.hub_auth
        answer = await AsyncHTTPClient().fetch(
            f"{auth.api_url}/groups/{quote(group, '')}",
            headers={"Authorization": f"token {auth.api_token}"},
            raise_error=False,
        )
        # Without leave to read groups, learners are listed as they come.
        return list(json.loads(answer.body).get("users", ())) if answer.code == 200 else []


class Report(record.Upload, FromHub):
    """What a student has done in their own server, on that server's word."""

    async def prepare(self) -> None:
        auth, given = HubOAuth.instance(), self.request.headers.get("Authorization", "")
        token = given.removeprefix("token ")
        user = await auth.user_for_token(token, sync=False) if token else None
        self._user = user if user and auth.check_scopes(auth.access_scopes, user) else {}
        await super().prepare()

    def largest(self) -> int:
        if self._user.get("kind") != "user":
            raise HTTPError(403)
        return record.LARGEST_IMPORT

    async def post(self) -> None:
        texts, user = self.sent(), self._user
        if self.hosting.hub_teachers not in user.get("groups", ()):
            trusted = await asyncio.to_thread(handed_in.reported, texts)
            for klass in (each for each in await self.classes_of(user) if each.is_open):
                [learner] = await self.enrolled(klass, [user["name"]])
                try:
                    await self.school.change(klass, handed_in.take_report, learner.id, trusted)
                except UserError:
                    raise HTTPError(507) from None
        self.finish({})


class Callback(HubOAuthCallbackHandler):
    """Where the Hub sends a browser back to."""

    allows = Who.ANYONE


def routes() -> list[Any]:
    """In place of codes and passwords."""
    return [
        (r"(?:enter|teach|join(?:/([^/]*))?)/?", Enter),
        (r"oauth_callback", Callback),
        (r"report", Report),
    ]
