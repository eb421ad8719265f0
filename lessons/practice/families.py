"""Further skills with distributions: binomial and its tests, geometric, normal and Poisson."""

from fractions import Fraction as F
from math import ceil, comb, exp, sqrt

from summit_odds.answers.arithmetic import rounded
from summit_odds.exercises import Mistake, Worded, from_table
from summit_odds.exercises.drawing import Draw, drawn, generated
from summit_odds.probability import binomial, geometric, normal, poisson

BINOMIAL = Worded("Binomial chances", id="binomial")
TESTS = Worded("Tails and critical regions", id="critical-regions")
GEOMETRIC = Worded("Geometric chances", id="geometric")
NORMAL = Worded("Normal and z-scores", id="normal")
POISSON = Worded("Poisson chances", id="poisson")

#: Chances in per cent that books of tables have.
TABLED = (10, 15, 20, 25, 30, 35, 40, 45)
#: To two decimal places, a smaller chance could be guessed.
SMALLEST = 0.015
BOUNDARY = "Puts the boundary on the wrong side"
JUST_ONE = "Counts only the exact result"
OPPOSITE = "Gives the opposite event"


def _four(chance: F | float) -> str:
    return f"{float(rounded(F(chance), 4)):.4f}"


def _tables_agree(upper: F | float, lower: F | float) -> bool:
    """Whether two entries in a table of cdfs differ by what a calculator gives."""
    return _four(F(_four(upper)) - F(_four(lower))) == _four(upper - lower)


def _archer(shots: int, percent: int) -> str:
    return (
        f"An archer hits the centre with a chance of {percent}%, independently each time. She "
        f"takes {shots} shots."
    )


@generated(BINOMIAL, 1, (6, 7, 8, 9, 10, 12, 15, 20), TABLED, range(2, 8))
def binomial_1(shots: int, percent: int, hits: int) -> Draw | None:
    p, misses = F(percent, 100), shots - hits
    count = binomial(shots, p)
    chance = count.chance_of(hits)
    if misses < 2 or chance < SMALLEST or not _tables_agree(count.cdf(hits), count.cdf(hits - 1)):
        return None
    return drawn(
        f"{_archer(shots, percent)} What is the chance of **exactly {hits}** hits?",
        chance,
        f"Find the chance of one order of {hits} hits and {misses} misses. How many orders are "
        "there?",
        f"There are {shots}C{hits} = {comb(shots, hits):,} orders. So it is {comb(shots, hits):,} "
        f"× {float(p):g}^{hits} × {float(1 - p):g}^{misses} ≈ {_four(chance)}.",
        Mistake(
            chance / comb(shots, hits), "Counts only one order", "The hits can come in any order."
        ),
        Mistake(count.cdf(hits), "Gives the tail for one result", f"That is {hits} or fewer."),
        tempting=[
            p,
            F(hits, shots),
            F(1, shots + 1),
            count.at_least(hits),
            count.chance_of(misses),
        ],
    )


@generated(
    BINOMIAL,
    2,
    (10, 12, 15, 20, 25, 30),
    TABLED,
    range(3, 11),
    ("fewer than", "at least", "more than"),
)
def binomial_2(shots: int, percent: int, hits: int, way: str) -> Draw | None:
    count = binomial(shots, F(percent, 100))
    last, slip = (hits, hits - 1) if way == "more than" else (hits - 1, hits)
    is_low = way == "fewer than"
    chance, wrong = (count.cdf(k) if is_low else 1 - count.cdf(k) for k in (last, slip))
    if not SMALLEST < chance < 1 - SMALLEST:
        return None
    counts = "includes" if way == "at least" else "leaves out"
    return drawn(
        f"{_archer(shots, percent)} What is the chance of **{way} {hits}** hits?",
        chance,
        "List the numbers of hits that count. A table gives the chance of a number or fewer.",
        f"X is binomial, with n = {shots} and p = {percent / 100:g}. “{way.capitalize()} {hits}” "
        f"is {'' if is_low else '1 − '}P(X ≤ {last}) ≈ {_four(chance)}.",
        Mistake(wrong, BOUNDARY, f"“{way.capitalize()} {hits}” {counts} {hits} itself."),
        Mistake(1 - chance, OPPOSITE, "That is the chance of all the other results."),
        tempting=[count.chance_of(hits), F(hits, shots), F(percent, 100), 1 - wrong],
    )


