"""A platform's signed word on who has come, from where and for what: checked, and then read."""

import re
import time
from dataclasses import dataclass
from typing import Any

from jwcrypto.common import JWException
from jwt import PyJWTError
from pylti1p3.exception import LtiException
from pylti1p3.message_launch import MessageLaunch
from pylti1p3.registration import Registration

from ...errors import UserError
from ...marks.importers import Entrant
from ...school.lms_courses import Member, account_of
from ...school.lms_platforms import Platform
from ...school.names import LONGEST_NAME, tidy_name
from .client import SCOPE, Client

#: Seconds by which a platform's clock may be ahead of ours.
LEEWAY = 60
LONGEST_ID, LONGEST_URL = 255, 1000
#: A role in the course itself, or one of its sub-roles. One in the institution counts for nothing.
_ROLE = re.compile(r"http://purl\.imsglobal\.org/vocab/lis/v2/membership[#/](\w+)(?:#\w+)?|(\w+)")
_UNREADABLE = (LtiException, PyJWTError, JWException, ValueError, TypeError, AttributeError)


@dataclass(frozen=True)
class Launch:
    """The claims of a launch that has been checked."""

    platform: Platform
    claims: dict[str, Any]

    def claim(self, name: str, service: str = "lti") -> Any:
        """One of LTI's own."""
        return self.claims.get(f"https://purl.imsglobal.org/spec/{service}/claim/{name}")

    def part(self, name: str, service: str = "lti") -> dict[str, Any]:
        """One that holds others."""
        return found if isinstance(found := self.claim(name, service), dict) else {}

    @property
    def member(self) -> Member | None:
        """Who has come, if they teach or learn in the course."""
        about = {"user_id": self.claims["sub"], "roles": self.claim("roles")}
        school_id = {"lis_person_sourcedid": self.part("lis").get("person_sourcedid")}
        return member_in(self.claims | about | school_id)

    @property
    def course(self) -> tuple[str, str]:
        """The account of the course's class, and a name for it."""
        context = self.part("context")
        if not (id_ := text(context.get("id"))):
            raise UserError("Open Summit Odds from inside a course.")
        name = _name(context.get("title")) or _name(context.get("label")) or self.platform.name
        return account_of(self.platform.issuer, text(self.claim("deployment_id")), id_), name

    @property
    def services(self) -> dict[str, str]:
        """Those of the course's `roster_url` and `columns_url` that are offered."""
        roster = self.part("namesroleservice", "lti-nrps").get("context_memberships_url")
        found = {
            "roster_url": text(roster, LONGEST_URL),
            "columns_url": self._grades_url("lineitems", "lineitem.readonly"),
        }
        return {name: url for name, url in found.items() if url}

    @property
    def column(self) -> str:
        """Where this link's scores go, if anywhere."""
        return self._grades_url("lineitem", "score")

    @property
    def deep_linking(self) -> dict[str, Any] | None:
        """Its settings, if the platform is asking what to link to."""
        is_asking = self.claim("message_type") == "LtiDeepLinkingRequest"
        return self.part("deep_linking_settings", "lti-dl") if is_asking else None

    def _grades_url(self, name: str, scope: str) -> str:
        endpoint = self.part("endpoint", "lti-ags")
        scopes = _list(endpoint.get("scope"))
        return text(endpoint.get(name), LONGEST_URL) if SCOPE + scope in scopes else ""


def member_in(told: dict[str, Any]) -> Member | None:
    """One of a roster's members, if they are active, and teach or learn."""
    matches = (_ROLE.fullmatch(str(each)) for each in _list(told.get("roles")))
    roles = {found[1] or found[2] for found in matches if found}
    is_teacher, account = bool(roles & {"Instructor", "Administrator"}), text(told.get("user_id"))
    is_active = (told.get("status") or "Active") == "Active"
    if not (account and is_active and (is_teacher or "Learner" in roles)):
        return None
    parts = (_name(told.get(each)) for each in ("given_name", "family_name"))
    name = _name(told.get("name")) or _name(" ".join(parts))
    ids = (text(told.get(each)) for each in ("lis_person_sourcedid", "email"))
    return Member(account, Entrant(name, *ids), is_teacher)


def text(value: object, longest: int = LONGEST_ID) -> str:
    """An id or an address, or "" if it is not fit to store. Some platforms' ids are numbers."""
    found = str(value) if isinstance(value, str | int) else ""
    return found if len(found) <= longest and found.isprintable() else ""


def _name(value: object) -> str:
    return tidy_name(value[:LONGEST_NAME]) if isinstance(value, str) else ""


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


class _Token(MessageLaunch[Any, Any, Any, Any]):
    """The library's checks of a signature and a message.

    Its check of a nonce lets one be used again, and that of a state needs a cookie in the frame.
    """

    def __init__(self, token: str, keys: Any) -> None:
        unused: Any = object()
        super().__init__(unused, unused, session_service=unused, cookie_service=unused)
        self._token, self._registration = token, Registration().set_key_set(keys)
        self.set_auto_validation(False)
        # It would allow no leeway in `iat` and `nbf`, and would take a token that never ends.
        unchecked: Any = dict.fromkeys(("verify_aud", "verify_iat", "verify_nbf"), False)
        self.set_jwt_verify_options(unchecked | {"require": ["exp", "iat"]})

    def _get_request_param(self, key: str) -> str:
        return self._token

    def claims(self) -> dict[str, Any]:
        try:
            self.validate_jwt_format().validate_jwt_signature().validate_message()
        except _UNREADABLE as error:
            why = error if isinstance(error, LtiException) else "It can't be read"
            raise UserError(f"The launch did not pass its checks: {why}") from None
        return dict(self.get_launch_data())


async def checked(client: Client, token: str, nonce: str, address: str) -> Launch:
    """The launch that answers our request with this nonce, for the server at `address`."""
    platform, known = client.platform, client.known_keys
    try:
        claims = _Token(token, known or await client.read_keys()).claims()
    except UserError:
        if not known:
            raise
        claims = _Token(token, await client.read_keys()).claims()  # It may have a new key.
    launch, ours, soon = Launch(platform, claims), platform.client_id, time.time() + LEEWAY
    begins = (claims["iat"], claims.get("nbf", 0))
    faults = {
        "It answers another request.": claims.get("nonce") != nonce,
        "It comes from another issuer.": claims.get("iss") != platform.issuer,
        "It is for another client ID.": claims.get("aud") not in (ours, [ours])
        or claims.get("azp", ours) != ours,
        "It is for another address.": not f"{launch.claim('target_link_uri')}/".startswith(address),
        "It is dated in the future, so one of the servers' clocks is wrong.": not all(
            isinstance(each, int | float) and each < soon for each in begins
        ),
        "It is of a kind that Summit Odds does not take.": launch.claim("message_type")
        not in ("LtiResourceLinkRequest", "LtiDeepLinkingRequest"),
    }
    for fault, is_found in faults.items():
        if is_found:
            raise UserError(f"The launch did not pass its checks. {fault}")
    if (deployment := text(launch.claim("deployment_id"))) not in platform.deployments.split():
        raise UserError(f"An administrator has yet to register the deployment ID “{deployment}”.")
    return launch
