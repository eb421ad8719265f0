from fractions import Fraction
from itertools import product
from math import comb, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summit_odds.activities.tables.calibration import Calibration, Tally


def band_of(chances):
    """From the exact chance of each count."""
    below = {count: sum(p for n, p in chances.items() if n <= count) for count in chances}
    return tuple(min(n for n in below if below[n] >= Fraction(part, 40)) for part in (1, 39))


@given(st.lists(st.integers(1, 36), min_size=1, max_size=7))
def test_the_band_is_what_listing_every_outcome_gives(parts):
    risks, tally = [Fraction(part, 37) for part in parts], Tally()
    chances = dict.fromkeys(range(len(risks) + 1), 0)
    for outcome in product((0, 1), repeat=len(risks)):
        each = (
            risk if happened else 1 - risk for risk, happened in zip(risks, outcome, strict=True)
        )
        chances[sum(outcome)] += prod(each)
    for risk in risks:
        tally.add(float(risk), False)
    assert tally.band == band_of(chances)


def test_a_long_lesson_is_grouped_and_placed():
    calibration = Calibration()
    for number in range(200):
        calibration.add(Fraction(3, 10), number < 80)
        calibration.add(Fraction(number % 2), bool(number % 2))
    low, high = band_of({n: comb(200, n) * 0.3**n * 0.7 ** (200 - n) for n in range(201)})
    scale, [group] = calibration.plotted()
    assert (group.label, group.tally.tries, calibration.whole.band) == ("30–40%", 200, (low, high))
    shares = [place * scale.high for place in (group.low, group.expected, group.high, group.real)]
    assert shares == pytest.approx([low / 200, 0.3, high / 200, 0.4])
