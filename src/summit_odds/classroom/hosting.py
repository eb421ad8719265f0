"""How a server is reached: at a laptop's own addresses, or at a school's, through a proxy."""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from urllib.parse import urlsplit

from .._checks import quoted
from ..errors import UserError


@dataclass(frozen=True)
class Hosting:
    """The defaults are a laptop's."""

    #: Such as "https://maths.school.example", as a browser would give it.
    origin: str = ""
    #: The home page's path.
    home: str = "/"
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    #: If a JupyterHub signs people in, its group of teachers.
    hub_teachers: str = ""

    @classmethod
    def at(cls, public_url: str, proxies: list[str], hub_teachers: str = "") -> "Hosting":
        """A school's, from what its operator typed."""
        try:
            url = urlsplit(public_url.strip())
            host, port = (url.hostname or "").encode("idna").decode(), url.port
        except ValueError:
            host = ""
        path = url.path.strip("/") if host else ""
        is_plain = all(each.isalnum() or each in "/-_.~" for each in path) and path.isascii()
        if not (host and is_plain and url.scheme in ("http", "https")) or url.query or url.username:
            example = "such as https://maths.school.example/summit-odds/"
            raise UserError(f"--public-url is an address {example}, not {quoted(public_url)}.")
        host = f"[{host}]" if ":" in host else host
        if url.scheme == "http" and not (
            hub_teachers or host in ("localhost", "127.0.0.1", "[::1]")
        ):
            raise UserError("--public-url must begin https://, or passwords could be overheard.")
        usual = 443 if url.scheme == "https" else 80
        origin = f"{url.scheme}://{host}" + f":{port}" * (port not in (None, usual))
        try:
            named = tuple(ip_network(each, strict=False) for each in proxies)
        except ValueError as error:
            raise UserError(f"--proxy is an address such as 127.0.0.1: {error}.") from None
        return cls(origin, f"/{path}/" if path else "/", named, hub_teachers)

    @property
    def is_secure(self) -> bool:
        """Whether visitors come over TLS."""
        return self.origin.startswith("https:")

    def visitors_address(self, peer: str, forwarded: str) -> str:
        """The last address on the way here that is not one of the named proxies."""
        address = peer
        for earlier in reversed(forwarded.split(",")):
            try:
                if not any(ip_address(address) in each for each in self.proxies):
                    break
                address = str(ip_address(earlier.strip()))
            except ValueError:
                break
        return address
