"""`manaquest cards`: the card database.

The grammar and the HTTP client are slow to import, so only the commands that use them do.
"""

import re
import sys
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from manaquest.cards.errors import InputError
from manaquest.cli.output import JsonFlag, notice, print_json
from manaquest.cli.progress import showing_progress
from manaquest.library.card_data.importing import ImportReport, import_cards
from manaquest.library.card_data.services import Service
from manaquest.library.entries import Entry
from manaquest.library.library import Library
from manaquest.library.search.query import search

app = typer.Typer(name="cards", help="Bring in real cards, and look them up.")

_NO_REAL_CARDS = "Real cards have not been imported yet: run `manaquest cards sync`."


@app.command()
def sync(
    source: Annotated[
        Service, typer.Option(case_sensitive=False, help="Where to download from.")
    ] = Service.MTGJSON,
    force: Annotated[bool, typer.Option("--force", help="Even if synced today.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Download every real card."""
    from manaquest.library.card_data.sync import sync_cards

    database = Library().database
    with showing_progress() as on_progress:
        report = sync_cards(database, source, on_progress, force=force)
    if report is None:
        notice("The cards were synced within the last 24 hours. --force downloads them again.")
    if report or as_json:
        _print_report(report or ImportReport(total=database.count()), as_json)


@app.command("import")
def import_file(
    file: Annotated[Path, typer.Argument(help="JSON or JSON Lines; plain, gz, xz or zip.")],
    as_json: JsonFlag = False,
) -> None:
    """Read real cards from a file of MTGJSON or Scryfall."""
    with showing_progress() as on_progress:
        report = import_cards(Library().database, file, on_progress)
    _print_report(report, as_json)


@app.command()
def show(
    name: Annotated[list[str], typer.Argument(help="The card's name.")], as_json: JsonFlag = False
) -> None:
    """Print a card, and how each of its lines was understood."""
    from manaquest.cli.card_text import card_json, explained
    from manaquest.formats.catalogue import load_phrases
    from manaquest.oracle import compile_card

    load_phrases()
    entry = Library().entry(" ".join(name))
    compiled = compile_card(entry.card)
    if as_json:
        print_json(card_json(entry) | {"automated": compiled.automated, "unread": compiled.unread})
    else:
        print(*explained(entry, compiled), sep="\n")


# A query may start with a minus, which must not be read as short options.
@app.command(
    "search", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]}
)
def search_cards(
    query: Annotated[list[str], typer.Argument(help="Such as: 't:goblin mv<=2 -is:assisted'")],
    limit: Annotated[
        int | None, typer.Option(min=1, help="The most to list. On a terminal, 100.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Find cards, with Scryfall's syntax."""
    from manaquest.cli.card_text import card_json, one_line

    for word in query:
        if word.startswith("--"):
            raise InputError(f"No such option: {word}. See `manaquest cards search --help`.")
    library = Library()
    found = search(library, query[0] if len(query) == 1 else " ".join(map(_requoted, query)))
    limit = limit or (100 if sys.stdout.isatty() else None)
    shown = list(islice(found, limit))
    if as_json:
        print_json([card_json(entry) for entry in shown])
        return
    for entry in shown:
        print(one_line(entry.card))
    if next(found, None):
        notice(f"More cards fit than these {len(shown)}. Narrow the search, or raise --limit.")
    elif not shown:
        notice("No card fits.")
    if not library.has_real_cards:
        notice(_NO_REAL_CARDS)


def _requoted(word: str) -> str:
    """The shell has taken the quotes off `o:"draw a card"`."""
    return re.sub(r'^(-?(?:[a-z]+[:=]|!))([^":<>=]* [^":<>=]*)$', r'\1"\2"', word)


@app.command()
def coverage(
    top: Annotated[int, typer.Option(min=0, help="How many unread phrases to rank.")] = 30,
    query: Annotated[str, typer.Option(help="Only the cards that fit this search.")] = "",
    as_json: JsonFlag = False,
) -> None:
    """Count the cards that are automated, and rank the phrases that block the rest."""
    from manaquest.formats.catalogue import load_phrases
    from manaquest.library.coverage import Ranking, compile_all

    load_phrases()
    library = Library()
    entries = list(search(library, query)) if query else library.entries()
    if not library.has_real_cards:
        notice(_NO_REAL_CARDS)
    # Planes, schemes and jokes would crowd the ranking.
    ranks_all = bool(query) or not any(entry.legalities for entry in entries)
    ranking, automated = Ranking(), []
    for entry, card in zip(entries, compile_all(entry.card for entry in entries), strict=True):
        if as_json:
            print_json(
                {"name": entry.card.name, "automated": card.automated, "unread": card.unread}
            )
        elif card.automated:
            automated.append(entry)
        elif top and (entry.legalities or ranks_all):
            ranking.add(card)
    if as_json:
        return
    print(_share(len(automated), len(entries), "cards"))
    if legal := sum(map(_is_vintage, entries)):
        print(_share(sum(map(_is_vintage, automated)), legal, "Vintage-legal cards"))
    if blockers := ranking.top(top):
        print(
            "\nThe phrases that keep the most cards assisted. `only` counts the cards that have no"
        )
        print("other. N is a number, {M} is mana, ~ is the card, and an example is in brackets.")
        print("\ncards  only  unread phrase")
    for row in blockers:
        print(f"{row.cards:5} {row.only:5}  {row.phrase}  [{row.example}]")


def _is_vintage(entry: Entry) -> bool:
    return entry.legalities.get("vintage") in ("legal", "restricted")


def _share(part: int, whole: int, what: str) -> str:
    return f"Automated: {part:,} of {whole:,} {what} ({part / max(1, whole):.1%})"


def _print_report(report: ImportReport, as_json: bool) -> None:
    if as_json:
        print_json(report)
        return
    for reason in report.unreadable[:10]:
        notice(f"Left out {reason}.")
    if len(report.unreadable) > 10:
        notice(f"Left out {len(report.unreadable) - 10:,} more; --json lists them all.")
    read = "1 card" if report.cards == 1 else f"{report.cards:,} cards"
    skipped = f" (tokens and the like left out: {report.not_cards:,})" if report.not_cards else ""
    print(f"Read {read}{skipped}. The database now has {report.total:,}.")
