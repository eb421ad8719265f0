"""Lesson 04: can you trust twenty rolls?"""

from fractions import Fraction
from functools import cache
from math import comb

from summit_odds.cant_stop import bust_chance
from summit_odds.exercises import Choice, Mistake, Number, Prediction, Worded, question
from summit_odds.probability import describe, percent

SMALL_SAMPLES = "Small samples look like the theory"
SIZE_IGNORED = "The number of rolls doesn't matter"

CHANCE = bust_chance(6, 7, 8)
NO_BUST = (1 - CHANCE) ** 20


@cache
def _at_least(busts: int, rolls: int) -> Fraction:
    fewer = (comb(rolls, n) * CHANCE**n * (1 - CHANCE) ** (rolls - n) for n in range(busts))
    return 1 - sum(fewer, Fraction(0))


no_busts = Prediction(
    "no_busts",
    "Guides on 6, 7, 8 bust 8% of the time. Each of 30 learners rolls 20 times. How many of the "
    "30 do you expect to see **no bust at all**?",
    30 * NO_BUST,
    f"Each learner has a chance of {percent(NO_BUST)} of seeing no bust, so in an average class "
    "five or six do. From their own rolls alone, they would say that a bust never happens.",
    unit="learners",
    least=0,
    most=30,
    starters=["In 20 rolls, I expect", "When I rolled, I saw"],
    on_paper="In Can't Stop you have three guides, each on a numbered route. You roll four dice, "
    "and **bust** if no two of them add up to one of your routes.",
)


@question((7, 10), (9, 20), (11, 25))
def warm_up(case: tuple[int, int]) -> Number:
    heads, tosses = case
    return Number(
        f"You toss a coin {tosses} times and get {heads} heads. What **fraction** of your tosses "
        "were heads?",
        Fraction(heads, tosses),
        hints=["How many tosses were heads?", "Divide by the number of tosses."],
        solution=f"{heads} of the {tosses} tosses were heads: {describe(heads, tosses)}.",
        mistakes=[
            Mistake(
                Fraction(1, 2), SMALL_SAMPLES, "That is the chance of a head. What really happened?"
            )
        ],
    )


@question((3, 20), (7, 50), (2, 40), withdrawn=[(2, 40)], added=[(5, 25)])
def relative_frequency(case: tuple[int, int]) -> Number:
    busts, rolls = case
    return Number(
        f"On 6, 7, 8 you roll {rolls} times and bust {busts} times. What is your **relative "
        "frequency** of busts?",
        Fraction(busts, rolls),
        hints=["It comes from your rolls, not from the theory.", "Divide busts by all the rolls."],
        solution=f"The busts are {describe(busts, rolls)}. The probability is still 8.0%.",
        mistakes=[
            Mistake(
                CHANCE,
                SMALL_SAMPLES,
                "That is the probability. Relative frequency is what really happened this time.",
            ),
            Mistake(
                Fraction(busts, rolls - busts),
                "Compares hits with misses, not with all outcomes",
                "Divide by all the rolls, not just the safe ones.",
            ),
        ],
    )


@question(((2, 6, 9), 300), ((4, 7, 12), 480), ((3, 8, 10), 90))
def expected_count(case: tuple[tuple[int, ...], int]) -> Number:
    routes, rolls = case
    chance = bust_chance(*routes)
    return Number(
        f"Guides on {', '.join(map(str, routes))} bust with probability {chance}. Your first "
        f"12 rolls had no bust. About how many busts should you expect in the **next {rolls}**?",
        chance * rolls,
        unit="busts",
        hints=[
            "Which should you trust: the exact chance, or 12 rolls?",
            f"Find {chance} of {rolls}.",
        ],
        solution=f"{chance} × {rolls} = {chance * rolls}. Twelve rolls without a bust are not "
        "unusual, and they change nothing about the rolls to come.",
        mistakes=[
            Mistake(
                0, SMALL_SAMPLES, "Twelve rolls are too few to trust more than an exact count."
            ),
            Mistake(
                chance * (rolls + 12),
                Worded(
                    "Later rolls correct earlier ones", id="Later rolls make up for earlier ones"
                ),
                "The dice do not add extra busts because you had none before.",
            ),
        ],
    )


