"""Lesson 16: same mean, same risk?"""

from collections.abc import Sequence
from fractions import Fraction

from summit_odds.cant_stop import stakes
from summit_odds.cant_stop.rolls import MIDDLE
from summit_odds.exercises import Choice, Mistake, Number, Prediction, question
from summit_odds.exercises.wording import written
from summit_odds.probability import Distribution, percent
from summit_odds.yeti import reach_chance

from .experiments import DICE, ROLLS, RULES

EQUAL_BETS = "Equal means are equal bets"
ALWAYS_SAFER = "Less spread is always better"
NO_ROOT = "Gives the variance for the standard deviation"
NO_SQUARES = "Does not square the gaps"
CANCELS = "Lets the gaps cancel"
FOR_A_SAMPLE = "Uses the formula for a sample"
NO_DIVIDING = "Adds the squares, but does not divide"
TWO_EQUAL = "Two possibilities are equally likely"

WHICH_DIE = ["The Steady die", "The Wild die", "They are equally safe"]


def _listed(numbers: Sequence[object], between: str = ", ") -> str:
    return between.join(map(str, numbers)).replace("-", "−")


def _risks(distance: int) -> str:
    steady, wild = (reach_chance(distance, ROLLS, faces) for faces in DICE.values())
    return (
        f"The Yeti reaches you {percent(steady)} of the time with the Steady die, and "
        f"{percent(wild)} of the time with the Wild die."
    )


def _mean_gap(values: Sequence[int]) -> Fraction:
    mean = Distribution(values).mean()
    return Distribution(abs(value - mean) for value in values).mean()


def _working(values: Sequence[int]) -> str:
    spread = Distribution(values)
    gaps = [value - spread.mean() for value in values]
    return (
        f"The mean is {spread.mean()}, so the gaps are {_listed(gaps)}. The variance is "
        f"({_listed([gap**2 for gap in gaps], ' + ')}) ÷ {len(gaps)} = {spread.variance()}."
    )


far_yeti = Prediction(
    "far_yeti",
    "The Yeti is **5 steps** away. With either die, three rolls give it a mean of 3 steps. Which "
    "die is safer for you?",
    WHICH_DIE[0],
    f"{_risks(5)} The means are equal, but the Wild die is more often far from its mean.",
    options=WHICH_DIE,
    starters=["To reach me, the Yeti needs", "When I played, I saw"],
    on_paper="You choose a die and roll it three times. The Yeti walks the total number of steps "
    "towards your tent. "
    + " ".join(f"The {name} die has faces {_listed(faces)}." for name, faces in DICE.items()),
)
near_yeti = Prediction(
    "near_yeti",
    "Now the Yeti is only **2 steps** away. It still gets three rolls. Which die is safer for you?",
    WHICH_DIE[1],
    f"{_risks(2)} An average night is now a bad night. You need an unusual one, and the Wild die "
    "has more of those.",
    options=WHICH_DIE,
    starters=["To be safe, I need", "On an average night"],
)


@question(
    (1, 1, 1, 1, 4, 4),
    (0, 0, 3, 5, 5, 5),
    (2, 2, 2, 2, 2, 8),
    withdrawn=[(0, 0, 3, 5, 5, 5)],
    added=[(0, 0, 6, 6, 6, 6)],
)
def warm_up(faces: tuple[int, ...]) -> Number:
    return Number(
        f"A die has faces {_listed(faces)}. What is the **mean** number of points for one roll?",
        Distribution(faces).mean(),
        unit="points",
        hints=["Add all six faces.", "Divide the total by 6."],
        solution=f"({_listed(faces, ' + ')}) ÷ 6 = {Distribution(faces).mean()}.",
        mistakes=[
            Mistake(
                Distribution(set(faces)).mean(),
                "Averages the scores alone",
                "Some numbers are on more than one face. Count every face.",
            )
        ],
    )


