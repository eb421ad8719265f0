"""The challenges, from easy to hard. Each gives one design that works, and any other is right."""

from fractions import Fraction
from itertools import product

from summit_odds.exercises import Mistake, Worded, question
from summit_odds.exercises.challenges import Challenge
from summit_odds.models import GAMES
from summit_odds.models import vocabulary as v
from summit_odds.models.games.gallery import prize
from summit_odds.models.games.showing import signed

LAST, TOTAL = v.Measure("last"), v.Measure("total")
AS_LIKELY = Worded("Treats unlike outcomes as equally likely", "equally-likely")


def _stall(thing: v.Thing, steps: list[v.Step], price: int) -> v.Model:
    return v.game("A stall", [thing], steps, v.Stall(price))


def _bag(**counts: int) -> v.Bag:
    return v.Bag(tuple(map(v.Share, counts, counts.values())))


def _dice(*faces: tuple[int, ...]) -> v.Model:
    goes = tuple(v.Draw(thing=place) for place in range(len(faces)))
    return v.Model(
        tuple(v.Die(faces=each) for each in faces), goes, v.Question("distribution", TOTAL)
    )


def _words(numbers: tuple[int, ...]) -> str:
    return ", ".join(map(str, numbers))


@question((6, 18), (8, 40), (10, 70))
def fair_price(case: tuple[int, int]) -> Challenge:
    sides, won = case
    return Challenge(
        "A game is **fair** if, on average, the player neither gains nor loses. **Set a price that "
        "makes this game fair.**",
        _stall(v.Die(sides), [v.Draw(), prize(v.compare(LAST, "is", sides), won)], won // sides),
        ["price"],
        hints=[
            f"Think of {sides} plays in which each number comes up once.",
            "What is won in all of those plays? Share it between them.",
        ],
        solution=f"One play in {sides} wins {won}, so a play wins {won} ÷ {sides} = {won // sides} "
        "on average. That is the fair price.",
        mistakes=[Mistake(f"price: {won // 2}", AS_LIKELY, "Winning is not as likely as losing.")],
    )


@question((2, 3), (3, 2), (4, 5))
def fair_prize(case: tuple[int, int]) -> Challenge:
    coins, price = case
    all_heads = v.compare(v.Measure("count", ("heads",)), "is", coins)
    return Challenge(
        "**Set a prize that makes this game fair.**",
        _stall(v.Coin(), [v.Draw(coins), prize(all_heads, price * 2**coins)], price),
        ["prize"],
        hints=[
            "List every way that the tosses can go, in order.",
            "One prize must pay back the price of all those plays.",
        ],
        solution=f"The tosses can go {2**coins} ways, and one of them wins. So the prize is "
        f"{2**coins} × {price} = {price * 2**coins}.",
        mistakes=[
            Mistake(
                f"prize: {price * (coins + 1)}",
                AS_LIKELY,
                "Some numbers of heads come in more ways than others.",
            )
        ],
    )


@question((2, 5), (3, 7), (3, 10))
def fill_the_bag(case: tuple[int, int]) -> Challenge:
    price, won = case
    steps: list[v.Step] = [v.Draw(), prize(v.compare(LAST, "is", "red"), won)]
    return Challenge(
        "The price and the prize are set. **Fill the bag so that the game is fair.**",
        _stall(_bag(red=price, blue=won - price), steps, price),
        ["amount"],
        hints=[
            f"The chance of red, times {won}, must be {price}.",
            "A chance is the reds out of all the counters.",
        ],
        solution=f"Red needs a chance of {price}/{won}. So {price} red and {won - price} blue "
        "work, and so does any multiple of those.",
        mistakes=[
            Mistake(
                f"amount 1: {price}; amount 2: {won}",
                Worded("Takes odds for a chance", "odds"),
                "The reds count in the total too.",
            )
        ],
    )


@question((4, (1, 2, 2, 3, 6, 10)), (5, (1, 2, 3, 4, 8, 12)))
def label_a_die(case: tuple[int, tuple[int, ...]]) -> Challenge:
    price, faces = case

    def gains_twice(labels: list[int]) -> str:
        count = sum(face > price for face in labels)
        return f"It is fair, but the number of faces that beat the price is {count}." * (count != 2)

    return Challenge(
        "You win what the die shows. **Label it so that the game is fair, and just two faces pay "
        "more than the price.**",
        _stall(v.Die(faces=faces), [v.Draw(), v.Win(LAST)], price),
        ["face"],
        least=0,
        also=gains_twice,
        hints=["The mean of the faces must be the price.", "What must the six faces add up to?"],
        solution=f"The faces must add up to 6 × {price} = {6 * price}, with two of them over "
        f"{price}. One way is {_words(faces)}.",
    )


@question((1, (2, 3, 21)), (2, (4, 7, 27)))
def fair_chuck_a_luck(case: tuple[int, tuple[int, ...]]) -> Challenge:
    price, prizes = case
    sixes = v.Measure("count", (6,))
    steps = [prize(v.compare(sixes, "is", n), won) for n, won in enumerate(prizes, start=1)]

    def rising(own: list[int]) -> str:
        one, two, three = own
        return "" if one < two < three else "It is fair, but more sixes must win more."

    return Challenge(
        "**Make this game fair, with a bigger prize for more sixes.**",
        _stall(v.Die(), [v.Draw(3), *steps], price),
        ["prize"],
        most=500,
        also=rising,
        hints=[
            "Of the 216 rolls, count those with one six, with two, and with three.",
            f"They are 75, 15 and 1. Between them, they must pay back {216 * price}.",
        ],
        solution=f"75 rolls have one six, 15 have two and 1 has three. One way is 75 × {prizes[0]} "
        f"+ 15 × {prizes[1]} + {prizes[2]} = {216 * price}, the price of all 216.",
    )


@question((10, 3), (20, 2))
def looks_generous(case: tuple[int, int]) -> Challenge:
    kept, reds = case

    def judge(numbers: list[int]) -> str:
        red, blue, won, price = numbers
        gain = Fraction(red, red + blue) * won - price
        if gain != -Fraction(kept, 100) * price:
            return f"With yours, the player pays {price}, and expects to gain {signed(gain)}."
        is_generous = red > blue and won > price
        return "" if is_generous else f"You keep {kept}%, but most plays must end with a gain."

    return Challenge(
        "**Make a stall that looks generous.** In most plays, the player must get back more than "
        f"they paid. Yet on average you keep exactly {kept}% of what is paid.",
        _stall(_bag(red=reds, blue=1), [v.Draw(), prize(v.compare(LAST, "is", "red"), 12)], 10),
        ["amount", "prize", "price"],
        judge=judge,
        hints=[
            f"Try a price of 10. A play must then pay out {10 - kept // 10} on average.",
            "Make the prize only a little more than the price, and then find the chance that it "
            "needs.",
        ],
        solution="With a price of 10 and a prize of 12, red needs a chance of "
        f"{10 - kept // 10}/12 = {reds}/{reds + 1}. Players often gain 2, but each loss costs them "
        "10.",
    )


@question((5, 3, 6), (10, 6, 10), (17, 10, 15))
def even_match(case: tuple[int, int, int]) -> Challenge:
    fewest, reds, blues = case
    match = v.Question("chance", v.compare(v.Measure("different"), "is", 1))
    pairs = (reds + blues) * (reds + blues - 1)

    def is_big(counts: list[int]) -> str:
        size = sum(counts)
        return "" if size >= fewest else f"The chance is right, but use at least {fewest} counters."

    return Challenge(
        "**Fill the bag so that the chance of two of the same colour is exactly 1/2.** Use at "
        f"least {fewest} counters.",
        v.Model((_bag(red=reds, blue=blues),), (v.Draw(2, "out"),), match),
        ["amount"],
        also=is_big,
        hints=[
            "Try 1 red and 3 blue on a tree. Then look for a bigger bag.",
            "The numbers that work are neighbours in 1, 3, 6, …",
        ],
        solution=f"With {reds} and {blues}, the matches are {reds} × {reds - 1} + {blues} × "
        f"{blues - 1} = {pairs // 2} of {pairs} draws. Any two triangular numbers in a row work.",
        mistakes=[
            Mistake(
                f"amount 1: {n}; amount 2: {n}",
                Worded("Forgets that the first stays out", "put-back"),
                "The first counter stays out, which leaves fewer of its colour.",
            )
            for n in range(2, 21)
        ],
    )


@question(
    (12, (1, 2, 3, 4, 5, 6), (0, 0, 0, 6, 6, 6)),
    (18, (1, 2, 3, 4, 5, 6), (0, 0, 6, 6, 12, 12)),
    (9, (1, 1, 2, 2, 3, 3), (0, 0, 3, 3, 6, 6)),
)
def flat_totals(case: tuple[int, tuple[int, ...], tuple[int, ...]]) -> Challenge:
    top, first, second = case
    return Challenge(
        f"**Label two dice so that every total from 1 to {top} is equally likely,** and no other "
        "can come up. You may use 0, and repeat a number.",
        _dice(first, second),
        ["face"],
        least=0,
        hints=[
            f"There are 36 rolls, so each total needs {36 // top} of them.",
            "Let one die count in ones, and the other make big jumps.",
        ],
        solution=f"One way is {_words(first)} with {_words(second)}. The second die picks a block "
        "of totals, and the first picks a place in that block.",
    )


@question(4, 8)
def a_second_chance(times: int) -> Challenge:
    steps: list[v.Step] = [v.Draw(again=1), v.Win(v.Worked(v.Fixed(times), "*", LAST))]
    return Challenge(
        "If you don't like your roll, you may roll once more. **Set a price that is fair to a "
        "player who chooses well.**",
        _stall(v.Die(), steps, 17 * times // 4),
        ["price"],
        hints=[
            "A second roll gives 3.5 on average. Which first rolls are worth keeping?",
            "Half of the time you keep a roll, and half of the time you roll again.",
        ],
        solution="Keep 4, 5 or 6, whose mean is 5. Otherwise roll again, for a mean of 3.5. That "
        f"is 4.25 in all, and {times} × 4.25 = {17 * times // 4}.",
        mistakes=[
            Mistake(
                f"price: {7 * times // 2}",
                Worded("Gives a choice no value", "no-choice"),
                "That is the fair price with no second chance.",
            )
        ],
    )


@question(4, 5, 8, stretch=True)
def when_to_stop(sides: int) -> Challenge:
    limit, pot = sides * (sides + 1) // 2 - 1, v.Named("the pot")
    pig = v.put(GAMES["pig"].model, ("things", 0), v.Die(sides))
    rule = v.Rule(v.compare(pot, ">=", limit))
    return Challenge(
        f"This is Pig, with a die of {sides} sides. **Finish the rule so that no way of playing "
        "wins more on average.**",
        v.put(pig, ("steps", 0, "steps", 3, "steps", 0, "rule"), rule),
        ["rule"],
        hints=[
            f"Think of {sides} rolls, one of each number. What do they add, and what do they lose?",
            "Roll while one more roll adds more, on average, than it puts at risk.",
        ],
        solution=f"Over the {sides} faces, one loses the pot and the rest add {limit} in all. So "
        f"roll below {limit}, and stop above it. At {limit} it makes no difference, so {limit + 1} "
        "is right too.",
        mistakes=[
            Mistake(
                "rule: 20",
                Worded("Uses a rule from another game", "other-game"),
                "That is the rule for a die of 6 sides.",
            )
        ],
    )


def _in_a_circle(faces: list[int]) -> str:
    sides, names = len(faces) // 3, ("first", "second", "third")
    dice = [faces[start : start + sides] for start in range(0, len(faces), sides)]
    for place in range(3):
        rolls = list(product(dice[place], dice[place - 2]))
        if 2 * (wins := sum(a > b for a, b in rolls)) <= len(rolls):
            ours, theirs = names[place], names[place - 2]
            return f"The {ours} die beats the {theirs} in only {wins} of {len(rolls)} rolls."
    return ""


@question(
    ((2, 4, 9), (1, 6, 8), (3, 5, 7)),
    ((3, 3, 3, 3, 3, 6), (2, 2, 2, 5, 5, 5), (1, 4, 4, 4, 4, 4)),
    stretch=True,
)
def dice_in_a_circle(dice: tuple[tuple[int, ...], ...]) -> Challenge:
    rolls = len(dice[0]) ** 2
    wins = tuple(sum(a > b for a, b in product(dice[n], dice[n - 2])) for n in range(3))
    return Challenge(
        f"**Label three dice of {len(dice[0])} sides so that they beat each other in a circle.** "
        "In over half of all rolls, the first must be higher than the second. So must the second "
        "against the third, and the third against the first.",
        _dice(*dice),
        ["face"],
        least=0,
        judge=_in_a_circle,
        hints=[
            "Winning by a lot counts no more than winning by a little.",
            "Give all three dice the same total, but share it out differently.",
        ],
        solution=f"One way is {'; '.join(map(_words, dice))}. Of {rolls} rolls, they win "
        f"{wins[0]}, {wins[1]} and {wins[2]}.",
    )


def _are_not_ordinary(both: list[int]) -> str:
    faces = sorted(both[: len(both) // 2])
    return "The totals are right, but those are ordinary dice." * (
        faces == [*range(1, len(faces) + 1)]
    )


@question(((1, 2, 2, 3), (1, 3, 3, 5)), ((1, 2, 2, 3, 3, 4), (1, 3, 4, 5, 6, 8)), stretch=True)
def dice_in_disguise(dice: tuple[tuple[int, ...], ...]) -> Challenge:
    sides = len(dice[0])
    return Challenge(
        f"Two ordinary dice of {sides} sides are numbered 1 to {sides}. **Label two dice "
        "differently, so that every total keeps its chance.** No face may be less than 1.",
        _dice(*dice),
        ["face"],
        also=_are_not_ordinary,
        hints=[
            f"There is one way to make 2, and one to make {2 * sides}. What does that say about "
            "the lowest and highest faces?",
            f"Let one die's highest face be {dice[0][-1]}, and work up through the totals 3, 4, 5, "
            "…",
        ],
        solution=f"The dice are {_words(dice[0])} and {_words(dice[1])}. Dice like these are named "
        "after George Sicherman.",
    )
