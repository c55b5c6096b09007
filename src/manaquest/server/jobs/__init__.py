"""Long work, each piece in a process of its own at a low priority, so that no table is slowed."""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

S = TypeVar("S", bound=Struct)

_DIED: Final = "The work stopped unexpectedly. The server's log may say why."


class Report(Protocol):
    def __call__(self, **facts: object) -> None: ...


Work = Callable[[Report], None]
"""It is pickled, and so is what it reports. An `InputError` of its is reported as `error`."""


class Job:
    """`known` has the latest value of each fact that the work has reported."""

    def __init__(self, work: Work) -> None:
        self.known: dict[str, Any] = {}
        self.ended = threading.Event()
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        threading.Thread(target=self._follow, args=[work], daemon=True).start()

    def laid_over(self, start: S) -> S:
        """`start`, with each field that has been reported."""
        facts = self.known.items()
        return replace(
            start, **{key: fact for key, fact in facts if key in start.__struct_fields__}
        )

    def cancel(self) -> None:
        self.process.terminate()

    def _follow(self, work: Work) -> None:
        process, finished = self.process, False
        with suppress(OSError, EOFError, pickle.UnpicklingError), process:
            assert process.stdin
            assert process.stdout
            pickle.dump(work, process.stdin)
            process.stdin.close()
            while (facts := pickle.load(process.stdout)) is not None:
                self.known = self.known | facts
            finished = True
        if not finished:
            self.known = self.known | {"error": _DIED}
        self.ended.set()
