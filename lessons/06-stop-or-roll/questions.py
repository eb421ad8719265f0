"""Lesson 06: stop or roll?"""

from fractions import Fraction
from math import ceil

from summit_odds.cant_stop import stakes
from summit_odds.exercises import Choice, Mistake, Number, Prediction, Worded, question

OUTCOME = "A bad result means a bad decision"
LIKELIEST = "Looks at the likeliest result, not the average"
UNWEIGHTED = "Averages the results without their chances"

Routes = tuple[int, ...]
MIDDLE = (6, 7, 8)
_GAINS = stakes.steps_gained(MIDDLE)


def _named(routes: Routes) -> str:
    return ", ".join(map(str, routes))


def _rolling(routes: Routes, stake: int) -> str:
    return f"{float(stakes.after_one_roll(routes, stake).mean()):.2f}"


def _counts(routes: Routes) -> list[tuple[object, ...]]:
    gains = stakes.steps_gained(routes)
    return [(f"On {_named(routes)}", "Bust", "One step", "Two steps"), ("Rolls", *gains.values())]


blame = Prediction(
    "blame",
    "A climber on 6, 7, 8 has **9 steps** at risk, and wants to keep as many steps as possible. "
    "She rolls once more, **busts**, and loses all nine. Was rolling a mistake?",
    "No: it was the better choice",
    f"Rolling keeps {_rolling(MIDDLE, 9)} steps on average, and stopping keeps 9. She chose well "
    "and was unlucky, as she will be 8% of the time.",
    options=[
        "Yes: the bust shows that she should have stopped",
        Worded(
            "Yes: 9 steps is too many to risk, whatever the dice showed",
            id="Yes: 9 steps is too many to risk, whatever came up",
        ),
        "No: it was the better choice",
        "It's all luck, so neither choice is better",
    ],
    starters=["Before she rolled, she knew", "The bust shows"],
    on_paper="In Can't Stop, a safe roll climbs one or two steps. A **bust** loses the steps "
    f"climbed this turn. If you stop, you keep them in camps. On routes 6, 7, 8, {_GAINS[0]} of "
    f"the 1,296 rolls bust, {_GAINS[1]} climb one step and {_GAINS[2]} climb two.",
)

tipping_point = Prediction(
    "tipping_point",
    "On 6, 7, 8, **how many steps** must be at risk before stopping is better than rolling again?",
    ceil(stakes.break_even(MIDDLE)),
    f"The break-even point is {float(stakes.break_even(MIDDLE)):.1f} steps. With 16 at risk, "
    f"rolling keeps {_rolling(MIDDLE, 16)} on average. With 17, it keeps only "
    f"{_rolling(MIDDLE, 17)}.",
    unit="steps",
    least=0,
    starters=["One more roll could gain", "One more roll could lose"],
)


@question((0, 0, 4, 8), (1, 1, 1, 9), (2, 2, 6, 10))
def warm_up(scores: tuple[int, ...]) -> Number:
    return Number(
        f"In four games you score {', '.join(map(str, scores))} points. What is your **mean** "
        "score?",
        Fraction(sum(scores), 4),
        unit="points",
        hints=["Add the four scores.", "Divide by the number of games."],
        solution=f"The scores add up to {sum(scores)}, and {sum(scores)} ÷ 4 = "
        f"{sum(scores) / 4:g}.",
        mistakes=[
            Mistake(scores[0], LIKELIEST, "That is the most common score. The mean uses all four."),
            Mistake(sum(scores), "Gives the total", "Now divide by 4."),
        ],
    )


@question((12, 1), (18, 2), (9, 3), withdrawn=[(9, 3)], added=[(15, 4)])
def die_prize(case: tuple[int, int]) -> Number:
    prize, losing = case
    winning = 6 - losing
    return Number(
        f"Roll one die. On {winning} of its faces you win **{prize} points**, and otherwise you "
        "win nothing. What is the expected value?",
        Fraction(prize * winning, 6),
        unit="points",
        hints=["Imagine six rolls, one on each face. What do you win in all?", "Divide that by 6."],
        solution=f"({losing} × 0 + {winning} × {prize}) ÷ 6 = {prize * winning / 6:g} points. No "
        "single roll wins that, but it is the average in the long run.",
        mistakes=[
            Mistake(prize, LIKELIEST, "That is what a win pays. Count the losing faces too."),
            Mistake(Fraction(prize, 2), UNWEIGHTED, "Winning and losing aren't equally likely."),
        ],
    )


