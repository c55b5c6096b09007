"""Which nouns a selection answers to: "that creature" can mean a Goblin, but not a land."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.subtypes import SUBTYPES_OF
from manaquest.cards.zones import Zone

ANY_NOUN: Final = "*"
PLAYER: Final = frozenset({"player"})


def nouns_of(selector: t.Selector) -> frozenset[str]:
    match selector:
        case t.Target() | t.Choice():
            return nouns_of(selector.among)
        case t.Where():
            return nouns_of(selector.among) | nouns_in(selector.filter)
        case t.Both():
            return frozenset().union(*map(nouns_of, selector.parts))
        case t.You() | t.Players() | t.ChosenPlayer() | t.ControllerOf() | t.OwnerOf():
            return PLAYER
        case t.TopCards() | t.Seen():
            return frozenset({"card"})
        case t.Each(zone=Zone.BATTLEFIELD):
            return nouns_in(selector.filter) | {"permanent"}
        case t.Each(zone=Zone.STACK):
            return nouns_in(selector.filter) | {"spell"}
        case t.Each():
            return nouns_in(selector.filter) | {"card"}
    return frozenset({ANY_NOUN})


def nouns_in(filter_: t.Filter) -> frozenset[str]:
    match filter_:
        case t.And() | t.Or():
            return frozenset().union(*map(nouns_in, filter_.parts))
        case t.OfType():
            return frozenset({filter_.word.lower()})
        case t.OfSubtype():
            types = (kind for kind, subtypes in SUBTYPES_OF.items() if filter_.word in subtypes)
            return frozenset(word.lower() for word in (filter_.word, *types))
        case t.Is():
            return frozenset({filter_.status})
    return frozenset()


def is_several(selector: t.Selector) -> bool:
    match selector:
        case t.Target() | t.Choice():
            return selector.most != 1
        case t.Where():
            return is_several(selector.among)
        case t.ControllerOf() | t.OwnerOf():
            return is_several(selector.what)
        case t.Players():
            return selector.which in ("all", "opponents", "team")
        case t.TopCards():
            return selector.count != 1 or is_several(selector.player)
    return isinstance(selector, t.Each | t.Both | t.Seen | t.Linked)
