"""The views of a model, as HTML."""

import json
from dataclasses import dataclass, replace
from types import NoneType

from markupsafe import Markup

from summit_odds.errors import UserError
from summit_odds.models import Model, python, to_code
from summit_odds.models.editing import is_plain
from summit_odds.models.games.worth import has_choices
from summit_odds.models.measures import needed
from summit_odds.models.sense import Survey
from summit_odds.models.vocabulary import Duel, Stall
from summit_odds.probability.trials import NotExactError

from ..base.markup import action, html, joined, note
from .answers import estimate_card, exact_card, guess_note
from .findings import Findings
from .game_findings import GameFindings
from .game_views import best_view, worth_view
from .tables import events_of, overlap_view, sample_space
from .tree import can_turn, tree_view
from .trial import recent, stage

TABS = {"run": "Run", "exact": "Exact", "tree": "Tree", "table": "Table", "python": "Python"}
GAME_TABS = {"run": "Play", "exact": "Worth"}
BATCHES = (1, 10, 1000, 100_000)
TABLES = {"space": "Sample space", "two-way": "Two-way table", "venn": "Venn diagram"}
_PROMPTS = {
    NoneType: "What do you think it will be?",
    Stall: "On average, what do you think a player gains? Write a loss with a minus sign.",
    Duel: "What do you think is the chance that the first player wins?",
}


@dataclass
class Looking:
    """How the open models are being looked at. Two side by side share it."""

    tab: str = "run"
    is_full: bool = False
    is_revealed: bool = False
    in_people: bool = False
    is_turned: bool = False
    table: str = "space"
    #: Whether a game may only be played, with no chances shown.
    is_secret: bool = False

    def tabs(self, model: Model) -> dict[str, str]:
        """The views that a model has."""
        if not model.game:
            return TABS
        if self.is_secret:
            return {"run": GAME_TABS["run"]}
        best = {"best": "Best play"} if has_choices(model) else {}
        return TABS | GAME_TABS if is_plain(model) else GAME_TABS | best

    def of(self, model: Model) -> "Looking":
        """As it applies to a model, which may not have the view that was chosen."""
        return self if self.tab in self.tabs(model) else replace(self, tab="run")

    def press(self, name: str, value: object) -> None:
        """Take in a press that changes the view."""
        match name, value:
            case "tab", str() if value in (*TABS, "best"):
                self.tab = value
            case "table", str() if value in TABLES:
                self.table = value
            case "people", bool():
                self.in_people = value
            case "turn", bool():
                self.is_turned = value
            case "full", _:
                self.is_full = not self.is_full
            case "skip", _:
                self.is_revealed = True

    def needs(self, model: Model) -> list[str]:
        """What must be worked out for this view."""
        if model.game and self.tab in ("run", "exact", "best"):
            if self.tab == "best":
                return ["worth", "ruled", "advice", "rivals", *["curve"] * bool(model.slider)]
            is_shown = self.tab == "exact" and self.is_revealed
            return ["worth", *["plays", *["curve"] * bool(model.slider)] * is_shown]
        if self.tab == "exact" and self.is_revealed:
            return ["answer", "bars", *["curve"] * bool(model.slider)]
        if self.tab == "table":
            return ["overlaps" if self.table != "space" and events_of(model) else "space"]
        return ["tree"] * (self.tab == "tree")


def choice(label: str, name: str, value: object, is_on: bool, look: str = "so-button") -> Markup:
    """A button that shows whether it is chosen."""
    on = str(is_on).lower()
    return html(
        '<button class="{}" {} aria-pressed="{}">{}</button>', look, action(name, value), on, label
    )


def tabs(looking: Looking, model: Model) -> Markup:
    """One button for each view, if there are several."""
    if len(own := looking.tabs(model)) == 1:
        return Markup()
    every = (choice(label, "tab", key, key == looking.tab, "") for key, label in own.items())
    return html('<div class="ws-tabs" role="group" aria-label="Views">{}</div>', joined(every))


def share_box(model: Model, address: str) -> Markup:
    """A link that opens a model in the workshop at this address."""
    return html(
        '<div class="so-card ws-share" data-copying><label>This link holds “{}” '
        '<input class="so-input" readonly data-copied value="{link}" data-key="{link}">'
        '</label><button class="so-button primary" data-copy>Copy the link</button>'
        '<span class="so-small" role="status" data-key="{link}"></span></div>',
        model.name,
        link=f"{address}?model={to_code(model)}",
    )


def guess_form(model: Model, skip: str) -> Markup:
    """A box for a guess, and a way past it."""
    is_chance = model.question.asks == "chance"
    form = html(
        '<form class="so-line" data-action="guess"><label>Your guess <input class="so-input" '
        'size="10" maxlength="40" autocomplete="off" placeholder="{}"></label>'
        '<button class="so-button primary">Guess</button></form>',
        "1/4 or 25%" if is_chance else "a number",
    )
    past = html('<button class="so-button" {}>{}</button>', action("skip"), skip)
    can_guess = model.question.asks != "distribution"
    return html('<div class="so-line">{}{}</div>', form if can_guess else "", past)


