"""A job's process: pickled work in, and pickled reports out, of which the last is None."""

import os
import pickle
import signal
import sys
from contextlib import suppress
from typing import Final

from manaquest.cards.errors import InputError

NICENESS: Final = 10


def _send(facts: dict[str, object] | None) -> None:
    """With the server gone this fails, and so ends the work."""
    pickle.dump(facts, _reports)
    _reports.flush()


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(NICENESS)  # Tables come first.
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Its own processes end with it.
    _reports, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(KeyboardInterrupt, BrokenPipeError):
        try:
            pickle.load(sys.stdin.buffer)(lambda **facts: _send(facts))
        except InputError as error:
            _send({"error": str(error)})
        _send(None)
