"""`manaquest pack`: content as one file, to pass round."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from manaquest.cards.errors import InputError
from manaquest.cli.output import JsonFlag, notice, print_json
from manaquest.library.decks import DECK_SUFFIXES
from manaquest.library.library import Library
from manaquest.library.names import did_you_mean, nearest
from manaquest.library.text_files import LARGEST_FILE, unreadable
from manaquest.studio.keeping import write_whole
from manaquest.studio.packs.exporting import gather
from manaquest.studio.packs.files import SUFFIX, Pack, read_pack, write_pack
from manaquest.studio.packs.importing import PackSurvey, survey, unpack
from manaquest.studio.shelving import id_for

app = typer.Typer(name="pack", help="Export and import packs of content.")

PackArgument = Annotated[Path, typer.Argument(help="A pack's file.")]
_LIST_SUFFIXES = {*DECK_SUFFIXES} - {".json"}
_STANDINGS = {"new": "new", "same": "you have it", "differs": "differs from yours"}


@app.command()
def export(
    content: Annotated[list[str], typer.Argument(help="Files, or ids of your own content.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help=f"By default TITLE{SUFFIX}.")
    ] = None,
    title: Annotated[str, typer.Option(help="By default that of the first file.")] = "",
    force: Annotated[bool, typer.Option("--force", help="Write over that file.")] = False,
) -> None:
    """Write content, and all of your own that it needs, as one file."""
    library = Library()
    pack = gather(library, [path for word in content for path in _files(library, word)], title)
    output = output or Path(id_for(pack.title, "content") + SUFFIX)
    if output.is_dir() or output.suffix.lower() in (".toml", *_LIST_SUFFIXES):
        raise InputError(f"A pack cannot be written as {output}. Name a file such as my{SUFFIX}.")
    if output.exists() and not force:
        raise InputError(f"{output} exists. Name another with --output, or pass --force.")
    data = write_pack(pack)
    for fault in survey(library, pack).faults:
        notice(f"Warning: {fault}")
    write_whole(output, data)
    print(f"Wrote {output}, with {', '.join(file.name for file in pack.files)}.")


@app.command()
def show(file: PackArgument, as_json: JsonFlag = False) -> None:
    """Say what a pack holds, and what importing it would change."""
    found = survey(Library(), _read(file))
    if as_json:
        print_json(found)
    else:
        _print(found)


@app.command("import")
def import_pack(
    file: PackArgument,
    overwrite: Annotated[
        bool | None,
        typer.Option("--overwrite/--keep", help="Your files that differ. By default, it asks."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Put a pack's files into your content folder."""
    library, pack = Library(), _read(file)
    found = survey(library, pack)
    differing = [each for each in found.files if each.standing == "differs"]
    if differing and overwrite is None and (as_json or not sys.stdin.isatty()):
        yours = ", ".join(each.yours for each in differing)
        raise InputError(f"The pack would replace {yours}. Pass --overwrite, or --keep for yours.")
    if not as_json:
        _print(found)
    replaced = [
        each.name
        for each in differing
        if (typer.confirm(f"Replace your {each.yours}?") if overwrite is None else overwrite)
    ]
    written = unpack(library, pack, replaced)
    if as_json:
        print_json({"written": written, "clashes": found.clashes, "faults": found.faults})
    else:
        print(f"Wrote {', '.join(written)}." if written else "Nothing was written.")


def _files(library: Library, word: str) -> list[Path]:
    if Path(word).is_file():
        if Path(word).suffix != ".toml":
            raise InputError(f"{word} is no content file: its name does not end in .toml.")
        return [Path(word).resolve()]
    own = [item for item in library.shelf if not item.built_in]
    if found := [item.path for item in own if item.id == word]:
        return found
    if any(item.id == word for item in library.shelf):
        raise InputError(f'"{word}" is built in, so everyone has it. Export a copy of your own.')
    hint = did_you_mean(nearest(word, [item.id for item in own]))
    raise InputError(f'"{word}" is no file, and no content of yours.{hint}')


def _read(path: Path) -> Pack:
    try:
        with path.open("rb") as file:
            return read_pack(file.read(LARGEST_FILE + 1), str(path))
    except OSError as error:
        raise unreadable(path, error) from error


def _print(found: PackSurvey) -> None:
    print(found.title)
    width = max(len(each.name) for each in found.files)
    for each in found.files:
        print(f"  {each.kind or 'deck list':<10} {each.name:<{width}}  {_STANDINGS[each.standing]}")
    for remark in (*found.clashes, *found.faults):
        print(f"Warning: {remark}")
