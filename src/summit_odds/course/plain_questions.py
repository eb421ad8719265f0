"""Questions, predictions and experiments written in `questions.toml`, with no Python."""

import tomllib
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from fractions import Fraction
from pathlib import Path
from typing import Any

from .._checks import quoted
from ..answers.marking import exact
from ..answers.reading import read
from ..errors import UserError
from ..exercises import Choice, ExperimentPlan, Mistake, Number, Prediction, Question, Worded
from ..exercises.tasks import without_unit
from ..probability import Distribution
from .problems import blaming

LARGEST_FILE = 500_000
UNNAMED = "A wrong option"

Table = dict[str, Any]
_VALUE = (str, int, float)
_KIND_NAMES = {str: "text in quotes", list: "a list in [ ]", dict: "a table", bool: "true or false"}


def read_toml(file: Path) -> Table:
    """A TOML file, however it was saved."""
    from ..text import decoded  # Slow to import, and a lesson's kernel seldom needs it.

    if file.stat().st_size > LARGEST_FILE:
        raise UserError(f"It is too big: the limit is {LARGEST_FILE // 1000} kB.")
    # Pasting from a page or a word processor brings no-break spaces, which TOML refuses.
    return tomllib.loads(decoded(file.read_bytes()).replace("\xa0", " "))


def table_of(table: Any, allowed: Mapping[str, Any], *needed: str) -> Table:
    """The table, if it has the needed keys, no others but those allowed, and the right types."""
    if not isinstance(table, dict):
        raise UserError(f"{quoted(table)} should be a table, with {', '.join(allowed)}.")
    for key, value in table.items():
        if key not in allowed:
            known = get_close_matches(key.lower(), allowed, 1) or allowed
            raise UserError(f"There is no setting “{key}”. Try {', '.join(known)}.")
        if not isinstance(value, allowed[key]):
            wanted = _KIND_NAMES.get(allowed[key], "another kind of value")
            raise UserError(f"“{key}” must be {wanted}, not {quoted(value)}.")
    for key in needed:
        if key not in table:
            raise UserError(f"It has no “{key}”.")
    return table


def read_items(file: Path) -> tuple[list[Any], dict[str, str]]:
    """The file's items in order, and its table of phrases to reword."""
    makers: dict[str, Callable[[str, Any], Any]] = {
        "question": _question,
        "challenge": _challenge,
        "prediction": _prediction,
        "experiment": _experiment,
    }
    whole = table_of(read_toml(file), dict.fromkeys([*makers, "wording"], dict))
    items = []
    for kind, make in makers.items():
        for key, table in whole.get(kind, {}).items():
            with blaming(file, f"{kind} {key}"):
                items.append(make(key, table))
    wording = whole.get("wording", {})
    return items, table_of(wording, dict.fromkeys(wording, str))


def _question(key: str, table: Any) -> Question:
    allowed = {"prompt": str, "answer": _VALUE, "options": (dict, list), "unit": str}
    allowed |= {"hints": list, "solution": str, "mistakes": list, "stretch": bool}
    table = table_of(table, allowed, "prompt", "answer")
    help_ = {"hints": list(map(str, table.get("hints", ()))), "solution": table.get("solution", "")}
    options, unit = _options(table), table.get("unit", "")
    mistakes = {}
    for each in table.get("mistakes", ()):
        each = table_of(each, {"answer": _VALUE, "misconception": str, "feedback": str}, "answer")
        wrong = _answer(each["answer"], options, unit)
        mistakes[wrong] = Mistake(wrong, each.get("misconception", ""), each.get("feedback", ""))
    answer = _answer(table["answer"], options, unit)
    if answer in mistakes:
        raise UserError("One of its mistakes is its answer.")
    task: Number | Choice
    if isinstance(answer, str):
        others = [mistakes.get(each, Mistake(each, "", "")) for each in options if each != answer]
        task = Choice(table["prompt"], answer, mistakes=others, **help_)
    else:
        task = Number(table["prompt"], answer, mistakes=[*mistakes.values()], unit=unit, **help_)
    return Question(key, lambda _: task, (None,), table.get("stretch", False))


def _challenge(key: str, table: Any) -> Question:
    from ..exercises.challenges import Challenge  # Few lessons need the solver.

    allowed = {"prompt": str, "link": str, "inputs": list, "least": int, "most": int}
    allowed |= {"hints": list, "solution": str, "stretch": bool}
    given = dict(table_of(table, allowed, "prompt", "link", "inputs"))
    is_stretch = given.pop("stretch", False)
    given |= {name: list(map(str, given.get(name, ()))) for name in ("hints", "inputs")}
    task = Challenge(source=given.pop("link"), **given)
    return Question(key, lambda _: task, (None,), is_stretch)


def _prediction(key: str, table: Any) -> Prediction:
    allowed = {"prompt": str, "answer": _VALUE, "options": (dict, list), "unit": str}
    allowed |= {"explanation": str, "least": _VALUE, "most": _VALUE}
    allowed |= {"starters": list, "on_paper": str}
    table = table_of(table, allowed, "prompt", "answer")
    options, unit = _options(table), table.get("unit", "")
    answer, explanation = _answer(table["answer"], options, unit), table.get("explanation", "")
    if isinstance(answer, Fraction) and not unit and not 0 <= answer <= 1:
        raise UserError(f'{answer} is not a chance, so say what it counts: unit = "rolls", say.')
    bounds = {end: _number(table[end], unit) for end in ("least", "most") if end in table}
    starters = list(map(str, table.get("starters", ())))
    return Prediction(
        key,
        table["prompt"],
        answer,
        explanation,
        options=options,
        unit=unit,
        starters=starters,
        on_paper=table.get("on_paper", ""),
        **bounds,
    )


def _experiment(key: str, table: Any) -> ExperimentPlan:
    allowed = {"title": str, "outcomes": dict, "watch": str, "noun": str}
    table = table_of(table, allowed, "title", "outcomes")
    source, noun = Distribution(table["outcomes"]), table.get("noun", "draw")
    return ExperimentPlan(key, table["title"], source, watch=table.get("watch"), noun=noun)


def _options(table: Table) -> list[Worded]:
    options = table.get("options", [])
    named = options.items() if isinstance(options, dict) else zip(options, options, strict=True)
    worded = [Worded(str(text), str(name)) for name, text in named]
    if len(set(worded)) != len(worded):
        raise UserError("Two of its options are the same.")
    return worded


def _number(value: Any, unit: str) -> Fraction:
    if isinstance(value, float):
        return exact(value)
    sides = read(without_unit(str(value), unit), chance=not unit)
    if len({side.value for side in sides}) > 1:
        raise UserError(f"“{value}” gives two different numbers. Write just one.")
    return sides[0].value


def _answer(value: Any, options: list[Worded], unit: str) -> Fraction | str:
    text = str(value)
    if not options:
        return _number(value, unit)
    for option in sorted(options, key=lambda each: each.id != text):
        if text in (option.id, option):
            return option
    raise UserError(f"“{text}” is not one of its options: {', '.join(o.id for o in options)}.")
