"""The word's tiles, the letter pyramid, and the way that metres are written."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import islice
from math import floor

from markupsafe import Markup

from summit_odds.climbers.odds import Odds
from summit_odds.climbers.scoring import ROWS
from summit_odds.climbers.spelling import BLANK, letters_of
from summit_odds.climbers.state import PICK, Clue
from summit_odds.probability import describe

from ..base.markup import action, html, joined


def signed(value: Fraction | int) -> str:
    """A gain or loss: "+6", "−0.8". Halves round away from zero, as at school."""
    if value == 0:
        return "0"
    sign = "+" if value > 0 else "−"
    if value.denominator == 1:
        return f"{sign}{abs(value)}"
    tenths = floor(abs(Fraction(value)) * 10 + Fraction(1, 2))
    return f"{sign}{tenths / 10:.1f}" if tenths else "≈0"


def metres(value: Fraction | int) -> str:
    """A gain or loss with its unit."""
    return f"{signed(value)} m"


def exact_metres(value: Fraction) -> str:
    """An expected value in full: "+1.6 m", or "−7/3 ≈ −2.3 m"."""
    if (value * 10).denominator == 1:
        return metres(value)
    return f"{'+' if value > 0 else '−'}{abs(value)} ≈ {metres(value).removeprefix('≈')}"


def whole_percent(chance: Fraction) -> str:
    """A chance short enough for a tile, never rounded to impossible or to certain."""
    rounded = floor(chance * 100 + Fraction(1, 2))
    if 0 < chance < 1 and rounded in (0, 100):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


def spelled(pattern: str) -> str:
    """A pattern as it is read aloud."""
    names = {BLANK: "blank", " ": "space"}
    return ", ".join(names.get(sign, sign) for sign in pattern)


def word_tiles(pattern: str, fresh: str = "") -> Markup:
    """The pattern, a tile a letter. The `fresh` letters have just been uncovered."""

    def tile(sign: str) -> Markup:
        if sign == BLANK:
            return html('<i class="blank"></i>')
        if letter := letters_of(sign):
            return html('<i class="known{}">{}</i>', " fresh" if letter in fresh else "", sign)
        return html('<i class="sign">{}</i>', sign)

    words = joined(html("<span>{}</span>", joined(map(tile, word))) for word in pattern.split())
    size = "short" if len(pattern) <= 9 else "medium" if len(pattern) <= 16 else "long"
    return html(
        '<div class="cl-word {}" translate="no" role="img" aria-label="The secret: {}">{}</div>',
        size,
        spelled(pattern),
        words,
    )


def word_chips(words: Iterable[str], marked: str = "") -> Markup:
    """Words side by side, with the `marked` letters underlined."""
    chips = joined(html("<li>{}</li>", underlined(word, marked)) for word in words)
    return html('<ul class="cl-words" translate="no">{}</ul>', chips)


def underlined(word: str, marked: str) -> Markup:
    """A word with some of its letters picked out."""
    return joined(html("<u>{}</u>", sign) if sign in marked else sign for sign in word)


def pyramid(order: str, clue: Clue, odds: Odds | None, slip: int, *, live: bool) -> Markup:
    """The letters by worth. With `odds`, each shows its chance and its expected metres."""
    letters, rows = iter(order), []
    for size, worth in ROWS:
        tiles = joined(
            _tile(letter, worth, clue, odds, slip, live) for letter in sorted(islice(letters, size))
        )
        rows.append(
            html(
                '<div class="row worth-{}"><span class="worth">{} m</span><div class="tiles">{}'
                "</div></div>",
                worth,
                worth,
                tiles,
            )
        )
    key = (
        html('<p class="key">Exact odds, rounded:<br>chance of a hit,<br>then expected metres</p>')
        if odds
        else ""
    )
    return html(
        '<div class="cl-pyramid" role="group" aria-label="Letter pyramid">{}{}</div>',
        joined(rows),
        key,
    )


def _tile(letter: str, worth: int, clue: Clue, odds: Odds | None, slip: int, live: bool) -> Markup:
    label, small, style, kind = f"Pick {letter}, worth {worth} m", "", "", ""
    if letter in clue.tried:
        kind, mark = ("missed", "✕") if letter in clue.missed else ("found", "✓")
        label, small, live = f"{letter}, {kind}", html("<small>{}</small>", mark), False
    elif odds:
        chance, expected = odds.chance(letter), odds.letter_metres(letter, slip)
        label += (
            f". In {describe(odds.hits[letter], len(odds.answers))} of the answers. "
            f"Expect {exact_metres(expected)}"
        )
        small = html("<small>{}</small><small>{}</small>", whole_percent(chance), signed(expected))
        style, kind = (
            html(' style="--chance:{:.0%}"', float(chance)),
            ("hopeless" if not chance else ""),
        )
    press = html('{} data-shortcut="{}"', action("move", (PICK, letter)), letter.lower())
    return html(
        '<button class="cl-letter {kind}" {press}'
        '{style} aria-label="{label}" title="{label}"><b>{letter}</b>{small}</button>',
        kind=kind,
        press=press if live else "disabled",
        style=style,
        label=label,
        letter=letter,
        small=small,
    )
