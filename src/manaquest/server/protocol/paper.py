"""Seats whose library, hand and mana are on the real table."""

from msgspec import Struct

from manaquest.server.protocol.cards import CardView


class Tell(Struct, frozen=True, kw_only=True, tag_field="kind", tag="tell"):
    """At a priority prompt, `seat` plays the one card in `names`. At a `NamePrompt`, the answer.

    A name is any card's, or a size with any keywords, such as "3/3" or "2/2 flying, haste".
    `unnamed` counts further cards, whose names are not told.
    """

    prompt: int
    seat: int
    names: tuple[str, ...] = ()
    unnamed: int = 0


class Interject(Struct, frozen=True, tag_field="kind", tag="interject"):
    """Go back to one of `PaperSide.chances`, and be asked for priority there."""

    page: int


class ListedCard(Struct, frozen=True, kw_only=True):
    """`why_not` says why the pending prompt cannot be answered with it, if it cannot."""

    name: str
    card: CardView
    why_not: str = ""


class PaperSeat(Struct, frozen=True):
    """`cards` has one of each card in its list; with no list, of each that it has played."""

    seat: int
    cards: tuple[ListedCard, ...]


class Errand(Struct, frozen=True):
    """Something to do with the real cards. It is `fresh` until the viewer's next decision."""

    seat: int
    text: str
    fresh: bool


class Chance(Struct, frozen=True):
    """A moment to act, since the viewer's last decision, at which priority was passed for them."""

    page: int
    label: str


class PaperSide(Struct, frozen=True, kw_only=True):
    """What a viewer who plays on paper is sent besides. The latest errand and chance come last.

    `tallied` are the permanents whose damage and death they may have to tell of.
    """

    seats: tuple[PaperSeat, ...]
    errands: tuple[Errand, ...] = ()
    chances: tuple[Chance, ...] = ()
    tallied: tuple[int, ...] = ()
