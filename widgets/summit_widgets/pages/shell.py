"""IPython, fitted to run a page's cells as a Jupyter kernel would. Any InteractiveShell will do."""

import asyncio
import os
import sys
import traceback
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import plotly.graph_objects as go
import plotly.io
from IPython.core.display_trap import DisplayTrap
from IPython.core.displayhook import DisplayHook
from IPython.core.getipython import get_ipython
from IPython.display import display
from ipywidgets import Output

from summit_odds.course.notebooks import Cell

from ..base.chart import Chart
from ..base.markup import html, note
from .awaiting import CellLoop
from .drawing import Drawing, Json
from .outputs import Outputs, Printed

_ERROR = '<div class="site-error mathjax_ignore">{}</div>'


class _LastValue(DisplayHook):
    """Shows a cell's last value among its outputs."""

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Json, md_dict: Json | None = None) -> None:
        self.shell.display_pub.publish(format_dict, md_dict)  # type: ignore[union-attr]


class PageShell:
    """The process's one shell, which runs one notebook after another."""

    def __init__(self) -> None:
        shell: Any = get_ipython()
        self._shell, self._loop = shell, CellLoop()
        self._report_bug, self._streams = shell.showtraceback, (sys.stdout, sys.stderr)
        self._file, self._number, self._is_clear = Path(), 0, False
        #: What had been imported before this notebook.
        self._modules: set[str] | None = None
        #: The number of each cell that has run, by the name of its code in a traceback.
        self._numbers: dict[str, int] = {}
        shell.showtraceback = self._show_error
        shell.showsyntaxerror = lambda *_, **__: self._show_error()
        shell.compile.get_code_name = self._name_code
        shell.loop_runner = self._loop.finish
        shell.enable_gui = lambda gui=None: None  # `%matplotlib inline` asks for none.
        enable_matplotlib = shell.enable_matplotlib  # Any other backend would draw nothing.
        shell.enable_matplotlib = lambda gui=None: enable_matplotlib("inline")
        shell.set_hook("show_in_pager", lambda *_, **__: None)  # Voila shows no `help?` either.
        os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"
        if not asyncio._get_running_loop():
            asyncio.set_event_loop(self._loop)
        # An Output relies on its front end to catch messages, and a page has it done here.
        Output.__enter__ = lambda widget: self._outputs.enter(widget)
        Output.__exit__ = lambda widget, *error: self._leave(widget, error)
        Output.outputs.tag(to_json=lambda outputs, _: [*map(self._drawing.output, outputs)])
        show_figures_as_charts()

    def begin(self, file: Path, drawing: Drawing) -> None:
        """Get ready for a notebook."""
        self._file, self._drawing = file, drawing
        # Last, so that a teacher's `random.py` can't stand in for a library that we need.
        sys.path.append(str(file.parent))
        self._modules = set(sys.modules)
        outputs = self._outputs = self._shell.display_pub = Outputs()
        # As in Voila, warnings show only inside an Output. In a class they could quote an answer.
        sys.stdout = Printed("stdout", outputs, lambda: True, self._streams[0])
        sys.stderr = Printed(
            "stderr", outputs, lambda: bool(outputs.entered) and not _is_class(), self._streams[1]
        )

    def forget(self) -> None:
        """Clear away the last notebook's names, modules and figures, if any has run since."""
        self._forget_modules()
        if self._is_clear:
            return
        self._is_clear = True
        self._shell.reset()
        self._shell.display_trap = DisplayTrap(hook=_LastValue(shell=self._shell))
        self._shell.push({"input": _refuse_input})
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close("all")
            pyplot.matplotlib.rc_file_defaults()

    def run(self, cell: Cell) -> tuple[list[Json], bool]:
        """A cell's outputs, and whether it ran to its end."""
        outputs: list[Json] = []
        self._number, self._is_clear = cell.number, False
        self._outputs.begin(outputs)
        try:
            result = self._shell.run_cell(cell.source, store_history=True)
            if tasks := asyncio.all_tasks(self._loop):
                for task in tasks:
                    task.cancel()
                self._loop.finish(asyncio.wait(tasks, timeout=1))
                left = (
                    f"Cell {cell.number} leaves a task running, and a page stops it. Use a thread."
                )
                self._outputs.publish({"text/html": note(left, "warn")})
        finally:
            self._outputs.begin(None)
        return outputs, bool(result and result.success)

    def _forget_modules(self) -> None:
        """Those beside the notebook, which may be edited before it is next opened."""
        if self._modules is None:
            return
        folder = self._file.parent
        for name in set(sys.modules) - self._modules:
            own = folder / name.partition(".")[0]
            file = Path(getattr(sys.modules[name], "__file__", None) or "")
            if own in (file.parent / file.stem, *file.parents):
                del sys.modules[name]
        with suppress(ValueError):
            sys.path.remove(str(folder))
        self._modules = None

    def _name_code(self, *_: object) -> str:
        name = f"<cell {self._number}>"
        self._numbers[name] = self._number
        return name

    def _leave(self, widget: Output, error: tuple[Any, ...]) -> bool:
        if error[0]:
            self._show_error(error)
        self._outputs.leave(widget)
        return True

    def _show_error(self, exc_tuple: Any = None, *_: object, **__: object) -> None:
        """The place and the cause. In a class the cause, which could hold an answer, is printed."""
        if self._outputs.cell is None and not self._outputs.entered:
            self._report_bug(exc_tuple)
            return
        error: Any = (exc_tuple or sys.exc_info())[1]
        frames = traceback.extract_tb(error.__traceback__)
        lines = [
            (self._numbers[f.filename], f.lineno) for f in frames if f.filename in self._numbers
        ]
        number, line = lines[0] if lines else (self._number, getattr(error, "lineno", None) or 1)
        place = f"{self._file.name}, cell {number}, line {line}"
        cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        print(f"Problem in {place}. {cause}", file=sys.__stderr__, flush=True)
        if _is_class():
            cause = "Your teacher's terminal says why."
        said = note(f"It stopped at {place}. {cause}", "bad", "This part could not be shown.")
        self._outputs.publish({"text/html": html(_ERROR, said)})


@cache
def page_shell() -> PageShell:
    """The running IPython, fitted on first use."""
    return PageShell()


def show_figures_as_charts() -> None:
    """Have a Plotly figure drawn in the theme, with a table of its data. Voila's kernels do too."""
    go.Figure.show = go.Figure._ipython_display_ = plotly.io.show = _show_figure


def _is_class() -> bool:
    return bool(os.environ.get("SUMMIT_ODDS_CLASS"))


def _refuse_input(prompt: object = "") -> str:
    raise EOFError("A page can't ask with input(). Use a Text widget.")


def _show_figure(figure: go.Figure | Json, *_: object, **__: object) -> None:
    display(Chart(figure if isinstance(figure, go.Figure) else go.Figure(figure)))
