"""The ranges, stories and mistakes that several skills use."""

from fractions import Fraction as F

from summit_odds.exercises import Mistake

FEW, SOME, MANY = range(2, 8), range(2, 13), range(2, 21)


def a_bag(red: int, blue: int, green: int = 0) -> str:
    if green:
        return f"A bag holds {red} red, {blue} blue and {green} green counters."
    return f"A bag holds {red} red counters and {blue} blue counters."


def a_spinner(red: int, blue: int) -> str:
    return f"A spinner has {red + blue} equal parts. {red} are red and {blue} are blue."


def other_way(value: F, feedback: str) -> Mistake:
    return Mistake(value, "Gives the opposite event", feedback)


def one_order(value: F) -> Mistake:
    return Mistake(value, "Counts only one order", "It can happen in more than one order.")
