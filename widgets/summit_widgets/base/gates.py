"""Marks the cards that come after a shut prediction, for a front end that has no script of ours.

A kernel can't see a notebook, so it takes the cells to stand in the order that they first ran.
"""

from typing import Any

from IPython.core.getipython import get_ipython

from .page import page

#: The classes of a widget that hides what follows it, and of a card that follows one.
GATE, BEHIND = "so-gate", "so-behind"


def note_cell_of(view: Any) -> None:
    """Take a view to belong to the cell that Jupyter is running, if there is one."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    if request.get("header", {}).get("msg_type") != "execute_request":
        return
    cell = request.get("metadata", {}).get("cellId") or request["content"]["code"]
    cells = page().shared.setdefault(GATE, {})
    run, views = cells.get(cell, (None, []))
    if run != request["header"]["msg_id"]:  # A rerun keeps the cell's place, and retires its views.
        views = []
        cells[cell] = request["header"]["msg_id"], views
    for _, others in cells.values():
        if view in others:
            others.remove(view)
    views.append(view)
    view.observe(_mark, "_dom_classes")
    _mark()


def _mark(change: object = None) -> None:
    is_shut = False
    for _, views in page().shared.get(GATE, {}).values():
        for view in views:
            if is_shut != (BEHIND in view._dom_classes):
                (view.add_class if is_shut else view.remove_class)(BEHIND)
        is_shut |= any(GATE in view._dom_classes for view in views)
