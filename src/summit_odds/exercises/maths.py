"""LaTeX as MathML, which browsers draw and print with no script and no download."""

import re
from xml.etree.ElementTree import tostring

from markupsafe import Markup

#: The converter's nearest to each of LaTeX's environments. Like Jupyter, it numbers no lines.
_ENVIRONMENTS = {
    **dict.fromkeys(("align", "flalign"), (r"\begin{align*}", r"\end{align*}")),
    **dict.fromkeys(("gather", "multline"), (r"\begin{array}{c}", r"\end{array}")),
    "eqnarray": (r"\begin{array}{rcl}", r"\end{array}"),
    "equation": ("", ""),
}
_ENVIRONMENT = re.compile(
    rf"\\(begin|end)\{{({'|'.join(_ENVIRONMENTS)})(?:ed)?(?:at\*?\}}(?:\{{\d\}})?|\*?\}})"
)
_UNSEEN = re.compile(r"\\label\{[^}]*\}|\\no(number|tag)\b|(?<=\\\\)\[[\d.]+[a-z]{2}\]")


def mathml(latex: str, block: bool = False, macros: str = "") -> Markup:
    """A formula, after any definitions. One that can't be read is shown as it was typed."""
    from latex2mathml.converter import convert_to_element  # Slow, and most pages have no LaTeX.

    plain = _UNSEEN.sub("", macros + latex)
    plain = _ENVIRONMENT.sub(lambda found: _ENVIRONMENTS[found[2]][found[1] == "end"], plain)
    try:
        formula = convert_to_element(plain, display="block" if block else "inline")
    except Exception:  # The library's errors share no base class.
        return Markup('<code class="so-bad-maths">{}</code>').format(latex)
    for cell in formula.iterfind(".//mtd[@columnalign]"):  # Chromium reads only the style.
        side = cell.get("columnalign")
        cell.set("style", f"text-align:{side};text-align:-webkit-{side};padding-{side}:0")
    for table in formula.iterfind(".//mtable"):  # Nor does it draw an array's inner rules.
        for row, below in zip(table[:-1], table.get("rowlines", "").split(), strict=False):
            for cell in row if below == "solid" else ():
                cell.set("style", f"{cell.get('style', '')};border-bottom:1px solid")
        for row in table:
            for cell, after in zip(row[:-1], table.get("columnlines", "").split(), strict=False):
                if after == "solid":
                    cell.set("style", f"{cell.get('style', '')};border-right:1px solid")
    # It writes symbols as character references inside text. All other text must stay escaped.
    return Markup(re.sub(r"&amp;(#x?\w+;)", r"&\1", tostring(formula, encoding="unicode")))
