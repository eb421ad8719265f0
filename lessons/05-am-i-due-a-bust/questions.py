"""Lesson 05: am I due a bust?"""

from fractions import Fraction

from summit_odds.cant_stop import bust_chance
from summit_odds.exercises import Choice, Mistake, Number, Prediction, Worded, question
from summit_odds.exercises.misconceptions import EQUAL, LOOKS_RANDOM
from summit_odds.probability import describe, percent

GAMBLER = "Gambler's fallacy: a bust is due"
HOT_HAND = Worded("Good luck continues", id="A lucky streak carries on")
ADDS = "Adds chances where they should be multiplied"

BUST = bust_chance(2, 6, 9)
SAFE = 1 - BUST

after_five = Prediction(
    "after_five",
    "Guides on 2, 6, 9 bust on 1 roll in 6. You have just had **five safe rolls in a row**. What "
    "is the chance that the next roll busts?",
    f"Exactly 1 in {1 / BUST}",
    f"The same {BUST * 1296} of the 1,296 rolls bust, whatever came before. The dice have no way "
    "of knowing about your streak.",
    options=[
        Worded(
            "Less than 1 in 6: my good luck will continue",
            id="Less than 1 in 6: I'm on a lucky streak",
        ),
        "Exactly 1 in 6",
        "A bit more than 1 in 6",
        Worded(
            "Much more than 1 in 6: a bust must come soon",
            id="Much more than 1 in 6: a bust is due",
        ),
    ],
    starters=["After five safe rolls, the dice", "When I played, I saw"],
    on_paper="In Can't Stop you have three guides, each on a numbered route. You roll four dice, "
    "and **bust** if no two of them add up to one of your routes. Any other roll is safe.",
)

likeliest_wait = Prediction(
    "likeliest_wait",
    "You roll on 2, 6, 9 until you bust. On **which roll** is that first bust most likely to come?",
    f"Roll {max(range(1, 13), key=lambda roll: SAFE ** (roll - 1) * BUST)}",
    f"It comes on roll 1 with chance {percent(BUST)}. To come on roll 6, it needs five safe "
    f"rolls first, so that chance is only (5/6)⁵ × 1/6 ≈ {percent(SAFE**5 * BUST)}.",
    options=["Roll 1", "Roll 3", "Roll 6", "Every roll is equally likely"],
    starters=["For the first bust to come on that roll", "1 in 6 means that"],
)


@question(3, 5, 4)
def warm_up(heads: int) -> Number:
    return Number(
        f"A fair coin has landed heads {heads} times in a row. What is the chance of heads on the "
        "**next** toss?",
        Fraction(1, 2),
        hints=["Has the coin changed?", "How many sides has it, and how many are heads?"],
        solution="The coin has not changed. One of its two sides is heads, so the chance is 1/2.",
        mistakes=[
            Mistake(
                Fraction(1, 2 ** (heads + 1)),
                "Counts rolls that have already happened",
                f"The first {heads} tosses are over. Only one is uncertain.",
            ),
            Mistake(0, GAMBLER, "The coin does not remember. Heads is still possible."),
        ],
    )


@question(((6, 7, 8), 11), ((5, 7, 9), 6), ((2, 3, 12), 3))
def next_roll(case: tuple[tuple[int, ...], int]) -> Number:
    routes, streak = case
    chance = bust_chance(*routes)
    return Number(
        f"Guides on {', '.join(map(str, routes))} bust on {chance * 1296} of the 1,296 rolls. "
        f"You have had {streak} safe rolls in a row, and no guide is on a top step. What is the "
        "chance that the **next roll** busts?",
        chance,
        hints=["What do the dice know about your streak?", "Which rolls bust now? Any new ones?"],
        solution=f"The rolls are independent, so it is still {describe(chance, 1296)}.",
        mistakes=[
            Mistake(1, GAMBLER, "The safe rolls are all still there to be rolled."),
            Mistake(
                1 - (1 - chance) ** (streak + 1),
                GAMBLER,
                "That is the chance of a bust somewhere in the whole run, seen from its start. "
                f"But {streak} of those rolls are over.",
            ),
            Mistake(
                (1 - chance) ** streak * chance,
                "Counts rolls that have already happened",
                "The streak has happened. Only one roll is still uncertain.",
            ),
            Mistake(chance * (streak + 1), GAMBLER, "The risk doesn't grow from roll to roll."),
        ],
    )


