"""Teachers' passwords. These are slow on purpose, so call them away from the event loop."""

from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from ..errors import UserError

SHORTEST, LONGEST, FEWEST_DIFFERENT = 12, 200, 6
_OBVIOUS = ("password", "123456", "qwerty", "abcdef", "summitodds")


def digest(password: str, name: str) -> str:
    """What to store for a new password, unless it would be among a guesser's first."""
    plain = "".join(filter(str.isalnum, password.casefold()))
    if not SHORTEST <= len(password) <= LONGEST:
        raise UserError(f"Use {SHORTEST} to {LONGEST} characters. Three or four words do well.")
    own = "".join(filter(str.isalnum, name.casefold()))
    parts = (*_OBVIOUS, own) if len(own) > 3 else _OBVIOUS
    if len(set(password)) < FEWEST_DIFFERENT or any(part in plain for part in parts):
        raise UserError("That password is too easy to guess. Try three or four unrelated words.")
    return PasswordHasher().hash(password)


def is_right(password: str, stored: str) -> bool:
    """With nothing stored it takes as long, so that the time doesn't tell who is a teacher."""
    try:
        return PasswordHasher().verify(stored or _nobodys(), password[:LONGEST]) and bool(stored)
    except (VerificationError, InvalidHashError):
        return False


@cache
def _nobodys() -> str:
    return PasswordHasher().hash("")
