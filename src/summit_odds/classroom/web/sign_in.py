"""Coming and going: a class's link, personal codes, and handing a computer over."""

from ...school.absence import A_LESSON
from ...school.assignments import PAGE
from ...school.classes import Class
from ...school.people import REMOVED
from ...serving.handlers import Refusal
from ...site import pages
from .. import limits
from ..live.room import Room
from .access import ClassHandler, Who, same

DAY = 24 * 3600


class SignInPage(ClassHandler):
    """A page on the way in."""

    allows = Who.ANYONE

    def landing(self, room: Room) -> str:
        """Where someone who has just come in goes: to their homework, or to where the class is."""
        if query := self.recalled("homework"):
            return f"{PAGE}?{query}"
        # After the lesson, the home page has what is due and what they missed.
        sent = room.pace.sent_to if room.pace.sent_ago < A_LESSON else None
        return f"voila/render/{sent.path}" if sent else ""

    async def sign_in(self, klass: Class, name: int) -> str:
        """Sign a learner in, in place of whoever was."""
        await self.school.sign_out(self.token("learner"))
        token = await self.school.sign_in(klass, name, self.tie)
        self.remember("learner", token, DAY)
        if learner := klass.person(name):
            self.remember("here", str(learner.id), limits.ASK_AFTER)
        return token

    def show(self, template: str, room: Room, **values: object) -> None:
        """Answer with a page that names the class."""
        values |= {
            "title": room.klass.name,
            "klass": room.klass,
            "landing": self.site.links.home + self.landing(room),
        }
        self.finish(pages.render(template, self.site.links, **values))


class Join(SignInPage):
    """A class's link, and the box that takes any class's code or any learner's own."""

    async def get(self, link: str | None) -> None:
        room, learner = self._open_room(_tidied(link or "")), self.learner
        slips = self._slips() if not (learner and room is self.find_room() and room) else None
        if room is None:
            if slips and link:
                slips.spend()
            title = "That is not the code" if link else "Join the class"
            raise Refusal(403, title, "Type your own code, or the one on the board.", form=True)
        if learner and learner.is_member and room is self.find_room():
            # Whoever opens the link may have only just sat down, so their page will ask.
            self.remember("here", "", 0)
            self.go(self.landing(room))
            return
        # Another class has the computer now, unless it was another site that sent it here.
        if (
            room is not self.find_room()
            and self.request.headers.get("Sec-Fetch-Site") != "cross-site"
        ):
            await self.school.sign_out(self.token("learner"))
        self._ask(room)

    async def post(self, link: str | None) -> None:
        room = self._open_room(link or "")
        if room and self.teacher:
            self._ask(room)
        elif room and self.get_argument("new", ""):
            await self._enrol(room)
        else:
            await self._check(_tidied(self.get_argument("code", "")), room)

    async def _check(self, typed: str, room: Room | None) -> None:
        """Personal codes come only by POST, which keeps them out of a shared browser's history."""
        slips = self._slips()
        if self._open_room(typed):
            self.go(f"join/{typed}")
        elif found := self.school.with_code(typed, room.klass if room else None):
            klass, name = found
            await self.sign_in(klass, name.id)
            own = self.rooms.find(klass.code)
            self.go(self.landing(own) if own else "")
        else:
            slips.spend()
            if room is None:
                raise Refusal(403, "That is not the code", "Check it and try again.", form=True)
            self.set_status(403)
            self._ask(room, "Nobody has that code. Check it, or ask your teacher.")

    def _open_room(self, code: str) -> Room | None:
        klass = self.school.classes.get(code)
        if klass and not klass.is_open:
            text = "Its teacher has closed it. For another class, type your own code."
            raise Refusal(403, "This class has ended", text, form=True)
        return self.rooms.find(code)

    def _slips(self) -> limits.Allowance:
        """This browser's wrong codes, unless it has had too many."""
        known = self.recalled("browser")
        browser, slips = self.rooms.wrong_codes.of(known, self.address)
        if browser != known:
            self.remember("browser", browser, DAY)
        if slips.wait():
            raise Refusal(429, "Too many tries", "Wait a few seconds, then try again.", form=True)
        return slips

    def _ask(self, room: Room, problem: str = "") -> None:
        self.show(
            "classroom/sign_in.html",
            room,
            problem=problem,
            is_teacher=bool(self.teacher),
            must_ask=self.school.has_staff or room.klass.get("has_register"),
        )

    async def _enrol(self, room: Room) -> None:
        learner = self.learner
        # A second press makes no second learner.
        if not (learner and learner.standing != REMOVED and room is self.find_room()):
            if room.klass.get("locked"):
                text = "Sign in with your own code, or ask your teacher to let new learners in."
                raise Refusal(403, "The class is locked", text, form=True)
            async with room.turn():
                newcomer = await self.rooms.enrol(room, self.address)
            token = await self.sign_in(room.klass, newcomer)
            self.remember("new", self.signed(token), limits.ASK_AFTER)
        self.go("class/welcome")


class Welcome(SignInPage):
    """A newcomer's name and code. Once they have gone on, nobody is shown it again."""

    def get(self) -> None:
        learner, room = self.learner, self.find_room()
        if learner and room and same(self.recalled("new"), self.signed(self.recalled("learner"))):
            self.show("classroom/welcome.html", room, alias=learner.alias, code=learner.shown_code)
        else:
            self.go(self.landing(room) if room else "")


class Handover(ClassHandler):
    """Signs a learner out. All their work is here already."""

    allows = Who.LEARNERS

    async def post(self) -> None:
        self.sent()
        self.admit()
        room = self.room
        await self.school.sign_out(self.token("learner"))
        home = self.site.links.home  # A Hub's service is at its services/NAME/.
        way = "../../hub/logout" if self.hosting.hub_teachers else f"join/{room.klass.code}"
        self.finish({"next": home + way})


def _tidied(typed: str) -> str:
    return "".join(typed.replace("-", " ").split()).upper()
