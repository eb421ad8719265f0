"""The paths that the Yeti's points allow, whoever is choosing among them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from .mountain import CORNERS, LINKS, SIDES, Cell, Corner, Edge, edge


class Path(NamedTuple):
    """The corners that the Yeti passes, from where it starts, and the edges between them."""

    corners: tuple[Corner, ...]
    edges: frozenset[Edge] = frozenset()

    def onward(self) -> Iterator[tuple[Edge, "Path"]]:
        """Each edge that could come next, with the longer path. None is walked twice."""
        for corner in LINKS[self.corners[-1]]:
            if (step := edge(self.corners[-1], corner)) not in self.edges:
                yield step, Path((*self.corners, corner), self.edges | {step})

    def skirts(self, cell: Cell) -> bool:
        """Whether it walks an edge of the cell."""
        return not self.edges.isdisjoint(SIDES[cell])


@lru_cache(maxsize=300)
def walks(start: Corner, points: int, scent: Cell | None = None) -> tuple[Path, ...]:
    """Every path that uses all the points, or the longest if none can."""
    if not points:
        return (Path((start,)),)
    shorter = walks(start, points - 1, scent)
    barred = SIDES[scent] if scent else ()
    return (
        tuple(p for path in shorter for step, p in path.onward() if step not in barred) or shorter
    )


def rampages(start: Corner, points: int, goal: Cell, tiled: frozenset[Edge]) -> list[Path]:
    """The cheapest ways to the goal when only `tiled` edges cost, as far as the points go.

    Of ways that cost the same it takes the shortest, and points left over go on tile edges.
    """
    costs = _costs(CORNERS[goal], tiled)

    def follow(path: Path, left: int, arrived: bool) -> Iterator[Path]:
        if not left:
            yield path
            return
        cost, length = costs[path.corners[-1]]
        arrived = arrived or not length
        for step, longer in path.onward():
            paid = step in tiled
            if paid if arrived else costs[longer.corners[-1]] == (cost - paid, length - 1):
                yield from follow(longer, left - paid, arrived)

    return list(follow(Path((start,)), points, False))


def _costs(goals: Iterable[Corner], tiled: frozenset[Edge]) -> dict[Corner, tuple[int, int]]:
    """From each corner, the points and then the edges on a cheapest way (Dijkstra's method)."""
    costs: dict[Corner, tuple[int, int]] = {}
    frontier = sorted((0, 0, goal) for goal in goals)
    while frontier:
        cost, length, corner = heappop(frontier)
        if corner not in costs:
            costs[corner] = cost, length
            for other in LINKS[corner]:
                if other not in costs:
                    heappush(frontier, (cost + (edge(corner, other) in tiled), length + 1, other))
    return costs
