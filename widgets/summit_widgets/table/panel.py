"""What every game says beside its board, in the same form."""

from collections.abc import Iterable
from fractions import Fraction
from html import escape

from summit_odds.probability import percent


def status(headline: str, detail: str, tone: str) -> str:
    """Whose turn it is, and what has just happened."""
    return f'<p class="so-status {tone}"><b>{escape(headline)}</b> {escape(detail)}</p>'


def sentence(headline: str) -> str:
    """A headline as a screen reader should say it."""
    return headline if headline.endswith(("!", ".", "?")) else f"{headline}."


def meter(label: str, chance: Fraction, detail: str, tone: str) -> str:
    """A chance, large, over a bar."""
    return (
        f'<div class="so-meter {tone}"><span>{escape(label)}</span> <b>{percent(chance)}</b>'
        f'<span class="so-bar"><i style="width:{float(chance):.1%}"></i></span>'
        f"<small>{escape(detail)}</small></div>"
    )


def items(rules: Iterable[str]) -> str:
    """The inside of a list."""
    return "".join(f"<li>{escape(rule)}</li>" for rule in rules)


def how_to_play(rules: Iterable[str]) -> str:
    """The rules, for Game info."""
    return f"<div><b>How to play</b><ul>{items(rules)}</ul></div>"