@question(
    ((1, 2, 3, 3, 4, 5), (1, 1, 1, 5, 5, 5)),
    ((0, 0, 0, 8, 8, 8), (0, 3, 4, 4, 5, 8)),
    ((2, 4, 5, 5, 6, 8), (2, 2, 2, 8, 8, 8)),
)
def more_spread(pair: tuple[tuple[int, ...], ...]) -> Choice:
    dice = dict(zip(("Die A", "Die B"), map(Distribution, pair), strict=True))
    narrow, wide = sorted(dice, key=lambda name: dice[name].variance())
    return Choice(
        f"Both dice have a mean of {dice[wide].mean()}. Which has the **larger standard "
        "deviation**? You do not need to calculate it.",
        wide,
        table=[("Die", "Faces"), ("A", _listed(pair[0])), ("B", _listed(pair[1]))],
        mistakes=[
            Mistake(
                narrow,
                "More different values means more spread",
                "It has more different numbers. But how far are they from the mean?",
            ),
            Mistake(
                "They are the same",
                "The mean and the range decide the spread",
                "The means are the same, and so are the ends. Look at the other four faces.",
            ),
        ],
        reason="Its faces are usually further from the mean.",
        wrong_reasons=[
            Mistake(
                "Its faces add up to more.",
                "Larger values mean more spread",
                "The means are equal, so the totals are equal too.",
            ),
            Mistake(
                "A die with fewer different numbers always has more spread.",
                "Fewer different values means more spread",
                "A die with the same number on every face has no spread at all.",
            ),
        ],
        hints=["Find each face's gap from the mean.", "Which die has more large gaps?"],
        solution=f"Every face of {wide} is far from the mean. Its standard deviation is "
        f"{dice[wide].sd():.2f}, and for {narrow} it is {dice[narrow].sd():.2f}.",
    )


@question(
    (0, 0, 2, 2, 4, 4),
    (1, 1, 1, 3, 6, 6),
    (0, 3, 3, 3, 3, 6),
    withdrawn=[(1, 1, 1, 3, 6, 6), (0, 3, 3, 3, 3, 6)],
    added=[(1, 1, 4, 4, 7, 7), (0, 5, 5, 5, 5, 10)],
)
def find_variance(faces: tuple[int, ...]) -> Number:
    variance = Distribution(faces).variance()
    return Number(
        f"A die has faces worth {_listed(faces)} points. What is the **variance** of one roll?",
        variance,
        unit="square points",
        hints=[
            "Find the mean. Then find each face's gap from the mean.",
            "Square the six gaps. Then find the mean of the squares.",
        ],
        solution=_working(faces),
        mistakes=[
            Mistake(0, CANCELS, "The gaps always add up to 0. Square them first."),
            Mistake(_mean_gap(faces), NO_SQUARES, "That is the mean size of a gap. Square each."),
            Mistake(6 * variance, NO_DIVIDING, "Now divide by 6."),
            Mistake(
                6 * variance / 5,
                FOR_A_SAMPLE,
                "Dividing by 5 is for a sample of data. Here you know all 6 faces.",
            ),
        ],
    )


@question(
    (3, 9, 11, 17),
    (1, 13, 17, 29),
    (3, 13, 27, 37),
    withdrawn=[(3, 13, 27, 37)],
    added=[(2, 8, 10, 16)],
)
def find_deviation(parts: tuple[int, ...]) -> Number:
    spinner = Distribution(parts)
    return Number(
        f"A spinner has four equal parts, worth {_listed(parts)} points. What is the **standard "
        "deviation** of one spin?",
        spinner.sd(),
        unit="points",
        hints=["Find the variance first.", "Then take its square root."],
        solution=f"{_working(parts)} Its square root is {written(spinner.sd(), 'points')}.",
        mistakes=[
            Mistake(spinner.variance(), NO_ROOT, "That is the variance. Take its square root."),
            Mistake(_mean_gap(parts), NO_SQUARES, "That is the mean size of a gap. Square each."),
            Mistake(
                max(parts) - min(parts),
                "Gives the range",
                "That uses only the two ends. Use every part's gap from the mean.",
            ),
        ],
    )


@question(18, 8, 22)
def last_turn(need: int) -> Choice:
    turns = {f"Stop at {rule}": stakes.after_rolling_to(MIDDLE, rule) for rule in RULES}
    chances = {name: turn.chance(lambda kept: kept >= need) for name, turn in turns.items()}
    worse, better = sorted(chances, key=chances.__getitem__)
    if chances[worse]:
        other = Mistake(worse, "A bigger prize is always better", "Extra steps do not help you.")
    else:
        other = Mistake(worse, ALWAYS_SAFER, f"It busts less. But can it ever keep {need} steps?")
    return Choice(
        f"It is your last turn, and you win only if you keep **{need} steps or more**. You must "
        "use one of these two rules. If it fails, you keep nothing. Which gives the better chance "
        "of winning?",
        better,
        table=[
            ("Rule", "If it works, you keep", "Chance it works", "Mean"),
            *(
                (
                    name,
                    " or ".join(str(kept) for kept in turn if kept),
                    percent(turn.chance(bool)),
                    f"{float(turn.mean()):.2f}",
                )
                for name, turn in turns.items()
            ),
        ],
        mistakes=[
            other,
            Mistake(
                "They are equally good",
                EQUAL_BETS,
                "You have only one turn. What is each rule's chance of enough steps?",
            ),
        ],
        hints=["Which results are enough to win?", "Find each rule's chance of such a result."],
        solution=f"“{better}” wins {percent(chances[better])} of the time, and “{worse}” wins "
        f"{percent(chances[worse])} of the time. The mean does not tell you this.",
    )


