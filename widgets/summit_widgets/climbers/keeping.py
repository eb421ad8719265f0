"""Keep a match in the browser without sending someone's own list again after every move."""

import hashlib
import json

from summit_odds.climbers import Climbers, WordList
from summit_odds.climbers.state import State
from summit_odds.play import Match, dumps, loads

from ..base.page import page


class Keeper:
    """The list has a key of its own, and the kept match names it by its fingerprint.

    A downloaded save has no such gap: it carries its list, and opens anywhere.
    """

    def __init__(self, key: str | None) -> None:
        self._key = key and f"words:{key}"
        self._packed = ""
        if self._key:
            page().recall(self._key, self._restore)

    def own_list(self) -> WordList | None:
        """The last list of someone's own that was played in this browser."""
        try:
            return WordList.unpacked(self._packed)
        except ValueError:
            return None

    def stored(self, match: Match[State], is_ranked: bool) -> str:
        """The text to keep. A list that the browser lacks is sent first."""
        save = json.loads(dumps(match))
        words = save["settings"]["words"]
        if isinstance(words, dict):
            if self._key and words["packed"] != self._packed:
                record = {"version": 1, "packed": words["packed"]}
                page().remember(self._key, json.dumps(record))
            self._packed = words["packed"]
            save["settings"]["words"] = {"kept": _fingerprint(self._packed)}
        return json.dumps(save | {"ranked": is_ranked}, separators=(",", ":"))

    def unstored(self, text: str) -> tuple[Match[State], bool]:
        """The kept match, and whether it still counts for the high scores."""
        gap = f'{{"kept":"{_fingerprint(self._packed)}"}}'
        if '"words":{"kept":' in text and gap not in text:
            raise ValueError("Its word list is no longer here. Use Your words to bring it back.")
        match = loads(text.replace(gap, json.dumps({"packed": self._packed})), Climbers)
        return match, json.loads(text).get("ranked") is True

    def _restore(self, text: str | None) -> None:
        try:
            record = json.loads(text or "")
            self._packed = str(record["packed"]) if record["version"] == 1 else ""
        except (ValueError, TypeError, LookupError, RecursionError):
            self._packed = ""


def _fingerprint(packed: str) -> str:
    return hashlib.sha256(packed.encode(errors="replace")).hexdigest()[:16]
