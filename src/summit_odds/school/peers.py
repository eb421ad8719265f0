"""The other servers on a database. On SQLite there are none, and `postgres.py` has the rest."""

import json
import secrets
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any

from sqlalchemy import Connection, func, select

CHANNEL = "summit_odds"
#: Tells this process's own notifications from others'.
SENDER = secrets.token_hex(8)
#: Hears a topic, and what is said of it.
Hearer = Callable[[list[Any]], Awaitable[None]]


def announce(db: Connection, *news: object) -> None:
    """Tell the other servers what has changed, if and when this transaction commits."""
    if db.dialect.name == "postgresql":
        db.execute(select(func.pg_notify(CHANNEL, json.dumps([SENDER, *news]))))


class Peers:
    """As a server that is alone sees them."""

    async def listen(self, hear: Hearer) -> None:
        """Pass on all their news from now on, one at a time and in order."""

    async def catch_up(self) -> None:
        """Wait until all that they have committed so far has been heard."""

    def turn(self, name: str) -> AbstractAsyncContextManager[None]:
        """Catch up, and keep the others from changing something until the block ends."""
        return nullcontext()

    def tell(self, *news: object) -> None:
        """Say something that is not stored, such as who is here."""

    def close(self) -> None:
        """Stop listening."""
