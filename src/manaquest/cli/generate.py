"""`manaquest generate`: content made to order."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from manaquest.cards.errors import InputError
from manaquest.cli.output import notice

app = typer.Typer(name="generate", help="Make content to order.")


@app.command()
def encounter(
    theme: Annotated[
        str | None, typer.Option(help='A creature type, colours, or a search: "t:dragon c:r".')
    ] = None,
    from_deck: Annotated[
        str | None, typer.Option(help="In place of a theme, a deck's file or id.")
    ] = None,
    boss: Annotated[str, typer.Option(help="With --from-deck; by default one is suggested.")] = "",
    difficulty: Annotated[
        str, typer.Option(help="easy, normal or hard: won 80%, 55% or 30% of the time.")
    ] = "normal",
    players: Annotated[int, typer.Option(help="The size of the party.")] = 2,
    deck: Annotated[
        list[str] | None, typer.Option(help="The party's decks; by default the class decks.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="One seed gives one encounter.")] = 0,
    games: Annotated[
        int | None, typer.Option(help="The most trial games. Fewer are quicker, and less exact.")
    ] = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Processes.")] = None,
    output: Annotated[Path | None, typer.Option(help="By default, standard output.")] = None,
) -> None:
    """Build an encounter from the cards at hand, and tune it by having bots play it."""
    from manaquest.library.decks import load_deck
    from manaquest.library.library import Library
    from manaquest.sim import generating
    from manaquest.sim.runs import cores

    if (theme is None) == (from_deck is None) or (boss and from_deck is None):
        raise InputError("Give either --theme, such as zombie, or --from-deck and perhaps --boss.")
    if output and (output.is_dir() or not output.parent.is_dir()):
        raise InputError(f"{output} cannot be written: name a file in a folder that exists.")
    library = Library()
    decks = [load_deck(library, word) for word in deck or ()]
    budget = generating.GAMES if games is None else games
    order = generating.Order(difficulty, players, seed, decks, budget)
    if from_deck is None:
        ladder = generating.from_theme(library, theme or "", order)
    else:
        ladder = generating.from_deck(load_deck(library, from_deck), order, boss)
    tuned = generating.tune(library, ladder, order, jobs or cores(), _show_progress)
    text, file = generating.as_toml(library, tuned), tuned.draft.file
    for remark in tuned.draft.remarks:
        notice(remark)
    notice(f"{file.title}, with {file.boss} as its boss. {tuned.verdict}")
    if output is None:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())  # TOML is UTF-8, whatever the console is.
        return
    try:
        output.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{output} cannot be written: {error.strerror}.") from None


def _show_progress(games: int, _: float) -> None:
    if sys.stderr.isatty():
        print(f"Trying it out: {games} games", end="\r", file=sys.stderr, flush=True)
