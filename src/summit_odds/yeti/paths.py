"""The paths that the Yeti's points allow, whoever is choosing among them."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from .mountain import CORNERS, LINKS, SIDES, Cell, Corner, Edge, edge

#: From each corner, the neighbouring corners and the edges that lead to them.
WAYS = tuple(tuple((b, edge(a, b)) for b in links) for a, links in enumerate(LINKS))


class Path(NamedTuple):
    """The corners that the Yeti passes, from where it starts, and the edges between them."""

    corners: tuple[Corner, ...]
    edges: frozenset[Edge] = frozenset()

    def exits(self) -> Iterator[tuple[Corner, Edge]]:
        """Each corner that could come next, with the edge to it. None is walked twice."""
        return (way for way in WAYS[self.corners[-1]] if way[1] not in self.edges)

    def then(self, corner: Corner, step: Edge) -> "Path":
        """One edge longer."""
        return Path((*self.corners, corner), self.edges | {step})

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
    longer = (path.then(*way) for path in shorter for way in path.exits() if way[1] not in barred)
    return tuple(longer) or shorter


def rampages(start: Corner, points: int, goal: Cell, tiled: frozenset[Edge]) -> list[Path]:
    """The cheapest ways to the goal when only `tiled` edges cost, as far as the points go.

    Of ways that cost the same it takes the shortest, and points left over go on tile edges.
    """
    costs = _costs(goal, tiled)

    def follow(path: Path, left: int, arrived: bool) -> Iterator[Path]:
        if not left:
            yield path
            return
        cost, length = costs[path.corners[-1]]
        arrived = arrived or not length
        for corner, step in path.exits():
            paid = step in tiled
            if paid if arrived else costs[corner] == (cost - paid, length - 1):
                yield from follow(path.then(corner, step), left - paid, arrived)

    return list(follow(Path((start,)), points, False))


@lru_cache(maxsize=8)
def _costs(goal: Cell, tiled: frozenset[Edge]) -> dict[Corner, tuple[int, int]]:
    """From each corner, the points and then the edges on a cheapest way (Dijkstra's method)."""
    costs: dict[Corner, tuple[int, int]] = {}
    frontier = sorted((0, 0, corner) for corner in CORNERS[goal])
    while frontier:
        cost, length, corner = heappop(frontier)
        if corner not in costs:
            costs[corner] = cost, length
            for other, step in WAYS[corner]:
                if other not in costs:
                    heappush(frontier, (cost + (step in tiled), length + 1, other))
    return costs
