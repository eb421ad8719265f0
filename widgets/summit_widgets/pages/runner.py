"""Run a notebook as a page. Nothing is sent from beyond a shut prediction or the teacher's pace."""

import gc
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import comm
import ipywidgets.comm
from ipywidgets import Output
from ipywidgets.widgets.widget import Widget, _instances

from summit_odds.course.notebooks import Cell, read_notebook, sections, up_to

from ..base.gates import GATE
from ..base.pace import Assigned, Pace
from ..base.page import page
from .drawing import VIEW, Drawing
from .link import Host, Json, Link, WidgetComm
from .shell import page_shell

TARGET = "summit-odds.page"
#: The comm that only the server can open, and the message that asks it for a write.
SERVER, KEEP = "summit-odds.server", "summit_odds_keep"
#: The cells of notebooks that can't change, read and drawn before any page was forked.
SHARED: dict[Path, list[Cell]] = {}


class Runner:
    """One visit to one notebook."""

    def __init__(self, file: Path, visit: str, host: Host) -> None:
        self._file, self._cells = file, SHARED.get(file) or read_notebook(file)[0]
        self._drawing = Drawing(file.parent, self._cells[-1].macros if self._cells else ())
        self.link = Link(host, visit, self.carry_on, self._drawing.labels)
        page_shell().begin(file, self._drawing)
        #: Each cell that has run: as the browser gets it, and the widgets in it.
        self._done: list[tuple[Json, list[Widget]]] = []
        self._stopped_at: int | None = None
        #: The ids of the widgets that each of those cells made.
        self._made: list[set[str]] = []
        self._sent = 0
        self._told: tuple[int, str] | None = None
        self._open = self._cells

    def hear_server(self, opened: Any, message: Json) -> None:
        """The learner's record, news of it, the teacher's pace and assignments, or a greeting."""
        opened._closed = True  # The server needs no answer.
        comm.get_comm_manager().unregister_comm(opened)
        data = message["content"]["data"]
        if data["visit"] != self.link.visit:
            return
        if "record" in data:
            page().keep_with(self._ask_to_keep, data["record"])
        page().take_news(data.get("news", {}))
        if "pace" in data:
            self._set_pace(data["pace"])
        if "assigned" in data and (told := Assigned.told(**data["assigned"])) != page().assigned:
            page().assigned = told
            _redraw()
        if "heard" in data:
            self.greet(opened, message)
        self.carry_on()

    def _ask_to_keep(self, key: str, text: str | None, revision: int) -> None:
        """The server holds back all that follows until this is on disk."""
        write = {"visit": self.link.visit, "key": key, "text": text, "revision": revision}
        self.link.host.publish(KEEP, write, {}, (), {})

    def _set_pace(self, paces: Json) -> None:
        """Follow the teacher's pace, which is given by the notebook's file."""
        pace = Pace(**paces.get(str(self._file), {}))
        if pace != page().pace:
            page().pace, self._open = pace, up_to(self._cells, pace.section)
            _redraw()

    def carry_on(self) -> None:
        """Run as far as the first shut gate, and tell the browser if that shows more or less."""
        count, stop = 0, "teacher" if len(self._open) < len(self._cells) else ""
        while count < len(self._open):
            if count == len(self._done):
                before = set(_instances)
                self._done.append(self._run(self._cells[count]))
                self._made.append(set(_instances) - before)
            count += 1
            if self._is_shut(count - 1):
                stop = "gate"
                break
        self.link.withheld = set().union(*self._made[max(count, self._sent) :])
        self.link.withheld.discard(page().model_id)
        if self.link.is_heard and (count, stop) != self._told:
            data = {
                "cells": [cell for cell, _ in self._done[self._sent : count]],
                "count": count,
                "isFirst": self._told is None,
                "titles": [section.title for section in sections(self._cells[:count])],
                "stop": stop,
            }
            self._sent, self._told = max(self._sent, count), (count, stop)
            self.link.send("comm_msg", {"data": data})

    def greet(self, _: object, message: Json) -> None:
        """A page has connected, for the first time or after a cut."""
        data, link = message["content"]["data"], self.link
        if data["visit"] == link.visit and not link.is_heard:
            page().hear_browser(data.get("stored", {}))
            self.carry_on()
            link.is_heard = True
            self.carry_on()
        elif data["visit"] != link.visit or not link.resend(data["heard"]):
            gone = {"comm_id": "", "data": {"isGone": True}}
            link.host.publish("comm_msg", gone, {}, (), link.host.parent())

    def _is_shut(self, index: int) -> bool:
        widgets = self._done[index][1]
        return index == self._stopped_at or any(GATE in each._dom_classes for each in widgets)

    def _run(self, cell: Cell) -> tuple[Json, list[Widget]]:
        place = {"number": cell.number, "section": cell.section.id}
        if not cell.is_code:
            return {**place, "html": cell.html}, []
        outputs, has_ended = page_shell().run(cell)
        if cell.may_gate and not has_ended:  # A prediction that can't be asked hides its answer.
            self._stopped_at = len(self._done)
        drawn = [self._drawing.output(output) for output in outputs]
        return {**place, "outputs": drawn}, list(_within(_shown_in(outputs)))


def forget_page() -> None:
    """Let go of the last page's widgets and names."""
    manager = comm.get_comm_manager()
    for old in [*manager.comms.values()]:
        old._closed = True  # Nobody is left to tell.
    manager.comms.clear()
    _instances.clear()
    page.cache_clear()
    page_shell().forget()


def open_page(file: str, visit: str, host: Host) -> None:
    """Run this notebook's opening, in place of the last page."""
    forget_page()
    manager = comm.get_comm_manager()
    os.chdir(Path(file).parent)
    runner = Runner(Path(file), visit, host)
    gc.collect()
    ipywidgets.comm.create_comm = lambda **options: WidgetComm(runner.link, **options)
    manager.register_target(TARGET, runner.greet)
    manager.register_target(SERVER, runner.hear_server)
    runner.carry_on()


def _redraw() -> None:
    for redraw in list(page().on_pace):
        redraw()


def _shown_in(outputs: Sequence[Json]) -> list[Widget]:
    views = (output.get("data", {}).get(VIEW, {}).get("model_id") for output in outputs)
    return [_instances[view] for view in views if view in _instances]


def _within(widgets: Sequence[Widget]) -> Iterator[Widget]:
    for widget in widgets:
        if hasattr(widget, "_dom_classes"):
            yield widget
            yield from _within(getattr(widget, "children", ()))
            yield from _within(_shown_in(widget.outputs if isinstance(widget, Output) else ()))


# Or the thread that sends the odds waits while the charts behind them are built.
sys.setswitchinterval(0.0005)
# What has been imported lasts for good, so clearing up between pages need not look through it.
gc.freeze()
