"""Lesson 20: how high is unusual?"""

from fractions import Fraction
from math import sqrt

from summit_odds.exercises import (
    Choice,
    Mistake,
    Number,
    Prediction,
    Worded,
    from_table,
    question,
)
from summit_odds.probability import normal

from .experiments import MEAN, SD

HEIGHT = Worded("A curve's height is a chance", "height")
WRONG_SIDE = Worded("Uses the area on the other side", "wrong-side")
VARIANCE = Worded("Mixes up the variance and the standard deviation", "variance")
UNSCALED = Worded("Forgets to divide by the standard deviation", "unscaled")
LOST_SIGN = Worded("Loses the sign of z", "lost-sign")
ONE_END = Worded("Uses only one end of the range", "one-end")
NO_HALF_STEP = Worded("Leaves out the half step", "no-half-step")
WRONG_HALF_STEP = Worded("Takes the half step the wrong way", "wrong-half-step")
AREA_FOR_Z = Worded("Uses the area as a z-score", "area-for-z")

STANDARD = normal()
#: Working back from the areas that a table lists.
POINTS = [
    ("Area to the left", "z"),
    *((f"{area:g}", f"{STANDARD.quantile(area):.3f}") for area in (0.8, 0.9, 0.95, 0.975, 0.99)),
]


def _signed(number: float) -> str:
    return f"{round(number, 2):g}".replace("-", "−")


def _area(z: float) -> str:
    """What a printed table has, in the row that is nearest to z."""
    return f"{STANDARD.cdf(round(z, 2)):.4f}"


def _right_of(z: float) -> str:
    """The area to the right of z by the table, and by a calculator if that differs."""
    exact = f"{STANDARD.at_least(z):.4f}"
    other = f" A calculator, which does not round z, gives {exact}."
    return f"1 − {_area(z)} = {_area(-z)}.{other * (exact != _area(-z))}"


def _table(*zs: float) -> list[tuple[str, str]]:
    """Some rows of a printed table, which has no negative z."""
    rows = sorted({round(abs(z), 2) for z in zs})
    return [("z", "Φ(z), the area to its left"), *((f"{z:.2f}", _area(z)) for z in rows)]


exactly_120 = Prediction(
    "exactly_120",
    "The most likely depth of snow is 120 cm. To the nearest 10 cm, we measure 120 cm in about 20% "
    "of winters. Now we measure **to the nearest millimetre**. In how many winters is it 120.0 cm?",
    Worded("About 0.2%", "0.2"),
    "The band is 100 times as narrow, so it is hit about 100 times less often. It is still the "
    "most likely reading, but it comes only about once in 500 winters.",
    options=[Worded("About 20%", "20"), Worded("About 2%", "2"), Worded("About 0.2%", "0.2")],
    starters=["120 is the most likely depth, so", "With the narrow band, I saw"],
)


@question(170, 150, 165)
def warm_up(depth: int) -> Number:
    gap = depth - MEAN
    return Number(
        f"The snow has a mean depth of {MEAN} cm, and a standard deviation of {SD} cm. One winter, "
        f"it is {depth} cm deep. **How many standard deviations** above the mean is that?",
        Fraction(gap, SD),
        unit="standard deviations",
        hints=["How many cm above the mean is it?", f"How many times does {SD} fit into that?"],
        solution=f"It is {gap} cm above the mean, and {gap} ÷ {SD} = {gap / SD:g}.",
        mistakes=[
            Mistake(gap, UNSCALED, f"That is the gap in cm. Divide it by {SD}."),
            Mistake(
                Fraction(depth, SD),
                Worded("Forgets to subtract the mean", "no-mean"),
                "Measure from the mean, and not from 0.",
            ),
        ],
    )