@question(4, 2, 5)
def last_rolls(rolls: int) -> Number:
    return Number(
        f"On 2, 6, 9, each roll is safe with chance {SAFE}. What is the chance that your next "
        f"**{rolls} rolls are all safe**?",
        SAFE**rolls,
        hints=["Draw a tree, and follow its safe path.", "Multiply the chances along the path."],
        solution=f"{' × '.join([str(SAFE)] * rolls)} = {describe(SAFE**rolls)}.",
        mistakes=[
            Mistake(
                1 - rolls * BUST,
                ADDS,
                "Taking off 1/6 a roll would make six safe rolls impossible. Each roll takes a "
                "sixth of what is left.",
            ),
            Mistake(SAFE, "Treats a run as one roll", "That is for one roll. All must be safe."),
            Mistake(SAFE * rolls, ADDS, "More rolls should make it harder. Multiply the chances."),
        ],
    )


@question(6, 3, 4)
def bust_somewhere(rolls: int) -> Number:
    return Number(
        f"On 2, 6, 9, you plan to roll {rolls} times. What is the chance that you **bust at least "
        "once**?",
        1 - SAFE**rolls,
        hints=["What is the opposite of busting somewhere?", "Take that chance away from 1."],
        solution=f"All {rolls} are safe with chance ({SAFE})^{rolls} ≈ {percent(SAFE**rolls)}. "
        f"Anything else has a bust in it: {percent(1 - SAFE**rolls)}.",
        mistakes=[
            Mistake(
                rolls * BUST,
                GAMBLER,
                '"1 in 6" is a long-run share. It does not promise a bust in every six rolls.',
            ),
            Mistake(
                SAFE**rolls,
                "Gives the chance of the opposite event",
                "That is the chance that they are all safe.",
            ),
            Mistake(
                BUST, "Treats a run as one roll", "That is for one roll. Any of them can bust."
            ),
        ],
    )


@question(4, 5, 6)
def first_bust_on(roll: int) -> Number:
    chance = SAFE ** (roll - 1) * BUST
    return Number(
        "You are about to start rolling on 2, 6, 9. What is the chance that your **first** bust "
        f"comes on roll {roll}?",
        chance,
        hints=[f"What must happen before roll {roll}?", "Multiply along that path of the tree."],
        solution=f"Every earlier roll is safe, and then one busts: {f'{SAFE} × ' * (roll - 1)}"
        f"{BUST} = {describe(chance)}.",
        mistakes=[
            Mistake(BUST, "Forgets the rolls before", f"You have to reach roll {roll} first."),
            Mistake(roll * BUST, GAMBLER, "The chance doesn't grow from roll to roll."),
            Mistake(
                SAFE**roll * BUST, "Counts one roll too many", "How many safe rolls come first?"
            ),
        ],
    )


@question(4, 5, 9)
def still_to_wait(streak: int) -> Choice:
    wait = 1 / BUST
    return Choice(
        f"On 2, 6, 9, the wait for a bust is {wait} rolls on average. You have already had "
        f"{streak} safe rolls. On average, how many **more** rolls will it take to bust?",
        f"{wait} more",
        mistakes=[
            Mistake(
                f"{max(1, wait - streak)} more",
                GAMBLER,
                "That subtracts the rolls that are over. Do the dice know about them?",
            ),
            Mistake(f"More than {wait}", HOT_HAND, "Luck so far says nothing about luck to come."),
        ],
        reason="The rolls to come are just like those of a fresh start.",
        wrong_reasons=[
            Mistake(
                Worded(
                    "Good luck must be followed by bad luck.",
                    id="Good luck and bad luck have to even out.",
                ),
                GAMBLER,
                "They don't have to. Early luck is never corrected. It just becomes a small part "
                "of the whole.",
            ),
            Mistake(
                "A bust comes on every sixth roll.",
                "The average is what happens",
                "Six is only the average. Some waits are 1 roll, and some are over 15.",
            ),
        ],
        hints=["Someone else takes over your dice now. What is their wait?", "Is yours different?"],
        solution=f"Each roll to come still busts with chance {BUST}, so the average wait from "
        f"here is still {wait} rolls.",
    )


@question((20, 30), (40, 10), (50, 30))
def away_weather(chances: tuple[int, int]) -> Number:
    first, second = (Fraction(each, 100) for each in chances)
    return Number(
        f"Tomorrow's chance of rain is {chances[0]}% in one city and {chances[1]}% in another, "
        "far away. The two are independent. What is the chance of rain in **both**?",
        first * second,
        hints=[
            "Draw a tree: the first city, and then the second.",
            "Multiply along the path with rain in both.",
        ],
        solution=f"{float(first):g} × {float(second):g} = {float(first * second):g}.",
        mistakes=[
            Mistake(first + second, ADDS, "Rain in both is less likely than rain in one. Multiply.")
        ],
    )


