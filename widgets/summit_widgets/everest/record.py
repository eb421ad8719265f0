"""A solo player's fewest throws."""

from ..base.kept import Kept, part_of, versioned

KEY = "record:everest"


class Record(Kept[dict[int, int]]):
    """The fewest throws so far for each number of rows. Without `kept`, for this visit only."""

    def __init__(self, kept: bool) -> None:
        super().__init__(
            KEY if kept else None, "solo record", _read, lambda now: versioned(fewest=now)
        )

    @property
    def fewest(self) -> dict[int, int]:
        """The records, by the number of rows."""
        return self.value or {}

    def offer(self, rows: int, throws: int) -> bool:
        """Count a finished game, and say whether it set a record."""
        is_record = rows not in self.fewest or throws < self.fewest[rows]
        if is_record:
            self.save(self.fewest | {rows: throws})
        return is_record


def _read(text: str) -> dict[int, int]:
    fewest = {int(rows): throws for rows, throws in part_of(text, "fewest").items()}
    if not all(type(throws) is int and throws > 0 for throws in fewest.values()):
        raise TypeError("A record is a number of throws.")
    return fewest
