"""The record in the user's data folder, for a kernel that JupyterLab started."""

from collections.abc import Mapping
from contextlib import suppress

from summit_odds.school import backups, work
from summit_odds.school.folder import data_folder, open_store
from summit_odds.school.schema import OWN
from summit_odds.school.store import StoreError


class OwnRecord:
    """Each call returns once its write is on disk."""

    def __init__(self) -> None:
        self._store = open_store(data_folder("record"))
        with suppress(StoreError):  # A write would fail too, and say why.
            backups.back_up_today(self._store)

    def write(self, key: str, text: str | None, revision: int) -> None:
        """Store a text in place of the revision that this kernel has read."""
        self._store.writing(work.write, OWN, {key: text}, {key: revision}).result()

    def after(self, changes: Mapping[str, str | None]) -> work.Revised:
        """The whole record, after an import or a reset, if any."""
        if changes:
            self._store.writing(work.write, OWN, changes, None).result()
        return self._store.reading(work.read, OWN).result()
