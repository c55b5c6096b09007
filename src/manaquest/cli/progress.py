"""Shows how far a download or an import has come, on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from manaquest.cli.output import notice
from manaquest.library.card_data.importing import OnProgress, Progress

_LABELS: Final = {
    "downloading": "Downloading",
    "waiting": "The service is busy; waiting",
    "reading": "Reading cards",
}


@contextmanager
def showing_progress() -> Iterator[OnProgress]:
    """A bar on a terminal. In a log, a line for each quarter, after the first."""
    if not sys.stderr.isatty():
        shown: set[tuple[str, int]] = set()

        def log(step: Progress) -> None:
            quarter = 4 * step.done // step.total if step.total else 0
            worth_it = step.stage == "waiting" or (step.total or 0) > 1_000_000
            if worth_it and 0 < quarter < 4 and (step.stage, quarter) not in shown:
                shown.add((step.stage, quarter))
                notice(f"{_LABELS[step.stage]}: {25 * quarter}%")

        yield log
        return

    import rich.console
    import rich.progress

    with rich.progress.Progress(console=rich.console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda step: bar.update(
            task, description=_LABELS[step.stage], completed=step.done, total=step.total
        )
