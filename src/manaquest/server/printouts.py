"""The latest pages to print. A new tab brings no key, so each has an address too long to guess."""

import secrets
from threading import Lock
from typing import Final, NamedTuple

KEPT: Final = 12


class Page(NamedTuple):
    html: str
    policy: str


class Printouts:
    def __init__(self) -> None:
        self._pages: dict[str, Page] = {}
        self._lock = Lock()

    def keep(self, page: Page) -> str:
        """Gives its token."""
        token = secrets.token_urlsafe(18)
        with self._lock:
            self._pages = dict([*self._pages.items(), (token, page)][-KEPT:])
        return token

    def find(self, token: str) -> Page | None:
        return self._pages.get(token)
