"""The diagrams that a learner can fill in: their cells, the rules between them, and their HTML."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import partial
from math import prod

from markupsafe import Markup

from .._checks import quoted
from ..answers.marking import exact
from ..errors import UserError
from .cells import Cell, Cells, Rule, adding_up
from .wording import Worded, id_of

Place = Callable[[str], Markup]


@dataclass(frozen=True)
class Branch:
    """A branch of a tree, with its chance given the branches that lead to it."""

    label: str
    chance: Fraction
    then: Sequence["Branch"] = ()
    #: Words for the end of a path, such as a payoff.
    note: str = ""
    marked: bool = False


Path = tuple[Branch, ...]


def check_fork(branches: Sequence[Branch]) -> None:
    """Refuse branches that can't be all that may happen next."""
    chances = [exact(branch.chance) for branch in branches]
    if sum(chances) != 1:
        raise UserError(f"The chances at a fork must add up to 1, but these make {sum(chances)}.")
    if min(chances) < 0:
        raise UserError(f"A branch can't have a chance of {min(chances)}.")


@dataclass(frozen=True)
class Tree(Cells):
    """A tree. Its cells are named "Red", "Blue after Red" and, for a path, "Red then Blue"."""

    branches: Sequence[Branch]

    def _forks(self) -> Iterator[list[Path]]:
        """The paths to each fork's branches, stage by stage."""
        queue: list[list[Path]] = [[(branch,) for branch in self.branches]]
        for fork in queue:
            check_fork([path[-1] for path in fork])
            queue += [[(*path, b) for b in path[-1].then] for path in fork if path[-1].then]
            yield fork

    def _ends(self) -> list[Path]:
        return [path for fork in self._forks() for path in fork if path[1:] and not path[-1].then]

    def _cells(self) -> list[Cell]:
        at_fork = "Think what can happen at that point. The chances at a fork add up to 1."
        along = "Multiply the chances along the path."
        paths = (path for fork in self._forks() for path in fork)
        return [
            *(Cell(_branch(path), exact(path[-1].chance), True, at_fork) for path in paths),
            *(Cell(_path(path), _product(path), True, along) for path in self._ends()),
        ]

    def _rules(self) -> list[Rule]:
        rules = []
        for fork in self._forks():
            names = [id_of(_branch(path)) for path in fork]
            for name in names:
                rules.append(Rule(name, [n for n in names if n != name], lambda v: 1 - sum(v)))
        for path in self._ends():
            steps = [id_of(_branch(path[: n + 1])) for n in range(len(path))]
            rules.append(Rule(id_of(_path(path)), steps, prod))
        return rules

    def _layout(self, place: Place) -> Markup:
        def fork(before: Path, branches: Sequence[Branch]) -> Markup:
            items = Markup()
            for branch in branches:
                path, onward = (*before, branch), Markup()
                if branch.then:
                    onward = fork(path, branch.then)
                elif before:
                    end = Markup('<span class="end"><small aria-hidden="true">{}</small>{}</span>')
                    onward = end.format(_path(path), place(_path(path)))
                item = Markup('<li><span class="node">{}{}</span>{}</li>')
                items += item.format(branch.label, place(_branch(path)), onward)
            return Markup("<ul>{}</ul>").format(items)

        tree = Markup('<div class="so-tree" tabindex="0" role="group" aria-label="{}">{}</div>')
        return tree.format("Probability tree", fork((), self.branches))


@dataclass(frozen=True)
class Venn(Cells):
    """Counts for two events. With events "A" and "B", its cells are named "Both", "A only",
    "B only", "Neither", "A total", "B total" and "Total". The totals are always given.
    """

    events: Sequence[str]
    _: KW_ONLY
    only: Sequence[int]
    both: int
    neither: int

    def __post_init__(self) -> None:
        if isinstance(self.events, str) or not len(self.events) == len(self.only) == 2:
            raise UserError("A Venn diagram to fill in has two events, and an “only” for each.")
        totals = [*(_named("{} total", event) for event in self.events), "Total"]
        if not isinstance(self.given, str):
            given = {id_of(name): name for name in (*self.given, *totals)}
            object.__setattr__(self, "given", tuple(given.values()))
        super().__post_init__()

    def _cells(self) -> list[Cell]:
        cells = [_count("Both", self.both, "The middle part is inside both circles.")]
        for event, only in zip(self.events, self.only, strict=True):
            advice = "The two parts of a circle add up to its total."
            cells.append(_count(_named("{} only", event), only, advice))
            cells.append(_count(_named("{} total", event), only + self.both))
        total = sum(self.only) + self.both + self.neither
        advice = "All four parts add up to the total."
        return [*cells, _count("Neither", self.neither, advice), _count("Total", total)]

    def _rules(self) -> list[Rule]:
        a, b = map(id_of, self.events)
        rules = adding_up("Total", [f"{a} only", "Both", f"{b} only", "Neither"])
        for one, other in ((a, b), (b, a)):
            rules += adding_up(f"{one} total", [f"{one} only", "Both"])
            rules += adding_up("Total", [f"{one} total", f"{other} only", "Neither"])
        return rules

    def _layout(self, place: Place) -> Markup:
        a, b = self.events
        total = Markup('<span class="{}"><span aria-hidden="true">{}:</span> {}</span>')
        parts = [
            total.format("all", "Total", place("Total")),
            total.format("name set-0", a, place(_named("{} total", a))),
            total.format("name set-1", b, place(_named("{} total", b))),
        ]
        regions = (_named("{} only", a), "Both", _named("{} only", b), "Neither")
        for n, name in enumerate(regions):
            parts.append(Markup('<span class="region-{}">{}</span>').format(n, place(name)))
        return Markup(
            '<div class="so-regions" role="group" aria-label="Venn diagram">'
            '<svg class="so-venn" viewBox="0 0 420 290" aria-hidden="true">'
            '<rect x="1" y="1" width="418" height="288" rx="14"/>'
            '<circle class="set-0" cx="152" cy="142" r="104"/>'
            '<circle class="set-1" cx="268" cy="142" r="104"/></svg>{}</div>'
        ).format(Markup().join(parts))


