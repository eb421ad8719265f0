"""What a model can say. It is frozen data, and each part refuses what is past its limits."""

from collections.abc import Iterator, Sequence, Sized
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, TypeAlias

from .._checks import quoted, whole_number
from ..errors import UserError

Number: TypeAlias = int | Fraction
#: A face, a colour or a prize.
Plain: TypeAlias = int | Fraction | str
#: The way from a model to one of its parts, by field names and places in tuples.
Path: TypeAlias = tuple[str | int, ...]
Relation: TypeAlias = Literal["is", "not", "<", "<=", ">", ">="]

MOST_THINGS = 6
MOST_LISTED = 60
MOST_SIDES = 1000
MOST_COUNTERS = 10_000
MOST_TIMES = 1000
MOST_STEPS = 30
MOST_PARTS = 200
DEEPEST = 14
LONGEST_LABEL = 24
LONGEST_NAME = 60
LARGEST = 10**9
MOST_OPTIONS = 8
#: The dice in a go that can be rolled again, and how often.
MOST_IN_HAND, MOST_AGAIN = 6, 5
#: What a game keeps up by itself: for one player, and for the mover and the other of two.
WINNINGS, YOURS, THEIRS = "the winnings", "your points", "the other's points"
#: For `Measure.thing`, when results count whatever they came from.
ANY = -1


def _text(text: object, what: str, longest: int = LONGEST_LABEL) -> None:
    if not isinstance(text, str) or not 0 < len(text.strip()) == len(text) <= longest:
        raise UserError(f"{what} must have 1 to {longest} letters, unlike {quoted(text)}.")
    if not text.replace("\u200d", "").isprintable():  # A joiner is part of some emoji.
        raise UserError(f"{what} has a character that can't be shown: {quoted(text)}.")


def _number(number: object, what: str) -> None:
    if not isinstance(number, int | Fraction) or isinstance(number, bool):
        raise UserError(f"{what} must be a number, not {quoted(number)}.")
    if not -LARGEST <= number <= LARGEST or number.denominator > LARGEST:
        raise UserError(f"{what} must be no larger than {LARGEST:,}, with at most 9 decimals.")


def _plain(*values: object) -> None:
    for value in values:
        _text(value, "A label") if isinstance(value, str) else _number(value, "A number")


def _listed(items: Sized, what: str, fewest: int = 1, most: int = MOST_LISTED) -> None:
    if not fewest <= len(items) <= most:
        raise UserError(f"There can be {fewest} to {most} {what}, not {len(items):,}.")


class Node:
    """Any part of a model."""


@dataclass(frozen=True)
class Coin(Node):
    """Heads or tails."""


@dataclass(frozen=True)
class Die(Node):
    """Numbered from 1 to `sides`, unless it has `faces` of its own."""

    sides: int = 6
    faces: tuple[Plain, ...] = ()

    def __post_init__(self) -> None:
        whole_number(self.sides, "The number of sides", 1, MOST_SIDES)
        _listed(self.faces, "faces", 0)
        _plain(*self.faces)


@dataclass(frozen=True)
class Share(Node):
    """A spinner's section, or all of a bag's counters of one kind."""

    label: Plain
    weight: Number

    def __post_init__(self) -> None:
        _plain(self.label)
        _number(self.weight, "An amount")
        if self.weight < 0:
            raise UserError("An amount can't be less than 0.")


@dataclass(frozen=True)
class Spinner(Node):
    """Its weights are shares of their total."""

    shares: tuple[Share, ...]

    def __post_init__(self) -> None:
        _listed(self.shares, "sections")
        if not any(share.weight for share in self.shares):
            raise UserError("A spinner needs a section that is bigger than 0.")


@dataclass(frozen=True)
class Bag(Node):
    """Counters, sweets or tickets."""

    shares: tuple[Share, ...]

    def __post_init__(self) -> None:
        _listed(self.shares, "kinds in a bag")
        if any(type(share.weight) is not int for share in self.shares):
            raise UserError("A bag holds a whole number of each kind.")
        whole_number(sum(each.weight for each in self.shares), "A bag's total", 1, MOST_COUNTERS)


@dataclass(frozen=True)
class Pack(Node):
    """52 cards. An ace's rank is 1, and a king's is 13."""


@dataclass(frozen=True)
class Numbers(Node):
    """One ticket for each number from 1 to `size`."""

    size: int = 10

    def __post_init__(self) -> None:
        whole_number(self.size, "The highest number", 1, MOST_SIDES)


