"""A model as a function of `rng`, for a person to read and run. It is never run here."""

import builtins
import json
import keyword
import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import inf, log10
from typing import Any

from .editing import noun_of
from .editing import plain as as_experiment
from .measures import ORDERS, group_sizes, needed
from .sense import Scope, Survey, scope_of
from .sentences import sentences
from .vocabulary import (
    ANY,
    Bag,
    Change,
    Coin,
    Compare,
    Die,
    Draw,
    Event,
    Fixed,
    If,
    Joined,
    Measure,
    Model,
    Named,
    Numbers,
    Pack,
    Path,
    Range,
    Refill,
    Repeat,
    Shows,
    Shuffle,
    Spinner,
    Step,
    Thing,
    Until,
    Value,
    Worked,
)  # fmt: skip

#: The most draws, over all ways, for which the code ends by calling `exactly`.
_FOLLOWED = 1_000_000
_IMPORTS = {
    "Counter": "collections", "namedtuple": "collections", "Fraction": "fractions",
    "combinations": "itertools", "groupby": "itertools", "prod": "math",
}  # fmt: skip
_HELPERS = {
    "longest_run": '''def longest_run(results):
    """The most in a row that are the same."""
    return max((len(list(run)) for _, run in groupby(results)), default=0)''',
    "longest_run_of": '''def longest_run_of(wanted, results):
    """The most in a row that are wanted."""
    runs = groupby(result in wanted for result in results)
    return max((len(list(run)) for is_wanted, run in runs if is_wanted), default=0)''',
    "groups": '''def groups(results):
    """The sizes of the groups of two or more alike, biggest first."""
    return sorted((size for size in Counter(results).values() if size > 1), reverse=True)''',
    "has_in_a_row": '''def has_in_a_row(pattern, results):
    """Whether the pattern is anywhere in the results."""
    return any(results[n : n + len(pattern)] == pattern for n in range(len(results)))''',
    "cards": """Card = namedtuple("Card", "rank suit colour name")
RANKS = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split()
SUITS = {"hearts": "red", "diamonds": "red", "clubs": "black", "spades": "black"}
PACK = [
    Card(rank, suit, colour, f"{word} of {suit}")
    for suit, colour in SUITS.items()
    for rank, word in enumerate(RANKS, start=1)
]""",
}
_NEEDS = {
    "longest_run": "groupby", "longest_run_of": "groupby", "groups": "Counter",
    "cards": "namedtuple",
}  # fmt: skip
#: Each measure's code, and what that uses.
_MEASURES = {
    "total": ("sum({row})", ""),
    "count": ("sum({test} for x in {row})", ""),
    "count one": ("{row}.count({one})", ""),
    "different": ("len(set({row}))", ""),
    "unseen": ("{kinds} - len(set({row}))", ""),
    "most": ("max(Counter({row}).values(), default=0)", "Counter"),
    "highest": ("max({row})", ""),
    "lowest": ("min({row})", ""),
    "kth": ("sorted({row})[-{k}]", ""),
    "gap": ("max({row}) - min({row})", ""),
    "product": ("prod({row})", "prod"),
    "average": ("sum({row}) / Fraction(len({plain}))", "Fraction"),
    "run": ("longest_run({row})", "longest_run"),
    "run of": ("longest_run_of({sought}, {row})", "longest_run_of"),
    "first": ("{row}[0]", ""),
    "last": ("{row}[-1]", ""),
    "nth": ("{row}[{place}]", ""),
    "placed": ("sum(x == place for place, x in enumerate({row}, start=1))", ""),
    "size": ("len({row})", ""),
    "groups": ("groups({row}) == {sought}", "groups"),
    "ends": ("{row}[-{length}:] == {sought}", ""),
    "contains": ("has_in_a_row({sought}, {row})", "has_in_a_row"),
    "pair": ("any(a + b in {sought} for a, b in combinations({row}, 2))", "combinations"),
}
_TAKEN = {
    "rng", "trial", "x", "a", "b", "place", "card", "taken", "allowed", "drawn", "outcomes",
    "exactly", "simulate", *_IMPORTS, *_HELPERS, *keyword.kwlist, *dir(builtins),
}  # fmt: skip


def python(model: Model) -> str:
    """A whole program: `trial(rng)`, and the lines that print the answer."""
    return _Coder(as_experiment(model)).program()


