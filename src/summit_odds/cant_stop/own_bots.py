"""Learners' bots, gathered from a folder."""

import sys
from collections.abc import Mapping
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any, NoReturn

from .._checks import quoted
from .._patience import impatient
from ..errors import UserError
from ..play import Bot, Event
from ..play.faults import explained, is_learners, timed
from ..play.seen import LONGEST_NAME
from ..play.tournament import MOST_BOTS
from .bots import own_bot, rule_of_28


def bots_in(folder: str | PathLike[str]) -> dict[str, Bot]:
    """A bot for each .py file in a folder, named after the file. This runs the files.

    A file defines `stop`, and `choose` if it likes, or else a full `bot`. One that can't be
    loaded gives a bot that fails with the reason, so it forfeits like any other.
    """
    if not isinstance(folder, str | PathLike) or not Path(folder).expanduser().is_dir():
        raise UserError(f"There is no folder called {quoted(folder)}.")
    # A Mac adds a hidden "._name.py" for each file that it zips, and a folder "__MACOSX".
    found = sorted(Path(folder).expanduser().iterdir())
    found = [path for path in found if not path.name.startswith((".", "__"))]
    files = [path for path in found if path.suffix.lower() == ".py" and path.is_file()]
    if not 1 <= len(files) <= MOST_BOTS:
        raise UserError(f"The folder needs from 1 to {MOST_BOTS} .py files, but has {len(files)}.")
    if others := [path.name for path in found if path not in files]:
        print(f"Left out, as only .py files play: {', '.join(others)}", file=sys.stderr)
    bots: dict[str, Bot] = {}
    for file in files:
        bots[_free_name(file.stem, bots)] = _loaded(file)
    return bots


def _free_name(stem: str, taken: Mapping[str, Bot]) -> str:
    words = "".join(letter if letter.isprintable() else " " for letter in stem).split()
    name, used = " ".join(words) or "Bot", {each.casefold() for each in taken}
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(each for each in names if each.casefold() not in used)


def _no_input(prompt: object = "") -> NoReturn:
    raise UserError("It asks for input(), but a bot has no keyboard.")


def _loaded(file: Path) -> Bot:
    from ..text import decoded

    names: dict[str, Any] = {"__name__": "bot", "__file__": str(file), "input": _no_input}
    names["print"] = lambda *_, **__: None  # One left in would write a line for every move.
    try:
        with impatient(is_learners):
            exec(compile(decoded(file.read_bytes()), file, "exec"), names)
        if callable(bot := names.get("bot")):
            return timed(bot)
        if "stop" not in names:
            raise UserError("It has no function called `stop` or `bot`.")
        return timed(own_bot(names["stop"], names.get("choose", rule_of_28.choose)))
    except KeyboardInterrupt as interrupt:
        interrupt.add_note(f"{file.name} was being loaded.")
        raise
    except BaseException as error:  # Even sys.exit() ends only this file.
        reason = f"{file.name} could not be loaded{explained(error)}"

    def broken(*_: object) -> Event:
        raise UserError(reason)

    return broken
