"""What one open page is shown of its class: the pace, and what is being played."""

from collections.abc import Callable
from typing import Any, Protocol

from ...activities.activity import Viewer
from ...serving.pool import Place


class PageLink(Protocol):
    """The way to a page."""

    @property
    def is_live(self) -> bool:
        """Whether the page has answered in the last few seconds."""

    @property
    def place(self) -> Place | None:
        """Its kernel, if it has one."""

    def is_welcome(self) -> bool:
        """Whether its visitor is still signed in as who they were."""

    def send(self, message: dict[str, Any]) -> None:
        """Say something to it."""

    def dismiss(self) -> None:
        """Close the link."""


class Display:
    """It is sent only what has changed, and `later` holds that back until the class is on disk."""

    def __init__(
        self, link: PageLink, viewer: Viewer, page: str, later: Callable[..., None]
    ) -> None:
        self.link, self.viewer, self.page, self._later = link, viewer, page, later
        #: The step of the activity that it was last drawn at.
        self.step: object = None
        self._told: dict[str, Any] = {}
        self._paced: tuple[str, object] = "", None

    def tell(self, **parts: Any) -> None:
        """Send those of these parts that the page doesn't have."""
        if news := {name: part for name, part in parts.items() if self._told.get(name) != part}:
            self._told |= news
            self._later(lambda: self.link.send(news), self._told.clear)

    def answer(self, problem: str, unsaved: Callable[[], str]) -> None:
        """Say how a press went."""
        send = self.link.send
        self._later(lambda: send({"answer": problem}), lambda: send({"answer": unsaved()}))

    def pace_kernel(self, pace: dict[str, Any]) -> None:
        """Tell a learner's kernel what is held back, if it doesn't know."""
        place, (token, told) = self.link.place, self._paced
        self._paced = place.token if place else "", pace
        if self.viewer.learner and place and (token, told) != self._paced:
            place.kernel.tell(place.token, pace=pace)
        elif not place and told != pace:
            self.link.send({"wake": True})  # It may have given up its kernel.
