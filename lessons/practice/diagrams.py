"""The skills that are answered by filling in a diagram."""

from fractions import Fraction as F

from summit_odds.exercises import (
    Branch,
    Find,
    FrequencyTree,
    Mistake,
    Tree,
    TwoWayTable,
    Venn,
    Worded,
)
from summit_odds.exercises.drawing import Draw, drawn_diagram, generated

TREES = Worded("Tree diagrams", id="trees")
VENNS = Worded("Venn diagrams", id="venn-diagrams")
TABLES = Worded("Two-way tables", id="two-way-tables")
FREQUENCY_TREES = Worded("Frequency trees", id="frequency-trees")

#: Chances in per cent. A half would hide which branch is which.
CHANCES = (10, 20, 30, 40, 60, 70, 80, 90)
IGNORES_THE_CLUE = "Ignores the clue"
SWAPS = "Swaps the two conditionals"
WRONG_WHOLE = "Takes a share of the wrong whole"


def _fork(yes: str, no: str, chance: F, *then: list[Branch]) -> list[Branch]:
    after_yes, after_no = then or ([], [])
    return [Branch(yes, chance, after_yes), Branch(no, 1 - chance, after_no)]


def _decimal(chance: F) -> str:
    return f"{float(chance):g}"


@generated(TREES, 1, (*CHANCES, 25, 75), CHANCES)
def trees_1(first: int, second: int) -> Draw | None:
    a, b = F(first, 100), F(second, 100)
    if a + b == 1:
        return None
    one, other = a * (1 - b), (1 - a) * b
    return drawn_diagram(
        Tree,
        f"Mia plays a game of chess, and then takes a penalty. She wins the game with a chance of "
        f"{_decimal(a)}, and scores with a chance of {_decimal(b)}. The two are independent. "
        "**Fill in each branch, and then each whole path.**",
        _fork("Win", "No win", a, *[_fork("Goal", "Miss", b)] * 2),
        find=[
            Find("Chance of a win or a goal, but not both", ["Win then Miss", "No win then Goal"])
        ],
        hint="The chances at a fork add up to 1. Multiply along a path, and add different paths.",
        solution=f"A win and a miss is {_decimal(a)} × {_decimal(1 - b)} = {_decimal(one)}. No win "
        f"and a goal is {_decimal(1 - a)} × {_decimal(b)} = {_decimal(other)}. Together they make "
        f"{_decimal(one + other)}.",
        mistakes=[
            Mistake(
                f"Win then Goal: {_decimal(a + b)}"
                if a + b < 1
                else f"No win then Miss: {_decimal(2 - a - b)}",
                "Adds where it should multiply",
                "Both must happen, so multiply along the path.",
            ),
            Mistake(
                f"Chance of a win or a goal, but not both: {_decimal(one)}",
                "Follows only one path",
                "A goal with no win counts too.",
            ),
        ],
        decimals=True,
    )


@generated(TREES, 2, range(3, 13), range(2, 12))
def trees_2(mints: int, toffees: int) -> Draw | None:
    total, left = mints + toffees, mints + toffees - 1
    after = (_fork("Mint", "Toffee", F(count, left)) for count in (mints - 1, mints))
    return drawn_diagram(
        Tree,
        f"A tin holds {mints} mints and {toffees} toffees. You take one without looking, and eat "
        "it. Then you take another. **Fill in each branch, and then each whole path.**",
        _fork("Mint", "Toffee", F(mints, total), *after),
        find=[Find("Chance of one of each", ["Mint then Toffee", "Toffee then Mint"])],
        hint=f"The second sweet is one of only {left}. How many of those are mints?",
        solution=f"After a mint, {mints - 1} of the {left} left are mints. After a toffee, {mints} "
        f"are. One of each is {mints}/{total} × {toffees}/{left} + {toffees}/{total} × "
        f"{mints}/{left} = {2 * mints * toffees}/{total * left}.",
        mistakes=[
            Mistake(
                f"Mint after Mint: {mints}/{total}",
                "The second draw is like the first",
                "The first sweet has gone, so the tin has changed.",
            ),
            Mistake(
                f"Mint after Mint: {mints - 1}/{total}",
                "Changes the part but not the whole",
                "One sweet has gone, so the total is smaller too.",
            ),
            Mistake(
                f"Chance of one of each: {mints * toffees}/{total * left}",
                "Counts only one order",
                "The mint can come first or second.",
            ),
        ],
    )


