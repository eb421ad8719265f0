"""The workshop: which models are open, what is kept, undo, and links."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from anywidget import AnyWidget
from ipywidgets import Box
from markupsafe import Markup

from summit_odds.models import GALLERY, Model, from_link
from summit_odds.models.editing import THINGS, starter, starter_game
from summit_odds.models.gallery import Problem
from summit_odds.models.games.gallery import GAMES
from summit_odds.models.shelf import KEY, Shelf
from summit_odds.site.files import STATIC

from ..base.assets import script, styles
from ..base.controls import Notice, show
from ..base.kept import Kept
from ..base.markup import action, html, joined
from ..base.page import page
from ..base.surface import Surface
from ..base.view import View
from .answers import read_guess
from .bench import Bench
from .lobby import question_page, start_page
from .views import BATCHES, Looking, share_box

MOST_UNDONE = 100


class Helper(AnyWidget):
    """Brings the styles, and tells the kernel the workshop's address and any model in it."""

    _esm = script("workshop/helper.js")
    _css = styles(STATIC / "things.css", "workshop/workshop.css", "workshop/games.css")

    def __init__(self, listener: Callable[[str, str], None]) -> None:
        super().__init__()
        self.on_msg(lambda _, said, buffers: listener(str(said["address"]), str(said["link"])))


