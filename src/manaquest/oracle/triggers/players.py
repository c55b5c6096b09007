"""What players do: casting, drawing, gaining life."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import OPPONENTS, PLAYERS, anywhere, both, cards_in, zone_of
from manaquest.oracle.grammar import phrases, piece
from manaquest.oracle.nouns.kinds import Noun
from manaquest.oracle.triggers.events import Events, Trigger, happening

Kind = t.EventKind
WHO = p.SUBJECT
_VICTIMS = both(
    OPPONENTS,
    t.Each(t.ControlledBy(OPPONENTS)),
    t.Each(t.ControlledBy(OPPONENTS), Zone.STACK),
    cards_in(Zone.GRAVEYARD, OPPONENTS),
)
"""CR 700.13: to target one of these is a crime."""

phrases(
    "happening",
    {
        "gain[s] life": (t.When(Kind.GAIN_LIFE, player=WHO),),
        "lose[s] life": (t.When(Kind.LOSE_LIFE, player=WHO),),
        "draw[s] a card": (t.When(Kind.DRAW, player=WHO),),
        "scry|scries": (t.When(Kind.SCRY, player=WHO),),
        "surveil[s]": (t.When(Kind.SURVEIL, player=WHO),),
        "play[s] a land": (t.When(Kind.PLAY_LAND, player=WHO),),
        "attacks you [with one or more creatures]": (
            t.When(Kind.ATTACK, other=t.YOU, player=WHO, batch=True),
        ),
        "shuffle[s] (your|their) library": (t.When(Kind.SHUFFLE, player=WHO),),
        "win[s] a coin flip": (t.When(Kind.FLIP_COIN, player=WHO, detail="won"),),
        "lose[s] a coin flip": (t.When(Kind.FLIP_COIN, player=WHO, detail="lost"),),
        "commit a crime": (t.When(Kind.TARGET, _VICTIMS, player=WHO, batch=True),),
        "attack": (t.When(Kind.ATTACK, player=WHO, batch=True),),
    },
)


@happening("cast[s] {party} [from (your|a) {origin:private_zone}]")
def casts(party: t.Selector, origin: str | None = None) -> Events | None:
    spells = party.parts if isinstance(party, t.Both) else (party,)
    if any(each != t.THIS and zone_of(each) != Zone.STACK for each in spells):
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


@piece("event", "(a player|an opponent) attacks")
def someone_attacks(text: str) -> Events:
    return (t.When(Kind.ATTACK, player=OPPONENTS if "opponent" in text else PLAYERS, batch=True),)


@happening("cast[s] {party} from (exile|anywhere other than your hand)")
def casts_from_afar(party: t.Selector, text: str) -> Events | None:
    zones = (Zone.EXILE, Zone.GRAVEYARD, Zone.LIBRARY, Zone.COMMAND)
    found = [casts(party, zone) for zone in (zones[:1] if text.endswith("exile") else zones)]
    return tuple(events[0] for events in found if events) or None


@piece("trigger", "whenever you cast your {ordinal} {noun} during {period}")
def casts_nth_during(ordinal: int, noun: Noun, period: t.Condition) -> Trigger | None:
    event = t.When(Kind.CAST, noun.each, player=t.YOU, nth=ordinal)
    return Trigger((event,), period) if isinstance(period, t.TurnOf) else None


@happening("sacrifice[s] {crowd}")
def sacrifices_some(crowd: t.Selector) -> Events:
    return (t.When(Kind.SACRIFICE, anywhere(crowd), player=WHO, batch=True),)


@happening("activate[s] an ability [of {party}] [that isn't a mana ability]")
def activates(text: str, party: t.Selector | None = None) -> Events | None:
    """No event tells of a mana ability, and a planeswalker's are none."""
    exact = "mana ability" in text or (party and t.OfType("Planeswalker") in t.walk(party))
    return (t.When(Kind.ACTIVATE, party, player=WHO),) if exact else None


phrases("event", {"day becomes night or night becomes day": (t.When(Kind.DAYLIGHT),)})


@happening("attack[s] a player [with {crowd}]")
def attacks_a_player(crowd: t.Selector | None = None) -> Events:
    return (t.When(Kind.ATTACK, crowd, PLAYERS, WHO, batch=True, per_other=True),)


@piece("event", "{party} is attacked")
def is_attacked(party: t.Selector) -> Events:
    return (t.When(Kind.ATTACK, other=party, batch=True, per_other=True),)


@happening("cast or copy {party}")
def casts_or_copies(party: t.Selector) -> Events:
    return tuple(t.When(kind, party, player=WHO) for kind in (Kind.CAST, Kind.COPY))
