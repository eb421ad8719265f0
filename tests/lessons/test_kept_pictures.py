"""A lesson's pictures come back after a reload, and pool what is called an experiment."""

import json
import re
from fractions import Fraction

import pytest
from ipywidgets import Button, Checkbox, Dropdown, IntSlider, ToggleButtons

from summit_odds import everest
from summit_odds.course import catalogue
from summit_widgets.base.page import page
from summit_widgets.base.surface import Surface
from summit_widgets.base.worker import Worker
from summit_widgets.cant_stop import Arena
from summit_widgets.yeti import WeatherGrid
from tests.lessons.parts import pictures_of
from tests.summit_odds.play.conformance import SAMPLES
from tests.summit_widgets.table.conformance import Picture

CONTROLS = Button, Checkbox, Dropdown, IntSlider, ToggleButtons
TWO_SHEETS = "Two", {"a": [11], "b": [5, 6]}
#: The lesson, the picture, its arguments, what to press, and the trials that this pools.
CARDS = [
    ("01", "DiceRace", (), "finish", 0),
    ("01", "DiceGrid", (), "total", 0),
    ("02", "PairingPicker", (), "roll", 0),
    ("02", "TwoEvents", (), "case", 0),
    ("02", "RouteOverlap", (6, 7), "route", 0),
    ("03", "BustRace", (), "finish", 0),
    ("03", "FindPairs", (), "total", 0),
    ("03", "RouteRolls", (), "route", 0),
    ("04", "MysteryGuides", (), "roll", 0),
    ("04", "ClassDots", (), "class", 0),
    ("05", "CallTheRoll", (), "call", 0),
    ("05", "AfterAStreak", (), "roll", None),
    ("05", "TwoRolls", (), "known", 0),
    ("06", "Replay", (9,), "replay", 1),
    ("06", "StoppingRule", (), "routes", 0),
    ("07", "Duel", (), "Play 10", 10),
    ("07", "MysteryDuel", (), "Play 10", 0),
    ("07", "Forecasts", (), "Check 100", 0),
    ("08", "ThrowGrid", (), "number", 0),
    ("09", "WorkBack", (), "number", 0),
    ("09", "ChoiceValues", ((5, 6, 11), (2, 5, 6)), "turn", 0),
    ("09", "Replay", TWO_SHEETS, "Play 10", 20),
    ("10", "WordSieve", (), "pick", 0),
    ("10", "GivenLetter", (), "Swap them", 0),
    ("11", "MoveRace", (), "Replay 10", 10),
    ("12", "Approach", (), "next", 0),
    ("12", "ThreatExplorer", (), "rolls", 0),
    ("13", "MysteryDie", (), "roll", 0),
    ("13", "FairTest", (), "Run 10", 10),
    ("14", "TurnTheDice", (), "turn", 0),
    ("14", "SortedRolls", (), "other", 0),
    ("16", "FiveNights", (), "roll", 0),
    ("16", "EveryNight", (True,), "distance", 0),
    ("16", "Squares", (), "face", 0),
    ("16", "TwoRules", (), "goal", 0),
    ("17", "LowMiddleHigh", (), "guess", 0),
    ("17", "GapGrid", (), "part", 0),
    ("17", "ManyDice", (), "count", 0),
    ("17", "BustsAndBell", (), "rolls", 0),
    ("18", "OneClue", (), "guess", 0),
    ("18", "Areas", (), "route", 0),
    ("18", "ShadeTheSet", (), "shade", 0),
    ("19", "Referee", (), "judge", 0),
    ("19", "CutOff", (), "rolls", 0),
    ("19", "WhoIsAccused", (), "loaded", 0),
    ("20", "SnowPole", (), "measure", 0),
    ("20", "Narrowing", (), "scale", 0),
    ("20", "HalfStep", (), "start", 0),
    ("21", "NextAvalanche", (), "guess", 0),
    ("21", "Slices", (), "sample", 0),
    ("21", "Waited", (), "days", 0),
]
#: Rows of options whose first is chosen from the start.
ALREADY_PRESSED = ("routes", "total", "other", "part", "count", "rolls", "case", "known", "number")
ALREADY_PRESSED += ("scale", "days")
each_card = pytest.mark.parametrize("card", CARDS, ids=lambda card: f"{card[0]}-{card[1]}")


