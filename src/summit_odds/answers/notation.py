"""Rewrite the many ways of typing a number as plain ASCII arithmetic."""

import re
import unicodedata

from ..errors import UserError
from .recurring import DOT, RECURS, recurring_readings
from .words import OUT_OF, without_words

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺"
_RAISED = str.maketrans(SUPERSCRIPTS, "0123456789-+")
_LOOK_ALIKES = {
    "-": "−–—‐‑‒➖",
    "+": "➕",
    "*": "×∗✕✖⨯хХ",
    "·": "⋅∙•",
    "/": "÷⁄∕⧸╱➗\\",
    ":": "∶",
    "^": "ˆ∧˄",
    "(": "[{",
    ")": "]}",
    ".": "٫。",
    ",": "،、",
    "'": "’‘ʼ`´′٬",
    "%": "٪",
    "e": "ᴇ⏨",
    DOT: "\u0304\u0305\u0311\u0302",
}
_SIGNS = {ord(each): sign for sign, alikes in _LOOK_ALIKES.items() for each in alikes}
_FRACTION_SIGN = re.compile("[¼-¾⅐-⅞]")
_ACCURACY = r"(?:to )?\d ?(?:d\.? ?p|s\.? ?f|decimal places?|sig(?:nificant|\.)? fig(?:ure)?s?)"
_FORMS = {
    # A letter O or l for a digit, and the space that a phone puts after a full stop.
    r"\bo(?=[.,]\d)|(?<=[\d.,])o(?=\d|%|$)": "0",
    r"\bl(?=/\d)": "1",
    r"(\d\.|^0,) (?=\d)": r"\1",
    r"^% ?([\d.,]+)": r"\1%",
    r"(?<![a-z])(?:ncr|c|comb|combin|binom|choose) ?\((\d+) ?[,;] ?(\d+)\)": r"(\1c\2)",
    r"(?<![a-z])(?:npr|p|perm|a|v) ?\((\d+) ?[,;] ?(\d+)\)": r"(\1p\2)",
    r"(?<![\d)])(?:\(\))?[\^_](?:\((\d+)\)|(\d+)) ?(?=[cp])": r"\1\2",
    r"(?<=\d) ?(?:choose|ncr|c) ?_?(?=[\d(])": "c",
    r"(?<=\d) ?(?:npr|p) ?_?(?=[\d(])": "p",
    r"(?<=\d) ?e ?([-+]?) ?(?=\d)": r"e\1",
    r"(?<=\d)(?: ?· ?| )(?=10 ?\^)": "*",
    r"(,\d+)\.(?=10 ?\^)": r"\1*",
    # A full stop for times, where it can be nothing else.
    r"(?<=[)!]) ?\. ?(?=[\d(])|(?<=\d) \. (?=[\d(])": "*",
    rf"(?<=[\w%]),? (?:\({_ACCURACY}\.?\)|{_ACCURACY})$": "",
    # Decimals in groups of three.
    r"(?:(?<=[.,]\d{3})|(?<=[.,]\d{3} \d{3})|(?<=[.,]\d{3} \d{3} \d{3})) (?=\d{1,3}(?![\d/]))": "",
    r"(?<=\d)x$| every(?= \d)": "",
    r"(?<=\d)(?=[a-z]{4})": " ",
    r"(?<=\d)_(?=\d+/)": " ",
}
_PERIODIC = "p[eé]r[ií][oó]d(?:ic[oa]?|ique|isch|e|o)"
_RECURS = rf"(?<=[\d%]) ?\(?(?:recurring|repeating|repeated|{_PERIODIC}|rec|r)\b\)?| {DOT}"
_OUT_OF = rf" ?(?<![^\W\d]){OUT_OF}(?![^\W\d]) ?"
_POINTS = r"(?<=\d) ?(?:(?:percentage|%) ?(?:points?|pts?)|p\.?p)\b"
RATIO = "A ratio could mean two things. Write a fraction, such as 2/5."
#: One mark before three digits: thousands in some countries, and a decimal in others.
_GROUPED = re.compile(r"(?<![\d.,])([1-9]\d{0,2})([.,])(\d{3})(?![\d.,]| ?%)")


class UnclearError(UserError):
    """The text can't be read as one number. The message says what to try."""


def tidied(text: str, chance: bool) -> str:
    """The text in lower case, with plain characters, and with digits and signs for words."""
    # These go first: NFKC would turn (5/6)⁴ into (5/6)4, and 1½ into 11/2.
    text = re.sub(
        f"([{SUPERSCRIPTS}]+)[⁄/](?=[₀-₉])", lambda m: f" {m[1].translate(_RAISED)}/", text
    )
    text = re.sub(f"\\^?([{SUPERSCRIPTS}]+)", lambda m: f"^({m[1].translate(_RAISED)})", text)
    text = _FRACTION_SIGN.sub(lambda m: f" {unicodedata.normalize('NFKC', m[0])}", text)
    text = unicodedata.normalize("NFKC", text.translate(_SIGNS)).translate(_SIGNS).lower()
    text = "".join(
        str(unicodedata.decimal(letter, letter))
        for letter in text
        if unicodedata.category(letter) != "Cf" and letter not in "\ufe0f\u20e3"
    )
    text = re.sub(r"(?<!\.)[.?]$", "", " ".join(text.split()))
    text = without_words(re.sub(r"\.{2,}", "...", text))
    text = re.sub(_POINTS, "%" * chance, text)
    for pattern, replacement in _FORMS.items():
        text = re.sub(pattern, replacement, text)
    if re.search(r"\d ?to ?\d", text):
        raise UnclearError(RATIO)
    return re.sub(_RECURS, RECURS, text)


