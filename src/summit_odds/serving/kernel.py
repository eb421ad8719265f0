"""One Jupyter kernel, which shows one page after another and is spoken to over two sockets."""

import ast
import asyncio
import json
import os
import secrets
import sys
import tempfile
import uuid
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

import zmq.asyncio
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.manager import AsyncKernelManager

from ..course.entry import Entry

#: The module that runs a notebook inside the kernel. The server never imports it.
RUNNER = "summit_widgets.pages.runner"
#: Seconds for a kernel to start, and for a notebook to run as far as its first prediction.
TO_START, TO_RUN = 120, 60
#: The comm by which the server speaks to a page's kernel, and the message that asks for a write.
SERVER, KEEP = "summit-odds.server", "summit_odds_keep"
#: Commits a key's text, given the revision that it replaces.
Commit = Callable[[str, str | None, int], Awaitable[None]]


class Listener(Protocol):
    """A page's link."""

    def relay(self, channel: str, parts: list[bytes]) -> None:
        """Pass on a message from the kernel."""

    def hung_up(self) -> None:
        """The kernel is no longer this page's."""


class _OwnPython(KernelSpecManager):
    """Ignores installed kernels, since one called "python3" may lack our packages."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        launch = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        return KernelSpec(
            # Many kernels writing one history file lock each other out.
            argv=[*launch, "--HistoryManager.enabled=False", "--IPKernelApp.log_level=ERROR"],
            language="python",
            env={"OPENBLAS_NUM_THREADS": "1"},
        )


def private_address(folder: str) -> dict[str, str]:
    """A kernel manager's options for sockets in a folder, where the system has them.

    A TCP port is chosen a second before the kernel takes it, and the kernel dies if another
    program gets there first.
    """
    return {"transport": "ipc", "ip": str(Path(folder, "k"))} if os.name == "posix" else {}


class PageKernel:
    """Runs code for the server alone. Pages reach it through `send`, and only for widgets."""

    def __init__(self) -> None:
        self.listener: Listener | None = None
        self._commits: dict[str, Commit] = {}
        # Left to itself, jupyter-client 7 makes sockets that would block the whole server.
        context = zmq.asyncio.Context()
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._manager = AsyncKernelManager(
            kernel_spec_manager=_OwnPython(), context=context, **private_address(self._folder.name)
        )
        self._session = self._manager.session
        self._sockets: dict[str, Any] = {}
        self._readers: list[asyncio.Task[None]] = []
        self._replies: dict[str, asyncio.Future[dict[str, Any]]] = {}
        self._is_publishing = False

    @property
    def is_dead(self) -> bool:
        """Whether it was started and its process has ended."""
        process = getattr(self._manager.provisioner, "process", None)
        return process is not None and process.poll() is not None

    async def start(self, module: str = RUNNER) -> None:
        """Launch it, import a module, and wait until it can be heard."""
        await self._manager.start_kernel(env=dict(os.environ))
        self._sockets = {
            "shell": self._manager.connect_shell(),
            "iopub": self._manager.connect_iopub(),
        }
        self._readers = [asyncio.ensure_future(self._read(name)) for name in self._sockets]
        await self._run(f"import {module}", TO_START)
        while not self._is_publishing:  # A subscriber misses whatever is sent before it connects.
            await self._run("", TO_START)

    async def open(self, entry: Entry) -> str:
        """Run a notebook in place of the last. Returns the token that its visitor must show."""
        visit = secrets.token_hex(8)
        await self._run(f"{RUNNER}.open_page({str(entry.file)!r}, {visit!r})", TO_RUN)
        return visit

    def keep_with(self, visit: str, commit: Commit) -> None:
        """Say how a visit's writes are committed. The last visit's may still be on their way."""
        self._commits = dict([*self._commits.items()][-1:]) | {visit: commit}

    def tell(self, visit: str, **news: Any) -> None:
        """Give a visit its record or its pace, before any message that is sent after this."""
        content = {"comm_id": uuid.uuid4().hex, "target_name": SERVER}
        message = self._session.msg("comm_open", content | {"data": news | {"visit": visit}})
        self.send(self._session.serialize(message)[2:])

    async def evaluate(self, expression: str) -> str:
        """The text that an expression gives. If it fails and the kernel lives, a ValueError."""
        result = (await self._run("", TO_RUN, text=expression))["user_expressions"]["text"]
        if result["status"] != "ok":
            raise ValueError(f"{result['ename']}: {result['evalue']}")
        return str(ast.literal_eval(result["data"]["text/plain"]))

    def send(self, parts: list[bytes]) -> None:
        """Sign and send a message: its header, parent, metadata and content, then any buffers."""
        if "shell" in self._sockets:
            self._sockets["shell"].send_multipart(
                [b"<IDS|MSG>", self._session.sign(parts[:4]), *parts]
            )

    def hang_up(self) -> None:
        """Stop speaking to its page."""
        listener, self.listener = self.listener, None
        if listener:
            listener.hung_up()

    async def stop(self) -> None:
        """Stop it at once. All that its page has shown is on disk."""
        self.hang_up()
        for reader in self._readers:
            reader.cancel()
        while self._sockets:
            self._sockets.popitem()[1].close(linger=0)
        if self._manager.has_kernel:
            with suppress(OSError):
                await self._manager.shutdown_kernel(now=True)
        self._manager.context.destroy(linger=0)
        self._folder.cleanup()

    def _request(self, code: str, **expressions: str) -> str:
        content = {"code": code, "silent": True, "allow_stdin": False, "stop_on_error": False}
        message = self._session.msg("execute_request", content | {"user_expressions": expressions})
        self.send(self._session.serialize(message)[2:])
        return str(message["msg_id"])

    async def _run(self, code: str, patience: float, **expressions: str) -> dict[str, Any]:
        request = self._request(code, **expressions)
        reply = self._replies[request] = asyncio.get_running_loop().create_future()
        for _ in range(int(patience * 2)):
            if reply.done() or self.is_dead or not self._sockets:
                break
            await asyncio.wait([reply], timeout=0.5)
        del self._replies[request]
        if not reply.done():
            raise RuntimeError("its kernel died" if self.is_dead else f"it ran for {patience} s")
        if reply.result()["status"] != "ok":
            raise RuntimeError(reply.result().get("evalue"))
        return dict(reply.result())

    async def _read(self, channel: str) -> None:
        split: Callable[..., Any] = self._session.feed_identities
        while True:
            parts = split(await self._sockets[channel].recv_multipart())[1][1:]
            self._is_publishing |= channel == "iopub"
            if channel == "shell" and (reply := self._replies.get(json.loads(parts[1])["msg_id"])):
                reply.set_result(json.loads(parts[3]))
            elif channel == "iopub" and json.loads(parts[0])["msg_type"] == KEEP:
                # Whatever the kernel says next, such as a verdict, waits for this.
                write = json.loads(parts[3])
                if commit := self._commits.get(write["visit"]):
                    await commit(write["key"], write["text"], write["revision"])
            elif self.listener:
                self.listener.relay(channel, parts)
