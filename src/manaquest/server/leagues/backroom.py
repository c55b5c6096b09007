"""A process of low priority, in which the bots of leagues think, so that no table is slowed."""

import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Concatenate, Final, ParamSpec, TypeVar

from manaquest.library.library import Library

P = ParamSpec("P")
T = TypeVar("T")

NICENESS: Final = 10


class Failed(Exception):
    """The job raised an error, or the process died."""


class Backroom:
    """For one thread, but any may `interrupt` it. The process ends however the server does."""

    def __init__(self, folder: Path) -> None:
        self._command = [sys.executable, "-P", "-m", __name__, str(folder)]
        self._process: subprocess.Popen[bytes] | None = None

    def run(
        self, job: Callable[Concatenate[Library, P], T], *given: P.args, **named: P.kwargs
    ) -> T:
        """`job` is a module's own function."""
        pipe = subprocess.PIPE
        process = self._process or subprocess.Popen(self._command, stdin=pipe, stdout=pipe)
        self._process = process
        assert process.stdin
        assert process.stdout
        try:
            pickle.dump((job, given, named), process.stdin)
            process.stdin.flush()
            answer: tuple[T, str] = pickle.load(process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            self.close()
            raise Failed("The bots' process has ended.") from error
        result, trace = answer
        if trace:
            raise Failed(trace)
        return result

    def interrupt(self) -> None:
        if process := self._process:
            process.kill()

    def close(self) -> None:
        """The next job starts another process."""
        process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(OSError), process:
                pass


def _serve(library: Library) -> None:
    while True:
        job, given, named = pickle.load(sys.stdin.buffer)
        try:
            answer = job(library, *given, **named), ""
        except Exception:
            answer = None, traceback.format_exc()
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle.
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        _serve(Library(Path(sys.argv[1])))
