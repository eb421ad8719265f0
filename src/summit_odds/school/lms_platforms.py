"""The platforms that an administrator has registered, our keys, and each launch's tickets."""

import json
import secrets
import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from sqlalchemy import Connection, func, select

from .._checks import quoted
from ..errors import UserError
from .lms_tables import keys, platforms, tickets
from .names import tidy_name
from .sign_ins import digest

FIELDS = {
    "name": "Name",
    "sites": "Its address",
    "client_id": "Client ID",
    "deployments": "Deployment ID",
    "issuer": "Issuer",
    "login_url": "Authentication URL",
    "token_url": "Access token URL",
    "keys_url": "Public keyset URL",
}
#: What an administrator need not type, by the kind of platform.
USUAL = {
    "moodle": {
        "name": "Moodle",
        "issuer": "{site}",
        "login_url": "{site}/mod/lti/auth.php",
        "token_url": "{site}/mod/lti/token.php",
        "keys_url": "{site}/mod/lti/certs.php",
    },
    "canvas": {
        "name": "Canvas",
        "issuer": "https://canvas.instructure.com",
        "login_url": "https://sso.canvaslms.com/api/lti/authorize_redirect",
        "token_url": "https://sso.canvaslms.com/login/oauth2/token",
        "keys_url": "https://sso.canvaslms.com/api/lti/security/jwks",
    },
}
LONGEST_FIELD = 1000
#: Seconds for which a key is still published, for what it signed just before it was replaced.
OLD_KEY_LASTS = 900


@dataclass(frozen=True)
class Platform:
    """A learning management system."""

    issuer: str
    client_id: str
    name: str
    sites: str
    deployments: str
    login_url: str
    token_url: str
    keys_url: str

    @classmethod
    def typed(cls, form: Mapping[str, str]) -> "Platform":
        """From an administrator's form."""
        site = next(iter(form.get("sites", "").split()), "").rstrip("/")
        usual, values = USUAL.get(form.get("kind", ""), {}), {}
        for field, label in FIELDS.items():
            value = " ".join(form.get(field, "").split()) or usual.get(field, "").format(site=site)
            if not value:
                raise UserError(f"Fill in “{label}”.")
            if len(value) > LONGEST_FIELD or not value.isprintable():
                raise UserError(f"“{label}” takes up to {LONGEST_FIELD:,} ordinary characters.")
            values[field] = value
        made = cls(**values | {"name": tidy_name(values["name"])})
        for address in (*made.sites.split(), made.login_url, made.token_url, made.keys_url):
            origin_of(address)
        return made

    @property
    def origins(self) -> list[str]:
        """All that the administrator named. Nothing is sent anywhere else."""
        named = (*self.sites.split(), self.login_url, self.token_url, self.keys_url)
        return sorted({origin_of(each) for each in named})

    def has(self, address: str) -> bool:
        """Whether an address is at one of those."""
        return address.lower().startswith(tuple(f"{each}/" for each in self.origins))


def origin_of(address: str) -> str:
    """An address's scheme, host and port."""
    try:
        url = urlsplit(address)
        host, _ = url.hostname or "", url.port
    except ValueError:
        host = ""
    is_plain = host and all(each.isalnum() or each in ".-:[]" for each in url.netloc)
    if not (is_plain and address.isascii() and " " not in address):
        raise UserError(f"{quoted(address)} is not an address such as https://lms.school.example.")
    if url.scheme != "https" and not (url.scheme == "http" and host in ("localhost", "127.0.0.1")):
        raise UserError(f"{quoted(address)} must begin https://, or marks could be overheard.")
    return f"{url.scheme}://{url.netloc.lower()}"


def registered(db: Connection) -> list[Platform]:
    """All of them."""
    found = db.execute(select(platforms).order_by("name", "client_id"))
    return [Platform(*row) for row in found]


def register(db: Connection, platform: Platform) -> None:
    """Add a platform, or change the one with its issuer and client id."""
    forget(db, platform.issuer, platform.client_id)
    db.execute(platforms.insert(), asdict(platform))


def forget(db: Connection, issuer: str, client_id: str) -> None:
    """Its classes stay, and are linked again if it is registered again."""
    db.execute(platforms.delete().filter_by(issuer=issuer, client_id=client_id))


class Key(NamedTuple):
    """As PEM."""

    private: str
    public: str


def signing_key(db: Connection) -> Key | None:
    """The one that is in use."""
    row = db.execute(select(keys.c.private, keys.c.public).filter_by(expires=None)).first()
    return Key(*row) if row else None


def public_keys(db: Connection) -> list[str]:
    """Those that a platform should trust."""
    is_good = keys.c.expires.is_(None) | (keys.c.expires > time.time())
    return list(db.scalars(select(keys.c.public).where(is_good).order_by("place")))


def first_key(db: Connection, new: Key) -> Key:
    """Sign with this, unless another request has just made one."""
    if key := signing_key(db):
        return key
    replace_key(db, new)
    return new


def replace_key(db: Connection, new: Key) -> None:
    """Sign with this from now on."""
    ends = int(time.time()) + OLD_KEY_LASTS
    place = 1 + (db.scalar(select(func.max(keys.c.place))) or 0)
    db.execute(keys.delete().where(keys.c.expires < time.time()))
    db.execute(keys.update().filter_by(expires=None).values(private=None, expires=ends))
    db.execute(keys.insert(), new._asdict() | {"place": place})


def new_secret() -> str:
    """A ticket, or a nonce."""
    return secrets.token_hex(24)


def issue(
    db: Connection, kind: str, about: dict[str, Any], seconds: int, person: int | None = None
) -> str:
    """A ticket for one kind of step. Only its digest is stored."""
    ticket, now = new_secret(), int(time.time())
    row = {"digest": digest(kind + ticket), "about": json.dumps(about), "person": person}
    db.execute(tickets.insert(), row | {"is_spent": False, "expires": now + seconds})
    return ticket


def spend(db: Connection, kind: str, ticket: str) -> dict[str, Any] | None:
    """What a ticket is about, with its `person` and whether it `was_spent`, unless it has ended."""
    which = (tickets.c.digest == digest(kind + ticket)) & (tickets.c.expires > time.time())
    if (row := db.execute(select(tickets).where(which)).first()) is None:
        return None
    db.execute(tickets.update().where(which).values(is_spent=True))
    return {**json.loads(row.about), "person": row.person, "was_spent": row.is_spent}


def has_old_tickets(db: Connection) -> bool:
    """Whether any has ended."""
    return bool(db.execute(select(tickets).where(tickets.c.expires < time.time()).limit(1)).first())


def clear_tickets(db: Connection) -> None:
    """Forget those that have ended."""
    db.execute(tickets.delete().where(tickets.c.expires < time.time()))
