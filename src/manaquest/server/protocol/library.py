"""The HTTP messages of the card library: searching it, and filling it with real cards."""

from typing import Literal

from msgspec import Struct

from manaquest.server.protocol.decks import CardFacts


class SearchRequest(Struct, frozen=True, kw_only=True):
    """What was typed, and `filters` in the same syntax. `within` limits it to a collection.

    The `fresh` cards of a collection come first.
    Only cards that `format` allows are found. `start` is 0, or the `next` of an earlier reply.
    """

    query: str = ""
    filters: str = ""
    format: str = ""
    within: tuple[str, ...] | None = None
    fresh: tuple[str, ...] = ()
    definitions: str = ""
    start: int = 0


class Found(Struct, frozen=True, kw_only=True):
    """A page of cards, which may be short, or empty, even though there is a `next` one.

    `hint` says which part of the query could not be read, and so was left out. `near` offers
    names where nothing was found.
    """

    cards: tuple[CardFacts, ...]
    next: int | None = None
    hint: str = ""
    near: tuple[str, ...] = ()


class SyncProgress(Struct, frozen=True):
    """`done` of `total` bytes, or seconds for a wait. `total` is None where it is not known."""

    stage: Literal["starting", "downloading", "waiting", "reading"]
    done: int = 0
    total: int | None = None


class LibraryState(Struct, frozen=True, kw_only=True):
    """`cards` counts the real cards, or while there are none the built-in ones.

    `outcome` or `error` tells how the last sync ended. Only the host `may_sync`.
    """

    cards: int
    has_real_cards: bool
    may_sync: bool
    progress: SyncProgress | None = None
    outcome: str = ""
    error: str = ""


class SyncRequest(Struct, frozen=True):
    source: Literal["mtgjson", "scryfall"] = "mtgjson"
