"""The first forms, which are retired. They stay so that a sitting of them can still be shown."""

from summit_odds.exercises import Choice, Mistake, question
from summit_odds.exercises.misconceptions import (
    ADDING,
    BASE_RATE,
    CONJUNCTION,
    EQUAL,
    GAMBLER,
    HOT_HAND,
    LOOKS_RANDOM,
    OTHER,
    OUTCOME,
    SAMPLE_SIZE,
    SWAPPED,
)

_SAME = "They are equally likely"
_EITHER = "It happens or it does not, so there are two equal chances."


def _choice(prompt: str, right: tuple[str, str], *wrong: tuple[str, str, str], why: str) -> Choice:
    """`right` is an answer and its reason. Each of `wrong` adds the misconception behind them."""
    return Choice(
        prompt,
        right[0],
        reason=right[1],
        mistakes=[Mistake(answer, idea, why) for answer, _, idea in wrong],
        wrong_reasons=[Mistake(reason, idea, why) for _, reason, idea in wrong],
        solution=why,
    )


@question(
    ("You toss a fair coin 5 times", "heads", "tails", "toss"),
    ("A fair spinner is half red and half blue. You spin it 5 times", "red", "blue", "spin"),
)
def after_a_run(case: tuple[str, str, str, str]) -> Choice:
    story, seen, unseen, turn = case
    return _choice(
        f"{story}, and get {seen} every time. Which is more likely on the next {turn}?",
        (_SAME, f"One {turn} does not change the next."),
        (
            unseen.capitalize(),
            f"The results must become equal, so it is time for {unseen}.",
            GAMBLER,
        ),
        (seen.capitalize(), "A result that keeps coming will probably come again.", HOT_HAND),
        why=f"On every {turn}, {seen} has a chance of 1/2, whatever happened before.",
    )


@question((3, 4), (4, 5))
def totals(case: tuple[int, int]) -> Choice:
    sides, total = case
    return _choice(
        f"Two fair spinners each have the numbers 1 to {sides}. You spin both and add the two "
        f"numbers. What is the chance that the total is {total}?",
        (f"1/{sides}", "Some totals can be made in more ways than others."),
        (f"1/{2 * sides - 1}", "The spinners are fair, so every total has the same chance.", EQUAL),
        ("1/2", _EITHER, EQUAL),
        why=f"There are {sides**2} equally likely pairs, and {sides} of them make {total}.",
    )


@question(("Omar", "Eva", "bag", "A", 7, "B", 3), ("Lina", "Max", "box", "B", 8, "A", 4))
def good_choice(case: tuple[str, str, str, str, int, str, int]) -> Choice:
    loser, winner, holder, good, many, poor, few = case
    facts = sorted([(good, many), (poor, few)])
    return _choice(
        " ".join(f"In {holder} {name}, {wins} of the 10 tickets win." for name, wins in facts)
        + f" {loser} and {winner} know this, and both want to win. Each takes one ticket without "
        f"looking. {loser} chooses {holder} {good} and loses. {winner} chooses {holder} {poor} "
        "and wins. Who made the better choice?",
        (loser, "The better choice had the better chance at the start."),
        (winner, "The better choice is the one that won in the end.", OUTCOME),
        ("Both choices were equally good", "It is all luck, so the chances are the same.", EQUAL),
        why=f"{loser} had {many} chances in 10, and {winner} had {few}. A good choice can lose.",
    )


@question(
    ("You toss a fair coin 6 times. H is heads and T is tails.", "H T T H T H", "H H H H H H"),
    (
        "A bag has one red ball (R) and one blue ball (B). You take a ball without looking and "
        "put it back, 6 times.",
        "B R B B R R",
        "R R R R R R",
    ),
)
def exact_order(case: tuple[str, str, str]) -> Choice:
    story, mixed, run = case
    return _choice(
        f"{story} Which is more likely, in exactly this order?",
        (_SAME, "Each of the possible orders can happen in just one way."),
        (mixed, "Random results look mixed, with about half of each.", LOOKS_RANDOM),
        (run, "When a result starts to repeat, it usually continues.", HOT_HAND),
        why="There are 64 possible orders, and each has a chance of 1/64.",
    )


@question(
    ("Sam", 10, "Lee", 100, "tosses a fair coin", "heads"),
    ("Kofi", 20, "Ida", 200, "rolls a fair die", "even numbers"),
)
def far_from_half(case: tuple[str, int, str, int, str, str]) -> Choice:
    few, small, many, large, does, result = case
    return _choice(
        f"{few} {does} {small} times. {many} does it {large} times. "
        f"Who is more likely to get {result} **70% of the time or more**?",
        (few, "With fewer tries, the result is more often far from 50%."),
        (_SAME, "70% is 70%. The number of tries does not matter.", SAMPLE_SIZE),
        (many, "With more tries, there are more chances to reach 70%.", OTHER),
        why=f"In {small} tries, a little luck is enough to reach 70%. In {large}, it is very rare.",
    )


@question(
    ("ten cards", 10, "even", "more than 6", 5, 4, 2),
    ("twelve balls", 12, "odd", "less than 5", 6, 4, 2),
)
def one_or_other(case: tuple[str, int, str, str, int, int, int]) -> Choice:
    things, size, first, second, in_first, in_second, both = case
    either = in_first + in_second - both
    return _choice(
        f"There are {things}, with the numbers 1 to {size}. You take one without looking. You win "
        f"if its number is **{first}**, or **{second}**, or both. What is the chance that you win?",
        (f"{either}/{size}", "Make a list of the winning numbers, and count each of them once."),
        (f"{either + both}/{size}", "There are two ways to win, so add their chances.", ADDING),
        ("1/2", _EITHER, EQUAL),
        why=f"{in_first} numbers are {first}, and {in_second} are {second}. But {both} are in both "
        f"groups, so {either} different numbers win.",
    )


