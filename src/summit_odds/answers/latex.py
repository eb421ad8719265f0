"""Rewrite simple LaTeX as it would be typed on one line."""

import re

_ARGUMENT = r"\s*(\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}|\d)"
_COMMANDS = {
    r"\$|\\[()\[\]!]|\\(?:left|right|displaystyle)\b": "",
    r"\\[,;: ]": " ",
    r"\{,\}": ",",
    r"\\%": "%",
    r"\\(?:text|mathrm)\s*\{([^{}]*)\}": r" \1",
    r"\\[lc]?dots": "...",
    r"\\(?:times|cdot)": "*",
    r"\\div": "/",
    r"\\sqrt(?!\[)": "√",
    r"\\sqrt": "∛",  # No other root can be read.
    r"\\approx": "≈",
    r"\\pm": "±",
    r"\\(?=(?:exp|ln|log|pi|mu|sigma|lambda)(?![a-z]))": " ",
    r"\\choose": " choose ",
    r"\\(?:overline|bar)\s*(?:\{(\d+)\}|(\d))": r"(\1\2)",
    r"\\dot\s*(?:\{(\d)\}|(\d))": "\\1\\2\u0307",
    r"(?<=\d)\s*\\[dt]?frac\s*(?:\{(\d+)\}|(\d))\s*(?:\{(\d+)\}|(\d))": r" \1\2/\3\4",
    rf"\\[dt]?binom{_ARGUMENT}{_ARGUMENT}": r"(\1c\2)",
}


def without_latex(text: str) -> str:
    """The text with its commands spelt out. Braces stay, and serve as brackets."""
    for pattern, replacement in _COMMANDS.items():
        text = re.sub(pattern, replacement, text)
    found = 1
    while found:
        text, found = re.subn(rf"\\[dt]?frac{_ARGUMENT}{_ARGUMENT}", r"(\1/\2)", text)
    return text
