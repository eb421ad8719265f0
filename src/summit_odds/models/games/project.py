"""A learner's project: the game that they invent, what they make of it, and their own words."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ...errors import UserError
from ...text import printable
from ..editing import starter_game
from ..formats import from_link, to_code
from ..vocabulary import Model

#: Where it is in a learner's record.
KEY = "card:design-a-game/project"
VERSION = 1
STAGES = {
    "invent": "Invent", "predict": "Predict", "work": "Work it out", "test": "Test it",
    "change": "Change it", "report": "Report",
}  # fmt: skip
#: What a learner writes, and how many characters of it fit the report.
LONGEST = {
    "idea": 400,
    "reason": 400,
    "working": 900,
    "answer": 40,
    "test": 400,
    "change": 400,
    "end": 400,
}
GUESSES = ("player", "fair", "owner")
Figure = Fraction | float


@dataclass(frozen=True)
class Found:
    """A game's worth, kept so that showing a report needs no solving."""

    #: The first player's gain: its mean, and its variance unless it was only simulated.
    mean: Figure
    variance: Figure | None
    #: What the game's own question asks for.
    answer: Figure
    #: As `gain_rows` gives them.
    rows: tuple[tuple[str, Figure, Figure], ...] = ()

    @property
    def is_exact(self) -> bool:
        """If not, its figures are estimates from plays."""
        return self.variance is not None


@dataclass(frozen=True)
class Project:
    """`first` is the game as it was when the prediction was locked, and `model` as it is now."""

    model: Model = field(default_factory=starter_game)
    stage: str = "invent"
    words: Mapping[str, str] = field(default_factory=dict)
    guess: str = ""
    first: Model | None = None
    found: Found | None = None
    #: Whether the learner has given their working, and so has seen the answer.
    is_worked: bool = False
    #: The owner's, after each number of plays of the first game.
    takings: tuple[tuple[int, float], ...] = ()
    #: The worth of `model`, if that is known.
    final: Found | None = None
    #: How often they went back to the start after seeing an answer.
    restarts: int = 0

    @property
    def reached(self) -> list[str]:
        """The stages that are open."""
        count = 6 if self.takings else 4 if self.is_worked else 3 if self.first else 2
        return list(STAGES)[:count]

    def dumps(self) -> str:
        """As it is stored."""
        games = {"model": to_code(self.model), "first": self.first and to_code(self.first)}
        worths = {name: (own := getattr(self, name)) and vars(own) for name in ("found", "final")}
        return json.dumps({"version": VERSION, **vars(self), **games, **worths}, default=_stored)

    @classmethod
    def loads(cls, text: str) -> "Project":
        """What `dumps` wrote."""
        try:
            data = json.loads(text)
            project = cls(
                from_link(data["model"]),
                data["stage"],
                {name: tidied(name, words) for name, words in data["words"].items()},
                data["guess"],
                from_link(data["first"]) if data["first"] else None,
                _found(data["found"]),
                bool(data["is_worked"]),
                tuple((int(plays), float(_read(total))) for plays, total in data["takings"][:200]),
                _found(data["final"]),
                int(data["restarts"]),
            )
            if data["version"] == VERSION and project._is_sound():
                return project
        except (
            ValueError,
            TypeError,
            LookupError,
            AttributeError,
            ArithmeticError,
            RecursionError,
        ):
            pass
        raise UserError("This project is damaged, or from a newer Summit Odds.")

    def _is_sound(self) -> bool:
        return (
            all(model.game for model in (self.model, self.first) if model)
            and self.stage in self.reached
            and self.guess in (GUESSES if self.first else ("", *GUESSES))
            and bool(self.first) == bool(self.found) >= self.is_worked >= bool(self.takings)
            and all(0 < plays <= 10**6 for plays, _ in self.takings)
        )


def tidied(name: str, words: str) -> str:
    """A learner's words, with nothing in them that can't be shown."""
    longest = LONGEST[name]
    return "\n".join(printable(line, longest) for line in words[:longest].splitlines())


def _stored(value: Fraction) -> Any:
    return [value.numerator, value.denominator] if value.denominator < 10**200 else float(value)


def _read(value: Any) -> Figure:
    figure: Figure = Fraction(*value) if isinstance(value, list) else float(value)
    if not -1e250 < figure < 1e250:
        raise ValueError
    return figure


def _found(data: Any) -> Found | None:
    if data is None:
        return None
    rows = tuple(
        (printable(label, 40), _read(p), _read(part)) for label, p, part in data["rows"][:20]
    )
    variance = None if data["variance"] is None else max(_read(data["variance"]), 0.0)
    if not all(0 <= chance <= 1 for _, chance, _ in rows):
        raise ValueError
    return Found(_read(data["mean"]), variance, _read(data["answer"]), rows)