@question(((5, 7, 9), 5), ((4, 6, 8), 10), ((3, 5, 9), 6))
def one_more_roll(case: tuple[Routes, int]) -> Number:
    routes, stake = case
    results = stakes.after_one_roll(routes, stake)
    busts, ones, twos = results.values()
    return Number(
        f"You have **{stake} steps** at risk. You roll once more and then stop. What is the "
        "expected number of steps that you keep? Give two decimal places.",
        results.mean(),
        unit="steps",
        table=_counts(routes),
        hints=[
            f"You keep 0, {stake + 1} or {stake + 2} steps.",
            "Multiply each by its number of rolls, add up, and divide by 1,296.",
        ],
        solution=f"({busts} × 0 + {ones} × {stake + 1} + {twos} × {stake + 2}) ÷ 1,296 ≈ "
        f"{_rolling(routes, stake)}. Stopping keeps {stake}, so "
        f"{'roll' if results.mean() > stake else 'stop'}.",
        mistakes=[
            Mistake(
                stake + 1,
                LIKELIEST,
                "That is the likeliest result. Use all three, each with its chance.",
            ),
            Mistake(Fraction(2 * stake + 3, 3), UNWEIGHTED, "The three aren't equally likely."),
            Mistake(
                stake + stakes.steps_gained(routes).mean(),
                "Forgets that a bust loses the stake",
                f"A bust leaves you with 0 steps, not {stake}.",
            ),
            Mistake(
                stakes.steps_gained(routes).mean(),
                "Counts only the new steps",
                f"That is the expected gain. A safe roll keeps your {stake} steps as well.",
            ),
        ],
    )


@question((6, 25), (11, 22), (4, 28))
def judge_the_choice(case: tuple[int, int]) -> Choice:
    low, high = case
    return Choice(
        f"Two climbers are on 6, 7, 8. Red rolls with **{low}** steps at risk, and busts. Blue "
        f"rolls with **{high}** at risk, and gains two more. Who made a good decision?",
        "Only Red",
        table=_counts(MIDDLE),
        mistakes=[
            Mistake(
                "Only Blue",
                OUTCOME,
                "Blue had the better result. What did each know before rolling?",
            ),
            Mistake("Both", LIKELIEST, "Both were 92% safe. But how much could each lose?"),
            Mistake(
                "Neither", "Any risk is a bad risk", "Compare each stake with the break-even point."
            ),
        ],
        reason="Red's stake was below the break-even point, and Blue's was above it.",
        wrong_reasons=[
            Mistake(
                "Blue was more likely to bust, after so many safe rolls.",
                "Gambler's fallacy: a bust is due",
                "Both had the same 8% chance. Only their stakes differed.",
            ),
            Mistake(
                "Red lost only a few steps in the end.",
                OUTCOME,
                "That judges by the result again. Use only what was known before the roll.",
            ),
        ],
        hints=["Ignore what the dice did.", "Where is the break-even point on 6, 7, 8?"],
        solution=f"Red's roll was worth {_rolling(MIDDLE, low)} steps against a sure {low}. Blue's "
        f"was worth {_rolling(MIDDLE, high)} against a sure {high}. Red was unlucky, and Blue was "
        "lucky.",
    )


@question((5, 12, 8), (7, 10, 14), (4, 15, 6))
def what_is_at_risk(case: tuple[int, int, int]) -> Number:
    climbed, camps, lost = case
    return Number(
        f"Your camps hold {camps} steps. Last turn you bust and lost {lost}. This turn your guides "
        f"have climbed {climbed} above your camps. How many steps should you count as **at risk** "
        "on the next roll?",
        climbed,
        unit="steps",
        hints=["What would a bust take away?", "Can this roll change what happened last turn?"],
        solution=f"Only this turn's {climbed}. The {camps} in camps are safe either way, and the "
        f"{lost} from last turn are gone either way.",
        mistakes=[
            Mistake(
                0,
                Worded(
                    "Treats this turn's steps as already lost", id="Treats unbanked steps as sunk"
                ),
                "This turn's steps are yours if you stop, so rolling really does risk them.",
            ),
            Mistake(
                climbed + camps,
                Worded("Counts steps in camps as at risk", id="Counts banked steps as at risk"),
                "A bust leaves camps alone.",
            ),
            *(
                Mistake(
                    climbed + lost + banked,
                    "Counts a sunk cost",
                    "Last turn's steps are gone whichever you choose.",
                )
                for banked in (0, camps)
            ),
        ],
    )


@question((4, 7, 10), (5, 7, 9), (3, 5, 9))
def find_break_even(routes: Routes) -> Number:
    busts, ones, twos = stakes.steps_gained(routes).values()
    point = stakes.break_even(routes)
    return Number(
        f"What is the **break-even point** on {_named(routes)}: the steps at risk for which "
        "rolling and stopping are equally good? If it isn't whole, give two "
        "decimal places.",
        point,
        unit="steps",
        table=_counts(routes),
        hints=[
            "Over all 1,296 rolls, how many steps are gained?",
            f"Each of the {busts} busts loses the stake. What stake would cancel that gain?",
        ],
        solution=f"The rolls gain {ones} + 2 × {twos} = {ones + 2 * twos:,} steps. The busts lose "
        f"{busts} × the stake. They balance at {ones + 2 * twos:,} ÷ {busts}, which is "
        f"{float(point):.2f} steps.",
        mistakes=[
            Mistake(
                Fraction(ones + twos, busts),
                "Counts every safe roll as one step",
                f"{twos} of the safe rolls gain two steps.",
            ),
            Mistake(
                Fraction(1296, busts),
                "Stops when a bust is due",
                "That is the average wait for a bust. Balance steps gained against steps lost.",
            ),
        ],
    )


