"""Lesson 07: skill or luck?"""

import re
from fractions import Fraction
from itertools import product
from math import comb, isqrt

from summit_odds.exercises import Choice, Mistake, Number, Prediction, question
from summit_odds.exercises.tasks import Feedback
from summit_odds.probability import Distribution, describe, dice

WINNER_IS_BETTER = "The winner played better"
IGNORES_SIZE = "Looks at the share and ignores the number of games"
IN_PROPORTION = "Twice the games, half the margin"


class Margin(Number):
    """A number of percentage points, which may be written as margins are: "5%" or "±5"."""

    def check(self, typed: str, reason: str | None = None) -> Feedback:
        bare = re.sub(r"^(±|\+/?[-−])|%|percentage|per ?cent", "", typed.strip().lower())
        return super().check(bare, reason)


def contests(games: int) -> Distribution[str]:
    """Every way that equal players' games can go, such as "WLW". All are equally likely."""
    return Distribution("".join(results) for results in product("WL", repeat=games))


marmot = Prediction(
    "marmot",
    "Ibex really is the better bot: alone, it needs about 9 turns to win, and Marmot about 11. "
    "They play each other 100 times. **How many games will Marmot win?**",
    "About 40",
    "In simulation Marmot wins about 40 games in every 100. Ibex's better choices are worth a "
    "turn or two, but the dice often change a game by more than that. So if you watch one game and "
    "call the winner the better bot, you will be wrong about 2 times in 5.",
    options=["None, or nearly none", "About 10", "About 25", "About 40", "About 50: it's all luck"],
    starters=["The better bot will", "The dice can"],
    on_paper="Ibex and Marmot are **bots**: computer players of the dice game Can't Stop.",
)


@question((14, 20), (9, 25), (35, 50))
def warm_up(case: tuple[int, int]) -> Number:
    wins, games = case
    return Number(
        f"A team wins {wins} of its {games} games. What **share** of its games does it win?",
        Fraction(wins, games),
        hints=["A share is a fraction of the whole.", "Divide the wins by all the games."],
        solution=f"It wins {describe(wins, games)}.",
        mistakes=[
            Mistake(
                Fraction(wins, games - wins),
                "Compares hits with misses, not with all outcomes",
                "Divide by all the games, not only those that it did not win.",
            )
        ],
    )


