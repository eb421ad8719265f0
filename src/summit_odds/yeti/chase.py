"""Whom the Yeti hunts and which path it takes. The game and the threat map both ask here."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from .mountain import CAMPS, Cell, Corner, Edge, gaps, sides
from .paths import Path, rampages, walks
from .position import Mountaineer, Position

#: The seats that can be attacked, with their cells.
Prey: TypeAlias = tuple[tuple[int, Cell], ...]
#: A path, with the seats that it attacks.
Option: TypeAlias = tuple[Path, tuple[int, ...]]

CACHED = 6000


class Move(NamedTuple):
    """One move of the Yeti: its corners, the seats it attacks, and the seat it was hunting."""

    corners: tuple[Corner, ...]
    victims: tuple[int, ...]
    target: int | None = None


class Chase(NamedTuple):
    """Just what the Yeti's next move depends on. It is cheap to make, unlike a `Position`."""

    yeti: Corner
    team: Sequence[Mountaineer]
    tiled: frozenset[Edge]
    rampage: bool = False
    scent: Cell | None = None

    @classmethod
    def of(cls, position: Position) -> "Chase":
        """The chase as it stands in a position."""
        tiled = sides(position.tiles)
        return cls(position.yeti, position.mountaineers, tiled, position.rampage, position.scent)

    def quarry(self) -> list[int]:
        """The seats that it may hunt: nobody in a camp, unless all are."""
        exposed = [seat for seat, each in enumerate(self.team) if each.is_exposed]
        return exposed or [seat for seat, each in enumerate(self.team) if each.is_climbing]

    def healthiest(self) -> list[int]:
        """Those of the quarry with most health."""
        seats = self.quarry()
        most = max((self.team[seat].health for seat in seats), default=0)
        return [seat for seat in seats if self.team[seat].health == most]

    def nearest(self, seats: list[int]) -> list[int]:
        """Those of these seats that are fewest edges away."""
        if len(seats) < 2:
            return seats
        away = [gaps(self.team[seat].cell)[self.yeti] for seat in seats]
        return [seat for seat, gap in zip(seats, away, strict=True) if gap == min(away)]

    def targets(self) -> list[int]:
        """The healthiest, and of equals the nearest. If several are left, `move` decides."""
        return self.nearest(self.healthiest())

    def move(self, points: int) -> Move:
        """The automatic Yeti's move. In doubt, it does what is worst for the team."""
        if not points:
            return Move((self.yeti,), ())
        return self.worst([self.toward(target, points) for target in self.suspects()])

    def suspects(self) -> list[int]:
        """The targets worth comparing, least food first: one a cell, since they share a path."""
        targets = self.targets()
        if len(targets) == 1:
            return targets
        by_cell: dict[Cell, int] = {}
        for seat in sorted(targets, key=lambda seat: self.team[seat].food):
            by_cell.setdefault(self.team[seat].cell, seat)
        return list(by_cell.values())

    @staticmethod
    def worst(moves: list[Move]) -> Move:
        """Of the moves toward each suspect, the first that attacks most."""
        return moves[0] if len(moves) == 1 else max(moves, key=lambda move: len(move.victims))

    def toward(self, target: int, points: int) -> Move:
        """Its best path when it hunts this seat."""
        team, goal = self.team, self.team[target].cell
        if self.rampage:
            paths = _closest(rampages(self.yeti, points, goal, self.tiled), goal)
            options = _fiercest(paths, self._prey(None))
        else:
            options = _fiercest_walks(self.yeti, points, goal, self.scent, self._prey(points))

        def appeal(option: Option) -> tuple[int, int]:
            path, victims = option
            weakest = min([team[seat].health for seat in victims]) if victims else 0
            return len(path.edges & self.tiled), -weakest

        # Paths come in the order of their corners, and max keeps the first of equals.
        path, victims = max(options, key=appeal) if len(options) > 1 else options[0]
        return Move(path.corners, victims, target)

    def steerings(self, points: int) -> dict[Corner, Move]:
        """A steering player's choices, by the corner where each ends."""
        paths: Iterable[Path] = walks(self.yeti, points, self.scent)
        if self.rampage:
            goals = {self.team[seat].cell for seat in self.quarry()}
            paths = sorted(p for g in goals for p in rampages(self.yeti, points, g, self.tiled))
        options = _with_victims(paths, self._prey(None))
        options.sort(key=lambda each: (-len(each[1]), -len(each[0].edges & self.tiled)))
        best: dict[Corner, Move] = {}
        for path, victims in options:
            best.setdefault(path.corners[-1], Move(path.corners, victims))
        return dict(sorted(best.items()))

    def _prey(self, reach: int | None) -> Prey:
        # Leaving out those beyond reach lets far more chases share a cached answer.
        return tuple(
            (seat, each.cell)
            for seat, each in enumerate(self.team)
            if (reach is None or gaps(each.cell)[self.yeti] < reach) and each.is_exposed
        )


def _closest(paths: Sequence[Path], goal: Cell) -> tuple[Path, ...]:
    """The paths that attack the goal if any can, and of those the ones that end nearest it."""
    if goal not in CAMPS:
        paths = [path for path in paths if path.skirts(goal)] or paths
    away = gaps(goal)
    least = min(away[path.corners[-1]] for path in paths)
    return tuple(path for path in paths if away[path.corners[-1]] == least)


def _with_victims(paths: Iterable[Path], prey: Prey) -> list[Option]:
    return [(path, tuple(seat for seat, cell in prey if path.skirts(cell))) for path in paths]


def _fiercest(paths: Iterable[Path], prey: Prey) -> list[Option]:
    """The paths that attack most mountaineers."""
    options = _with_victims(paths, prey)
    most = max(len(victims) for _, victims in options)
    return [option for option in options if len(option[1]) == most]


@lru_cache(maxsize=CACHED)
def _closest_walks(start: Corner, points: int, goal: Cell, scent: Cell | None) -> tuple[Path, ...]:
    return _closest(walks(start, points, scent), goal)


@lru_cache(maxsize=CACHED)
def _fiercest_walks(
    start: Corner, points: int, goal: Cell, scent: Cell | None, prey: Prey
) -> list[Option]:
    return _fiercest(_closest_walks(start, points, goal, scent), prey)
