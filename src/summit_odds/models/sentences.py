"""A model as a short list of sentences with menus in them."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from .blanks import Blank, Line, Parts, filled, in_a_row
from .editing import (
    COLOURS,
    THINGS,
    as_game,
    can_empty,
    kind_of,
    last_result_is,
    new_step,
    relabelled,
    renamed,
    with_thing,
    without_thing,
)  # fmt: skip
from .game_sentences import GAME_STEPS, GamePhrases
from .results import aspect, typed
from .vocabulary import (
    MOST_THINGS,
    Bag,
    Change,
    Choose,
    Compare,
    Die,
    Draw,
    Fixed,
    If,
    Measure,
    Model,
    Numbers,
    Path,
    Question,
    Range,
    Refill,
    Repeat,
    Share,
    Shuffle,
    Slider,
    Spinner,
    Stall,
    Step,
    Stop,
    Until,
    Value,
    Win,
    part_at,
    parts_of,
)  # fmt: skip

#: Each kind of thing on a menu, and its sentence.
KINDS = {
    "coin": ("A coin", "{it} has heads and tails."),
    "die": ("A die", "{it} has {sides} sides."),
    "faces": ("A die with my own faces", "{it} has the faces {faces}."),
    "spinner": ("A spinner", "{it} has {shares}."),
    "bag": ("A bag", "{it} holds {shares}."),
    "pack": ("A pack of cards", "{it} has 52 cards, ranked from ace (1) to king (13)."),
    "numbers": ("A hat of numbers", "{it} holds the numbers 1 to {size}."),
    "range": ("A range of numbers", "{it} has every number from {low} to {high}."),
}
_GOES = {
    "coin": ("Toss {thing} {count} time{but}.", "Toss {thing} {count} times{but}."),
    "die": ("Roll {thing} {count} time{but}.", "Roll {thing} {count} times{but}."),
    "spinner": ("Spin {thing} {count} time{but}.", "Spin {thing} {count} times{but}."),
    "range": ("Pick {count} number from {thing}.", "Pick {count} numbers from {thing}."),
}
_THEN = (
    {"out": "keep it out", "back": "put it back", "more": "put it back with another like it"},
    {"out": "keep them out", "back": "put each back", "more": "put each back with another like it"},
)
_CHANGES = {
    "=": ("Remember", "{verb} {value} as {name}."),
    "+": ("Add", "{verb} {value} to {name}."),
    "-": ("Subtract", "{verb} {value} from {name}."),
    "*": ("Multiply", "{verb} {name} by {value}."),
}
_STEPS = {
    "draw": "Roll, toss, spin or take",
    "shuffle": "Shuffle",
    "refill": "Put everything back",
    "remember": "Remember a result",
    "score": "Change a score",
    "if": "If… otherwise",
    "repeat": "Repeat a number of times",
    "until": "Repeat until…",
}
_ASKS = {
    "chance": "the chance that",
    "mean": "the mean of",
    "spread": "the spread of",
    "distribution": "the distribution of",
}
_AROUND = {"repeat": "Repeat it", "until": "Repeat it until…", "if": "Do it only if…"}


def sentences(model: Model, is_full: bool = False, is_secret: bool = False) -> list[Line]:
    """With `is_full` they have every tool. With `is_secret` they don't say what things hold."""
    return list(_Writer(model, is_full).lines(is_secret))


def sliding(model: Model) -> list[Blank]:
    """The numbers that a slider could move."""
    lines = sentences(replace(model, slider=None))
    return [p for line in lines for p in line.parts if isinstance(p, Blank) and p.path]