@dataclass(frozen=True)
class Range(Node):
    """Any number at all between two others, which can only be simulated."""

    low: Number = 0
    high: Number = 1

    def __post_init__(self) -> None:
        _number(self.low, "The start of a range")
        _number(self.high, "The end of a range")
        if self.low >= self.high:
            raise UserError("A range must end at a higher number than it starts at.")


Thing: TypeAlias = Coin | Die | Spinner | Bag | Pack | Numbers | Range


@dataclass(frozen=True)
class Fixed(Node):
    """A number or a word."""

    value: Plain

    def __post_init__(self) -> None:
        _plain(self.value)


@dataclass(frozen=True)
class Named(Node):
    """A score, or something remembered. It starts at 0."""

    name: str

    def __post_init__(self) -> None:
        _text(self.name, "A name")


Kind: TypeAlias = Literal[
    "total", "count", "different", "most", "highest", "lowest", "kth", "gap", "product", "average",
    "run", "first", "last", "nth", "placed", "unseen", "size", "steps",
    "groups", "ends", "contains", "pair",
]  # fmt: skip
#: These measures are true or false, and stand in a `Shows`.
PATTERNS = ("groups", "ends", "contains", "pair")


@dataclass(frozen=True)
class Measure(Node):
    """Something about the results so far: from one `thing` or any, and all or the `latest` go's.

    `values` are what to count or look for, and `by` is what matters about a card.
    """

    kind: Kind
    values: tuple[Plain, ...] = ()
    relation: Relation = "is"
    k: int = 2
    thing: int = ANY
    latest: bool = False
    by: Literal["rank", "suit", "colour", "name"] = "rank"

    def __post_init__(self) -> None:
        _listed(self.values, "things to look for", self.kind in ("count", *PATTERNS))
        _plain(*self.values)
        whole_number(self.k, "A place in the order", 1, MOST_TIMES)
        is_ordered = self.kind == "count" and self.relation not in ("is", "not")
        if is_ordered:
            _listed(self.values, "numbers to compare with", 1, 1)
        for value in self.values:
            if self.kind == "groups":
                whole_number(value, "The size of a group", 1, MOST_TIMES)
            elif is_ordered or self.kind == "pair":
                _number(value, "What you compare with")


@dataclass(frozen=True)
class Worked(Node):
    """Arithmetic. "apart" is the bigger less the smaller."""

    left: "Value"
    sign: Literal["+", "-", "*", "apart"]
    right: "Value"


Value: TypeAlias = Fixed | Named | Measure | Worked


@dataclass(frozen=True)
class Compare(Node):
    """With several on the right, "is" means any of them, and "not" none."""

    left: Value
    relation: Relation
    right: tuple[Value, ...]

    def __post_init__(self) -> None:
        most = MOST_LISTED if self.relation in ("is", "not") else 1
        _listed(self.right, "things to compare with", 1, most)


@dataclass(frozen=True)
class Shows(Node):
    """The results show a pattern or, unless it `holds`, they don't."""

    pattern: Measure
    holds: bool = True


@dataclass(frozen=True)
class Joined(Node):
    """Events joined by and, or, or the opposite of either."""

    how: Literal["all", "any", "none", "not all"]
    events: tuple["Event", ...]

    def __post_init__(self) -> None:
        _listed(self.events, "joined conditions", 2, 8)


Event: TypeAlias = Compare | Shows | Joined


@dataclass(frozen=True)
class Keeping(Node):
    """A player's rule for which dice to keep: the commonest, or those that compare with `value`."""

    how: Literal["commonest", "is", ">=", "<="] = "commonest"
    value: Plain = 6

    def __post_init__(self) -> None:
        _plain(self.value)
        if self.how in (">=", "<="):
            _number(self.value, "What you compare with")


@dataclass(frozen=True)
class Draw(Node):
    """One go: roll, toss, spin or take `count`, from all `but` some.

    `then` each goes back, stays out, or goes back with one more like it. In a game, the player may
    keep any and roll the rest `again` that many times, and the go's results are those at the end.
    """

    count: int = 1
    then: Literal["back", "out", "more"] = "back"
    thing: int = 0
    but: tuple[Value, ...] = ()
    again: int = 0
    rule: Keeping | None = None

    def __post_init__(self) -> None:
        whole_number(self.count, "The number in one go", 1, MOST_TIMES)
        _listed(self.but, "exceptions", 0)
        if whole_number(self.again, "The number of times to go again", 0, MOST_AGAIN):
            whole_number(self.count, "The number in a go that you can keep from", 1, MOST_IN_HAND)
            if self.but or self.then != "back":
                raise UserError("To keep some and go again, put each back and make no exceptions.")


