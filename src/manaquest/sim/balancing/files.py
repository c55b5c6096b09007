"""Which format a content file is for."""

from pathlib import Path

from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import format_names, offering
from manaquest.library.content.reader import Content, Source
from manaquest.library.content.shelf import stated_kind
from manaquest.library.library import Library
from manaquest.library.names import did_you_mean, nearest
from manaquest.library.text_files import read_text


def format_of(library: Library, id_or_file: str) -> str | None:
    """None for what no format plays as its content, such as a deck."""
    if Path(id_or_file).is_file():
        kinds = {stated_kind(read_text(Path(id_or_file)))}
    else:
        kinds = {each.kind for each in library.shelf if each.id == id_or_file}
    types = ((name, offering(name).content_type) for name in format_names())
    return next((name for name, kind in types if kind and kind.kind_name() in kinds), None)


def tunable(library: Library, id_or_file: str) -> tuple[str, Source[Content]]:
    """The format's name, and the file."""
    format = format_of(library, id_or_file)
    offered = offering(format) if format else None
    if format and offered and offered.content_type and offered.levers:
        return format, library.shelf.read(offered.content_type, id_or_file)
    kinds = [
        e.content_type.kind_name()
        for e in map(offering, format_names())
        if e.levers and e.content_type
    ]
    known = [each.id for each in library.shelf if each.kind in kinds]
    hint = did_you_mean(nearest(id_or_file, known))
    raise InputError(f'"{id_or_file}" is no {", ".join(kinds[:-1])} or {kinds[-1]} to tune.{hint}')