def arithmetic_readings(text: str, *, chance: bool, whole: bool) -> list[str]:
    """Each sum that tidied text may mean, likeliest first. `whole` says that a count is due."""
    readings = [
        reading
        for signs in _sign_readings(text, chance)
        for numbers in _comma_readings(signs, chance, whole)
        for reading in recurring_readings(numbers)
    ]
    return list(dict.fromkeys(readings))


def _sign_readings(text: str, chance: bool) -> list[str]:
    # A colon divides by the whole of a fraction, as in 1/6 : 1/2.
    divided = re.sub(r": ?(\d+/\d+)", r"/(\1)", text).replace(":", "/")
    divided = re.sub(_OUT_OF, "/", divided)
    readings = [divided.replace("·", "*")]
    # A full stop is also a sign for times, as in 1/6.5/6 and 6.5.4.
    is_decimal = re.search(r"(?<!\d)0\.|(?<![\d/^])1\.", divided)
    if not is_decimal and re.search(r"[/^!]|\.\d+\.\d", divided):
        place = 0 if re.search(r"/\d+\.\d+/", divided) else 1
        readings.insert(place, re.sub(r"(?<=\d)\.(?=[\d(])", "*", readings[0]))
    if "·" in text:
        # A raised dot is also the older British decimal point.
        place = 0 if re.match(r"-?\d+·\d+(?![\d/^·])", text) else 1
        readings.insert(place, re.sub(r"(?<=\d)·(?=\d)", ".", divided).replace("·", "*"))
    if chance and re.fullmatch("50 ?[-/] ?50", text):
        readings.insert(0, "1/2")
    if not chance and (count := re.fullmatch(rf"([\d.,]+){_OUT_OF}[\d.,]+", text)):
        readings.insert(0, count[1])
    if mixed := re.fullmatch(r"(-?\d+) ?(?:\((\d+/\d+)\)|-(\d+/\d+))", text):
        readings.append(f"{mixed[1]} {mixed[2] or mixed[3]}")
    # On paper, the root's bar would show how far it reaches.
    if under := re.fullmatch(r"√ ?([\d.,]+ ?/ ?[\d.,]+)", text):
        readings.append(f"√({under[1]})")
    # So would the height of a power.
    if raised := re.fullmatch(r"(.*e ?\^) ?(-?[\d.,]+ ?/ ?[\d.,]+)", text):
        readings.append(f"{raised[1]}({raised[2]})")
    # Copying standard form as plain text drops its power to the line.
    if flat := re.fullmatch(r"([\d.,]+) ?\* ?10(-\d\d?)", text):
        readings.insert(0, f"{flat[1]}e{flat[2]}")
    if "log" in text:
        return [each.replace("log", base) for base in ("lg", "ln") for each in readings]
    return readings


def _comma_readings(text: str, chance: bool, whole: bool) -> list[str]:
    """The text with thousands marks dropped, and a point for a decimal comma."""
    start = r"(?<![\d.,])[1-9]\d{0,2}"
    text = re.sub(rf"{start}( \d{{3}})+(?![\d/])", lambda m: m[0].replace(" ", ""), text)
    text = re.sub(rf"{start}('\d{{3}})+(?!\d)", lambda m: m[0].replace("'", ""), text)
    for group, point in (",", r"\."), (r"\.", ","):
        sure = rf"{start}(?:(?:{group}\d{{3}}){{2,}}(?!\d)|(?:{group}\d{{3}})+(?={point}\d))"
        text = re.sub(sure, lambda found: re.sub("[.,]", "", found[0]), text)
    thousands, decimal = (re.sub("[,']", ".", each) for each in (_GROUPED.sub(r"\1\3", text), text))
    marks = {found[2] for found in _GROUPED.finditer(text)}
    in_fraction = "/" in text
    has_point = re.search(r"\d\.\d", text)
    if "," in marks and (in_fraction or has_point or (whole and not chance)):
        return [thousands, decimal]
    # Nobody gives a chance, or the first part of standard form, in thousands.
    if "," in marks and not chance and not re.search(r"\de|\*\s?10 ?\^", text):
        raise UnclearError(f"That comma could mean two things. Type {thousands} or {decimal}.")
    # A measurement is often divided by a z of three places, as in 10/1.645.
    if marks and in_fraction and (chance or whole or "," in marks):
        # A last zero settles it, and in a fraction it claims no more accuracy.
        decimal = re.sub("[,']", ".", _GROUPED.sub(r"\1.\g<3>0", text))
        raise UnclearError(f"That point could mean two things. Type {thousands} or {decimal}.")
    return [decimal, thousands]
