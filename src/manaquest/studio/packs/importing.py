"""What a pack would change, and then the change itself."""

import tempfile
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Final, Literal

from msgspec import Struct

from manaquest.cards.errors import InputError
from manaquest.formats.checking import parse_any
from manaquest.library.clashes import name_clashes
from manaquest.library.content.reader import CardFile, Content, Source
from manaquest.library.content.shelf import beneath, stated_kind
from manaquest.library.library import Library
from manaquest.library.text_files import read_text
from manaquest.studio.keeping import Attic, plain_errors, write_whole
from manaquest.studio.packs.files import Pack, PackedFile, same_file_key
from manaquest.studio.packs.references import references
from manaquest.studio.reviewing import remarks_on

MOST_CARDS: Final = 5000


class ArrivingFile(Struct, frozen=True, kw_only=True):
    """`yours` is the user's file of the same name, or of the same kind and id, if there is one."""

    name: str
    kind: str
    title: str
    standing: Literal["new", "same", "differs"]
    yours: str = ""


class PackSurvey(Struct, frozen=True, kw_only=True):
    """`clashes` are of names. `faults` keep a file from being played, as a missing card does."""

    title: str
    files: tuple[ArrivingFile, ...]
    clashes: tuple[str, ...]
    faults: tuple[str, ...]


def survey(library: Library, pack: Pack) -> PackSurvey:
    """Nothing is written. Raises `InputError` for a pack that must not be imported."""
    sources = _sources(library, pack)
    files = tuple(_arriving(library, pack, file, sources.get(file.name)) for file in pack.files)
    found = (clash for each in sources.values() for clash in _clashes(library, each))
    clashes, faults = (*_namesakes(files), *found), _faults(library, pack)
    return PackSurvey(title=pack.title, files=files, clashes=clashes, faults=faults)


def unpack(library: Library, pack: Pack, overwrite: Collection[str] = ()) -> list[str]:
    """The names written. A file that differs is replaced only if it is named, and its text kept."""
    sources, home, written = _sources(library, pack), library.shelf.own_folder, []
    arriving = [
        (file, _arriving(library, pack, file, sources.get(file.name))) for file in pack.files
    ]
    for file, fate in arriving:
        if fate.standing == "same" or (fate.standing == "differs" and file.name not in overwrite):
            continue
        # One that names other files must lie where the pack has it, and so takes over from yours.
        stays = file.is_content and any(need.file for need in references(file.name, file.text))
        name = file.name if stays else fate.yours or file.name
        with plain_errors(file.name):
            if fate.yours:
                Attic(library.folder).keep(name, (home / fate.yours).read_bytes())
            write_whole(home / name, file.text.encode())
            if fate.yours and not (home / name).samefile(home / fate.yours):
                (home / fate.yours).unlink()
        written.append(name)
    library.refresh()
    return written


def _sources(library: Library, pack: Pack) -> dict[str, Source[Content]]:
    names, sources = {file.name for file in pack.files}, {}
    for file in (file for file in pack.files if file.is_content):
        folder = (library.shelf.own_folder / file.name).parent
        sources[file.name] = parse_any(file.text, Path(file.name), folder)
        if stated_kind(file.text) != sources[file.name].value.kind_name():
            raise InputError(f'{file.name} must start with a plain line of kind = "...".')
        for need in references(file.name, file.text):
            if need.file and need.file not in names:
                raise InputError(f'{file.name} names "{need.word}", which is not in the pack.')
    if sum(len(each.value.cards) for each in sources.values()) > MOST_CARDS:
        raise InputError(f"The pack has over {MOST_CARDS:,} cards, the most that one may have.")
    return sources


def _arriving(
    library: Library, pack: Pack, file: PackedFile, source: Source[Content] | None
) -> ArrivingFile:
    home, kind = library.shelf.own_folder, source.value.kind_name() if source else ""
    try:
        path = beneath(home, file.name)
    except InputError:
        raise InputError(f"{file.name} would be written outside the content folder.") from None
    if path.is_dir() or any(each.is_file() for each in path.parents):
        raise InputError(f"{file.name} cannot be written: a folder or a file is in its way.")
    own = (item for item in library.shelf if source and not item.built_in and item.kind == kind)
    twins = (e.path for e in own if same_file_key(e.id) == same_file_key(path.stem))
    packed = {home / each.name for each in pack.files}
    yours = path if path.exists() else next((e for e in twins if e not in packed), None)
    return ArrivingFile(
        name=file.name,
        kind=kind,
        title=source.title if source else path.stem,
        standing="new" if not yours else "same" if read_text(yours) == file.text else "differs",
        yours=yours.relative_to(home).as_posix() if yours else "",
    )


def _namesakes(files: Sequence[ArrivingFile]) -> Iterator[str]:
    first: dict[tuple[str, str], str] = {}
    for file in (each for each in files if each.kind not in ("", CardFile.kind_name())):
        if (other := first.setdefault((file.kind, Path(file.name).stem), file.name)) != file.name:
            yield f"{file.name} and {other} have one id, so that one hides the other. Rename one."


def _clashes(library: Library, source: Source[Content]) -> Iterator[str]:
    kind, id = source.value.kind_name(), Path(source.name).stem
    if (shelved := library.shelf.of_kind(kind).get(id)) and shelved.built_in:
        yield f'{source.name}: a built-in {kind} is called "{id}" too, and hides it. Make a copy.'
    yield from name_clashes(library, source)


def _faults(library: Library, pack: Pack) -> tuple[str, ...]:
    """It is checked by itself in a folder of its own, with the user's real cards."""
    with tempfile.TemporaryDirectory() as scratch:
        alone = Library(Path(scratch))
        alone.database, home = library.database, alone.shelf.own_folder
        for file in pack.files:
            with plain_errors(file.name):
                (home / file.name).parent.mkdir(parents=True, exist_ok=True)
                (home / file.name).write_bytes(file.text.encode())
        return tuple(
            f"{file.name}{f', line {remark.line}' * bool(remark.line)}: {remark.text}"
            for file in pack.files
            if file.is_content
            for remark in remarks_on(alone, file.text, home / file.name)
            if remark.fault
        )
