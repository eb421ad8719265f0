"""How long each short game at a table is, with its usual bot in every seat. Nothing is timed."""

from statistics import median

from summit_odds.activities.tables.games import GAMES
from summit_odds.play import Match, Player

GAMES_EACH = 100


def length(game, bot, seed):
    """The presses of the whole table, or the rounds if everyone presses at once."""
    match = Match(game, [Player("Bot", bot)] * game.seats, seed)
    match.run()
    presses = sum(step.seat is not None for step in match.steps)
    return presses // game.seats if game.name == "climbers" else presses


def run():
    for name, declared in GAMES.items():
        unit, seconds = ("rounds", 25) if name == "climbers" else ("presses", 4)
        for seats in (2, 4):
            game = (declared.short or declared.full)(seats)
            lengths = sorted(length(game, declared.bots[0], seed) for seed in range(GAMES_EACH))
            most = lengths[GAMES_EACH * 9 // 10 - 1]
            yield (
                f"{declared.title}, {seats} seats",
                f"{median(lengths):g} {unit}, and 9 games in 10 within {most}",
                f"{600 // seconds} {unit}, at {seconds} s each",
            )
