"""An axis for a chart that a template draws."""

from dataclasses import dataclass
from math import ceil, floor, log10


@dataclass(frozen=True)
class Scale:
    """An axis with round numbers at its ticks."""

    low: float
    high: float
    step: float
    percent: bool

    @classmethod
    def over(cls, values: list[float], percent: bool) -> "Scale":
        """A scale that holds 0 and these values."""
        low, high = min(0, *values), max(0, *values)
        rough = ((high - low) or 1) / 5
        power = 10.0 ** floor(log10(rough))
        step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
        return cls(floor(low / step) * step, max(ceil(high / step), 1) * step, step, percent)

    def place(self, value: float) -> float:
        """How far along a value lies. One beyond the scale stands at its end."""
        return min(1, max(0, (value - self.low) / (self.high - self.low)))

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """Each tick's place and label."""
        count = round((self.high - self.low) / self.step)
        values = [self.low + n * self.step for n in range(count + 1)]
        return [(self.place(v), f"{v * 100:g}%" if self.percent else f"{v:,g}") for v in values]