@question(("0.4", 3), ("0.8", 2), ("0.25", 5))
def height_or_area(case: tuple[str, int]) -> Choice:
    height, kg = case
    return Choice(
        f"The density curve for the mass of a pack has a height of {height} at {kg} kg. What is "
        f"the chance that a pack's mass is **exactly** {kg} kg, with no rounding?",
        Worded("0", "zero"),
        mistakes=[
            Mistake(
                Worded(height, "height"), HEIGHT, "That is a chance per kg. How wide is the band?"
            ),
            Mistake(
                Worded(f"1/{kg}", "share"),
                Worded("Treats a measurement as a count", "count"),
                "A mass can take any value. It is not one of a few whole numbers.",
            ),
        ],
        reason=Worded("A chance is an area, so it needs a width.", "area"),
        wrong_reasons=[
            Mistake(
                Worded(f"The curve shows that masses near {kg} kg never happen.", "never"),
                Worded("A chance of 0 means a density of 0", "zero-density"),
                f"The curve is above 0 there, so masses near {kg} kg do happen.",
            ),
            Mistake(
                Worded("The height of the curve gives the chance.", "height"),
                HEIGHT,
                "The height is not 0, and it is not a chance.",
            ),
        ],
        hints=["What happened to the bars as they got narrower?", "How wide is one exact value?"],
        solution=f"One exact value has no width, so it has no area, and its chance is 0. A band "
        f"0.01 kg wide around {kg} kg has a chance of about {height} × 0.01.",
    )


@question((60, 10, 34), (40, 25, 32), (80, 12, 60))
def weak_spot(case: tuple[int, ...]) -> Number:
    length, start, end = case
    return Number(
        f"A rope is {length} m long. It has one weak spot, which is equally likely to be anywhere. "
        f"What is the chance that the spot is **between {start} m and {end} m** from the top?",
        Fraction(end - start, length),
        hints=["Sketch the flat density. How high is it?", "Multiply its height by the width."],
        solution=f"The height is 1/{length} per metre, and the band is {end - start} m wide. So "
        f"the area is {end - start}/{length}.",
        mistakes=[
            Mistake(Fraction(1, length), HEIGHT, "That is the height. Multiply it by the width."),
            Mistake(Fraction(end, length), ONE_END, f"That includes the first {start} m."),
            Mistake(
                Fraction(end - start + 1, length),
                Worded("Treats a measurement as a count", "count"),
                f"Do not count the marks. The length from {start} to {end} is {end - start} m.",
            ),
        ],
    )


@question((90, 15, 108), (200, 30, 225), (60, 12, 77))
def deep_snow(case: tuple[int, ...]) -> Number:
    mean, sd, depth = case
    z = (depth - mean) / sd
    return Number(
        f"At another hut, the depth of snow is normal, with a mean of {mean} cm and a standard "
        f"deviation of {sd} cm. What is the chance of **more than {depth} cm**?",
        from_table(lambda table: table.at_least(z)),
        table=_table(z, z / 2, z + 0.4, z / sd),
        hints=[
            "Find the z-score first.",
            "The table gives the area to the left. Which do you want?",
        ],
        solution=f"z = ({depth} − {mean}) ÷ {sd} ≈ {z:.2f}. The area to its right is "
        f"{_right_of(z)}",
        mistakes=[
            Mistake(
                from_table(lambda table: table.cdf(z)),
                WRONG_SIDE,
                f"That is the chance of less than {depth} cm. Sketch the curve.",
            ),
            Mistake(
                from_table(lambda table: table.at_least(z / sd)),
                VARIANCE,
                f"Divide by {sd}, and not by {sd}².",
            ),
            Mistake(normal(mean, sd).density(depth), HEIGHT, "That is a height. You need an area."),
        ],
    )


