"""Games in the workshop and in the project, pressed as a person would press them."""

import json
from dataclasses import replace
from fractions import Fraction as F
from pathlib import Path

import pytest

from summit_odds.errors import UserError
from summit_odds.models import GAMES, worth
from summit_odds.models import vocabulary as v
from summit_odds.models.answering import finished
from summit_odds.models.games import positions
from summit_odds.models.games.advice import advice
from summit_odds.models.games.game import study_of
from summit_odds.models.games.project import KEY, Project
from summit_odds.models.games.report import report
from summit_odds.play import dumps
from summit_widgets.base.page import page
from summit_widgets.workshop import DesignAGame, Workshop, game_findings
from tests.summit_odds.models.test_games import WON_ALREADY, stopping_at
from tests.summit_widgets.table.conformance import Picture, reloaded
from tests.summit_widgets.workshop.test_workshop import edit, empty_record, look, press  # noqa: F401

SAMPLE = json.loads((Path(__file__).parents[2] / "samples/design-a-game-v1.json").read_bytes())


@pytest.fixture(autouse=True)
def few_plays(monkeypatch):
    monkeypatch.setattr(game_findings, "PLAYS", 100)
    monkeypatch.setattr(game_findings, "COMPARED", 40)


def opened(model):
    shop = Workshop(model, seed=1)
    shop.benches[0].worker.finish()
    return shop


@pytest.mark.parametrize("name", GAMES)
def test_each_game_has_every_view_and_plays_to_its_end(name):
    shop = opened(GAMES[name].model)
    table = shop.benches[0].table
    for _ in range(400):
        presses = [e for e in Picture(table.surface.html).presses if e[0] in ("move", "skip")]
        if not presses:
            break
        press(table.surface, *presses[-1])
    assert table.is_over
    look(shop, "skip")
    for tab in shop._looking.tabs(shop.model):
        assert "so-note warn" not in look(shop, "tab", tab)


def test_the_worth_waits_to_be_asked_for_and_follows_a_change():
    shop = opened(GAMES["stall"].model)
    assert "keeps 20%" not in look(shop, "tab", "exact")
    assert "keeps 20%" in (shown := look(shop, "skip"))
    assert "+400" in shown
    edit(shop, "steps.2.steps.0.amount.value", "16")
    assert "It is a fair game." in shop.benches[0].panel.html
    assert "the owner" in shop.benches[0].bars.summary()


def test_a_rule_is_set_against_the_best():
    shop = opened(GAMES["pig"].model)
    edit(shop, "steps.0.steps.3.steps.0.rule.add")
    assert "your rule loses 76676003/60466176" in look(shop, "tab", "best")
    edit(shop, "steps.0.steps.3.steps.0.rule.event.right.0.value", "21")
    assert "as good as best play" in shop.benches[0].panel.html


def test_best_play_shows_just_what_decides_it():
    def table(model):
        [own] = finished(advice(worth(model).plan))
        return [own.headings, *own.rows]

    assert table(GAMES["pig-for-two"].model) == [["the pot", "best"], ["2 to 9", "roll again"]]
    most, total = v.Measure("most"), v.Measure("total")
    choice = v.Choose((v.Option("on"), v.Option("stop", (v.Win(total), v.Stop()))))
    once = v.Draw(), v.If(v.compare(most, "is", 1), (choice,))
    rows = table(
        v.game("No repeats", [v.Die()], [v.Until(once, v.compare(most, ">", 1))], v.Stall())
    )
    # With 6, a roll stakes 6 once for 15. With 1, 2 and 3, it stakes 6 three times for 15.
    assert ["6", "6", "on"] in rows
    assert ["1, 2, 3", "6", "stop"] in rows


def test_a_prize_that_keeps_doubling_is_estimated_with_a_warning():
    pot = v.Named("the pot")
    doubling = v.Until(
        (v.Draw(), v.Change("the pot", "*", v.Fixed(2))),
        v.compare(v.Measure("last"), "is", "heads"),
    )
    steps = [v.Change("the pot", "=", v.Fixed(1)), doubling, v.Win(pot)]
    shop = opened(v.game("St Petersburg", [v.Coin()], steps, v.Stall()))
    look(shop, "skip")
    assert "far beyond what trials show" in (shown := look(shop, "tab", "exact"))
    assert "The mean of 100 trials" in shown


def test_a_choice_is_not_said_to_lose_what_is_won_already():
    table = opened(WON_ALREADY).benches[0].table
    press(table.surface, "move", "play")
    assert "for another prize; 0 more on average" in table.surface.html


def test_past_the_limits_rules_are_compared_by_simulation_and_it_says_so(monkeypatch):
    monkeypatch.setattr(positions, "MOST_POSITIONS", 50)
    shop = opened(replace(stopping_at(6, "pig-for-two"), name="Too large"))
    shown = look(shop, "tab", "best")
    assert "compared by simulation" in shown
    assert all(each in shown for each in ("Your rule, with 4", "with 10", "Choosing at random"))
    look(shop, "skip")
    assert "estimate" in (shown := look(shop, "tab", "exact"))
    assert "exactly" not in shown
    study_of.cache_clear()


