"""A theme, and the cards at hand that fit it."""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.cards.mana import COLOR_NAMES
from manaquest.cards.subtypes import CREATURE_TYPES
from manaquest.cards.types import parse_type_line
from manaquest.library.entries import Entry, in_color_order
from manaquest.library.library import Library
from manaquest.library.names import did_you_mean, nearest
from manaquest.library.search.query import search

FEWEST_CREATURES: Final = 6
_PLURALS: Final = (("", ""), ("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"), ("i", "us"))


class Theme(NamedTuple):
    """`kind` is its creature type, if it is one. `spells` are its noncreature cards."""

    kind: str
    asked: str
    creatures: list[Entry]
    spells: list[Entry]

    def is_named_by(self, card: Card) -> bool:
        """Whether the card's text speaks of the kind, as a lord's does."""
        return bool(self.kind) and self.kind in card.front.text.replace(card.front.name, "")


def read_theme(library: Library, text: str) -> Theme:
    """A creature type, colours, or a card search."""
    asked = " ".join(text.split())
    if not asked:
        raise InputError('Give a theme: a creature type, colours, or a search such as "o:flying".')
    if kind := _creature_type(asked):
        word = re.compile(rf"\b{re.escape(kind)}s?\b")
        fitting = [e for e in library.entries() if word.search(_about(e.card))]
        return _theme(kind, asked, fitting)
    if letters := _colors(asked):
        return _theme("", asked, search(library, f"id<={letters} c>=1"))
    colorless = asked.lower() in ("colorless", "colourless")
    return _theme("", asked, search(library, "id:c" if colorless else asked))


def is_serious(entry: Entry) -> bool:
    """No joke, playtest or digital card. One of which nothing is known, such as ours, passes."""
    if "legal" not in entry.legalities.values():
        return not entry.set_code
    return "vintage" in entry.legalities or "commander" in entry.legalities


def too_few(library: Library, theme: Theme, found: int) -> InputError:
    creatures = f"{found} creature{'' if found == 1 else 's'} that a dungeon can use"
    advice = " Try a wider theme."
    if not theme.kind and theme.asked.isalpha():
        advice = did_you_mean(nearest(theme.asked.title(), sorted(CREATURE_TYPES))) or advice
    if not library.has_real_cards:
        advice += " Real cards have not been imported yet: run `manaquest cards sync`."
    needs = f"an encounter needs {FEWEST_CREATURES}"
    return InputError(
        f'The theme "{theme.asked}" has too few cards: {creatures}, and {needs}.{advice}'
    )


def _theme(kind: str, asked: str, entries: Iterable[Entry]) -> Theme:
    theme = Theme(kind, asked, [], [])
    for entry in filter(is_serious, entries):
        types = parse_type_line(entry.card.front.type_line).types
        if "Land" not in types:
            (theme.creatures if "Creature" in types else theme.spells).append(entry)
    return theme


def _about(card: Card) -> str:
    face = card.front
    return face.type_line if "Creature" in face.type_line else f"{face.type_line} {face.text}"


def _creature_type(text: str) -> str | None:
    """
    >>> [_creature_type(word) for word in ("zombies", "Elves", "HARPIES", "red")]
    ['Zombie', 'Elf', 'Harpy', None]
    """
    word = text.title()
    singulars = (
        word.removesuffix(end) + instead for end, instead in _PLURALS if word.endswith(end)
    )
    return next((each for each in singulars if each in CREATURE_TYPES), None)


def _colors(text: str) -> str:
    """
    >>> _colors("Green and black"), _colors("rw"), _colors("bug"), _colors("big")
    ('BG', 'WR', 'UBG', '')
    """
    letters = {name: letter for letter, name in COLOR_NAMES.items()}
    words = [
        word for word in re.split(r"[\s,/&+-]+", text.lower()) if word not in ("", "and", "mono")
    ]
    spelt = "".join(letters.get(word, word.upper()) for word in words)
    return in_color_order(spelt) if len(in_color_order(spelt)) == len(spelt) else ""
