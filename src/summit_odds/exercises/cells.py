"""A diagram to fill in, marked cell by cell. `layouts.py` has the kinds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import cached_property

from markupsafe import Markup

from .._checks import collection, quoted
from ..answers import Mark, mark
from ..answers.marking import Verdict
from ..errors import UserError
from .tasks import Feedback, Mistake, check_parts
from .wording import as_html, id_of

#: In characters: what one box takes, and all of them with their names, as they are stored.
LONGEST_CELL, LONGEST_TYPED = 40, 700
#: The verdict on a cell that is worked out rightly from the learner's own wrong one.
FOLLOWS = "follows"
#: What a test's answers are read against, since what can't be read depends a little on the key.
NO_KEY = Fraction(1_234_567, 3_456_791)
_NAMED_AT_MOST = 3
# Comparing with a chance smaller than this would take too long.
_LARGEST_DENOMINATOR = 10**30


@dataclass(frozen=True)
class Cell:
    """One number in a diagram, and what to tell a learner who has it wrong."""

    name: str
    answer: Fraction
    is_chance: bool
    advice: str = ""


@dataclass(frozen=True)
class Rule:
    """How the cell `target` is worked out from the cells `sources`."""

    target: str
    sources: Sequence[str]
    work: Callable[[list[Fraction]], Fraction | int]


@dataclass(frozen=True)
class Find:
    """A last box, for a chance: the sum of some `cells`, divided by that of `out_of` if any."""

    name: str
    cells: Sequence[str]
    out_of: str | Sequence[str] = ()

    @property
    def rule(self) -> Rule:
        """How it comes from the diagram."""
        name, cells = id_of(self.name), [*map(id_of, collection(self.cells, "cells", '["Both"]'))]
        if not self.out_of:
            return Rule(name, cells, sum)
        whole = [self.out_of] if isinstance(self.out_of, str) else self.out_of
        top = len(cells)
        return Rule(
            name, [*cells, *map(id_of, whole)], lambda v: Fraction(sum(v[:top]), sum(v[top:]))
        )


@dataclass(frozen=True)
class Cells:
    """What the kinds of diagram share. Each gives `_cells`, `_rules` and `_layout`.

    Answers are typed, stored and given in a `Mistake` as "Both: 4; Neither: 3".
    """

    prompt: str
    _: KW_ONLY
    #: The cells that are filled in already.
    given: Sequence[str] = ()
    find: Sequence[Find] = ()
    hints: Sequence[str] = ()
    solution: str = ""
    mistakes: Sequence[Mistake] = ()
    table: Sequence[Sequence[object]] = ()
    #: Whether chances are shown as decimals, where those are exact.
    decimals: bool = False

    def __post_init__(self) -> None:
        check_parts(self.hints, self.mistakes)
        _check_names(collection(self.given, "given", '["Total"]'), self.cells)
        if not self.blanks or len(self.key) > LONGEST_TYPED * 0.8:
            raise UserError("A diagram needs from 1 to about 20 cells to fill in, named briefly.")
        for mistake in self.mistakes:
            if not (names := split(id_of(mistake.answer))):
                raise UserError('Give a mistake\'s answer by its cell, as in "Both: 4".')
            _check_names(list(names), self.blanks)
        # With some numbers a mistake happens to give the right answer, and is then no mistake.
        answers = {name: cell.answer for name, cell in self.cells.items()}
        real = [
            mistake for mistake in self.mistakes if values_of(mistake).items() - answers.items()
        ]
        object.__setattr__(self, "mistakes", tuple(real))

    @cached_property
    def cells(self) -> dict[str, Cell]:
        """Every cell, by the id of its name."""
        listed = self._cells()
        drawn = {id_of(cell.name): cell for cell in listed}
        for find in self.find:
            _check_names(find.rule.sources, drawn)
            values = [drawn[name].answer for name in find.rule.sources]
            if (find.out_of and not any(values[len(find.cells) :])) or not 0 <= find.rule.work(
                values
            ) <= 1:
                raise UserError(f"{quoted(find.name)} is not a chance. Check its “out_of”.")
            listed.append(Cell(find.name, Fraction(find.rule.work(values)), is_chance=True))
        cells = {id_of(cell.name): cell for cell in listed}
        if len(cells) < len(listed) or any(": " in name or ";" in name for name in cells):
            raise UserError("Each cell needs a name of its own, with no colon or semicolon.")
        return cells

    @cached_property
    def blanks(self) -> dict[str, Cell]:
        """The cells that the learner fills in."""
        given = set(map(id_of, self.given))
        return {name: cell for name, cell in self.cells.items() if name not in given}

    @property
    def answer(self) -> dict[str, Fraction]:
        """The right value for each cell that the learner fills in."""
        return {name: cell.answer for name, cell in self.blanks.items()}

    @property
    def key(self) -> str:
        """The right answer, as it would be stored."""
        return self.typed({name: self._shown(cell) for name, cell in self.blanks.items()})

    def unreadable(self, typed: str) -> str:
        """Why an answer can't be taken, in words that don't depend on what is right."""
        if len(typed) >= LONGEST_TYPED:
            return "That is too long. Work out some of your calculations."
        texts = split(typed)
        for name, cell in self.blanks.items():
            read = mark(texts.get(name, ""), NO_KEY, chance=cell.is_chance)
            if read.verdict == "unclear":
                return f"**{cell.name}:** {read.message}"
        return ""

    def typed(self, texts: Mapping[str, str]) -> str:
        """What is in the boxes, as one line that a teacher can read."""
        # A typed semicolon becomes a wide one, so that it can't end its cell.
        tidy = {name: texts.get(name, "").strip().replace(";", "\uff1b") for name in self.blanks}
        return "; ".join(f"{name}: {text}" for name, text in tidy.items() if text)

    def marks(self, typed: str) -> dict[str, str]:
        """Each cell's verdict. Until all can be read, only the unclear ones have one."""
        read = self._read(typed)
        unclear = {name: "unclear" for name in read if read[name].verdict == "unclear"}
        if unclear or len(read) < len(self.blanks):
            return unclear
        texts = split(typed)
        values = {name: cell.answer for name, cell in self.cells.items()}
        values |= {name: each.value for name, each in read.items() if each.value is not None}
        marks = dict.fromkeys(self.cells, "correct")
        waiting = [name for name in self._order if read[name].verdict != "correct"]
        while waiting:
            # A cell may follow only from those already judged, or two could excuse each other.
            usable = (r for r in self._all_rules if set(r.sources).isdisjoint(waiting))
            kept = (r for r in usable if r.target in waiting and self._keeps(r, texts, values))
            if rule := next(kept, None):
                is_rounding = all(marks[name] in ("correct", "nearly") for name in rule.sources)
                name, verdict = rule.target, "nearly" if is_rounding else FOLLOWS
            else:
                name, verdict = waiting[0], read[waiting[0]].verdict
            marks[name] = verdict
            waiting.remove(name)
        return {name: marks[name] for name in self._order}

    def check(self, typed: str, reason: str | None = None) -> Feedback:
        """Mark every cell, and name the misconception if the answer matches one."""
        if len(typed) > LONGEST_TYPED:
            return Feedback("unclear", "That is too long. Work out some of your calculations.")
        read = self._read(typed)
        for name, each in read.items():
            if each.verdict == "unclear":
                return Feedback("unclear", f"**{self.cells[name].name}:** {each.message}")
        if empty := [name for name in self.blanks if name not in read]:
            return Feedback("unclear", f"Fill in every box first. Empty: {self._named(empty)}.")
        marks = self.marks(typed)
        right, follow, nearly, wrong = (
            [name for name in marks if marks[name] == verdict]
            for verdict in ("correct", FOLLOWS, "nearly", "wrong")
        )
        if len(right) == len(marks):
            return Feedback("correct", "")
        mistake = next((each for each in self.mistakes if self._is_made(each, typed, marks)), None)
        said = [f"Look again at {self._named(wrong or nearly)}."]
        if mistake:
            said.append(mistake.feedback)
        elif wrong:
            said.append(self.cells[wrong[0]].advice)
        else:
            said.append("The rounding is not quite right. Use fractions, or more decimal places.")
        said.append(f"Right so far: {len(right)} of {len(marks)}.")
        if follow:
            said.append(
                f"In {len(follow)} more, marked →, your method is right but uses a wrong number."
            )
        verdict: Verdict = "wrong" if wrong or mistake else "nearly"
        message = " ".join(filter(None, said))
        return Feedback(verdict, message, mistake.misconception if mistake else "")

    def drawn(self, box: Callable[[str], Markup]) -> Markup:
        """The diagram as HTML, with `box(name)` for each cell that is to be filled in."""

        def place(name: str) -> Markup:
            if id_of(name) in self.blanks:
                return box(id_of(name))
            return Markup('<span class="so-box given">{}</span>').format(self._spoken(name))

        line = Markup('<p class="so-find"><span>{}</span>{}</p>')
        finds = Markup().join(line.format(as_html(f.name), place(f.name)) for f in self.find)
        return Markup('<div class="so-diagram so-cells">{}{}</div>').format(
            self._layout(place), finds
        )

    def printed(self, answers: bool = False) -> Markup:
        """The diagram with empty boxes for a worksheet, or with the answers in them."""
        box = Markup('<span class="so-box">{}</span>')
        return self.drawn(lambda name: box.format(self._spoken(name) if answers else ""))

    def _cells(self) -> list[Cell]:
        raise NotImplementedError

    def _rules(self) -> list[Rule]:
        raise NotImplementedError

    def _layout(self, place: Callable[[str], Markup]) -> Markup:
        raise NotImplementedError

    @cached_property
    def _all_rules(self) -> list[Rule]:
        return [*self._rules(), *(find.rule for find in self.find)]

    @cached_property
    def _order(self) -> list[str]:
        """The blanks that come from the given cells, step by step, and then the rest."""
        order: list[str] = []
        while left := [name for name in self.blanks if name not in order]:
            ready = {rule.target for rule in self._all_rules if set(rule.sources).isdisjoint(left)}
            order += [name for name in left if name in ready] or left
        return order

    def _read(self, typed: str) -> dict[str, Mark]:
        texts = split(typed)
        return {
            name: mark(texts[name], cell.answer, chance=cell.is_chance)
            for name, cell in self.blanks.items()
            if name in texts
        }

    def _keeps(self, rule: Rule, texts: dict[str, str], values: dict[str, Fraction]) -> bool:
        """Whether a cell is what this rule makes of the learner's own numbers, and is possible."""
        try:
            value = Fraction(rule.work([values[name] for name in rule.sources]))
        except ZeroDivisionError:
            return False
        cell = self.cells[rule.target]
        is_possible = 0 <= value <= 1 if cell.is_chance else value >= 0 and value.denominator == 1
        if not is_possible or value.denominator > _LARGEST_DENOMINATOR:
            return False
        return mark(texts[rule.target], value, chance=cell.is_chance).verdict == "correct"

    def _is_made(self, mistake: Mistake, typed: str, marks: dict[str, str]) -> bool:
        texts, values = split(typed), values_of(mistake)
        return any(marks[name] in ("wrong", "nearly") for name in values) and all(
            mark(texts[name], value, chance=self.cells[name].is_chance and value <= 1).verdict
            == "correct"
            for name, value in values.items()
        )

    def _named(self, names: list[str]) -> str:
        shown = ", ".join(f"**{self.cells[name].name}**" for name in names[:_NAMED_AT_MOST])
        more = len(names) - _NAMED_AT_MOST
        return f"{shown} and {more} more" if more > 0 else shown

    def _shown(self, cell: Cell) -> str:
        if self.decimals and (cell.answer * 10**4).denominator == 1 and cell.is_chance:
            return f"{float(cell.answer):g}"
        return str(cell.answer)

    def _spoken(self, name: str) -> Markup:
        cell = self.cells[id_of(name)]
        return Markup('<span class="so-reader-only">{}: </span>{}').format(
            cell.name, self._shown(cell)
        )


def split(typed: str) -> dict[str, str]:
    """The text in each box, from the line that is stored."""
    parts = (part.partition(": ") for part in typed.split(";"))
    return {name.strip(): text.replace("\uff1b", ";") for name, _, text in parts if text.strip()}


def adding_up(total: str, parts: Sequence[str]) -> list[Rule]:
    """Rules by which any one of some parts and their total comes from the others."""
    total, parts = id_of(total), [id_of(part) for part in parts]
    rules = [
        Rule(part, [total, *(p for p in parts if p != part)], lambda v: v[0] - sum(v[1:]))
        for part in parts
    ]
    return [Rule(total, parts, sum), *rules]


def values_of(mistake: Mistake) -> dict[str, Fraction]:
    """The numbers that a mistake puts in its cells."""
    try:
        return {name: Fraction(text) for name, text in split(id_of(mistake.answer)).items()}
    except (ValueError, ZeroDivisionError):
        raise UserError(f"Use fractions or decimals in {quoted(mistake.answer)}.") from None


def _check_names(names: Sequence[str], cells: Mapping[str, Cell]) -> None:
    for name in names:
        if id_of(name) not in cells:
            raise UserError(f"The cell {quoted(name)} is not one of these: {', '.join(cells)}.")