class _Coder:
    def __init__(self, model: Model) -> None:
        self.model, self.survey = model, Survey(model).check()
        self._uses: set[str] = set()
        self._names: dict[object, str] = {}
        self._said = {(line.role, line.path): str(line) for line in sentences(model)}
        goes = [(path, n) for path, n in model.parts if isinstance(n, Draw | Shuffle)]
        #: With a single go, every measure is of the same list.
        self._is_one_go = len(goes) == 1 and len(goes[0][0]) == 2
        self._goes = goes
        self._things = [
            self._name(("thing", place), noun_of(thing)) for place, thing in enumerate(model.things)
        ]
        self._scopes = {scope_of(m) for m in self.survey.reach if m.kind != "steps"}
        self._counted = {m.thing for m in self.survey.reach if m.kind == "steps"}
        for scope in sorted(self._scopes):
            self._results(scope)

    def program(self) -> str:
        body = list(self._opening())
        body += self._steps(self.model.steps, ("steps",))
        question = self.model.question
        if question.given:
            body += [
                f"# {self._said['given', ('question', 'given')]}",
                f"if not ({self._event(question.given)}):",
                "    return None  # This trial doesn't count.",
            ]
        about = question.about
        answer = self._event(about) if isinstance(about, Event) else self._value(about)
        body += [f"# {self._said['question', ('question',)]}", f"return {answer}"]
        ending, how = self._ending()
        helpers = [code for name, code in _HELPERS.items() if name in self._uses]
        used = self._uses | {_NEEDS[name] for name in self._uses & _NEEDS.keys()}
        modules: dict[str, list[str]] = {}
        for name in filter(used.__contains__, _IMPORTS):
            modules.setdefault(_IMPORTS[name], []).append(name)
        imports = [f"from {module} import {', '.join(own)}\n" for module, own in modules.items()]
        top = "".join(imports) + "\n" * bool(imports) + f"from summit_odds.probability import {how}"
        trial = "\n".join(["def trial(rng):", *_indented(body)])
        return "\n\n\n".join([top, *helpers, trial, ending]) + "\n"

    def _ending(self) -> tuple[str, str]:
        question, most = self.model.question, self.survey.known[ANY, False].most
        ways = self._digits(self.model.steps)
        is_small = not self.survey.is_continuous and ways + log10(most) < log10(_FOLLOWED)
        lines = [f"outcomes = {'exactly(trial)' if is_small else 'simulate(trial, 10_000)'}"]
        if question.given:
            lines.append("outcomes = outcomes.given(lambda outcome: outcome is not None)")
        answer = {
            "chance": "outcomes.chance(lambda happened: happened)",
            "mean": "outcomes.mean()",
            "spread": "outcomes.sd()",
            "distribution": "dict(outcomes)",
        }[question.asks]
        is_rough = not is_small and question.asks != "distribution"
        lines.append(f'print("About", float({answer}))' if is_rough else f"print({answer})")
        return "\n".join(lines), "exactly" if is_small else "simulate"

    def _digits(self, steps: Sequence[Step]) -> float:
        """At most this many digits are in the number of ways that some steps can go."""
        digits, held = 0.0, self.survey.contents
        for step in steps:
            match step:
                case Draw(count, _, thing):
                    digits += count * log10(len(held[thing]) or 1)
                case Shuffle(thing):
                    size, kinds = sum(held[thing].values()), len(held[thing])
                    digits += sum(log10(min(n, kinds)) for n in range(1, size + 1))
                case If(_, then, otherwise):
                    digits += max(self._digits(then), self._digits(otherwise))
                case Repeat(times, inner):
                    digits += times * self._digits(inner)
                case Until():
                    return inf
        return digits

    def _name(self, key: object, wanted: str) -> str:
        """A variable's name, which is made only of letters, digits and _."""
        if key not in self._names:
            words = re.findall("[a-z0-9]+", wanted.lower().removeprefix("the "))
            stem = "_".join(words) if words and words[0][0].isalpha() else "value"
            stem = f"the_{stem}" if stem in _TAKEN else stem
            options = (stem if n == 1 else f"{stem}_{n}" for n in range(1, 1000))
            self._names[key] = next(each for each in options if each not in self._names.values())
        return self._names[key]

    def _results(self, scope: Scope) -> str:
        is_that_go = self._is_one_go and scope[0] in (ANY, self._goes[0][1].thing)
        thing, latest = (ANY, False) if is_that_go else scope
        source = "" if thing == ANY else f"_{self._things[thing]}"
        return self._name((thing, latest), ("latest" if latest else "results") + source)

    def _goes_with(self, thing: int) -> str:
        return self._name(
            ("goes", thing), "goes" if thing == ANY else f"{self._things[thing]}_goes"
        )

    def _literal(self, value: Any) -> str:
        if isinstance(value, Fraction):
            self._uses.add("Fraction")
            return f"Fraction({value.numerator}, {value.denominator})"
        return json.dumps(value, ensure_ascii=False)

    def _list(self, values: Sequence[Any]) -> str:
        return f"[{', '.join(map(self._literal, values))}]"

    def _full(self, thing: Thing) -> str:
        match thing:
            case Coin():
                return '["heads", "tails"]'
            case Die(size, ()) | Numbers(size):
                return self._list(range(1, size + 1)) if size < 9 else f"list(range(1, {size + 1}))"
            case Die(_, faces):
                return self._list(faces)
            case Bag(shares):
                return " + ".join(f"[{self._literal(s.label)}] * {s.weight}" for s in shares)
            case Spinner(shares):
                sizes: dict[Any, Any] = {}
                for share in shares:
                    sizes[share.label] = sizes.get(share.label, 0) + share.weight
                pairs = (f"{self._literal(k)}: {self._literal(v)}" for k, v in sizes.items())
                return f"{{{', '.join(pairs)}}}"
        self._uses.add("cards")
        return "list(PACK)"

    def _opening(self) -> Iterator[str]:
        for place, thing in enumerate(self.model.things):
            if place in self.survey.drawn and not isinstance(thing, Range):
                yield f"{self._things[place]} = {self._full(thing)}"
        first = self.model.steps[0]
        for scope in sorted(self._scopes):
            is_set_at_once = isinstance(first, Draw | Shuffle) and scope[0] in (ANY, first.thing)
            if not (is_set_at_once and (scope[1] or self._is_one_go)):
                yield f"{self._results(scope)} = []"
        for place in sorted(self._counted):
            yield f"{self._goes_with(place)} = 0"
        mentions: dict[str, tuple[Path, Any]] = {}
        for path, node in self.model.parts:
            if isinstance(node, Change | Named):
                mentions.setdefault(node.name, (path, node))
        for name, (path, node) in mentions.items():
            is_set_first = len(path) == 2 and getattr(node, "sign", "") == "="
            reads_itself = any(n == Named(name) and p[:2] == path for p, n in self.model.parts)
            if not is_set_first or reads_itself:
                yield f"{self._name(name, name)} = 0"

    def _steps(self, steps: Sequence[Step], path: Path) -> list[str]:
        lines: list[str] = []
        for place, step in enumerate(steps):
            at = *path, place
            match step:
                case Draw() | Shuffle():
                    lines += [f"# {self._said['step', at]}", *self._go(step, at)]
                case Refill(thing):
                    lines.append(f"{self._things[thing]} = {self._full(self.model.things[thing])}")
                case Change(name, sign, value):
                    becomes = sign.removesuffix("=") + "="
                    lines.append(f"{self._name(name, name)} {becomes} {self._value(value)}")
                case If(event, then, otherwise):
                    lines += [f"if {self._event(event)}:", *self._block(then, (*at, "steps"))]
                    if otherwise:
                        lines += ["else:", *self._block(otherwise, (*at, "otherwise"))]
                case Repeat(times, inner):
                    lines += [f"for _ in range({times}):", *self._block(inner, (*at, "steps"))]
                case Until(inner, event):
                    ending = [f"if {self._event(event)}:", "    break"]
                    lines += [
                        "while True:",
                        *_indented(self._steps(inner, (*at, "steps")) + ending),
                    ]
        return lines

    def _block(self, steps: Sequence[Step], path: Path) -> list[str]:
        return _indented(self._steps(steps, path) or ["pass"])

    def _go(self, step: Draw | Shuffle, path: Path) -> list[str]:
        ours = sorted(s for s in self._scopes if s[0] in (ANY, step.thing))
        fresh = [self._results(s) for s in ours if s[1] or self._is_one_go]
        fresh = list(dict.fromkeys(fresh))
        growing = [self._results(s) for s in ours if not s[1] and not self._is_one_go]
        target = fresh[0] if fresh else "drawn"
        lines = self._taking(step, target, path)
        if not fresh and len(growing) == 1 and len(lines) == 1:
            lines = self._taking(step, growing.pop(), path, "+=")
        lines += [f"{name} = {target}" for name in fresh[1:]]
        lines += [f"{name} += {target}" for name in growing]
        counted = sorted(thing for thing in self._counted if thing in (ANY, step.thing))
        return lines + [f"{self._goes_with(thing)} += 1" for thing in counted]

    def _taking(self, step: Draw | Shuffle, target: str, path: Path, sign: str = "=") -> list[str]:
        name, thing = self._things[step.thing], self.model.things[step.thing]
        own = [(at, go) for at, go in self._goes if go.thing == step.thing]
        if isinstance(step, Shuffle):
            changes = any(getattr(go, "then", "back") != "back" for _, go in own)
            refill = [f"{name} = {self._full(thing)}"] * changes
            return [*refill, f"{target} {sign} rng.sample({name}, len({name}))"]
        count, lines, source = step.count, [], name
        if isinstance(thing, Range):
            ends = f"{self._literal(thing.low)}, {self._literal(thing.high)}"
            return [f"{target} {sign} [rng.uniform({ends}) for _ in range({count})]"]
        if step.but:
            but, source = ", ".join(map(self._value, step.but)), "allowed"
            test = f"not set(x) & {{{but}}}" if isinstance(thing, Pack) else f"x not in [{but}]"
            kept = f"{{x: {name}[x] for x" if isinstance(thing, Spinner) else "[x for x"
            closing = "}" if isinstance(thing, Spinner) else "]"
            lines.append(f"allowed = {kept} in {name} if {test}{closing}")
        if isinstance(thing, Spinner):
            spin = f"rng.choices(list({source}), {source}.values(), k={count})"
            return [*lines, f"{target} {sign} {spin}"]
        if step.then == "back":
            return [*lines, f"{target} {sign} rng.choices({source}, k={count})"]
        if step.then == "more":
            lines += [f"{target} = []", f"for _ in range({count}):"]
            adds = [f"{each}.append(taken)" for each in dict.fromkeys([target, name, source])]
            return lines + _indented([f"taken = rng.choice({source})", *adds])
        lines.append(f"{target} {sign} rng.sample({source}, {count})")
        if len(path) > 2 or own[-1][0] != path:  # Something may be taken from it later.
            lines += [f"for taken in {target}:", f"    {name}.remove(taken)"]
        return lines

    def _event(self, event: Event, is_inner: bool = False) -> str:
        match event:
            case Compare(left, relation, right):
                return self._compared(self._value(left), relation, list(map(self._value, right)))
            case Shows(pattern, holds):
                code = self._measure(pattern)
                return code if holds else f"not ({code})"
            case Joined(how, events):
                word = " or " if how in ("any", "none") else " and "
                code = word.join(self._event(each, True) for each in events)
                if how in ("none", "not all"):
                    return f"not ({code})"
                return f"({code})" if is_inner else code

    def _compared(self, left: str, relation: str, right: list[str]) -> str:
        if len(right) > 1:
            return f"{left} {'in' if relation == 'is' else 'not in'} [{', '.join(right)}]"
        sign = relation if relation in ORDERS else "==" if relation == "is" else "!="
        return f"{left} {sign} {right[0]}"

    def _value(self, value: Value, is_inner: bool = False) -> str:
        match value:
            case Fixed(plain):
                return self._literal(plain)
            case Named(name):
                return self._name(name, name)
            case Worked(left, "apart", right):
                return f"abs({self._value(left)} - {self._value(right, True)})"
            case Worked(left, sign, right):
                code = f"{self._value(left, True)} {sign} {self._value(right, True)}"
                return f"({code})" if is_inner else code
        code = self._measure(value)
        return f"({code})" if is_inner and value.kind in ("gap", "unseen") else code

    def _measure(self, measure: Measure) -> str:
        if measure.kind == "steps":
            return self._goes_with(measure.thing)
        reach, k, values = self.survey.reach[measure], measure.k, measure.values
        row = plain = self._results(scope_of(measure))
        if self.survey.has_cards(measure) and measure.kind != "size":
            is_mixed = any(not isinstance(self.model.things[n], Pack) for n in reach.things)
            one = f'getattr(card, "{measure.by}", card)' if is_mixed else f"card.{measure.by}"
            row = f"[{one} for card in {row}]"
        kind: str = measure.kind
        blanks = {"row": row, "plain": plain, "k": k, "place": k - 1, "length": len(values)}
        if kind == "count":
            literals = list(map(self._literal, values))
            kind = "count one" if measure.relation == "is" and len(values) == 1 else kind
            blanks |= {"one": literals[0], "test": self._compared("x", measure.relation, literals)}
        elif kind == "run" and values:
            kind = "run of"
        sought = self._list(group_sizes(values) if kind == "groups" else values)
        template, uses = _MEASURES[kind]
        self._uses.add(uses)
        code = template.format(sought=sought, kinds=self.survey.kinds(measure), **blanks)
        if reach.fewest < needed(measure):
            return f"({code} if len({plain}) >= {needed(measure)} else 0)"
        return code


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]
