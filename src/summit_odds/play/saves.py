"""A match as versioned JSON: its settings and events, replayed through the rules on loading."""

import json
import operator
from typing import Any

from .._checks import quoted
from ..errors import UserError
from .game import Game, State
from .match import MOST_STEPS, Match, NoSuchBot
from .seen import Player

FORMAT = "summit-odds-game"
VERSION = 1
LARGEST_SAVE = 2_000_000


def dumps(match: Match[Any]) -> str:
    """The text of a save file."""
    save = {
        "format": FORMAT,
        "version": VERSION,
        "game": match.game.name,
        "settings": match.game.settings(),
        "players": [{"name": player.name, "bot": player.bot} for player in match.players],
        # The seed decides only the rolls still to come; past ones are among the events.
        "seed": match.seed,
        "events": [step.event for step in match.steps],
    }
    # `default` is for NumPy's whole numbers, which the games accept.
    return json.dumps(save, separators=(",", ":"), default=operator.index)


def loads(text: str | bytes, game: type[Game[State]]) -> Match[State]:
    """The match in a save file of that game, or a UserError that says what is wrong with it."""
    save = _envelope(text, game)
    for part, kind in {"settings": dict, "players": list, "events": list}.items():
        if not isinstance(save.get(part), kind):
            raise UserError(f"This saved game is damaged: it has no {part}.")
    if len(save["events"]) > MOST_STEPS:
        raise UserError(f"This saved game is too long: the limit is {MOST_STEPS:,} steps.")
    try:
        players = [Player(player["name"], player.get("bot")) for player in save["players"]]
        match = Match(game.from_settings(frozen(save["settings"])), players, save.get("seed"))
    except NoSuchBot as error:
        raise UserError(
            f"This game was saved with a bot called {quoted(error.name)}, which is not here. "
            "A save holds only a bot's name, so load it at a table that has that bot in `bots=`."
        ) from None
    except ValueError as error:
        raise UserError(f"This saved game is damaged. {error}") from None
    except (TypeError, LookupError, AttributeError, RecursionError):
        raise UserError("This saved game is damaged: its settings can't be read.") from None
    for number, event in enumerate(save["events"], start=1):
        try:
            match.play(frozen(event))
        except (ValueError, TypeError, RecursionError) as error:
            reason = error if isinstance(error, ValueError) else "It is not a move or a roll."
            raise UserError(f"This saved game is damaged at step {number}. {reason}") from None
    return match


def frozen(value: Any) -> Any:
    """A JSON value with its lists turned into tuples, as events and settings have them."""
    if isinstance(value, list):
        return tuple(frozen(item) for item in value)
    if isinstance(value, dict):
        return {key: frozen(item) for key, item in value.items()}
    return value


def _envelope(text: str | bytes, game: type[Game[Any]]) -> dict[str, Any]:
    if len(text) > LARGEST_SAVE:
        raise UserError(
            f"This file is too big: a saved game is {LARGEST_SAVE // 10**6} MB at most."
        )
    if not text.strip():
        raise UserError("This file is empty.")
    try:
        # Given bytes, json works out UTF-8 or UTF-16 and skips a byte-order mark.
        save = json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError):
        raise UserError(
            "This file is not a saved game, or it is damaged: it can't be read as JSON."
        ) from None
    if not isinstance(save, dict) or save.get("format") != FORMAT:
        raise UserError("This file is not a Summit Odds saved game.")
    version = save.get("version")
    if type(version) is not int or version < 1:
        raise UserError("This saved game is damaged: it has no version number.")
    if version > VERSION:
        raise UserError("This game was saved by a newer Summit Odds. Update to open it.")
    if save.get("game") != game.name:
        raise UserError(f"This is a saved game of {quoted(save.get('game'))}, not {game.title}.")
    return save
