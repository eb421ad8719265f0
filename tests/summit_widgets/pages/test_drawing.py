import re
from pathlib import Path

import pytest

from summit_odds.exercises.maths import mathml
from summit_widgets.pages.drawing import Drawing


def drawn(output):
    return Drawing(Path(), ()).output(output)["html"]


def test_maths_in_html_is_typeset():
    html = drawn({"data": {"text/html": "<td>R&amp;D: $p &lt; 1$</td><td>$a < b$</td>"}})
    assert html == f"<td>R&amp;D: {mathml('p < 1')}</td><td>{mathml('a < b')}</td>"


@pytest.mark.parametrize(
    "html",
    [
        "<td>$5</td><td>$6</td>",
        "<script>if (a < b) $('p').add($('q'))</script>",
        "<pre><b>$x$</b></pre><!-- > $x$ -->",
        """<a onclick="go(() => $('p') + $('q'))">Go</a>""",
        '<table class="dataframe tex2jax_ignore mathjax_ignore"><td>$5 to $6</td></table>',
    ],
)
def test_other_dollars_in_html_are_left_alone(html):
    assert drawn({"data": {"text/html": html}}) == html


def test_a_backspace_rubs_out_within_its_line():
    assert drawn({"text": "n = 19\b\b20\n\b|\b/"}) == "<pre>n = 20\n/</pre>"


def test_an_arrays_rules_are_drawn_as_borders():
    drawn = mathml(r"\begin{array}{c|cc} x & 1 & 2 \\ \hline p & a & b \end{array}")
    cells = re.findall(r"<mtd[^>]*>", drawn)
    assert ["border-bottom" in cell for cell in cells] == [True] * 3 + [False] * 3
    assert ["border-right" in cell for cell in cells] == [True, False, False] * 2
