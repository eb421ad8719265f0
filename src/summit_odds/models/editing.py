"""Changes to a model that keep the rest of it in step, and what each new part starts as."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..errors import UserError
from .results import aspect, contents
from .sense import Survey, kept_by_game
from .vocabulary import (
    ANY,
    WINNINGS,
    YOURS,
    Bag,
    Change,
    Choose,
    Coin,
    Compare,
    Die,
    Draw,
    Duel,
    Event,
    Fixed,
    If,
    Measure,
    Model,
    Named,
    Node,
    Numbers,
    Option,
    Pack,
    Path,
    Plain,
    Question,
    Range,
    Refill,
    Repeat,
    Share,
    Shuffle,
    Spinner,
    Stall,
    Step,
    Stop,
    Thing,
    Until,
    Value,
    Win,
    compare,
    game,
    is_choice,
    part_at,
    parts_of,
    put,
)  # fmt: skip

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "pink", "black", "white", "brown")
THINGS: dict[str, Thing] = {
    "coin": Coin(),
    "die": Die(),
    "faces": Die(faces=(1, 1, 2, 2, 3, 6)),
    "spinner": Spinner((Share("red", 1), Share("blue", 3))),
    "bag": Bag((Share("red", 3), Share("blue", 5))),
    "pack": Pack(),
    "numbers": Numbers(10),
    "range": Range(0, 10),
}


def kind_of(thing: Thing) -> str:
    """A thing's key in `THINGS`."""
    return "faces" if isinstance(thing, Die) and thing.faces else type(thing).__name__.lower()


def noun_of(thing: Thing) -> str:
    """What a thing is called."""
    return "hat" if isinstance(thing, Numbers) else type(thing).__name__.lower()


def can_empty(thing: Thing) -> bool:
    """Whether what is taken from it can be kept out."""
    return isinstance(thing, Bag | Pack | Numbers)


def starter(kind: str) -> Model:
    """Three sentences about one kind of thing."""
    thing = THINGS[kind]
    go = Draw(2, "out" if can_empty(thing) else "back")
    return Model((thing,), (go,), Question("chance", _usual_event(thing)))


def starter_game() -> Model:
    """A stall to alter."""
    prize = If(compare(Measure("total"), ">=", 10), (Win(Fixed(5)),))
    return game("My game", [Die()], [Draw(2), prize], Stall(1))


def _usual_event(thing: Thing) -> Event:
    first = next(iter(contents(thing)), 0)
    if isinstance(thing, Bag):
        return Compare(Measure("different"), "is", (Fixed(1),))
    if isinstance(thing, Pack):
        return Compare(Measure("count", ("hearts",), by="suit"), ">=", (Fixed(1),))
    if isinstance(first, str):
        return Compare(Measure("count", (first,)), ">=", (Fixed(1),))
    return Compare(Measure("total"), ">=", (Fixed(7),))


def last_result_is(model: Model, thing: int = 0) -> Event:
    """The event that a new condition starts as."""
    held = model.things[thing]
    if isinstance(held, Range):
        return Compare(Measure("last"), "<", (Fixed(held.low + 1),))
    by: Any = "suit" if isinstance(held, Pack) else "rank"
    results = [aspect(result, by) for result in contents(held)]
    likely = results[0] if isinstance(results[0], str) else results[-1]
    return Compare(Measure("last", by=by), "is", (Fixed(likely),))


