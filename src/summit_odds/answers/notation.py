"""Rewrite the many ways of typing a number as plain ASCII arithmetic."""

import re
import unicodedata

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
_RAISED = str.maketrans(SUPERSCRIPTS, "0123456789-")
_SIGNS = str.maketrans("−–—‐‑×·⋅∗÷⁄∕[]{}٫٪", "-----****///()().%")
_FRACTION_SIGN = re.compile("[¼-¾⅐-⅞]")
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve"
_WORDS = {
    r"\b(?:a|one) half\b|\bhalf\b": "(1/2)",
    **{rf"\b{word}\b": str(number) for number, word in enumerate(_SMALL.split())},
    r"per ?cent\b": "%",
    r"(?<![a-z])(?:chances? in|out of|divided by|over|in|of)(?![a-z])": "/",
    r"\*\*": "^",
    r"(?<![a-z])(?:x|times)(?![a-z])": "*",
    r"^(?:about|roughly|approx(?:imately|\.)?|~)": "",
    r"(?: chance)?\.*$": "",
}


class UnclearError(ValueError):
    """The text can't be read as one number. The message says what to try."""


def plain_arithmetic(text: str, whole: bool) -> str:
    """The text with only digits, points and operators. `whole` says that a count is expected."""
    # These go first: NFKC would turn (5/6)⁴ into (5/6)4, and 1½ into 11/2.
    text = re.sub(f"([{SUPERSCRIPTS}]+)⁄", lambda m: f" {m[1].translate(_RAISED)}/", text)
    text = re.sub(f"[{SUPERSCRIPTS}]+", lambda m: f"^({m[0].translate(_RAISED)})", text)
    text = _FRACTION_SIGN.sub(lambda m: f" {unicodedata.normalize('NFKC', m[0])}", text)
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS).lower()
    text = "".join(
        str(unicodedata.decimal(letter, letter))
        for letter in text
        if unicodedata.category(letter) != "Cf"
    )
    text = " ".join(text.split())
    if re.search(r"\d ?(:|to) ?\d", text):
        raise UnclearError("A ratio could mean two things. Write a fraction, such as 2/5.")
    # "Half of 1/3" multiplies, though "3 of 36" divides.
    text = re.sub(r"(half|%|/ ?\d+) of\b", r"\1 *", text)
    for pattern, replacement in _WORDS.items():
        text = re.sub(pattern, replacement, text).strip()
    text = re.sub(r"(?<![\d.,])[1-9]\d{0,2}([ ']\d{3})+(?![\d/])", _without_gaps, text)
    return re.sub(r"[\d.,]*\d[\d.,]*", lambda found: _with_point(found, whole), text)


def _without_gaps(found: re.Match[str]) -> str:
    return re.sub("[ ']", "", found[0])


def _with_point(found: re.Match[str], whole: bool) -> str:
    """One number, with thousands marks dropped and a decimal comma made a point."""
    number = found[0]
    before, after = found.string[: found.start()].rstrip(), found.string[found.end() :].lstrip()
    in_fraction = before.endswith("/") or after.startswith("/")
    is_percent = after.startswith("%")
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", number) and not is_percent:
        if "," in number and (in_fraction or whole):
            return number.replace(",", "")
        if "," in number or in_fraction:
            digits, decimal = re.sub("[.,]", "", number), number.replace(",", ".")
            raise UnclearError(f"Is {number} the same as {digits}? Type {digits}, or {decimal}0.")
    if re.fullmatch(r"[1-9]\d{0,2}((,\d{3}){2,}|(,\d{3})+\.\d+)", number):
        return number.replace(",", "")
    return number.replace(",", ".")
