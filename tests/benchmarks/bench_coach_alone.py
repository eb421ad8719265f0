"""The coach at solitaire. The fit draws from a stream of its own, so these dice are new to it."""

import time
from itertools import product
from statistics import quantiles

from summit_odds import cant_stop
from summit_odds.cant_stop.coach.network import fitted
from summit_odds.cant_stop.coach.search import Search
from summit_odds.play import Match, Player
from summit_odds.probability import Estimate

GAMES, SEED = 2000, 2000


def turns_row(turns):
    mean = Estimate.of_mean(turns)
    return f"{mean.value:.2f} (95% interval {mean.low:.2f} to {mean.high:.2f})"


def gaps():
    """How far the network is from a search over it, at the start of turns in games with rivals."""
    outlook = fitted()
    for seats, seed in product((2, 4), range(15)):
        match = Match(cant_stop.CantStop(seats), [Player("Bot", "Rule of 28")] * seats, seed)
        match.run()
        for position in {s.before.position for s in match.steps if s.before.phase == "ready"}:
            yield abs(1 + Search(position, outlook).roll(position) - outlook.turns(position))


def run():
    found = list(gaps())
    cuts = quantiles(found, n=20)
    result = f"median {cuts[9]:.2f}, 95th percentile {cuts[18]:.2f}, most {max(found):.2f}"
    yield f"Turns between estimate and search, in {len(found)} positions", result, ""
    start = time.process_time()
    turns = cant_stop.solitaire("Coach", GAMES, SEED, progress=False)
    yield f"The coach alone: turns over {GAMES:,} games", turns_row(turns), "6.9 at most"
    yield "Its own forecast", f"{fitted().turns(cant_stop.Position()):.2f}", ""
    yield "CPU time a game", f"{(time.process_time() - start) / GAMES * 1000:.0f} ms", ""