@question((170, 8, 164, 182), (160, 6, 157, 172), (175, 10, 163, 183))
def away_between(case: tuple[int, ...]) -> Number:
    mean, sd, low, high = case
    below, above = (low - mean) / sd, (high - mean) / sd
    area = float(_area(above)) - float(_area(below))
    return Number(
        f"The heights of some adults are normal, with a mean of {mean} cm and a standard deviation "
        f"of {sd} cm. What is the chance that one of them is **between {low} and {high} cm** tall?",
        from_table(lambda table: table.cdf(above) - table.cdf(below)),
        table=_table(below, above, above - below, 1),
        hints=["Find both z-scores. One is negative.", "For a negative z, use Φ(−z) = 1 − Φ(z)."],
        solution=f"The z-scores are {_signed(below)} and {_signed(above)}. Φ({_signed(below)}) = 1 "
        f"− {_area(-below)} = {_area(below)}. So the area is {_area(above)} − {_area(below)} = "
        f"{area:.4f}.",
        mistakes=[
            Mistake(
                from_table(lambda table: abs(table.cdf(above) - table.cdf(-below))),
                LOST_SIGN,
                f"A height of {low} cm is below the mean, so the area to its left is under a half.",
            ),
            Mistake(
                from_table(lambda table: table.cdf(above)),
                ONE_END,
                f"That includes everyone under {low} cm.",
            ),
            Mistake(
                from_table(lambda table: table.cdf(above - below)),
                Worded("Subtracts z-scores in place of areas", "subtracts-z"),
                "Find the two areas first, and then subtract.",
            ),
        ],
    )


@question(((80, 60, 16), (62, 50, 6)), ((58, 48, 4), (85, 65, 10)), ((75, 51, 20), (66, 57, 5)))
def away_two_tests(case: tuple[tuple[int, ...], ...]) -> Choice:
    names = Worded("Maths", "maths"), Worded("History", "history")
    zs = [(mark - mean) / sd for mark, mean, sd in case]
    best = zs.index(max(zs))
    return Choice(
        "Sam takes two tests. The marks in each are close to a normal curve. In which test did Sam "
        "beat **a larger share** of the other students?",
        names[best],
        table=[
            ("Test", "Sam", "Mean", "Standard deviation"),
            *((name, *row) for name, row in zip(names, case, strict=True)),
        ],
        mistakes=[
            Mistake(
                names[1 - best],
                UNSCALED,
                "Sam is more marks above that mean. But how spread out are the marks?",
            ),
            Mistake(
                Worded("We cannot compare different tests", "cannot"),
                Worded("Different scales cannot be compared", "no-comparing"),
                "Both curves have the same shape, so their z-scores can be compared.",
            ),
        ],
        hints=["How far above each mean is Sam?", "Divide each gap by its standard deviation."],
        solution=f"Sam's z-score is {zs[0]:g} in Maths, and {zs[1]:g} in History. The larger "
        "z-score has more of the curve to its left.",
    )


@question((40, 4, 10), (30, 2, 5), (52, 6, 20))
def away_batteries(case: tuple[int, ...]) -> Number:
    mean, sd, share = case
    area = Fraction(share, 100)
    z = round(STANDARD.quantile(1 - area), 3)
    return Number(
        f"The life of a battery is normal, with a mean of {mean} hours and a standard deviation of "
        f"{sd} hours. The maker wants to promise a life that only **{share}%** of batteries fail "
        "to reach. What should it promise? Give 2 decimal places.",
        from_table(lambda table: mean + sd * table.quantile(area)),
        unit="hours",
        table=POINTS,
        hints=[
            f"Sketch the curve, and shade the lowest {share}%. Is z positive or negative?",
            f"By symmetry, use the z for an area of {float(1 - area)}, with a minus sign.",
        ],
        solution=f"The lowest {share}% lies to the left of z = −{z}. So the promise is {mean} − "
        f"{z} × {sd} ≈ {mean - z * sd:.2f} hours.",
        mistakes=[
            Mistake(
                from_table(lambda table: mean - sd * table.quantile(area)),
                LOST_SIGN,
                f"Only {share}% of batteries last as long as that. Go below the mean.",
            ),
            *(
                Mistake(mean - sd * each, AREA_FOR_Z, "Find the z for that area first.")
                for each in (area, 1 - area)
            ),
        ],
    )


