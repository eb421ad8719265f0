"""Small random games, and their worth by trying everything, with real lists of results."""

from collections import Counter
from fractions import Fraction as F
from functools import cache
from itertools import combinations

from summit_odds.errors import UserError
from summit_odds.models import vocabulary as v
from summit_odds.models.measures import SIGNS, whole
from summit_odds.models.reading import reader
from summit_odds.models.results import aspect, contents, is_among
from summit_odds.models.sense import Survey
from tests.summit_odds.models.random_models import Maker


class GameMaker(Maker):
    def thing(self):
        thing = super().thing()
        return v.Die(3) if isinstance(thing, v.Pack) else thing

    def win(self):
        amount = self.value() if self.rng.random() < 0.5 else v.Fixed(self.rng.randint(1, 3))
        return v.Win(amount, self.rng.choice("++-"))

    def step(self, depth):
        rng = self.rng
        kind = rng.choice(
            ["other", "other", "win", "win", "stop", "keep"] + ["choose"] * 3 * (depth < 2)
        )
        if kind == "keep":
            rule = rng.choice([None, v.Keeping(), v.Keeping("is", self.result())])
            return v.Draw(
                2, thing=rng.randrange(len(self.things)), again=rng.randint(1, 2), rule=rule
            )
        if kind == "choose":
            rule = v.Rule(self.event()) if rng.random() < 0.6 else None
            labels = "abc"[: rng.randint(2, 3)]
            return v.Choose(tuple(v.Option(x, self.steps(depth + 1)) for x in labels), rule)
        if kind == "stop":
            return v.If(self.event(), (v.Stop(),))
        return self.win() if kind == "win" else super().step(depth)

    def game(self, terms):
        self.names.append(v.YOURS if isinstance(terms, v.Duel) else v.WINNINGS)
        steps = self.draw(), self.step(0), self.step(1), v.If(self.event(), (self.win(),))
        return v.game("Random", self.things, steps, terms)


def random_game(seed, terms):
    for attempt in range(1000):
        try:
            model = GameMaker(f"{seed}/{attempt}", False).game(terms)
            Survey(model).check()
        except UserError:
            continue
        if any(v.is_choice(node) for _, node in model.parts):
            return model
    raise AssertionError("No game made sense.")


class TooBig(Exception):
    pass


