"""The common look of our Plotly figures."""

from html import escape
from typing import Any

import plotly.graph_objects as go

# After Okabe and Ito's colour-blind-safe set, adjusted to stand out on both light and dark.
BLUE, ORANGE, GREEN, PINK, GREY = "#2f83cf", "#dd6413", "#12977a", "#c75c9f", "#8591a0"
PALETTE = (BLUE, ORANGE, GREEN, PINK, GREY)
WASH = "rgba(47,131,207,0.18)"

#: For the `y` of `figure`, when it is a chance from 0 to 1.
PERCENT_AXIS = {"tickformat": ".0%", "rangemode": "tozero"}


def figure(
    finding: str,
    *traces: Any,
    x_title: str,
    y_title: str,
    x: dict[str, Any] | None = None,
    y: dict[str, Any] | None = None,
    **layout: Any,
) -> go.Figure:
    """A figure titled with its finding. A trace's `hovertext` is its hover and its table row."""
    for trace in traces:
        if trace.hovertext is not None and trace.hovertemplate is None:
            trace.hoverinfo = trace.hoverinfo or "text"
    defaults = {
        "title": {"text": plain(finding)},
        "xaxis": {"title": {"text": x_title}, "fixedrange": True, "showgrid": False, **(x or {})},
        "yaxis": {"title": {"text": y_title}, "fixedrange": True, **(y or {})},
        "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom", "itemclick": False},
        "colorway": PALETTE,
        "height": 300,
        # Plotly's default template takes longer to copy than the rest of the figure to build.
        "template": {},
    }
    return go.Figure(traces, defaults | layout)


def plain(text: str) -> str:
    """Text that Plotly will show as it is, rather than read as tags."""
    return escape(text, quote=False)
