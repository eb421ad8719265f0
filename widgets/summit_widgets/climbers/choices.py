"""The guess box, the holdfast and skip buttons, and what a guess stands to win or lose."""

from fractions import Fraction

from summit_odds.climbers.odds import Odds
from summit_odds.climbers.spelling import LONGEST_ANSWER
from summit_odds.climbers.state import HOLDFAST, SKIP, Climber
from summit_odds.probability import percent

from ..base.markup import action, counted
from .letters import exact_metres, metres

_ARROWS = '<svg viewBox="0 0 20 20" aria-hidden="true"><path d="M4 10l6-6 6 6M4 17l6-6 6 6"/></svg>'


def guess_form(climber: Climber, *, live: bool, private: bool) -> str:
    """The box and the blue button. On a shared screen, `private` hides what is typed."""
    off = "" if live and not climber.has_guessed else " disabled"
    hint = "Guess used on this word" if climber.has_guessed else "Type the whole answer"
    return (
        f'<form class="cl-guess" {action("guess")}><input class="so-input{" private" * private}" '
        f'aria-label="Your guess" placeholder="{hint}" maxlength="{LONGEST_ANSWER}" '
        f'autocomplete="off" autocapitalize="characters" spellcheck="false"{off}>'
        f'<button class="so-button primary"{off}>{_ARROWS}Guess</button></form>'
    )


def other_moves(climber: Climber) -> str:
    """The yellow holdfast button, and skip."""
    spare = climber.spare_holdfasts
    return (
        f'<button class="so-button large cl-holdfast" {action("move", HOLDFAST)} '
        f'data-shortcut="1"{" disabled" * (not spare)}>Holdfast '
        f"<small>stay at {climber.height} m; {spare or 'none'} left</small></button>"
        f'<button class="so-button large" {action("move", SKIP)} data-shortcut="0">Skip '
        f"<small>and slip {climber.slip} m</small></button>"
    )


def guess_odds(odds: Odds, climber: Climber) -> str:
    """Guessing now, and guessing from a new holdfast. It names no answer."""
    count, prizes = len(odds.answers), odds.prizes.values()
    fit = f"<b>{count:,}</b> {'answer fits' if count == 1 else 'answers fit'}"
    if climber.has_guessed:
        return f'<div class="cl-odds"><p>{fit}. One guess a word: pick letters now.</p></div>'
    low, high = min(prizes), max(prizes)
    gain = metres(high) if low == high else f"+{low} to {high} m"
    held = climber.height - climber.fall
    cases = {f"Now, holdfast at {held} m" if held else "Now, with no holdfast": climber.fall}
    if held:
        cases["If you had none"] = climber.height
    if climber.fall and climber.spare_holdfasts:
        cases["After a holdfast here"] = 0
    rows = "".join(
        f'<tr><th scope="row">{name}</th><td>{metres(-fall) if count > 1 else "–"}</td>'
        f'<td title="{exact_metres(odds.guess_metres(fall))}">'
        f"{metres(odds.guess_metres(fall))}</td></tr>"
        for name, fall in cases.items()
    )
    best = "" if low == high else f' title="For the guess worth {counted(high, "metre")}"'
    return (
        f'<div class="cl-odds"><p>{fit}<br>A guess is right 1 in {count:,} '
        f"({percent(Fraction(1, count))})<br>and climbs {gain}</p>"
        '<table><tr><th scope="col">Guessing</th><th scope="col">If wrong</th>'
        f'<th scope="col"{best}>Expect{" at best" * bool(best)}</th></tr>{rows}</table></div>'
    )
