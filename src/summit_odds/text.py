"""Text that somebody saved or typed."""

import re

from .errors import UserError


def decoded(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    from charset_normalizer import from_bytes  # Most kernels never need it.

    best = from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252"], threshold=1
    ).best()
    if best is None:
        raise UserError("This file is not text. Save it as plain text, in UTF-8.")
    return str(best)


def printable(text: str, longest: int) -> str:
    """The start of a learner's text, with nothing in it that can't be shown."""
    # Half of a surrogate pair is legal in JSON, but could not be sent to the teacher as UTF-8.
    return re.sub("[\x00-\x1f\ud800-\udfff]", " ", text[:longest])