def view(findings: Findings, looking: Looking, guess: str, run: int, is_busy: bool) -> Markup:
    """What is under the tabs, above any charts."""
    model = findings.model
    if findings.fault:
        return note(findings.fault, "warn")
    if looking.tab == "python":
        return _python(model)
    if looking.tab == "run":
        return Markup() if model.game else _run(findings, run)
    if looking.tab == "exact" and not looking.is_revealed:
        if guess:
            show = html(
                '<button class="so-button primary" {}>Show the exact answer</button>',
                action("skip"),
            )
            return html('{}<div class="so-line">{}</div>', guess_note(model, guess, None), show)
        prompt = html('<p class="so-title">{}</p>', _PROMPTS[type(model.game)])
        return prompt + guess_form(model, "Show the exact answer")
    name, *more = looking.needs(model)
    if any(each not in findings.found for each in (name, *more[: 3 * (looking.tab == "best")])):
        again = html('<button class="so-button" {}>Work it out</button>', action("again"))
        return Markup() if is_busy else html('<div class="so-line">Stopped. {}</div>', again)
    found = findings.found[name]
    if isinstance(findings, GameFindings) and name == "worth":
        return worth_view(findings, guess) if looking.tab == "exact" else best_view(findings)
    if looking.tab == "exact":
        return _exact(findings, guess)
    if isinstance(found, UserError):
        advice = " Run shows what trials give." * isinstance(found, NotExactError)
        return _table_choices(model, looking) + note(f"{found}{advice}", "warn")
    if looking.tab == "tree":
        is_turned = looking.is_turned and can_turn(found)
        options = choice("Out of 1,000", "people", not looking.in_people, looking.in_people)
        if can_turn(found):
            options += choice("Turn it round", "turn", not is_turned, is_turned)
        drawn = tree_view(model, found, is_turned, looking.in_people)
        return html('<div class="so-line">{}</div>{}', options, drawn)
    if name == "space":
        return _table_choices(model, looking) + sample_space(model, found)
    return _table_choices(model, looking) + overlap_view(model, found, looking.table == "venn")


def _run_buttons(findings: Findings) -> Markup:
    buttons = joined(
        html(
            '<button class="so-button{}" {} aria-label="Run {size:,}">{}{size:,}</button>',
            " primary" * (size == 1),
            action("run", size),
            "Run " * (size == 1),
            size=size,
        )
        for size in BATCHES
    )
    off = " disabled" * (not findings.made)  # It keeps its place, so that no button moves.
    again = html('<button class="so-button quiet" {}{}>Start again</button>', action("clear"), off)
    return html('<div class="ws-runs">{}{}</div>', buttons, again)


def _run(findings: Findings, run: int) -> Markup:
    model, tally = findings.model, findings.tally
    return html(
        '{}{}{}<div class="ws-answers">{}{}</div>',
        _run_buttons(findings),
        stage(model, findings.story, run),
        note(findings.failure, "warn") if findings.failure else _short_note(model),
        estimate_card(model, tally),
        recent(tally),
    )


def _short_note(model: Model) -> Markup:
    if any(reach.fewest < needed(measure) for measure, reach in Survey(model).reach.items()):
        return note("A sentence may ask for a result that isn't there. It then counts as 0.")
    return Markup()


def _exact(findings: Findings, guess: str) -> Markup:
    model, found, answer = findings.model, findings.found["answer"], findings.answer()
    if isinstance(found, UserError) and not isinstance(found, NotExactError):
        return note(str(found), "warn")
    notes = (
        note(f"{found} This figure is an estimate, from trials.", "warn")
        if not answer
        else Markup()
    )
    if findings.failure:
        notes = note(findings.failure, "warn")
    return html(
        '{}<div class="ws-answers">{}{}</div>{}{}{}',
        notes,
        exact_card(model, answer) if answer else "",
        estimate_card(model, findings.tally),
        guess_note(model, guess, answer) if guess else "",
        _short_note(model),
        _run_buttons(findings),
    )


def _table_choices(model: Model, looking: Looking) -> Markup:
    if looking.tab != "table" or not events_of(model):
        return Markup()
    every = (choice(label, "table", key, key == looking.table) for key, label in TABLES.items())
    return html('<div class="so-line">{}</div>', joined(every))


def _python(model: Model) -> Markup:
    lines = (
        html('<span class="{}">{}</span>\n', "comment" * line.lstrip().startswith("#"), line)
        for line in python(model).splitlines()
    )
    return html(
        '<div class="ws-python" data-copying><pre data-copied tabindex="0" role="group" '
        'aria-label="Python">{}</pre><div class="so-line"><button class="so-button" {}>'
        'Download as a notebook</button><button class="so-button" data-copy>Copy</button>'
        '<span class="so-small" role="status"></span></div></div>',
        joined(lines),
        action("notebook"),
    )


def notebook(model: Model) -> str:
    """A notebook whose one cell is the model's Python."""
    cell = {"cell_type": "code", "id": "model", "source": python(model), "metadata": {}}
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells: list[object] = [cell | {"outputs": [], "execution_count": None}]
    whole = {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, indent=1)
