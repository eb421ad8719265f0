"""What is shaded: its chance, its words, and working back to it from a chance."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, floor, inf, log10
from typing import cast

from summit_odds._checks import quoted
from summit_odds.errors import UserError
from summit_odds.probability import percent

from .families import Member
from .writing import Number, decimal, figure, to_digits

F = Fraction
FURTHEST, SMALLEST_CHANCE = 10**9, F(1, 10**12)
#: Stands for a chance that is too small for a float, and so for one that is not 0.
_HAIR = F(1, 10**301)


@dataclass(frozen=True)
class Side:
    """A way to shade. Its templates have a gap for each limit."""

    name: str
    event: str
    finding: str
    #: The parts of a bell that its button shades, out of 36.
    icon: tuple[tuple[int, int], ...]

    @property
    def limits(self) -> int:
        """How many limits it has."""
        return self.event.count("{}")


SIDES = {
    "at_most": Side("At most", "X ≤ {}", "The chance of {} or less is {}", ((0, 16),)),
    "at_least": Side("At least", "X ≥ {}", "The chance of {} or more is {}", ((20, 36),)),
    "between": Side(
        "Between", "{} ≤ X ≤ {}", "The chance of a result from {} to {} is {}", ((13, 23),)
    ),
    "outside": Side(
        "Two tails",
        "X ≤ {} or X ≥ {}",
        "The chance of {} or less, or {} or more, is {}",
        ((0, 14), (22, 36)),
    ),
    "exactly": Side("Exactly", "X = {}", "The chance of exactly {} is {}", ((16, 20),)),
}


@dataclass(frozen=True)
class Shading:
    """Some outcomes of a distribution. Its limits count as shaded."""

    member: Member
    side: str
    limits: tuple[Fraction, ...]
    #: The chance that the limits were worked back from, if they were.
    target: Fraction | None = None

    def __post_init__(self) -> None:
        wanted = _side(self.side).limits
        if len(self.limits) != wanted or sorted(self.limits) != [*self.limits]:
            example = "one number" if wanted == 1 else "two numbers, with the lower first"
            raise UserError(f"To shade “{self.side}”, x must be {example}.")
        if any(abs(limit) > FURTHEST for limit in self.limits):
            raise UserError(f"A limit can be at most {FURTHEST:,} from 0.")
        if not self.member.is_curve and any(limit.denominator != 1 for limit in self.limits):
            raise UserError("These outcomes are counts, so a limit must be a whole number.")

    @classmethod
    def usual(cls, member: Member, side: str) -> "Shading":
        """With limits at round numbers, about a standard deviation from the mean."""
        mean, sd = member.law.mean(), member.law.sd()
        unit = F(10) ** floor(log10(sd)) if member.is_curve else F(1)
        least, most = member.ends
        low, high = (
            F(min(max(round(x / unit) * unit, least), most))
            for x in (mean - min(sd, (mean - least) * 0.7), mean + sd)
        )
        limits = (low, high) if _side(side).limits == 2 else (low if side == "at_most" else high,)
        return cls(member, side, limits)

    @classmethod
    def worked_back(cls, member: Member, side: str, target: Fraction) -> "Shading":
        """With this chance. Two tails share theirs equally, and a count's tail never has more."""
        if side == "exactly":
            raise UserError("To work back from a chance, shade a tail or a range.")
        if not SMALLEST_CHANCE <= target <= 1 - SMALLEST_CHANCE:
            raise UserError("Work back from a chance between 0 and 1, such as 0.05 or 5%.")
        if _side(side).limits == 1:
            return cls(member, side, (_tail(member, side, target),), target)
        each = (target if side == "outside" else 1 - target) / 2
        inward = int(side == "between" and not member.is_curve)
        low, high = _tail(member, "at_most", each), _tail(member, "at_least", each)
        return cls(member, side, (low + inward, high - inward), target)

    def of(self, member: Member) -> "Shading":
        """The same question about another member of the family."""
        if self.target:
            return self.worked_back(member, self.side, self.target)
        return replace(self, member=member)

    def carried_to(self, member: Member) -> "Shading":
        """The same, except that limits which nobody chose are not left out of sight."""
        low, high = member.seen
        is_lost = not all(low <= limit <= high for limit in self.limits)
        is_chosen = self.target or self.limits != self.usual(self.member.at_home, self.side).limits
        return self.usual(member, self.side) if is_lost and not is_chosen else self.of(member)

    def moved(self, place: int, limit: Fraction) -> "Shading":
        """With one limit moved. It pushes the other along, if it passes it."""
        lower = [min(each, limit) for each in self.limits[:place]]
        higher = [max(each, limit) for each in self.limits[place + 1 :]]
        return Shading(self.member, self.side, (*lower, limit, *higher))

    def turned(self, side: str) -> "Shading":
        """Shaded another way, from the same limits as far as can be."""
        limits = self.limits
        if _side(side).limits < len(limits):
            limits = limits[:1] if side == "at_most" else limits[1:]
        elif _side(side).limits > len(limits):
            low, high = self.usual(self.member, side).limits
            limits = (limits[0], high) if limits[0] < (low + high) / 2 else (low, limits[0])
        return Shading(self.member, side, limits)

    def spans(self, widen: bool = False) -> list[tuple[Number, Number]]:
        """The shaded stretches. `widen` takes each count as a bar, which reaches ½ either way."""
        first, last = self.limits[0], self.limits[-1]
        spans: list[tuple[Number, Number]] = [(first, last)]
        if self.side == "outside":
            spans = [(-inf, first), (last, inf)]
            if last - first <= (not self.member.is_curve):
                spans = [(-inf, inf)]
        elif self.side in ("at_most", "at_least"):
            spans = [(-inf, first) if self.side == "at_most" else (first, inf)]
        half = F(1, 2) if widen and not self.member.is_curve else 0
        return [(low - half, high + half) for low, high in spans]

    def chance(self, member: Member | None = None) -> Number:
        """Its chance, or that of the same outcomes in another distribution."""
        if not member and self.target and self.member.is_curve:
            return self.target  # The limits are rounded, and this is not.
        member = member or self.member
        chance = sum(_within(member, *span) for span in self.spans(widen=member.is_curve))
        is_rough = isinstance(chance, float)
        return min(max(F(chance), _HAIR), 1 - _HAIR) if is_rough else chance

    def finding(self) -> str:
        """Its chance, in a sentence."""
        return SIDES[self.side].finding.format(*map(figure, self.limits), percent(self.chance()))

    def remark(self) -> str:
        """What a count's limits mean when they were worked back, or why a chance is 0."""
        if self.member.is_curve and self.side == "exactly":
            return "One value has no width, so it has no area. The curve's height is not a chance."
        if self.member.is_curve or not self.target:
            return ""
        if self.side == "between":
            each = figure((1 - self.target) / 2)
            return f"This is the narrowest range that leaves at most {each} on each side."
        if self.side == "outside":
            sides = zip(("at_most", "at_least"), self.limits, strict=True)
            each = figure(self.target / 2)
            low, high = (Shading(self.member, s, (x,)).chance() for s, x in sides)
            return (
                f"Each tail is the largest that has at most {each}. They have {decimal(low)} and "
                f"{decimal(high)}."
                + " No count is low enough, so the lower tail is empty." * (not low)
                + " No count is high enough, so the upper tail is empty." * (not high)
            )
        wider = self.moved(0, self.limits[0] + (1 if self.side == "at_most" else -1))
        event = SIDES[self.side].event.format(figure(wider.limits[0]))
        most, next_up = figure(self.target), decimal(wider.chance())
        if not self.chance():
            return f"No tail has a chance of {most} or less. The smallest, {event}, has {next_up}."
        return f"This is the largest tail that has at most {most}. Next, {event} has {next_up}."

    def z_scores(self) -> list[str]:
        """The working between each limit and the standard normal curve, as it goes on paper."""
        if self.member.id != "normal" or self.member.values == (F(0), F(1)):
            return []
        mean, sd = self.member.values
        if self.target:
            scores = self.of(Member.of("normal")).limits
            return [
                f"x ≈ {figure(mean)} + {_term(z)} × {_term(sd)} ≈ {figure(x)}"
                for x, z in zip(self.limits, scores, strict=True)
            ]
        lines = []
        for x in self.limits:
            shown = to_digits(z := (x - mean) / sd, 1, places=4)
            sign = "=" if shown == z else "≈"
            lines.append(f"z = ({figure(x)} − {_term(mean)}) ÷ {_term(sd)} {sign} {figure(shown)}")
        return lines