@dataclass(frozen=True)
class TwoWayTable(Cells):
    """Counts by row and column. Its cells are named "Row and Column", "Row total" and "Total"."""

    rows: Sequence[str]
    columns: Sequence[str]
    counts: Sequence[Sequence[int]]

    def _names(self) -> list[list[str]]:
        names: list[list[str]] = [
            [*(_named("{} and {}", row, each) for each in self.columns), _named("{} total", row)]
            for row in self.rows
        ]
        return [*names, [*(_named("{} total", column) for column in self.columns), "Total"]]

    def _cells(self) -> list[Cell]:
        if [len(row) for row in self.counts] != [len(self.columns)] * len(self.rows):
            raise UserError("A table's counts need a list for each row, with one for each column.")
        counts = [[*row, sum(row)] for row in self.counts]
        counts.append([sum(column) for column in zip(*counts, strict=True)])
        cells = [
            _count(name, count, "Each row and each column adds up to its total.")
            for names, row in zip(self._names(), counts, strict=True)
            for name, count in zip(names, row, strict=True)
        ]
        # Totals go last, so that a slip is laid on a count and not on the total made from it.
        inner = {name for names in self._names()[:-1] for name in names[:-1]}
        return sorted(cells, key=lambda cell: cell.name not in inner)

    def _rules(self) -> list[Rule]:
        rows = self._names()
        lines = [*rows, *zip(*rows, strict=True)]
        return [rule for *parts, total in lines for rule in adding_up(total, parts)]

    def _layout(self, place: Place) -> Markup:
        head = (Markup('<th scope="col">{}</th>').format(n) for n in (*self.columns, "Total"))
        body = Markup()
        for row, names in zip((*self.rows, "Total"), self._names(), strict=True):
            cells = Markup().join(Markup("<td>{}</td>").format(place(name)) for name in names)
            body += Markup('<tr><th scope="row">{}</th>{}</tr>').format(row, cells)
        table = Markup('<table class="so-two-way"><tr><td></td>{}</tr>{}</table>')
        return table.format(Markup().join(head), body)


@dataclass(frozen=True)
class FrequencyTree(Cells):
    """A total, split into the `first` groups, each of which is split into the `second`.

    Its cells are named "Total", "First" and "First and Second".
    """

    first: Sequence[str]
    second: Sequence[str]
    counts: Sequence[Sequence[int]]

    def _parts(self, group: str) -> list[str]:
        return [_named("{} and {}", group, each) for each in self.second]

    def _cells(self) -> list[Cell]:
        if [len(row) for row in self.counts] != [len(self.second)] * len(self.first):
            raise UserError("Give a list of counts for each first group, with one for each second.")
        advice = "Each box is a count. The boxes after a fork add up to the box before it."
        cells = [_count("Total", sum(map(sum, self.counts)), advice)]
        for group, row in zip(self.first, self.counts, strict=True):
            cells.append(_count(group, sum(row), advice))
            cells += (_count(*each, advice) for each in zip(self._parts(group), row, strict=True))
        return cells

    def _rules(self) -> list[Rule]:
        rules = adding_up("Total", self.first)
        for group, row in zip(self.first, self.counts, strict=True):
            rules += adding_up(group, self._parts(group))
            # The right share of a group whose size is wrong.
            for name, count in zip(self._parts(group), row, strict=True):
                share = Fraction(count, sum(row) or 1)
                rules.append(Rule(id_of(name), [id_of(group)], partial(prod, start=share)))
        return rules

    def _layout(self, place: Place) -> Markup:
        def node(label: str, name: str, *then: Markup) -> Markup:
            onward = Markup("<ul>{}</ul>").format(Markup().join(then)) if then else ""
            return Markup('<li><span class="node">{}{}</span>{}</li>').format(
                label, place(name), onward
            )

        groups = (
            node(each, each, *map(node, self.second, self._parts(each))) for each in self.first
        )
        return Markup(
            '<div class="so-tree rooted" tabindex="0" role="group" aria-label="Frequency tree">'
            "<ul>{}</ul></div>"
        ).format(node("Total", "Total", *groups))


def _named(template: str, *labels: str) -> Worded:
    """A cell's name, whose id lasts when its labels are reworded."""
    return Worded(template.format(*labels), template.format(*map(id_of, labels)))


def _path(path: Path) -> str:
    return _named(" then ".join(["{}"] * len(path)), *(branch.label for branch in path))


def _branch(path: Path) -> str:
    return _named("{} after {}", path[-1].label, _path(path[:-1])) if path[1:] else path[0].label


def _product(path: Path) -> Fraction:
    return Fraction(prod(exact(branch.chance) for branch in path))


def _count(name: str, count: int, advice: str = "") -> Cell:
    if exact(count) < 0 or exact(count).denominator != 1:
        raise UserError(f"{quoted(name)} must be a count, not {count}.")
    return Cell(name, exact(count), False, advice)
