"""Keep a match without sending someone's own list again after every move."""

import hashlib
import json
from weakref import WeakSet

from summit_odds.climbers import Climbers, WordList
from summit_odds.climbers.state import State
from summit_odds.climbers.words import shipped_name
from summit_odds.play import Match, dumps, loads

from ..base.kept import Kept, part_of, versioned


class KeptMatch(Kept[Match[State]]):
    """The list has a key of its own, and the kept match names it by its fingerprint.

    A downloaded save has no such gap: it carries its list, and opens anywhere.
    """

    def __init__(self, key: str | None, kind: type[Climbers] = Climbers) -> None:
        self._kind = kind
        super().__init__(key and f"game:{key}", "game", self._match_in, self._text_of)
        #: The matches in which nobody can have seen a secret early.
        self.ranked: WeakSet[Match[State]] = WeakSet()
        #: The last list of someone's own that was played.
        self.words = Kept(
            key and f"words:{key}",
            "word list",
            lambda text: WordList.unpacked(part_of(text, "packed")),
            lambda words: versioned(packed=words.packed),
        )
        #: The one that it replaced, which stays on offer until the page is closed.
        self.earlier_words: WordList | None = None
        self.words.follow(lambda: None)

    def save(self, value: Match[State]) -> bool:
        """A list that the record lacks is sent first."""
        words = value.view().words
        if not shipped_name(words) and (
            self.words.value is None or words.packed != self.words.value.packed
        ):
            self.earlier_words = self.words.value
            self.words.save(words)
        return super().save(value)

    def _text_of(self, match: Match[State]) -> str:
        save = json.loads(dumps(match))
        if isinstance(words := save["settings"]["words"], dict):
            save["settings"]["words"] = {"kept": _fingerprint(words["packed"])}
        return json.dumps(save | {"ranked": match in self.ranked}, separators=(",", ":"))

    def _match_in(self, text: str) -> Match[State]:
        save, packed = json.loads(text), self._packed
        if save["settings"]["words"] == {"kept": _fingerprint(packed)}:
            save["settings"]["words"] = {"packed": packed}
        match = loads(json.dumps(save), self._kind)
        if save.get("ranked") is True:
            self.ranked.add(match)
        return match

    @property
    def _packed(self) -> str:
        return self.words.value.packed if self.words.value else ""


def _fingerprint(packed: str) -> str:
    return hashlib.sha256(packed.encode(errors="replace")).hexdigest()[:16]
