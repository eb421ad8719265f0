"""The pictures of lessons 02 to 06, pressed as a learner would press them."""

import json
import re
from fractions import Fraction as F
from html import unescape
from random import Random
from statistics import fmean

import pytest

from summit_odds.course import catalogue
from tests.lessons.four_dice import OFFERING, ROLLS, busts, safe
from tests.lessons.parts import pictures_of

four_dice, middle_routes, small_samples, streaks, stop_or_roll = map(
    pictures_of, ("02", "03", "04", "05", "06")
)
TwoEvents = four_dice.TwoEvents


def press(card, label):
    """Press the button whose words begin with the label, as the browser reports it."""
    for attributes, inside in re.findall("<button([^>]*)>(.*?)</button>", card.surface.html):
        if unescape(re.sub("<.*?>", "", inside)).startswith(label):
            name, value = re.search('data-action="(.*?)" data-value="(.*?)"', attributes).groups()
            message = {"action": name, "value": json.loads(unescape(value))}
            card.surface._receive(None, message | {"step": card.surface.step}, [])
            return card.surface.spoken
    raise AssertionError(f"No button {label}")


def test_the_picker_judges_pairings_and_claims_of_a_bust():
    picker = four_dice.PairingPicker()
    assert "No 6, 7 or 8 there" in press(picker, "3 and 10")
    assert "You climb 8. This roll offered 6 and 7 as well" in press(picker, "5 and 8")
    assert "Not a bust" in press(picker, "It's a bust")
    picker.roll = (1, 1, 2, 2)
    assert "Yes, a bust" in press(picker, "It's a bust")


def test_two_events_count_the_overlap_once():
    card = TwoEvents()
    assert "11 of 36" in card.surface.spoken
    assert "32 of 36" in press(card, "3 or more")
    assert card.surface.html.count(">AB<") == 16
    assert "adding works: 6 + 2 = 8" in press(card, "7 or 11")


def test_route_overlap_keeps_one_to_three_routes_and_draws_their_rolls():
    card = four_dice.RouteOverlap(6, 7)
    assert "1,192 of 1,296" in press(card, "8")
    assert "176.5%" in card.surface.html
    cells = [cell for row in card.chart.figure.data[0].z for cell in row]
    assert {roll for roll, cell in zip(ROLLS, cells, strict=True) if cell} == safe(6, 7, 8)
    press(card, "2")
    assert card.routes == [7, 8, 2]
    for route in "782":
        press(card, route)
    assert card.routes == [2]
    with pytest.raises(ValueError, match="one, two or three routes"):
        four_dice.RouteOverlap()


def test_route_recipes_and_the_rivals():
    assert f"{len(safe(5))} of 1,296" in press(middle_routes.RouteRecipes(), "5")
    who = four_dice.ROLLS.map(catalogue.shipped("03").module("experiments").who_busts)
    assert who["Both"] + who["Only 5, 6, 7"] == busts(5, 6, 7)
    assert who["Both"] + who["Only 4, 6, 8"] == busts(4, 6, 8)
    every, rivals = pictures_of("14").distance_chart().data
    assert (len(every.x), rivals.x) == (165, (3, 5))


@pytest.mark.parametrize("route", [2, 7])
def test_rolls_to_finish_agree_with_climbing_the_route(route):
    rng = Random(1)

    def climb():
        rolls, left = 0, {2: 3, 7: 13}[route]
        while left > 0:
            roll = rng.choice(ROLLS)
            left -= (roll in OFFERING[route]) * (1 + (sum(roll) == 2 * route))
            rolls += 1
        return rolls

    simulated = fmean(climb() for _ in range(10_000))
    assert float(middle_routes.rolls_to_finish(route)) == pytest.approx(simulated, rel=0.02)


