"""The pieces of a sentence: words, and blanks that each know how to change the model."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from string import Formatter
from typing import Any, Literal

from .._checks import quoted
from ..errors import UserError
from .editing import edited
from .results import typed, written
from .vocabulary import Model, Path, Plain, part_at

#: By the name of a group, which may be "", the wording of each choice by its id.
Options = Mapping[str, Mapping[str, str]]


@dataclass(frozen=True)
class Blank:
    """A menu, a box or a button. `change` takes the id chosen or the text typed."""

    kind: Literal["menu", "number", "text", "button"]
    id: str
    label: str
    #: How it reads in the sentence. A blank with no words is only a tool.
    words: str
    change: Callable[[str], Model]
    options: Options = field(default_factory=dict)
    chosen: str = ""
    #: What a tool shows.
    sign: str = ""
    #: Where its number is, if a slider could move it.
    path: Path | None = None


Parts = list[str | Blank]


@dataclass(frozen=True)
class Line:
    """A sentence, and the part of the model that it states."""

    role: Literal["thing", "step", "until", "question", "given", "rule", "slider", "tools"]
    path: Path
    parts: Parts
    depth: int = 0

    def __str__(self) -> str:
        return words_of(self.parts)


def words_of(parts: Parts) -> str:
    """As plain text."""
    return "".join(part if isinstance(part, str) else part.words for part in parts)


def filled(template: str, **blanks: str | Blank | Parts) -> Parts:
    """A sentence with its {blanks} in place."""
    parts: Parts = []
    for words, name, _, _ in Formatter().parse(template):
        blank = blanks[name] if name else []
        parts += [words] * bool(words) + (blank if isinstance(blank, list) else [blank])
    return parts


def in_a_row(items: Sequence[Parts], between: str = ", ", last: str = " and ") -> Parts:
    """Several, one after another."""
    parts: Parts = []
    for place, item in enumerate(items, start=1):
        parts += [last if place == len(items) else between] * (place > 1) + item
    return parts


def typed_list(text: str) -> tuple[Plain, ...]:
    """Values with commas between them, or else spaces."""
    pieces = text.replace(";", ",").split(",") if {",", ";"} & set(text) else text.split()
    return tuple(typed(piece) for piece in pieces[:100] if piece.strip())


class Blanks:
    """Makes the blanks of one model."""

    def __init__(self, model: Model) -> None:
        self.model = model

    def put(self, path: Path, new: Any) -> Model:
        """The model with something else at a path."""
        return edited(self.model, path, new)

    def splice(self, path: Path, *new: Any) -> Model:
        """The model with these in place of one item of a tuple."""
        items, place = part_at(self.model, path[:-1]), int(path[-1])
        return self.put(path[:-1], (*items[:place], *new, *items[place + 1 :]))

    def menu(
        self,
        path: Path,
        label: str,
        options: Options,
        chosen: str,
        change: Callable[[str], Model],
        words: str | None = None,
        sign: str = "",
    ) -> Blank:
        """A choice. Anything that is not on it is refused."""
        every = {key: text for group in options.values() for key, text in group.items()}

        def choose(key: str) -> Model:
            if key not in every:
                raise UserError(f"{quoted(key)} is not on that menu.")
            return self.model if key == chosen else change(key)

        said = every.get(chosen, "") if words is None else words
        return Blank("menu", _id(path), label, said, choose, options, chosen, sign)

    def field(self, path: Path, label: str, choices: Mapping[Any, str]) -> Blank:
        """A menu for a field that holds one of a few values."""
        values = {str(value): value for value in choices}
        options = {"": {str(value): text for value, text in choices.items()}}
        now = str(part_at(self.model, path))
        return self.menu(path, label, options, now, lambda key: self.put(path, values[key]))

    def number(self, path: Path, label: str) -> Blank:
        """A box for a number."""

        def change(text: str) -> Model:
            if isinstance(number := typed(text), str):
                raise UserError(f"Type a number, such as 3, not {quoted(text)}.")
            return self.put(path, number)

        return Blank(
            "number", _id(path), label, written(part_at(self.model, path)), change, path=path
        )

    def text(self, path: Path, label: str, change: Callable[[str], Model]) -> Blank:
        """A box for a word."""
        return Blank("text", _id(path), label, written(part_at(self.model, path)), change)

    def several(self, path: Path, label: str) -> Blank:
        """A box for a list."""
        values: Iterable[Plain] = part_at(self.model, path)
        now = list(values)
        only = (*path, 0) if len(now) == 1 and not isinstance(now[0], str) else None

        def change(text: str) -> Model:
            if not (new := typed_list(text)):
                raise UserError("Type one or more, with commas between them.")
            return self.put(path, new)

        return Blank("text", _id(path), label, ", ".join(map(written, now)), change, path=only)

    def button(self, path: Path, label: str, sign: str, change: Callable[[], Model]) -> Blank:
        """A tool that does one thing."""
        return Blank("button", _id(path), label, "", lambda _: change(), sign=sign)


def _id(path: Path) -> str:
    return ".".join(map(str, path))
