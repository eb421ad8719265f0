"""The coach's advice in words and as a chart."""

from collections.abc import Sequence

import plotly.graph_objects as go
from markupsafe import Markup

from summit_odds.cant_stop import Position
from summit_odds.cant_stop.coach import reasons
from summit_odds.cant_stop.coach.advice import Choice, coach
from summit_odds.cant_stop.position import Climb
from summit_odds.cant_stop.state import ROLL, STOP, State
from summit_odds.play import Event
from summit_odds.probability import percent

from ..base.figures import BLUE, GREEN, GREY, figure, plain
from ..base.markup import counted, data_table, html, listed
from ..contests.results import names_axis
from .scales import WINNING, Scale, estimated
from .story import climb_name

#: By where a stop would leave the climber and what the coach would do: the words if it would do
#: the same with no rivals, and the words if they have changed its mind.
RACE_WORDS = {
    ("behind", ROLL): (
        "You are behind, but this roll would be right even with no rivals.",
        "You are behind, so this risk is worth taking.",
    ),
    ("ahead", STOP): (
        "You are ahead, but stopping would be right even with no rivals.",
        "You are ahead, so this risk is not worth taking.",
    ),
    ("behind", STOP): ("You are behind, but even so this risk is not worth taking.",) * 2,
    ("ahead", ROLL): ("You are ahead, but this risk is still worth taking.",) * 2,
}
#: Past this chance of losing, a stop is hardly better than a bust.
ALL_BUT_LOST = 0.98
#: A rival is about to win if one turn gives them this chance, and a stop loses at least as often.
ABOUT_TO_WIN = 0.75
#: A bust chance below this needs a spare guide, and is not worth a word about the race.
SLIGHT_RISK = 0.05


def move_name(move: Event) -> str:
    """A move as its button says it."""
    return {ROLL: "Roll again", STOP: "Stop"}.get(move) or f"Climb {climb_name(move)}"


def margin(choices: Sequence[Choice], scale: Scale) -> str:
    """How much the best choice gains."""
    best, *others = choices
    if best.cost == 0:
        return "That wins the game." if best.move == STOP else "Then stop, and you have won."
    if not others:
        return "It is the only climb."
    gap, amount = others[0].cost - best.cost, scale.amount(others[0].cost, best.cost)
    other = {ROLL: "rolling", STOP: "stopping"}.get(others[0].move) or climb_name(others[0].move)
    if gap <= best.level:
        return f"It is level with {other}."
    if gap < scale.close_call:
        return f"It is a close call: {other} is about as good."
    return scale.margin.format(amount, other=other)


def why_climb(state: State, choices: Sequence[Choice]) -> str:
    """What the best climb has that the next best lacks."""
    if len(choices) < 2 or choices[0].cost == 0:
        return ""
    position, (best, other) = state.position, choices[:2]
    after, otherwise = position.climb(best.move), position.climb(other.move)
    tops = sorted(after.stop().summits - otherwise.stop().summits)
    shares = _share(position, best.move), _share(position, other.move)
    points = [
        tops and f"reaches the top of {listed(tops)}",
        _rivals_steps(state, tops) and "could close a rival's route",
        after.spare_guides > otherwise.spare_guides and "uses fewer guides",
        best.bust_chance < other.bust_chance and "makes the next roll safer",
        shares[0] > shares[1]
        and f"climbs more of a route ({shares[0]:.0%} against {shares[1]:.0%})",
        _height(position, best.move) > _height(position, other.move)
        and "builds on a route where you are further up",
    ]
    if merits := [point for point in points if point][:2]:
        return f"It {listed(merits)}."
    if state.rivals:
        return "The difference lies in the rolls that can follow, for you and for your rivals."
    return "The difference lies in the rolls that can follow."


def why_stop_or_roll(state: State, choices: Sequence[Choice], bust: float, scale: Scale) -> str:
    """The stake and the prize, given the cost of a bust."""
    position, costs = state.position, {choice.move: choice.cost for choice in choices}
    chance, stop = position.bust_chance(), costs[STOP]
    if stop == 0:
        return ""
    if chance == 0:
        return "The next roll can't bust."
    if chance == 1:
        odds = "No roll can fit, so rolling is sure to bust."
    elif scale is WINNING and ALL_BUT_LOST < bust <= stop:
        return f"{percent(chance)} of rolls bust, but stopping leaves you next to no chance either."
    elif bust <= stop:
        odds = f"{percent(chance)} of rolls bust."
    else:
        fits = _if_it_fits(position, costs[ROLL], bust)
        gain, loss = scale.amount(stop, fits), scale.amount(bust, stop)
        prize = scale.prize.format(gain) if gain and fits < stop else "gains nothing on average"
        price = scale.price.format(loss) if loss else "costs next to nothing"
        odds = (
            f"{percent(1 - chance)} of rolls fit, which {prize}. The other {percent(chance)} bust "
            f"and lose {counted(position.steps_at_risk, 'step')}, which {price}."
        )
    if bust < stop:
        return f"{odds} {_why_a_bust_is_better(position, stop - bust < scale.close_call)}"
    return odds


