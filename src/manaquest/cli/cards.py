"""`manaquest cards`: the card database."""

from pathlib import Path
from typing import Annotated

import typer

from manaquest.cli.output import JsonFlag, notice, print_json
from manaquest.cli.progress import showing_progress
from manaquest.library.card_data.importing import ImportReport, import_cards
from manaquest.library.library import Library

app = typer.Typer(name="cards", help="Bring in real cards, and look them up.")


@app.command("import")
def import_file(
    file: Annotated[Path, typer.Argument(help="JSON or JSON Lines; plain, gz, xz or zip.")],
    as_json: JsonFlag = False,
) -> None:
    """Read real cards from a file of MTGJSON or Scryfall."""
    with showing_progress() as on_progress:
        report = import_cards(Library().database, file, on_progress)
    _print_report(report, as_json)


def _print_report(report: ImportReport, as_json: bool) -> None:
    if as_json:
        print_json(report)
        return
    for reason in report.unreadable[:10]:
        notice(f"Left out {reason}.")
    if len(report.unreadable) > 10:
        notice(f"Left out {len(report.unreadable) - 10:,} more; --json lists them all.")
    skipped = f", and passed over {report.not_cards:,} tokens and the like" * bool(report.not_cards)
    print(f"Read {report.cards:,} cards{skipped}. The database now has {report.total:,}.")
