"""The nodes of the ability tree that this format adds. Their names are stored in saves."""

from collections.abc import Iterator
from functools import lru_cache
from string import capwords

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.engine.characteristics import printed


class InThisRoom(t.Filter, frozen=True):
    pass


class TheDungeon(t.Selector, frozen=True):
    """The side that the enemies belong to."""


class RoomIsClear(t.Condition, frozen=True):
    pass


class Carries(t.Condition, frozen=True):
    """In the name of a thing, `~` stands for the name of the card that has the text."""

    thing: str
    player: t.Selector


class LockedBy(t.Ability, frozen=True):
    thing: str


class FindThing(t.Effect, frozen=True):
    """It falls to the floor if `player` is none, or is not there."""

    thing: str
    player: t.Selector | None = None


class GiveUpThing(t.Effect, frozen=True):
    thing: str
    player: t.Selector


class UnlockRooms(t.Effect, frozen=True):
    pass


class RevealRooms(t.Effect, frozen=True):
    """Each unexplored door of this room is opened, from afar."""


class AddDoor(t.Effect, frozen=True):
    pass


class BarTheWayBack(t.Effect, frozen=True):
    """The door that its controller came by leads only into this room."""


class ExtraMoves(t.Effect, frozen=True):
    count: t.Amount
    player: t.Selector


class ExtraActions(t.Effect, frozen=True):
    count: t.Amount
    player: t.Selector


class FindLoot(t.Effect, frozen=True):
    player: t.Selector


class RestoreHealth(t.Effect, frozen=True):
    """With no `amount`, all of it."""

    what: t.Selector
    amount: t.Amount | None = None


def thing_name(written: str, own_name: str = "") -> str:
    """
    >>> thing_name("the brass ~", "Key")
    'Brass Key'
    """
    return capwords(written.replace("~", own_name)).removeprefix("The ")


def nodes_of(card: Card) -> Iterator[t.Node]:
    return (node for ability in printed(card).abilities.listed for node in t.walk(ability))


@lru_cache(maxsize=1024)
def things_given(card: Card) -> frozenset[str]:
    finds = (node for node in nodes_of(card) if isinstance(node, FindThing))
    return frozenset(thing_name(node.thing, card.name) for node in finds)


@lru_cache(maxsize=1024)
def things_needed(card: Card) -> frozenset[str]:
    needs = (node for node in nodes_of(card) if isinstance(node, Carries | LockedBy))
    return frozenset(thing_name(node.thing, card.name) for node in needs)


def lock_of(card: Card) -> str:
    """The key to the room that has this card, if it needs one."""
    locks = (each for each in printed(card).abilities.listed if isinstance(each, LockedBy))
    return next((thing_name(each.thing, card.name) for each in locks), "")
