"""The sync of real cards, run in the background while the page watches."""

import logging
import threading

from manaquest.cards.errors import InputError
from manaquest.library.card_data.importing import ImportReport, Progress
from manaquest.library.card_data.services import Service
from manaquest.library.card_data.sync import sync_cards
from manaquest.library.library import Library
from manaquest.server.protocol.library import LibraryState, SyncProgress

_log = logging.getLogger(__name__)


class _Stopped(Exception):
    pass


class Syncer:
    """At most one sync runs. Whatever ends it early leaves the old cards in place."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._stopping = False
        self._progress: SyncProgress | None = None
        self._outcome = self._error = ""

    def start(self, service: Service) -> None:
        with self._lock:
            if self._progress is None:
                self._progress, self._outcome, self._error = SyncProgress("starting"), "", ""
                self._thread = threading.Thread(target=self._run, args=[service], daemon=True)
                self._thread.start()

    def state(self, *, for_host: bool) -> LibraryState:
        """An error may name a folder of the host's, so only the host is told."""
        with self._lock:
            progress, outcome, error = self._progress, self._outcome, self._error
        real = self._library.database.count()
        return LibraryState(
            cards=real or len(self._library.entries()),
            has_real_cards=bool(real),
            may_sync=for_host,
            progress=progress,
            outcome=outcome,
            error=error if for_host else "",
        )

    def close(self) -> None:
        """Gives a running sync a moment to delete its download."""
        self._stopping = True
        if self._thread:
            self._thread.join(2)

    def _run(self, service: Service) -> None:
        outcome = error = ""
        try:
            outcome = _words_for(sync_cards(self._library.database, service, self._note))
        except _Stopped:
            pass
        except InputError as failure:
            error = str(failure).partition(" Try again later")[0]
        except Exception:
            _log.exception("The card sync failed.")
            error = "The sync failed unexpectedly. No card was changed; the server's log has more."
        with self._lock:
            self._progress, self._outcome, self._error = None, outcome, error

    def _note(self, step: Progress) -> None:
        if self._stopping:
            raise _Stopped
        self._progress = SyncProgress(step.stage, step.done, step.total)


def _words_for(report: ImportReport | None) -> str:
    if report is None:
        return "The cards are up to date: they were fetched within the last day."
    left_out = f" {len(report.unreadable):,} could not be read." if report.unreadable else ""
    return f"Done: {report.cards:,} cards were fetched.{left_out}"