@question((5, 20, 5), (4, 10, 2), (10, 32, 2), withdrawn=[(4, 10, 2)], added=[(4, 18, 2)])
def away_spinner(case: tuple[int, int, int]) -> Number:
    parts, big, small = case
    value = Fraction(big + (parts - 1) * small, parts)
    return Number(
        f"A spinner has {parts} equal parts. One wins {big} points, and each of the others wins "
        f"{small}. What is the **expected value** of a spin?",
        value,
        unit="points",
        hints=[
            f"Imagine {parts} spins, one on each part. What do you win in all?",
            f"Divide by {parts}.",
        ],
        solution=f"({big} + {parts - 1} × {small}) ÷ {parts} = {value} points.",
        mistakes=[
            Mistake(
                Fraction(big + small, 2),
                UNWEIGHTED,
                "The small prize is on more parts than the big one.",
            ),
            Mistake(small, LIKELIEST, "That is the most likely prize. The big one counts too."),
        ],
    )


@question((20, 200, 300), (30, 300, 100), (40, 150, 100))
def away_weather(case: tuple[int, int, int]) -> Number:
    rain, gain, loss = case
    value = Fraction((100 - rain) * gain - rain * loss, 100)
    return Number(
        f"An outdoor café gains {gain} euros on a dry day, and loses {loss} euros on a wet day. "
        f"The chance of a wet day is {rain}%. What is its **expected gain** for a day?",
        value,
        unit="euros",
        hints=[
            "What is the chance of a dry day?",
            "Multiply each amount by its chance. A loss is negative.",
        ],
        solution=f"{1 - rain / 100:g} × {gain} − {rain / 100:g} × {loss} = {value} euros. So "
        "opening is a good decision, even though some days lose money.",
        mistakes=[
            Mistake(
                Fraction((100 - rain) * gain, 100),
                "Counts the gain and forgets the loss",
                "Now subtract the expected loss from wet days.",
            ),
            Mistake(gain, LIKELIEST, "That is a dry day. Wet days count too."),
        ],
    )


@question((10, 6), (20, 5), (6, 4), stretch=True)
def highest_risk(case: tuple[int, int]) -> Number:
    stake, gain = case
    return Number(
        f"In another game you hold {stake} points. One more try either adds {gain} points or loses "
        "them all. At what **chance of losing** do trying and stopping have the same expected "
        "value?",
        Fraction(gain, stake + gain),
        hints=[
            "Call the chance of losing p. The expected loss is p × what you hold.",
            f"You gain only when you don't lose. Solve {stake}p = {gain}(1 − p).",
        ],
        solution=f"{stake}p = {gain}(1 − p) gives {stake + gain}p = {gain}, so p = "
        f"{Fraction(gain, stake + gain)}.",
        mistakes=[
            Mistake(
                Fraction(1, 2),
                LIKELIEST,
                "A chance of 1/2 is fair only if you gain as much as you risk.",
            ),
            Mistake(
                Fraction(gain, stake),
                "Counts the gain even after a loss",
                f"You get the {gain} points only if you don't lose.",
            ),
            Mistake(
                Fraction(stake, stake + gain),
                "Gives the chance of the opposite event",
                "That is the chance of winning at the break-even point.",
            ),
        ],
    )


@question(6, 10, 4, stretch=True)
def when_steps_differ(stake: int) -> Choice:
    return Choice(
        f"On 6, 7, 8 you have {stake} steps at risk, far below the break-even point. But one "
        "guide is on a top step, and that would be your **third summit**. Three summits win the "
        "game. What should you do?",
        "Stop",
        mistakes=[
            Mistake(
                "Roll",
                "Follows a model where it doesn't apply",
                "The model counts steps. What happens in the game if you stop now?",
            )
        ],
        reason="Stopping wins the game, so more steps are worth nothing.",
        wrong_reasons=[
            Mistake(
                Worded(
                    "A certain result is always better than a risk.",
                    id="A sure thing always beats a risk.",
                ),
                "Any risk is a bad risk",
                "Not always: with these steps far from the top, rolling would be better.",
            ),
            Mistake(
                "A bust is due after so many safe rolls.",
                "Gambler's fallacy: a bust is due",
                "The dice don't remember. Think about what there is left to gain.",
            ),
        ],
        hints=["What did the model assume about steps?", "What could another roll gain you?"],
        solution="Three summits win. The model takes every step to be worth the same, and here "
        "that is false: you would risk the whole game to gain nothing.",
    )
