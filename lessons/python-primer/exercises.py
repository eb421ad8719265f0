"""The primer's checked steps."""

from itertools import product

from summit_odds.exercises import Mistake, exercise

_ROLLS = list(product(range(1, 7), repeat=2))


@exercise(
    sorted(_ROLLS, key=sum)[1:],
    hints=["Python adds with `+`.", "After `return`, write the two names with `+` between them."],
    solution="The names stand for whichever two numbers the function is given.",
    mistakes=[
        Mistake(
            lambda white, yellow: 3,
            "Returns the example's answer",
            "That is right for 1 and 2 only. Use the names `white` and `yellow`, not numbers.",
        ),
        Mistake(
            lambda white, yellow: white * yellow,
            "Multiplies in place of adding",
            "`*` multiplies. To add, use `+`.",
        ),
    ],
)
def total(white, yellow):
    """The total of a white die and a yellow die."""
    return white + yellow


@exercise(
    [(2, 4), (1, 6), (5, 5), (0, 12), (10, 20), (100, 1), (0.25, 0.5), (-7, 2)],
    hints=["Add the two numbers, and then divide by 2.", "Put brackets round the sum."],
    solution="The brackets make Python add before it divides.",
    mistakes=[
        Mistake(
            lambda first, second: first + second / 2,
            "Leaves out the brackets",
            "Python divides before it adds, so only `second` was halved. Use brackets.",
        )
    ],
)
def halfway(first, second):
    """The number halfway between two numbers."""
    return (first + second) / 2


@exercise(
    sorted(_ROLLS, key=sum),
    hints=["A test is already `True` or `False`, so you can return it.", "`==` tests for equal."],
    solution="Two equals signs ask a question. One gives a name to a value.",
    mistakes=[
        Mistake(
            lambda white, yellow: white != yellow,
            "Tests the opposite",
            "Your answers are all the wrong way round. `!=` means “is not equal to”.",
        ),
        Mistake(
            lambda white, yellow: str(white == yellow),
            "Returns text in place of True or False",
            "Quotes make text. Write `True` and `False` without them.",
        ),
    ],
)
def is_double(white, yellow):
    """True if the two dice show the same number, and False if not."""
    return white == yellow


@exercise(
    [[6, 2, 6], [1, 6, 3], [5, 4, 3, 2], [6, 6, 6, 6], [2, 6, 1, 6, 5, 6, 4], [6, 3], []],
    hints=[
        "Before it has looked at any face, how many sixes has it seen?",
        "The test is `face == 6`. When it passes, the new count is the old count plus 1.",
    ],
    solution="`return` is in line with `for`, so it waits until the loop has ended.",
    mistakes=[
        Mistake(
            lambda faces: 6 * faces.count(6),
            "Adds the values in place of counting",
            "You added up the sixes. To count them, add 1 for each.",
        ),
        Mistake(
            lambda faces: int(6 in faces),
            "Sets the count in place of adding to it",
            "Your count never gets past 1. Add 1 to the old count, and return after the loop.",
        ),
        Mistake(
            lambda faces: faces[:1].count(6),
            "Returns inside the loop",
            "It stops after the first face. Move `return` to the left, in line with `for`.",
        ),
    ],
)
def count_sixes(faces):
    """How many of these faces are sixes."""
    count = 0
    for face in faces:
        if face == 6:
            count = count + 1
    return count


@exercise(
    [
        [(2, 1), (1, 2)],
        [(3, 3), (4, 1)],
        [(1, 5), (2, 6)],
        _ROLLS[6:12],
        _ROLLS[12:24],
        _ROLLS,
        [(6, 1), (2, 5), (4, 3), (6, 1)],
    ],
    hints=["Which test says that white is the larger?", "`>` means “is greater than”."],
    solution="It keeps each roll that passes the test after `if`.",
    mistakes=[
        Mistake(
            lambda rolls: [(white, yellow) for white, yellow in rolls if white >= yellow],
            "Includes the boundary",
            "When the dice are equal, white is not higher. `>=` lets those rolls in.",
        ),
        Mistake(
            lambda rolls: [(white, yellow) for white, yellow in rolls if white < yellow],
            "Tests the opposite",
            "Those are the rolls in which yellow is higher.",
        ),
    ],
)
def white_wins(rolls):
    """The rolls in this list in which the white die is higher than the yellow."""
    return [(white, yellow) for white, yellow in rolls if white > yellow]
