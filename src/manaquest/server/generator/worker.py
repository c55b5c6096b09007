"""The process that makes one encounter: a pickled `Job` in, and pickled reports out."""

import os
import pickle
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

from manaquest.cards.card import Deck
from manaquest.cards.errors import InputError
from manaquest.library.library import Library
from manaquest.server.generator.previews import preview
from manaquest.sim import generating
from manaquest.sim.runs import cores

NICENESS: Final = 10


class Job(NamedTuple):
    folder: Path
    order: generating.Order
    theme: str
    deck: Deck | None
    boss: str


def work(job: Job) -> None:
    """Each report is changes to the `Commission`. The last has the file's `text`, or an `error`."""
    library, order = Library(job.folder), job.order
    try:
        if job.deck:
            ladder = generating.from_deck(job.deck, order, job.boss)
        else:
            ladder = generating.from_theme(library, job.theme, order)
        tuned = generating.tune(
            library, ladder, order, cores(), lambda games, share: _report(games=games, share=share)
        )
    except InputError as error:
        _report(error=str(error))
    else:
        _report(made=preview(tuned), text=generating.as_toml(library, tuned))


def _report(**changes: object) -> None:
    """With the server gone this fails, and so ends the work."""
    pickle.dump(changes, sys.stdout.buffer)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(NICENESS)  # Tables come first.
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Its own processes end with it.
    with suppress(KeyboardInterrupt, BrokenPipeError):
        work(pickle.load(sys.stdin.buffer))
