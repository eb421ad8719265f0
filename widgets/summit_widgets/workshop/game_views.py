"""A game's own views: what it is worth, and how to play it best."""

from math import sqrt
from typing import Any

import plotly.graph_objects as go
from markupsafe import Markup

from summit_odds.errors import UserError
from summit_odds.models import Model
from summit_odds.models.games.advice import MOST_ROWS, Advice
from summit_odds.models.games.showing import favours, gain_rows, gain_table, signed, takings
from summit_odds.models.games.worth import Worth, has_choices, has_rule
from summit_odds.models.results import written
from summit_odds.models.vocabulary import Duel, is_choice
from summit_odds.models.wording import decimal, estimated, number
from summit_odds.probability import describe, percent
from summit_odds.probability.trials import NotExactError

from ..base.figures import BLUE, GREY, ORANGE, PERCENT_AXIS, figure, plain
from ..base.markup import action, data_table, figures, html, joined, note
from .answers import estimate_card, exact_card, guess_note
from .game_findings import COMPARED, PLAYS, GameFindings


def owner_of(model: Model) -> str:
    """Who gains what the first player loses."""
    return "second player" if isinstance(model.game, Duel) else "owner"


def worth_card(model: Model, worth: Worth, how: str = "") -> Markup:
    """The exact answer to a game's question, large."""
    name = "The chance that the first player wins" if worth.wins else "The player's expected gain"
    return exact_card(model, worth.answer, name + (how or " with best play" * has_choices(model)))


def worth_view(findings: GameFindings, guess: str) -> Markup:
    """The expected gain, its spread, and the owner's takings."""
    model, worth, found = findings.model, findings.worth, findings.found["worth"]
    if not worth and not findings.is_past_limits:
        return note(str(found), "warn")
    trials = html(
        '<div class="so-line"><button class="so-button" {}>Play {:,} more</button></div>',
        action("run", PLAYS),
        PLAYS,
    )
    trials = note(findings.failure, "warn") if findings.failure else trials
    if not worth:
        how = (
            " by your rule, and at random where there is none" if has_rule(model) else " at random"
        )
        said = f"{found} This figure is an estimate, from plays"
        said += f" in which choices are made{how}." if has_choices(model) else "."
        card = estimate_card(model, findings.tally)
        return html('{}<div class="ws-answers">{}</div>{}', note(said, "warn"), card, trials)
    sd, owner = sqrt(worth.gain.variance or 0), owner_of(model)
    tiles = [
        ("The spread of one play", decimal(sd), "its standard deviation"),
        (
            f"The {owner}'s takings in {PLAYS:,} plays",
            signed(float(-PLAYS * worth.mean)),
            f"on average, with a spread of {decimal(sd * sqrt(PLAYS))}",
        ),
    ]
    stakes = Markup()
    if worth.wins:
        draw = 1 - sum(worth.wins)
        drawn = f" The chance of a draw is {percent(draw)}." if draw else ""
        stakes = note(f"Say that the loser pays the winner 1 token.{drawn}")
    sums = Markup()
    if weights := worth.gain.weights:
        table = gain_table(model, gain_rows(weights), worth.mean)
        sums = html("<details><summary>Where the figure comes from</summary>{}</details>", table)
    return html(
        '<div class="ws-answers">{}<div class="ws-answer"><p class="so-title">{}</p></div></div>'
        "{}{}{}{}{}",
        worth_card(model, worth),
        favours(model, worth.mean),
        guess_note(model, guess, worth.answer) if guess else "",
        stakes,
        figures(*tiles),
        sums,
        trials,
    )


def takings_figure(findings: GameFindings) -> go.Figure:
    """Each run of plays, against the theory if that is known."""
    runs, worth, traces = [takings(gains) for gains in findings.runs], findings.worth, []
    if worth:
        plays, mean = [0, *(n for n, _ in runs[0])], -float(worth.mean)
        reach = [2 * sqrt(n * (worth.gain.variance or 0)) for n in plays]
        for side in (1, -1):
            traces.append(
                go.Scatter(
                    name=f"Two standard deviations {'above' if side > 0 else 'below'}",
                    x=plays,
                    y=[n * mean + side * far for n, far in zip(plays, reach, strict=True)],
                    mode="lines",
                    line={"width": 0},
                    fill="tonexty" if side < 0 else None,
                    fillcolor="rgba(221,100,19,0.16)",
                    showlegend=False,
                )
            )
        line = {"color": ORANGE, "dash": "dash"}
        name = "Expected, ± 2 standard deviations"
        traces.append(
            go.Scatter(name=name, x=plays, y=[n * mean for n in plays], mode="lines", line=line)
        )
    for place, points in enumerate(runs, start=1 - len(runs)):
        traces.append(
            go.Scatter(
                name="An earlier run" if place else "The latest run",
                x=[0, *(n for n, _ in points)],
                y=[0, *(total for _, total in points)],
                mode="lines",
                line={"color": GREY if place else BLUE, "width": 1 if place else 2.5},
                showlegend=not place,
            )
        )
    end = runs[-1][-1][1]
    made = f"{'lost' if end < 0 else 'made'} {decimal(abs(end))}"
    return figure(
        f"In these {PLAYS:,} plays, the {owner_of(findings.model)} {made}",
        *traces,
        x_title="Plays",
        y_title="Takings, in tokens",
        height=250,
    )


