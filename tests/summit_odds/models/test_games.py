"""Games: their exact worth, best play, rules, and play."""

from fractions import Fraction as F
from random import Random
from typing import ClassVar

import pytest

from summit_odds.errors import UserError
from summit_odds.models import GAMES, WorkshopGame, from_link, python, solve, to_code, worth
from summit_odds.models import vocabulary as v
from summit_odds.models.answering import finished
from summit_odds.models.editing import starter_game
from summit_odds.models.games.advice import advice
from summit_odds.models.games.machine import Machine
from summit_odds.models.games.showing import favours, gain_rows
from summit_odds.models.games.worth import by_plan, played, valuing
from summit_odds.play import Match
from summit_odds.probability.trials import NotExactError
from tests.summit_odds.models.random_games import Brute, TooBig, random_game
from tests.summit_odds.models.random_models import chances
from tests.summit_odds.models.test_agreement import assert_near, batches
from tests.summit_odds.models.test_menus import blanks, built
from tests.summit_odds.play.conformance import Conformance

VALUES = {
    "stall": F(2 * 42 + 10 * 6, 90) - 2,
    "chuck-a-luck": F(-17, 216),
    "pig": F(492303203, 60466176),
    "yahtzee": F(347897, 7558272),
    "pig-for-two": F(7776, 10961),
}
LAST, POT = v.Measure("last"), v.Named("the pot")
DOUBLING = (
    v.Draw(),
    v.Change("the pot", "=", LAST),
    v.Repeat(999, (v.Change("the pot", "+", POT),)),
    v.Win(POT),
)
PIG_CHOICE = "steps", 0, "steps", 3, "steps", 0
# The choice comes first here, so a player may pass.
_PIG = """die; steps.0.count 1; game.add; steps.1.tools remove; steps.add score;
    steps.1.name the pot;
    steps.0.tools until; steps.0.event.left.kind name:the pot; steps.0.event.verb >=;
    steps.0.event.right.0.value {}; steps.1.tools remove; L.add choose; L.1.tools up;
    L.0.options.1.steps.add win; L.0.options.1.steps.1.tools up; L.add if;
    L.2.event.right.0.value 1; L.2.steps.add stop; L.add score; L.3.name the pot;
    L.3.value.kind last;
    L.0.options.1.steps.0.amount.kind name:the pot; steps.add win; steps.1.amount.kind name:the pot;
    """.replace("L.", "steps.0.steps.")
BUILT = {
    "pig": _PIG.format(100) + "game.price 0",
    "pig-for-two": _PIG.format(10) + "game.players two",
    "yahtzee": """die; steps.0.count 5; Q.left.kind most; Q.right.0.value 5; game.add; game.price 0;
        steps.0.again.add; steps.0.again 2; steps.1.steps.0.amount.value 1""",
}


def stall(*steps, thing=v.Die(), price=0):  # noqa: B008
    return v.game("Test", [thing], steps, v.Stall(price))


WON_ALREADY = v.game(
    "Stick or twist",
    [v.Die()],
    [v.Win(v.Fixed(5)), v.Choose((v.Option("stick"), v.Option("twist", (v.Draw(),))))],
    v.Stall(2),
)


def stopping_at(number, name="pig"):
    return v.put(GAMES[name].model, (*PIG_CHOICE, "rule"), v.Rule(v.compare(POT, ">=", number)))


@pytest.mark.parametrize("name", VALUES)
def test_the_gallery(name):
    assert worth(GAMES[name].model).answer.mean == VALUES[name]


def test_the_small_cant_stop_agrees_with_its_own_sums():
    safe, ahead = 834 / 1296, {}

    def turn(mine, other, pot):
        if mine + pot >= 5:
            return 1
        rolling = safe * turn(mine, other, pot + 1) + (1 - safe) * (1 - ahead.get((other, mine), 0))
        return max(rolling, 1 - ahead.get((other, mine + pot), 0)) if pot else rolling

    for _ in range(150):
        ahead = {(a, b): turn(a, b, 0) for a in range(5) for b in range(5)}
    assert worth(GAMES["small-cant-stop"].model).wins[0] == pytest.approx(ahead[0, 0], abs=1e-9)


@pytest.mark.parametrize("name", BUILT)
def test_the_three_games_can_be_built_from_the_menus(name):
    assert worth(built(BUILT[name])).answer.mean == VALUES[name]