def _term(value: Fraction) -> str:
    return f"({figure(value)})" if value < 0 or "/" in figure(value) else figure(value)


def _side(side: object) -> Side:
    if not isinstance(side, str) or side not in SIDES:
        raise UserError(f"The ways to shade are {', '.join(SIDES)}, not {quoted(side)}.")
    return SIDES[side]


def _tail(member: Member, side: str, chance: Fraction) -> Fraction:
    """The limit of the largest tail that has at most this chance."""
    law = member.law
    x = law.quantile(chance if side == "at_most" else 1 - chance)
    if member.is_curve:
        return to_digits(x, 4, places=max(2, 4 - floor(log10(law.sd()))))
    return F(x + 1 if side == "at_least" else x - (law.cdf(x) > chance))


def _within(member: Member, low: Number, high: Number) -> Number:
    """The chance of `low` to `high`. It is a float only if it is neither certain nor impossible."""
    law, (least, most), step = member.law, member.ends, int(not member.is_curve)
    low, high = max(low, least), min(high, most)
    if step:
        low, high = ceil(low), high if high == inf else floor(high)
    if low >= high + step or (low, high) == (least, most):
        return F(low < high + step)
    # Work in the nearer tail, where small chances keep their digits.
    if high == most or low > law.mean():
        chance = law.at_least(low) - (0 if high == most else law.at_least(high + step))
    else:
        chance = law.cdf(high) - (0 if low == least else law.cdf(low - step))
    return cast("Number", chance)