def _why_a_bust_is_better(position: Position, is_close: bool) -> str:
    if reasons.claim_hurts(position):
        return (
            f"Here a bust is better than stopping, which would claim "
            f"{listed(reasons.claims(position))}: a claimed route is closed to its owner as well."
        )
    if is_close:
        return "Stopping gains so little here that the estimate can't tell a bust from a stop."
    return "The estimate rates a bust above stopping here, so it may be wrong."


def about_rivals(state: State, choices: Sequence[Choice]) -> str:
    """What the rivals have to do with stopping or rolling, if anything clear."""
    position, best = state.position, choices[0]
    if not state.rivals or state.phase != "deciding" or position.stop().has_won:
        return ""
    routes = [route for route in reasons.claims(position) if _rivals_steps(state, [route])]
    if routes and best.move == STOP:
        steps = counted(_rivals_steps(state, routes), "step")
        who = "your rival loses" if len(state.rivals) == 1 else "your rivals lose"
        return f"Stopping closes {listed(routes)}, where {who} {steps}."
    stop = next(choice.cost for choice in choices if choice.move == STOP)
    is_desperate = best.move == ROLL and stop >= ABOUT_TO_WIN
    if is_desperate and (threat := reasons.threat(position, state.rivals)) >= ABOUT_TO_WIN:
        # A sum of floats can make 1 of a chance that is only close to it.
        chance = estimated(min(threat, 0.999))
        who = "Your rival" if len(state.rivals) == 1 else "A rival"
        return f"{who} is about to win: their chance of finishing in one turn is {chance}."
    bust = coach.search(position, state.rivals).bust
    if not SLIGHT_RISK < position.bust_chance() < 1 or bust <= min(stop, ALL_BUT_LOST):
        return ""
    standing = reasons.standing(position, state.rivals)
    if standing == "level":
        return ""
    anyway, because = RACE_WORDS[standing, best.move]
    if anyway == because or coach.stop_or_roll(position)[0].move == best.move:
        return anyway
    chances = coach.chances(state)
    if standing == "behind" and chances[state.seat] == max(chances):
        return "If you stop you are behind, so this risk is worth taking."
    return because


def advice_html(choices: Sequence[Choice], lead: str, why: str, scale: Scale) -> Markup:
    """The verdict, the reason and a table of the choices."""
    rows = [
        (_label(each.move), each.steps_at_risk, percent(each.bust_chance), scale.written(each.cost))
        for each in choices
    ]
    head = ("Choice", "Steps at risk", "Bust chance", scale.column)
    return html(
        '<p class="cs-verdict">{}</p><p><b>{}</b> {}</p>', move_name(choices[0].move), lead, why
    ) + data_table("Your choices, best first", head, rows)


def advice_chart(
    position: Position, choices: Sequence[Choice], bust: float, scale: Scale
) -> go.Figure:
    """What each choice is worth, and each way that a roll can go."""
    rows = [(_label(choice.move), choice.cost) for choice in choices]
    traces = [
        _dots("The coach's pick", rows[:1], scale, GREEN, "star", 17),
        _dots("Other choices", rows[1:], scale, BLUE, "circle", 12),
    ]
    for choice in choices:
        if choice.move == ROLL and 0 < choice.bust_chance < 1:
            ways = [("Roll fits", _if_it_fits(position, choice.cost, bust)), ("Roll busts", bust)]
            traces.append(_dots("How a roll can go", ways, scale, GREY, "diamond-open", 10))
            rows += ways
    figures = [scale.figure(cost) for _, cost in rows]
    low, high = min(figures), max(figures)
    room = max(high - low, 20 * 10**-scale.places)
    return figure(
        scale.finding.format(move=move_name(choices[0].move)),
        *traces,
        x_title=scale.axis,
        y_title="Choice",
        x={"range": [low - 0.12 * room, low + 1.5 * room], "nticks": 4, "zeroline": False},
        y={**names_axis("Choice"), "range": [len(rows) - 0.5, -0.5]},
        showlegend=False,
        height=62 + 22 * max(len(rows), 3),
        margin={"l": 10, "r": 4, "t": 4, "b": 40},
    )


def _label(move: Event) -> str:
    return move.capitalize() if isinstance(move, str) else climb_name(move)


def _dots(
    name: str, rows: Sequence[tuple[str, float]], scale: Scale, colour: str, symbol: str, size: int
) -> go.Scatter:
    figures = [plain(scale.written(cost)) for _, cost in rows]
    return go.Scatter(
        name=name,
        x=[scale.figure(cost) for _, cost in rows],
        y=[label for label, _ in rows],
        mode="markers+text",
        text=figures,
        textposition="middle right",
        marker={"color": colour, "symbol": symbol, "size": size},
        hovertext=[scale.hover.format(figure=each) for each in figures],
    )


def _if_it_fits(position: Position, roll: float, bust: float) -> float:
    chance = float(position.bust_chance())
    return (roll - chance * bust) / (1 - chance)


def _rivals_steps(state: State, routes: Sequence[int]) -> int:
    return sum(rival.step(route) for rival in state.rivals for route in routes)


def _share(position: Position, climb: Climb) -> float:
    return round(sum(1 / position.board.lengths[route] for route in climb), 2)


def _height(position: Position, climb: Climb) -> float:
    return max(position.step(route) / position.board.lengths[route] for route in climb)
