"""Top-level `await`, for a page that has no event loop or one that is busy running the cell."""

import asyncio
import time
from collections.abc import Coroutine
from typing import Any

#: Seconds between looks at what another thread may have finished.
_LOOK = 0.01


class CellLoop(asyncio.BaseEventLoop):
    """Runs only while a cell does. It has timers and threads but, like Pyodide, no sockets."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = self
        self._has_threads = False

    def finish(self, cell: Coroutine[Any, Any, Any]) -> Any:
        """Run a cell to its end."""
        outer = asyncio._get_running_loop()
        asyncio._set_running_loop(None)
        try:
            return self.run_until_complete(cell)
        finally:
            asyncio._set_running_loop(outer)

    def run_in_executor(self, *work: Any) -> Any:  # type: ignore[override]
        self._has_threads = True
        return super().run_in_executor(*work)

    def select(self, timeout: float | None) -> list[Any]:
        """What asyncio calls to wait. With nothing to wait for, the cell would never end."""
        if timeout is None and not self._has_threads:
            for task in asyncio.all_tasks(self):
                task.cancel("It waits for something that can't happen until the cell has ended.")
        else:
            time.sleep(_LOOK if timeout is None else min(timeout, _LOOK))
        return []

    def _process_events(self, events: object) -> None:
        pass

    def _write_to_self(self) -> None:
        pass