class Workshop(View):
    """Opens on a model or a link, if it is given one, and then keeps nothing.

    A `seed` makes its trials the same every time.
    """

    def __init__(self, model: Model | str | None = None, seed: int | None = None) -> None:
        self._kept = Kept(None if model else KEY, "workshop", Shelf.loads, Shelf.dumps)
        self._looking, self._rng = Looking(), Random(seed)
        self._undone: list[Shelf] = []
        self._done: deque[Shelf] = deque(maxlen=MOST_UNDONE)
        #: The side for which a model is being chosen, and the problem that is being guessed at.
        self._choosing: int | None = None
        self._problem: Problem | None = None
        self._address, self._is_sharing = "", False
        self.benches: list[Bench] = []
        self.top, self.notice = Surface(self._act), Notice()
        self.lobby, self._helper = Surface(self._act), Helper(self._hear_browser)
        self._floor = Box(_dom_classes=("ws-floor",))
        super().__init__(self.top, self.notice, self.lobby, self._floor, self._helper)
        self.add_class("ws")
        if model:
            self._kept.value = Shelf().showing(
                0, model if isinstance(model, Model) else from_link(model)
            )
        self._kept.follow(self._restored)
        self._draw()

    @property
    def shelf(self) -> Shelf:
        """The models that are kept, and those that are open."""
        return self._kept.value or Shelf()

    @property
    def model(self) -> Model | None:
        """The model that is open, or the first of two."""
        return self.shelf.open[0].model if self.shelf.open else None

    def _restored(self) -> None:
        self._done.clear()
        self._undone.clear()
        if not self.shelf.open:
            self._choosing = None
        self._draw()

    def _hear_browser(self, address: str, link: str) -> None:
        self._address = address
        if link and self._kept.key:
            page().when_known(self._kept.key, partial(self._open_address, link))

    def _open_address(self, link: str) -> None:
        with self.notice.catching():
            self._choosing = 0
            try:
                self._open(from_link(link))
            finally:
                self._helper.send({"is_read": True})
                self._draw()

    def _keep(self, shelf: Shelf) -> None:
        if shelf != (before := self.shelf) and self._kept.save(shelf):
            self._done.append(before)
            self._undone.clear()

    def _changed(self, side: int, model: Model) -> None:
        if model != self.shelf.open[side].model:
            self._keep(self.shelf.changed(side, model))
        self._draw()

    def _open(self, model: Model, place: int | None = None) -> Bench:
        side = min(self._choosing or 0, len(self.shelf.open))
        self._keep(self.shelf.showing(side, model, place))
        self._choosing, self._problem, self._is_sharing = None, None, False
        if not side:
            self._looking.tab, self._looking.is_revealed, self._looking.is_full = (
                "run",
                False,
                False,
            )
        bench = self._bench(side)
        bench.hint = ""
        bench.set_up(model, is_new=True)
        return bench

    def _act(self, name: str, value: Any) -> None:
        shelf = self.shelf
        with self.notice.catching():
            match name, value:
                case "undo", _ if self._done:
                    self._undone.append(shelf)
                    self._kept.save(self._done.pop())
                case "redo", _ if self._undone:
                    self._done.append(shelf)
                    self._kept.save(self._undone.pop())
                case "choose", 0 | 1 | None:
                    self._choosing, self._problem = value, None
                case "share", _:
                    self._is_sharing = not self._is_sharing
                case "new", str() if value in THINGS:
                    self._open(starter(value))
                case "game", _:
                    self._open(starter_game())
                case "copy", _ if self.model:
                    self._open(replace(self.model, name=f"{self.model.name[:50].strip()}, changed"))
                case "open", int() if 0 <= value < len(shelf.kept):
                    self._open(from_link(shelf.kept[value][1]), value)
                case "delete", int() if 0 <= value < len(shelf.kept):
                    self._keep(shelf.without(value))
                    self.notice.say(f"Deleted “{shelf.kept[value][0]}”. Undo brings it back.")
                case "link", _:
                    self._open(from_link(str(value or "")))
                case "problem", str() if value in GALLERY | GAMES:
                    self._problem = (GALLERY | GAMES)[value]
                case "guess" | "skip", _ if problem := self._problem:
                    if name == "guess":
                        read_guess(problem.model, str(value or ""))
                    bench = self._open(problem.model)
                    bench.guess, bench.hint = str(value or "").strip(), problem.what_if
        self._draw()

    def _pressed(self, side: int, name: str, value: Any) -> None:
        """A press on a bench. Two side by side are run and looked at together."""
        self._looking.press(name, value)
        match name, value:
            case "open", Model():
                self._choosing = side
                self._open(value)
            case "run", int() if value in BATCHES:
                for bench in self.benches:
                    bench.run(value)
            case "clear", _:
                self._looking.tab = "run"
                for bench in self.benches:
                    bench.clear()
            case "close", _ if len(self.shelf.open) == 2:
                self._keep(replace(self.shelf, open=(self.shelf.open[1 - side],)))
        self._draw()

    def _bench(self, side: int) -> Bench:
        while (new := len(self.benches)) <= side:
            change, pressed = partial(self._changed, new), partial(self._pressed, new)
            key = "workshop" if self._kept.key and not new else None
            self.benches.append(Bench(self._looking, self._rng, change, pressed, key))
        return self.benches[side]

    def _draw(self) -> None:
        shelf = self.shelf
        in_lobby = self._choosing is not None or not shelf.open
        opened = () if in_lobby else shelf.open
        for side, each in enumerate(opened):
            self._bench(side).can_close = len(opened) == 2
            self._bench(side).set_up(each.model)
        for bench in self.benches[len(shelf.open) :]:
            bench.put_away()
        self._floor.children = self.benches[: len(shelf.open)]
        show(self._floor, not in_lobby)
        (self._floor.add_class if len(opened) == 2 else self._floor.remove_class)("two")
        lobby = Markup()
        if in_lobby:
            is_second = self._choosing == 1 and bool(shelf.open)
            lobby = question_page(self._problem) if self._problem else start_page(shelf, is_second)
        self.lobby.show(lobby, new_step=str(lobby) != self.lobby.html)
        self.top.show(self._bar(in_lobby))

    def _bar(self, in_lobby: bool) -> Markup:
        def button(label: str, name: str, value: object = None, is_on: bool = True) -> Markup:
            off = " disabled" * (not is_on)
            return html(
                '<button class="so-button quiet" {}{}>{}</button>', action(name, value), off, label
            )

        undo = button("Undo", "undo", None, bool(self._done))
        undo += button("Redo", "redo", None, bool(self._undone))
        if in_lobby:
            if not (self._problem or self.shelf.open or self._done or self._undone):
                return Markup()
            back = button("‹ Back", "choose", self._choosing if self._problem else None)
            can_leave = self._problem or self.shelf.open
            return html(
                '<div class="ws-bar">{}<span></span>{}</div>', back if can_leave else "", undo
            )
        return html(
            '<div class="ws-bar">{}{}{}<span></span>{}</div>{}',
            button("‹ Models", "choose", 0),
            button("Compare", "choose", 1),
            button("Share", "share"),
            undo,
            joined(share_box(e.model, self._address) for e in self.shelf.open if self._is_sharing),
        )