@generated(TREES, 3, (20, 30, 40, 60, 70), (30, 40, 60, 70, 80, 90), (5, 10, 15, 20, 25))
def trees_3(wet: int, if_wet: int, if_dry: int) -> Draw | None:
    rain, a, b = F(wet, 100), F(if_wet, 100), F(if_dry, 100)
    one, other, name = rain * a, (1 - rain) * b, "Chance that it is wet, if the bus is late"
    return drawn_diagram(
        Tree,
        f"{wet}% of days are wet. A bus is late on {if_wet}% of wet days, and on {if_dry}% of dry "
        "days. **Fill in each branch, and then each whole path.**",
        _fork("Wet", "Dry", rain, *(_fork("Late", "On time", chance) for chance in (a, b))),
        find=[Find(name, ["Wet then Late"], out_of=["Wet then Late", "Dry then Late"])],
        hint="Two paths end in a late bus. What share of their total is the wet one?",
        solution=f"Wet and late is {_decimal(rain)} × {_decimal(a)} = {_decimal(one)}. Dry and "
        f"late is {_decimal(1 - rain)} × {_decimal(b)} = {_decimal(other)}. So the chance is "
        f"{_decimal(one)} ÷ {_decimal(one + other)} = {one / (one + other)}.",
        mistakes=[
            Mistake(
                f"{name}: {_decimal(a)}", SWAPS, "That is the chance of a late bus if it is wet."
            ),
            Mistake(
                f"{name}: {_decimal(one)}", IGNORES_THE_CLUE, "Divide by the chance of a late bus."
            ),
        ],
        decimals=True,
    )


def _twice(event: str, count: int) -> Mistake:
    feedback = f"{count} is the whole circle, which includes the middle part."
    return Mistake(f"{event} only: {count}", "Counts the overlap twice", feedback)


@generated(VENNS, 1, range(5, 13), range(3, 10), range(2, 7), range(4, 11, 2))
def venn_1(cat: int, dog: int, both: int, neither: int) -> Draw | None:
    total = cat + dog + both + neither
    return drawn_diagram(
        Venn,
        f"Of {total} pupils, {cat + both} have a cat and {dog + both} have a dog. These include "
        f"{both} who have both. **Fill in the diagram.** Then one pupil is picked at random.",
        ["Cat", "Dog"],
        only=[cat, dog],
        both=both,
        neither=neither,
        find=[Find("Chance that they have neither", ["Neither"], out_of="Total")],
        hint="Start in the middle. The box outside the circles is for those who have neither.",
        solution=f"Cat only is {cat + both} − {both} = {cat}, and dog only is {dog + both} − "
        f"{both} = {dog}. That leaves {total} − {cat} − {both} − {dog} = {neither}, out of "
        f"{total}.",
        mistakes=[_twice("Cat", cat + both)],
    )


@generated(VENNS, 2, range(8, 20, 2), range(5, 18, 2), range(3, 10), range(2, 12, 3))
def venn_2(tea: int, coffee: int, both: int, neither: int) -> Draw | None:
    total, name = tea + coffee + both + neither, "Chance that they like just one of the two"
    return drawn_diagram(
        Venn,
        f"Of {total} people, {tea + both} like tea, {coffee + both} like coffee, and {neither} "
        "like neither. **Fill in the diagram.** Then one person is picked at random.",
        ["Tea", "Coffee"],
        only=[tea, coffee],
        both=both,
        neither=neither,
        given=["Neither"],
        find=[Find(name, ["Tea only", "Coffee only"], out_of="Total")],
        hint="How many people are inside the circles? Adding the two totals gives more. Why?",
        solution=f"{total} − {neither} = {total - neither} are in the circles. The totals add up "
        f"to {total - neither + both}, so {both} are counted twice, and like both. Just one is "
        f"liked by {tea} + {coffee} = {tea + coffee}, out of {total}.",
        mistakes=[
            _twice("Tea", tea + both),
            Mistake(
                f"{name}: {total - neither}/{total}",
                "Takes “just one” for “at least one”",
                "Leave out those who like both.",
            ),
        ],
    )


@generated(VENNS, 3, range(8, 20, 2), range(5, 18, 2), range(3, 10), range(4, 14, 3))
def venn_3(art: int, music: int, both: int, neither: int) -> Draw | None:
    total, name = art + music + both + neither, "Chance that they take art"
    return drawn_diagram(
        Venn,
        f"Of {total} students, {art + both} take art and {music + both} take music. {art + music} "
        "take just one of the two. **Fill in the diagram.** Then one student is picked at random "
        "from those who do **not** take music.",
        ["Art", "Music"],
        only=[art, music],
        both=both,
        neither=neither,
        find=[Find(name, ["Art only"], out_of=["Art only", "Neither"])],
        hint="Adding the two totals counts those who take just one once, and the middle twice.",
        solution=f"The middle is ({art + both} + {music + both} − {art + music}) ÷ 2 = {both}. "
        f"Outside the Music circle there are {art} + {neither} = {art + neither} students, and "
        f"{art} of them take art.",
        mistakes=[
            Mistake(
                f"Both: {2 * both}", "Counts the overlap twice", "The middle is in both totals."
            ),
            Mistake(f"{name}: {art}/{total}", IGNORES_THE_CLUE, "Count only those without music."),
        ],
    )