def test_a_rule_loses_exactly_what_its_own_sums_say():
    def mean(pot, limit):
        return pot if pot >= limit else sum(mean(pot + n, limit) for n in range(2, 7)) / F(6)

    assert worth(stopping_at(15), by_rule=True).mean == mean(0, 15) < VALUES["pig"]
    assert {worth(stopping_at(n), by_rule=True).mean for n in (20, 21)} == {VALUES["pig"]}
    assert worth(stopping_at(15)).mean == VALUES["pig"]


def test_best_play_as_a_table():
    [table] = finished(advice(worth(GAMES["pig"].model).plan))
    assert table.headings == ["the pot", "best"]
    assert table.rows == [
        ["2 to 19", "roll again"],
        ["20", "roll again or stop"],
        ["21 to 99", "stop"],
    ]
    [table] = finished(advice(worth(GAMES["yahtzee"].model).plan))
    assert ["2 2 2 5 5", "keep 2 2 2"] in table.rows


def test_the_chance_beside_a_choice():
    game = WorkshopGame(GAMES["pig"].model)
    match = Match(game)
    for event in ("play", (6,), "roll again", (6,), "roll again", (6,)):
        match.play(event)
    offers = game.prospects(match.state, worth(game.model).plan)
    assert offers == {
        "roll again": (F(20 + 21 + 22 + 23 + 24, 6), F(5, 6), True),
        "stop": (18, 1, False),
    }


def compared(model, by_rule):
    """Whether brute force could be set beside the solver."""
    assert from_link(to_code(model)) == model
    try:
        expected = Brute(model, by_rule, 4000).worth()
    except TooBig:
        return False
    except UserError:
        with pytest.raises(UserError, match="nothing left"):
            worth(model, by_rule)
        return False
    found = worth(model, by_rule)
    assert found.mean == expected
    gains = chances(found.gain.outcomes)
    assert sum(gain * chance for gain, chance in gains.items()) == found.mean
    assert sum((gain - found.mean) ** 2 * p for gain, p in gains.items()) == found.gain.variance
    assert sum(part for _, _, part in gain_rows(found.gain.weights)) == found.mean
    machine, rng = Machine(model), Random(1)
    plays = [played(machine, [by_plan(found.plan)] * 2, rng) for _ in range(60)]
    assert_near({gain: plays.count(gain) for gain in plays}, gains)
    if not by_rule:
        finished(advice(found.plan))
    return True


@pytest.mark.parametrize("terms", [v.Stall(2), v.Duel("turns", 1)], ids=["stall", "duel"])
@pytest.mark.parametrize("batch", batches(1, 4))
def test_best_play_and_rules_agree_with_brute_force(batch, terms):
    count = 0
    for seed in range(20 * batch, 20 * batch + 20):
        model = random_game(seed, terms)
        try:
            count += compared(model, False) + compared(model, True)
        except BaseException as error:
            error.add_note(f"Seed {seed}: {model}")
            raise
    assert count >= 8


@pytest.mark.slow
def test_races_agree_with_playing_on_and_on():
    count = 0
    for seed in range(60):
        model = random_game(seed, v.Duel("first", 2))
        try:
            expected, found = (
                Brute(model, most=20_000).race(150),
                finished(valuing(model, most=10**6)),
            )
        except (TooBig, UserError):
            continue
        assert found.mean == pytest.approx(expected, abs=1e-6), (seed, model)
        count += 1
    assert count >= 8


def paying_to_go_again(cost):
    again = v.Option("again", (v.Win(v.Fixed(cost), "-"),))
    choice = v.Choose((again, v.Option("stop", (v.Win(LAST), v.Stop()))))
    return stall(v.Until((v.Draw(), choice), v.compare(LAST, "is", 7)))


def test_a_loop_that_the_player_pays_for():
    found = worth(paying_to_go_again(1))
    # Stopping at 3 and at 4 tie, with variances of 5/4 + 3/4 and of 2/3 + 2.
    assert (found.mean, found.gain.outcomes) == (4, None)
    assert found.gain.variance in (2, F(8, 3))
    assert worth(paying_to_go_again(0)).mean == 6
    with pytest.raises(UserError, match="go on winning for ever"):
        worth(paying_to_go_again(-1))


