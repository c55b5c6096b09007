"""The names and addresses by which this server may be reached."""

import socket
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from manaquest.cards.errors import InputError


class PublicUrl(NamedTuple):
    """Where a reverse proxy shows the server. `prefix` is empty or like `/magic`."""

    origin: str
    name: str
    prefix: str

    @classmethod
    def parse(cls, text: str) -> "PublicUrl":
        """
        >>> PublicUrl.parse("https://Example.org:443/magic/")
        PublicUrl(origin='https://example.org', name='example.org', prefix='/magic')
        """
        try:
            url = urlsplit(text)
            name = (url.hostname or "").encode("idna").decode()
            usual = {"http": 80, "https": 443}[url.scheme]
            port = "" if url.port in (None, usual) else f":{url.port}"
        except (ValueError, KeyError):
            name = ""
        if not name or url.query or url.fragment or url.username:
            raise InputError(f'"{text}" is no address such as https://example.org/manaquest/.')
        return cls(f"{url.scheme}://{bracketed(name)}{port}", name, url.path.rstrip("/"))

    def __str__(self) -> str:
        return f"{self.origin}{self.prefix}/"


def bracketed(name: str) -> str:
    """A name or address as a URL writes it."""
    return f"[{name}]" if ":" in name else name


def name_in(host_header: str) -> str:
    """
    >>> name_in("[::1]:8460"), name_in("LocalHost"), name_in("[")
    ('::1', 'localhost', '')
    """
    try:
        return urlsplit(f"//{host_header}").hostname or ""
    except ValueError:
        return ""


def is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def is_loopback(name: str) -> bool:
    return name == "localhost" or (is_address(name) and ip_address(name).is_loopback)


def machine_names() -> set[str]:
    """Names that no stranger's DNS can point here."""
    name = socket.gethostname().lower()
    return {"localhost", name, f"{name.removesuffix('.local')}.local"}


def network_addresses() -> list[str]:
    """This machine's addresses on private networks, a home router's first."""
    own = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    found = {ip_address(each) for each in own if isinstance(each, str)}
    near = (a for a in found if not (a.is_global or a.is_loopback or a.is_link_local))
    return sorted(map(str, near), key=lambda each: (not each.startswith("192.168."), each))
