"""Small random models that use the whole vocabulary, and their answers by brute force."""

from fractions import Fraction as F
from random import Random
from typing import get_args

from summit_odds.errors import UserError
from summit_odds.models import python
from summit_odds.models import vocabulary as v
from summit_odds.models.editing import can_empty
from summit_odds.models.results import aspect, contents
from summit_odds.models.sense import Survey

RELATIONS = get_args(v.Relation)


class Maker:
    def __init__(self, seed, endless):
        self.rng, self.endless = Random(seed), endless
        self.things = tuple(self.thing() for _ in range(self.rng.choice([1, 1, 2])))
        self.names = []

    def thing(self):
        rng = self.rng
        labels = rng.choice([["red", "blue", "green"], [1, 2, 3], [-1, F(1, 2), 2]])
        labels = labels[: rng.randint(2, 3)]
        return rng.choice(
            [
                v.Coin(),
                v.Die(rng.randint(2, 4)),
                v.Die(faces=tuple(rng.choices(labels, k=4))),
                v.Spinner(tuple(v.Share(x, rng.choice([1, 2, F(1, 3)])) for x in labels)),
                v.Bag(tuple(v.Share(x, rng.randint(1, 3)) for x in labels)),
                v.Bag(tuple(v.Share(x, 2) for x in labels)),
                v.Numbers(rng.randint(3, 5)),
                v.Pack() if rng.random() < 0.5 else v.Numbers(4),
            ]
        )

    def result(self, by="rank"):
        return aspect(self.rng.choice(list(contents(self.rng.choice(self.things)))), by)

    def measure(self, kinds):
        rng = self.rng
        kind, by = rng.choice(kinds), rng.choice(["rank", "rank", "suit", "colour", "name"])
        values = tuple(self.result(by) for _ in range(rng.randint(1, 2)))
        relation = rng.choice(RELATIONS) if kind == "count" else "is"
        if kind in ("groups", "pair"):
            values = tuple(rng.choice([1, 2, 2, 3, 4]) for _ in values)
        elif kind not in ("count", "ends", "contains") and (kind != "run" or rng.random() < 0.5):
            values = ()
        thing = rng.choice([v.ANY, v.ANY, rng.randrange(len(self.things))])
        return v.Measure(kind, values, relation, rng.randint(1, 2), thing, rng.random() < 0.35, by)

    def value(self):
        rng, luck = self.rng, self.rng.random()
        if luck < 0.25 and self.names:
            return v.Named(rng.choice(self.names))
        if luck > 0.85:
            other = self.value() if rng.random() < 0.6 else v.Fixed(2)
            return v.Worked(self.value(), rng.choice(["+", "-", "*", "apart"]), other)
        return self.measure([kind for kind in get_args(v.Kind) if kind not in v.PATTERNS])

    def event(self):
        rng, luck = self.rng, self.rng.random()
        if luck < 0.15:
            return v.Joined(
                rng.choice(["all", "any", "none", "not all"]), (self.event(), self.event())
            )
        if luck < 0.3:
            return v.Shows(self.measure(v.PATTERNS), rng.random() < 0.7)
        relation = rng.choice(RELATIONS)
        count = rng.randint(1, 2) if relation in ("is", "not") else 1
        return v.Compare(self.value(), relation, tuple(self.other() for _ in range(count)))

    def other(self):
        if self.rng.random() < 0.2:
            return self.value()
        return v.Fixed(self.rng.choice([0, 1, 1, 2, 2, 3, F(3, 2), self.result()]))

    def draw(self):
        rng, thing = self.rng, self.rng.randrange(len(self.things))
        then = (
            rng.choice(["back", "out", "out", "more"]) if can_empty(self.things[thing]) else "back"
        )
        but = (self.other(),) if rng.random() < 0.12 else ()
        return v.Draw(rng.choice([1, 1, 2, 3]), then, thing, but)

    def steps(self, depth):
        return tuple(self.step(depth) for _ in range(self.rng.randint(0, 2)))

    def step(self, depth):
        rng = self.rng
        kind = rng.choice(
            ["draw", "change"] * 2 + ["bag"] + ["if", "repeat", "until"] * (depth < 2)
        )
        if kind == "bag":
            return rng.choice([v.Shuffle, v.Refill, v.Refill])(rng.randrange(len(self.things)))
        if kind == "change":
            value = self.value() if rng.random() < 0.6 else v.Fixed(rng.randint(-1, 2))
            self.names.append(rng.choice(["the score", "x"]))
            return v.Change(self.names[-1], rng.choice("==++-*"), value)
        if kind == "if":
            return v.If(self.event(), self.steps(depth + 1), self.steps(depth + 1))
        if kind == "repeat":
            return v.Repeat(rng.randint(1, 3), self.steps(depth + 1))
        return self.until(depth) if kind == "until" else self.draw()

    def until(self, depth):
        steps = (self.draw(), *self.steps(depth + 1))
        stop = v.Compare(v.Measure("steps"), ">=", (v.Fixed(3),))
        if self.endless:
            stop = v.Compare(v.Measure("last"), "is", (v.Fixed(self.result()),))
        return v.Until(steps, v.Joined("any", (self.event(), stop)))

    def model(self):
        rng = self.rng
        first = self.until(1) if self.endless else self.draw()
        steps = (first, *self.steps(0), *self.steps(1)[:1])
        asks = rng.choice(["chance", "chance", "mean", "spread", "distribution"])
        about = self.event() if asks == "chance" else self.value()
        given = self.event() if rng.random() < 0.25 else None
        return v.Model(self.things, steps, v.Question(asks, about, given))


def random_model(seed, endless=False):
    """The first one from this seed that makes sense."""
    for attempt in range(1000):
        try:
            model = Maker(f"{seed}/{attempt}", endless).model()
            Survey(model).check()
        except UserError:
            continue
        return model
    raise AssertionError("No model made sense.")


def trial_of(model):
    """The function in the model's own Python."""
    space = {}
    exec(python(model).rpartition("\n\n\n")[0], space)
    return space["trial"]


def chances(outcomes):
    total = sum(outcomes.values())
    return {outcome: F(weight, total) for outcome, weight in outcomes.items()}
