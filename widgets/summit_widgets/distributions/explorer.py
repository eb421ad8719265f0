"""Pick a family, slide its parameters, shade some outcomes, and lay another family over it."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from summit_odds._checks import collection
from summit_odds.answers.notation import UnclearError
from summit_odds.answers.reading import read
from summit_odds.errors import UserError
from summit_odds.probability.exact import exact

from ..base.markup import action, html, joined, note
from ..base.view import View
from . import controls
from .families import FAMILIES, Member
from .picture import Frame, picture, table
from .shading import Shading
from .writing import Number, decimal, figure, to_digits

F = Fraction


class DistributionExplorer(View):
    """A distribution to handle. `parameters` are the family's own, such as `n=20, p=0.3`.

    Give the limits as `x`, or a `chance` to work back from. `over` is a family to lay on top,
    which is matched to the first unless `over_parameters` are given. `families` are those on offer.
    """

    def __init__(
        self,
        family: str = "normal",
        *,
        shade: str = "at_least",
        x: Number | Sequence[Number] | None = None,
        chance: Number | None = None,
        over: str = "",
        over_parameters: Mapping[str, Number] | None = None,
        families: Iterable[str] = tuple(FAMILIES),
        wide: bool = False,
        key: str | None = None,
        **parameters: Number,
    ) -> None:
        member = Member.of(family, **_exact(parameters))
        offered = {family, *collection(families, "families", '["binomial", "normal"]')}
        self._firsts = {id: Member.of(id) for id in offered} | {family: member}
        self._families = [id for id in FAMILIES if id in offered]
        self._overs = [id for id in FAMILIES if id == over or (id in offered and len(offered) > 1)]
        self.shading = self._preset = _shading(member, shade, x, chance)
        self._over_id = over and Member.of(over).id
        #: The one on top, once it has parameters of its own.
        self._own = Member.of(over, **_exact(over_parameters)) if over_parameters else None
        self.has_table, self._refusal = False, ""
        self._first = self.setting
        self.dials = controls.Dials(self.press)
        super().__init__(self.dials, card=True)
        if not wide:
            self.add_class("so-reading")
        self._draw()
        self.keep(key, self._draw, setting="setting", table="has_table")

    @property
    def over(self) -> Member | None:
        """The distribution that is laid on top, if there is one."""
        return self._own or (self.shading.member.like(self._over_id) if self._over_id else None)

    @property
    def setting(self) -> tuple[Any, ...]:
        """All that has been chosen, as it is stored."""
        now = self.shading
        shading = now.side, tuple(map(str, now.limits)), str(now.target or "")
        return _stored(now.member), shading, self._over_id, self._own and _stored(self._own)

    @setting.setter
    def setting(self, stored: Sequence[Any]) -> None:
        first, (side, limits, target), over, own = stored
        member = _restored(*first)
        self.shading = _shading(member, side, [*map(F, limits)], F(target) if target else None)
        self._over_id, self._own = over, own and _restored(*own)

    def press(self, name: str, value: str = "", is_passing: bool = False) -> None:
        """Do what a control says. While a slider `is_passing`, nothing is kept."""
        self._refusal = ""
        try:
            self._act(name, value)
        except (UserError, UnclearError) as error:
            self._refusal = str(error)
        self._draw(is_passing)
        if not is_passing:
            self.save()

    def summary(self) -> str:
        return str(self._preset.member)

    def _act(self, name: str, value: str) -> None:
        now = self.shading
        match name.split():
            case ["family"] if value in self._families and value != now.member.id:
                usual = Shading.usual(self._firsts[value], now.side)
                is_preset = (value, now.side) == (self._preset.member.id, self._preset.side)
                self.shading, self._over_id, self._own = (
                    self._preset if is_preset else usual,
                    "",
                    None,
                )
            case ["shade"] if value != now.side:
                self.shading = now.turned(value)
            case ["over"] if value in self._overs:
                self._over_id, self._own = "" if value == self._over_id else value, None
            case ["match"]:
                self._own = None
            case ["table"]:
                self.has_table = not self.has_table
            case ["again"]:
                self.setting = self._first
            case [how, part, which]:
                self._set(part, which, value, is_slid=how == "slide")

    def _set(self, part: str, which: str, text: str, is_slid: bool) -> None:
        now = self.shading
        # A box may come back as it was drawn, in which case its rounded figure is no new value.
        if part == "chance" and text != decimal(now.chance()):
            self.shading = Shading.worked_back(now.member, now.side, _number(text, is_chance=True))
        elif part == "limit" and which in map(str, range(len(now.limits))):
            if text != figure(now.limits[int(which)]):
                self.shading = now.moved(int(which), _number(text))
        elif member := {"main": now.member, "over": self.over}.get(part):
            for place, parameter in enumerate(member.family.parameters):
                if parameter.id == which and text != figure(member.values[place]):
                    value = _number(text, parameter.kind == "chance")
                    changed = member.changed(place, value, is_slid)
                    if part == "over":
                        self._own = changed
                    else:
                        self.shading = now.of(changed) if is_slid else now.carried_to(changed)

    def _draw(self, is_passing: bool = False) -> None:
        now, over = self.shading, self.over
        member, frame = now.member, Frame.around(now.member, over)
        has_choice = len(self._families) > 1
        self.dials.html = html(
            '<div class="dx">{families}'
            '<div class="dx-stage"><p class="so-title">{finding}</p>{key}{picture}</div>'
            '<div class="dx-first"><p class="so-small">{about}</p>{parameters}{moments}</div>'
            '<div class="dx-asking">{sides}{equation}<div class="dx-notes">{notes}</div></div>'
            '<div class="dx-second">{second}</div>'
            '<div class="dx-foot"><div class="so-line">'
            '<button class="so-button quiet" {show} aria-expanded="{has_table}">Table of the data'
            '</button><button class="so-button quiet" {again}>Start again</button></div>{table}'
            "</div></div>",
            families=controls.family_buttons(self._families, member.id) if has_choice else "",
            finding=now.finding(),
            key=_key(now, over),
            picture=picture(now, over, frame, controls.limit_sliders(now, frame.reach)),
            about=member.family.about,
            parameters=controls.parameters(member, "main"),
            moments=_moments(member),
            sides=controls.side_buttons(now.side),
            equation=controls.equation(now),
            notes=self._notes(over),
            second=self._second(over) if self._overs else "",
            show=action("table", ""),
            has_table=str(self.has_table).lower(),
            again=action("again", ""),
            table=table(member) if self.has_table else "",
        )
        if not is_passing:
            self.dials.spoken = self._refusal or f"{now.finding()}. {now.remark()}".strip()

    def _notes(self, over: Member | None) -> Markup:
        now = self.shading
        said = [now.remark(), *now.z_scores()]
        law = now.member.law
        if over and not self._own and abs(over.law.mean() - law.mean()) > law.sd() / 20:
            said.append("The one on top can't have the same mean here. This is its closest.")
        if over and over.is_curve and not now.member.is_curve:
            said.append("A bar reaches 0.5 either side of its count, so the curve's area does too.")
        if now.side != "exactly" and not now.target:
            said.append("Type a limit to find its chance, or type a chance to work back.")
        lines = joined(html('<p class="so-small">{}</p>', each) for each in said if each)
        return (note(self._refusal, "bad") if self._refusal else Markup()) + lines

    def _second(self, over: Member | None) -> Markup:
        parts = [
            html('<p class="so-kicker">Lay another over it</p>'),
            controls.over_buttons(self._overs, self._over_id),
        ]
        if over:
            parts += [controls.parameters(over, "over"), _moments(over)]
        if self._own:
            button = '<button class="so-button quiet" {}>Match it to the first</button>'
            parts.append(html(button, action("match", "")))
        return joined(parts)


def _shading(member: Member, side: str, x: object, chance: Number | None) -> Shading:
    if chance is not None:
        return Shading.worked_back(member, side, F(exact(chance, "The chance")))
    if x is None:
        return Shading.usual(member, side)
    limits = x if isinstance(x, list | tuple) else [x]
    return Shading(member, side, tuple(F(exact(each, "x")) for each in limits))


def _exact(parameters: Mapping[str, Number]) -> dict[str, Fraction]:
    return {name: F(exact(value, name)) for name, value in parameters.items()}


def _number(text: str, is_chance: bool = False) -> Fraction:
    return F(read(text, chance=is_chance)[0].value).limit_denominator(10**15)


def _stored(member: Member) -> tuple[Any, ...]:
    return member.id, tuple(map(str, member.values)), tuple(map(str, member.home))


def _restored(id: str, values: Sequence[str], home: Sequence[str]) -> Member:
    return Member(id, tuple(map(F, values)), tuple(map(F, home)))


def _key(shading: Shading, over: Member | None) -> Markup:
    """What each shape is, with the chance that it gives."""
    entry = '<span><i class="{}"></i>{} <b>{}</b></span>'
    entries = [html(entry, "first", str(shading.member), decimal(shading.chance()))]
    if over:
        kind = "line" if over.is_curve else "dot"
        entries.append(html(entry, kind, str(over), decimal(shading.chance(over))))
    return html('<p class="dx-key">{}</p>', joined(entries))


def _moments(member: Member) -> Markup:
    law = member.law
    figures = {"Mean": law.mean(), "Variance": law.variance(), "Standard deviation": law.sd()}
    parts = (
        html("<span>{}<b>{}</b></span>", name, figure(to_digits(value, 3, places=3)))
        for name, value in figures.items()
    )
    return html('<p class="dx-moments">{}</p>', joined(parts))