@question((4, 3), (5, 2), (3, 3))
def away_spinner(case: tuple[int, int]) -> Number:
    parts, spins = case
    miss = Fraction(parts - 1, parts)
    return Number(
        f"A spinner has {parts} equal parts, and one is gold. You spin it {spins} times. What is "
        "the chance of gold **at least once**?",
        1 - miss**spins,
        hints=["Find the chance that no spin is gold.", "Subtract that from 1."],
        solution=f"No spin is gold with chance {' × '.join([str(miss)] * spins)} = {miss**spins}. "
        f"Subtract that from 1: {describe(1 - miss**spins)}.",
        mistakes=[
            Mistake(
                Fraction(spins, parts),
                ADDS,
                "Adding counts some results twice, since more than one spin can be gold.",
            ),
            Mistake(
                miss**spins,
                "Gives the chance of the opposite event",
                "That is the chance of no gold.",
            ),
        ],
    )


@question((2, "RGGRGR"), (3, "GGRGGGRG"), (2, "GRRGRGGR"))
def exact_order(case: tuple[int, str]) -> Choice:
    green, mixed = case
    same, run = Worded("They are equally likely", "same"), Worded(" ".join("G" * len(mixed)), "run")
    chance, reds = Fraction(green, 4), mixed.count("R")
    wrong = (
        Mistake(run, HOT_HAND, "Green is no more likely than red, even after other greens.")
        if green == 2
        else Mistake(same, EQUAL, "That is true if both colours have the same chance. Do they?")
    )
    return Choice(
        f"A spinner has 4 equal parts: {green} green (G) and {4 - green} red (R). You spin it "
        f"{len(mixed)} times. Which **exact order** is more likely?",
        same if green == 2 else run,
        mistakes=[
            Mistake(
                Worded(" ".join(mixed), "mixed"),
                LOOKS_RANDOM,
                "It looks typical, and many orders are like it. But this is only one of them.",
            ),
            wrong,
        ],
        hints=["What is the chance of each single spin?", "Multiply along each order."],
        solution=f"All green has a chance of ({chance})^{len(mixed)} = {chance ** len(mixed)}. The "
        f"mixed order has ({chance})^{len(mixed) - reds} × ({1 - chance})^{reds} = "
        f"{chance ** (len(mixed) - reds) * (1 - chance) ** reds}.",
    )


@question(3, 4, 2, stretch=True, withdrawn=[4], added=[1])
def cards_remember(drawn: int) -> Number:
    return Number(
        "Swap the dice for six shuffled cards: five say safe and one says bust. You draw "
        f"{drawn} safe cards and **don't put them back**. What is the chance that the next is the "
        "bust?",
        Fraction(1, 6 - drawn),
        hints=["How many cards are left?", "How many of those say bust?"],
        solution=f"One of the {6 - drawn} cards left is the bust: {describe(1, 6 - drawn)}. These "
        "draws are dependent, because each one changes the pack. Here, a bust really can be due.",
        mistakes=[
            Mistake(
                Fraction(1, 6),
                "Everything is independent",
                "That is right for dice. But these cards are not put back.",
            )
        ],
    )


@question(
    (6, 7, 8),
    (4, 7, 10),
    (3, 7, 11),
    stretch=True,
    withdrawn=[(4, 7, 10), (3, 7, 11)],
    added=[(5, 6, 8), (4, 8, 9)],
)
def half_life(routes: tuple[int, ...]) -> Number:
    safe = 1 - bust_chance(*routes)
    rolls = next(n for n in range(1, 99) if safe**n < Fraction(1, 2))
    return Number(
        f"On {', '.join(map(str, routes))}, a roll is safe {percent(safe)} of the time. How many "
        "rolls does it take for the chance that they are all safe to fall **below 50%**?",
        rolls,
        unit="rolls",
        hints=[
            f"Keep multiplying by {float(safe):.3f}, and count as you go.",
            "Or use the chart in the section “Can you stay safe?”, with these routes.",
        ],
        solution=f"You are safe for {rolls - 1} rolls {percent(safe ** (rolls - 1))} of the time, "
        f"but for {rolls} only {percent(safe**rolls)}.",
        mistakes=[
            Mistake(
                int(1 / (2 * (1 - safe))) + 1,
                ADDS,
                "That takes the same amount off for each roll. Multiply instead.",
            ),
            Mistake(rolls - 1, "Stops one roll early", "That is still over 50%."),
            Mistake(
                round(1 / (1 - safe)),
                "The average is what happens",
                "That is the average wait, which a few very long runs make larger.",
            ),
        ],
    )
