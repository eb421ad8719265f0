"""Times as the school's clocks show them. With no zone given, those are this computer's."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from .._checks import quoted
from ..errors import UserError

#: A process serves one school.
_zone: ZoneInfo | None = None


def zone_named(name: str) -> ZoneInfo:
    """A time zone, by a name such as Europe/London."""
    try:
        return ZoneInfo(name)
    except (LookupError, ValueError, OSError):
        raise UserError(f"{quoted(name)} is not a time zone. Try one like Europe/London.") from None


def use_zone(name: str) -> None:
    """Show and read every time in this zone from now on."""
    global _zone
    _zone = zone_named(name) if name else None


def local(time: float) -> datetime:
    """What the clocks show at a time, to the minute."""
    return datetime.fromtimestamp(time // 60 * 60, _zone).replace(tzinfo=None)


def when(time: int | None) -> str:
    """A time, in a form that sorts."""
    return f"{local(time):%Y-%m-%d %H:%M}" if time else "time unknown"


def spoken(time: int, with_hour: bool = True) -> str:
    """A time, as on a timetable: "Fri 8 Jan, 16:00"."""
    shown = local(time)
    return f"{shown:%a} {shown.day} {shown:%b}" + f", {shown:%H:%M}" * with_hour


def read_due(typed: str) -> int | None:
    """The last second of the minute that a date field gives, or None if it is empty."""
    if not typed:
        return None
    try:
        shown = datetime.strptime(typed, "%Y-%m-%dT%H:%M")
    except ValueError:
        shown = None
    if not (shown and 2000 <= shown.year < 2090):
        raise UserError(f"Give a date and a time in this century, not {quoted(typed)}.")
    return int(shown.replace(second=59, tzinfo=_zone).timestamp())


def in_a_field(time: int | None) -> str:
    """What `read_due` reads."""
    return f"{local(time):%Y-%m-%dT%H:%M}" if time else ""


def in_a_week() -> str:
    """The end of this day next week, for a date field."""
    return f"{datetime.now(_zone) + timedelta(days=7):%Y-%m-%d}T23:59"
