"""How much one visitor may ask of the server."""

import asyncio
import secrets
import time
from collections import defaultdict
from dataclasses import dataclass, field

from ..school.people import MOST_LEARNERS

LARGEST_UPLOAD = 2_000_000
LARGEST_MESSAGE = LARGEST_UPLOAD + 500_000
PAGES_EACH = 3
SPARE_KERNELS = 2
#: Seconds with no press or key, after which a page asks "Are you …?".
ASK_AFTER = 20 * 60


@dataclass
class Allowance:
    """A bucket that holds `burst` and refills at `rate` a second."""

    rate: float
    burst: float
    _owed: float = 0
    _checked: float = field(default_factory=time.monotonic)

    def wait(self) -> float:
        """The seconds until nothing is overdrawn."""
        now = time.monotonic()
        self._owed = max(0, self._owed - (now - self._checked) * self.rate)
        self._checked = now
        return max(0, self._owed - self.burst) / self.rate

    @property
    def is_drawn_on(self) -> bool:
        """Whether it is less than full."""
        self.wait()
        return self._owed > 0

    def spend(self, amount: float = 1) -> float:
        """Draw on the bucket, and return `wait`."""
        self.wait()
        self._owed += amount
        return self.wait()


class WrongCodes:
    """Ten slips, then one every five seconds: for a browser, as a room may share one address."""

    def __init__(self, are_long: bool) -> None:
        """Long codes are past guessing, so nobody need suffer for another at their address."""
        self._are_long = are_long
        self._slips: dict[str, Allowance] = defaultdict(lambda: Allowance(rate=0.2, burst=10))
        self._browsers: set[str] = set()
        # By address, so that clearing cookies does not buy endless guesses.
        self._new: dict[str, Allowance] = defaultdict(lambda: Allowance(0.05, MOST_LEARNERS))

    def of(self, browser: str, address: str) -> tuple[str, Allowance]:
        """The cookie that a visitor should have, and their slips. With none, their address's."""
        if browser in self._browsers:
            return browser, self._slips[browser]
        if self._are_long:
            return "", Allowance(rate=1, burst=1)
        if not self._new[address].wait():
            self._new[address].spend()
            self._browsers.add(browser := secrets.token_urlsafe(12))
        return browser, self._slips[address]


class WrongPasswords:
    """Five at a name, then one every five minutes. An address gets more, for all its teachers."""

    def __init__(self) -> None:
        self._tries: dict[tuple[str, str], Allowance] = {}
        #: Each check takes 64 MB and a core.
        self.checking = asyncio.Semaphore(1)

    def of(self, name: str, address: str, is_known: bool) -> list[Allowance]:
        """What a try draws on. A browser that the name has used before has its own."""
        if len(self._tries) > 10_000:
            self._tries = {key: each for key, each in self._tries.items() if each.is_drawn_on}
        if is_known:
            return [self._tries.setdefault(("known", name), Allowance(1 / 60, 10))]
        by_address = self._tries.setdefault(("address", address), Allowance(1 / 10, 60))
        if by_address.wait():
            return [by_address]
        return [by_address, self._tries.setdefault(("name", name), Allowance(1 / 300, 4))]


def requests() -> Allowance:
    """For one learner's pages."""
    return Allowance(rate=10, burst=60)


def messages() -> Allowance:
    """For one learner's widgets. Each 10 kB counts as a further message."""
    return Allowance(rate=40, burst=300)
