"""The workshop's page, pressed as a person would press it."""

import json
from fractions import Fraction as F
from random import Random

import nbformat
import pytest

from summit_odds.errors import UserError
from summit_odds.models import GALLERY, from_link, solve, to_code
from summit_odds.models import vocabulary as v
from summit_odds.models.answering import finished
from summit_odds.models.bars import MOST_BARS, gathered
from summit_odds.models.blanks import Blank
from summit_odds.models.sentences import sentences
from summit_odds.models.shelf import KEY, MOST_MODELS, Shelf
from summit_widgets.base.page import page
from summit_widgets.workshop import Workshop, bench, tables, views
from summit_widgets.workshop.paths import paths, whole
from summit_widgets.workshop.tree import can_turn, ends, grown, tree_view
from tests.summit_odds.models.random_models import random_model


@pytest.fixture(autouse=True)
def empty_record():
    page.cache_clear()
    page().learn({KEY: None})
    yield
    page.cache_clear()


def press(surface, action, value=None):
    surface._receive(None, {"action": action, "value": value, "step": surface.step}, None)


def look(shop, action, value=None):
    press(shop.benches[0].panel, action, value)
    for each in shop.benches:
        each.worker.finish()
    return shop.benches[0].panel.html


def edit(shop, field, text="", side=0):
    press(shop.benches[side].sentences, field, text)
    shop.benches[side].worker.finish()


def started(kind="bag"):
    shop = Workshop(seed=1)
    press(shop.lobby, "new", kind)
    return shop


def every_view(shop):
    shown = []
    for tab in views.TABS:
        shown += [look(shop, "tab", tab), look(shop, "skip")]
        for kind in tables.events_of(shop.model) and views.TABLES if tab == "table" else ():
            shown.append(look(shop, "table", kind))
    return "".join(shown) + shop.benches[0].sentences.html


@pytest.mark.parametrize("name", ["counters", "medical-test", "two-heads", "meeting"])
def test_a_problem_is_guessed_first_and_its_answer_waits_to_be_asked_for(name):
    shop = Workshop(seed=1)
    press(shop.lobby, "problem", name)
    assert shop.model is None
    press(shop.lobby, "guess", "0.99")
    assert shop.model == GALLERY[name].model
    assert "exactly" not in look(shop, "run", 10) + look(shop, "tab", "exact")
    shown = look(shop, "skip")
    assert ("an estimate" if name == "meeting" else "exactly") in shown
    assert "Your guess" in shown
    assert "def trial(rng)" in every_view(shop)


def test_a_change_reaches_every_view_and_can_be_undone():
    shop = started()
    look(shop, "run", 1000)
    look(shop, "tab", "exact")
    assert "46.4%" in look(shop, "skip")
    edit(shop, "steps.0.then", "back")
    assert "53.1%" in shop.benches[0].panel.html
    assert shop.benches[0].findings.tally.trials == 1000
    assert "17/32" in look(shop, "tab", "tree")
    press(shop.top, "undo")
    assert "13/28" in shop.benches[0].panel.html
    press(shop.top, "redo")
    assert "17/32" in shop.benches[0].panel.html


def test_a_bad_entry_is_explained_and_changes_nothing():
    shop = started()
    before = shop.model
    for text, why in [("lots", "Type a number"), ("5000", "1 to 1,000"), ("1/0", "bottom")]:
        edit(shop, "steps.0.count", text)
        assert why in shop.benches[0].notice.value
    assert shop.model == before
    edit(shop, "steps.0.count", "9")
    assert "nothing left to take" in look(shop, "run", 1)


def test_models_are_kept_by_name_and_a_deleted_one_comes_back():
    shop = started()
    edit(shop, "name", "Sweets")
    press(shop.top, "choose", 0)
    press(shop.lobby, "new", "coin")
    edit(shop, "steps.0.count", "3")
    again = Workshop()
    assert [name for name, _ in again.shelf.kept] == ["Sweets", "My model"]
    assert again.model == shop.model
    press(again.lobby, "delete", 0)
    edit(again, "steps.0.count", "4")
    assert [from_link(code).steps[0].count for _, code in again.shelf.kept] == [4]
    press(again.top, "undo")
    press(again.top, "undo")
    assert again.shelf == shop.shelf


def test_a_full_shelf_refuses_rather_than_loses():
    model = GALLERY["counters"].model
    full = Shelf((("A", to_code(model)),) * MOST_MODELS).showing(0, model)
    with pytest.raises(UserError, match="Delete one"):
        full.changed(0, model)


def test_two_side_by_side_run_together_and_change_apart():
    shop = started()
    press(shop.top, "choose", 1)
    press(shop.lobby, "copy")
    edit(shop, "steps.0.then", "back", side=1)
    look(shop, "run", 10)
    assert [each.findings.tally.trials for each in shop.benches] == [10, 10]
    assert [solve(each.model).chance for each in shop.shelf.open] == [F(13, 28), F(17, 32)]
    edit(shop, "close")
    assert solve(shop.model).chance == F(17, 32)


def test_a_link_opens_its_model_and_a_damaged_one_loses_nothing():
    shop = started()
    edit(shop, "name", "Mine")
    code = to_code(GALLERY["craps"].model)
    shop._hear_browser("http://a/workshop.html", f"?model={code[:-9]}")
    assert "cut short" in shop.notice.value
    assert shop.model.name == "Mine"
    shop._hear_browser("http://a/workshop.html", f"?model={code}")
    press(shop.top, "share")
    assert f"http://a/workshop.html?model={code}" in shop.top.html
    assert [name for name, _ in shop.shelf.kept] == ["Mine"]


