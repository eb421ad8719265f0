"""Values and events in words, with their menus."""

from dataclasses import replace
from typing import Any

from .blanks import Blank, Blanks, Parts, filled, in_a_row, words_of
from .editing import COLOURS, last_result_is, names, noun_of
from .measures import NUMERIC, ORDERS, PICKS
from .results import RANKS, aspect, typed, written
from .sense import Survey, kept_by_game
from .vocabulary import (
    ANY,
    MOST_LISTED,
    PATTERNS,
    Compare,
    Draw,
    Event,
    Fixed,
    Joined,
    Measure,
    Model,
    Named,
    Pack,
    Path,
    Repeat,
    Shows,
    Shuffle,
    Until,
    Value,
    Worked,
    part_at,
)  # fmt: skip

#: Each measure's wording on the menu, and in a sentence with what follows it there.
MEASURES = {
    "total": ("the total", "the total", ""),
    "count": ("the number that are…", "the number that", " {relation} {values}"),
    "different": ("the number of different results", "the number of different results", ""),
    "most": ("the most that are alike", "the most that are alike", ""),
    "highest": ("the highest", "the highest", ""),
    "lowest": ("the lowest", "the lowest", ""),
    "first": ("the first result", "the first result", ""),
    "last": ("the last result", "the last result", ""),
    "nth": ("result number…", "result number", " {k}"),
    "kth": ("the 2nd, 3rd… highest", "the result ranked", " {k} from the top"),
    "gap": ("the gap from lowest to highest", "the gap from lowest to highest", ""),
    "product": ("the product", "the product", ""),
    "average": ("the average", "the average", ""),
    "run": ("the longest run", "the longest run", " of {values}"),
    "placed": ("the number in their own place", "the number in their own place", ""),
    "unseen": ("the number not yet seen", "the number not yet seen", ""),
    "size": ("the number of results", "the number of results", ""),
    "steps": ("the number of goes taken", "the number of goes taken", ""),
}
_COMMON = 8
#: Each pattern's wording on the menu and in a sentence, and its verb when it holds and when not.
SHOWN = {
    "groups": ("the groups alike are…", "the groups alike", "are", "are not"),
    "ends": ("the results end with…", "the results", "end with", "don't end with"),
    "contains": ("the results have, in a row…", "the results", "have, in a row,", "never have"),
    "pair": ("a pair of them totals…", "a pair of them", "totals", "never totals"),
}
RELATIONS = {
    "is": "is", "not": "is not", ">=": "is at least", "<=": "is at most",
    ">": "is more than", "<": "is less than",
}  # fmt: skip
_ARE = {key: "are" + words.removeprefix("is") for key, words in RELATIONS.items()}
_SIGNS = {"+": "plus", "-": "minus", "*": "times", "apart": "away from"}
_JOINS = {
    "all": ("", "and", "and"),
    "any": ("", "or", "or"),
    "none": ("neither ", "nor", "neither… nor"),
    "not all": ("it is not so that ", "and also", "not all of these"),
}
#: These read the same without "in all goes".
_WHOLE = ("first", "last", "nth", "steps", "size", "unseen", "ends", "contains")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_ASPECTS = {"rank": "rank", "suit": "suit", "colour": "colour", "name": "whole card"}


