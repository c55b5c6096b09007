"""Lists that a player brings, and takes away."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Final

from msgspec.structs import replace

from manaquest.library.deck_lists import Line
from manaquest.library.decks import read_deck_list
from manaquest.library.library import Library
from manaquest.server.decks.names import listed
from manaquest.server.protocol.decks import Copies, ReadDeck

LONGEST_TITLE: Final = 100
_UNFIT_FOR_A_FILE = re.compile(r'[\x00-\x1f\x7f/\\:*?"<>|]+')


def read_deck(library: Library, data: bytes, file_name: str) -> ReadDeck:
    """Unknown names stay in the deck. A pasted list has no `file_name`."""
    read = read_deck_list(library, data, file_name[:200] or "The list")
    deck = replace(
        listed(library, read.deck()),
        title=(read.title or PurePosixPath(file_name).stem)[:LONGEST_TITLE],
        format="commander" if read.commander else "",
        main=_merged(read.main),
        sideboard=_merged(read.sideboard),
        commander=_merged(read.commander),
    )
    return ReadDeck(deck, tuple(note[:1].upper() + note[1:] for note in read.notes))


def _merged(lines: Iterable[Line]) -> tuple[Copies, ...]:
    """One line for each card. An unknown name keeps all of its lines, for the player to find."""
    merged: dict[tuple[str, int], int] = {}
    for line in lines:
        key = (line.card.name, 0) if line.card else (line.name, line.number)
        merged[key] = merged.get(key, 0) + line.copies
    return tuple(Copies(name, count, line) for (name, line), count in merged.items() if count)


def file_stem(title: str) -> str:
    """
    >>> file_stem("../Fire/Ice: v2"), file_stem("...")
    ('Fire Ice v2', 'deck')
    """
    words = _UNFIT_FOR_A_FILE.sub(" ", title[:LONGEST_TITLE]).split()
    return " ".join(words).strip(". ") or "deck"
