"""Matching names as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from manaquest.cards.card import Card

_NOT_A_LETTER = re.compile(r"[\W_]+")
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "\u02bc": "'"})


def fold(name: str) -> str:
    """The key that every spelling of a name shares: no case, accents, spaces or punctuation.

    >>> fold("Find/Finality") == fold("find // finality")
    True
    >>> fold("Ætherling"), fold("Jötun Grunt"), fold("Accorder’s Shield")
    ('aetherling', 'jotungrunt', 'accordersshield')
    """
    plain = unicodedata.normalize("NFKD", name).casefold().translate(_LIGATURES)
    return _NOT_A_LETTER.sub("", plain) or plain.strip()


def spellings(card: Card) -> dict[str, int]:
    """Each key of a card, and how weak a claim it is: whole name 0, front face 1, other face 2."""
    keys = {fold(face.name): 2 for face in card.faces[1:]}
    return keys | {fold(card.front.name): 1} | {fold(card.name): 0}


def nearest(name: str, choices: Iterable[str], limit: int = 3) -> list[str]:
    """The choices that `name` could be a slip for, best first.

    >>> nearest("Gobin Piker", ["Goblin Piker", "Shock"])
    ['Goblin Piker']
    """
    from rapidfuzz import fuzz, process  # Only errors need it, and it is slow to import.

    typed, choices = name.casefold(), list(choices)
    close = process.extract(
        typed, choices, scorer=fuzz.ratio, processor=str.casefold, limit=limit, score_cutoff=70
    )
    best = [choice for choice, score, _ in close if score >= close[0][1] - 5]
    if len(typed) >= 3 and not (close and close[0][1] >= 85):
        best = sorted(c for c in choices if c.casefold().startswith(typed)) + best
    return list(dict.fromkeys(best))[:limit]


def is_slip(name: str, choices: Sequence[str]) -> bool:
    """Whether `name` is a choice with a letter or two wrong. Short words are near too much.

    >>> is_slip("Gobin Piker", ["Goblin Piker"]), is_slip("Goblins", ["Goblin Piker"])
    (True, False)
    """
    from rapidfuzz import fuzz, process

    match = process.extractOne(
        name[:200], choices, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=88
    )
    return match is not None


def did_you_mean(names: Sequence[str]) -> str:
    """A sentence to append to an error, or nothing if there is no name to offer."""
    return f" Did you mean {one_of(names)}?" if names else ""


def one_of(names: Iterable[object]) -> str:
    """
    >>> one_of(["a", "b", "c"])
    '"a", "b" or "c"'
    """
    *first, last = [f'"{name}"' if isinstance(name, str) else str(name) for name in names]
    return f"{', '.join(first)} or {last}" if first else last
