"""The making of one encounter, as a job."""

from pathlib import Path
from typing import NamedTuple

from manaquest.cards.card import Deck
from manaquest.library.library import Library
from manaquest.server.generator.previews import preview
from manaquest.server.jobs import Report
from manaquest.sim import generating
from manaquest.sim.runs import cores


class Task(NamedTuple):
    folder: Path
    order: generating.Order
    theme: str
    deck: Deck | None
    boss: str


def work(task: Task, report: Report) -> None:
    """Each report is changes to the `Commission`. The last has the file's `text` too."""
    library, order = Library(task.folder), task.order
    if task.deck:
        ladder = generating.from_deck(task.deck, order, task.boss)
    else:
        ladder = generating.from_theme(library, task.theme, order)
    tuned = generating.tune(
        library, ladder, order, cores(), lambda games, share: report(games=games, share=share)
    )
    report(made=preview(tuned), text=generating.as_toml(library, tuned))