@question(25, 15, 28)
def away_buses(limit: int) -> Choice:
    times = {"Bus A": (18, 19, 20, 21, 22), "Bus B": (10, 12, 18, 26, 34)}
    in_time = {bus: sum(time <= limit for time in each) for bus, each in times.items()}
    worse, better = sorted(in_time, key=in_time.__getitem__)
    belief = ALWAYS_SAFER if worse == "Bus A" else "Looks only at the best result"
    return Choice(
        "Two buses go to school. Each has five equally likely journey times, with a mean of 20 "
        f"minutes. Your exam starts in **{limit} minutes**. Which bus is more likely to be in "
        "time?",
        better,
        table=[("Bus", "Minutes"), *((bus, _listed(each)) for bus, each in times.items())],
        mistakes=[
            Mistake(worse, belief, f"How many of its five times are {limit} minutes or less?"),
            Mistake(
                "They are equally likely",
                EQUAL_BETS,
                "The means are equal, but you make only one journey. Count the times that work.",
            ),
        ],
        hints=[f"Which times are {limit} minutes or less?", "Count them for each bus."],
        solution=f"{better} is in time for {in_time[better]} of its 5 journeys, and {worse} for "
        f"{in_time[worse]}.",
    )


@question((5, 20), (10, 50), (5, 15))
def away_tickets(case: tuple[int, int]) -> Number:
    tickets, prize = case
    won = Distribution({0: tickets - 1, prize: 1})
    mean = won.mean()
    return Number(
        f"A box has {tickets} tickets. One wins {prize} coins, and the others win nothing. You "
        "take one at random. What is the **standard deviation** of your prize?",
        won.sd(),
        unit="coins",
        hints=[
            f"The mean prize is {mean} coins. What is each ticket's gap from that?",
            f"Find the mean of all {tickets} squared gaps. Then take the square root.",
        ],
        solution=f"The mean is {mean}. The "
        f"variance is (1 × {prize - mean}² + {tickets - 1} × {mean}²) ÷ {tickets} = "
        f"{won.variance()}. Its square root is {written(won.sd(), 'coins')}.",
        mistakes=[
            Mistake(won.variance(), NO_ROOT, "That is the variance. Take its square root."),
            Mistake(
                Fraction(prize, 2),
                TWO_EQUAL,
                "Most tickets win nothing. Count every ticket.",
            ),
            Mistake(mean, "Gives the mean", "That is the mean. How far are the prizes from it?"),
        ],
    )


@question((4, 3, 10), (5, 2, 7), (3, 4, 20), stretch=True)
def new_scores(case: tuple[int, int, int]) -> Number:
    sd, times, extra = case
    return Number(
        f"The scores in a game have a standard deviation of {sd} points. A new rule multiplies "
        f"every score by {times}, and then adds {extra}. What is the **new standard deviation**?",
        sd * times,
        unit="points",
        hints=[
            f"Try two scores: 0 and {2 * sd}. How far is each from their mean?",
            "Use the new rule on both. How far is each from the new mean?",
        ],
        solution=f"Multiplying makes every gap {times} times as large. Adding {extra} moves the "
        f"scores and the mean together, so no gap changes. {sd} × {times} = {sd * times}.",
        mistakes=[
            Mistake(
                sd * times + extra,
                "Adding a number adds spread",
                f"The mean goes up by {extra} too. Do the gaps change?",
            ),
            Mistake(
                sd * times**2,
                "Scales the standard deviation like the variance",
                f"The variance is multiplied by {times**2}. Now think of its square root.",
            ),
        ],
    )


@question((6, 2), (6, 1), (12, 4), stretch=True)
def wildest_die(case: tuple[int, int]) -> Number:
    top, mean = case
    high = 6 * mean // top
    faces = [0] * (6 - high) + [top] * high
    return Number(
        f"Design a die with six faces, each from 0 to {top} points. Its mean must be {mean}. What "
        "is the **largest variance** that it can have?",
        Distribution(faces).variance(),
        unit="square points",
        hints=[
            f"The faces must add up to {6 * mean}.",
            "Move a point from a low face to a higher face. What happens to the variance?",
        ],
        solution="Moving a point from a low face to a higher one keeps the mean, and adds spread. "
        f"Continue until the faces are {_listed(faces)}. {_working(faces)}",
        mistakes=[
            Mistake(
                Fraction(top**2, 4),
                "Forgets the mean",
                f"Three faces of 0 and three of {top} have a mean of {top // 2}, not {mean}.",
            ),
            Mistake((top - mean) ** 2, "Uses only the largest gap", "Use all six squares."),
        ],
    )