@question((250, 60), (40, 65), (500, 56), printed=2)
def upsets(case: tuple[int, int]) -> Number:
    games, share = case
    lost = games * (100 - share) // 100
    return Number(
        f"The better of two bots has a {share}% chance of winning each game. They play {games} "
        "games. About how many should the **weaker** bot win?",
        lost,
        unit="games",
        hints=["What is the weaker bot's chance in one game?", f"Find that share of {games}."],
        solution=f"The weaker bot's chance is 100% − {share}% = {100 - share}%, and "
        f"{100 - share}% of {games} is {lost}. In all of those games, the worse player wins.",
        mistakes=[
            Mistake(0, WINNER_IS_BETTER, "Better means winning more often, not every time."),
            Mistake(
                games - lost, "Answers for the other player", "That is the better bot's share."
            ),
            Mistake(games // 2, "Dice games are all luck", "Skill changes the chances. Use them."),
        ],
    )


@question((4, 3), (5, 4), (3, 2), (6, 5), withdrawn=[(3, 2)], added=[(7, 6)])
def by_luck(case: tuple[int, int]) -> Number:
    games, wins = case
    ways = [comb(games, count) for count in range(wins, games + 1)]
    return Number(
        f"You and a friend are exactly as good as each other. You play {games} games. What is "
        f"the chance that you win **{wins} or more** of them?",
        contests(games).chance(lambda results: results.count("W") >= wins),
        hints=[
            f"Each game is W or L. How many lists of {games} letters are there?",
            "Count the lists with just one L, and the list with none.",
        ],
        solution=f"There are {2**games} equally likely lists. Of those, {ways[0]} have {wins} wins "
        f"and 1 has {games}: {describe(sum(ways), 2**games)}.",
        mistakes=[
            Mistake(
                0, WINNER_IS_BETTER, "Equal players don't have to get equal scores. List the ways."
            ),
            Mistake(
                Fraction(ways[0], 2**games),
                "Leaves out the more extreme results",
                f"“{wins} or more” includes winning all {games}.",
            ),
            Mistake(
                Fraction(len(ways), games + 1),
                "All scores are equally likely",
                "Some scores can happen in more orders than others. Count lists, not scores.",
            ),
        ],
    )


@question(400, 25, 2500, 625)
def margin(games: int) -> Number:
    root = isqrt(games)
    return Margin(
        f"Two bots play {games:,} games. Using 100 ÷ √games, what is the **margin of error** on "
        "a bot's share of wins, in percentage points?",
        Fraction(100, root),
        unit="points",
        hints=["The margin is about 100 ÷ √games.", f"Which number times itself is {games:,}?"],
        solution=f"√{games:,} = {root}, and 100 ÷ {root} = {100 // root} points either way.",
        mistakes=[
            Mistake(
                Fraction(100, games), IN_PROPORTION, "Take the square root of the games first."
            ),
            Mistake(root, "Stops at the square root", "Now divide 100 by that."),
        ],
    )


@question((7, 57, 560), (6, 58, 550), (7, 55, 545))
def evidence(wins: tuple[int, int, int]) -> Choice:
    few, some, many = wins
    return Choice(
        "Three new bots each play Marmot. Which one has **shown** that it is better than Marmot? "
        "A share's interval reaches about 100 ÷ √games points each way.",
        "Chamois",
        table=[
            ("Bot", "Games", "Wins", "Share"),
            ("Eagle", 10, few, f"{10 * few}%"),
            ("Lynx", 100, some, f"{some}%"),
            ("Chamois", "1,000", many, f"{many / 10:g}%"),
        ],
        mistakes=[
            Mistake("Eagle", IGNORES_SIZE, "How often does luck alone do that well in 10 games?"),
            Mistake("Lynx", IGNORES_SIZE, "Find the margin for 100 games. Is 50% within it?"),
            Mistake(
                "All three",
                WINNER_IS_BETTER,
                "Even between equal bots, one is usually ahead. Which lead is too big for luck?",
            ),
        ],
        reason="Its whole interval is above 50%.",
        wrong_reasons=[
            Mistake(
                "It won the largest number of games.",
                "Counts wins, not the share",
                "A bad bot would win lots of games too, if it played a million.",
            ),
            Mistake(
                "The other two have been shown to be no better than Marmot.",
                "No evidence of a gap is evidence of no gap",
                "They may well be better. They haven't played enough games to tell.",
            ),
        ],
        hints=["Work out 100 ÷ √games for each bot.", "Take each margin away from its share."],
        solution="The margins are about 32, 10 and 3 points. Only Chamois stays above 50% when "
        f"its margin is taken away: {many / 10:g} − 3 = {many / 10 - 3:g}.",
    )


@question(("Ibex", "even", "7 or more"), ("Marmot", "odd", "7 or less"))
def fair_start(case: tuple[str, str, str]) -> Choice:
    name, fair, unfair = case
    ways = dice(2).count(lambda roll: sum(roll) >= 7)
    return Choice(
        f"{name} is about to play one game against your bot, and going first is an advantage. "
        "Which is a **fair** way to choose who starts?",
        f"{name} starts if two dice add up to an {fair} number",
        mistakes=[
            Mistake(
                f"{name} starts if two dice add up to {unfair}",
                "Anything random is fair",
                "Random isn't always fair. Count the rolls out of 36, and don't forget the sevens.",
            ),
            Mistake(
                "The older bot always starts",
                "A rule fixed in advance is fair",
                "Then the newer bot has no chance at all of the advantage.",
            ),
        ],
        hints=[
            "Fair means that each bot has the same chance.",
            "Count the cells of the dice grid.",
        ],
        solution=f"18 of the 36 rolls have an {fair} total, exactly half. But {ways} of them "
        f"total {unfair}.",
    )


@question((70, 400), (80, 500), (75, 600))
def forecasts(case: tuple[int, int]) -> Choice:
    said, games = case
    expected = games * said // 100
    wins = {"Ama": games - 8, "Ben": expected + 4, "Cai": games // 2 + 6}
    return Choice(
        f"Three friends each picked {games} games in which they gave a climber a chance of "
        f"**{said}%**. Whose “{said}%” can you **trust** to mean what it says?",
        "Ben's",
        table=[
            ("Friend", "Games", "Games that the climber won"),
            *((name, games, won) for name, won in wins.items()),
        ],
        mistakes=[
            Mistake(
                "Ama's",
                "Likely means certain",
                f"Her climbers nearly always won, so she should have said far more than {said}%.",
            ),
            Mistake(
                "Cai's",
                "Anything uncertain is fifty-fifty",
                f"Cai's climbers won about half of their games. Is that what {said}% promises?",
            ),
            Mistake(
                "Nobody's",
                "A chance fixes the exact count",
                "Luck moves the count a little. Is anyone within the margin of error?",
            ),
        ],
        hints=[f"Find {said}% of {games}.", "Whose count is close to that?"],
        solution=f"{said}% of {games} is {expected}. Ben's {wins['Ben']} is well within the margin "
        "of error. Ama's forecasts were too low, and Cai's too high.",
    )


@question((100, 56), (400, 58), (625, 53))
def away_survey(case: tuple[int, int]) -> Choice:
    people, share = case
    error = 100 // isqrt(people)
    yes, no = "Yes: the whole interval is above 50%", "No: the interval includes 50%"
    is_shown = share - error > 50
    return Choice(
        f"A survey asks {people} people in a city, chosen at random, and {share}% want a new "
        f"park. The margin of error is about 100 ÷ √{people} points. Is that good evidence that "
        "**more than half** of the city want it?",
        yes if is_shown else no,
        mistakes=[
            Mistake(
                no,
                "Chance makes data useless",
                f"Subtract the margin from {share}%. Is that still above 50%?",
            )
            if is_shown
            else Mistake(
                yes,
                IGNORES_SIZE,
                f"Another sample would give another share. Subtract the margin from {share}%.",
            )
        ],
        hints=[
            "Work out the margin of error.",
            "Is 50% within that distance of the survey's share?",
        ],
        solution=f"The margin is {error} points, so the interval is from {share - error}% to "
        f"{share + error}%.",
    )


@question((80, 3), (96, 4), (160, 5), withdrawn=[(160, 5)], added=[(192, 5)])
def away_cards(case: tuple[int, int]) -> Number:
    people, cards = case
    lucky = Fraction(people, 2**cards)
    return Number(
        f"{people} people each guess the colour of {cards} hidden cards. Nobody has any skill, so "
        f"each guess is right with chance 1/2. About how many people get **all {cards}** right?",
        lucky,
        unit="people",
        hints=[
            "What is the chance that one person gets them all right?",
            f"Find that share of {people}.",
        ],
        solution=f"Each person has a chance of 1/{2**cards}, and {people} ÷ {2**cards} = {lucky}. "
        "They look skilful, but were only lucky.",
        mistakes=[
            Mistake(0, WINNER_IS_BETTER, "Luck alone can give a perfect score."),
            Mistake(people // 2, "Treats a run as one roll", "That many get the first card right."),
        ],
    )


@question(2, 1, 5, stretch=True)
def games_needed(points: int) -> Number:
    root = 100 // points
    return Number(
        "With 100 games the margin of error is about 10 points. Using 100 ÷ √games, how many "
        f"games bring it down to **{points}**?",
        root**2,
        unit="games",
        hints=[f"100 ÷ what = {points}?", "That number is the square root of the games."],
        solution=f"100 ÷ {root} = {points}, so √games = {root} and games = {root}² = {root**2:,}.",
        mistakes=[
            Mistake(
                1000 // points,
                IN_PROPORTION,
                "The margin shrinks more slowly: halving it takes four times the games.",
            ),
            Mistake(root, "Stops at the square root", "That is √games. Now square it."),
        ],
    )


@question(20, 10, 30, stretch=True)
def many_tries(bots: int) -> Number:
    none = Fraction(39, 40) ** bots
    return Number(
        f"You test {bots} bots, and really none is better than Marmot. Each still has a 1 in 40 "
        "chance, by luck, of an interval wholly above 50%. What is the chance that **at least "
        "one** of them gets such an interval?",
        1 - none,
        hints=[
            "First find the chance that none of them does.",
            f"The tests are independent, so find 39/40 to the power {bots}.",
        ],
        solution=f"1 − (39/40)^{bots} ≈ {float(1 - none):.1%}. Try enough bots and one will do "
        "well "
        "by luck, so test your best one again with new dice.",
        mistakes=[
            Mistake(Fraction(1, 40), "Forgets how many were tried", "That is for one bot alone."),
            Mistake(
                Fraction(bots, 40),
                "Overlapping chances add",
                "Adding counts twice the times when two bots are lucky. Use the complement.",
            ),
            Mistake(none, "Forgets the complement", "That is the chance that none of them does."),
        ],
    )
