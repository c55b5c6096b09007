"""Filters: the adjectives and relative clauses of a noun phrase."""

from typing import Literal

from manaquest.cards.tree.events import When
from manaquest.cards.tree.node import Amount, Filter, Selector
from manaquest.cards.tree.quantities import Comparison, Stat


class And(Filter, frozen=True):
    """With no parts, anything fits."""

    parts: tuple[Filter, ...] = ()


class Or(Filter, frozen=True):
    parts: tuple[Filter, ...]


class Not(Filter, frozen=True):
    part: Filter


class OfType(Filter, frozen=True):
    """A card type, capitalised: `Creature`."""

    word: str


class OfSubtype(Filter, frozen=True):
    word: str


class OfSupertype(Filter, frozen=True):
    word: str


class OfColor(Filter, frozen=True):
    """`letter` is one of WUBRG."""

    letter: str


class OfChosen(Filter, frozen=True):
    """Of the colour or type that `ChooseWord` chose, in this resolution or else for this object."""


class Named(Filter, frozen=True):
    name: str


class HasKeyword(Filter, frozen=True):
    """`word` is in lower case: `first strike`."""

    word: str


class HasCounter(Filter, frozen=True):
    """A kind of None is any counter."""

    kind: str | None = None


class Is(Filter, frozen=True):
    """`permanent` means of a permanent type; `ability` is an activated or triggered one."""

    status: Literal[
        "tapped",
        "attacking",
        "blocking",
        "blocked",
        "unblocked",
        "token",
        "card",
        "permanent",
        "spell",
        "ability",
        "activated",
        "triggered",
        "player",
        "face_down",
        "paired",
        "x_in_cost",
        "new_since_upkeep",
        "commander",
        "kicked",
    ]


class Measures(Filter, frozen=True):
    """ "With power 2 or less". Colourless is `Measures("colors", "==", 0)`."""

    stat: Stat
    comparison: Comparison
    amount: Amount


class Among(Filter, frozen=True):
    """ "Another" is `Not(Among(THIS))`."""

    selector: Selector


class ControlledBy(Filter, frozen=True):
    player: Selector


class OwnedBy(Filter, frozen=True):
    """Also whose hand, library or graveyard a card is in."""

    player: Selector


class Related(Filter, frozen=True):
    """Stands in a relation to at least one of `to`: it is attached to it, is blocking it...

    `bearing` is the reverse of `attached`: an enchanted creature is bearing an Aura.
    """

    relation: Literal["attached", "bearing", "attacking", "blocking", "blocked_by", "targeting"]
    to: Selector


class Shares(Filter, frozen=True):
    """Has something in common with at least one of `with_`."""

    quality: Literal["name", "color", "type", "creature type"]
    with_: Selector


class Underwent(Filter, frozen=True):
    """Had this role in a matching event this turn: "that was dealt damage this turn"."""

    event: When
    role: Literal["subject", "other", "player"] = "subject"


class Designated(Filter, frozen=True):
    """What `Designate` made it: `monstrous`, `renowned`, `city's blessing`, `monarch`."""

    word: str


class CastFrom(Filter, frozen=True):
    """A spell or permanent that was cast, and from this zone if one is given."""

    origin: str | None = None


class AnyFace(Filter, frozen=True):
    """A card with a face that could be played and fits: "cast a spell with mana value 3"."""

    filter: Filter
