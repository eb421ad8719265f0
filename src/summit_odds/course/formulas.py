"""Finds the maths in a text as Jupyter does, and carries LaTeX's macros from one to the next."""

import re
from collections.abc import Callable, Iterator

from markupsafe import Markup, escape

from ..exercises.maths import mathml

#: Definitions such as `\newcommand{\E}{\mathbb{E}}`, in the order that they were made.
Macros = tuple[str, ...]

_FORMULA = r"""
    | \$\$(?P<block>.+?)\$\$ | {slash}\[(?P<bracketed>.+?){slash}\]
    | (?P<environment>\\begin\{{(?P<name>[a-z]+\*?)\}}.+?\\end\{{(?P=name)\}})
    | \$(?P<inline>(?:\\.|[^$\n\\]|\n(?!\n))+?)\$ | {slash}\((?P<rounded>.+?){slash}\)
"""
_FLAGS = re.VERBOSE | re.DOTALL | re.MULTILINE
_CODE = r"^(?P<fence>```|~~~).*?^(?P=fence) | (?P<ticks>`+).+?(?P=ticks)"
_IN_MARKDOWN = re.compile(_CODE + r"| \\\\?\$" + _FORMULA.format(slash=r"\\\\"), _FLAGS)
_IN_TEXT = re.compile(r"\\\$" + _FORMULA.format(slash=r"\\"), _FLAGS)
_CODE_ELEMENT = re.compile(r"<code\b.*?</code>", re.DOTALL)
#: A definition, as far as the brace that opens its body.
_DEFINITION = re.compile(
    r"\\(?P<how>(?:re)?newcommand|providecommand|def|DeclareMathOperator)\*?\s*"
    r"\{?\s*(?P<name>\\(?:[a-zA-Z]+|.))\s*\}?\s*(?:\[(?P<count>\d)\]|(?P<marks>(?:#\d)*))\s*(?=\{)"
)


def macros_in(markdown: str) -> Macros:
    """What some Markdown's formulas define."""
    if not _DEFINITION.search(markdown):
        return ()
    formulas = (_latex(found)[0] for found in _IN_MARKDOWN.finditer(markdown))
    return tuple(macro for latex in formulas for macro in _parted(latex)[0])


def around_formulas(markdown: str, macros: Macros, draw: Callable[[str], str]) -> str:
    """What `draw` makes of some Markdown, which never sees the formulas."""
    return _set_aside(_IN_MARKDOWN, markdown, macros, draw, "&#36;")


def with_formulas(text: str, macros: Macros) -> Markup:
    """Plain text as HTML, with its formulas drawn."""
    return Markup(_set_aside(_IN_TEXT, text, macros, escape, "$"))


def _set_aside(
    pattern: re.Pattern[str], text: str, macros: Macros, draw: Callable[[str], str], dollar: str
) -> str:
    formulas: list[str] = []
    sources: list[str] = []
    known = list(macros)

    def set_aside(found: re.Match[str]) -> str:
        latex, is_block = _latex(found)
        if not latex:
            return dollar if found[0] in (r"\$", r"\\$") else found[0]
        defined, rest = _parted(latex)
        known.extend(defined)
        sources.append(escape(found[0]))
        formulas.append(mathml(rest, is_block, "".join(known)) if rest.strip() else "")
        return f"\ue000{len(formulas) - 1}\ue000"

    drawn = str(draw(pattern.sub(set_aside, text.replace("\ue000", ""))))
    drawn = _CODE_ELEMENT.sub(lambda code: _put_back(sources, code[0]), drawn)
    return _put_back(formulas, drawn)


def _put_back(parts: list[str], drawn: str) -> str:
    return re.sub("\ue000([0-9]+)\ue000", lambda found: parts[int(found[1])], drawn)


def _latex(found: re.Match[str]) -> tuple[str, bool]:
    block = found["block"] or found["bracketed"] or found["environment"]
    return block or found["inline"] or found["rounded"] or "", bool(block)


def _parted(latex: str) -> tuple[list[str], str]:
    """A formula's definitions, each as a plain `\\newcommand`, and the rest of it."""
    macros = []
    while (found := _DEFINITION.search(latex)) and (end := next(_closings(latex, found.end()), 0)):
        body = latex[found.end() : end]
        if found["how"] == "DeclareMathOperator":
            body = rf"{{\operatorname{body}}}"
        count = found["count"] or found["marks"].count("#")
        macros.append(rf"\newcommand{{{found['name']}}}[{count}]{body}")
        latex = latex[: found.start()] + latex[end:]
    return macros, latex


def _closings(latex: str, start: int) -> Iterator[int]:
    depth = 0
    for mark in re.compile(r"\\.|[{}]").finditer(latex, start):
        depth += {"{": 1, "}": -1}.get(mark[0], 0)
        if not depth:
            yield mark.end()
