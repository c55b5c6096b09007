"""The HTTP messages that campaigns and leagues share."""

from msgspec import Struct

from manaquest.server.protocol.cards import CardView
from manaquest.server.protocol.decks import Copies, Decklist


class SeriesInfo(Struct, frozen=True, kw_only=True):
    """What a list shows. `key` is the asker's own, for a guest."""

    id: str
    title: str
    status: str
    played_at: float = 0
    key: str = ""


class LootCard(Struct, frozen=True):
    """`rarity` is common, uncommon, rare, mythic, or empty where it is not known."""

    card: CardView
    rarity: str


class FellowInfo(Struct, frozen=True):
    """One who is `awaited` has no key, and comes back by the invitation."""

    id: str
    name: str
    awaited: bool


class Arriving(Struct, frozen=True, kw_only=True):
    """A newcomer's `name`, or the id of the awaited `fellow` who is back."""

    name: str = ""
    fellow: str = ""


class Workbench(Struct, frozen=True, kw_only=True):
    """What the builder needs to rebuild a deck from a collection."""

    deck: Decklist
    collection: tuple[Copies, ...]
    fresh: tuple[str, ...]
    least: int
