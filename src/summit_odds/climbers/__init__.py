"""Climbers, a word game: its rules, exact odds, word lists and bots."""

from .game import Climbers
from .odds import fitting, letter_chances
from .reading import read_words
from .scoring import guess_gain, letter_gain
from .words import WordList, word_list

__all__ = [
    "Climbers",
    "WordList",
    "fitting",
    "guess_gain",
    "letter_chances",
    "letter_gain",
    "read_words",
    "word_list",
]
