"""Games to guess at, play and alter."""

from ..gallery import Problem
from ..vocabulary import (
    YOURS,
    Bag,
    Change,
    Choose,
    Die,
    Draw,
    Duel,
    Event,
    Fixed,
    If,
    Measure,
    Named,
    Option,
    Share,
    Shows,
    Stall,
    Step,
    Stop,
    Until,
    Value,
    Win,
    Worked,
    compare,
    game,
)


def prize(event: Event, amount: int | Value) -> If:
    """If this happens, win that."""
    return If(event, (Win(Fixed(amount) if isinstance(amount, int) else amount),))


def _pushing(
    count: int, bust: Event, name: str, step: Value, most: int, is_race: bool = True
) -> list[Step]:
    """Roll and add until a bust loses it all, the player stops, or there is `most`."""
    pot = Named(name)
    reached = Worked(pot, "+", Named(YOURS)) if is_race else pot
    choice = Choose((Option("roll again"), Option("stop", (Win(pot), Stop()))))
    going_on = If(compare(reached, "<", most), (choice,))
    once = Draw(count), If(bust, (Stop(),)), Change(name, "+", step), going_on
    return [Until(once, compare(reached, ">=", most)), Win(pot)]


def _pig(most: int, is_race: bool = True) -> list[Step]:
    return _pushing(1, compare(Measure("last"), "is", 1), "the pot", Measure("last"), most, is_race)


_GOLD, _SIXES = Measure("count", ("yellow",)), Measure("count", (6,))
_NO_SEVEN = Shows(Measure("pair", (7,), latest=True), False)

# fmt: off
GAMES = {
    "stall": Problem(
        game("The lucky dip", [Bag((Share("yellow", 3), Share("blue", 7)))],
             [Draw(2, "out"), prize(compare(_GOLD, "is", 1), 2),
              prize(compare(_GOLD, "is", 2), 10)], Stall(2)),
        "Pay 2 tokens, and take two ducks from 3 yellow and 7 blue. One yellow wins 2, and two "
        "win 10. On average, what do you gain? Write a loss with a minus sign.",
        "What prize for two yellows would make it fair?",
    ),
    "chuck-a-luck": Problem(
        game("Chuck-a-luck", [Die()],
             [Draw(3), If(compare(_SIXES, ">=", 1), (Win(Fixed(1)), Win(_SIXES)))], Stall(1)),
        "Pay 1 token, and roll three dice. With any six you get it back, and 1 more for each six. "
        "On average, what do you gain? Write a loss with a minus sign.",
        "Add a bonus for three sixes. How big must it be to make the game fair?",
    ),
    "pig": Problem(
        game("One turn of Pig", [Die()], _pig(100, is_race=False), Stall(0)),
        "Roll a die as often as you dare, and add up. A 1 loses the lot. "
        "With the best play, what do you win on average?",
        "Press “+ My rule”. How much does it cost to stop at 15?",
    ),
    "pig-for-two": Problem(
        game("Pig for two", [Die()], _pig(10), Duel("first", 10)),
        "Two players take turns at Pig, and the first to 10 wins. If both play their best, "
        "what is the chance that the first player wins?",
        "Is it fairer to play to 20? Change all three tens.",
    ),
    "small-cant-stop": Problem(
        game("A small Can't Stop", [Die()], _pushing(4, _NO_SEVEN, "the climb", Fixed(1), 5),
             Duel("first", 5)),
        "Two players race up five steps. If two of your four dice total 7, you climb one. If not, "
        "you lose this turn's climb. What is the chance that the first player wins?",
        "What if a 6 or an 8 let you climb too? Would you stop later?",
    ),
    "yahtzee": Problem(
        game("Five alike", [Die()],
             [Draw(5, again=2), prize(compare(Measure("most"), "is", 5), 1)], Stall(0)),
        "As in Yahtzee, roll five dice, and twice keep any and roll the rest. Five alike wins 1 "
        "token. With the best play, what do you win on average?",
        "What would a third try be worth?",
    ),
}
# fmt: on
