"""The chart beside the board: how often each route comes up, and what that leaves for a bust.

It is plain HTML, so it arrives with the board and no press waits for Plotly to load.
"""

from collections.abc import Sequence
from fractions import Fraction

from markupsafe import Markup

from summit_odds.cant_stop import Position
from summit_odds.cant_stop.position import Climb
from summit_odds.cant_stop.rolls import offering_any
from summit_odds.probability import describe, percent

from ..base.markup import data_table, html, joined, listed
from .mountain import preview_name


def route_bars(position: Position, seat: int, offers: Sequence[Climb] = ()) -> Markup:
    """A bar for each route, under a band for the rolls that bust."""
    board, bust = position.board, position.bust_chance()
    chances = {
        route: Fraction(offering_any([route], board.sides).bit_count(), board.rolls)
        for route in board.routes
    }
    rows = [(str(route), describe(chance, board.rolls)) for route, chance in chances.items()]
    rows.append(("None that fits", describe(bust, board.rolls)))
    finding = _finding(position, chances)
    return html(
        '<figure class="so-chart cs-bars so-seat-{seat}"><figcaption>{finding}</figcaption>'
        '<p class="so-small">Percentage of rolls that offer each route</p>'
        '<div class="plot" role="img" aria-label="Chart: {finding}">'
        '<div class="band" style="height:{bust:.2%}" title="{exactly}">{band}</div>{bars}'
        '</div><p class="so-small axis">Route</p><details><summary>Table of the data</summary>'
        "{table}</details></figure>",
        seat=seat,
        finding=finding,
        bust=float(bust),
        exactly=describe(bust, board.rolls),
        band=html("<b>{} bust</b>", percent(bust)) if bust else "",
        bars=joined(_bar(position, route, chance, offers) for route, chance in chances.items()),
        table=data_table("One roll can offer several routes", ("Route", "Rolls"), rows),
    )


def _finding(position: Position, chances: dict[int, Fraction]) -> str:
    usable = [route for route in chances if position.fits(route)]
    if not usable:
        return "No route fits, so any roll busts"
    if position.spare_guides:
        middle = max(chances, key=chances.__getitem__)
        return (
            f"Middle routes come up most: {middle} on {percent(chances[middle])} of rolls, "
            f"and 2 on only {percent(chances[2])}"
        )
    return (
        f"Only {listed(usable, 'or')} will do now, and "
        f"{percent(1 - position.bust_chance())} of rolls offer that"
    )


def _bar(position: Position, route: int, chance: Fraction, offers: Sequence[Climb]) -> Markup:
    kind = "shut" if not position.fits(route) else "held" if route in position.guides else "open"
    previews = joined(
        html('<u data-previewed="{}"></u>', preview_name(climb))
        for climb in offers
        if route in climb
    )
    return html(
        '<div class="bar {kind}" style="height:{chance:.2%}" title="Route {route}: {exactly}">'
        "<small>{whole:.0f}</small><b>{route}</b>{previews}</div>",
        kind=kind,
        chance=float(chance),
        whole=100 * float(chance),
        route=route,
        exactly=describe(chance, position.board.rolls),
        previews=previews,
    )