@generated(BINOMIAL, 3, (20, 25, 30, 40, 50), TABLED, range(3, 16, 2), range(6, 21, 2))
def binomial_3(shots: int, percent: int, low: int, high: int) -> Draw | None:
    if not (low + 1 < high < shots and low - 2 < shots * percent / 100 < high + 2):
        return None
    count = binomial(shots, F(percent, 100))
    upper, lower = count.cdf(high), count.cdf(low - 1)
    if not _tables_agree(upper, lower):
        return None
    return drawn(
        f"{_archer(shots, percent)} What is the chance of **at least {low} and at most {high}** "
        "hits?",
        upper - lower,
        f"Start with {high} or fewer. Which results must you take away?",
        f"P(X ≤ {high}) − P(X ≤ {low - 1}) ≈ {_four(upper)} − {_four(lower)} = "
        f"{_four(upper - lower)}.",
        Mistake(
            upper - count.cdf(low), BOUNDARY, f"{low} counts, so take away {low - 1} or fewer."
        ),
        Mistake(
            upper * (1 - lower),
            "Assumes independence",
            "The two limits are about the same count, so their chances don't multiply.",
        ),
        tempting=[
            upper,
            1 - lower,
            count.cdf(high - 1) - lower,
            F(percent, 100),
            1 - upper + lower,
        ],
    )


def _claim(percent: int, boxes: int) -> str:
    return (
        f"A firm says that {percent}% of its boxes hold a prize. You suspect that it is **more**, "
        f"and open {boxes} at random."
    )


@generated(TESTS, 1, (10, 12, 15, 20, 25, 30, 40), TABLED, range(3, 21))
def critical_regions_1(boxes: int, percent: int, found: int) -> Draw | None:
    if not 0 < found - boxes * percent / 100 < 8:
        return None
    count = binomial(boxes, F(percent, 100))
    if not SMALLEST < (tail := count.at_least(found)) < 0.3:
        return None
    verdict = (
        "That is under 5%, so at that level it is evidence against the claim."
        if tail < F(1, 20)
        else "That is over 5%, so at that level it is not enough evidence against the claim."
    )
    return drawn(
        f"{_claim(percent, boxes)} {found} hold a prize. What is the **p-value**?",
        tail,
        "Suppose that the firm is right. How likely is a count at least as high as yours?",
        f"If the firm is right, X is binomial with n = {boxes} and p = {percent / 100:g}, and "
        f"P(X ≥ {found}) ≈ {_four(tail)}. {verdict}",
        Mistake(count.chance_of(found), JUST_ONE, "Higher counts would be evidence too."),
        Mistake(count.at_least(found + 1), BOUNDARY, f"Your own count of {found} is in the tail."),
        Mistake(count.cdf(found), "Takes the wrong tail", "You suspect more, so look upwards."),
        tempting=[F(found, boxes), F(percent, 100), F(found, boxes) - F(percent, 100), F(1, 20)],
    )


@generated(TESTS, 2, (15, 20, 25, 30, 40, 50), TABLED, (1, 5, 10))
def critical_regions_2(boxes: int, percent: int, level: int) -> Draw | None:
    count, most = binomial(boxes, F(percent, 100)), F(level, 100)
    first = int(count.quantile(1 - most)) + 1
    alone = min(k for k in range(ceil(count.mean()), boxes + 1) if count.chance_of(k) <= most)
    # A table's four places must show which side of the level each tail is on.
    if any(F(_four(count.at_least(k))) == most for k in (first - 1, first)):
        return None
    return drawn(
        f"{_claim(percent, boxes)} You test at the {level}% level. What is the **smallest** number "
        "of prizes in the critical region?",
        first,
        f"Find the first k for which P(X ≥ k) is {level}% or less, if the firm is right.",
        f"P(X ≥ {first - 1}) ≈ {_four(count.at_least(first - 1))} is over {level}%, and "
        f"P(X ≥ {first}) ≈ {_four(count.at_least(first))} is not. So it starts at {first} prizes.",
        Mistake(first - 1, BOUNDARY, f"The chance of {first - 1} or more is over {level}%."),
        starts_tail=True,
        tempting=[
            alone,
            boxes,
            percent,
            level,
            ceil(count.mean()),
            count.quantile(1 - most / 2) + 1,
        ],
        unit="prizes",
    )


