"""The coach against the published rules of thumb, with the seats alternated."""

from summit_odds import cant_stop
from summit_odds.probability import percent

SEED = 3000


def wins_row(name, rival, games):
    share = cant_stop.tournament([name, rival], games, SEED).run(progress=False).standings()[name]
    result = f"{percent(share.value)} (95% interval {percent(share.low)} to {percent(share.high)})"
    return f"{name} against {rival}: wins over {games:,} games", result


def run():
    yield *wins_row("Coach", "Rule of 28", 2000), "75% at least"
    yield *wins_row("Coach", "Glenn and Aloi", 600), ""