@question((4, 20, 54, 500), (1, 25, 84, 600), (6, 30, 44, 400))
def whom_to_trust(case: tuple[int, ...]) -> Choice:
    few_busts, few, many_busts, many = case
    return Choice(
        "Two groups tested the same hidden routes. Whose estimate of the bust chance should you "
        "**trust more**?",
        "Group B's",
        table=[
            ("Group", "Rolls", "Busts", "Estimate"),
            ("A", few, few_busts, percent(Fraction(few_busts, few))),
            ("B", many, many_busts, percent(Fraction(many_busts, many))),
        ],
        mistakes=[
            Mistake("Group A's", SMALL_SAMPLES, "How far would one more bust move A's estimate?"),
            Mistake(
                "Both equally: they used fair dice",
                SIZE_IGNORED,
                "Both are fair, but luck changes one estimate far more. Think of the dot plot "
                "in the section “Try it”.",
            ),
        ],
        reason="With more rolls, luck usually moves the share less.",
        wrong_reasons=[
            Mistake(
                "With that many rolls, the share must equal the probability.",
                "A large sample is exact",
                "It will probably be close, but seldom exactly right.",
            ),
            Mistake(
                "In a long run, the dice correct their earlier mistakes.",
                Worded(
                    "Later rolls correct earlier ones", id="Later rolls make up for earlier ones"
                ),
                "Nothing corrects early luck. It just becomes a small part of the whole.",
            ),
        ],
        hints=["Compare the numbers of rolls.", "Which would change more on a second try?"],
        solution=f"One extra bust would move A's estimate by {100 / few:.1f} points, but B's by "
        f"only {100 / many:.2f}. B could still have a small error, but is less likely to have a "
        "large one.",
    )


@question((6, 20, 18, 180), (0, 10, 38, 190), (9, 25, 57, 275))
def pool(case: tuple[int, ...]) -> Number:
    few_busts, few, many_busts, many = case
    busts, rolls = few_busts + many_busts, few + many
    return Number(
        f"On the same routes, you bust {few_busts} times in {few} rolls, and a friend busts "
        f"{many_busts} times in {many}. What is the best estimate from **all** the rolls?",
        Fraction(busts, rolls),
        hints=["Pretend that one person made all the rolls.", "How many busts? How many rolls?"],
        solution=f"Add the busts, and add the rolls: {describe(busts, rolls)}.",
        mistakes=[
            Mistake(
                (Fraction(few_busts, few) + Fraction(many_busts, many)) / 2,
                SIZE_IGNORED,
                f"Averaging the two shares gives {few} rolls as much weight as {many}.",
            ),
            Mistake(
                Fraction(many_busts, many),
                "Throws the small sample away",
                "Your rolls are as good as your friend's. Count them in too.",
            ),
        ],
    )


