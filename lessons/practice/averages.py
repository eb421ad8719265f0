"""Skills with a long-run mean: expected value, waiting and risk."""

from fractions import Fraction as F

from summit_odds.exercises import Mistake, Worded
from summit_odds.exercises.drawing import Draw, drawn, generated

from .common import FEW, MANY, SOME, a_spinner, other_way

EXPECTATION = Worded("Expected value", id="expectation")
WAITING = Worded("Waiting times", id="waiting")
RISK = Worded("Risk and insurance", id="risk")
TENS = range(10, 100, 10)


@generated(EXPECTATION, 1, FEW, FEW, range(10, 61, 10))
def expectation_1(red: int, blue: int, prize: int) -> Draw | None:
    return drawn(
        f"{a_spinner(red, blue)} Red wins {prize} points, and blue wins nothing. What is the "
        "**expected** score for one spin?",
        F(prize * red, red + blue),
        f"Imagine {red + blue} spins, one on each part. What is the mean score?",
        f"Multiply the score by its chance: {prize} × {red}/{red + blue}.",
        Mistake(F(prize, 2), "Averages the scores alone", "The scores are not equally likely."),
        tempting=[F(prize, red), red, blue, red + blue],
        unit="points",
    )


@generated(EXPECTATION, 2, FEW, FEW, range(4, 21, 4), range(2, 6))
def expectation_2(red: int, blue: int, prize: int, loss: int) -> Draw | None:
    parts = red + blue
    return drawn(
        f"{a_spinner(red, blue)} Red wins {prize} points, and blue loses {loss}. What is the "
        "**expected** score for one spin?",
        F(prize * red - loss * blue, parts),
        "A loss is a negative score. Multiply each score by its chance.",
        f"{prize} × {red}/{parts} − {loss} × {blue}/{parts}.",
        Mistake(F(prize * red, parts), "Leaves out the loss", "Blue takes points away."),
        Mistake(
            F(prize - loss, 2), "Averages the scores alone", "The scores are not equally likely."
        ),
        tempting=[0, prize - loss, loss, red, blue, parts],
        unit="points",
    )


@generated(EXPECTATION, 3, (50, 100, 200), (40, 50, 100), range(2, 9), (5, 10), (2, 3))
def expectation_3(tickets: int, top: int, small: int, prize: int, price: int) -> Draw | None:
    won = F(top + small * prize, tickets)
    return drawn(
        f"A box holds {tickets} tickets. One wins {top} points, {small} win {prize} points each, "
        f"and the rest win nothing. You pay {price} points for a random ticket. What is your "
        "**expected gain**, after paying? A loss is a negative gain.",
        won - price,
        "Share all the prizes between all the tickets.",
        f"The prizes total {top + small * prize} points, so the expected gain is "
        f"{top + small * prize}/{tickets} − {price}.",
        Mistake(won, "Leaves out the price", "You pay for the ticket, win or lose."),
        tempting=[-price, price - won],
        unit="points",
    )


@generated(WAITING, 1, FEW, range(2, 31))
def waiting_1(red: int, blue: int) -> Draw | None:
    return drawn(
        f"{a_spinner(red, blue)} You spin until you get red. How many spins does that take, "
        "**on average**?",
        F(red + blue, red),
        "If something has a chance of 1/4, it takes 4 tries on average.",
        f"The mean wait is 1 divided by the chance: 1 ÷ ({red}/{red + blue}).",
        Mistake(F(blue, red), "Leaves out the last try", "The red spin counts too."),
        tempting=[2, red, blue],
        unit="spins",
    )


@generated(WAITING, 2, SOME, MANY)
def waiting_2(red: int, blue: int) -> Draw | None:
    parts = red + blue
    return drawn(
        f"{a_spinner(red, blue)} You spin until you get red. **After that**, you spin until you "
        "get blue. How many spins is that in all, on average?",
        F(parts, red) + F(parts, blue),
        "Find each mean wait by itself.",
        f"Add the two mean waits: {parts}/{red} + {parts}/{blue}.",
        Mistake(F(parts, red), "Stops after one wait", "There is a second wait, for blue."),
        tempting=[4, parts, red, blue],
        unit="spins",
    )


@generated(WAITING, 3, SOME, MANY)
def waiting_3(red: int, blue: int) -> Draw | None:
    parts = red + blue
    return drawn(
        f"{a_spinner(red, blue)} You spin until you have seen **both colours**, in either order. "
        "How many spins does that take, on average?",
        1 + F(red, blue) + F(blue, red),
        "Spin once. If it is red, how long is the wait for blue? And if it is blue?",
        f"After one spin, you wait for the other colour: 1 + {red}/{parts} × {parts}/{blue} + "
        f"{blue}/{parts} × {parts}/{red}.",
        Mistake(
            F(parts, red) + F(parts, blue),
            "Adds waits that overlap",
            "Blue may come while you are waiting for red.",
        ),
        tempting=[3, parts, red, blue],
        unit="spins",
    )


@generated(RISK, 1, range(2, 21), range(100, 1201, 100))
def risk_1(percent: int, cost: int) -> Draw | None:
    return drawn(
        f"A bicycle has a chance of {percent}% of being stolen this year. A new one costs "
        f"{cost:,} coins. What is the **expected** loss?",
        F(percent * cost, 100),
        "Imagine 100 such bicycles. Share the losses between them.",
        f"Multiply the loss by its chance: {percent}/100 × {cost:,}.",
        Mistake(0, "Takes the likeliest outcome", "A rare loss still counts in the mean."),
        tempting=[percent, F(cost, percent)],
        unit="coins",
    )


@generated(RISK, 2, range(2, 11), range(200, 901, 100), TENS)
def risk_2(percent: int, cost: int, price: int) -> Draw | None:
    loss = percent * cost // 100
    if price <= loss:
        return None
    return drawn(
        f"A phone has a chance of {percent}% of breaking, and the repair costs {cost} coins. "
        f"Insurance costs {price} coins, and pays for the repair. On average, how much **more** "
        "do you pay if you insure?",
        price - loss,
        "What is the expected cost with no insurance?",
        f"With none, you expect to pay {percent}/100 × {cost} = {loss}. Then {price} − {loss}.",
        Mistake(price, "Leaves out the risk", "Without insurance, you sometimes pay for a repair."),
        tempting=[loss, percent],
        unit="coins",
    )


@generated(RISK, 3, MANY, MANY)
def risk_3(prize: int, loss: int) -> Draw | None:
    return drawn(
        f"In a quiz, a right guess wins {prize} points, and a wrong guess loses {loss}. Passing "
        "scores 0. At what chance of being right is guessing **just as good** as passing, on "
        "average?",
        F(loss, prize + loss),
        "Call the chance p. Write the expected score, and make it 0.",
        f"{prize} × p = {loss} × (1 − p), so p = {loss}/{prize + loss}.",
        Mistake(F(1, 2), "The likelier outcome decides", "The win and the loss differ in size."),
        other_way(F(prize, prize + loss), "That is the chance of being wrong."),
        tempting=[F(loss, prize), F(prize, loss), F(1, prize), F(1, loss)],
    )
