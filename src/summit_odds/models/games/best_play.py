"""Best play, in fractions. Positions that lead round to each other are solved as equations."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from ...errors import UserError
from ..solver import Work
from .machine import ENDLESS, SEAT, State
from .positions import END, Positions, Way

#: From a way's gain and where it leads: what it counts for, and whether what follows counts too.
Counting = Callable[[Any, int], tuple[Any, bool]]
_BOUNDLESS = "A player could go on winning for ever, so this game has no best play."
_STALEMATE = "Both players could do best by putting off the end for ever."


class Prospect(NamedTuple):
    """For whoever makes a move, with best play afterwards."""

    #: What they go on to gain, on average. Of two players, the loser pays the winner 1.
    mean: Fraction
    #: The chance that they win something more or, of two players, win the game.
    chance: Fraction
    is_best: bool


class Plan:
    """The first player makes their mean gain as high as it can be, and the second as low."""

    def __init__(self, positions: Positions) -> None:
        self.positions, self._allowance = positions, positions.allowance
        self._ways = positions.ways
        #: By position: the move that is made, and the first player's mean gain from there.
        self.picks: list[int] = []
        self.means: list[Any] = []
        #: By seat and then position: `Prospect.chance`.
        self.chances: list[list[Any]] = []
        self._circles: list[list[int]] = []

    @property
    def has_choices(self) -> bool:
        """Whether a player ever has more than one move."""
        return any(len(own) > 1 for own in self._ways)

    def find(self) -> Work[None]:
        """Work out the moves and the means."""
        yield from self.positions.explore()
        self.picks, self.means = [0] * len(self._ways), [0] * len(self._ways)
        for circle in _circles(self._ways):
            self._circles.append(circle)
            yield from self._solve(circle)

    def find_chances(self) -> Work[None]:
        """Work out the chances."""
        self.chances = [(yield from self.expected(lambda gain, _: (int(gain > 0), gain <= 0)))]
        if self.positions.machine.duel:
            self.chances.append(
                [up - mean for up, mean in zip(self.chances[0], self.means, strict=True)]
            )

    def expected(self, counting: Counting) -> Work[list[Any]]:
        """By position, the mean of what is counted along the rest of the game."""
        values: list[Any] = [0] * len(self._ways)
        for circle in self._circles:
            yield from self._evaluate(circle, values, counting)
        return values

    def move(self, state: State) -> Any:
        """The best move in a state of play."""
        number = self.positions.numbers[self.positions.key(state)]
        return self.positions.moves[number][self.picks[number]]

    def prospects(self, state: State) -> dict[Any, Prospect]:
        """For each move in a state of play."""
        number, seat = self.positions.numbers[self.positions.key(state)], state[SEAT]
        sign, found = -1 if seat else 1, {}
        for move, [(_, gain, to)] in zip(
            self.positions.moves[number], self._ways[number], strict=True
        ):
            chance = Fraction(1 if sign * gain > 0 else self.chances[seat][to])
            mean = Fraction(gain + self.means[to])
            found[move] = Prospect(sign * mean, chance, mean == self.means[number])
        return found

    def _worths(self, number: int) -> list[Any]:
        """Each move's worth to the mover."""
        worths = [
            gain + self.means[to] if gain else self.means[to]
            for [(_, gain, to)] in self._ways[number]
        ]
        return [-worth for worth in worths] if self.positions.states[number][SEAT] else worths

    def _solve(self, circle: list[int]) -> Work[None]:
        ways, picks, first = self._ways, self.picks, circle[0]
        choices = [number for number in circle if len(ways[number]) > 1]
        if len(circle) == 1 and all(way[2] != first for own in ways[first] for way in own):
            if choices:
                worths = self._worths(first)
                picks[first] = max(reversed(range(len(worths))), key=worths.__getitem__)
                self._allowance.spend(15 * len(worths))
            yield from self._evaluate(circle, self.means, _gains)
            return
        self._head_out(circle)
        seats = [[n for n in choices if self.positions.states[n][SEAT] == seat] for seat in (0, 1)]
        # The first player changes nothing until the second has a best reply, or it could go round.
        yield from self._evaluate(circle, self.means, _gains)
        while self._improve(seats[1]) or self._improve(seats[0]):
            yield from self._evaluate(circle, self.means, _gains)
        if self.positions.machine.duel and self._can_stall(circle):
            raise UserError(_STALEMATE)

    def _improve(self, choices: list[int]) -> bool:
        is_changed = False
        for number in choices:
            worths = self._worths(number)
            if (best := max(worths)) > worths[self.picks[number]]:
                self.picks[number], is_changed = worths.index(best), True
        return is_changed

    def _head_out(self, circle: list[int]) -> None:
        """Pick moves that are sure to leave the circle some time. Bettering them keeps that so."""
        inside = set(circle)
        sources: dict[int | None, list[tuple[int, int]]] = {}
        for number in circle:
            for pick, own in enumerate(self._ways[number]):
                for _, _, to in own:
                    sources.setdefault(to if to in inside else None, []).append((number, pick))
        if None not in sources:
            raise UserError(ENDLESS)
        reached: list[int | None] = [None]
        for target in reached:
            for number, pick in sources.get(target, ()):
                if number in inside:
                    inside.remove(number)
                    self.picks[number] = pick
                    reached.append(number)

    def _can_stall(self, circle: list[int]) -> bool:
        """Whether best moves alone could stay in the circle, which its means don't allow for."""
        best: dict[int, list[list[Way]]] = {}
        for number in circle:
            best[number] = own = self._ways[number]
            if len(own) > 1:
                worths = self._worths(number)
                best[number] = [
                    each for each, worth in zip(own, worths, strict=True) if worth == max(worths)
                ]
        size = None
        while size != (size := len(best)):
            for number in list(best):
                if not any(all(way[2] in best for way in own) for own in best[number]):
                    del best[number]
        return bool(best)

    def _evaluate(self, circle: list[int], values: list[Any], counting: Counting) -> Work[None]:
        """Each row says that a value is a constant, under None, plus shares of other values."""
        inside, spend = set(circle), self._allowance.spend
        rows: dict[int, dict[Any, Any]] = {}
        users: dict[int, set[int]] = {number: set() for number in circle}
        for number in circle:
            row = rows[number] = {None: 0}
            ways = self._ways[number][self.picks[number]]
            for chance, gain, to in ways:
                now, goes_on = counting(gain, to)
                if goes_on and to in inside:
                    row[to] = row.get(to, 0) + chance
                    users[to].add(number)
                elif goes_on:
                    now = now + values[to] if now else values[to]
                if now:
                    row[None] += chance * now
            if spend(len(ways) * _cost(row[None])):
                yield self._allowance.share
        for number in circle:
            row = rows[number]
            inside.remove(number)
            if stays := row.pop(number, 0):
                if stays == 1:
                    raise UserError(_BOUNDLESS)
                rows[number] = row = {
                    to: Fraction(share) / (1 - stays) for to, share in row.items()
                }
            for user in users[number] & inside:
                own, share = rows[user], rows[user].pop(number)
                for to, part in row.items():
                    own[to] = own.get(to, 0) + share * part
                    if to is not None:
                        users[to].add(user)
                if spend(len(row) * _cost(own[None])):
                    yield self._allowance.share
        for number in reversed(circle):
            row = rows[number]
            values[number] = sum([share * values[to] for to, share in row.items() if to], row[None])
            if len(row) > 1 and spend(len(row) * _cost(values[number])):
                yield self._allowance.share


def _gains(gain: Any, to: int) -> tuple[Any, bool]:
    return gain, True


def _cost(value: Any) -> int:
    bits: int = value.denominator.bit_length()
    return 40 + bits // 8 + bits**2 // 20_000


def _circles(ways: list[list[list[Way]]]) -> Iterator[list[int]]:
    """Tarjan's sets of positions that all lead to each other, each after all that it leads to."""
    order, low, done = {END: 0, 1: 1}, {1: 1}, {END}
    finished: list[int] = []

    def onward(number: int) -> Iterator[int]:
        return iter([way[2] for own in ways[number] for way in own])

    trail = [(1, onward(1))]
    while trail:
        number, targets = trail[-1]
        for to in targets:
            if to not in order:
                order[to] = low[to] = len(order)
                trail.append((to, onward(to)))
                break
            if to not in done:
                low[number] = min(low[number], order[to])
        else:
            trail.pop()
            finished.append(number)
            if low[number] < order[number]:
                low[trail[-1][0]] = min(low[trail[-1][0]], low[number])
                continue
            circle = []
            while finished and order[finished[-1]] >= order[number]:
                circle.append(finished.pop())
            done.update(circle)
            yield circle[::-1]
