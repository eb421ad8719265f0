"""Each problem is built from an empty page, with only what its sentences offer."""

from dataclasses import replace
from fractions import Fraction as F
from random import Random

import pytest

from summit_odds.errors import UserError
from summit_odds.models import GALLERY, from_link, solve, to_code
from summit_odds.models.blanks import Blank
from summit_odds.models.editing import THINGS, starter
from summit_odds.models.sentences import sentences
from tests.summit_odds.models.test_problems import ANSWERS

# Each press is a blank's id, and what is chosen or typed there. Q stands for the question's event.
BUILT = {
    "counters": "bag",
    "galileo": "die; steps.0.count 3; Q.verb is; Q.right.0.value 9",
    "a-six": "die; steps.0.count 4; Q.left.kind count; Q.right.0.value 1",
    "double-six": """die; steps.0.tools repeat; steps.0.times 24; steps.0.steps.add if;
        steps.0.steps.1.event.left.kind total; steps.0.steps.1.event.left.scope -1:1;
        steps.0.steps.1.event.right.0.value 12; steps.0.steps.1.steps.add score;
        Q.left.kind name:the score; Q.right.0.value 1""",
    "cant-stop": "die; steps.0.count 4; Q.left.kind pair; Q.pattern.values 6, 7, 8; Q.verb False",
    "fair-coin": "coin; steps.0.count 100; Q.right.0.value 60",
    "full-house": """pack; steps.0.count 5; Q.left.kind groups; Q.pattern.by rank;
        Q.pattern.values 3 2""",
    "birthdays": """numbers; things.0.size 365; steps.0.count 23; steps.0.then back;
        Q.left.kind different; Q.verb <; Q.right.0.value 23""",
    "longest-run": "coin; steps.0.count 100; Q.left.kind run; Q.right.0.value 6",
    "coupons": """die; steps.0.count 1; steps.0.tools until; steps.0.event.left.kind different;
        question.asks mean; Q.kind steps""",
    "penney": """coin; steps.0.count 1; steps.0.tools until; steps.0.event.left.kind ends;
        steps.0.event.pattern.values.1 +; steps.0.event.pattern.values.0 =tails;
        steps.0.event.verb any; steps.0.event.events.1.left.kind ends;
        steps.0.event.events.1.pattern.values.1 +; steps.0.event.events.1.pattern.values.2 =tails;
        Q.left.kind last; Q.verb is""",
    "two-heads": """coin; steps.0.count 1; steps.0.tools until; steps.0.event.left.kind ends;
        question.asks mean; Q.kind steps""",
    "craps": """die; steps.add remember; steps.1.value.kind total; steps.add if;
        steps.2.event.left.kind name:A; steps.2.event.right.0.value 7; steps.2.event.verb value;
        steps.2.event.right.1.value 11; steps.2.steps.add score; steps.2.otherwise.add if;
        O.event.left.kind name:A; O.event.verb not; O.event.right.0.value 2; O.event.verb value;
        O.event.right.1.value 3; O.event.verb value; O.event.right.2.value 12; O.steps.add until;
        O.steps.0.steps.0.count 2; O.steps.0.event.left.kind total; O.steps.0.event.left.scope -1:1;
        O.steps.0.event.right.0.value 7; O.steps.0.event.verb value;
        O.steps.0.event.right.1.kind name:A; O.steps.add if; O.steps.1.event.left.kind total;
        O.steps.1.event.left.scope -1:1; O.steps.1.event.right.0.kind name:A;
        O.steps.1.steps.add score; Q.left.kind name:the score; Q.right.0.value 1""",
    "medical-test": """spinner; things.0.shares.0.label ill; things.0.shares.1.label well;
        things.0.shares.0.weight 1%; things.0.shares.1.weight 99%; steps.0.count 1;
        things.add spinner; things.1.shares.0.weight 90; things.1.shares.1.weight 10;
        things.add spinner; things.2.shares.0.weight 9; things.2.shares.1.weight 91;
        steps.add if; steps.1.steps.add draw; steps.1.otherwise.add draw;
        question.add; question.given.right.0.value red""",
    "monty-hall": """numbers; things.0.size 3; steps.0.count 1; steps.0.then back;
        steps.add remember; steps.1.name the car; steps.add draw; steps.2.but.add; steps.2.but.add;
        steps.2.but.1.kind name:the car; question.add; question.given.verb not;
        question.given.right.0.kind name:the car; Q.left.kind name:the car; Q.verb not;
        Q.right.0.value 1""",
    "hats": """numbers; things.0.size 6; steps.add shuffle; steps.0.tools remove;
        Q.left.kind placed; Q.verb is; Q.right.0.value 0""",
    "meeting": "range; things.0.high 60; Q.left.kind gap; Q.verb <=; Q.right.0.value 10",
}


def blanks(model):
    lines = sentences(model, is_full=True)
    every = [part for line in lines for part in line.parts if isinstance(part, Blank)]
    assert len({blank.id for blank in every}) == len(every)
    return {blank.id: blank for blank in every}


def built(presses):
    presses = presses.replace("Q.", "question.about.").replace("O.", "steps.2.otherwise.0.")
    first, *rest = (each.strip() for each in presses.split(";"))
    model = starter(first)
    for name, _, text in (each.partition(" ") for each in rest):
        model = blanks(model)[name].change(text)
    return model


@pytest.mark.parametrize("name", GALLERY)
def test_each_problem_can_be_built_from_the_menus(name):
    model = built(BUILT[name])
    if name == "meeting":
        assert replace(model, name="The meeting") == GALLERY[name].model
    else:
        assert solve(model).mean == ANSWERS[name]


def test_a_sentence_follows_a_renamed_label_and_a_changed_thing():
    model = built("spinner; things.0.shares.0.label win")
    assert "the number that are win" in str(sentences(model)[-1])
    for kind in THINGS.keys() - {"range"}:
        assert 0 < solve(blanks(model)["things.0"].change(kind)).chance < 1


@pytest.mark.parametrize(
    ("old", "new", "chance"),
    [("die", "coin", F(3, 4)), ("die", "spinner", F(7, 16)), ("coin", "die", F(7, 12))],
)
def test_a_games_prize_follows_a_changed_thing(old, new, chance):
    assert solve(built(f"{old}; game.add; things.0 {new}")).mean == 5 * chance - 1


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_any_choice_on_any_menu_gives_a_model_or_a_message(seed):
    rng = Random(seed)
    model, changes = starter(rng.choice(list(THINGS))), 0
    for _ in range(120):
        blank = rng.choice(list(blanks(model).values()))
        texts = [key for group in blank.options.values() for key in group]
        try:
            model = blank.change(rng.choice(texts or ["1", "4", "0.5", "-2", "red", "a b", ""]))
        except UserError:
            continue
        changes += 1
    assert changes > 60
    assert from_link(to_code(model)) == model