def test_labels_stay_text():
    shop = started()
    edit(shop, "things.0.shares.0.label", '"><img src=x>')
    edit(shop, "name", "<img src=x>")
    edit(shop, "question.about.left.kind", "last")
    look(shop, "run", 10)
    shown = every_view(shop)
    edit(shop, "question.asks", "distribution")
    shown += every_view(shop) + look(shop, "tab", "run") + shop.benches[0].bars.figure.to_json()
    press(shop.top, "share")
    shown += shop.top.html
    press(shop.top, "choose", 0)
    assert "<img" not in shown + shop.lobby.html
    assert "&lt;img" in shown


def test_long_work_can_be_stopped_and_taken_up_again(monkeypatch):
    monkeypatch.setattr(bench, "AT_ONCE", 0)
    shop = Workshop(GALLERY["counters"].model)
    [only] = shop.benches
    press(only.panel, "run", 100_000)
    assert "progressbar" in only.worker.html
    press(only.worker, "stop")
    made = only.findings.made
    look(shop, "run", 10)
    assert 0 < made == only.findings.made - 10 < 1000


def test_a_slider_charts_the_answer_and_moves_its_number():
    shop = Workshop(GALLERY["birthdays"].model)
    look(shop, "tab", "exact")
    look(shop, "skip")
    [line] = shop.benches[0].curve.figure.data
    assert next(x for x, y in zip(line.x, line.y, strict=True) if y > 0.99) == 57
    edit(shop, "slide", "2")
    assert solve(shop.model).chance == F(1, 365)


def test_the_notebook_is_valid():
    nbformat.validate(json.loads(views.notebook(GALLERY["craps"].model)))


def test_a_tree_calls_a_result_new_only_while_it_knows():
    found = finished(paths(GALLERY["birthdays"].model, 0, 300))[2]
    assert {path[:3]: ending.chance for path, ending in found.items()} == {
        ("a new one", "a new one", "a new one"): F(364 * 363, 365**2),
        ("a new one", "a new one", "a repeat"): F(364 * 2, 365**2),
        ("a new one", "a repeat", "any"): F(1, 365),
    }


def test_a_two_stage_tree_turns_round_for_bayes():
    found = finished(paths(GALLERY["medical-test"].model, 0, 300))
    positive = next(twig for twig in grown(found, True) if twig.label == "positive")
    assert can_turn(found)
    assert positive.then[0].ending.chance / positive.ending.chance == F(10, 109)


@pytest.mark.parametrize(
    "batch", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 8))]
)
def test_trees_and_tables_add_up_to_the_answer(batch):
    compared = 0
    for seed in range(15 * batch, 15 * batch + 15):
        model = random_model(seed)
        try:
            answer = solve(model).mean if v.Pack() not in model.things else None
            found = answer is not None and finished(paths(model, 0, 60))
        except UserError:
            continue
        if not found:
            continue
        space = finished(paths(model, tables.LISTED, 60))
        trees = [grown(found), *([grown(found, True)] if can_turn(found) else [])]
        for rows in (space[-1], *(dict(enumerate(t.ending for t in ends(e))) for e in trees)):
            every = whole(rows)
            assert (every.chance, every.total / every.counted) == (1, answer), seed
        assert "so-tree" in tree_view(model, found, False, True)  # Its forks each add up to 1.
        assert "<table" in tables.sample_space(model, space)
        if tables.events_of(model):
            ways = finished(tables.overlaps(model))
            counted = {k: n for k, n in ways.items() if k[-1] or not model.question.given}
            assert F(sum(n for k, n in counted.items() if k[0]), sum(counted.values())) == answer
        compared += 1
    assert compared >= 5


@pytest.mark.parametrize(
    "outcomes",
    [
        range(1000),
        [F(n, 7) for n in range(-99, 99)],
        [n / 9 for n in range(500)],
        [f"word {n}" for n in range(70)],
        [1, "a", F(1, 2)],
        [10**90, 1],
        [0.5],
    ],
)
def test_bars_are_few_and_leave_nothing_out(outcomes):
    counts = {outcome: 1 + place % 3 for place, outcome in enumerate(outcomes)}
    for weights in ({}, counts):
        bars = gathered(counts, weights)
        assert len({bar.label for bar in bars}) == len(bars) <= MOST_BARS + 2
        assert sum(bar.count for bar in bars) == sum(counts.values())
        assert sum(bar.chance for bar in bars) == bool(weights)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.slow
def test_no_run_of_presses_breaks_the_page(seed, monkeypatch):
    monkeypatch.setattr(bench, "AT_ONCE", 0.02)
    rng = Random(seed)
    shop = Workshop(rng.choice(list(GALLERY.values())).model, seed=seed)
    [only], models = shop.benches, set()
    edit(shop, "full")
    press(only.panel, "skip")
    for _ in range(25):
        lines = sentences(shop.model, is_full=True)
        blank = rng.choice([p for line in lines for p in line.parts if isinstance(p, Blank)])
        texts = [key for group in blank.options.values() for key in group]
        press(only.sentences, blank.id, rng.choice(texts or ["1", "2", "3", "0.5", "red", ""]))
        press(only.panel, "tab", rng.choice(list(views.TABS)))
        press(only.panel, "run", 10)
        models.add(shop.model)
        if only.findings.fault and rng.random() < 0.8:
            press(shop.top, "undo")
    assert len(models) > 10