@generated(TABLES, 1, range(4, 13, 2), range(7, 20, 3), range(3, 12, 2), range(12, 25, 4))
def tables_1(a: int, b: int, c: int, d: int) -> Draw | None:
    total, name = a + b + c + d, "Chance of an adult who skis"
    return drawn_diagram(
        TwoWayTable,
        f"Each of {total} people either skis or skates. **Fill in the table.** Then one person is "
        "picked at random from them all.",
        ["Child", "Adult"],
        ["Ski", "Skate"],
        [[a, b], [c, d]],
        given=["Child and Ski", "Child total", "Ski total", "Total"],
        find=[Find(name, ["Adult and Ski"], out_of="Total")],
        hint="Look for a row or a column that has only one gap.",
        solution=f"{a + c} − {a} = {c} adults ski, and {a + b} − {a} = {b} children skate. There "
        f"are {total} − {a + b} = {c + d} adults, so {d} of them skate. The chance is {c} out of "
        f"{total}.",
        mistakes=[
            Mistake(f"{name}: {c}/{c + d}", WRONG_WHOLE, "Anyone may be picked, not only an adult.")
        ],
    )


@generated(TABLES, 2, range(9, 30, 4), range(6, 23, 4), range(4, 17, 3), range(15, 36, 5))
def tables_2(a: int, b: int, c: int, d: int) -> Draw | None:
    total, name = a + b + c + d, "Chance that it was in the sun"
    return drawn_diagram(
        TwoWayTable,
        f"Of {total} seeds, {a + b} were planted in the sun and the rest in the shade. {a + c} "
        f"grew in all, and {d} of those in the shade died. **Fill in the table.** Then one seed is "
        "picked at random from those that **grew**.",
        ["Sun", "Shade"],
        ["Grew", "Died"],
        [[a, b], [c, d]],
        given=["Total"],
        find=[Find(name, ["Sun and Grew"], out_of="Grew total")],
        hint="First put in the numbers that you are told. Then look for a line with one gap.",
        solution=f"{total} − {a + b} = {c + d} were in the shade, and {c + d} − {d} = {c} of those "
        f"grew. So {a + c} − {c} = {a} grew in the sun, out of the {a + c} that grew.",
        mistakes=[
            Mistake(
                f"{name}: {a}/{a + b}", SWAPS, "That is the share of the sunny seeds that grew."
            ),
            Mistake(f"{name}: {a}/{total}", IGNORES_THE_CLUE, "Count only the seeds that grew."),
        ],
    )


@generated(TABLES, 3, (40, 60, 80, 120), (50, 70, 90, 110), (15, 25, 35, 45, 65), (10, 20, 30, 40))
def tables_3(town: int, farm: int, first: int, second: int) -> Draw | None:
    a, c = town * first // 100, farm * second // 100
    total, b, d, name = town + farm, town - a, farm - c, "Chance that they live on a farm"
    return drawn_diagram(
        TwoWayTable,
        f"Of {total} pupils, {town} live in town and the rest on farms. {first}% of those in town "
        f"cycle to school, and {a + c} pupils cycle in all. The others take the bus. **Fill in the "
        "table.** Then one pupil is picked at random from those on the **bus**.",
        ["Town", "Farm"],
        ["Cycle", "Bus"],
        [[a, b], [c, d]],
        given=["Total", "Town total"],
        find=[Find(name, ["Farm and Bus"], out_of="Bus total")],
        hint=f"The {first}% is a share of the {town} who live in town.",
        solution=f"{first}% of {town} is {a}, so {a + c} − {a} = {c} cycle from farms. The bus has "
        f"{town} − {a} = {b} from town and {farm} − {c} = {d} from farms: {d} out of {b + d}.",
        mistakes=[
            Mistake(
                f"Town and Cycle: {first}",
                "Takes a per cent for a count",
                f"Find {first}% of {town}.",
            ),
            Mistake(f"{name}: {d}/{farm}", SWAPS, "That is the share of farm pupils on the bus."),
            Mistake(f"{name}: {d}/{total}", IGNORES_THE_CLUE, "Count only those on the bus."),
        ],
    )


