"""Made-up names and codes, so that a class needs no personal data."""

import re
import secrets
import unicodedata
from collections.abc import Collection

from .._checks import quoted
from ..errors import UserError

LONGEST_NAME = 80

ADJECTIVES = "Alpine Bold Brave Bright Calm Clever Daring Keen Kind Lucky Merry Nimble Snowy Swift"
ANIMALS = "Condor Eagle Falcon Fox Hare Ibex Llama Lynx Marmot Otter Owl Panda Puma Raven Wolf Yak"

# No vowels, so a code never spells a word; and nothing like 0, 1 or 5 to misread from a board.
CODE_LETTERS = "BCDFGHJKMNPQRTVWXZ2346789"
#: One to copy from the board, and one that the whole internet could not guess.
SHORT_CODE, LONG_CODE = 6, 12


def new_name(taken: Collection[str]) -> str:
    """A name that nobody in the class has."""
    names = [f"{a} {b}" for a in ADJECTIVES.split() for b in ANIMALS.split()]
    free = [name for name in names if name not in taken]
    return secrets.choice(free) if free else f"Climber {secrets.token_hex(3)}"


def new_code(taken: Collection[str], length: int = SHORT_CODE) -> str:
    """A class's or a learner's code."""
    code = "".join(secrets.choice(CODE_LETTERS) for _ in range(length))
    return new_code(taken, length) if code in taken else code


def in_groups(code: str) -> str:
    """A code as it is shown. A long one is easier to copy in fours."""
    return "-".join(re.findall("....", code)) if len(code) == LONG_CODE else code


def tidy_name(typed: str) -> str:
    """A name that the teacher gave, on one line with single spaces."""
    name = " ".join(re.sub(r"[\x00-\x1f\ud800-\udfff\u200b\ufeff]", " ", typed).split())
    if len(name) > LONGEST_NAME:
        raise UserError(f"A name has up to {LONGEST_NAME} characters, unlike {quoted(name)}.")
    return unicodedata.normalize("NFC", name)
