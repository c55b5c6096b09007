"""Changes a value of a TOML text, and leaves its comments and layout as they are."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from difflib import SequenceMatcher
from functools import partial
from typing import Any, Final

import tomlkit
from msgspec import Struct
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Array

from manaquest.cards.errors import InputError
from manaquest.library.content.lines import KeyPath, comments_in
from manaquest.studio import blocks
from manaquest.studio.documents import Document, document_of

_WIDEST_LIST: Final = 80


class FormEdit(Struct, frozen=True):
    """Sets the value at `path`; an index just past a list's end adds one, and None removes one.

    With `swap`, the item changes places with the one at that index.
    """

    path: tuple[str | int, ...]
    value: Any = None
    swap: int | None = None


def edited(text: str, edits: Iterable[FormEdit]) -> str:
    """
    >>> edited("life = 20 # Harsh.", [FormEdit(("life",), 25)])
    'life = 25 # Harsh.'
    """
    for edit in edits:
        text = _edited(text, edit)
    return text


def _edited(text: str, edit: FormEdit) -> str:
    """Each way of writing the change is read back, and the first that is right is taken."""
    before = document_of(text)
    if before is None:
        raise InputError("The text is not valid TOML, so the form cannot change it.")
    wanted = deepcopy(before)
    try:
        _change(wanted, edit, edit.value)
    except (LookupError, TypeError, AttributeError):
        raise InputError(f"The file has nothing at {_dotted(edit.path)} to change.") from None
    if repr(wanted) == repr(before):
        return text
    removes = edit.value is None and edit.swap is None
    for way, may_drop_comments in _ways(text, edit, wanted, removes):
        with suppress(TOMLKitError, LookupError, TypeError, ValueError):
            changed = way()
            keeps = may_drop_comments or Counter(comments_in(text)) <= Counter(comments_in(changed))
            if keeps and _comparable(document_of(changed)) == _comparable(wanted):
                return changed
    raise InputError(f"The form cannot change {_dotted(edit.path)} here. Change it in the TOML.")


def _ways(
    text: str, edit: FormEdit, wanted: Document, removes: bool
) -> Iterator[tuple[partial[str], bool]]:
    """Finest first. Only what is removed may take its comments with it."""
    path = edit.path
    if edit.swap is not None:
        yield partial(blocks.swapped, text, path, (*path[:-1], edit.swap)), False
    elif removes:
        yield partial(blocks.without, text, path), True
    elif isinstance(edit.value, dict) and len(path) == 2 and isinstance(path[1], int):
        yield partial(_with_tables, text, str(path[0]), [edit.value]), False
    elif isinstance(edit.value, list) and len(path) == 1:
        yield partial(_with_tables, text, str(path[0]), edit.value), False
    if isinstance(edit.value, list):
        yield partial(_item_by_item, text, edit), True
    yield partial(_in_place, text, edit), removes
    for end in range(len(path), 0, -1):
        yield partial(_afresh, text, path[:end], wanted), False


def _in_place(text: str, edit: FormEdit) -> str:
    document = tomlkit.parse(text)
    _change(document, edit, None if edit.value is None else _item(edit.value))
    return tomlkit.dumps(document)


def _item_by_item(text: str, edit: FormEdit) -> str:
    """A list keeps its layout, and the comments among its items."""
    document = tomlkit.parse(text)
    written = _at(document, edit.path)
    if not isinstance(written, Array):
        raise TypeError(edit.path)
    changes = SequenceMatcher(None, [*map(repr, written.unwrap())], [*map(repr, edit.value)])
    for _, start, end, first, last in reversed(changes.get_opcodes()):
        new = edit.value[first:last]
        for place in reversed(range(start + len(new), end)):
            del written[place]
        for place, value in enumerate(new, start):
            if place >= end:
                written.insert(place, _item(value, inline=True))
            elif written[place] != value:
                written[place] = _item(value, inline=True)
    return tomlkit.dumps(document)


def _afresh(text: str, path: KeyPath, wanted: Document) -> str:
    """Writes the whole of the value at `path` again."""
    value = _at(wanted, path)
    return _in_place(_in_place(text, FormEdit(path)), FormEdit(path, value))


def _with_tables(text: str, key: str, tables: list[Any]) -> str:
    """More `[[key]]` tables, after the last."""
    written = tomlkit.aot()
    for values in tables:
        table = tomlkit.table()
        table.update({name: _item(value) for name, value in dict.items(values)})
        written.append(table)
    return blocks.added(text, key, tomlkit.dumps({key: written}))


def _change(document: Any, edit: FormEdit, value: object) -> None:
    holder, last = _at(document, edit.path[:-1]), edit.path[-1]
    if edit.swap is not None:
        holder[last], holder[edit.swap] = holder[edit.swap], holder[last]
    elif value is None:
        if isinstance(last, int) or last in holder:
            del holder[last]
    elif isinstance(holder, list) and last == len(holder):
        holder.append(value)
    else:
        holder[last] = value


def _item(value: Any, inline: bool = False) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _item(each, inline=True) for key, each in value.items()})
        return tomlkit.value(f"{{ {table.as_string()[1:-1]} }}") if value else table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(_item(each, inline=True) for each in value)
        return array.multiline(not inline and len(array.as_string()) > _WIDEST_LIST)
    if isinstance(value, str) and "\n" in value and not inline:
        quoted = tomlkit.string(value, multiline=True).as_string()
        return tomlkit.value('"""\n' + quoted[3:].removeprefix("\n"))  # TOML drops that line break.
    return tomlkit.item(value)


def _at(document: Any, path: KeyPath) -> Any:
    for key in path:
        document = document[key]
    return document


def _comparable(value: object) -> object:
    """Tells 1 from true, and an empty list of tables is one that is not written."""
    if isinstance(value, dict):
        return {key: _comparable(each) for key, each in value.items() if each != []}
    return list(map(_comparable, value)) if isinstance(value, list) else repr(value)


def _dotted(path: KeyPath) -> str:
    return '"' + ".".join(str(key + 1 if isinstance(key, int) else key) for key in path) + '"'
