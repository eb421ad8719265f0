"""Lesson 17's functions for the learner to write."""

from summit_odds.exercises import Mistake, exercise

from .questions import LIKE_N, NO_GROWTH, NO_ROOT, ONE_DEVIATION, SHRINKS_LIKE_N


@exercise(
    [(3, 4), (3, 1), (2, 9), (5, 2), (10, 25), (1.5, 400)],
    hints=["Variances add, so the variance is `n * sd ** 2`.", "`** 0.5` takes a square root."],
    solution="The variance is n times as large, so the standard deviation is √n times as large.",
    mistakes=[
        Mistake(
            lambda sd, n: sd * n, LIKE_N, "Variances add, but standard deviations do not. Use √n."
        ),
        Mistake(lambda sd, n: n * sd**2, NO_ROOT, "That is the variance. Take its square root."),
        Mistake(
            lambda sd, n: sd * n / 2,
            "Halves in place of taking the square root",
            "That uses half of n, not √n. Use `** 0.5`, or put brackets round `1 / 2`.",
        ),
        Mistake(lambda sd, n: sd, NO_GROWTH, "That is for one try. A total has more spread."),
        Mistake(
            lambda sd, n: sd / n**0.5,
            "Mixes up a total and a mean",
            "That is for the mean of the tries. Their total has more spread than one try.",
        ),
    ],
)
def sd_of_total(sd, n):
    """The standard deviation of the total of n independent tries, each with this sd."""
    return sd * n**0.5


def _one_try(chance):
    return (chance * (1 - chance)) ** 0.5


@exercise(
    [(0.5, 100), (0.5, 400), (0.2, 100), (0.9, 900), (0.08, 600), (0.08, 1600)],
    hints=[
        "One try has a variance of `chance * (1 - chance)`.",
        "Take its square root, and divide by √n. That is one standard deviation of the share.",
    ],
    solution="With a chance of 0.08 and 600 tries, this is 0.022, or 2.2 points.",
    mistakes=[
        Mistake(
            lambda chance, n: 2 * _one_try(chance) / n, SHRINKS_LIKE_N, "Divide by √n, not by n."
        ),
        Mistake(
            lambda chance, n: _one_try(chance) / n**0.5,
            ONE_DEVIATION,
            "That is 1 standard deviation. The margin is 2 of them.",
        ),
        Mistake(
            lambda chance, n: 1 / n**0.5,
            "Uses the margin for a half with every chance",
            "1 ÷ √n is for a chance of a half. Other chances have a smaller margin.",
        ),
        Mistake(
            lambda chance, n: 200 * _one_try(chance) / n**0.5,
            "Gives percentage points",
            "That is right in percentage points. Here, return 0.1 for 10 points.",
        ),
    ],
)
def margin(chance, n):
    """Two standard deviations of the share of hits in n tries. Return 0.1 for 10 points."""
    sd = (chance * (1 - chance)) ** 0.5
    return 2 * sd / n**0.5


@exercise(
    [
        ({0: 1, 1: 1}, [0, 1]),
        ({0: 1, 1: 2, 2: 1}, [0, 1]),
        ({0: 1}, [1, 1, 2]),
        ({0: 4, 3: 2}, [0, 0, 0, 0, 3, 3]),
        (dict.fromkeys(range(1, 7), 1), [1, 2, 3, 4, 5, 6]),
    ],
    hints=[
        "Loop over each old total, and inside that over each face.",
        "`new.get(total + face, 0)` is the count so far. Add `ways[total]` to it.",
    ],
    solution="Do this 100 times, and you have counted every roll of 100 dice.",
    mistakes=[
        Mistake(
            lambda ways, faces: {total + face: ways[total] for total in ways for face in faces},
            "Counts only one way to each total",
            "Several old totals can lead to the same new total. Add their ways.",
        ),
        Mistake(
            lambda ways, faces: {
                new: sum(new - face in ways for face in faces)
                for new in {total + face for total in ways for face in faces}
            },
            "All totals are equally likely",
            "Some old totals have more ways than others. Add `ways[total]`, not 1.",
        ),
    ],
    stretch=True,
)
def add_a_die(ways, faces):
    """The ways to make each total, after one more die with these faces."""
    new = {}
    for total in ways:
        for face in faces:
            new[total + face] = new.get(total + face, 0) + ways[total]
    return new
