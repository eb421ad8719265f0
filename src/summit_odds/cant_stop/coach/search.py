"""One turn searched to its end, in terms of positions."""

from typing import Protocol

import numpy as np

from ..board import SUMMITS_TO_WIN
from ..position import Position
from .graph import Floats, Graph


class Outlook(Protocol):
    """The turns still needed from a set of camps: fitted, or for a small board exact."""

    def turns(self, position: Position) -> float:
        """From this position's camps."""

    def after_stopping(self, position: Position, graph: Graph) -> Floats:
        """From the camps that stopping would leave, for each position of the graph."""


class Search:
    """The turns expected after this one, from a position and from all that it can lead to.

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
        #: The turns expected after a bust.
        self.bust = outlook.turns(position)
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
        """The turns expected after stopping here."""
        return float(self._values.stop[self._index(position)])

    def roll(self, position: Position) -> float:
        """The turns expected after this one, on rolling here and then playing best."""
        return float(self._values.roll[self._index(position)])

    def best(self, position: Position) -> float:
        """The better of the two."""
        return min(self.stop(position), self.roll(position))

    def _index(self, position: Position) -> int:
        tops = position.board.lengths
        return self._numbering.index({r - 2: tops[r] - step for r, step in position.guides.items()})
