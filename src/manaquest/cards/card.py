"""A card as it is printed: text only, with no behaviour."""

from msgspec import Struct


class Face(Struct, frozen=True, omit_defaults=True):
    """One face or half of a card. Power, toughness and loyalty are text, since `1+*` is one."""

    name: str
    type_line: str
    mana_cost: str = ""
    text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    color_indicator: str = ""


class Card(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A whole card. `layout` takes Scryfall's words: normal, split, adventure, transform..."""

    name: str
    faces: tuple[Face, ...]
    layout: str = "normal"
    rarity: str = ""

    @classmethod
    def of(cls, face: Face) -> "Card":
        """The card that has only this face."""
        return cls(face.name, (face,))

    @property
    def front(self) -> Face:
        return self.faces[0]


class Deck(Struct, frozen=True):
    """Cards ready to be played, with one entry for each copy."""

    title: str
    cards: tuple[Card, ...]
    sideboard: tuple[Card, ...] = ()
    commanders: tuple[Card, ...] = ()