@question((100, 10, 14), (400, 20, 88), (150, 40, 66))
def half_step(case: tuple[int, ...]) -> Number:
    n, share, count = case
    mean, sd = n * share // 100, round(sqrt(n * share * (100 - share)) / 100)
    z, plain, late = ((count + step - mean) / sd for step in (-0.5, 0, 0.5))
    return Number(
        f"Each of {n} climbers hires boots with a chance of {share / 100}, independently. Use the "
        f"**normal curve** to estimate the chance that **{count} or more** of them hire boots.",
        from_table(lambda table: table.at_least(z)),
        table=_table(z, plain, late),
        hints=[
            "Find the mean, np, and the standard deviation, √(np(1 − p)).",
            f"Where does the bar for {count} begin?",
        ],
        solution=f"The mean is {mean}, and the standard deviation is {sd}. The area starts at "
        f"{count - 0.5}, where z ≈ {z:.2f}. So it is {_right_of(z)}",
        mistakes=[
            Mistake(
                from_table(lambda table: table.at_least(plain)),
                NO_HALF_STEP,
                f"That leaves out half of the bar for {count}.",
            ),
            Mistake(
                from_table(lambda table: table.at_least(late)),
                WRONG_HALF_STEP,
                f"That is {count + 1} or more. Include the bar for {count}.",
            ),
            Mistake(
                from_table(lambda table: table.cdf(z)), WRONG_SIDE, f"That is fewer than {count}."
            ),
        ],
    )


@question((500, 510, 5), (250, 258, 10), (1000, 1030, 1), stretch=True)
def find_the_spread(case: tuple[int, ...]) -> Number:
    mean, limit, share = case
    area, gap = 1 - Fraction(share, 100), limit - mean
    z = round(STANDARD.quantile(area), 3)
    return Number(
        f"A machine fills bags. Their mass is normal, with a mean of {mean:,} g. Only {share}% of "
        f"them are over {limit:,} g. What is the **standard deviation**? Give 2 decimal places.",
        from_table(lambda table: gap / table.quantile(area)),
        unit="grams",
        table=POINTS,
        hints=[f"Find the z-score of {limit:,} g from its area.", f"Then z × sd = {gap}."],
        solution=f"The area to the left of {limit:,} g is {float(area)}, so z = {z}. Then the "
        f"standard deviation is {gap} ÷ {z} ≈ {gap / z:.2f} grams.",
        mistakes=[
            Mistake(
                from_table(lambda table: gap * table.quantile(area)),
                Worded("Multiplies by z in place of dividing", "multiplies"),
                f"The gap of {gap} g is z standard deviations. How large is one?",
            ),
            Mistake(gap / area, AREA_FOR_Z, "Find the z for that area first."),
        ],
    )


@question((10, 4), (5, 3), (8, 6), stretch=True)
def sloping_density(case: tuple[int, int]) -> Number:
    end, limit = case
    top = Fraction(2, end)
    height = top * limit / end
    return Number(
        f"A wait is between 0 and {end} minutes. Its density is a straight line, which starts at a "
        f"height of 0 and rises all the way. What is the chance of a wait **under {limit} "
        "minutes**?",
        height * limit / 2,
        hints=[
            f"The whole triangle has an area of 1. How high is it at {end}?",
            f"Find the height at {limit}, and then the area of the small triangle.",
        ],
        solution=f"The whole area is 1, so the height at {end} is {top}. At {limit} it is "
        f"{height}. The small triangle's area is 1/2 × {limit} × {height} = {height * limit / 2}.",
        mistakes=[
            Mistake(height, HEIGHT, f"That is the height at {limit}. You need the area up to it."),
            Mistake(
                Fraction(limit, end),
                Worded("Takes every density to be flat", "flat"),
                "That is right for a flat density. Here, short waits are less likely.",
            ),
        ],
    )