def best_view(findings: GameFindings) -> Markup:
    """The designer's rule against best play, and best play itself."""
    found, ruled = findings.found, findings.found["ruled"]
    if isinstance(rivals := found["rivals"], UserError):
        return note(str(rivals), "warn")
    if not (worth := findings.worth):
        return _rivals(findings, found["worth"]) if rivals else note(str(found["worth"]), "warn")
    if isinstance(ruled, NotExactError):
        against = _rivals(findings, ruled)
    elif isinstance(ruled, UserError):
        against = note(f"Your rule has no exact worth. {ruled}", "warn")
    elif ruled:
        against = _against(findings.model, worth, ruled)
    else:
        against = note("Press “+ My rule” to write a rule of your own, and see what it loses.")
    return against + joined(
        _table(each, len(found["advice"]) > 1, n) for n, each in enumerate(found["advice"], 1)
    )


def _against(model: Model, best: Worth, ruled: Worth) -> Markup:
    loss = best.mean - ruled.mean
    if not loss:
        said = note("Your rule is as good as best play.", "good")
    elif best.wins and sum(best.wins) == sum(ruled.wins) == 1:
        said = note(f"Your rule lowers your chance of winning by {describe(loss / 2)}.")
    else:
        lost, staked = (
            number(loss, in_full=True),
            " if the loser pays the winner 1" if best.wins else "",
        )
        said = note(f"Against best play, your rule loses {lost} tokens a play{staked}.")
    unruled = "Any choice that has no rule is made as well as it can be."
    replies = "You go first, and the second player makes the best reply. " * bool(best.wins)
    small = replies + unruled * (sum(is_choice(node) for _, node in model.parts) > 1)
    return html(
        '<div class="ws-answers">{}{}</div>{}<p class="so-small">{}</p>',
        worth_card(model, ruled, " with your rule"),
        worth_card(model, best),
        said,
        small,
    )


def _rivals(findings: GameFindings, why: UserError) -> Markup:
    model = findings.model
    rows = [(each.name, *estimated(model, each.tally)[1:]) for each in findings.found["rivals"]]
    what, second = "Mean gain", ""
    if isinstance(model.game, Duel):
        what = "Wins"
        second = (
            f" Each goes first, against {'your rule' if has_rule(model) else 'random choices'}."
        )
    more = "" if has_rule(model) else " Press “+ My rule” to compare some."
    return note(
        f"{why} So rules are compared by simulation, and these are estimates.{second}{more}", "warn"
    ) + data_table(f"{COMPARED:,} plays each", ("Way of playing", what, "How sure"), rows)


def _table(advice: Advice, is_numbered: bool, number: int) -> Markup:
    caption = f"Best play at choice {number}" if is_numbered else "Best play"
    if len(advice.rows) > MOST_ROWS:
        caption += f": the first {MOST_ROWS} of {len(advice.rows):,} rows"
    headings = [each[0].upper() + each[1:] for each in advice.headings]
    return data_table(caption, headings, advice.rows[:MOST_ROWS])


def options_figure(advice: Advice, is_duel: bool) -> go.Figure:
    """What each option is worth, against the one number that decides between them."""
    labels, name = [option.label for option in advice.op.step.options], advice.headings[0]
    values: list[Any] = list(advice.curve)
    changes = [
        n for n in range(1, len(values)) if _best(advice, values[n]) != _best(advice, values[n - 1])
    ]
    values = values[: max(12, 2 * changes[-1])] if changes else values  # The rest says nothing new.
    traces = []
    for move, label in enumerate(labels):
        worths = [
            advice.curve[at][move].chance if is_duel else advice.curve[at][move].mean
            for at in values
        ]
        said = map(describe if is_duel else lambda worth: number(worth, in_full=True), worths)
        traces.append(
            go.Scatter(
                name=plain(label),
                x=list(map(float, values)),
                y=list(map(float, worths)),
                hovertext=[
                    f"{written(at)}: {words}" for at, words in zip(values, said, strict=True)
                ],
                mode="lines+markers",
                marker={"symbol": move, "size": 6},
            )
        )
    finding = (
        f"The best choice first changes when {name} is {written(values[changes[0]])}"
        if changes
        else "The best choice is always the same"
    )
    return figure(
        finding,
        *traces,
        x_title=plain(name[0].upper() + name[1:]),
        y_title="Chance of winning" if is_duel else "Still to win, on average",
        y=PERCENT_AXIS if is_duel else {},
        height=250,
    )


def _best(advice: Advice, at: Any) -> list[int]:
    return [move for move, prospect in advice.curve[at].items() if prospect.is_best]