@dataclass(frozen=True)
class Shuffle(Node):
    """One go, whose results are everything that a thing began with. It is left full."""

    thing: int = 0


@dataclass(frozen=True)
class Refill(Node):
    """A thing goes back to how it began."""

    thing: int = 0


@dataclass(frozen=True)
class Change(Node):
    """Remember a value under a name, with "=", or change a score."""

    name: str
    sign: Literal["=", "+", "-", "*"]
    value: Value

    def __post_init__(self) -> None:
        _text(self.name, "A name")


@dataclass(frozen=True)
class If(Node):
    """Some steps or others."""

    event: Event
    steps: tuple["Step", ...] = ()
    otherwise: tuple["Step", ...] = ()


@dataclass(frozen=True)
class Repeat(Node):
    """The same steps, a set number of times."""

    times: int
    steps: tuple["Step", ...] = ()

    def __post_init__(self) -> None:
        whole_number(self.times, "The number of repeats", 1, MOST_TIMES)


@dataclass(frozen=True)
class Until(Node):
    """The steps, and again until the event holds after them."""

    steps: tuple["Step", ...]
    event: Event


@dataclass(frozen=True)
class Win(Node):
    """The player wins an amount or, with "-", loses it."""

    amount: Value
    sign: Literal["+", "-"] = "+"


@dataclass(frozen=True)
class Stop(Node):
    """The game ends or, if there are two players, the turn."""


@dataclass(frozen=True)
class Option(Node):
    """One thing that a player may choose, and what follows."""

    label: str
    steps: tuple["Step", ...] = ()

    def __post_init__(self) -> None:
        _text(self.label, "A choice")


@dataclass(frozen=True)
class Rule(Node):
    """A way of choosing. `then` and `otherwise` are places among the options."""

    event: Event
    then: int = 1
    otherwise: int = 0


@dataclass(frozen=True)
class Choose(Node):
    """The player chooses. A `rule` is no part of the game, but is set against best play."""

    options: tuple[Option, ...]
    rule: Rule | None = None

    def __post_init__(self) -> None:
        _listed(self.options, "choices", 2, MOST_OPTIONS)
        if len({option.label for option in self.options}) < len(self.options):
            raise UserError("Give each choice a different name.")
        for place in (self.rule.then, self.rule.otherwise) if self.rule else ():
            whole_number(place, "A choice's place", 0, len(self.options) - 1)


Step: TypeAlias = Draw | Shuffle | Refill | Change | If | Repeat | Until | Win | Stop | Choose


@dataclass(frozen=True)
class Stall(Node):
    """One player pays `price`, goes through the steps once, and keeps what is won."""

    price: Number = 1

    def __post_init__(self) -> None:
        _number(self.price, "The price")
        if self.price < 0:
            raise UserError("The price can't be less than 0.")


@dataclass(frozen=True)
class Duel(Node):
    """Two take turns at the steps, and only their points last from turn to turn.

    The winner is the `first` to `target` points, or whoever is ahead after `target` `turns` each.
    """

    ending: Literal["first", "turns"] = "first"
    target: int = 10

    def __post_init__(self) -> None:
        whole_number(self.target, "The number of points or turns", 1, MOST_TIMES)


@dataclass(frozen=True)
class Question(Node):
    """The chance of an event, or the mean, spread or distribution of a value."""

    asks: Literal["chance", "mean", "spread", "distribution"]
    about: Event | Value
    given: Event | None = None

    def __post_init__(self) -> None:
        if (self.asks == "chance") != isinstance(self.about, Event):
            raise UserError("A chance is of an event. Any other question is about a value.")


@dataclass(frozen=True)
class Slider(Node):
    """One of the model's numbers, and the ends between which it slides."""

    path: tuple[str | int, ...]
    low: Number
    high: Number

    def __post_init__(self) -> None:
        _number(self.low, "The start of a slider")
        _number(self.high, "The end of a slider")
        if self.low >= self.high:
            raise UserError("A slider must end at a higher number than it starts at.")


