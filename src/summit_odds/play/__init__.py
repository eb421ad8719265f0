"""Run any game: matches, undo, save files and tournaments."""

from .game import Bot, Chance, Dice, Draw, Event, Finished, Game, Turn, random_bot
from .match import Match
from .saves import dumps, loads
from .seen import Player, Step
from .simulation import play_out
from .tournament import Tournament

__all__ = [
    "Bot",
    "Chance",
    "Dice",
    "Draw",
    "Event",
    "Finished",
    "Game",
    "Match",
    "Player",
    "Step",
    "Tournament",
    "Turn",
    "dumps",
    "loads",
    "play_out",
    "random_bot",
]
