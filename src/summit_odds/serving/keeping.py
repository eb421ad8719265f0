"""The record of whoever is at a page: handed to their kernels, and committed as those write."""

from collections.abc import Callable, Mapping

from ..errors import UserError
from ..school import work
from ..school.store import Store
from .pool import Place, Pool


class Keeper:
    """Every write goes through here, and then on to the owner's other pages."""

    def __init__(self, store: Store, pool: Pool) -> None:
        self.store, self._pool = store, pool
        #: Called with the owner, once a write of theirs is on disk.
        self.on_write: Callable[[int], None] = lambda owner: None

    async def begin(self, place: Place, owner: int, failed: Callable[[UserError], None]) -> None:
        """Hand a visit its owner's record. If a write fails, the visit ends unheard."""
        visit, has_failed = place.token, False

        async def commit(key: str, text: str | None, revision: int) -> None:
            nonlocal has_failed
            try:
                if not has_failed:
                    await self.write(owner, {key: text}, {key: revision}, place)
            except UserError as error:
                has_failed = True
                if place.token == visit and place.owner == owner:
                    failed(error)
                    self._pool.release(place)

        record = await self.store.read(work.read, owner)
        if place.token == visit and place.owner == owner:
            place.kernel.keep_with(visit, commit)
            place.kernel.tell(visit, record=record)

    async def write(
        self,
        owner: int,
        changes: Mapping[str, str | None],
        seen: Mapping[str, int] | None = None,
        source: Place | None = None,
    ) -> None:
        """Commit some changes, as `work.write` does."""
        self.spread(owner, await self.store.write(work.write, owner, changes, seen), source)

    def spread(self, owner: int, news: work.Revised, source: Place | None = None) -> None:
        """Tell an owner's kernels what has been committed."""
        self.on_write(owner)
        for place in self._pool.owned(owner):
            if place is not source and place.token:
                place.kernel.tell(place.token, news=news)
