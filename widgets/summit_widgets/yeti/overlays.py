"""What stands in the sky beside the mountain: the threat map's key, and the weather die."""

from collections.abc import Mapping
from fractions import Fraction
from html import escape

from summit_odds.probability import describe
from summit_odds.yeti.mountain import Cell
from summit_odds.yeti.threat import MOST_ROLLS
from summit_odds.yeti.weather import DIE, WEATHER, Die

from ..base.markup import action, counted, data_table, die
from .art import sky


def scene(board: str, key: str, faces: str) -> str:
    """The board in its frame, with the two overlays."""
    return (
        f'<div class="yt-scene"><div class="so-scene">{board}</div>'
        f'<div class="yt-key">{key}</div>{faces}</div>'
    )


def choice_row(name: str, label: str, values: range | tuple[int, ...], chosen: int) -> str:
    """Small buttons, one of them pressed. `label` names each, with {} for its number."""
    return "".join(
        f'<button class="so-button yt-small" {action(name, value)} '
        f'aria-label="{label.format(value)}" aria-pressed="{str(value == chosen).lower()}">'
        f"{value}</button>"
        for value in values
    )


def map_key(whose: str, rolls: int, chosen: int, assumption: str) -> str:
    """What the map shows and assumes, with buttons for how far it looks ahead."""
    buttons = choice_row("rolls", "Look {} ahead", range(1, MOST_ROLLS + 1), chosen)
    return (
        f"<b>Threat map{escape(whose)}</b><span>Exact risk of attack within "
        f'<b>{counted(rolls, "roll")}</b></span><span class="yt-row">{buttons}</span>'
        f"<small>{escape(assumption)}</small>"
    )


def weather_die(faces: Die, editable: bool) -> str:
    """Each face of an ordinary die with its weather. Pressing one changes it."""
    drawn = ""
    for face, points in enumerate(faces, start=1):
        label = f"Face {face}: {WEATHER[points]}, {counted(points, 'point')}"
        body = f"{die(face)}{sky(points)}<b>{points}</b>"
        drawn += (
            f'<button class="yt-face" {action("face", face)} aria-label="{label}. Change it" '
            f'title="{label}">{body}</button>'
            if editable
            else f'<span class="yt-face" role="img" aria-label="{label}">{body}</span>'
        )
    foot = "The Yeti walks one edge a point."
    if editable:
        foot = f"Press a face to change it. Mean {Fraction(sum(faces), len(faces))}."
    reset = f'<button class="so-button yt-small" {action("standard")}>Standard die</button>'
    return (
        f'<div class="yt-die"><b>Weather die</b><span class="yt-row">{drawn}</span>'
        f"<small>{foot}</small>{reset * (editable and faces != DIE)}</div>"
    )


def edited(faces: Die, name: str, face: int) -> Die:
    """The die after a press on `weather_die`: the next weather on that face, or the standard."""
    if name == "standard":
        return DIE
    return tuple((p + (n == face)) % len(WEATHER) for n, p in enumerate(faces, start=1))


def map_table(risks: Mapping[Cell, Fraction], rolls: int) -> str:
    """The threat map as a table."""
    rows = [(cell, describe(risk, 6**rolls)) for cell, risk in risks.items()]
    return data_table(f"Attack within {counted(rolls, 'roll')}", ("Cell", "Exact chance"), rows)