@question(
    (
        "In a school, most basketball players are tall, but not all.",
        "pupil",
        "plays basketball",
        "is tall",
    ),
    ("In a town, most rainy days are cold, but not all.", "day", "is rainy", "is cold"),
)
def two_things(case: tuple[str, str, str, str]) -> Choice:
    story, one, first, second = case
    return _choice(
        f"{story} One {one} is picked at random. Which is more likely?",
        (f"The {one} {first}", "One of these groups is a part of the other."),
        (f"The {one} {first} and {second}", "The two things usually go together.", CONJUNCTION),
        (_SAME, "The pick is random, so everything has the same chance.", EQUAL),
        why=f"“The {one} {first}” is true every time that the longer sentence is true, and at "
        "some other times too.",
    )


@question(
    ("Mia and Tom each roll a fair die.", "Mia", 12, "Tom", "roll"),
    ("Noor and Jon each spin a fair spinner with the numbers 1 to 8.", "Jon", 16, "Noor", "spin"),
)
def whose_turn(case: tuple[str, str, int, str, str]) -> Choice:
    story, unlucky, misses, lucky, turn = case
    return _choice(
        f"{story} {unlucky} has had no six in {misses} {turn}s. {lucky} has just had 3 sixes, one "
        f"after another. Who is more likely to get a six on their next {turn}?",
        (_SAME, f"The earlier {turn}s make no difference to the next one."),
        (unlucky, "After a long wait, a six must come soon.", GAMBLER),
        (lucky, "A person who is lucky now will stay lucky for a time.", HOT_HAND),
        why=f"Both have the same chance of a six on every {turn}, whatever happened before.",
    )


@question(
    (
        "A school band has 20 pupils, and 18 of them can sing. In the whole school, 60 pupils can "
        "sing. You pick at random a pupil **who can sing**. What is the chance that this pupil "
        "is in the band?",
        *(18, 60, 20, "pupils who can sing", "pupils in the band"),
    ),
    (
        "A farm has 10 goats, and 8 of them are white. On the whole farm, 40 animals are white. "
        "You pick at random an animal **that is white**. What is the chance that it is a goat?",
        *(8, 40, 10, "white animals", "goats"),
    ),
)
def which_group(case: tuple[str, int, int, int, str, str]) -> Choice:
    prompt, both, given, other, given_name, other_name = case
    return _choice(
        prompt,
        (f"{both / given:.0%}", f"Compare the {both} with all the {given_name}."),
        (f"{both / other:.0%}", f"Compare the {both} with all the {other_name}.", SWAPPED),
        ("50%", _EITHER, EQUAL),
        why=f"You pick from the {given} {given_name}, so the chance is {both} out of {given}.",
    )


@question(("like tea", "Ana", 20, "Ben", 200), ("own a bike", "Raj", 10, "Zoe", 100))
def survey(case: tuple[str, str, int, str, int]) -> Choice:
    habit, few, small, many, large = case
    return _choice(
        f"In a big city, 50% of the people {habit}. {few} asks {small} people, picked at random. "
        f"{many} asks {large}. Who is more likely to find that **from 40% to 60%** of them "
        f"{habit}?",
        (many, "A larger group is usually closer to the whole city."),
        (_SAME, "Any random group is like the whole city, whatever its size.", SAMPLE_SIZE),
        (few, "A smaller group has fewer people who can change the result.", OTHER),
        why=f"Luck moves the result for {small} people much more than for {large} people.",
    )


@question(("A fair spinner has 4 equal parts", "spin", 4), ("A fair die has 6 faces", "roll", 6))
def two_tries(case: tuple[str, str, int]) -> Choice:
    story, turn, sides = case
    return _choice(
        f"{story}, and one of them has a star. You {turn} it twice. "
        "What is the chance of **at least one** star?",
        (f"Less than 2/{sides}", f"Adding 1/{sides} and 1/{sides} counts “two stars” twice."),
        (f"Exactly 2/{sides}", f"Each {turn} adds 1/{sides} to the chance of a star.", ADDING),
        (f"More than 2/{sides}", f"After a {turn} with no star, a star is more likely.", GAMBLER),
        why=f"Of the {sides**2} pairs of results, {2 * sides - 1} have a star. "
        f"2/{sides} would be {2 * sides} of them.",
    )


@question(("person", "people", "ill", "healthy", 1), ("phone", "phones", "broken", "good", 2))
def rare_thing(case: tuple[str, str, str, str, int]) -> Choice:
    one, many, bad, good, rate = case
    return _choice(
        f"Of every 100 {many}, {rate} {'is' if rate == 1 else 'are'} {bad}. A test gives the right "
        f"result for 9 in 10 {bad} {many}, and for 9 in 10 {good} {many}. A {one} is picked at "
        f"random, and the test says “{bad}”. Which is more likely?",
        (f"The {one} is {good}", f"There are many more {good} {many} than {bad} {many}."),
        (
            f"The {one} is {bad}",
            "The test is right 9 times in 10, so this result is probably right.",
            BASE_RATE,
        ),
        (_SAME, "The test is right or wrong, so there are two equal chances.", EQUAL),
        why=f"Think of 1,000 {many}. The test says “{bad}” for {9 * rate} {bad} {many}, and for "
        f"{100 - rate} {good} {many}.",
    )
