"""What a teacher holds back from this page. Outside a class, that is nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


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