@generated(TESTS, 3, (20, 25, 30, 40, 50), (10, 15, 20, 25, 30), (30, 35, 40, 45, 50))
def critical_regions_3(boxes: int, percent: int, truth: int) -> Draw | None:
    claimed, real = binomial(boxes, F(percent, 100)), binomial(boxes, F(truth, 100))
    first = int(claimed.quantile(0.95)) + 1
    if truth <= percent or not SMALLEST < (missed := real.cdf(first - 1)) < 1 - SMALLEST:
        return None
    return drawn(
        f"{_claim(percent, boxes)} You will reject its figure if {first} or more hold a prize. In "
        f"fact {truth}% of the boxes do. What is the chance that you **fail to reject** the "
        "figure? This is a Type II error.",
        missed,
        "Which counts are outside the critical region? Use the true chance of a prize.",
        f"You fail to reject it with {first - 1} or fewer. With n = {boxes} and p = "
        f"{truth / 100:g}, P(X ≤ {first - 1}) ≈ {_four(missed)}.",
        Mistake(
            1 - missed, OPPOSITE, "That is the chance that you do reject it: the test's power."
        ),
        Mistake(real.cdf(first), BOUNDARY, f"With {first}, you do reject it."),
        Mistake(
            claimed.cdf(first - 1),
            "Uses the claimed chance for the true one",
            f"The boxes follow the true {truth}%, whatever the firm says.",
        ),
        tempting=[claimed.at_least(first), F(percent, 100), F(truth, 100), F(truth - percent, 100)],
    )


def _angler(percent: int) -> str:
    return f"Each cast of a line catches a fish with a chance of {percent}%, independently."


@generated(GEOMETRIC, 1, range(8, 47, 2), range(2, 8))
def geometric_1(percent: int, cast: int) -> Draw | None:
    p = F(percent, 100)
    if (chance := geometric(p).chance_of(cast)) < SMALLEST:
        return None
    return drawn(
        f"{_angler(percent)} What is the chance that the **first** fish comes on cast {cast}?",
        chance,
        "What must happen on each earlier cast?",
        f"Every earlier cast must fail: {float(1 - p):g}^{cast - 1} × {float(p):g} ≈ "
        f"{_four(chance)}.",
        Mistake(p, "Leaves out the earlier misses", "The earlier casts must all fail."),
        Mistake(chance * (1 - p), "Counts one miss too many", f"Cast {cast} is the catch itself."),
        Mistake(
            chance * cast, "Counts each order", "The catch must come last, so there is one order."
        ),
        tempting=[p**cast, (1 - p) ** cast, p / cast, F(1, cast)],
    )


@generated(GEOMETRIC, 2, range(5, 36, 2), range(2, 7), range(3, 9))
def geometric_2(percent: int, failed: int, more: int) -> Draw | None:
    p = F(percent, 100)
    wait = geometric(p)
    return drawn(
        f"{_angler(percent)} The first {failed} casts have caught nothing. What is the chance that "
        f"the first fish comes **by cast {failed + more}** at the latest?",
        wait.cdf(more),
        "The line has no memory. How many casts are left, and what is the chance that they all "
        "fail?",
        f"{more} casts are left, and the earlier ones change nothing: 1 − {float(1 - p):g}^{more} "
        f"≈ {_four(wait.cdf(more))}.",
        Mistake(wait.cdf(failed + more), "Counts the past", f"{failed} casts have already failed."),
        Mistake(more * p, "Overlapping chances add", "Two catches must count only once."),
        Mistake(1 - wait.cdf(more), OPPOSITE, "That is the chance of still having no fish."),
        tempting=[p, wait.chance_of(more), wait.cdf(more + 1), F(more, failed + more)],
    )