@question((20, 200, 15), (10, 100, 20), (25, 250, 12))
def who_strays(case: tuple[int, int, int]) -> Choice:
    few, many, share = case
    small, large = (_at_least(rolls * share // 100, rolls) for rolls in (few, many))
    return Choice(
        f"On 6, 7, 8, you win a prize if **{share}% or more** of your rolls bust. Would you rather "
        f"roll {few} times or {many} times?",
        f"{few if small > large else many} times",
        mistakes=[
            Mistake(
                f"{many} times",
                Worded(
                    "A larger sample is more likely to give an unusual share",
                    id="More rolls give more chances of an odd share",
                ),
                "You would get more busts, but you need a big share. Where does the share of "
                f"{many} rolls settle?",
            ),
            Mistake(
                "It makes no difference",
                SMALL_SAMPLES,
                "Look at the dot plot in the section “Try it”. "
                f"At which size do the dots reach {share}%?",
            ),
        ],
        reason=Worded(
            "A small sample is more often far from 8%.",
            id="A small sample strays from 8% more easily.",
        ),
        wrong_reasons=[
            Mistake(
                "Each roll is more likely to bust in a short run.",
                "The chance depends on the length of the run",
                "Every roll has the same 8% chance, however many you make.",
            ),
            Mistake(
                "Busts tend to come early.",
                "Dice remember",
                "The dice can't tell the first roll from the hundredth.",
            ),
        ],
        hints=["To win, you need a result far from 8%.", "Which size of sample varies more?"],
        solution=f"You win {percent(small)} of the time with {few} rolls, but {percent(large)} "
        f"with {many}. When you need an unusual result, keep the sample small.",
    )


@question((60, 200, 50), (90, 300, 20), (100, 250, 40))
def away_bag(case: tuple[int, int, int]) -> Number:
    red, draws, counters = case
    estimate = Fraction(red, draws) * counters
    return Number(
        f"A bag holds {counters} counters, each red or blue. You take one, look, and put it back. "
        f"In {draws} draws you see red {red} times. Estimate the **number of red counters**.",
        estimate,
        unit="counters",
        hints=["What share of the draws were red?", f"Find that share of {counters}."],
        solution=f"{red}/{draws} × {counters} = {estimate}. It is an estimate, so the true number "
        "may be a little different.",
        mistakes=[
            Mistake(
                Fraction(counters, 2),
                "Two possibilities are equally likely",
                "The two colours need not be equally common. Use the draws.",
            )
        ],
    )


@question((10, 100, 70), (20, 200, 60), (8, 80, 75))
def away_survey(case: tuple[int, int, int]) -> Choice:
    few, many, share = case
    small, large = (
        sum(comb(n, k) for k in range(n * share // 100, n + 1)) / 2**n for n in (few, many)
    )
    return Choice(
        f"Half of the people in a city walk to work. One survey asks {few} of them at random, and "
        f"another asks {many}. Which is more likely to find that **{share}% or more** walk?",
        f"The survey of {few if small > large else many}",
        mistakes=[
            Mistake(
                f"The survey of {many}",
                Worded(
                    "A larger sample is more likely to give an unusual share",
                    id="More rolls give more chances of an odd share",
                ),
                "It will find more walkers, but its share will probably be near 50%.",
            ),
            Mistake(
                "The chance is the same for both",
                SMALL_SAMPLES,
                "In which survey can a few people change the share a lot?",
            ),
        ],
        hints=[
            f"{share}% is far from the true 50%.",
            "Which varies more: a small sample or a large one?",
        ],
        solution=f"Small samples vary more. The chance is {percent(small)} with {few} people, and "
        f"{percent(large)} with {many}.",
    )


@question(2, 4, 10, stretch=True)
def how_many_rolls(times: int) -> Number:
    return Number(
        "With 600 rolls on 6, 7, 8, the estimate is usually within 2.2 points of the truth. About "
        f"how many rolls would make that margin **{times} times smaller**?",
        600 * times**2,
        unit="rolls",
        hints=[
            "In the section “Why it works”, compare 100, 400 and 1,600 rolls.",
            "To divide the margin by a number, multiply the rolls by its square.",
        ],
        solution=f"600 × {times}² = {600 * times**2:,} rolls. A smaller margin needs many more "
        "rolls.",
        mistakes=[
            Mistake(
                600 * times,
                "Twice the rolls give half the error",
                "The margin shrinks more slowly than that. What did it take to halve the band?",
            ),
            Mistake(Fraction(600, times), "Fewer rolls, less error", "You will need more rolls."),
        ],
    )


@question((3, 20, 120, 1000), (2, 10, 60, 500), (4, 25, 90, 800), stretch=True)
def suspicious_dice(case: tuple[int, ...]) -> Choice:
    few_busts, few, many_busts, many = case
    small, large = f"{few_busts} busts in {few} rolls", f"{many_busts} busts in {many:,} rolls"
    return Choice(
        f"Two sets of dice are tested on 6, 7, 8. One gives {small}, and the other {large}. "
        "Which is the **stronger evidence** of unfair dice?",
        large,
        mistakes=[
            Mistake(
                small, SMALL_SAMPLES, "Its share is further from 8%. But is it outside its band?"
            ),
            Mistake(
                "Neither: any result can happen by luck",
                "Rolls can never be evidence",
                "Both can happen. But fair dice do one of them often, and the other hardly ever.",
            ),
        ],
        reason=Worded(
            "Fair dice are very rarely that far from 8% after that many rolls.",
            id="Fair dice would very seldom stray that far in that many rolls.",
        ),
        wrong_reasons=[
            Mistake("Its share is further from 8%.", SIZE_IGNORED, "It is the nearer of the two."),
            Mistake(
                "Fair dice would give exactly 8%.",
                "A large sample is exact",
                "Fair dice seldom give exactly 8%. They stay in a band around it.",
            ),
        ],
        hints=["Work out both shares.", "How wide is the band for each number of rolls?"],
        solution=f"Fair dice give at least {small} {percent(_at_least(few_busts, few))} of the "
        f"time, but at least {large} only {percent(_at_least(many_busts, many))} of the time.",
    )