@dataclass(frozen=True)
class Model(Node):
    """Some things, what is done with them, and a question.

    A `game` brings its own question: the player's mean gain, or whether the first of two wins.
    """

    things: tuple[Thing, ...]
    steps: tuple[Step, ...]
    question: Question
    name: str = "My model"
    slider: Slider | None = None
    game: Stall | Duel | None = None

    def __post_init__(self) -> None:
        if self.game:
            object.__setattr__(self, "question", question_of(self.game))
        _text(self.name, "A model's name", LONGEST_NAME)
        _listed(self.things, "things", 1, MOST_THINGS)
        parts = [(path, node) for path, node in self.parts if not isinstance(node, Share)]
        _listed(parts, "parts in a model", 1, MOST_PARTS)
        _listed([node for _, node in parts if isinstance(node, Step)], "steps", 0, MOST_STEPS)
        if max(len(path) for path, _ in parts) > DEEPEST:
            raise UserError("There are too many parts one inside another.")
        for path, node in parts:
            if isinstance(node, Draw | Shuffle | Refill | Measure):
                self._check_use(node, path)
            if not self.game and (isinstance(node, Win | Stop) or is_choice(node)):
                raise UserError("Only a game has prizes and choices.")
            if self.game and isinstance(node, Change) and node.name in (WINNINGS, YOURS, THEIRS):
                raise UserError(f"To change {node.name}, use a step that wins or loses.")
        slid = self.slider.path if self.slider else None
        if slid is not None and (
            type(part_at(self, slid)) not in (int, Fraction) or {"thing", "slider"} & set(slid)
        ):
            raise UserError("A slider must be on one of the model's numbers.")

    @cached_property
    def parts(self) -> list[tuple[Path, Node]]:
        """Every part, in the order that it is read."""
        return list(parts_of(self))

    def _check_use(self, node: Draw | Shuffle | Refill | Measure, path: Path) -> None:
        if isinstance(node, Measure):
            if (node.kind in PATTERNS) != (path[-1] == "pattern"):
                raise UserError("A pattern is true or false, and any other measure has a value.")
            if node.thing == ANY:
                return
        thing = self.things[whole_number(node.thing, "A thing's place", 0, len(self.things) - 1)]
        empties = isinstance(node, Shuffle | Refill) or getattr(node, "then", "back") != "back"
        if empties and not isinstance(thing, Bag | Pack | Numbers):
            raise UserError("Only a bag, a pack or a hat of numbers can be emptied or shuffled.")
        if isinstance(node, Draw) and node.but and isinstance(thing, Range):
            raise UserError("A range can't have exceptions.")


def is_choice(node: Node) -> bool:
    """Whether it is a step in which a player chooses."""
    return isinstance(node, Choose) or (isinstance(node, Draw) and node.again > 0)


def question_of(terms: Stall | Duel) -> Question:
    """What a game asks."""
    if isinstance(terms, Duel):
        return Question("chance", compare(Named(YOURS), ">", Named(THEIRS)))
    return Question("mean", Worked(Named(WINNINGS), "-", Fixed(terms.price)))


def game(name: str, things: Sequence[Thing], steps: Sequence[Step], terms: Stall | Duel) -> Model:
    """A game, for a model that is written in Python."""
    return Model(tuple(things), tuple(steps), question_of(terms), name, game=terms)


def compare(left: Value, relation: Relation, *right: Value | Plain) -> Compare:
    """A comparison, for a model that is written in Python."""
    return Compare(left, relation, tuple(x if isinstance(x, Value) else Fixed(x) for x in right))


def parts_of(node: Any, path: Path = ()) -> Iterator[tuple[Path, Node]]:
    """A node and all within it."""
    if isinstance(node, Node):
        yield path, node
        for name in node.__match_args__:  # type: ignore[attr-defined]
            if isinstance(part := getattr(node, name), Node | tuple):
                yield from parts_of(part, (*path, name))
    elif isinstance(node, tuple):
        for place, part in enumerate(node):
            yield from parts_of(part, (*path, place))


def part_at(node: Any, path: Path) -> Any:
    """What is at the end of a path, or None if nothing is."""
    for step in path:
        if isinstance(node, tuple) and type(step) is int and 0 <= step < len(node):
            node = node[step]
        elif isinstance(node, Node) and step in getattr(node, "__match_args__", ()):
            node = getattr(node, str(step))
        else:
            return None
    return node


def put(node: Any, path: Path, new: Any) -> Any:
    """A copy with something else at the end of a path."""
    if not path:
        return new
    step, inner = path[0], put(part_at(node, path[:1]), path[1:], new)
    if isinstance(step, int):
        return (*node[:step], inner, *node[step + 1 :])
    return replace(node, **{step: inner})