@generated(GEOMETRIC, 3, range(3, 31), (75, 80, 90, 95, 99))
def geometric_3(percent: int, wanted: int) -> Draw | None:
    wait = geometric(F(percent, 100))
    casts, miss = wait.quantile(F(wanted, 100)), f"{1 - percent / 100:g}"
    return drawn(
        f"{_angler(percent)} What is the **smallest** number of casts that gives a chance of at "
        f"least {wanted}% of catching a fish?",
        casts,
        f"The chance that n casts all fail is {miss}^n. It must be {100 - wanted}% or less.",
        f"1 − {miss}^{casts - 1} ≈ {_four(wait.cdf(casts - 1))} is too small, and 1 − "
        f"{miss}^{casts} ≈ {_four(wait.cdf(casts))} is enough. So it takes {casts} casts.",
        Mistake(
            ceil(F(wanted, percent)), "Overlapping chances add", "Two catches must count only once."
        ),
        Mistake(casts - 1, "Rounds the wrong way", f"That falls just short of {wanted}%."),
        tempting=[percent, wanted, 100 - wanted, ceil(wait.mean())],
        unit="casts",
    )


def _apples(mean: int, sd: int) -> str:
    return (
        f"The masses of some apples are normal, with a mean of {mean} grams and a standard "
        f"deviation of {sd} grams."
    )


def _signed(value: F | float, form: str = "g") -> str:
    return format(float(value), form).replace("-", "−")


BY_VARIANCE = "Takes the variance for the standard deviation"


@generated(NORMAL, 1, range(120, 181, 10), (4, 5, 8, 10, 12, 20), range(-30, 31, 3))
def normal_1(mean: int, sd: int, gap: int) -> Draw | None:
    z = F(gap, sd)
    if abs(z) > 3 or 100 % z.denominator:
        return None
    return drawn(
        f"{_apples(mean, sd)} One weighs {mean + gap} grams. What is its **z-score**?",
        z,
        "How many standard deviations is it from the mean? Below the mean, z is negative.",
        f"z = ({mean + gap} − {mean}) ÷ {sd} = {_signed(z)}.",
        Mistake(-z, "Subtracts the wrong way round", "Take the mean from the value."),
        Mistake(gap, "Does not standardise", "Now divide by the standard deviation."),
        Mistake(z / sd, BY_VARIANCE, "Divide by the standard deviation, not by its square."),
        tempting=[1 / z] if z else [],
        unit="standard deviations",
    )


@generated(NORMAL, 2, range(120, 181, 20), (6, 7, 9, 12, 15), range(-25, 26, 3), ("more", "less"))
def normal_2(mean: int, sd: int, gap: int, way: str) -> Draw | None:
    if abs(z := gap / sd) > 2.1:
        return None
    # By symmetry, the area above z is the area below −z.
    below = z if way == "less" else -z
    chance, side = from_table(lambda table: table.cdf(below)), "left" if way == "less" else "right"
    return drawn(
        f"{_apples(mean, sd)} What is the chance that one weighs **{way} than {mean + gap}** "
        "grams?",
        chance,
        "Find z, and sketch the curve. A table gives the area to the left of z.",
        f"z = ({mean + gap} − {mean}) ÷ {sd} {'≈' if 1000 * gap % sd else '='} "
        f"{_signed(round(z, 3))}. The area to its {side} is about {_four(chance)}."
        + (
            f" A table, with z to two places, gives {_four(chance.readings[0])}."
            * bool(100 * gap % sd)
        ),
        Mistake(
            from_table(lambda table: table.at_least(below)),
            "Takes the wrong tail",
            f"You want the area to the {side}.",
        ),
        Mistake(
            from_table(lambda table: table.cdf(below / sd)),
            BY_VARIANCE,
            "Divide by the standard deviation, not by its square.",
        ),
        tempting=[abs(z), normal().density(z), abs(chance - 0.5), normal().cdf(below * sqrt(sd))],
    )


@generated(
    NORMAL, 3, range(120, 181, 20), (6, 8, 12, 15), (1, 5, 10, 20, 25), ("heaviest", "lightest")
)
def normal_3(mean: int, sd: int, percent: int, end: str) -> Draw | None:
    share = F(percent, 100)
    area = share if end == "lightest" else 1 - share
    z, mass = normal().quantile(area), from_table(lambda table: mean + sd * table.quantile(area))
    return drawn(
        f"{_apples(mean, sd)} The **{end} {percent}%** are set aside. At what mass is the cut? "
        "Give two decimal places.",
        mass,
        "What area is to the left of the cut? Find its z, and then turn z into grams.",
        f"The area to the left is {float(area):g}, so z ≈ {_signed(z, '.4f')}. The cut is at "
        f"{mean} {'−' if z < 0 else '+'} {abs(z):.4f} × {sd} ≈ {mass:.2f} grams.",
        Mistake(
            from_table(lambda table: mean - sd * table.quantile(area)),
            "Takes the wrong tail",
            f"The {end} apples are on the other side of the mean.",
        ),
        Mistake(
            from_table(lambda table: mean + sd * table.quantile((area + (z > 0)) / 2)),
            "Splits one tail into two",
            f"All {percent}% are at one end.",
        ),
        Mistake(mean + sd * area, "Takes the area for z", "First work back from the area to z."),
        tempting=[mean * (1 + share), mean * (1 - share)],
        unit="grams",
    )


