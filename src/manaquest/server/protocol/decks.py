"""The HTTP messages of the deck builder: lists of cards, and what the server says of them."""

from typing import Literal

from msgspec import Struct

from manaquest.server.protocol.cards import CardView


class Copies(Struct, frozen=True):
    """So many of one card. `line` is its place in the file that it came from, or 0."""

    name: str
    count: int
    line: int = 0


class Decklist(Struct, frozen=True, kw_only=True):
    """A deck by its cards' names. A name that no card has stays in it until it is mended.

    `format` is a `DeckFormat`'s id, or empty for no rules at all. `definitions` holds the cards
    that the server's library may lack; the client passes it on unread.
    """

    title: str = ""
    format: str = ""
    main: tuple[Copies, ...] = ()
    sideboard: tuple[Copies, ...] = ()
    commander: tuple[Copies, ...] = ()
    definitions: str = ""


class CardFacts(Struct, frozen=True, kw_only=True):
    """A card, with what a builder sorts and counts it by.

    `identity` is its colour identity, in letters of WUBRG. `free` marks the basic lands.
    """

    name: str
    card: CardView
    mana_value: float
    identity: str
    types: tuple[str, ...]
    free: bool
    can_command: bool


class UnknownName(Struct, frozen=True):
    """`near` holds the cards that it could be a slip for, best first."""

    name: str
    near: tuple[str, ...]


class DeckProblem(Struct, frozen=True):
    """One way in which a deck breaks its format's rules, and the cards at fault."""

    text: str
    cards: tuple[str, ...] = ()


class ReadDeck(Struct, frozen=True):
    """A file or a pasted list. `notes` say what the reader assumed."""

    deck: Decklist
    notes: tuple[str, ...] = ()


class ReviewRequest(Struct, frozen=True, kw_only=True):
    """`known` names the cards whose facts the client has, and so need not be sent again.

    `least` is the fewest cards that the deck may have, where that is not its format's number.
    """

    deck: Decklist
    collection: tuple[Copies, ...] | None = None
    least: int | None = None
    known: tuple[str, ...] = ()


class Review(Struct, frozen=True, kw_only=True):
    """`lands` is the basic lands to play in place of those that the deck has.

    `cards` holds the facts of those too, and is keyed by the names as the deck spells them.
    If there are `more` cards than one reply takes, the client asks again.
    """

    cards: dict[str, CardFacts]
    more: bool
    unknown: tuple[UnknownName, ...]
    problems: tuple[DeckProblem, ...]
    lands: tuple[Copies, ...]
    has_real_cards: bool


class BuildRequest(Struct, frozen=True, kw_only=True):
    """A main deck of `size` cards from `collection`, or else from the cards that fit `query`.

    With `keep`, the cards of `deck` stay in. `colors` is letters of WUBRG, or empty for the best.
    """

    deck: Decklist
    size: int
    collection: tuple[Copies, ...] | None = None
    query: str = ""
    colors: str = ""
    keep: bool = False


class ExportRequest(Struct, frozen=True):
    deck: Decklist
    kind: Literal["arena", "mtgo", "cockatrice", "csv"]


class DeckFormat(Struct, frozen=True, kw_only=True):
    """Rules that a deck can be checked against. `size` is the usual number of cards."""

    id: str
    title: str
    size: int
    has_commander: bool


class DeckFormats(Struct, frozen=True):
    formats: tuple[DeckFormat, ...]


class DeckSummary(Struct, frozen=True, kw_only=True):
    """`unknown` counts names still to be mended. `saved_at` is None for a deck of a content file.

    `fault` says why the deck cannot be opened, if it cannot.
    """

    id: str
    title: str
    description: str = ""
    format: str = ""
    size: int = 0
    colors: str = ""
    cover: CardView | None = None
    unknown: int = 0
    saved_at: float | None = None
    fault: str = ""


class DeckShelf(Struct, frozen=True, kw_only=True):
    """The deck that was saved last comes first. Only the host `may_change` stored decks."""

    stored: tuple[DeckSummary, ...]
    built_in: tuple[DeckSummary, ...]
    may_change: bool


class SavedDeck(Struct, frozen=True):
    """`revision` counts a stored deck's saves, and is 0 for a built-in one."""

    id: str
    revision: int
    deck: Decklist


class DeckChange(Struct, frozen=True):
    """`revision` is the one that was changed: if it is no longer the latest, nothing is saved."""

    revision: int
    deck: Decklist
