"""Small notebooks as teachers write them, with every core widget and every kind of output."""

import base64
import io
from dataclasses import dataclass, field

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell
from PIL import Image

from tests.browser.harness import button

IMPORTS = "import ipywidgets as w\nfrom IPython.display import *\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"><circle r="9"/></svg>'


def picture(kind):
    file = io.BytesIO()
    Image.new("RGB", (120, 60), "teal").save(file, kind)
    return file.getvalue()


def prose(text, **parts):
    return new_markdown_cell(text, **parts)


def nudge(page):
    page.get_by_role("slider").first.press("ArrowRight")


@dataclass
class Sample:
    """`shows` is some of what both hosts must show at first, and `then` the same after `act`."""

    cells: list
    shows: list
    act: object = None
    then: list = field(default_factory=list)


CONTROLS = """
display(
    w.IntSlider(3, description="IntSlider"), w.FloatSlider(0.5), w.FloatLogSlider(10),
    w.IntRangeSlider(value=[2, 4]), w.FloatRangeSlider(value=[2.5, 4]),
    w.IntSlider(orientation="vertical"),
    w.SelectionSlider(options=["low", "high"]), w.SelectionRangeSlider(options="abc"),
    w.IntProgress(40, bar_style="success"), w.FloatProgress(20, orientation="vertical"),
    w.IntText(1), w.FloatText(2.5), w.BoundedIntText(3), w.BoundedFloatText(4.5),
    w.Checkbox(True, description="Checkbox"), w.Valid(True), w.Valid(False, readout="Not valid"),
    w.ToggleButton(description="Toggle", icon="check"), w.Button(icon="dice"),
    w.Button(description="Danger", button_style="danger", icon="refresh"), w.Play(),
    w.Dropdown(options=["one", "two"]), w.RadioButtons(options=["heads", "tails"]),
    w.Select(options="xy"), w.SelectMultiple(options="pq"),
    w.ToggleButtons(options=["Slow", "Fast"], icons=["star", "bolt"]),
    w.Text("text"), w.Textarea("area"), w.Password("secret"), w.Combobox("c", options=["cat"]),
    w.TagsInput(value=["tag"]), w.ColorsInput(value=["red"]), w.IntsInput(value=[7]),
    w.FloatsInput(value=[1.5]), w.ColorPicker(value="blue"), w.DatePicker(), w.TimePicker(),
    w.DatetimePicker(), w.NaiveDatetimePicker(), w.FileUpload(), w.Controller(),
    w.Label("Label"), w.HTML("<b>HTML</b>"), w.Image(value=open("a.png", "rb").read(), width=40),
    w.Audio(value=Audio([0, 1] * 400, rate=8000).data, format="wav", autoplay=False),
    w.Video(autoplay=False, width=90),
)
"""
BOXES = """
L = w.Label
grid = w.GridspecLayout(1, 2)
grid[0, 0], grid[0, 1] = L("grid a"), L("grid b")
a, b, c = w.IntSlider(1), w.IntText(), w.IntText()
links = w.jslink((a, "value"), (b, "value")), w.jsdlink((a, "value"), (c, "value"))
gone = L("closed")
display(
    w.Box([L("box")]), w.HBox([a, b, c]), w.VBox([L("above"), L("below")]), w.GridBox([L("cell")]),
    w.Accordion([L("open"), L("shut")], titles=["First", "Second"], selected_index=0),
    w.Tab([L("front"), L("back")], titles=["One", "Two"]),
    w.Stack([L("under"), L("on top")], selected_index=1), grid,
    w.AppLayout(header=L("header"), center=L("centre")), w.TwoByTwoLayout(top_left=L("corner")),
)
"""
REDRAWN = """
dice = w.IntSlider(2, 1, 6, description="Dice")
shown = w.interactive_output(lambda n: print(f"Outcomes: {6**n}"), {"n": dice})
shown.clear_output(wait=True)
inner, outer, added = w.Output(), w.Output(), w.Output()
with outer:
    print("outer 1")
    with inner:
        print("inner")
    display(Markdown("**outer 2**"))
added.append_stdout("appended\\n")
added.append_display_data(Markdown("*slanted* $x^2$"))
added.append_display_data(Image("a.png", width=30))
many = w.Output()
with many:
    for n in range(300):
        print(n, end=" ")
display(dice, shown, outer, inner, added, many)
"""
CHARTS = """
%matplotlib inline
import matplotlib.pyplot as plt, pandas as pd
from matplotlib.animation import FuncAnimation
plt.figure(figsize=(3, 2))
plt.bar([1, 2], [3, 4]);
"""

