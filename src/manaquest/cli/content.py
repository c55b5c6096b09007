"""`manaquest content`: the built-in content, and the user's own."""

from typing import Annotated, Final

import typer

from manaquest.cards.errors import InputError
from manaquest.cli.output import JsonFlag, notice, print_json

app = typer.Typer(name="content", help="List decks, encounters and other content.")

_INGREDIENTS: Final = ("cards", "traps")


@app.command("list")
def list_content(
    everything: Annotated[bool, typer.Option("--all", help="Also cards and traps.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """List what can be played, by kind and id."""
    from manaquest.formats.checking import content_kinds
    from manaquest.library.content.reader import read_content
    from manaquest.library.library import Library

    kinds = content_kinds()
    found: dict[tuple[str, str], str] = {}
    for item in Library().shelf:
        if (item.kind, item.id) in found:
            notice(f'{item.path}: another {item.kind} is called "{item.id}". Rename this file.')
        elif everything or item.kind not in _INGREDIENTS:
            try:
                source = read_content(item.path, *(kind.type for kind in kinds.values()))
                found[source.value.kind_name(), item.id] = source.title
            except InputError as error:
                notice(str(error))
    rows = [{"kind": kind, "id": id, "title": found[kind, id]} for kind, id in sorted(found)]
    if as_json:
        print_json(rows)
        return
    width = max(len(row["id"]) for row in rows)
    for row in rows:
        print(f"{row['kind']:<10} {row['id']:<{width}}  {row['title']}")


@app.command()
def show(
    kind: Annotated[str, typer.Argument(help="Such as encounter.")],
    id: Annotated[str, typer.Argument(help="An id from `content list`.")],
) -> None:
    """Print a content file, to start one's own from."""
    from manaquest.library.library import Library
    from manaquest.library.text_files import read_text

    print(read_text(Library().shelf.find(kind, id)).rstrip())


@app.command()
def schema(kind: Annotated[str, typer.Argument(help="Such as encounter.")]) -> None:
    """Print the JSON Schema of a kind of file, for an editor."""
    from manaquest.formats.checking import content_kinds
    from manaquest.library.content.reader import json_schema
    from manaquest.library.names import one_of

    kinds = content_kinds()
    if kind not in kinds:
        raise InputError(f'No kind of content is called "{kind}". Choose {one_of(kinds)}.')
    print_json(json_schema(kinds[kind].type))
