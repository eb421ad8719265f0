"""A design to finish: a workshop model with some numbers left out. Any that work are right."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from functools import cached_property

from markupsafe import Markup

from .._checks import collection, quoted
from ..errors import UserError
from ..markup import html, joined
from ..models import Answer, Model, from_link
from ..models.answering import finished, solving
from ..models.blanks import Blank
from ..models.games.showing import signed
from ..models.games.worth import has_rule, valuing
from ..models.results import typed as read_typed
from ..models.sentences import sentences
from ..models.vocabulary import Die, Draw, Fixed, Path, Share, Stall, part_at, put
from ..models.wording import exact_words
from .cells import LONGEST_TYPED, Cell, Cells, split
from .tasks import Feedback
from .wording import id_of

#: A class's server marks handed-in attempts again, so each has little work allowed.
MOST_WORK = 1_000_000


def _answer_to(model: Model) -> Answer:
    """The exact answer to a design's question. A game is played by its rule, if it has one."""
    if model.game:
        return finished(valuing(model, has_rule(model), MOST_WORK)).answer
    return finished(solving(model, MOST_WORK))


def numbers_of(model: Model) -> dict[str, tuple[str, Path]]:
    """By its name, each number that a challenge may leave out: its kind, and where it is."""
    found: list[tuple[str, Path]] = []
    for path, node in model.parts:
        match node:
            case Die(_, faces):
                found += [("face", (*path, "faces", place)) for place in range(len(faces))]
            case Share():
                found.append(("amount", (*path, "weight")))
            case Draw():
                found.append(("count", (*path, "count")))
            case Stall():
                found.append(("price", (*path, "price")))
            case Fixed() if path[0] == "steps":
                kind = "rule" if "rule" in path else "prize" if path[-1] == "amount" else "number"
                found.append((kind, (*path, "value")))
    found = [each for each in found if not isinstance(part_at(model, each[1]), str)]
    sizes, seen, named = Counter(kind for kind, _ in found), Counter[str](), {}
    for kind, path in found:
        seen[kind] += 1
        named[f"{kind} {seen[kind]}" if sizes[kind] > 1 else kind] = kind, path
    return named


