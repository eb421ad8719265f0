"""The explorer's sliders, boxes and buttons, and the widget that carries them."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

import traitlets
from anywidget import AnyWidget
from markupsafe import Markup

from ..base.assets import script, styles
from ..base.markup import action, html, joined
from .families import FAMILIES, Member, Slider
from .shading import SIDES, Shading
from .writing import decimal, figure

LONGEST = 40


class Dials(AnyWidget):
    """Like a `Surface`, but it reports a slider while it moves, with one message on its way."""

    _esm = script("distributions/dials.js")
    _css = styles("distributions/explorer.css")
    html = traitlets.Unicode().tag(sync=True)
    spoken = traitlets.Unicode().tag(sync=True)
    answered = traitlets.Unicode().tag(sync=True)

    def __init__(self, act: Callable[[str, str, bool], object]) -> None:
        super().__init__()
        self._act = act
        self.on_msg(self._receive)

    def _receive(self, _: object, message: dict[str, Any], buffers: object) -> None:
        with self.hold_sync():
            self.answered = str(message["name"])
            self._act(str(message["action"]), str(message["value"]), bool(message["passing"]))


def family_buttons(ids: Iterable[str], chosen: str) -> Markup:
    """A button with a small picture for each family."""
    icon = '<path d="{}"/>'
    buttons = (
        _button("family", id, FAMILIES[id].name, id == chosen, html(icon, FAMILIES[id].icon))
        for id in ids
    )
    return _group("dx-families", "Family", buttons)


def side_buttons(chosen: str) -> Markup:
    """A button for each way to shade, with a bell that is shaded that way."""
    bell = FAMILIES["normal"].icon
    part = '<svg x="{0}" width="{1}" height="20" viewBox="{0} 0 {1} 20"><path d="{2}"/></svg>'

    def icon(parts: Iterable[tuple[int, int]]) -> Markup:
        shaded = joined(html(part, low, high - low, bell) for low, high in parts)
        return html('<path d="{}" opacity=".3"/>{}', bell, shaded)

    buttons = (_button("shade", id, s.name, id == chosen, icon(s.icon)) for id, s in SIDES.items())
    return _group("dx-sides", "What to shade", buttons)


def over_buttons(ids: Iterable[str], chosen: str) -> Markup:
    """A button for each family that can be laid on top. Pressed again, it takes that off."""
    buttons = (_button("over", id, FAMILIES[id].name, id == chosen) for id in ids)
    return _group("dx-overs", "Family to lay over it", buttons)


def parameters(member: Member, layer: str) -> Markup:
    """A slider and a box for each parameter. `layer` is "main" or "over"."""
    rows = []
    for parameter, value, reach in zip(
        member.family.parameters, member.values, member.sliders(), strict=True
    ):
        field = f"{layer} {parameter.id}"
        label = parameter.label if layer == "main" else f"{parameter.label}, of the one on top"
        rows.append(
            html(
                '<div class="dx-dial" data-key="{} {}"><span>{}</span>{}{}</div>',
                member.id,
                field,
                parameter.label,
                _slider(field, label, value, reach),
                _box(field, label, figure(value)),
            )
        )
    return joined(rows)


def limit_sliders(shading: Shading, reach: Slider) -> Markup:
    """A handle on the axis for each limit."""
    return joined(_slider(*each, reach) for each in _limits(shading))


def equation(shading: Shading) -> Markup:
    """The chance as a formula, in which both the limits and the chance can be typed."""
    boxes = (_box(field, label, figure(x)) for field, label, x in _limits(shading))
    chance = shading.chance()
    is_exact = (chance * 10**4) % 1 == 0 and not (shading.target and shading.member.is_curve)
    shown = decimal(chance)
    return html(
        '<p class="dx-equation" translate="no" data-key="{}"><span>P({})</span> '
        "<span>{} {}</span></p>",
        shading.side,
        Markup(SIDES[shading.side].event).format(*boxes),
        "=" if is_exact else "≈",
        html("<b>{}</b>", shown)
        if shading.side == "exactly"
        else _box("chance 0", "Chance", shown),
    )


def _limits(shading: Shading) -> list[tuple[str, str, Fraction]]:
    labels = ["Limit"] if len(shading.limits) == 1 else ["Lower limit", "Upper limit"]
    return [(f"limit {n}", labels[n], x) for n, x in enumerate(shading.limits)]


def _slider(field: str, label: str, value: Fraction, reach: Slider) -> Markup:
    return html(
        '<input type="range" data-field="slide {}" aria-label="{}" aria-valuetext="{}" '
        'min="{:.15g}" max="{:.15g}" step="{:.15g}" value="{:.15g}">',
        field,
        label,
        figure(value),
        *map(float, (reach.low, reach.high, reach.step, value)),
    )


def _box(field: str, label: str, text: str) -> Markup:
    return html(
        '<input type="text" class="so-input" data-field="type {}" aria-label="{}" value="{}" '
        'style="--letters:{}" maxlength="{}" autocomplete="off" spellcheck="false" '
        'enterkeyhint="done">',
        field,
        label,
        text,
        len(text),
        LONGEST,
    )


def _button(name: str, value: str, label: str, is_chosen: bool, icon: str = "") -> Markup:
    return html(
        '<button class="so-button" {} aria-pressed="{}">{}<span>{}</span></button>',
        action(name, value),
        str(is_chosen).lower(),
        icon and html('<svg viewBox="0 0 36 20" aria-hidden="true">{}</svg>', icon),
        label,
    )


def _group(kind: str, label: str, buttons: Iterable[Markup]) -> Markup:
    return html(
        '<div class="{}" role="group" aria-label="{}">{}</div>', kind, label, joined(buttons)
    )
