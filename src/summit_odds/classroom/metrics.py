"""What a school's operator can watch. No line or label has an address, a code or a name in it."""

from prometheus_client import Gauge, Histogram, start_http_server
from tornado.web import RequestHandler

from ..errors import UserError
from ..serving.app import LOOPBACK
from .live.rooms import Rooms

_REQUESTS = Histogram("summit_odds_request_seconds", "Requests answered", ["handler", "status"])


class Metrics:
    """They have a port of their own on loopback, so the proxy never passes them on."""

    def __init__(self, rooms: Rooms, port: int | None) -> None:
        pool, store = rooms.pool, rooms.school.store
        for name, about, value in (
            ("pages", "Pages that have a process", lambda: len(pool.places)),
            ("pages_limit", "The most that may", lambda: pool.most),
            ("pages_refused", "Times that a page has been told to wait", lambda: pool.refusals),
            ("commits", "Commits since the start", lambda: store.edition),
            ("store_failing", "1 while the last write has failed", lambda: bool(store.trouble)),
        ):
            Gauge(f"summit_odds_{name}", about).set_function(value)
        if port is not None:
            try:
                start_http_server(port, LOOPBACK)
            except OSError as error:
                raise UserError(f"Can't give metrics on port {port}: {error.strerror}.") from None

    def note(self, handler: RequestHandler) -> None:
        """Count a request, and log it if it failed."""
        name, status, took = (
            type(handler).__name__,
            handler.get_status(),
            handler.request.request_time(),
        )
        _REQUESTS.labels(name, status).observe(took)
        if status >= 400:
            print(f"{status} {name} {1000 * took:.0f} ms", flush=True)
