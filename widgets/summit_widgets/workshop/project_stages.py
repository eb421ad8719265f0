"""What each stage of the project shows."""

from markupsafe import Markup

from summit_odds.models import GAMES
from summit_odds.models.editing import without_rules
from summit_odds.models.games import report
from summit_odds.models.games.project import LONGEST, STAGES, Project
from summit_odds.models.games.showing import rules
from summit_odds.models.vocabulary import Duel

from ..base.markup import action, html, joined, note
from .game_findings import PLAYS
from .lobby import cards, link_form
from .views import choice, share_box

_TASKS = {
    "invent": "Change the sentences until the game is yours, and try it. More steps has prizes and "
    "choices.",
    "predict": "Don't work anything out yet. What do you think?",
    "work": "List the outcomes in a table or a tree, and find each one's chance.",
    "test": "Does the game do what the theory says?",
    "change": "Choose an aim, such as a fair game or one that keeps 10%. Then change the game to "
    "meet it.",
    "report": "Finish your report, and print it.",
}


def top(project: Project, can_edit: bool, can_undo: bool) -> Markup:
    """The stages, and what to do in this one."""
    steps = joined(
        html(
            "<li><button {}{}{}><b>{}</b> <span>{}</span></button></li>",
            action("stage", stage),
            Markup(' aria-current="step"') if stage == project.stage else "",
            " disabled" * (stage not in project.reached),
            number,
            name,
        )
        for number, (stage, name) in enumerate(STAGES.items(), start=1)
    )
    undo = _button("Undo", "undo", "quiet", not can_undo) if can_edit else ""
    task = (
        "This is the game that you predicted."
        if project.stage == "invent" and project.first
        else _TASKS[project.stage]
    )
    return html(
        '<ol class="wg-stages">{}</ol><div class="wg-task"><p>{}</p>{}</div>', steps, task, undo
    )


def spoken(project: Project) -> str:
    """For screen readers."""
    if project.stage == "work" and project.is_worked and project.first and project.found:
        return report.conclusion(project.first, project.found)
    return f"{STAGES[project.stage]}. {_TASKS[project.stage]}"


def sheet(project: Project, address: str) -> Markup:
    """What stands under the stages, or under the bench."""
    model, stage = project.first or project.model, project.stage
    share = share_box(without_rules(project.model), address)
    if stage == "report":
        return _report(project, share)
    if stage == "change":
        parts = _box(project, "change", "What is your aim, what did you change, and did it work?")
        return _card(stage, parts + _next(project), share)
    if stage == "invent" and not project.first:
        others = html(
            '<details><summary>Start from another game</summary><div class="ws-lobby">'
            '<div class="ws-problems">{}</div>{}</div></details>',
            cards(GAMES),
            link_form(),
        )
        return _card(stage, _idea(project) + _next(project) + others)
    parts = {"invent": _locked, "predict": _predict, "work": _work, "test": _test}[stage](project)
    return html(
        '<div class="wg-sheet" data-key="{}"><div class="so-card"><h2>{}</h2>{}</div>{}</div>',
        stage,
        model.name,
        rules(model),
        _card(stage, parts),
    )


def _card(key: str, parts: Markup, after: str = "") -> Markup:
    return html('<div class="so-card wg-form" data-key="{}">{}</div>{}', key, parts, after)


def _button(label: str, name: str, look: str = "primary", is_off: bool = False) -> Markup:
    return html(
        '<button class="so-button {}" {}{}>{}</button>',
        look,
        action(name),
        " disabled" * is_off,
        label,
    )


def _next(project: Project) -> Markup:
    onward = list(STAGES)[list(STAGES).index(project.stage) + 1]
    if onward not in project.reached:
        return Markup()
    return html(
        '<button class="so-button primary so-guarded" {} data-to-top>Next: {} ›</button>',
        action("stage", onward),
        STAGES[onward],
    )


def _box(project: Project, name: str, label: str, is_locked: bool = False, rows: int = 3) -> Markup:
    return html(
        '<label>{label}<textarea class="so-input" data-field="{name}" rows="{rows}" '
        'maxlength="{longest}"{locked}>\n{words}</textarea></label>',
        label=label,
        name=name,
        rows=rows,
        longest=LONGEST[name],
        locked=" readonly" * is_locked,
        words=project.words.get(name, ""),
    )


def _idea(project: Project) -> Markup:
    return _box(
        project, "idea", "What is the idea of your game? Why would someone want to play it?", rows=2
    )


def _locked(project: Project) -> Markup:
    lost = (
        "Beginning again keeps your game and your words, but clears the exact answer and the test."
    )
    return html(
        '{}{}<p class="so-small">{}{}</p>{}',
        _idea(project),
        _next(project),
        lost,
        " Your report will say that you did." * project.is_worked,
        _button("Begin again, and change the game", "unlock", ""),
    )


def _predict(project: Project) -> Markup:
    options = report.guesses(project.first or project.model)
    if project.first:
        top = html('<p class="so-title">You predicted: {}.</p>', options[project.guess].lower())
    else:
        every = (
            choice(words, "predict", key, key == project.guess) for key, words in options.items()
        )
        top = html(
            '<p class="so-title">Is your game fair?</p><div class="so-line">{}</div>', joined(every)
        )
    onward = _next(project) or _button("Lock in my prediction", "lock")
    return top + _box(project, "reason", "Why do you think so?", bool(project.first)) + onward


def _work(project: Project) -> Markup:
    model, found, is_locked = project.first, project.found, project.is_worked
    assert model
    assert found
    is_chance = isinstance(model.game, Duel)
    form = html(
        '<p class="so-title">Find {asked}.</p>{working}<label>Your answer <input class="so-input" '
        'data-field="answer" value="{answer}" maxlength="{longest}" placeholder="{hint}" '
        'autocomplete="off"{locked}></label>',
        asked=report.asked(model),
        working=_box(project, "working", "Your working", is_locked, 4 if is_locked else 7),
        answer=project.words.get("answer", ""),
        longest=LONGEST["answer"],
        hint="3/5 or 60%" if is_chance else "A loss is below 0",
        locked=" readonly" * is_locked,
    )
    if not is_locked:
        return form + _button("Lock it in, and show the exact answer", "reveal")
    is_right = report.is_right(project)
    lead = {
        True: "Your answer is right.",
        False: "Your answer differs. Can you find where?",
        None: "",
    }
    verdict = note(report.conclusion(model, found), "good" if is_right else "warn", lead[is_right])
    return form + verdict + report.sums(model, found) + _next(project)


def _test(project: Project) -> Markup:
    if not project.takings:
        return _button(f"Play it {PLAYS:,} times", "play")
    return (
        _button(f"Play it another {PLAYS:,} times", "play", "")
        + report.tested(project)
        + _box(project, "test", "How do the plays compare with the theory? Why?")
        + _next(project)
    )


def _report(project: Project, share: Markup) -> Markup:
    form = html(
        '{}<button class="so-button primary" data-print>Print the report</button>'
        "<details><summary>How it is marked</summary>{}</details>",
        _box(project, "end", "What did you find out?", rows=2),
        report.rubric_table(),
    )
    return _card("report", form, report.report(project) + share)
