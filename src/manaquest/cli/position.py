"""`manaquest position`: play positions, and print the state that each leads to."""

import sys
from codecs import BOM_UTF8
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from manaquest.cards.errors import InputError
from manaquest.cli.output import print_json

app = typer.Typer()


@app.command()
def position(
    file: Annotated[str, typer.Argument(help="JSON Lines, or - for standard input.")],
) -> None:
    """Play positions, and print a line of JSON for each."""
    if file == "-":
        _play(sys.stdin.buffer)
        return
    try:
        lines = Path(file).open("rb")  # noqa: SIM115 - only the opening is the user's to mend
    except OSError as error:
        raise InputError(f"{file} cannot be read: {error.strerror}.") from error
    with lines:
        _play(lines)


def _play(lines: Iterable[bytes]) -> None:
    from manaquest.library.library import Library
    from manaquest.sim.positions.playing import play_position

    library = Library()
    for line in lines:
        if line := line.removeprefix(BOM_UTF8).strip():
            print_json(play_position(library, line))
            sys.stdout.flush()
