"""`manaquest print`: cards, sheets and rules for a real table."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from manaquest.cards.errors import InputError
from manaquest.cli import running as r
from manaquest.formats.catalogue import Offering
from manaquest.formats.kits import Kit
from manaquest.library.library import Library
from manaquest.printing.jobs import PARTS, Options, Paper, job_for
from manaquest.printing.page import as_page
from manaquest.printing.subjects import Draft, Reading, Subject, locate

app = typer.Typer()

PartName = StrEnum("PartName", {part: part for part in PARTS})  # type: ignore[misc]


@app.command("print")
def print_content(
    contents: Annotated[
        list[str],
        typer.Argument(metavar="CONTENT...", help="Ids, files, or formats for their rules alone."),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The HTML file to write.")],
    players: Annotated[
        int | None, typer.Option("--players", help="How many seats. In a raid, the DM has one.")
    ] = None,
    rule: r.Rules = None,
    paper: Annotated[Paper, typer.Option("--paper", case_sensitive=False)] = "a4",
    ink_saving: Annotated[bool, typer.Option("--ink-saving", help="Black on white.")] = False,
    proxies: Annotated[
        bool, typer.Option("--proxies", help="Print real cards too, but for basic lands.")
    ] = False,
    only: Annotated[
        list[PartName] | None, typer.Option("--only", help="Just this part. May be repeated.")
    ] = None,
) -> None:
    """Write a page to print: cards with cut marks, a sheet, a pull list and the rules.

    House rules are for the first CONTENT.
    """
    if output.suffix.lower() not in (".html", ".htm"):
        raise InputError(
            f"The page is HTML, so call it {output.stem or 'sheets'}.html. "
            "A browser can then print it, or save it as a PDF."
        )
    library, rules = Library(), dict(map(r.house_rule, rule or ()))
    subjects = [
        _subject(library, locate(library, word), players, {} if place else rules)
        for place, word in enumerate(contents)
    ]
    parts = tuple(part for part in PARTS if not only or part in only)
    options = Options(paper=paper, ink_saving=ink_saving, parts=parts)
    job = job_for(library, subjects, proxies=proxies)
    page = as_page(job, options)
    with r.writing(output) as file:
        file.write(page)
    written = (words for part, words in job.descriptions.items() if part in parts)
    print(f"Wrote {output}: {', '.join(written)}.")
    print("Open it in a browser, and print it at 100% scale.")


def _subject(
    library: Library, found: Draft | Offering, seats: int | None, rules: dict[str, object]
) -> Subject:
    if isinstance(found, Offering):
        if rules:
            raise InputError("A summary of the rules has no house rules. Name some content first.")
        return Subject(Kit(found.title), found)
    reading = Reading(library, found)
    if seats is not None and reading.format and reading.format.master_is_player:
        low, high = reading.format.players[0] + 1, reading.format.players[-1] + 1
        if not low <= seats <= high:
            master = f"the {reading.format.master_seat} among them"
            raise InputError(f"{reading.format.title} is for {low} to {high} players, {master}.")
        seats -= 1
    return reading.subject(seats, rules)
