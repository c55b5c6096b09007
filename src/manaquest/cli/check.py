"""`manaquest check`: find what is wrong with content files."""

from pathlib import Path
from typing import Annotated

import typer

from manaquest.cards.errors import InputError
from manaquest.cli.output import JsonFlag, notice, print_json

app = typer.Typer()


@app.command()
def check(
    files: Annotated[list[str], typer.Argument(help="Files, or ids from `content list`.")],
    as_json: JsonFlag = False,
) -> None:
    """Check content files. A fault exits with 2; a warning does not."""
    from manaquest.formats.checking import check_file
    from manaquest.library.library import Library
    from manaquest.library.text_files import read_text
    from manaquest.studio.reviewing import hints_for

    library, reports = Library(), []
    for name in files:
        shelved = [item for item in library.shelf if item.id == name]
        path = Path(name)
        if shelved and not path.is_file():
            path = min(shelved, key=lambda item: item.kind == "cards").path
        error, warnings, hints = None, [], []
        try:
            warnings = check_file(library, path)
            hints = list(hints_for(read_text(path), str(path))) if warnings else []
        except InputError as fault:
            notice(error := str(fault))
        reports.append({"file": name, "error": error, "warnings": warnings, "hints": hints})
        if not (as_json or error):
            count = f", with {len(warnings)} warning{'s' * (len(warnings) > 1)}" * bool(warnings)
            said = [f"Warning: {each}" for each in warnings] + [f"Hint: {each}" for each in hints]
            print(*said, f"{name} is sound{count}.", sep="\n")
    if as_json:
        print_json(reports)
    if any(report["error"] for report in reports):
        raise typer.Exit(2)
