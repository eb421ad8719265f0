"""Long work comes as an iterator of the share done, so that it can be shown and cancelled."""

import sys
import time
from collections.abc import Callable, Iterable
from typing import TypeAlias

from .._checks import shown

#: True for a text bar, False for silence, or a function that is told the share done.
Progress: TypeAlias = bool | Callable[[float], object]

#: Work that is over within this many seconds shows no bar.
PATIENCE = 2.0
WIDTH = 25


def finish(work: Iterable[float], progress: Progress) -> None:
    """Do all of the work."""
    if not (isinstance(progress, bool) or callable(progress)):
        raise ValueError(f"progress must be True, False or a function, not {shown(progress)}.")
    start, drawn = time.monotonic(), None
    try:
        for share in work:
            if callable(progress):
                progress(share)
            elif progress and int(100 * share) != drawn and time.monotonic() - start >= PATIENCE:
                drawn = int(100 * share)
                bar = "#" * (WIDTH * drawn // 100)
                print(f"\r[{bar:<{WIDTH}}] {drawn}%", end="", file=sys.stderr, flush=True)
    finally:
        if drawn is not None:
            print(file=sys.stderr)