class Brute:
    """Each method gives the first player's mean gain. A race's next turn is worth `guesses`."""

    def __init__(self, model, by_rule=False, most=20_000):
        self.model, self.by_rule, self.left = model, by_rule, most
        self.survey, self.guesses = Survey(model), {}
        self.full = {n: contents(thing) for n, thing in enumerate(model.things)}
        self.turn = cache(self.turn)

    def worth(self):
        return self.turn(0, 0, 0, 0)

    def turn(self, seat, turns, mine, other):
        names = {v.WINNINGS: mine, v.YOURS: mine, v.THEIRS: other}
        now = {"seat": seat, "turns": turns, "names": names, "goes": (), "held": self.full}
        return self.run(self.model.steps, now)

    def read(self, node, now):
        def leaf(node, _):
            if isinstance(node, v.Named):
                return lambda _: now["names"].get(node.name, 0)
            goes = [row for thing, row in now["goes"] if node.thing in (v.ANY, thing)]
            if node.kind == "steps":
                return lambda _: len(goes)
            row = [aspect(x, node.by) for go in (goes[-1:] if node.latest else goes) for x in go]
            return lambda _: whole(node, self.survey.kinds(node))(row)

        return reader(node, leaf)(None)

    def end(self, now):
        terms, mine, other = self.model.game, now["names"][v.YOURS], now["names"][v.THEIRS]
        if isinstance(terms, v.Stall):
            return mine - terms.price
        if terms.ending == "first":
            return self.guesses.setdefault((1 - now["seat"], 0, other, mine), 0.0)
        if now["turns"] + 1 < 2 * terms.target:
            return self.turn(1 - now["seat"], now["turns"] + 1, other, mine)
        return (other > mine) - (other < mine)

    def best(self, now, worths):
        return (min if now["seat"] else max)(worths)

    def run(self, steps, now):
        self.left -= 1
        if self.left < 0:
            raise TooBig
        if not steps or isinstance(steps[0], v.Stop):
            return self.end(now)
        step, rest, names = steps[0], steps[1:], now["names"]
        match step:
            case v.Draw():
                return self.go(step, step.count, step.again, (), rest, now)
            case v.Shuffle(thing):
                every = v.Draw(sum(self.full[thing].values()), "out", thing)
                return self.run((v.Refill(thing), every, v.Refill(thing), *rest), now)
            case v.Refill(thing):
                return self.run(rest, now | {"held": now["held"] | {thing: self.full[thing]}})
            case v.Change(name, sign, value):
                new = SIGNS[sign](names.get(name, 0), self.read(value, now))
                return self.run(rest, now | {"names": names | {name: new}})
            case v.Win(amount, sign):
                new, terms = SIGNS[sign](names[v.YOURS], self.read(amount, now)), self.model.game
                if getattr(terms, "ending", "") == "first" and (new := max(0, new)) >= terms.target:
                    return -1 if now["seat"] else 1
                return self.run(rest, now | {"names": names | {v.YOURS: new, v.WINNINGS: new}})
            case v.If(event, yes, no):
                return self.run((*(yes if self.read(event, now) else no), *rest), now)
            case v.Repeat(times, inner):
                return self.run(inner * times + rest, now)
            case v.Until(inner, event):
                return self.run((*inner, v.If(event, (), (step,)), *rest), now)
            case v.Choose(options, rule):
                if rule and self.by_rule and not now["seat"]:
                    options = [options[rule.then if self.read(rule.event, now) else rule.otherwise]]
                return self.best(now, [self.run((*each.steps, *rest), now) for each in options])

    def go(self, draw, count, again, row, rest, now, but=None):
        self.left -= 1
        held, every = now["held"][draw.thing], list(self.full[draw.thing])
        but = [self.read(each, now) for each in draw.but] if but is None else but
        if count:
            allowed = {x: n for x, n in held.items() if n and not is_among(x, but)}
            if not allowed:
                raise UserError("There is nothing left.")
            total, change = 0, {"back": 0, "out": -1, "more": 1}[draw.then]
            for x, n in allowed.items():
                after = now | {"held": now["held"] | {draw.thing: held | {x: n + change}}}
                total += F(n, sum(allowed.values())) * self.go(
                    draw, count - 1, again, (*row, x), rest, after, but
                )
            return total
        row = tuple(sorted(row, key=every.index)) if draw.again else row
        if not again:
            return self.run(rest, now | {"goes": (*now["goes"], (draw.thing, row))})
        keeps = {kept for size in range(len(row) + 1) for kept in combinations(row, size)}
        if draw.rule and self.by_rule and not now["seat"]:
            commonest = Counter(reversed(row)).most_common(1)[0][0]
            wanted = commonest if draw.rule.how == "commonest" else draw.rule.value
            keeps = [tuple(x for x in row if x == wanted)]
        return self.best(
            now, [self.go(draw, len(row) - len(k), again - 1, k, rest, now) for k in keeps]
        )

    def race(self, sweeps):
        """By playing on and on from each start of a turn, until the worths settle."""
        self.guesses[0, 0, 0, 0] = 0.0
        for _ in range(sweeps):
            self.turn.cache_clear()
            before = dict(self.guesses)
            for start in before:
                self.guesses[start] = float(self.turn(*start))
            if all(
                abs(worth - before.get(start, 9)) < 1e-9 for start, worth in self.guesses.items()
            ):
                return self.guesses[0, 0, 0, 0]
        raise TooBig
