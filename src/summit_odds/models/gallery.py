"""Famous problems, each as a question to guess at and a model to alter."""

from dataclasses import dataclass

from .vocabulary import (
    Bag,
    Change,
    Coin,
    Die,
    Draw,
    Event,
    Fixed,
    If,
    Joined,
    Measure,
    Model,
    Named,
    Numbers,
    Pack,
    Question,
    Range,
    Repeat,
    Share,
    Shows,
    Shuffle,
    Slider,
    Spinner,
    Step,
    Thing,
    Until,
    Value,
    compare,
)  # fmt: skip


@dataclass(frozen=True)
class Problem:
    """A model, the question in everyday words, and something to change afterwards."""

    model: Model
    asks: str
    what_if: str


def _problem(
    name: str,
    asks: str,
    what_if: str,
    things: list[Thing],
    steps: list[Step],
    about: Event | Value,
    given: Event | None = None,
    slider: Slider | None = None,
) -> Problem:
    question = Question("chance" if isinstance(about, Event) else "mean", about, given)
    return Problem(Model(tuple(things), tuple(steps), question, name, slider), asks, what_if)


def _spinner(**sizes: int) -> Spinner:
    return Spinner(tuple(Share(label, size) for label, size in sizes.items()))


def _ends(*pattern: str) -> Shows:
    return Shows(Measure("ends", pattern))


_ROLL, _LAST, _SCORE = Measure("total", latest=True), Measure("last"), Named("the score")
_POINT = Change("the score", "+", Fixed(1))
_THH, _HHT = _ends("tails", "heads", "heads"), _ends("heads", "heads", "tails")
_CAR, _OPENED = Named("the car"), Named("the open door")

# fmt: off
GALLERY = {
    "counters": _problem(
        "Two counters",
        "A bag holds 3 red and 5 blue. You take two. What is the chance that they match?",
        "What if you put each one back?",
        [Bag((Share("red", 3), Share("blue", 5)))], [Draw(2, "out")],
        compare(Measure("different"), "is", 1),
    ),
    "birthdays": _problem(
        "Birthdays",
        "In a class of 23, what is the chance that some people share a birthday?",
        "How many people make it 99%? What about three who share?",
        [Numbers(365)], [Draw(23)], compare(Measure("most"), ">=", 2),
        slider=Slider(("steps", 0, "count"), 1, 60),
    ),
    "monty-hall": _problem(
        "Monty Hall",
        "A car is behind one of three doors. You pick door 1. The host, who knows where the car "
        "is, opens another to show a goat. What is the chance that you win by switching?",
        "What if the host only guesses? Remove “the car” from what he never opens.",
        [Numbers(3)],
        [Draw(), Change("the car", "=", _LAST),
         Draw(but=(Fixed(1), _CAR)), Change("the open door", "=", _LAST)],
        compare(_CAR, "not", 1), compare(_OPENED, "not", _CAR),
    ),
    "galileo": _problem(
        "Galileo's dice",
        "What is the chance that three dice total 9?",
        "Gamblers told Galileo that 10 comes up more often. Were they right?",
        [Die()], [Draw(3)], compare(Measure("total"), "is", 9),
    ),
    "medical-test": _problem(
        "A medical test",
        "1% of people are ill. A test is positive for 90% of them, and for 9% of the well. "
        "Your test is positive. What is the chance that you are ill?",
        "What if the illness were ten times as common? Try turning the tree round.",
        [_spinner(ill=1, well=99), _spinner(positive=90, negative=10),
         _spinner(positive=9, negative=91)],
        [Draw(), If(compare(_LAST, "is", "ill"), (Draw(thing=1),), (Draw(thing=2),))],
        compare(Measure("first"), "is", "ill"), compare(_LAST, "is", "positive"),
    ),
    "longest-run": _problem(
        "The longest run",
        "In 100 tosses, what is the chance of six or more the same in a row?",
        "What about seven in a row?",
        [Coin()], [Draw(100)], compare(Measure("run"), ">=", 6),
    ),
    "a-six": _problem(
        "De Méré's first bet",
        "What is the chance of at least one six in four rolls?",
        "What if the die had eight sides?",
        [Die()], [Draw(4)], compare(Measure("count", (6,)), ">=", 1),
    ),
    "double-six": _problem(
        "De Méré's second bet",
        "What is the chance of at least one double six in 24 rolls of two dice?",
        "How many rolls make it a good bet?",
        [Die()], [Repeat(24, (Draw(2), If(compare(_ROLL, "is", 12), (_POINT,))))],
        compare(_SCORE, ">=", 1),
    ),
    "cant-stop": _problem(
        "Can't Stop",
        "You roll four dice. What is the chance that no two of them total 6, 7 or 8?",
        "Are 4, 6 and 8 any riskier?",
        [Die()], [Draw(4)], Shows(Measure("pair", (6, 7, 8)), False),
    ),
    "fair-coin": _problem(
        "Is the coin fair?",
        "What is the chance that a fair coin gives 60 or more heads in 100 tosses?",
        "Is 6 or more in 10 tosses just as surprising?",
        [Coin()], [Draw(100)], compare(Measure("count", ("heads",)), ">=", 60),
    ),
    "full-house": _problem(
        "Full house",
        "What is the chance that five cards are three of one rank and two of another?",
        "What about two pairs, which are groups of 2 and 2?",
        [Pack()], [Draw(5, "out")], Shows(Measure("groups", (3, 2))),
    ),
    "coupons": _problem(
        "Collect them all",
        "Each packet has one of 6 stickers. On average, how many packets get you all six?",
        "What if there were 50 stickers?",
        [Numbers(6)], [Until((Draw(),), compare(Measure("unseen"), "is", 0))], Measure("steps"),
    ),
    "penney": _problem(
        "Penney's game",
        "Toss a coin until you see tails, heads, heads or heads, heads, tails. "
        "What is the chance that tails, heads, heads comes first?",
        "Can you find a pattern that beats tails, heads, heads?",
        [Coin()], [Until((Draw(),), Joined("any", (_THH, _HHT)))], _THH,
    ),
    "two-heads": _problem(
        "Waiting for two heads",
        "On average, how many tosses does it take to get two heads in a row?",
        "Is the wait for heads then tails the same?",
        [Coin()], [Until((Draw(),), _ends("heads", "heads"))], Measure("steps"),
    ),
    "craps": _problem(
        "Craps",
        "With two dice, 7 or 11 wins at once and 2, 3 or 12 loses. Any other total must come "
        "again before a 7. What is the chance of winning?",
        "What if 12 won too?",
        [Die()],
        [Draw(2), Change("the point", "=", _ROLL),
         If(compare(Named("the point"), "is", 7, 11), (_POINT,)),
         If(compare(Named("the point"), "not", 2, 3, 7, 11, 12), (
             Until((Draw(2),), compare(_ROLL, "is", Named("the point"), 7)),
             If(compare(_ROLL, "not", 7), (_POINT,)),
         ))],
        compare(_SCORE, "is", 1),
    ),
    "hats": _problem(
        "Muddled hats",
        "Six hats are handed back at random. What is the chance that nobody gets their own?",
        "Does it matter much how many hats there are?",
        [Numbers(6)], [Shuffle()], compare(Measure("placed"), "is", 0),
    ),
    "meeting": _problem(
        "The meeting",
        "Two friends each arrive at any time in an hour, and wait ten minutes. "
        "What is the chance that they meet?",
        "How long must they wait for an even chance?",
        [Range(0, 60)], [Draw(2)], compare(Measure("gap"), "<=", 10),
    ),
}
# fmt: on
