"""`exactly` and `simulate`, against counting by hand."""

import random
from fractions import Fraction as F
from itertools import permutations

import pytest

from summit_odds import _patience
from summit_odds.errors import UserError
from summit_odds.probability import Distribution, dice, exactly, simulate
from summit_odds.probability.trials import followed

BAG = ["red"] * 3 + ["blue"] * 5


def chances(outcomes):
    return {outcome: F(weight, outcomes.total) for outcome, weight in outcomes.items()}


def shuffled(rng):
    row = [1, 1, 2, 3]
    rng.shuffle(row)
    return row


def uneven(rng):
    return rng.randint(1, 3) if rng.choice("HT") == "H" else 0


@pytest.mark.parametrize(
    ("trial", "twin"),
    [
        (lambda rng: rng.randint(1, 6) + rng.randint(1, 6), dice(2).map(sum)),
        (lambda rng: rng.randrange(2, 11, 4), [2, 6, 10]),
        (lambda rng: rng.choice(BAG), BAG),
        (lambda rng: repr(rng.choice([1, True, 1.0])), ["1", "True", "1.0"]),
        (lambda rng: rng.sample(BAG, 3), permutations(BAG, 3)),
        (lambda rng: rng.sample(["red", "blue"], 2, counts=[3, 5]), permutations(BAG, 2)),
        (lambda rng: rng.sample(range(100), 2), permutations(range(100), 2)),
        (lambda rng: rng.choices("abc", [0.1, 0, 0.3])[0], "accc"),
        (lambda rng: rng.choices("ab", [1 / 3, F(2, 3)])[0], "abb"),
        (lambda rng: rng.choices("ab", cum_weights=[1, 4])[0], "abbb"),
        (lambda rng: rng.choices(range(1, 7), k=2), dice(2)),
        (lambda rng: rng.getrandbits(2), range(4)),
        (lambda rng: 7, [7]),
        (shuffled, permutations([1, 1, 2, 3])),
        (uneven, [0, 0, 0, 1, 2, 3]),
    ],
)
def test_every_way_is_followed_with_its_own_chance(trial, twin):
    assert chances(exactly(trial)) == chances(Distribution(twin))


def until(face):
    def trial(rng):
        rolls = 1
        while rng.randint(1, 6) != face:
            rolls += 1
        return rolls

    return trial


def again(rng):
    return 1 if rng.randint(0, 1) else 1 + again(rng)


def stubborn(rng):
    try:
        return rng.random()
    except BaseException:
        return 0


@pytest.mark.parametrize(
    "trial",
    [
        until(1),
        until(6),
        again,
        stubborn,
        lambda rng: rng.uniform(0, 1) < 0.5,
        lambda rng: rng.gauss(0, 1),
        lambda rng: rng.randrange(10**30),
        lambda rng: rng.sample(range(10**12), 2),
        lambda rng: len({rng.randint(1, 365) for _ in range(23)}),
    ],
)
def test_what_cannot_be_followed_to_the_end_points_to_simulate(trial):
    with pytest.raises(UserError, match="simulate"):
        followed(trial, 20_000)


def test_a_loop_with_no_luck_in_it_is_stopped(monkeypatch):
    def spin(rng):
        while True:
            pass

    monkeypatch.setattr(_patience, "PATIENCE", 0.05)
    with pytest.raises(UserError, match="simulate"):
        exactly(spin)


def test_luck_or_memory_from_elsewhere_is_refused():
    bag = list(range(50))
    with pytest.raises(UserError, match="rng"):
        exactly(lambda rng: random.random() < 2)
    with pytest.raises(UserError, match="inside the function"):
        exactly(lambda rng: bag.pop(rng.randrange(len(bag))))


@pytest.mark.parametrize("trial", [3, lambda: 3, lambda rng: {"a": 1}])
def test_what_is_no_trial_is_refused(trial):
    for run in (exactly, lambda trial: simulate(trial, 5)):
        with pytest.raises(UserError, match="A trial"):
            run(trial)


def test_a_simulation_repeats_with_its_seed_and_nears_the_exact_chances():
    seen = simulate(uneven, 6000, seed=1)
    assert seen == simulate(uneven, 6000, seed=1) != simulate(uneven, 6000, seed=2)
    assert seen.total == 6000
    assert chances(seen) == pytest.approx(chances(exactly(uneven)), abs=0.02)
