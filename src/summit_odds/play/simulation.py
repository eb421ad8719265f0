"""Whole games between bots, with no history kept."""

from collections.abc import Sequence
from random import Random

from .game import Bot, Finished, Game, State, Turn
from .match import MOST_STEPS


def play_out(game: Game[State], bots: Sequence[Bot], seed: int | str | None = None) -> State:
    """The final state of one game, with a bot in each seat."""
    if len(bots) != game.seats:
        raise ValueError(f"This game has {game.seats} seats, but {len(bots)} bots.")
    luck, *streams = (
        Random(None if seed is None else f"{seed}/{stream}") for stream in range(len(bots) + 1)
    )
    state = game.start()
    for _ in range(MOST_STEPS):
        pending = game.pending(state)
        if isinstance(pending, Finished):
            return state
        if isinstance(pending, Turn):
            seat = pending.seat
            move = bots[seat](game.view(state, seat), game.moves(state), streams[seat])
            state = game.apply(state, game.checked(state, move))
        else:
            state = game.apply(state, pending.sample(luck))
    raise ValueError(f"The game had not ended after {MOST_STEPS:,} steps. Does a bot never stop?")
