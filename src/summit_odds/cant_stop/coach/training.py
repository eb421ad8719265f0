"""Teach the network a list of positions and their turns, by gradient descent."""

import numpy as np

from .graph import Floats, Ints
from .network import FEET, FIRST_UNITS, INPUTS, SECOND_UNITS, TOPS, Network

BATCH = 256


def _features() -> Floats:
    """What each input means. Neighbouring steps share features, so few examples go far."""
    features = np.zeros((len(TOPS), INPUTS, TOPS.max() + 4), np.float32)
    for route, (foot, top) in enumerate(zip(FEET, TOPS, strict=True)):
        for step in range(top + 1):
            features[route, foot + step, :3] = 2 * step / top, (step / top) ** 3, step == top
            features[route, foot + step, 4 : 4 + step] = 0.25
        features[route, foot + top + 1, 3] = 1
    constant = np.full((INPUTS, 1), 1 / len(TOPS), np.float32)
    return np.hstack([*features, constant])


def _mirrored(weights: list[Floats]) -> list[Floats]:
    """The weights with route 2 swapped for 12 and so on, and each unit for its twin."""
    first, second, bias, last = weights
    by_route = first[:-1].reshape(len(TOPS), -1, FIRST_UNITS)[::-1].reshape(-1, FIRST_UNITS)
    return [np.vstack([by_route, first[-1:]])[:, ::-1], second[::-1, ::-1], bias[::-1], last[::-1]]


def _symmetric(weights: list[Floats]) -> list[Floats]:
    return [(one + other) / 2 for one, other in zip(weights, _mirrored(weights), strict=True)]


class Trainer:
    """Adam on the squared error of log turns. Mirror-image positions always get equal values."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng, self._features = rng, _features()
        shapes = (self._features.shape[1], FIRST_UNITS), (FIRST_UNITS, SECOND_UNITS)
        self._weights = _symmetric(
            [
                rng.normal(0, 0.15, shape).astype(np.float32)
                for shape in (*shapes, SECOND_UNITS, SECOND_UNITS)
            ]
        )

    @property
    def network(self) -> Network:
        """The network as it now stands."""
        first, *rest = self._weights
        return Network(self._features @ first, *(weights.copy() for weights in rest))

    def train(self, inputs: Ints, turns: Floats, steps: int, rate: float) -> None:
        """Take this many steps, at a rate that falls to nothing."""
        features = sum(self._features[column] for column in inputs.T)
        targets = np.log(turns).astype(np.float32)
        means = [np.zeros_like(weights) for weights in self._weights]
        squares = [np.zeros_like(weights) for weights in self._weights]
        for step in range(1, steps + 1):
            batch = self._rng.integers(len(targets), size=BATCH)
            slopes = self._slopes(np.take(features, batch, axis=0), targets[batch])
            pace = rate * min(step / 50, 1 - step / steps) * (1 - 0.99**step) ** 0.5
            for weights, slope, mean, square in zip(
                self._weights, _symmetric(slopes), means, squares, strict=True
            ):
                # The small constants keep idle weights clear of denormal numbers, which are slow.
                mean += 0.1 * (slope - mean) + 1e-20
                square += 0.01 * (slope * slope - square) + 1e-20
                weights -= pace * mean / (np.sqrt(square) + 1e-8)

    def _slopes(self, features: Floats, targets: Floats) -> list[Floats]:
        first, second, bias, last = self._weights
        one = np.maximum(features @ first, 0)
        two = np.maximum(one @ second + bias, 0)
        extra = np.exp(two @ last)
        # Clipping stops a few odd positions from drowning out the usual ones.
        error = np.clip(np.log1p(extra) - targets, -0.05, 0.05) * extra / (1 + extra) / BATCH
        at_two = np.outer(error, last) * (two > 0)
        at_one = (at_two @ second.T) * (one > 0)
        return [features.T @ at_one, one.T @ at_two, at_two.sum(0), error @ two]
