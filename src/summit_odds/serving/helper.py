"""A kernel that works for the server itself, on what needs widgets or would stall its loop."""

import asyncio
import base64
import pickle
from collections.abc import Callable
from typing import Any

from .kernel import PageKernel

#: Seconds before a caller hears of a failure, so that trying again is never a busy loop.
AFTER_FAILURE = 2


class Helper:
    """Starts on first need, and again if it dies. No page can reach it."""

    def __init__(self, new_kernel: Callable[[], PageKernel]) -> None:
        self._kernel, self._new_kernel = new_kernel(), new_kernel
        self._started: asyncio.Future[None] | None = None
        self._is_closed = False

    async def call(self, job: str, *arguments: Any) -> Any:
        """What one of `summit_widgets.pages.jobs` gives, as JSON values, or None if it failed."""
        if self._is_closed:
            return None
        kernel, packed = self._kernel, base64.b64encode(pickle.dumps(arguments)).decode()
        self._started = self._started or asyncio.ensure_future(kernel.start())
        try:
            await asyncio.shield(self._started)
            return await kernel.ask(job=job, arguments=packed)
        except ValueError as error:  # A bug at one table must not stop the kernel for the rest.
            print(f"Could not {job} for a table. {error}", flush=True)
        except (RuntimeError, OSError) as error:
            if kernel is self._kernel and not self._is_closed:
                print(f"Could not {job} for a table: {error}. Trying again.", flush=True)
                self._kernel, self._started = self._new_kernel(), None
                await kernel.stop()
        await asyncio.sleep(AFTER_FAILURE)
        return None

    async def close(self) -> None:
        """Stop for good."""
        self._is_closed = True
        if self._started:
            self._started.cancel()
        await self._kernel.stop()
