"""What a teacher holds back from this page, and has set. Outside a class, that is nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Pace:
    """Items are named by their records' keys."""

    #: The last section that is open, while the teacher holds the pace.
    section: str | None = None
    #: The predictions that the class is voting on again, each with the number of the vote.
    voting: Mapping[str, int] = field(default_factory=dict)
    #: The predictions whose answers the teacher has shown, even if hidden since.
    seen: Sequence[str] = ()
    #: The predictions and experiments whose answers the teacher has shown.
    answered: Sequence[str] = ()

    @property
    def is_held(self) -> bool:
        """Whether the teacher holds the pace."""
        return self.section is not None

    def keeps_back(self, key: str | None) -> bool:
        """Whether an item's answer must wait for the teacher."""
        return self.is_held and key not in self.answered

    def gives_away(self, key: str | None) -> bool:
        """Whether the teacher is showing an item's answer on every screen."""
        return self.is_held and key in self.answered


@dataclass(frozen=True)
class Paper:
    """An assignment, as it is for one learner."""

    id: int
    title: str
    is_test: bool
    #: Whether it is a test whose results they may not have yet.
    is_kept: bool
    attempts: int
    #: By each question's key: the key of their work on it, and its variants in their own order.
    questions: Mapping[str, tuple[str, Sequence[int]]]
    #: In words.
    due: str = ""
    mark: float | None = None
    comment: str = ""
    home: str = "/"


@dataclass(frozen=True)
class Assigned:
    """What a class's assignments mean for this page."""

    #: By a question's key, the variants that are in a test, and that no other card may show.
    sealed: Mapping[str, Sequence[int]] = field(default_factory=dict)
    #: The one that this page is for.
    paper: Paper | None = None

    @classmethod
    def told(cls, sealed: Mapping[str, Sequence[int]], paper: Any) -> "Assigned":
        """From what the server sends."""
        return cls(sealed, Paper(**paper) if paper else None)