def test_a_mystery_keeps_its_secret_and_takes_one_guess():
    card = small_samples.MysteryGuides(1000, seed=1)
    assert "Where are the guides?" in press(card, "Roll")
    assert "were on" not in card.surface.html
    nearest = min(small_samples.SUSPECTS, key=lambda t: abs(busts(*t) - 1.296 * sum(card.results)))
    assert press(card, ", ".join(map(str, nearest))).startswith("Right!")
    card.press("guess", nearest)
    assert (card.right, card.guesses) == (1, 1)


def test_a_class_has_a_dot_for_each_learner_and_more_rolls_draw_them_in():
    card = small_samples.ClassDots(seed=1)
    press(card, "New class")
    dots = card.chart.figure.data[-1]
    assert sorted(dots.x) == sorted(count / 20 for count in card.counts)
    assert len(set(zip(dots.x, dots.y, strict=True))) == 30
    press(card, "400")
    assert card.chart.summary().endswith("5.5% to 10.8%")
    press(card, "1,600")
    assert all(0.06 <= share <= 0.1 for share in card.chart.figure.data[-1].x)


def test_the_exact_counts_of_busts_add_up():
    [bars] = small_samples.bust_count_chart().data
    assert bars.y[:2] == pytest.approx([(1192 / 1296) ** 20, 20 * 104 * 1192**19 / 1296**20])
    assert sum(bars.y) == pytest.approx(1)


def test_calls_are_scored():
    card = streaks.CallTheRoll(seed=1)
    for _ in range(30):
        press(card, "Safe next")
    assert 0 < sum(card.results) < 15
    assert f"Right guesses: {card.results.count(False)} of 30" in card.surface.html


def test_each_roll_is_filed_under_the_streak_before_it():
    card = streaks.AfterAStreak(seed=1)
    card.file([False, True, True, *[False] * 4])
    card.file([*[False] * 4, True])
    assert card.rolls == {0: 3, 1: 2, 2: 1, 3: 1, 4: 1, 5: 1, 6: 3}
    assert +card.busts == {0: 1, 1: 1, 6: 1}
    press(card, "Start again")
    press(card, "Roll 100,000")
    assert card.rolls.total() == 100_000
    assert card.chart.figure.data[-1].y == pytest.approx([1 / 6] * 7, abs=0.015)


def test_knowing_the_first_roll_changes_the_count_but_not_the_share():
    card = streaks.TwoRolls()
    assert "5 of 30 = 1/6" in press(card, "Was safe")
    assert "1 of 6 = 1/6" in press(card, "Was a bust")


def test_the_wait_for_the_first_bust():
    waits = streaks.first_bust()
    assert [F(waits[n], waits.total) for n in (1, 3, 15)] == [F(1, 6), F(25, 216), F(5, 6) ** 14]
    assert [str(wait) for wait in sorted(waits)][-2:] == ["14", "15+"]


def test_replays_fill_the_picture_and_then_start_afresh():
    card = stop_or_roll.Replay(9, seed=1)
    press(card, "Replay 10")
    press(card, "Replay 1,000")
    assert (len(card.kept), set(card.kept)) == (1000, {0, 10, 11})
    assert f"{fmean(card.kept):.2f}" in card.surface.spoken
    crosses = re.search('class="bust" d="(.*?)"', card.surface.html)[1]
    assert crosses.count("M") == card.kept.count(0)


def test_the_verdict_flips_between_16_and_17():
    card = stop_or_roll.BreakEven()
    for stake, verdict in ((16, "roll"), (17, "stop")):
        card.stake.value = stake
        assert card.chart.summary().startswith(f"With {stake} steps at risk, {verdict}")


def test_a_rule_is_drawn_only_once_it_has_been_tried():
    card = stop_or_roll.StoppingRule()
    card.threshold.value = 25
    assert card.chart.figure.data[0].x == (6, 25)
    card.show_all.value = True
    assert "The best rule is to stop at 17" in card.chart.summary()
    press(card, "5, 7, 9")
    assert "The best rule is to stop at 8" in card.chart.summary()