@dataclass(frozen=True)
class Challenge(Cells):
    """`source` is one design that works, as a model or a link, and `inputs` are left out of it.

    An input is a kind of number, such as "prize", or one of them, such as "prize 2". A design is
    right if it has the source's exact answer and `also` has no complaint of it. A `judge` stands
    in place of the exact answer. Both take the boxes' numbers, and give a complaint or "".
    """

    source: Model | str
    inputs: Sequence[str]
    _: KW_ONLY
    #: What is filled in is a whole number between these.
    least: int = 1
    most: int = 100
    also: Callable[[list[int]], str] | None = field(default=None, compare=False)
    judge: Callable[[list[int]], str] | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        if (own := self.check(self.key)).verdict != "correct":
            raise UserError(f"The model must be a design that works. {own.message}")

    @cached_property
    def model(self) -> Model:
        """The design that works."""
        return self.source if isinstance(self.source, Model) else from_link(self.source)

    def marks(self, typed: str) -> dict[str, str]:
        """No number is right or wrong by itself."""
        if unread := [name for name, text in split(typed).items() if self._number(text) is None]:
            return dict.fromkeys(unread, "unclear")
        return (
            dict.fromkeys(self.blanks, "correct") if self.check(typed).verdict == "correct" else {}
        )

    def unreadable(self, typed: str) -> str:
        if None in self._numbers(typed).values():
            return f"Fill in every box with a whole number from {self.least} to {self.most:,}."
        return ""

    def check(self, typed: str, reason: str | None = None) -> Feedback:
        """Work the design out exactly, and say how it falls short."""
        if problem := self.unreadable(typed):
            return Feedback("unclear", problem)
        numbers = self._numbers(typed)
        try:
            design, filled = self._with(numbers), [number or 0 for number in numbers.values()]
            complaint = self.judge(filled) if self.judge else self._differs(design)
            complaint = complaint or (self.also(filled) if self.also else "")
        except UserError as error:
            return Feedback("unclear", f"That design can't be worked out. {error}")
        if not complaint:
            return Feedback("correct", "")
        for mistake in self.mistakes:
            if all(
                numbers[name] == Fraction(n) for name, n in split(id_of(mistake.answer)).items()
            ):
                return Feedback("wrong", f"{complaint} {mistake.feedback}", mistake.misconception)
        return Feedback("wrong", complaint)

    @cached_property
    def _paths(self) -> dict[str, Path]:
        every = numbers_of(self.model)
        wanted = collection(self.inputs, "inputs", '["price"]')
        for name in wanted:
            if not any(name in (own, kind) for own, (kind, _) in every.items()):
                raise UserError(f"The model has no {quoted(name)}. It has: {', '.join(every)}.")
        return {own: path for own, (kind, path) in every.items() if {own, kind} & set(wanted)}

    @cached_property
    def _wanted(self) -> Answer:
        return _answer_to(self.model)

    def _numbers(self, typed: str) -> dict[str, int | None]:
        texts = split(typed[: LONGEST_TYPED + 1])
        return {name: self._number(texts.get(name, "")) for name in self.blanks}

    def _number(self, text: str) -> int | None:
        try:
            number = read_typed(text)
        except UserError:
            return None
        return number if type(number) is int and self.least <= number <= self.most else None

    def _with(self, numbers: dict[str, int | None]) -> Model:
        model = self.model
        for name, number in numbers.items():
            model = put(model, self._paths[name], number)
        return model

    def _differs(self, design: Model) -> str:
        ours, wanted, asks = _answer_to(design), self._wanted, design.question.asks
        if asks == "distribution":
            assert ours.outcomes
            assert wanted.outcomes
            for outcome in (*wanted.outcomes, *ours.outcomes):
                got, aim = (
                    Fraction(each.get(outcome, 0), each.total)
                    for each in (ours.outcomes, wanted.outcomes)
                )
                if got != aim:
                    return f"With yours, the chance of {outcome} is {got}, and not {aim}."
            return ""
        if ours.variance == wanted.variance if asks == "spread" else ours.mean == wanted.mean:
            return ""
        if isinstance(design.game, Stall):
            assert ours.mean is not None
            assert wanted.mean is not None
            # Near the best rule, the rounded figures are all the same.
            better = " Another rule wins more." * (has_rule(design) and ours.mean < wanted.mean)
            return f"With yours, the player's expected gain is {signed(ours.mean)}.{better}"
        return f"With yours, the {asks} is {exact_words(design, ours)}."

    def _cells(self) -> list[Cell]:
        return [
            Cell(name, Fraction(part_at(self.model, path)), False)
            for name, path in self._paths.items()
        ]

    def _layout(self, place: Callable[[str], Markup]) -> Markup:
        # With a 1 left in, "token" for "tokens" would give it away.
        model = self._with({n: 2 for n, cell in self.blanks.items() if cell.answer == 1})
        names = {path: name for name, path in self._paths.items()}
        dice = {f"things.{n}.faces": ("things", n, "faces") for n in range(len(model.things))}

        def part(each: str | Blank) -> Markup:
            if isinstance(each, str):
                return html("{}", each)
            if at := dice.get(each.id):
                faces = enumerate(part_at(model, at))
                return Markup("<br>") + joined((box((*at, n), str(f)) for n, f in faces), " ")
            return box(each.path, each.words)

        def box(path: Path | None, words: str) -> Markup:
            if path not in names:
                return html("{}", words)
            return html(
                '<span style="display:inline-block;margin:3px 0">{}</span>', place(names[path])
            )

        shown = ("thing", "step", "until", "rule", "given", *["question"] * bool(model.game))
        lines = (
            html(
                '<li style="margin:0 0 0 {}em;padding:2px 10px;border-left:3px solid '
                'var(--so-edge)">{}</li>',
                line.depth,
                joined(map(part, line.parts)),
            )
            for line in sentences(model)
            if line.role in shown
        )
        return html(
            '<ol style="--box:2.9rem;margin:0;padding:0;list-style:none">{}</ol>', joined(lines)
        )
