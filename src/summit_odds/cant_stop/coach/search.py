"""One turn searched to its end, in terms of positions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ..board import SUMMITS_TO_WIN
from ..position import Position
from .graph import Floats, Graph
from .rivals import passed_on


class Outlook(Protocol):
    """What it costs to end a turn at a set of camps: fitted, or for a small board exact.

    The cost is the turns still needed, or against rivals the chance of losing. A win costs 0.
    """

    def after_bust(self, position: Position) -> float:
        """From this position's camps."""

    def after_stopping(self, position: Position, graph: Graph) -> Floats:
        """From the camps that stopping would leave, for each position of the graph."""


class Forecaster(Protocol):
    """The chances of winning between turns: fitted, or for a small board exact."""

    def chances(self, climbers: Sequence[Position]) -> list[float]:
        """Each climber's, from their camps, with the first about to begin a turn."""

    def losing(self, position: Position, rivals: Sequence[Position], graph: Graph) -> Floats:
        """The chance of losing after a stop, for each position of the graph."""


@dataclass(frozen=True)
class Against:
    """The outlook of a climber whom these rivals follow."""

    forecaster: Forecaster
    rivals: Sequence[Position]

    def after_bust(self, position: Position) -> float:
        return 1 - self.forecaster.chances(passed_on(position, self.rivals))[-1]

    def after_stopping(self, position: Position, graph: Graph) -> Floats:
        return self.forecaster.losing(position, self.rivals, graph)


class NowOrNever:
    """The outlook in which any turn that doesn't win is lost."""

    def after_bust(self, position: Position) -> float:
        return 1.0

    def after_stopping(self, position: Position, graph: Graph) -> Floats:
        return np.ones(graph.size)


class Search:
    """The expected cost of a turn's end, from a position and from all that it can lead to.

    With a `tolerance`, and no guides out, a bust is valued by the search itself.
    """

    def __init__(self, position: Position, outlook: Outlook, tolerance: float = 0) -> None:
        self._root, board = position, position.board
        room = [
            # A guide's own step counts as room, so that its present place is in the graph.
            (top - position.step(route) + (route in position.guides))
            * (route not in position.closed)
            for route, top in board.lengths.items()
        ]
        graph = Graph(board.sides, np.array([room]), [r - 2 for r in position.guides])
        self._numbering = graph.numbering
        stop = outlook.after_stopping(position, graph)
        tops = ((graph.left == 0) & (graph.routes < len(room))).sum(0)
        stop[tops + len(position.summits) >= SUMMITS_TO_WIN] = 0
        #: The cost of a bust.
        self.bust = outlook.after_bust(position)
        if tolerance:
            [self.bust], self._values = graph.settle(stop, np.array([self.bust]), tolerance)
        else:
            self._values = graph.solve(stop, np.array([self.bust]))

    def covers(self, position: Position) -> bool:
        """Whether the turn that was searched can reach this position."""
        root = self._root
        return (
            position.camps == root.camps
            and position.closed == root.closed
            and all(position.guides.get(route, 0) >= step for route, step in root.guides.items())
        )

    def stop(self, position: Position) -> float:
        """The cost of stopping here."""
        return float(self._values.stop[self._index(position)])

    def roll(self, position: Position) -> float:
        """The expected cost of rolling here and then playing best."""
        return float(self._values.roll[self._index(position)])

    def best(self, position: Position) -> float:
        """The better of the two."""
        return min(self.stop(position), self.roll(position))

    def _index(self, position: Position) -> int:
        tops = position.board.lengths
        return self._numbering.index({r - 2: tops[r] - step for r, step in position.guides.items()})
