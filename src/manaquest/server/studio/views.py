"""What the studio's pages are told of kinds and files."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import offering
from manaquest.formats.checking import content_kinds
from manaquest.library.content.lines import key_lines
from manaquest.library.content.reader import CardFile
from manaquest.library.content.shelf import built_in, stated_kind
from manaquest.library.library import Library
from manaquest.library.text_files import read_text
from manaquest.server.protocol.studio import KeyLine, OpenFile, StudioFile, StudioKind, StudioShelf
from manaquest.server.studio.trials import played_by, usual_games
from manaquest.studio.desk import Desk, Standing
from manaquest.studio.documents import document_of, lent_names
from manaquest.studio.forms import form_of
from manaquest.studio.keeping import digest
from manaquest.studio.reviewing import ContentRemark, remarks_on
from manaquest.studio.starting import borrower_of, format_for


def kinds_view(library: Library) -> Iterator[StudioKind]:
    for name, kind in content_kinds().items():
        offered = offering(format) if (format := played_by(name)) else None
        borrower = None if offered else borrower_of(name)
        yield StudioKind(
            kind=name,
            form=form_of(kind.type),
            names=tuple(_names(library, name, lends=bool(borrower))),
            format=format_for(name),
            borrower=borrower[0] if borrower else "",
            players=tuple(offered.players) if offered else (),
            usual_players=offered.default_players if offered else 0,
            usual_games=usual_games(name),
            levers=tuple(e.key for e in offered.levers) if offered and format_for(name) else (),
        )


def shelf_view(library: Library, desk: Desk) -> StudioShelf:
    own = []
    for name in desk.names():
        try:
            draft, standing = desk.open(name)
            own.append(_file(name, draft.text, standing))
        except InputError:  # Opening it will say why.
            own.append(_file(name, "", "saved"))
    folder = str(library.shelf.own_folder)
    return StudioShelf(folder=folder, own=tuple(own), built_in=_built_in_files())


def open_view(library: Library, desk: Desk, name: str) -> OpenFile:
    library.refresh()
    (draft, standing), path = desk.open(name), desk.path(name)
    file, document = _file(name, draft.text, standing), document_of(draft.text)
    remarks = remarks_on(library, draft.text, path)
    if (first := library.shelf.of_kind(file.kind).get(file.id)) and first.path != path:
        hidden = f'Another {file.kind} is called "{file.id}", and hides this one. Make a copy.'
        remarks.append(ContentRemark(hidden, fault=file.kind != CardFile.kind_name()))
    lines = key_lines(draft.text) if document else {}
    return OpenFile(
        file=file,
        text=draft.text,
        base=draft.base,
        seen=digest(draft.text),
        document=document,
        lines=tuple(KeyLine(key, line) for key, line in lines.items() if len(key) <= 2),
        remarks=tuple(remarks),
        outside=(desk.saved_text(name) or "") if standing == "outdated" else "",
    )


def _file(name: str, text: str, standing: Standing) -> StudioFile:
    id = Path(name).stem
    title = str((document_of(text) or {}).get("title") or id)
    return StudioFile(name=name, kind=stated_kind(text), id=id, title=title, standing=standing)


@cache
def _built_in_files() -> tuple[StudioFile, ...]:
    files = (_file(item.path.name, read_text(item.path), "saved") for item in built_in())
    return tuple(StudioFile(kind=each.kind, id=each.id, title=each.title) for each in files)


def _names(library: Library, kind: str, *, lends: bool) -> Iterator[str]:
    files = library.shelf.of_kind(kind)
    yield from files
    for item in files.values() if lends else ():
        with suppress(InputError):
            yield from lent_names(kind, document_of(read_text(item.path)) or {})
