"""How much one visitor may ask of the teacher's laptop."""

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

    def spend(self, amount: float = 1) -> float:
        """Draw on the bucket, and return `wait`."""
        self.wait()
        self._owed += amount
        return self.wait()


class WrongCodes:
    """Ten slips, then one every five seconds: for a browser, as a room may share one address."""

    def __init__(self) -> None:
        self._slips: dict[str, Allowance] = defaultdict(lambda: Allowance(rate=0.2, burst=10))
        self._browsers: set[str] = set()
        # By address, so that clearing cookies does not buy endless guesses.
        self._new: dict[str, Allowance] = defaultdict(lambda: Allowance(0.05, MOST_LEARNERS))

    def of(self, browser: str, address: str) -> tuple[str, Allowance]:
        """The cookie that a visitor should have, and their slips. With none, their address's."""
        if browser in self._browsers:
            return browser, self._slips[browser]
        if not self._new[address].wait():
            self._new[address].spend()
            self._browsers.add(browser := secrets.token_urlsafe(12))
        return browser, self._slips[address]


def requests() -> Allowance:
    """For one learner's pages."""
    return Allowance(rate=10, burst=60)


def messages() -> Allowance:
    """For one learner's widgets. Each 10 kB counts as a further message."""
    return Allowance(rate=40, burst=300)
