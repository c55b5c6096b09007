"""`manaquest cards`: the card database."""

import typer

app = typer.Typer(name="cards", help="Bring in real cards, and look them up.")
