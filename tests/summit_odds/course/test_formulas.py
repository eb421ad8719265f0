import re
import unicodedata
from html import unescape
from pathlib import Path

import pytest

from summit_odds.course.formulas import macros_in, with_formulas
from summit_odds.course.prose import prose_html
from summit_odds.exercises.wording import as_html


def symbols(html):
    """What is drawn, with a / between rows and a | between columns."""
    marked = re.sub(r"(?<!<mtr>)<mtd\b", "|<mtd", re.sub(r"</mtr><mtr\b", "/<mtr", str(html)))
    text = unicodedata.normalize("NFKC", unescape(re.sub("<[^>]*>", "", marked)))
    return "".join(text.split())


@pytest.mark.parametrize(
    "name", ["align", "align*", "aligned", "split", "flalign", "alignat}{2", "alignedat}{2"]
)
def test_aligned_lines_have_columns_and_no_numbers(name):
    lines = r"a &= b \label{x} \\[2pt] &= c \nonumber"
    latex = rf"\begin{{{name}}} {lines} \end{{{name.split('}')[0]}}}"
    assert symbols(prose_html(f"$${latex}$$", Path())) == "a|=b/|=c"
    assert symbols(as_html(rf"\({latex}\)")) == "a|=b/|=c"


@pytest.mark.parametrize(
    ("definition", "use", "drawn"),
    [
        (r"\newcommand{\E}{\mathbb{E}}", r"\E[X]", "E[X]"),
        (r"\newcommand\set[1]{\{#1\}}", r"\set{a}", "{a}"),
        (r"\renewcommand{\P}[2]{P(#1, #2)}", r"\P{A}{B}", "P(A,B)"),
        (r"\def\twice#1{#1#1}", r"\twice{x}", "xx"),
        (r"\DeclareMathOperator*{\Var}{Var}", r"\Var X", "VarX"),
        (r"\newcommand{\n}{1} \renewcommand{\n}{2}", r"\n", "2"),
        (r"\newcommand{\loop}{\loop}", r"\loop", r"\loop"),
    ],
)
def test_a_macro_is_known_to_later_formulas(definition, use, drawn):
    assert symbols(prose_html(f"${definition}$ ${use}$", Path())) == drawn
    assert symbols(with_formulas(f"${use}$", macros_in(f"${definition}$"))) == drawn


def test_code_defines_nothing_and_a_label_stays_text():
    assert macros_in(r"`$\newcommand{\E}{E}$`") == ()
    assert with_formulas("<b> \ue0000\ue000 costs \\$5", ()) == "&lt;b&gt; 0 costs $5"
    assert "<img" not in with_formulas(r"$\text{<img src=x>}$", ())