def _meteors(rate: str) -> str:
    return f"Meteors appear singly and independently, at a steady mean rate of {rate} an hour."


@generated(POISSON, 1, range(12, 61, 2), range(7))
def poisson_1(tenths: int, seen: int) -> Draw | None:
    mean = tenths / 10
    count = poisson(mean)
    chance = count.chance_of(seen)
    if seen < 2 or chance < SMALLEST or not _tables_agree(count.cdf(seen), count.cdf(seen - 1)):
        return None
    return drawn(
        f"{_meteors(f'{mean:g}')} What is the chance of **exactly {seen}** in the next hour?",
        chance,
        "The count is Poisson. With mean λ, P(X = k) = e^(−λ) × λ^k ÷ k!",
        f"e^(−{mean:g}) × {mean:g}^{seen} ÷ {seen}! ≈ {_four(chance)}.",
        Mistake(count.cdf(seen), "Gives the tail for one result", f"That is {seen} or fewer."),
        Mistake(exp(-mean) * mean**seen, "Leaves out the factorial", f"Now divide by {seen}!."),
        tempting=[1 / mean, 1 / seen, count.at_least(seen), count.chance_of(seen - 1)],
    )


@generated(POISSON, 2, range(15, 81, 5), range(2, 10), ("at least", "more than"))
def poisson_2(tenths: int, seen: int, way: str) -> Draw | None:
    count = poisson(tenths / 10)
    last, slip = (seen, seen - 1) if way == "more than" else (seen - 1, seen)
    if not SMALLEST < (chance := count.at_least(last + 1)) < 1 - SMALLEST:
        return None
    counts = "includes" if way == "at least" else "leaves out"
    return drawn(
        f"{_meteors(f'{tenths / 10:g}')} What is the chance of **{way} {seen}** in the next hour?",
        chance,
        "There is no largest count, so find the chance of the opposite event.",
        f"X is Poisson, with a mean of {tenths / 10:g}. 1 − P(X ≤ {last}) ≈ {_four(chance)}.",
        Mistake(
            count.at_least(slip + 1),
            BOUNDARY,
            f"“{way.capitalize()} {seen}” {counts} {seen} itself.",
        ),
        Mistake(count.cdf(last), OPPOSITE, "Now take that from 1."),
        tempting=[
            count.chance_of(seen),
            1 - count.chance_of(seen),
            count.cdf(slip),
            chance + count.chance_of(0),
        ],
    )


@generated(POISSON, 3, range(2, 19), (10, 15, 20, 30, 40, 45, 90), (1, 2, 3))
def poisson_3(rate: int, minutes: int, most: int) -> Draw | None:
    mean = F(rate * minutes, 60)
    count = poisson(mean)
    if 10 % mean.denominator or not SMALLEST < (chance := count.cdf(most)) < 1 - SMALLEST:
        return None
    hour = poisson(rate).cdf(most)
    return drawn(
        f"{_meteors(str(rate))} You watch for {minutes} minutes. What is the chance that you see "
        f"**at most {most}**?",
        chance,
        f"First find the mean number in {minutes} minutes.",
        f"The mean is {rate} × {minutes}/60 = {float(mean):g}. With that mean, P(X ≤ {most}) ≈ "
        f"{_four(chance)}.",
        Mistake(hour, "Does not scale the rate", f"A mean of {rate} is for a whole hour."),
        Mistake(
            count.chance_of(most), JUST_ONE, f"Fewer than {most} counts too, and so does none."
        ),
        tempting=[
            1 - chance,
            count.cdf(most - 1),
            hour * minutes / 60,
            F(minutes, 60),
            chance - count.chance_of(0),
        ],
    )
