"""A finished game of Everest, set against best play."""

from collections.abc import Sequence

from summit_odds import everest
from summit_odds.everest.sheet import Sheet, without
from summit_odds.everest.state import State

from .charts import comparison, shown_lengths
from .family import Throw


def histogram(sheet: Sheet, taken: int) -> str:
    """The lengths of best play's games, small enough to stand beside the board."""
    chances = shown_lengths(sheet, taken)
    tallest = max(chances.values())
    bars = "".join(
        f'<i class="{"yours" * (length == taken)}" style="height:{chance / tallest:.0%}" '
        f'data-label="{length if length % 5 == 0 else ""}" data-length="{length}"></i>'
        for length, chance in chances.items()
    )
    return (
        f'<div class="ev-middle ev-verdict"><div class="bars" aria-hidden="true">{bars}</div>'
        f"<p>{comparison(sheet, taken)}. It averages {everest.expected_throws(sheet):.2f} throws "
        "(solver).</p></div>"
    )


def cost_of_choices(whose: str, throws: Sequence[Throw[State]]) -> str:
    """How many expected throws one player's moves gave away."""
    cost = 0.0
    for throw in throws:
        sheet = throw.before.sheet
        best = everest.best_crossing(sheet, throw.roll)
        cost += everest.expected_throws(without(sheet, throw.chosen))
        cost -= everest.expected_throws(without(sheet, best))
    if cost < 1e-9:
        return f"{whose} choices all matched the solver's. The rest was luck."
    amount = f"{cost:.2f}" if cost >= 0.005 else "under 0.01"
    return f"{whose} choices cost {amount} expected throws against the solver's. The rest was luck."