@generated(FREQUENCY_TREES, 1, range(18, 40, 4), range(5, 16, 2), range(8, 21, 3), range(12, 31, 6))
def frequency_trees_1(a: int, b: int, c: int, d: int) -> Draw | None:
    total, name = a + b + c + d, "Chance that they passed"
    return drawn_diagram(
        FrequencyTree,
        f"{total} people took a test. {a + b} of them had lessons, and {a} of those passed. {d} of "
        "the others failed. **Fill in the counts.** Then one person is picked at random from them "
        "all.",
        ["Lessons", "None"],
        ["Pass", "Fail"],
        [[a, b], [c, d]],
        given=["Total"],
        find=[Find(name, ["Lessons and Pass", "None and Pass"], out_of="Total")],
        hint="The two boxes after a fork add up to the box before it.",
        solution=f"{total} − {a + b} = {c + d} had no lessons, and {c + d} − {d} = {c} of them "
        f"passed. So {a} + {c} = {a + c} passed, out of {total}.",
        mistakes=[
            Mistake(
                f"{name}: {a}/{total}", "Follows only one path", "Some passed without lessons."
            ),
            Mistake(f"{name}: {a}/{a + b}", WRONG_WHOLE, "That is only among those with lessons."),
        ],
    )


@generated(
    FREQUENCY_TREES, 2, (200, 400, 600, 800), (30, 40, 60, 70), (5, 10, 15), (20, 25, 35, 45)
)
def frequency_trees_2(total: int, share: int, first: int, second: int) -> Draw | None:
    road = total * share // 100
    rail, name = total - road, "Chance that it was late"
    a, c = road * first // 100, rail * second // 100
    return drawn_diagram(
        FrequencyTree,
        f"Of {total} parcels, {share}% went by road and the rest by rail. {first}% of those by "
        f"road were late, and so were {second}% of those by rail. **Fill in the counts.** Then one "
        "parcel is picked at random from them all.",
        ["Road", "Rail"],
        ["Late", "On time"],
        [[a, road - a], [c, rail - c]],
        given=["Total"],
        find=[Find(name, ["Road and Late", "Rail and Late"], out_of="Total")],
        hint="Each per cent is a share of the box just before it.",
        solution=f"{share}% of {total} is {road}, which leaves {rail}. {first}% of {road} is {a}, "
        f"and {second}% of {rail} is {c}. So {a + c} were late, out of {total}.",
        mistakes=[
            Mistake(
                f"Road and Late: {total * first // 100}",
                WRONG_WHOLE,
                f"The {first}% is a share of the parcels that went by road.",
            ),
            Mistake(
                f"{name}: {first + second}/200",
                "Averages the rates alone",
                "The two groups differ in size. Add the late parcels.",
            ),
        ],
    )


@generated(FREQUENCY_TREES, 3, (1000, 2000, 5000), (2, 4, 6, 8, 12), (75, 80, 90, 95), (5, 10, 15))
def frequency_trees_3(total: int, share: int, caught: int, alarms: int) -> Draw | None:
    cracked = total * share // 100
    sound, name = total - cracked, "Chance that it is cracked"
    (a, rest), (c, other_rest) = divmod(cracked * caught, 100), divmod(sound * alarms, 100)
    if rest or other_rest:
        return None
    return drawn_diagram(
        FrequencyTree,
        f"Of {total:,} bolts, {share}% are cracked. A scanner beeps for {caught}% of the cracked "
        f"ones, and for {alarms}% of the sound ones. **Fill in the counts.** Then one bolt is "
        "picked at random from those that made it **beep**.",
        ["Cracked", "Sound"],
        ["Beep", "Quiet"],
        [[a, cracked - a], [c, sound - c]],
        given=["Total"],
        find=[Find(name, ["Cracked and Beep"], out_of=["Cracked and Beep", "Sound and Beep"])],
        hint="Two boxes hold the bolts that beep. What share of those is cracked?",
        solution=f"{cracked} are cracked, and {caught}% of them is {a}. {sound:,} are sound, and "
        f"{alarms}% of them is {c}. So {a} are cracked, out of the {a + c:,} that beep.",
        mistakes=[
            Mistake(
                f"{name}: {caught}/100", SWAPS, "That is the chance that a cracked bolt beeps."
            ),
            Mistake(f"{name}: {a}/{total}", IGNORES_THE_CLUE, "Count only the bolts that beep."),
        ],
    )
