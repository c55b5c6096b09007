"""What a content file may mean by its strings: other files, and what those lend."""

import posixpath
import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from manaquest.formats.checking import content_kinds
from manaquest.library.content.shelf import stated_kind
from manaquest.library.decks import DECK_SUFFIXES
from manaquest.studio.documents import document_of, words_in

_LEAVES_ITS_FOLDER: Final = re.compile(r"^(/\w|//|~/|[A-Za-z]:/)|(^|/)\.\.(/|$)")


class Reference(NamedTuple):
    """`word` is an id or a name of one of `kinds`, or of any if there are none.

    If it must be a file, `file` is its path within the content folder, or else its way out.
    """

    word: str
    kinds: tuple[str, ...] = ()
    file: str = ""


def references(name: str, text: str) -> Iterator[Reference]:
    """A field with no mark might name anything, since another package's type may have no marks."""
    kind, document = content_kinds().get(stated_kind(text)), document_of(text)
    for path, mark, value, _ in words_in(kind.type, document) if kind and document else ():
        if mark.holds in ("prose", "rules") or path[0] == "cards" or path[-1] in ("title", "name"):
            continue
        kinds = ("cards",) if mark.holds in ("card", "cards") else mark.kinds
        for word in filter(None, map(str.strip, re.split("\n" if kinds else "[\n;]", value))):
            if mark.holds == "cards" and word.startswith(("#", "//")):
                continue
            way = word.replace("\\", "/")
            is_file = word.lower().endswith((".toml", *DECK_SUFFIXES))
            if is_file or _LEAVES_ITS_FOLDER.search(way) or (mark.or_file and {*way} & {*"./"}):
                yield Reference(
                    word, file=posixpath.normpath(posixpath.join(posixpath.dirname(name), way))
                )
            else:
                yield Reference(word, kinds)