def test_a_game_that_both_would_rather_not_play_has_no_worth():
    dare = v.If(v.compare(LAST, "is", 6), (v.Win(v.Fixed(2)),), (v.Win(v.Fixed(1), "-"),))
    passing = v.Choose((v.Option("dare", (v.Draw(), dare)), v.Option("pass")))
    assert worth(v.game("Dare", [v.Die()], [passing], v.Duel("first", 2))).wins[0] == F(6, 11)
    # Whoever takes the first step lets the other win at once.
    is_open = v.compare(v.Named(v.THEIRS), ">=", 1)
    step = v.Choose(
        (
            v.Option("step", (v.If(is_open, (v.Win(v.Fixed(2)),), (v.Win(v.Fixed(1)),)),)),
            v.Option("pass"),
        )
    )
    with pytest.raises(UserError, match="putting off the end"):
        worth(v.game("Wait", [v.Die()], [v.Draw(), step], v.Duel("first", 2)))


@pytest.mark.parametrize(
    ("model", "why"),
    [
        (stall(v.Draw()), "Nothing can be won"),
        (stall(*DOUBLING), "100 digits"),
        (stall(*DOUBLING, v.Stop()), "100 digits"),
        (stall(v.Draw(), v.Win(LAST), thing=v.Coin()), "is a word"),
        (stall(v.Draw(), v.Win(LAST), thing=v.Range()), "can't use a range"),
        (
            stall(v.Until((v.Draw(),), v.compare(LAST, "is", 7)), v.Win(LAST), v.Stop()),
            "never ends",
        ),
        (v.game("No points", [v.Die()], [v.Draw(), v.Win(LAST, "-")], v.Duel()), "never ends"),
    ],
)
def test_a_game_with_no_worth_says_why(model, why):
    with pytest.raises(UserError, match=why):
        worth(model)


def test_past_the_limits_there_is_no_exact_figure():
    with pytest.raises(NotExactError):
        finished(valuing(GAMES["pig-for-two"].model, most=200_000))


def test_cards_that_no_sentence_tells_apart_are_one():
    def higher(sign):
        is_right = v.compare(LAST, sign, v.Measure("first"))
        return v.Draw(1, "out"), v.If(is_right, (v.Win(v.Fixed(1)),))

    call = v.Choose((v.Option("higher", higher(">")), v.Option("lower", higher("<"))))
    found = worth(stall(v.Draw(1, "out"), call, thing=v.Pack()))
    assert found.mean == sum(F(4 * max(n, 12 - n), 51) for n in range(13)) / 13
    assert len(found.plan.picks) < 50


def test_a_game_with_no_choices_is_also_an_experiment(capsys):
    model = GAMES["chuck-a-luck"].model
    exec(python(model), {})
    assert (solve(model).mean, capsys.readouterr().out) == (F(-17, 216), "-17/216\n")
    with pytest.raises(UserError, match="not an experiment"):
        solve(GAMES["pig"].model)


def test_who_a_game_favours():
    dip = GAMES["stall"].model
    assert favours(dip, F(-2, 5)) == "It favours the owner, who keeps 20% of what is paid."
    assert "about 33.3%" in favours(dip, F(-2, 3))
    assert (favours(dip, 0), favours(dip, 1)) == ("It is a fair game.", "It favours the player.")


@pytest.mark.parametrize("seed", range(3))
def test_any_choice_on_any_menu_gives_a_game_or_a_message(seed):
    rng, model = Random(seed), [starter_game(), stopping_at(5), GAMES["yahtzee"].model][seed]
    for _ in range(50):
        blank = rng.choice(list(blanks(model).values()))
        texts = [key for group in blank.options.values() for key in group]
        try:
            model = blank.change(rng.choice(texts or ["1", "4", "0.5", "-2", "red", ""]))
            finished(valuing(model, rng.random() < 0.5, 100_000))
        except UserError:
            continue
    assert from_link(to_code(model)) == model


class TestPlay(Conformance):
    games: ClassVar = [
        WorkshopGame(stopping_at(4, "pig-for-two")),
        WorkshopGame(GAMES["stall"].model),
        WorkshopGame(stall(v.Draw(3, again=2), v.Win(v.Measure("total")), thing=v.Die(4))),
    ]
