"""What players do: casting, drawing, gaining life."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import anywhere, zone_of
from manaquest.oracle.grammar import phrases, piece
from manaquest.oracle.nouns.kinds import Noun
from manaquest.oracle.triggers.events import Events, Trigger, happening

Kind = t.EventKind
WHO = p.SUBJECT

phrases(
    "happening",
    {
        "gain[s] life": (t.When(Kind.GAIN_LIFE, player=WHO),),
        "lose[s] life": (t.When(Kind.LOSE_LIFE, player=WHO),),
        "draw[s] a card": (t.When(Kind.DRAW, player=WHO),),
        "scry|scries": (t.When(Kind.SCRY, player=WHO),),
        "surveil[s]": (t.When(Kind.SURVEIL, player=WHO),),
        "play[s] a land": (t.When(Kind.PLAY_LAND, player=WHO),),
        "attack": (t.When(Kind.ATTACK, player=WHO, batch=True),),
    },
)


@happening("cast[s] {party} [from (your|a) {origin:private_zone}]")
def casts(party: t.Selector, origin: str | None = None) -> Events | None:
    if party != t.THIS and zone_of(party) != Zone.STACK:
        return None
    return (t.When(Kind.CAST, party, player=WHO, origin=origin),)


@happening("cast[s] your|their {ordinal} {noun} each turn")
def casts_nth(ordinal: int, noun: Noun) -> Events | None:
    return (t.When(Kind.CAST, noun.each, player=WHO, nth=ordinal),)


@happening("draw[s] your|their {ordinal} card each turn")
def draws_nth(ordinal: int) -> Events:
    return (t.When(Kind.DRAW, player=WHO, nth=ordinal),)


@happening("cycle[s] {party}")
def cycles(party: t.Selector) -> Events:
    return (t.When(Kind.ACTIVATE, anywhere(party), player=WHO, detail="cycling"),)


@happening("[cycle[s] or] discard[s] {party}")
def discards(party: t.Selector) -> Events | None:
    """CR 702.29d: to cycle a card is to discard it, and "cycle or discard" triggers only once."""
    return None if party == t.THIS else (t.When(Kind.DISCARD, anywhere(party), player=WHO),)


@happening("discard[s] {crowd}")
def discards_some(crowd: t.Selector) -> Events:
    return (t.When(Kind.DISCARD, anywhere(crowd), player=WHO, batch=True),)


@happening("sacrifice[s] {party}")
def sacrifices(party: t.Selector) -> Events:
    return (t.When(Kind.SACRIFICE, anywhere(party), player=WHO),)


@happening("attack with {crowd}")
def attacks_with(crowd: t.Selector) -> Events:
    return (t.When(Kind.ATTACK, crowd, player=WHO, batch=True),)


@happening("tap[s] {party} for mana")
def taps_for_mana(party: t.Selector) -> Events:
    return (t.When(Kind.TAP_FOR_MANA, party, player=WHO),)


@happening("put[s] one or more {counter} on {party}")
def puts_counters(counter: str, party: t.Selector) -> Events:
    return (t.When(Kind.ADD_COUNTERS, party, player=WHO, detail=counter),)


@piece("trigger", "whenever you attack with {number} or more {noun:plural_noun}")
@piece("trigger", "whenever {number} or more {noun:plural_noun} attack")
def attacks_in_force(number: t.Amount, noun: Noun, text: str) -> Trigger | None:
    if number == 1:
        return None
    attack = t.When(
        Kind.ATTACK, noun.each, player=t.YOU if "you attack" in text else None, batch=True
    )
    return Trigger((attack,), t.Compare(t.Count(t.InEvent()), ">=", number))