SAMPLES = {
    "controls": Sample([CONTROLS], ["IntSlider", "Not valid", "icon", "picture 40x20", "=2.5"]),
    "boxes": Sample([BOXES], ["open", "on top", "corner", "=1 =1"], nudge, ["=2 =2"]),
    "prose": Sample(
        [
            prose(
                "![A tree](attachment:image.png) ![A file](a.png) <img src='a.png' width=20>",
                attachments={"image.png": {"image/png": base64.b64encode(picture("png")).decode()}},
            ),
            prose("| a | b |\n|-|-|\n| ~~1~~ | `2` |\n\n- [x] done\n\n> quoted\n\n    code $x$"),
        ],
        ["picture 120x60 picture 120x60 picture 20x10", "quoted"],
    ),
    "maths": Sample(
        [
            prose(r"$\newcommand{\E}{\mathbb{E}} \renewcommand{\P}[1]{P(#1)}$"),
            prose(r"$\DeclareMathOperator{\Var}{Var} \def\half{\frac{1}{2}}$ Defined."),
            prose(r"The mean is $\E[X]$, and $\P{A} = \half \Var X$."),
            prose(r"$$\begin{aligned} a &= b \\[2pt] &= c \end{aligned}$$"),
            prose(r"\begin{align} d &= e \label{one} \\ f &= g \end{align}"),
            prose(r"\begin{equation} h = \begin{cases} 1 & i \\ 0 & j \end{cases} \end{equation}"),
            prose(r"\begin{gather} k \\ l \end{gather} \begin{eqnarray} m &=& n \end{eqnarray}"),
            r'display(Math(r"\E[Y]"), Latex(r"Text and \(z\)"), Markdown(r"So $\half$"))',
            r'HTML(r"<b>Mean</b> $\mu$")',
            r"""p, label = w.IntSlider(1, description=r"$P(A \mid B)$"), w.Label("$q_1$")
p.observe(lambda _: setattr(label, "value", f"$q_{p.value}$ <b>"), "value")
w.VBox([p, label, w.HTMLMath(r"<i>Chance</i> $\frac{1}{6} &lt; 1$"), w.HTML("$5 or $6"),
        w.Checkbox(description=r"\(\mu\)")])""",
        ],
        ["{E[X]}", "{P(A)=12VarX}", "{a=b=c}", "{d=ef=g}", "{E[Y]}", "{q1}", "{16<1}", "$5 or $6"],
        nudge,
        ["{q2} <b>"],
    ),
    "outputs": Sample(
        [
            'print("<b>printed</b>", "\\x1b[1;31mred\\x1b[0m"); 6 * 7',
            'import sys; print("unseen", file=sys.stderr)',
            'display(HTML("<u>marked</u>"), Markdown("# Heading"), Pretty("pretty"), Code("x=1"))',
            'display(Image("a.png", width=50), Image("a.jpeg"), Image("a.gif"))',
            'Image(url="a.png")',
            f'display(Image("a.png", retina=True), SVG({SVG!r}), Audio([0, 1] * 400, rate=8000))',
            """HTML('<p id="a"></p><script>document.getElementById("a").append("ran")</script>')""",
            """Javascript('element.append("</script> ran too")')""",
            'print("cleared"); clear_output(); print("kept"); clear_output(wait=True)',
            'print("replaced"); clear_output(wait=True); print("replacing")',
            "import sympy; sympy.Rational(1, 6)",
        ],
        ["<b>printed</b> red 42", "picture 50x25", "ran </script> ran too kept replacing"],
    ),
    "redrawn": Sample(
        [REDRAWN],
        ["Outcomes: 36 outer 1 outer 2 inner appended slanted {x2} picture 30x15", "298 299"],
        nudge,
        ["Outcomes: 216 outer"],
    ),
    "interact": Sample(
        [
            "@w.interact(sides=(4, 8), name='die', fair=True)\n"
            "def _(sides, name, fair):\n    return f'{name} of {sides}'",
            "_ = w.interact_manual(lambda n=3: print('ran with', n))",
        ],
        ["'die of 6'"],
        lambda page: (nudge(page), button(page, "Run Interact").click()),
        ["'die of 7'", "ran with 3"],
    ),
    "ipython": Sample(
        [
            "import asyncio\nawait asyncio.sleep(0.01)\n"
            "await asyncio.gather(asyncio.sleep(0, 'awaited'), asyncio.to_thread(abs, -4))",
            "%%capture timed\n%%time\ntotal = sum(range(5))",
            "print(total, 'Wall time' in timed.stdout)",
            "%%html\n<i>magic</i>",
            "handle = display('before', display_id=True)\nprint('between')\n"
            "handle.update(Markdown('**after**'))",
        ],
        ["['awaited', 4] 10 True magic after between"],
    ),
    "plots": Sample(
        [
            CHARTS,
            "pd.DataFrame({'total': [2, 3], 'ways': [1, 2]})",
            "@w.interact(width=(2, 4))\n"
            "def _(width):\n    plt.figure(figsize=(width, 1)).add_axes([0, 0, 1, 1]).axis('off')\n"
            "    plt.show()",
            "figure, axes = plt.subplots(figsize=(2, 1))\nplt.close()\n"
            "HTML(FuncAnimation(figure, lambda n: axes.plot([n]), 2).to_jshtml())",
        ],
        ["total ways 0 2 1", "picture 320x120", "picture 200x100"],
        nudge,
        ["picture 420x120"],
    ),
}


def write(folder, name, cells):
    """A notebook and the pictures beside it. A cell that is text is code."""
    for kind in ("png", "jpeg", "gif"):
        (folder / f"a.{kind}").write_bytes(picture(kind))
    made = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in (IMPORTS, *cells)]
    notebook = nbformat.v4.new_notebook(cells=[prose(f"# Sample {name}"), *made])
    notebook.metadata.kernelspec = {"name": "python3", "language": "python", "display_name": "3"}
    nbformat.write(notebook, folder / f"{name}.ipynb")
