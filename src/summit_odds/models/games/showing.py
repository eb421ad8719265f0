"""A game in words and HTML, for the workshop, a report and a class's fair alike."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from math import sqrt
from typing import Any

from markupsafe import Markup

from ...markup import counted, html, joined
from ...probability import percent
from ..pictures import picture, results
from ..results import written
from ..sense import kept_by_game
from ..sentences import sentences
from ..vocabulary import Draw, Duel, Model, Shuffle, Stall, Win, part_at
from ..wording import decimal, number, short
from .best_play import Prospect
from .game import Position, WorkshopGame
from .machine import AT, ROLLS, Machine, State

#: The goes and prizes that a scene shows, the gains that a table lists, and a scene's pace.
MOST_SHOWN, MOST_GAINS, BEAT = 10, 12, 0.18


def signed(value: Any) -> str:
    """A gain or a loss, with its sign."""
    size = decimal(abs(value)) if isinstance(value, float) else number(abs(Fraction(value)))
    mark, _, digits = size.rpartition(" ")
    return f"{mark} {'−' if value < 0 else '+' if value else ''}{digits}".strip()


def amount(value: Any, unit: str = "token") -> str:
    """Some tokens or points."""
    return f"{written(value)} {unit}{'' if value == 1 else 's'}"


def favours(model: Model, mean: Fraction | float) -> str:
    """Whether a game with this exact expected gain is fair."""
    if not mean:
        return "It is a fair game."
    if isinstance(model.game, Duel):
        return "It favours the first player." if mean > 0 else "It favours the second player."
    if mean > 0:
        return "It favours the player."
    assert model.game
    if model.game.price < -mean:
        return "It favours the owner."
    kept = -mean / model.game.price
    share = percent(Fraction(kept)).replace(".0%", "%")
    about = "" if (1000 * Fraction(kept)).denominator == 1 else "about "
    return f"It favours the owner, who keeps {about}{share} of what is paid."


def offer(game: WorkshopGame, prospect: Prospect, won: Any) -> str:
    """What a move is worth, for its button. It leaves out what is `won` already."""
    if game.seats == 2:
        return f"{percent(prospect.chance)} to win the game"
    prize, more = ("another prize", " more") if won > 0 else ("a prize", "")
    return f"{percent(prospect.chance)} for {prize}; {signed(prospect.mean)}{more} on average"


def tries_left(machine: Machine, state: State) -> str:
    """How often the dice in hand may still be rolled again."""
    return f"{counted(machine.ops[state[AT]].step.again + 1 - state[ROLLS], 'try', 'tries')} left"


def rules(model: Model) -> Markup:
    """A game's sentences, to read."""
    said = (line for line in sentences(model) if line.role not in ("tools", "slider"))
    item = '<li class="{}" style="--depth:{}">{}</li>'
    return html(
        '<ol class="wg-rules">{}</ol>', joined(html(item, x.role, x.depth, str(x)) for x in said)
    )


def scene(game: WorkshopGame, position: Position, key: object) -> Markup:
    """The stall, with what has happened since the last move. A new `key` plays it through."""
    model, machine, parts = game.model, game.machine, []
    for moment in position.story:
        step = part_at(model, moment.path)
        if isinstance(step, Draw | Shuffle):
            parts.append(results(model.things[step.thing], moment.did))
        elif isinstance(step, Win):
            parts.append(
                html('<b class="wg-prize{}">{}</b>', " lost" * (moment.did < 0), signed(moment.did))
            )
    earlier = html("<small>{:,} earlier, and then</small>", len(parts) - MOST_SHOWN)
    shown = [earlier] * (len(parts) > MOST_SHOWN) + parts[-MOST_SHOWN:]
    story = joined(
        html('<span style="animation-delay:{:.2f}s">{}</span>', BEAT * min(beat, 4), part)
        for beat, part in enumerate(shown or map(picture, model.things[:3]))
    )
    is_playing = machine.kind(position.state) not in ("begin", "over")
    tiles = [
        (name, written(position.state[place]))
        for name, place in machine.names.items()
        if is_playing and name not in kept_by_game(model)
    ]
    if not tiles:
        tiles = [_sign(model)]
    return html(
        '<div class="wg-scene{duel}"><div class="wg-awning"><b>{name}</b></div>'
        '<div class="wg-story{many}" data-key="{key}">{story}</div>'
        '<div class="wg-counter">{tiles}</div></div>',
        duel=" duel" * (game.seats == 2),
        name=model.name,
        many=" many" * (len(parts) > 3),
        key=key,
        story=story,
        tiles=joined(html("<span>{} <b>{}</b></span>", *tile) for tile in tiles),
    )


def _sign(model: Model) -> tuple[str, str]:
    if isinstance(model.game, Stall):
        return "To play:", amount(model.game.price) if model.game.price else "free"
    assert model.game
    if model.game.ending == "first":
        return "First to", amount(model.game.target, "point")
    return "Each has", amount(model.game.target, "turn")


