"""The guess and its answer: the 36 rolls of two dice gather into the shape of the mountain."""

from collections import Counter
from fractions import Fraction
from itertools import product
from typing import NamedTuple

import plotly.graph_objects as go
from markupsafe import Markup

from summit_odds import cant_stop
from summit_odds.cant_stop import Position
from summit_odds.cant_stop.board import REAL_BOARD
from summit_odds.probability import describe, percent

from ...base.figures import BLUE, ORANGE, figure
from ...base.markup import action, die, html, joined, listed
from ...table import panel
from ..mountain import mountain, scenery
from .screens import go_button

#: By the id that a guess is kept under.
SIDES = {"middle": (6, 7, 8), "edges": (2, 3, 12)}
STAGES = ("rolls", "sorted", "verdict", "mountain")
ROLLS = tuple(product(range(1, 7), repeat=2))
WAYS = Counter(map(sum, ROLLS))
#: first_climb.css lays the dice over the chart by these same figures.
MARGINS, TALLEST = {"l": 44, "r": 8, "t": 40, "b": 50, "autoexpand": False}, 7.2


class Scene(NamedTuple):
    """A picture, and what a screen reader is told of it."""

    picture: Markup
    spoken: str


def question() -> Scene:
    """Two mountains to choose between."""
    options = joined(
        html(
            '<button class="fc-option" {press} aria-label="{routes}">'
            "{board}<b>{routes}</b></button>",
            press=action("guess", side),
            board=mountain([Position(dict.fromkeys(routes, 1))]),
            routes=listed(routes),
        )
        for side, routes in reversed(SIDES.items())
    )
    ask, detail = "Which guides are safer?", "Pick the three that are less likely to bust."
    picture = html(
        '<div class="fc-guess"><h2>{}</h2><p>{}</p><div class="fc-options">{}</div>'
        '<button class="so-button" {}>They are equally safe</button></div>',
        ask,
        detail,
        options,
        action("guess", "same"),
    )
    return Scene(picture, f"{ask} {detail}")


def reason(stage: str, guess: str) -> Scene:
    """One step of the answer. The dice stay the same elements, so that they fly between steps."""
    headline, detail, label = _words(stage, guess)
    onward = (*STAGES, "race")[STAGES.index(stage) + 1]
    picture = html(
        '<div class="fc-why {stage}"><div class="so-scene fc-sky">'
        '<svg viewBox="25.5 9 649 547" preserveAspectRatio="none" aria-hidden="true">{scenery}'
        '</svg><div class="fc-rolls" role="img" aria-label="{label}">{rolls}{summits}</div></div>'
        '<div class="so-side so-card"><p class="so-status"><b>{headline}</b> {detail}</p>'
        '<div class="fc-facts" data-key="{stage}">{facts}</div>'
        '<div class="so-actions" data-key="{stage}">{button}</div></div></div>',
        stage=stage,
        scenery=scenery(),
        label="The 36 rolls of two dice, " + ("in a grid" if stage == "rolls" else "by total"),
        rolls=joined(_roll(*roll) for roll in ROLLS),
        summits=joined(
            html('<b style="--x:{0};--ways:{1}">{0}</b>', *each) for each in WAYS.items()
        ),
        headline=headline,
        detail=detail,
        facts=_facts(stage),
        button=go_button(label, onward),
    )
    spoken = f"{panel.sentence(headline)} {detail}"
    for routes in SIDES.values() if stage == "verdict" else ():
        spoken += f" Guides on {listed(routes)} bust {percent(cant_stop.bust_chance(*routes))}."
    return Scene(picture, spoken)


def ways_chart(is_marked: bool) -> go.Figure:
    """The ways to roll each total, with the two sides of the guess marked or not."""
    colours = dict.fromkeys(WAYS, "rgba(133,145,160,0.3)" if is_marked else "rgba(47,131,207,0.6)")
    if is_marked:
        colours |= dict.fromkeys(SIDES["middle"], BLUE) | dict.fromkeys(SIDES["edges"], ORANGE)
    bars = go.Bar(
        x=list(WAYS),
        y=list(WAYS.values()),
        hovertext=[f"Total {t}: {describe(Fraction(ways, 36), 36)}" for t, ways in WAYS.items()],
        marker={"color": list(colours.values()), "cornerradius": 8, "line": {"width": 0}},
        width=0.9,
    )
    return figure(
        "Middle totals have the most ways",
        bars,
        x_title="Total",
        y_title="Ways to roll it",
        x={"range": [1.5, 12.5], "dtick": 1, "tickangle": 0, "tickfont": {"size": 15}},
        y={"range": [0, TALLEST], "tickvals": list(range(1, 7)), "showgrid": False},
        margin=MARGINS,
    ).update_layout(xaxis_title_standoff=4, yaxis_title_standoff=4)


def _roll(first: int, second: int) -> Markup:
    total = first + second
    side = next((side for side, routes in SIDES.items() if total in routes), "")
    return html(
        '<span class="{side}" style="--first:{first};--second:{second};--x:{total};--y:{below}">'
        "{faces}<i>{total}</i></span>",
        side=side,
        first=first,
        second=second,
        total=total,
        below=first - max(1, total - 6),
        faces=die(first, 0) + die(second, 1),
    )


def _words(stage: str, guess: str) -> tuple[str, str, str]:
    """A headline, its detail, and the label of the button that leads on."""
    if stage == "rolls":
        detail = "Two dice can land in 36 ways, all equally likely. Here is each, with its total."
        return "Count, and find out", detail, "Sort them by total"
    if stage == "sorted":
        detail = "A total that has more ways comes up more often."
        return "The middle piles up", detail, "So which is safer?"
    if stage == "verdict":
        middle, edges = (sum(WAYS[route] for route in routes) for routes in SIDES.values())
        headline = "Yes: 6, 7 and 8" if guess == "middle" else "6, 7 and 8 are safer"
        detail = (
            f"Two dice make them in {middle} ways, and make 2, 3 or 12 in only {edges}. "
            "With four dice to pair, this is how often you bust."
        )
        return headline, detail, "Have you seen this shape?"
    detail = "The more often a route comes up, the further it has to climb."
    return "It is the mountain", detail, "Next: race a rival"


def _facts(stage: str) -> Markup:
    if stage == "verdict":
        chances = {side: cant_stop.bust_chance(*routes) for side, routes in SIDES.items()}
        return joined(
            panel.meter(f"On {listed(SIDES[side])}", chance, describe(chance, 1296), side)
            for side, chance in chances.items()
        )
    lengths = REAL_BOARD.lengths
    facts: dict[str, list[tuple[object, str]]] = {
        "rolls": [("6 × 6", "rolls of two dice")],
        "sorted": [(WAYS[7], "ways to make 7"), (WAYS[2], "way to make 2")],
        "mountain": [(lengths[7], "steps on route 7"), (lengths[2], "steps on route 2")],
    }
    return joined(html('<p class="fc-kept"><b>{}</b> {}</p>', *fact) for fact in facts[stage])
