"""How much a server takes. docs/security.md states the same figures."""

import time
from collections.abc import Callable
from typing import Final

BODY_BYTES: Final = 256 * 1024
DECKS_BYTES: Final = 2 * 1024 * 1024
TABLE_FILE_BYTES: Final = 32 * 1024 * 1024
MESSAGE_BYTES: Final = 16 * 1024
BODY_SECONDS: Final = 60
NAME_LETTERS: Final = 24

STORED_TABLES: Final = 2000
OPEN_TABLES: Final = 300
PEOPLE_AT_A_TABLE: Final = 48
KEYS_OF_A_GUEST: Final = 100
SOCKETS_OF_A_PERSON: Final = 6
SOCKETS: Final = 600
CONNECTIONS: Final = 900
UNSENT_BYTES: Final = 16 * 1024 * 1024

REQUESTS_A_SECOND: Final = 30
REQUESTS_AT_ONCE: Final = 200
MESSAGES_A_SECOND: Final = 30
MESSAGES_AT_ONCE: Final = 200


class Allowance:
    """A token bucket for each caller: `at_once` in a burst, and then so many a second."""

    MOST_CALLERS: Final = 10_000

    def __init__(
        self, a_second: float, at_once: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._a_second, self._at_once, self._clock = a_second, at_once, clock
        self._buckets: dict[str, tuple[float, float]] = {}

    def allows(self, caller: str) -> bool:
        now = self._clock()
        left, then = self._buckets.pop(caller, (self._at_once, now))
        left = min(self._at_once, left + (now - then) * self._a_second)
        self._buckets[caller] = (left - 1 if left >= 1 else left), now
        if len(self._buckets) > self.MOST_CALLERS:
            del self._buckets[next(iter(self._buckets))]  # The one who called longest ago.
        return left >= 1