def gain_rows(weights: Mapping[Any, int]) -> list[tuple[str, Fraction, Fraction]]:
    """Each gain, its chance, and their product. If there are many, the highest share a row."""
    total, gains = sum(weights.values()), sorted(weights)
    cut = len(gains) if len(gains) <= MOST_GAINS else MOST_GAINS - 1
    groups = [(signed(gain), [gain]) for gain in gains[:cut]]
    groups += [(f"{signed(gains[cut])} or more", gains[cut:])] if gains[cut:] else []
    return [
        (
            label,
            Fraction(sum(weights[g] for g in own), total),
            Fraction(sum(g * weights[g] for g in own), total),
        )
        for label, own in groups
    ]


def gain_table(model: Model, rows: Sequence[Sequence[Any]], mean: Fraction | float) -> Markup:
    """The sum that makes an expected gain."""

    def exactly(value: Any) -> str:
        is_short = isinstance(value, Fraction) and 1 < value.denominator <= 100_000
        return f"{'−' if value < 0 else '+'}{abs(value)}" if is_short else signed(value)

    body = joined(
        html(
            '<tr><th scope="row">{}</th><td>{}</td><td>{}</td></tr>',
            label,
            short(Fraction(chance)),
            exactly(part),
        )
        for label, chance, part in rows
    )
    return html(
        '<table class="wg-gains"><caption>{}</caption><thead><tr><th scope="col">Gain</th>'
        '<th scope="col">Chance</th><th scope="col">Gain × chance</th></tr></thead>'
        '<tbody>{}</tbody><tfoot><tr><th scope="row" colspan="2">Add them up</th><td>{}</td></tr>'
        "</tfoot></table>",
        "What the player gains, after paying"
        if isinstance(model.game, Stall)
        else "What the first player gains, if the loser pays the winner 1",
        body,
        exactly(mean),
    )


def takings_chart(
    points: Sequence[Sequence[float]], theory: tuple[float, float] | None, caption: str
) -> Markup:
    """Takings after each number of plays. `theory` is the mean and variance of one play's."""
    plays = points[-1][0]
    along = [plays * (n / 40) ** 2 for n in range(41)]
    mean, variance = theory or (0, 0)
    upper, lower = (
        [(n, n * mean + side * 2 * sqrt(n * variance)) for n in along] for side in (1, -1)
    )
    heights = [0, *(y for _, y in (*points, *upper, *lower))]
    low, high = min(heights), max(max(heights), min(heights) + 1)

    def y_of(value: float) -> float:
        return 150 - 140 * (value - low) / (high - low)

    def line(through: Sequence[Sequence[float]]) -> str:
        return "M" + " ".join(f"{64 + 326 * x / plays:.1f},{y_of(y):.1f}" for x, y in through)

    ticks = [0.0, *(end for end in (low, high) if abs(y_of(end) - y_of(0)) > 16)]
    axis = joined(
        html(
            '<path d="M64 {0:.1f}H390"/><text x="58" y="{1:.1f}" text-anchor="end">{2}</text>',
            y_of(y),
            y_of(y) + 4,
            signed(float(f"{y:.3g}")),
        )
        for y in ticks
    )
    expected = html(
        '<path class="band" d="{}z"/><path class="theory" d="{}"/>',
        line(upper + lower[::-1]),
        line([(0, 0), (plays, plays * mean)]),
    )
    key = "The dashed line is the theory, and the band is two standard deviations either side."
    return html(
        '<figure class="wg-chart"><figcaption>{caption}</figcaption>'
        '<svg viewBox="0 0 400 174" role="img" aria-label="Takings, play by play">{axis}{expected}'
        '<path class="seen" d="{seen}"/><text x="64" y="169">0</text>'
        '<text x="227" y="169" text-anchor="middle">Plays</text>'
        '<text x="390" y="169" text-anchor="end">{plays:,}</text>'
        '<text transform="translate(12 80) rotate(-90)" text-anchor="middle">Takings</text></svg>'
        '<p class="so-small">{key}</p></figure>',
        caption=caption,
        axis=axis,
        expected=expected if theory else "",
        seen=line([(0, 0), *points]),
        plays=int(plays),
        key=key if theory else "",
    )


def takings(gains: Sequence[Any]) -> list[tuple[int, float]]:
    """The owner's running total, from the player's gains."""
    return thinned([float(-total) for total in accumulate(gains)])


def thinned(totals: Sequence[float]) -> list[tuple[int, float]]:
    """Some 100 or 200 of them, each with its number of plays, and always the last."""
    stride = max(1, len(totals) // 100)
    return [
        (plays, totals[plays - 1]) for plays in (*range(stride, len(totals), stride), len(totals))
    ]