class _Writer(GamePhrases):
    def lines(self, is_secret: bool) -> Iterator[Line]:
        model = self.model
        for place in range(len(model.things)):
            path: Path = "things", place
            parts = [f"{self._called(place)} is a mystery."] if is_secret else self._thing(place)
            yield Line("thing", path, list(parts))
        if self.is_full and len(model.things) < MOST_THINGS:
            options = {"": {kind: texts[0] for kind, texts in KINDS.items()}}
            add = lambda kind: self.put(("things",), (*model.things, THINGS[kind]))  # noqa: E731
            tool = self.menu(("things", "add"), "Add a thing", options, "", add, sign="+ Thing")
            yield Line("tools", ("things",), [tool])
        yield from self._steps(("steps",), 0)
        if model.question.given:
            path = "question", "given"
            remove = self.button(
                (*path, "remove"), "Remove what is given", "×", lambda: self.put(path, None)
            )
            yield Line(
                "given", path, [*filled("Given that {event}:", event=self.event(path)), remove]
            )
        if model.game:
            yield Line("question", ("game",), self.terms(model.game))
            yield from self.rules()
        else:
            yield Line("question", ("question",), self._question())
        if model.slider and not is_secret:
            yield Line("slider", ("slider",), self._slider(model.slider))
        if self.is_full and (tools := self._last_tools()):
            yield Line("tools", ("question",), tools)

    def _called(self, place: int) -> str:
        the, *words = self.things[place].split()
        return " ".join([the.capitalize() if words[1:] else "A", *words])

    def _thing(self, place: int) -> Parts:
        path, thing = ("things", place), self.model.things[place]
        options = {"": {kind: texts[0] for kind, texts in KINDS.items()}}
        if len(self.things) > 1:
            options["Change"] = {"remove": "Remove it, and its steps"}

        def change(key: str) -> Model:
            model = self.model
            return without_thing(model, place) if key == "remove" else with_thing(model, place, key)

        kind, called = kind_of(thing), self._called(place)
        blanks: dict[str, Any] = {
            "it": self.menu(path, "What to use", options, kind, change, called)
        }
        tools: Parts = []
        match thing:
            case Die(_, ()):
                blanks["sides"] = self.number((*path, "sides"), "The number of sides")
            case Die():
                blanks["faces"] = self.several((*path, "faces"), "The faces")
            case Numbers():
                blanks["size"] = self.number((*path, "size"), "The highest number")
            case Range():
                blanks["low"] = self.number((*path, "low"), "The start of the range")
                blanks["high"] = self.number((*path, "high"), "The end of the range")
            case Bag(shares) | Spinner(shares):
                at = *path, "shares"
                blanks["shares"] = in_a_row(
                    [self._share(thing, (*at, n)) for n in range(len(shares))]
                )
                tools = self._share_tools(shares, at)
        return filled(KINDS[kind][1], **blanks) + tools

    def _share(self, thing: Bag | Spinner, path: Path) -> Parts:
        at, is_bag = (*path, "label"), isinstance(thing, Bag)
        share = part_at(self.model, path)
        label = self.text(
            at, f"Name {int(path[-1]) + 1}", lambda t: relabelled(self.model, at, typed(t))
        )
        about = f"How many {label.words}" if is_bag else f"The size of {label.words}"
        parts = "" if is_bag else " part" if share.weight == 1 else " parts"
        template = "{weight}" + parts + " marked" * (not isinstance(share.label, str)) + " {label}"
        return filled(template, label=label, weight=self.number((*path, "weight"), about))

    def _share_tools(self, shares: tuple[Share, ...], at: Path) -> Parts:
        used = {share.label for share in shares}
        labels = (*(COLOURS if isinstance(shares[-1].label, str) else ()), *range(1, 100))
        new = Share(next(label for label in labels if label not in used), 2)
        more = self.button(
            (*at, "add"), "Add another kind", "+", lambda: self.put(at, (*shares, new))
        )
        fewer = self.button(
            (*at, "drop"), "Remove the last kind", "−", lambda: self.put(at, shares[:-1])
        )
        return [more, fewer] if len(shares) > (1 if self.is_full else 2) else [more]

    def _steps(self, path: Path, depth: int) -> Iterator[Line]:
        steps: tuple[Step, ...] = part_at(self.model, path)
        for place, step in enumerate(steps):
            at = *path, place
            tools: Parts = [self._step_tools(steps, at)] if self.is_full else []
            yield Line("step", at, self._step(step, at) + tools, depth)
            if isinstance(step, If | Repeat | Until):
                yield from self._steps((*at, "steps"), depth + 1)
            if isinstance(step, If) and step.otherwise:
                yield Line("step", (*at, "otherwise"), ["Otherwise:"], depth)
                yield from self._steps((*at, "otherwise"), depth + 1)
            for number in range(len(step.options)) if isinstance(step, Choose) else ():
                option = *at, "options", number
                yield Line("step", option, self.option(option), depth + 1)
                yield from self._steps((*option, "steps"), depth + 2)
            if isinstance(step, Until):
                ending = filled("…until {event}.", event=self.event((*at, "event")))
                yield Line("until", at, ending, depth)
        if self.is_full:
            tools = [self._adding(path, "Add a step inside" if depth else "Add a step", "+ Step")]
            owner = part_at(self.model, path[:-1])
            if isinstance(owner, If) and not owner.otherwise:
                label = "Add a step for otherwise"
                tools.append(self._adding((*path[:-1], "otherwise"), label, "+ Otherwise"))
            yield Line("tools", path, tools, depth)
        elif not steps and depth and path[-3:-2] != ("options",):
            yield Line("step", (*path, 0), ["Do nothing."], depth)

    def _adding(self, path: Path, label: str, sign: str) -> Blank:
        empties = any(map(can_empty, self.model.things))
        kinds = {k: text for k, text in _STEPS.items() if empties or k not in ("shuffle", "refill")}
        kinds = GAME_STEPS | kinds if self.model.game else kinds

        def add(kind: str) -> Model:
            return self.put(path, (*part_at(self.model, path), new_step(self.model, kind)))

        return self.menu((*path, "add"), label, {"": kinds}, "", add, sign=sign)

    def _step_tools(self, steps: tuple[Step, ...], path: Path) -> Blank:
        place = int(path[-1])
        moves = {"up": "Move it up"} if place else {}
        moves |= {"down": "Move it down"} if place + 1 < len(steps) else {}

        def change(key: str) -> Model:
            if key in _AROUND:
                return self.put(path, new_step(self.model, key, (steps[place],)))
            if key == "remove":
                return self.splice(path)
            low = place - (key == "up")
            return self.put(
                path[:-1], (*steps[:low], steps[low + 1], steps[low], *steps[low + 2 :])
            )

        options = {"": moves | _AROUND | {"remove": "Remove this step"}}
        return self.menu(
            (*path, "tools"), "Move or remove this step", options, "", change, sign="⋯"
        )

    def _step(self, step: Step, path: Path) -> Parts:
        match step:
            case Draw():
                return self._draw(step, path)
            case Shuffle():
                template = "Shuffle the whole of {thing}, and lay it out in a row."
                return filled(template, thing=self._which(step, path))
            case Refill():
                return filled("Put everything back in {thing}.", thing=self._which(step, path))
            case Change(_, sign, _):
                at, verbs = (*path, "name"), {key: texts[0] for key, texts in _CHANGES.items()}
                return filled(
                    _CHANGES[sign][1],
                    verb=self.field((*path, "sign"), "What to do", verbs),
                    value=self.value((*path, "value")),
                    name=self.text(at, "Its name", lambda t: renamed(self.model, at, t.strip())),
                )
            case If():
                return filled("If {event}:", event=self.event((*path, "event")))
            case Win() | Stop() | Choose():
                return self.game_step(step, path)
            case Repeat(times):
                template = "Do this {times} time:" if times == 1 else "Do this {times} times:"
                return filled(template, times=self.number((*path, "times"), "How many repeats"))
        return ["Do this again and again…"]

    def _which(self, step: Draw | Shuffle | Refill, path: Path) -> str | Blank:
        things = self.model.things
        able = [n for n, thing in enumerate(things) if isinstance(step, Draw) or can_empty(thing)]
        if len(able) == 1:
            return self.things[step.thing]

        def change(key: str) -> Model:
            if isinstance(step, Draw) and not can_empty(things[int(key)]):
                return self.put(path, replace(step, then="back", thing=int(key), but=()))
            return self.put((*path, "thing"), int(key))

        options = {"": {str(place): self.things[place] for place in able}}
        return self.menu((*path, "thing"), "Which thing", options, str(step.thing), change)

    def _draw(self, draw: Draw, path: Path) -> Parts:
        thing, at = self.model.things[draw.thing], (*path, "but")
        but = in_a_row([self.value((*at, n)) for n in range(len(draw.but))], last=" or ")
        blanks: dict[str, Any] = {
            "thing": self._which(draw, path),
            "count": self.number((*path, "count"), "How many in the go"),
            "but": but and filled(", but never {but}", but=but),
        }
        kind = kind_of(thing).replace("faces", "die")
        if kind in _GOES:
            parts = filled(_GOES[kind][draw.count > 1], **blanks)
        else:
            then = self.field((*path, "then"), "What happens to each", _THEN[draw.count > 1])
            source = " from {thing}" if len(self.things) > 1 else ""
            parts = filled("Take {count}" + source + "{but}, and {then}.", then=then, **blanks)
        parts += self.going_again(draw, path)
        if self.is_full and kind != "range" and not draw.again:
            first = Fixed(aspect(next(iter(self.survey.contents[draw.thing])), "suit"))
            add = lambda: self.put(at, (*draw.but, first))  # noqa: E731
            parts.append(self.button((*at, "add"), "Add an exception", "+ Except", add))
        return parts

    def _question(self) -> Parts:
        question, at = self.model.question, ("question", "about")

        def change(asks: Any) -> Model:
            about: Any = question.about
            if asks == "chance":
                about = Compare(about, "is", (self.usual(about),))
            elif question.asks == "chance":
                compared = (n.left for _, n in parts_of(about) if isinstance(n, Compare))
                about = next(compared, Measure("different"))
            return self.put(("question",), Question(asks, about, question.given))

        return filled(
            "What is {asks} {about}?",
            asks=self.menu(("question", "asks"), "What to ask", {"": _ASKS}, question.asks, change),
            about=self.value(at) if isinstance(question.about, Value) else self.event(at),
        )

    def _slider_menu(self, chosen: Path, sign: str = "") -> Blank:
        numbers = {".".join(map(str, each.path or ())): each for each in sliding(self.model)}

        def change(key: str) -> Model:
            path = numbers[key].path or ()
            now = part_at(self.model, path)
            low = 0 if path[-1] == "weight" else min(now, 1)
            is_small = isinstance(now, Fraction) and 0 < now < 1
            ends = (Fraction(1, 20), 1) if is_small else (low, max(int(2 * now), 10))
            return self.put(("slider",), Slider(path, *ends))

        options = {"": {key: f"{each.label} ({each.words})" for key, each in numbers.items()}}
        now = ".".join(map(str, chosen))
        words = numbers[now].label[0].lower() + numbers[now].label[1:] if now in numbers else ""
        return self.menu(
            ("slider", "path"), "Which number slides", options, now, change, words, sign
        )

    def _slider(self, slider: Slider) -> Parts:
        remove = lambda: self.put(("slider",), None)  # noqa: E731
        return filled(
            "Slide {number} from {low} to {high}.{remove}",
            number=self._slider_menu(slider.path),
            low=self.number(("slider", "low"), "The start of the slider"),
            high=self.number(("slider", "high"), "The end of the slider"),
            remove=self.button(("slider", "remove"), "Remove the slider", "×", remove),
        )

    def _last_tools(self) -> Parts:
        tools: Parts = []
        if not self.model.game and not self.model.question.given:
            add = lambda: self.put(("question", "given"), last_result_is(self.model))  # noqa: E731
            tools.append(self.button(("question", "add"), "Add something given", "+ Given", add))
        if not self.model.slider:
            tools.append(self._slider_menu((), "+ Slider"))
        if not self.model.game:
            make = lambda: as_game(self.model, Stall())  # noqa: E731
            tools.append(self.button(("game", "add"), "Make it a game", "+ Prizes", make))
        return tools