class Phrases(Blanks):
    """With `is_full`, choices that a beginner doesn't need are shown too."""

    def __init__(self, model: Model, is_full: bool = False) -> None:
        super().__init__(model)
        self.is_full, self.survey = is_full, Survey(model)
        kinds = list(map(noun_of, model.things))
        #: "the bag" or, if there are two, "the first bag".
        self.things = [
            f"the {_ORDINALS[kinds[:place].count(kind)]} {kind}"
            if kinds.count(kind) > 1
            else f"the {kind}"
            for place, kind in enumerate(kinds)
        ]
        goes = [n for _, n in model.parts if isinstance(n, Draw | Shuffle | Repeat | Until)]
        self._has_goes = len(goes) > 1

    def event(self, path: Path) -> Parts:
        """The event at a path."""
        event = part_at(self.model, path)
        if isinstance(event, Joined):
            return self._joined(event, path)
        if isinstance(event, Shows):
            pattern, at = event.pattern, (*path, "pattern")
            _, head, does, does_not = SHOWN[pattern.kind]
            verbs = {"True": does, "False": does_not}
            return filled(
                "{head}{scope} {verb} {values}",
                head=self._kinds(at, pattern.kind, head),
                scope=self._scope(pattern, at),
                verb=self._relation(event, path, verbs, str(event.holds)),
                values=self._sought(pattern, at),
            )
        others = [self.value((*path, "right", n), event.left) for n in range(len(event.right))]
        return filled(
            "{left} {relation} {right}",
            left=self.value((*path, "left")),
            relation=self._relation(event, path, RELATIONS, event.relation),
            right=in_a_row(others, last=" or "),
        )

    def value(self, path: Path, beside: Value | None = None) -> Parts:
        """The value at a path. If it is fixed, it is offered what `beside` can be."""
        match value := part_at(self.model, path):
            case Fixed():
                return self._fixed(path, beside)
            case Named(name):
                return [self._kinds(path, f"name:{name}", name)]
            case Worked(left, sign, _):

                def change(key: str) -> Model:
                    return self.put(path, left) if key == "left" else self.put((*path, "sign"), key)

                options = {"": _SIGNS, "Change": {"left": "keep only the first part"}}
                is_inner = isinstance(part_at(self.model, path[:-1]), Worked)
                return filled(
                    "({left} {sign} {right})" if is_inner else "{left} {sign} {right}",
                    left=self.value((*path, "left")),
                    sign=self.menu((*path, "sign"), "What to work out", options, sign, change),
                    right=self.value((*path, "right")),
                )
        _, head, rest = MEASURES[value.kind]
        if value.kind == "different" and self._are_colours(value):
            head = "the number of different colours"
        blanks: dict[str, Any] = {"head": self._kinds(path, value.kind, head)}
        if "{k}" in rest:
            blanks["k"] = self.number((*path, "k"), "Which place")
        if "{values}" in rest:
            blanks["values"] = self._sought(value, path)
        if "{relation}" in rest:
            blanks["relation"] = self._counted(value, path)
        return filled("{head}" + rest, **blanks) + self._scope(value, path)

    def _are_colours(self, measure: Measure) -> bool:
        possible = self.survey.possible(measure)
        return bool(possible) and set(possible) <= set(COLOURS)

    def _joined(self, event: Joined, path: Path) -> Parts:
        opening, word, _ = _JOINS[event.how]
        options = {"": {how: words[2] for how, words in _JOINS.items()}}
        parts: Parts = [opening]
        for place in range(len(event.events)):
            if place:
                at, change = (*path, "how", place), lambda how: self.put((*path, "how"), how)
                parts += [
                    " ",
                    self.menu(at, "How they join", options, event.how, change, word),
                    " ",
                ]
            parts += self.event((*path, "events", place))
        return ["(", *parts, ")"] if path[-2:-1] == ("events",) else parts

    def _relation(
        self, event: Compare | Shows, path: Path, verbs: dict[str, str], chosen: str
    ) -> Blank:
        """The verb, whose menu also adds and removes conditions."""
        parent = part_at(self.model, path[:-2]) if path[-2:-1] == ("events",) else None
        more = {"all": "…and another condition", "any": "…or another condition"}
        if chosen in ("is", "not"):
            more = {"value": "…or another value", **more}
        if parent:
            more["remove"] = "remove this condition"

        def change(key: Any) -> Model:
            if key == "remove" and parent:
                rest = [each for n, each in enumerate(parent.events) if n != path[-1]]
                return self.put(path[:-2], rest[0]) if len(rest) == 1 else self.splice(path)
            if key in ("all", "any"):
                pair = event, last_result_is(self.model)
                is_alike = parent and parent.how == key
                return self.splice(path, *pair) if is_alike else self.put(path, Joined(key, pair))
            if isinstance(event, Shows):
                return self.put((*path, "holds"), key == "True")
            if key == "value":
                return self.put((*path, "right"), (*event.right, self.usual(event.left)))
            return self.put(
                path, Compare(event.left, key, event.right[: 1 if key in ORDERS else None])
            )

        options = {"": verbs, "Change": more}
        return self.menu((*path, "verb"), "How it compares", options, chosen, change)

    def _counted(self, measure: Measure, path: Path) -> Blank:
        is_worded = any(isinstance(value, str) for value in measure.values)
        verbs = {key: words for key, words in _ARE.items() if not (is_worded and key in ORDERS)}

        def change(key: Any) -> Model:
            values = measure.values[:1] if key in ORDERS else measure.values
            return self.put(path, replace(measure, relation=key, values=values))

        return self.menu(
            (*path, "relation"), "Which to count", {"": verbs}, measure.relation, change
        )

    def _named(self, measure: Measure) -> dict[Any, str]:
        """The results that a measure can be given, if they are better chosen than typed."""
        possible = self.possible(measure)
        if len(possible) > MOST_LISTED:
            return {}
        if measure.by == "rank" and self._has_pack(measure) and set(possible) == set(range(1, 14)):
            return dict(enumerate(RANKS, start=1))
        is_worded = any(isinstance(each, str) for each in possible)
        return {each: written(each) for each in possible if is_worded}

    def possible(self, measure: Measure) -> list[Any]:
        """What a measure can be given, even if it is not in the model yet."""
        if measure in self.survey.reach and self.survey.reach[measure].things:
            return self.survey.possible(measure)
        held = self.survey.contents
        things = held if measure.thing == ANY else [held[measure.thing]]
        return list(dict.fromkeys(aspect(each, measure.by) for thing in things for each in thing))

    def _has_pack(self, measure: Measure) -> bool:
        things = enumerate(self.model.things)
        return any(isinstance(t, Pack) and measure.thing in (ANY, n) for n, t in things)

    def _sought(self, measure: Measure, path: Path) -> Parts:
        at, values = (*path, "values"), measure.values
        named = {} if measure.kind in ("groups", "pair") else self._named(measure)
        if measure.kind == "run":
            return [self._run_of(measure, at)]
        if not named:
            return [self.several(at, "What to look for")]
        is_row = measure.kind in ("ends", "contains")
        more = {"+": "…then another" if is_row else "…or another"}
        more |= {"-": "remove this one"} if len(values) > 1 else {}

        def one(place: int) -> Blank:
            every = {values[place]: written(values[place])} | named
            keys = {f"={value}": value for value in every}

            def change(key: str) -> Model:
                added = {"+": [values[place], next(iter(named))], "-": []}
                return self.splice((*at, place), *(added[key] if key in added else [keys[key]]))

            options = {"": {key: every[value] for key, value in keys.items()}, "Change": more}
            return self.menu((*at, place), "What to look for", options, f"={values[place]}", change)

        return in_a_row([[one(n)] for n in range(len(values))], last=", " if is_row else " or ")

    def _run_of(self, measure: Measure, at: Path) -> Blank:
        every = [*self.possible(measure)[:MOST_LISTED], *measure.values]
        named = {value: written(value) for value in every} | self._named(measure)
        keys = {"any": ()} | {f"={value}": (value,) for value in named}
        options = {"": {"any": "any one result"} | {f"={v}": text for v, text in named.items()}}
        now = f"={measure.values[0]}" if measure.values else "any"
        words = " or ".join(named[value] for value in measure.values) or None
        return self.menu(at, "A run of what", options, now, lambda k: self.put(at, keys[k]), words)

    def _scope(self, measure: Measure, path: Path) -> Parts:
        parts: Parts = []
        if self._has_pack(measure) and measure.kind not in (*NUMERIC, "size", "steps"):
            change = lambda by: self._remeasured(path, replace(measure, by=by))  # noqa: E731
            label = "What matters about a card"
            parts += [" by ", self.menu((*path, "by"), label, {"": _ASPECTS}, measure.by, change)]
        scopes = {(ANY, False): "all goes", (ANY, True): "the latest go"}
        for place, name in enumerate(self.things):
            if len(self.things) > 1 or measure.thing == place:
                scopes[place, False] = f"all goes with {name}"
                scopes[place, True] = f"the latest go with {name}"
        now = measure.thing, measure.latest
        is_plain = now == (ANY, False)
        if not is_plain or (self._has_goes and (self.is_full or measure.kind not in _WHOLE)):
            keys = {f"{thing}:{int(latest)}": (thing, latest) for thing, latest in scopes}
            if measure.kind == "steps":
                keys = {key: scope for key, scope in keys.items() if not scope[1] or scope == now}

            def rescope(key: str) -> Model:
                thing, latest = keys[key]
                return self._remeasured(path, replace(measure, thing=thing, latest=latest))

            options = {"": {key: scopes[scope] for key, scope in keys.items()}}
            chosen = f"{now[0]}:{int(now[1])}"
            parts += [
                " in ",
                self.menu((*path, "scope"), "Which results", options, chosen, rescope),
            ]
        return parts

    def _remeasured(self, path: Path, measure: Measure) -> Model:
        """With another measure, and with what is sought or compared made something it can give."""
        possible = self.possible(measure)
        if measure.kind in ("count", "run", "ends", "contains") and possible:
            is_numeric = not any(isinstance(each, str) for each in (*possible, *measure.values))
            if not is_numeric and not set(measure.values) <= set(possible):
                measure = replace(measure, values=(possible[0],), relation="is")
        return self._revalued(path, measure)

    def _revalued(self, path: Path, value: Value) -> Model:
        event = part_at(self.model, path[:-1])
        if not isinstance(event, Compare) or path[-1] != "left":
            return self.put(path, value)
        offered = self._offered(value)
        words = [each for each in offered if isinstance(each, str)]

        def suited(other: Value) -> Value:
            if not isinstance(other, Fixed) or other.value in offered:
                return other
            return self.usual(value) if words or isinstance(other.value, str) else other

        relation = "is" if words and event.relation in ORDERS else event.relation
        return self.put(path[:-1], Compare(value, relation, tuple(map(suited, event.right))))

    def _offered(self, value: Value | None) -> dict[Any, str]:
        if isinstance(value, Measure) and value.kind in PICKS:
            return self._named(value)
        words = self.survey.words(value) if isinstance(value, Named) else []
        return {word: word for word in words[:MOST_LISTED]}

    def usual(self, beside: Value) -> Fixed:
        """Something that a value might be compared with."""
        return Fixed(next(iter(self._offered(beside)), 1))

    def _fixed(self, path: Path, beside: Value | None) -> Parts:
        at, value = (*path, "value"), part_at(self.model, path).value
        if offered := self._offered(beside):
            box = self.field(at, "Which result", {value: written(value)} | offered)
        elif isinstance(value, str) or path[-2:-1] == ("but",) or path[-1] == "value":
            box = self.text(at, "A number or a word", lambda text: self.put(at, typed(text)))
            box = box if isinstance(value, str) else replace(box, path=at, label="The amount")
        else:
            box = self.number(at, "The number to compare with" if beside else "The amount")
        is_one_of_many = isinstance(path[-1], int) and len(part_at(self.model, path[:-1])) > 1
        has_menu = self.is_full or is_one_of_many or not beside
        return [box, self._kinds(path, "fixed", "")] if has_menu else [box]

    def _kinds(self, path: Path, chosen: str, words: str) -> Blank:
        """The menu that changes what kind of value, or pattern, this is."""
        now, parent = part_at(self.model, path), part_at(self.model, path[:-1])
        leads = isinstance(parent, Shows) or (isinstance(parent, Compare) and path[-1] == "left")
        measures = [(key, texts[0]) for key, texts in MEASURES.items()]
        known = [*names(self.model), *kept_by_game(self.model)]
        known += [now.name] if isinstance(now, Named) else []
        options = {
            "Measures": dict(measures[:_COMMON]),
            "Remembered": {f"name:{name}": name for name in known},
            "More measures": dict(measures[_COMMON:]),
            "Patterns": {key: texts[0] for key, texts in SHOWN.items() if leads},
            "Change": {"fixed": "a number or a word"} if not leads or chosen == "fixed" else {},
        }
        if not isinstance(parent, Shows):
            options["Change"] |= {
                f"sign:{key}": f"…{text} something" for key, text in _SIGNS.items()
            }
        if isinstance(parent, tuple) and (len(parent) > 1 or path[-2] == "but"):
            options["Change"]["remove"] = "remove this one"

        def change(key: str) -> Model:
            if key == "remove":
                return self.splice(path)
            new = self._made(key, now)
            if key in PATTERNS:
                return self.put(path[:-1], Shows(new))
            if isinstance(parent, Shows):
                return self.put(path[:-1], Compare(new, "is", (self.usual(new),)))
            return self._revalued(path, new)

        label = "What to measure" if words else "Use something else here"
        return self.menu((*path, "kind"), label, options, chosen, change, words)

    def _made(self, key: Any, now: Value) -> Any:
        kind, _, detail = key.partition(":")
        if kind == "sign":
            return Worked(now, detail, Fixed(1))
        if kind in ("fixed", "name"):
            return Named(detail) if detail else Fixed(1)
        was = now if isinstance(now, Measure) else Measure("last")
        by = "rank" if kind in NUMERIC else was.by
        plain = Measure("last", thing=was.thing, latest=was.latest and kind != "steps", by=by)
        possible = self.possible(plain) or [1]
        one = possible[0] if isinstance(possible[0], str) or self._has_pack(plain) else possible[-1]
        sought = {
            "count": (one,),
            "ends": (one, one),
            "contains": (one, one),
            "groups": (2,),
            "pair": (7,),
        }
        return replace(plain, kind=kind, values=sought.get(kind, ()))


def phrase(model: Model, path: Path) -> str:
    """The event or value at a path, as plain text."""
    phrases, is_event = Phrases(model), isinstance(part_at(model, path), Event)
    return words_of(phrases.event(path) if is_event else phrases.value(path))