def within(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from within(child)


def make(card):
    return getattr(pictures_of(card[0]), card[1])(*card[2])


def use(view, wanted):
    for part in within(view):
        if isinstance(part, Button) and part.description == wanted:
            part.click()
        elif isinstance(part, Worker):
            part.finish()
        elif isinstance(part, Surface) and Picture(part.html).presses:
            presses = [each for each in Picture(part.html).presses if each[0] == wanted]
            action, value = presses[-1 if wanted in ALREADY_PRESSED else 0]
            part._handle_custom_msg({"action": action, "value": value, "step": part.step}, [])


def looks(view):
    parts = [part for part in within(view) if not isinstance(part, Worker)]
    drawn = [part.html for part in parts if isinstance(part, Surface)]
    return drawn + [part.figure for part in parts if isinstance(getattr(part, "figure", 0), dict)]


@each_card
@pytest.mark.slow
def test_it_comes_back_and_its_trials_are_the_classs(card):
    view = make(card)
    before = looks(view)
    use(view, card[3])
    stored, after = dict(page()._stored), looks(view)
    assert after != before
    page.cache_clear()
    again = make(card)
    page().learn(stored)
    assert looks(again) == after
    assert page()._stored == stored

    pooled = [
        sum(
            json.loads(text)["totals"][outcome]
            for outcome in catalogue.item(key)[1].exact
            if outcome in json.loads(text)["totals"]
        )
        for key, text in stored.items()
        if key.startswith("progress:")
    ]
    assert sum(pooled) == card[4] if card[4] is not None else sum(pooled) > 0
    is_called_one = any(
        re.search('kicker">Experiment', str(getattr(p, "value", ""))) for p in within(view)
    )
    assert pooled or not is_called_one


@each_card
def test_its_sample_still_opens(card, set_aside):
    sample = json.loads((SAMPLES / "cards-v1.json").read_bytes())[f"{card[0]}-{card[1]}"]
    view = make(card)
    before = looks(view)
    page().learn(sample)
    assert set_aside == {}
    assert looks(view) != before


@each_card
def test_nonsense_is_set_aside_and_the_card_still_works(card, set_aside):
    view = make(card)
    use(view, card[3])
    [(key, text)] = [item for item in page()._stored.items() if item[0].startswith("card:")]
    nonsense = json.dumps(
        {"version": 1, "values": dict.fromkeys(json.loads(text)["values"], ((),))}
    )
    page().learn({key: nonsense})
    assert set_aside == {key: nonsense}
    use(view, card[3])


@pytest.mark.parametrize("lesson", catalogue.lessons(), ids=lambda lesson: lesson.id)
def test_every_picture_with_a_control_keeps_its_settings_under_a_key_of_its_own(lesson):
    names, keys = {"pictures": pictures_of(lesson.id), "WeatherGrid": WeatherGrid}, []
    for cell in lesson.cells:
        last = cell.source.strip().rpartition("\n")[2]
        if cell.is_code and re.match(r"pictures\.[A-Z]|WeatherGrid", last):
            view = eval(last, names)
            has_control = any(
                Picture(part.html).presses
                if isinstance(part, Surface)
                else isinstance(part, CONTROLS)
                for part in within(view)
            )
            if has_control and "values=False" not in last:
                assert view._fields, last
                keys.append(view._fields._kept.key)
    assert all(keys)
    assert len(set(keys)) == len(keys)


def test_the_weather_grid_comes_back():
    grid = WeatherGrid()
    use(grid, "rolls")
    stored = dict(page()._stored)
    page.cache_clear()
    again = WeatherGrid()
    page().learn(stored)
    assert (again.rolls, looks(again)) == (3, looks(grid))


def test_the_bot_built_with_sliders_is_kept():
    built = Arena(["Rule of 28"]).workshop
    built.rolls.value, built.bank_summits.value = 7, True
    built.taste.index = 0
    assert Arena(["Rule of 28"]).workshop.bot() == built.bot()


@pytest.mark.parametrize("sheet", [(12,), (11,), (5, 6)])
def test_lesson_09s_exact_lengths_are_the_solvers(sheet):
    plan = catalogue.shipped("09").module("experiments").POOLED[sheet]
    chances = everest.length_chances(sheet)
    for throws in range(1, 20):
        assert float(plan.chance(f"{throws:02}")) == pytest.approx(chances.get(throws, 0), abs=1e-9)
    assert Fraction(plan.exact.total) == 216**19