def test_kept_dice_are_picked_and_a_play_comes_back_and_loads_elsewhere():
    shop = Workshop(seed=1)
    press(shop.lobby, "problem", "yahtzee")
    press(shop.lobby, "skip")
    shop.benches[0].worker.finish()
    table = shop.benches[0].table
    page().learn({"game:workshop": None, "replaced:workshop": None})
    press(table.surface, "move", "play")
    press(table.surface, "pick", 4)
    assert ("move", ["keep", max(table.match.steps[-1].event)]) in Picture(
        table.surface.html
    ).presses
    assert "for a prize" in table.surface.html
    assert dumps(reloaded(Workshop).benches[0].table.match) == dumps(table.match)
    other = opened(GAMES["stall"].model)
    other.benches[0].table.load(dumps(table.match))
    assert (other.model, other.benches[0].table.match.steps) == (shop.model, table.match.steps)


def act(project, action, value=None):
    press(project.sheet, action, value)
    project.worker.finish()
    project.bench.worker.finish()


def everything(project):
    table = project.bench.table
    return project.sheet.html + project.bench.panel.html + table.surface.html + table.info()


@pytest.fixture
def project():
    page().learn({KEY: None})
    return DesignAGame(seed=1)


def test_the_exact_answer_waits_for_the_learners_own(project):
    press(project.bench.panel, "tab", "exact")
    press(project.bench.table.surface, "move", "play")
    for stage in ("change", "report", "work"):
        act(project, "stage", stage)
        assert project.project.stage == "invent"
    assert not any(each in everything(project) for each in ("1/6", "16.7%", "Worth"))
    act(project, "stage", "predict")
    act(project, "lock")
    assert "Choose a prediction" in project.notice.value
    for step in (
        ("predict", "fair"),
        ("reason", "<i>Why</i>"),
        ("lock",),
    ):
        act(project, *step)
    assert "1/6" not in everything(project)
    act(project, "answer", "-1/6")
    act(project, "reveal")
    assert "your working first" in project.notice.value
    assert "favours" not in everything(project)
    act(project, "working", "6 of 36 win 5,\nless 1")
    act(project, "reveal")
    assert "Your answer is right" in project.sheet.html
    for step in (
        ("answer", "7"),
        ("predict", "owner"),
        ("reason", ""),
        ("play",),
        ("stage", "change"),
    ):
        act(project, *step)
    press(project.bench.sentences, "steps.1.steps.0.amount.value", "6")
    act(project, "stage", "report")
    kept = reloaded(DesignAGame).project
    assert kept == project.project
    assert (kept.guess, kept.words["answer"], kept.found.mean, kept.final.mean) == (
        "fair",
        "-1/6",
        F(-1, 6),
        0,
    )
    text = Picture(str(report(kept))).text
    assert all(
        each in text for each in ("<i>Why</i>", "Win 5 tokens", "Win 6 tokens", "a fair game")
    )
    act(project, "unlock")
    assert (project.project.restarts, project.project.words, project.project.model) == (
        1,
        kept.words,
        kept.model,
    )


def test_a_report_that_was_left_while_it_was_worked_out_is_finished(project):
    project._kept.save(
        replace(Project.loads(json.dumps(SAMPLE["project"])), stage="report", final=None)
    )
    again = reloaded(DesignAGame)
    again.worker.finish()
    assert again.project.final.mean == 0


def test_a_game_that_never_ends_must_be_mended_first(project):
    loop = v.Until((v.Draw(),), v.compare(v.Measure("last"), "is", 7))
    project._changed(v.game("Endless", [v.Die()], [loop, v.Win(v.Fixed(1))], v.Stall()))
    for step in (("predict", "fair"), ("reason", "So"), ("lock",)):
        act(project, *step)
    assert "needs mending first" in project.notice.value
    assert not project.project.first


def test_the_first_format_still_opens():
    kept = Project.loads(json.dumps(SAMPLE["project"]))
    assert (kept.found.mean, kept.final.mean, kept.takings[-1][0]) == (F(-1, 6), 0, 1000)
    assert "It is right." in report(kept)


@pytest.mark.parametrize("junk", [None, "x", -1, 1e999, [], [[0, 1]], [1, 0], {"a": 1}, {}])
def test_a_damaged_project_is_refused_or_can_be_shown(junk):
    whole = SAMPLE["project"]
    damaged = [whole | {name: junk} for name in whole]
    damaged += [whole | {"found": whole["found"] | {name: junk}} for name in whole["found"]]
    for data in damaged:
        try:
            kept = Project.loads(json.dumps(data))
        except UserError:
            continue
        assert "The rules" in report(kept)
