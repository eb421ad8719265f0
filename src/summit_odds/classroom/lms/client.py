"""All that is asked of a platform. The library blocks, so each platform has threads of its own."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, TypeVar

import requests
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.dynamic_registration import generate_key_pair
from pylti1p3.exception import LtiException, LtiServiceException
from pylti1p3.grade import Grade
from pylti1p3.names_roles import NamesRolesProvisioningService
from pylti1p3.registration import Registration
from pylti1p3.service_connector import ServiceConnector
from requests.adapters import HTTPAdapter
from requests.utils import parse_header_links

from ...errors import UserError
from ...school import lms_platforms
from ...school.lms_platforms import Key, Platform
from ...school.lms_scores import Score
from ...school.store import Store

T = TypeVar("T")
SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/"
#: Seconds to wait for a platform, and for which its keys are trusted without being read again.
PATIENCE, KEYS_LAST = 15, 600
LARGEST_ANSWER, MOST_PAGES = 5_000_000, 200


class PlatformError(UserError):
    """A platform did not do as it was asked."""

    def __init__(self, message: str, status: int = 0, said: str = "") -> None:
        super().__init__(message)
        #: With no answer, there is no status.
        self.status, self._said = status, said

    @property
    def is_about_one_score(self) -> bool:
        """Whether another score might fare better."""
        return self.status in (400, 403, 404, 409, 410, 412, 422)

    @property
    def holds_later_mark(self) -> bool:
        """The specification says so with 409, and Canvas in words."""
        return self.status == 409 or "before last updated timestamp" in self._said


class _Limited(HTTPAdapter):
    def send(self, request: Any, *_: Any, **options: Any) -> requests.Response:
        ends, body = time.monotonic() + PATIENCE, bytearray()
        options["timeout"] = PATIENCE
        answer = super().send(request, **options)
        with answer:
            for piece in answer.iter_content(4096):
                body += piece
                if time.monotonic() > ends:
                    raise requests.Timeout
                if len(body) > LARGEST_ANSWER:
                    raise ValueError
        answer._content = bytes(body)
        return answer


class _Connector(ServiceConnector):
    """Keeps each access token until it ends, or is refused."""

    def __init__(self, registration: Registration, session: requests.Session) -> None:
        super().__init__(registration, session)
        self._tokens: dict[str, tuple[str, float]] = {}

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        token, ends = self._tokens.get(scope_key, (None, 0))
        return token if time.time() < ends else None

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        self._tokens[scope_key] = access_token, time.time() + float(expires_in) - 2 * PATIENCE

    def get_access_token(self, scopes: Sequence[str]) -> str:
        try:
            return super().get_access_token(scopes)
        except LtiServiceException as error:
            raise PlatformError(
                f"The LMS gave Summit Odds no access (HTTP {error.response.status_code}). "
                "An administrator should check the tool's settings there."
            ) from None

    def make_service_request(self, *asked: Any, **named: Any) -> Any:
        named["case_insensitive_headers"] = True
        try:
            answer = super().make_service_request(*asked, **named)
        except LtiServiceException as error:
            if error.response.status_code != 401:
                raise
            self._tokens.clear()
            answer = super().make_service_request(*asked, **named)
        # The library misses a next page unless its `rel` comes first, and in quotation marks.
        links = parse_header_links(answer["headers"].get("link", ""))
        following = (each["url"] for each in links if "next" in each.get("rel", "").lower().split())
        return answer | {"next_page_url": next(following, None)}


class Client:
    """One platform, as one key speaks to it."""

    def __init__(self, platform: Platform, key: Key) -> None:
        self.platform, self._threads = platform, ThreadPoolExecutor(4, "lms")
        #: Held by work that nobody is waiting for, so that there are threads left for launches.
        self.unhurried = asyncio.Semaphore(2)
        self._keys: tuple[Any, float] = None, 0
        self._http = requests.Session()
        self._http.max_redirects = 0
        self._http.adapters.clear()  # Any address but those below is then refused.
        for origin in platform.origins:
            self._http.mount(f"{origin}/", _Limited())
        self.registration = (
            Registration()
            .set_issuer(platform.issuer)
            .set_client_id(platform.client_id)
            .set_auth_token_url(platform.token_url)
            .set_tool_private_key(key.private)
            .set_tool_public_key(key.public)
        )
        self._connector = _Connector(self.registration, self._http)

    @property
    def known_keys(self) -> Any:
        """The platform's key set, if it was read lately."""
        return self._keys[0] if time.time() < self._keys[1] else None

    async def read_keys(self) -> Any:
        """The platform's key set, as it is now."""
        asked = time.time()

        def read() -> Any:
            if self._keys[1] - KEYS_LAST < asked:  # Or it was read while this waited its turn.
                answer = self._http.get(self.platform.keys_url)
                if not answer.ok:
                    raise LtiServiceException("", answer)
                keys = [dict(each) for each in answer.json()["keys"]]
                self._keys = {"keys": keys}, time.time() + KEYS_LAST
            return self._keys[0]

        return await self._ask(read)

    async def members(self, url: str) -> list[dict[str, Any]]:
        """A course's whole roster."""
        service = NamesRolesProvisioningService(self._connector, {"context_memberships_url": url})
        return await self._ask(lambda: list(_pages(service.get_members_page, url)))

    async def columns(self, url: str) -> list[dict[str, Any]]:
        """All of our line items in a course."""
        service = self._grades("lineitem.readonly", lineitems=url)
        return await self._ask(lambda: list(_pages(service.get_lineitems_page, url)))

    async def send(self, url: str, account: str, score: Score, milliseconds: int) -> None:
        """Put a score in a column, as of the time when it changed."""
        stamp = datetime.fromtimestamp(milliseconds / 1000, UTC).isoformat(timespec="milliseconds")
        grade = Grade().set_user_id(account).set_timestamp(stamp)
        if score.points is None:  # This takes back the last.
            grade.set_activity_progress("Initialized").set_grading_progress("NotReady")
        else:  # Moodle drops a score that has any other progress.
            grade.set_grading_progress("FullyGraded")
            grade.set_activity_progress("Completed" if score.has_finished else "InProgress")
            grade.set_score_given(score.points).set_score_maximum(score.out_of)
        await self._ask(lambda: self._grades("score", lineitem=url).put_grade(grade))

    def _grades(self, scope: str, **urls: str) -> AssignmentsGradesService:
        about: Any = {"scope": [SCOPE + scope], **urls}
        return AssignmentsGradesService(self._connector, about)

    async def _ask(self, job: Callable[[], T]) -> T:
        name = self.platform.name
        try:
            return await asyncio.wrap_future(self._threads.submit(job))
        except PlatformError:
            raise
        except LtiServiceException as error:
            status, said = error.response.status_code, error.response.text
            message = f"{name} answered HTTP {status}" + (
                f": {gist}" if (gist := _gist(said)) else "."
            )
            raise PlatformError(message, status, said) from None
        except requests.exceptions.InvalidSchema:
            message = f"{name} gave an address that is not among those registered for it."
        except requests.exceptions.SSLError:
            message = f"This server does not trust the certificate of {name}."
        except requests.TooManyRedirects:
            message = f"{name} sent the request on elsewhere, perhaps to a page for signing in."
        except (LtiException, ValueError, LookupError, TypeError, AttributeError):
            message = f"The answer from {name} could not be read."
        except requests.RequestException:
            message = f"{name} is not answering."
        raise PlatformError(message)


def _gist(said: str) -> str:
    """The start of an error's text, unless that is a web page."""
    words = " ".join(said[:200].split())
    return words if words.isprintable() and not words.startswith("<") else ""


def _pages(read: Callable[[str], tuple[Any, str | None]], url: str) -> Iterator[dict[str, Any]]:
    for _ in range(MOST_PAGES):
        found, following = read(url)
        yield from map(dict, found)
        if not following:
            return
        url = following
    raise PlatformError(f"The LMS's list did not end within {MOST_PAGES} pages.")


_client = lru_cache(32)(Client)


async def client_of(store: Store, platform: Platform) -> Client:
    """The same one, with its tokens, until the platform's settings or our key change."""
    return _client(platform, await own_key(store))


async def own_key(store: Store) -> Key:
    """The key to sign with. The first is made on need."""
    if key := await store.read(lms_platforms.signing_key):
        return key
    async with store.peers.turn("lms key"):
        return await store.write(lms_platforms.first_key, await new_key())


async def new_key() -> Key:
    """One that is not yet stored."""
    return Key(*await asyncio.to_thread(generate_key_pair, 2048))
