"""The parts of the side panel that only report: the team, the clock, the weather and the card."""

from html import escape

from summit_odds.play import Match
from summit_odds.yeti import Yeti
from summit_odds.yeti.state import BLANK, State
from summit_odds.yeti.weather import WEATHER

from ..base.markup import counted, dice, figures
from ..table import prompts
from . import art, story


def chips(match: Match[State], game: Yeti) -> str:
    """Each mountaineer's health and food."""
    state, drawn = match.state, ""
    for seat, each in enumerate(state.position.mountaineers):
        score = art.supplies(each, game.health) if each.health else "out"
        name = match.players[seat].name
        drawn += prompts.chip(seat, name, score, story.condition(each), seat == state.seat)
    return f'<div class="so-chips yt-chips">{drawn}</div>'


def clock(state: State, game: Yeti, seat: int | None) -> str:
    """The rounds gone, those that this seat needs to get home, and those to spare."""
    needed, aside = 0, ""
    if seat is not None and state.phase != "over":
        needed = state.position.mountaineers[seat].turns_left(game.speed)
    has_walked = not any(task[:2] == ("walking", seat) for task in state.agenda)
    gone = state.round - (not has_walked)
    if needed:
        spare = game.rounds - gone - needed
        aside = f"{spare} to spare" if spare >= 0 else "too late"
    if game.camera and not game.competitive:
        aside += " · " * bool(aside) + counted(state.photos, "photo")
    pips = "".join(
        f'<i class="{"gone" if n < gone else "needed" * (n < gone + needed)}"></i>'
        for n in range(game.rounds)
    )
    return (
        f'<div class="yt-clock"><b>Round {state.round} of {game.rounds}</b>'
        f'<span class="pips">{pips}</span><span>{aside}</span></div>'
    )


def weather_and_card(match: Match[State], game: Yeti) -> str:
    """The latest roll, and the round's card."""
    state, steps = match.state, match.steps
    rolled = [n for n, step in enumerate(steps) if step.before.phase == "rolling"]
    weather = f"{dice((0,), 42)}<span><b>Weather</b><small>not rolled yet</small></span>"
    if rolled:
        step = steps[rolled[-1]]
        points = step.before.die[step.event[0] - 1]
        weather = (
            f"{dice(step.event, 42, rolled[-1])}{art.sky(points)}<span><b>{WEATHER[points]}</b>"
            f"<small>last roll: {counted(points, 'point')}</small></span>"
        )
    card = ""
    if game.cards:
        effect = story.CARDS.get(state.card, "This round's is still to be drawn.")
        if state.position.hangry and state.card != "Hangry":
            effect += " Still Hangry: the next attack costs double."
        latest = (step for step in reversed(steps) if step.after.move or step.event == state.card)
        is_live = state.card not in ("", BLANK) and not next(latest).after.move
        is_live = is_live or state.position.hangry
        label = "Card" if is_live or state.card in ("", BLANK) else "Played"
        card = (
            f'<div class="yt-card{" live" * is_live}" '
            f'data-key="{state.round}{state.card}"><b>{label}: {state.card or "face down"}</b>'
            f"<small>{escape(effect)}</small></div>"
        )
    return f'<div class="yt-now"><div class="yt-weather">{weather}</div>{card}</div>'


def reckoning(match: Match[State], game: Yeti) -> str:
    """The score, and how much of the result was luck."""
    state = match.state
    if game.competitive:
        return figures(("The race took", counted(state.round, "round"), ""))
    attacks, expected = story.luck(match)
    verdict = (
        "as expected"
        if abs(attacks - expected) < 1
        else "lucky"
        if attacks < expected
        else "unlucky"
    )
    return figures(
        ("Score", f"{state.score:g}", f"{len(state.home)} home, {counted(state.photos, 'photo')}"),
        ("Attacks to expect", f"{float(expected):.1f}", "the risks you ran, added up"),
        ("Attacks rolled", str(attacks), verdict),
    )
