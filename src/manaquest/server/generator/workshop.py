"""Makes one encounter at a time, in a process of its own, so that no table is slowed."""

import pickle
import secrets
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Final

from msgspec.structs import replace

from manaquest.server.generator import worker
from manaquest.server.protocol.generator import Commission, EncounterOrder
from manaquest.server.refusals import Conflict

_DIED: Final = "The generator stopped unexpectedly. The server's log may say why."


class Bench:
    """One commission, and the process that works on it. `text` is the finished file."""

    def __init__(self, wanted: EncounterOrder, job: worker.Job) -> None:
        self.commission = Commission(id=secrets.token_hex(8), order=wanted)
        self.text = ""
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", worker.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        threading.Thread(target=self._follow, args=[job], daemon=True).start()

    def _follow(self, job: worker.Job) -> None:
        process = self.process
        with suppress(OSError, EOFError, pickle.UnpicklingError), process:
            assert process.stdin
            assert process.stdout
            pickle.dump(job, process.stdin)
            process.stdin.close()
            while True:
                changes = pickle.load(process.stdout)
                self.text = changes.pop("text", "")
                self.commission = replace(self.commission, **changes)
        if not (self.commission.made or self.commission.error):
            self.commission = replace(self.commission, error=_DIED)


class Workshop:
    """A new order takes the place of the last."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.bench: Bench | None = None

    def start(self, wanted: EncounterOrder, job: worker.Job) -> Commission:
        with self._lock:
            self._clear()
            self.bench = Bench(wanted, job)
            return self.bench.commission

    def finished(self, id: str) -> tuple[str, str]:
        """The title and the text of the file."""
        bench = self.bench
        if bench is None or bench.commission.id != id:
            raise Conflict("That encounter is no longer here. The same order makes it again.")
        if bench.commission.made is None:
            raise Conflict("That encounter has not been made yet.")
        return bench.commission.made.title, bench.text

    def cancel(self, id: str) -> None:
        with self._lock:
            if self.bench and self.bench.commission.id == id:
                self._clear()

    def close(self) -> None:
        with self._lock:
            self._clear()

    def _clear(self) -> None:
        if self.bench:
            self.bench.process.terminate()
        self.bench = None
