"""The parts of a game's picture that are the same in every game."""

from html import escape

from ..base.markup import action, counted, marker


def move_button(label: str, move: object, detail: str = "", kind: str = "primary") -> str:
    """A large button that plays a move. Its first letter is its key."""
    focus = " data-autofocus" if kind == "primary" else ""
    small = f" <small>{escape(detail)}</small>" if detail else ""
    return (
        f'<button class="so-button large {kind}" {action("move", move)} '
        f'data-shortcut="{label[0].lower()}"{focus}>{escape(label)}{small}</button>'
    )


def chip(seat: int, name: str, score_html: str, score: str, active: bool) -> str:
    """A player's name and score, which opens Game info. `score` says `score_html` in words."""
    label = f"Game info: {name}, {score}{', to play' * active}"
    return (
        f'<button class="so-chip so-seat-{seat}{" active" * active}" {action("info")} '
        f'aria-label="{escape(label)}">{marker(seat)}<span class="name">{escape(name)}</span>'
        f'<span class="score">{score_html}</span></button>'
    )


def bot_turn(pace: int | None) -> str:
    """Buttons to watch a bot's turn, a step every `pace` milliseconds, or to skip it."""
    auto = f' data-auto="{pace}"' if pace else ""
    return (
        f'<button class="so-button large" {action("advance")} data-autofocus{auto}>'
        f'Next step</button><button class="so-button large" {action("skip")}>Skip ahead</button>'
    )


def dice_form(count: int, throw: int) -> str:
    """A box for typing real dice."""
    example = " ".join("352614"[:count])
    return (
        f'<form class="so-line so-dice-form" {action("dice")} data-key="{throw}">'
        f"<label>Type your {counted(count, 'die', 'dice')} "
        f'<input class="so-input" inputmode="numeric" autocomplete="off" maxlength="40" '
        f'placeholder="{example}" data-autofocus></label>'
        '<button class="so-button primary">Use these dice</button></form>'
    )


def play_again() -> str:
    """The button that ends a finished game. It takes no focus, so a late Enter can't press it."""
    return f'<button class="so-button large primary" {action("again")}>Play again</button>'