def new_step(model: Model, kind: str, inner: tuple[Step, ...] = ()) -> Step:
    """A step to add, or to put round `inner`."""
    emptying = next((n for n, thing in enumerate(model.things) if can_empty(thing)), 0)
    match kind:
        case "draw":
            drawn = {node.thing for _, node in model.parts if isinstance(node, Draw | Shuffle)}
            return Draw(thing=next((n for n in range(len(model.things)) if n not in drawn), 0))
        case "shuffle":
            return Shuffle(emptying)
        case "refill":
            return Refill(emptying)
        case "remember":
            unused = (name for name in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" if name not in names(model))
            return Change(next(unused, "A"), "=", Measure("last"))
        case "score":
            return Change("the score", "+", Fixed(1))
        case "win":
            return Win(Fixed(5))
        case "stop":
            return Stop()
        case "choose":
            return Choose((Option("go on", inner), Option("stop", (Stop(),))))
        case "if":
            return If(last_result_is(model), inner)
        case "repeat":
            return Repeat(3, inner or (Draw(),))
    return Until(inner or (Draw(),), last_result_is(model))


def names(model: Model) -> list[str]:
    """All that is remembered or scored."""
    return list(dict.fromkeys(node.name for _, node in model.parts if isinstance(node, Change)))


def edited(model: Model, path: Path, new: Any) -> Model:
    """`put`, which drops the slider if its number has gone."""
    slider = model.slider
    if not slider or slider.path[: len(path)] != path or slider.path == path:
        return put(model, path, new)  # type: ignore[no-any-return]
    after: Model = put(replace(model, slider=None), path, new)
    stays = part_at(after, slider.path[:-1]) == part_at(model, slider.path[:-1])
    return replace(after, slider=slider) if stays else after


def everywhere(part: Any, change: Callable[[Any], Any]) -> Any:
    """With `change` made to every node, innermost first. One that becomes None is left out."""
    if isinstance(part, tuple):
        return tuple(new for each in part if (new := everywhere(each, change)) is not None)
    if not isinstance(part, Node):
        return part
    node: Any = part
    return change(type(node)(*(everywhere(getattr(node, n), change) for n in node.__match_args__)))


def _rewritten(model: Model, things: tuple[Thing, ...], change: Callable[[Any], Any]) -> Model:
    steps, question = everywhere((model.steps, model.question), change)
    after = Model(things, steps, question, model.name, game=model.game)
    with suppress(UserError):
        if len(after.parts) + 1 == len(model.parts):
            return replace(after, slider=model.slider)
    return after


def _relabelling(labels: dict[Plain, Plain]) -> Callable[[Any], Any]:
    def change(node: Any) -> Any:
        if isinstance(node, Fixed):
            return Fixed(labels.get(node.value, node.value))
        if isinstance(node, Measure):
            return replace(node, values=tuple(labels.get(each, each) for each in node.values))
        return node

    return change


def relabelled(model: Model, path: Path, label: Plain) -> Model:
    """With a new label on a share. Sentences that named the old word follow, if it has gone."""
    old, after = part_at(model, path), edited(model, path, label)
    shares = [node.label for _, node in after.parts if isinstance(node, Share)]
    if not isinstance(old, str) or old in shares or any(old in contents(t) for t in after.things):
        return after
    return _rewritten(after, after.things, _relabelling({old: label}))


def renamed(model: Model, path: Path, name: str) -> Model:
    """With a new name in a step. Sentences that used the old one follow, if it has gone."""
    old, after = Named(part_at(model, path)), edited(model, path, name)
    if old.name in names(after):
        return after
    return _rewritten(after, after.things, lambda node: Named(name) if node == old else node)


def with_thing(model: Model, place: int, kind: str) -> Model:
    """With another kind of thing in a place, and the steps and question suited to it."""
    old, new = model.things[place], THINGS[kind]
    if isinstance(old, Die) and kind == "faces" and old.sides <= 20:
        new = Die(faces=tuple(contents(old)))
    elif isinstance(old, Bag) and kind == "spinner":
        new = Spinner(old.shares)
    things = put(model.things, (place,), new)
    kept = {label for thing in things for label in contents(thing)}
    gone = (label for label in contents(old) if isinstance(label, str) and label not in kept)
    words = (label for label in contents(new) if isinstance(label, str))
    relabel = _relabelling(dict(zip(gone, words, strict=False)))

    def suited(node: Any) -> Any:
        if isinstance(node, Draw | Shuffle | Refill) and node.thing == place and not can_empty(new):
            if isinstance(node, Draw):
                return replace(node, then="back", but=() if kind == "range" else node.but)
            return Draw(thing=place) if isinstance(node, Shuffle) else None
        return relabel(node)

    after = _rewritten(replace(model, slider=None), things, suited)
    if len(things) > 1 or _is_answerable(after):
        return after
    if not model.game:
        return replace(after, question=Question("chance", _usual_event(new)))

    def usual(node: Any) -> Any:
        is_of_results = isinstance(node, If) and any(
            isinstance(part, Measure) for _, part in parts_of(node.event)
        )
        return replace(node, event=_usual_event(new)) if is_of_results else node

    mended = _rewritten(after, things, usual)
    return mended if _is_answerable(mended) else after


def _is_answerable(model: Model) -> bool:
    """Whether it makes sense, and counts only what its one thing can give."""
    try:
        survey = Survey(model).check()
    except UserError:
        return False
    sought = (m for m in survey.reach if m.kind in ("count", "ends", "contains", "run"))
    return all(set(m.values) <= set(survey.possible(m)) for m in sought if m.relation == "is")


def without_thing(model: Model, place: int) -> Model:
    """Without a thing, or the steps that use it."""

    def renumbered(node: Any) -> Any:
        if not isinstance(node, Draw | Shuffle | Refill | Measure) or node.thing < place:
            return node
        if node.thing > place:
            return replace(node, thing=node.thing - 1)
        return replace(node, thing=ANY) if isinstance(node, Measure) else None

    things = model.things[:place] + model.things[place + 1 :]
    return _rewritten(replace(model, slider=None), things, renumbered)


def as_game(model: Model, terms: Stall | Duel) -> Model:
    """With these terms. What a model asked about becomes its prize."""
    if model.game:
        if type(model.game) is type(terms):
            return model
        old, new = kept_by_game(model), Named(YOURS if isinstance(terms, Duel) else WINNINGS)
        follow = lambda node: new if isinstance(node, Named) and node.name in old else node  # noqa: E731
        return game(model.name, model.things, everywhere(model.steps, follow), terms)
    about = model.question.about
    prize = Win(about) if isinstance(about, Value) else If(about, (Win(Fixed(5)),))
    return game(model.name, model.things, (*model.steps, prize), terms)


def is_plain(model: Model) -> bool:
    """Whether `plain` can state it: one player goes straight through, and chooses nothing."""
    return not isinstance(model.game, Duel) and not (
        model.game and any(isinstance(node, Stop) or is_choice(node) for _, node in model.parts)
    )


def plain(model: Model) -> Model:
    """A game as an experiment that asks for the player's gain. Any other model is left alone."""
    if not model.game:
        return model
    if not is_plain(model):
        raise UserError("A game with choices, an early end or two players is not an experiment.")
    Survey(model).check()
    scoring = lambda n: Change(WINNINGS, n.sign, n.amount) if isinstance(n, Win) else n  # noqa: E731
    return Model(model.things, everywhere(model.steps, scoring), model.question, model.name)


def without_rules(model: Model) -> Model:
    """A game alone, without its designer's way of playing it."""
    bare = lambda n: replace(n, rule=None) if isinstance(n, Choose | Draw) else n  # noqa: E731
    return replace(model, steps=everywhere(model.steps, bare), slider=None)
