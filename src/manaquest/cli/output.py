"""How commands print. Results go to standard output; progress and notices never do."""

import sys
from typing import Annotated

import msgspec
import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print only JSON.")]


def print_json(value: object) -> None:
    """Print one line of JSON."""
    print(msgspec.json.encode(value).decode())


def notice(message: str) -> None:
    print(message, file=sys.stderr)
