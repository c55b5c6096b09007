"""Makes one encounter at a time, in a process of its own, so that no table is slowed."""

import secrets
import threading
from functools import partial

from manaquest.server.generator import worker
from manaquest.server.jobs import Job
from manaquest.server.protocol.generator import Commission, EncounterOrder
from manaquest.server.refusals import Conflict


class Bench(Job):
    """One commission, and the process that works on it."""

    def __init__(self, wanted: EncounterOrder, task: worker.Task) -> None:
        super().__init__(partial(worker.work, task))
        self._ordered = Commission(id=secrets.token_hex(8), order=wanted)

    @property
    def commission(self) -> Commission:
        return self.laid_over(self._ordered)


class Workshop:
    """A new order takes the place of the last."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.bench: Bench | None = None

    def start(self, wanted: EncounterOrder, task: worker.Task) -> Commission:
        with self._lock:
            self._clear()
            self.bench = Bench(wanted, task)
            return self.bench.commission

    def finished(self, id: str) -> tuple[str, str]:
        """The title and the text of the file."""
        bench = self.bench
        if bench is None or bench.commission.id != id:
            raise Conflict("That encounter is no longer here. The same order makes it again.")
        if bench.commission.made is None:
            raise Conflict("That encounter has not been made yet.")
        return bench.commission.made.title, bench.known["text"]

    def cancel(self, id: str) -> None:
        with self._lock:
            if self.bench and self.bench.commission.id == id:
                self._clear()

    def close(self) -> None:
        with self._lock:
            self._clear()

    def _clear(self) -> None:
        if self.bench:
            self.bench.cancel()
        self.bench = None
