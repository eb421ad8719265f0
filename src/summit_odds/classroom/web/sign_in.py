"""Coming and going: a class's link, personal codes, and handing a computer over."""

from ...school.people import REMOVED
from ...serving.handlers import Refusal
from ...site import pages
from .. import limits
from ..live.room import Room
from .access import HOMEWORK_PAGE, ClassHandler

DAY = 24 * 3600


class SignInPage(ClassHandler):
    """A page on the way in."""

    def landing(self, room: Room) -> str:
        """Where someone who has just come in goes: to their homework, or to where the class is."""
        if query := self.recalled("homework"):
            return f"{HOMEWORK_PAGE}?{query}"
        return self.site.links.notebook(sent) if (sent := room.pace.sent_to) else "/"

    def show(self, template: str, room: Room, **values: object) -> None:
        """Answer with a page that names the class."""
        values |= {"title": room.klass.name, "klass": room.klass, "landing": self.landing(room)}
        self.finish(pages.render(template, self.site.links, **values))


class Join(SignInPage):
    """A class's link, and the box that takes any class's code or any learner's own."""

    async def get(self, link: str | None) -> None:
        room, learner = self.rooms.find(_tidied(link or "")), self.learner
        slips = self._slips() if not (learner and room is self.find_room() and room) else None
        if room is None:
            if slips and link:
                slips.spend()
            title = "That is not the code" if link else "Join the class"
            raise Refusal(403, title, "Type your own code, or the one on the board.", form=True)
        if learner and learner.is_member and room is self.find_room():
            # Whoever opens the link may have only just sat down, so their page will ask.
            self.clear_cookie(self.cookie("here"))
            self.redirect(self.landing(room))
            return
        if room is not self.find_room():  # Another class has the computer now.
            await self.school.sign_out(self.recalled("learner"))
        self._ask(room)

    async def post(self, link: str | None) -> None:
        self.refuse_other_sites()
        room = self.rooms.find(link or "")
        if room and self.is_teacher:
            self._ask(room)
        elif room and self.get_argument("new", ""):
            await self._enrol(room)
        else:
            await self._check(_tidied(self.get_argument("code", "")), room)

    async def _check(self, typed: str, room: Room | None) -> None:
        """Personal codes come only by POST, which keeps them out of a shared browser's history."""
        slips = self._slips()
        if self.rooms.find(typed):
            self.redirect(f"/join/{typed}", status=303)
        elif found := self.school.with_code(typed, room.klass if room else None):
            klass, name = found
            await self._sign_in(name.id)
            own = self.rooms.find(klass.code)
            self.redirect(self.landing(own) if own else "/", status=303)
        else:
            slips.spend()
            if room is None:
                raise Refusal(403, "That is not the code", "Check it and try again.", form=True)
            self.set_status(403)
            self._ask(room, "Nobody has that code. Check it, or ask your teacher.")

    def _slips(self) -> limits.Allowance:
        """This browser's wrong codes, unless it has had too many."""
        known = self.recalled("browser")
        browser, slips = self.rooms.wrong_codes.of(known, self.request.remote_ip or "")
        if browser != known:
            self.remember("browser", browser, DAY)
        if slips.wait():
            raise Refusal(429, "Too many tries", "Wait a few seconds, then try again.", form=True)
        return slips

    def _ask(self, room: Room, problem: str = "") -> None:
        self.show("classroom/sign_in.html", room, problem=problem, is_teacher=self.is_teacher)

    async def _enrol(self, room: Room) -> None:
        learner = self.learner
        # A second press makes no second learner.
        if not (learner and learner.standing != REMOVED and room is self.find_room()):
            if room.klass.get("locked"):
                text = "Sign in with your own code, or ask your teacher to let new learners in."
                raise Refusal(403, "The class is locked", text, form=True)
            await self._sign_in(await self.rooms.enrol(room, self.request.remote_ip or ""))
        self.redirect("/class/welcome", status=303)

    async def _sign_in(self, name: int) -> None:
        await self.school.sign_out(self.recalled("learner"))
        token = await self.school.sign_in(name)
        self.remember("learner", token, DAY)
        if found := self.school.signed_in(token):
            self.remember("here", str(found[1].id), limits.ASK_AFTER)


class Welcome(SignInPage):
    """A newcomer's name and code. Once they have gone on, nobody is shown it again."""

    def get(self) -> None:
        learner, room = self.learner, self.find_room()
        is_new = learner and learner.id in self.rooms.just_joined
        if learner and room and is_new and self.recalled("here") == str(learner.id):
            self.show("classroom/welcome.html", room, alias=learner.alias, code=learner.code)
        else:
            self.redirect(self.landing(room) if room else "/")


class Handover(ClassHandler):
    """Signs a learner out. All their work is here already."""

    async def post(self) -> None:
        self.sent()
        self.admit()
        room = self.room
        await self.school.sign_out(self.recalled("learner"))
        self.finish({"next": f"/join/{room.klass.code}"})


def _tidied(typed: str) -> str:
    return "".join(typed.replace("-", " ").split()).upper()
