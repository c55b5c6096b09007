"""What happens to objects: attacking, dealing damage, being targeted."""

import re

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import all_of, any_such, both, zone_of
from manaquest.oracle.grammar import phrases, piece
from manaquest.oracle.triggers.events import Events, Trigger, happening

Kind = t.EventKind
IT = p.SUBJECT

phrases(
    "happening",
    {
        "attack[s]": (t.When(Kind.ATTACK, IT),),
        "attack[s] a player": (t.When(Kind.ATTACK, IT, t.Players()),),
        "attack[s] (an opponent|one of your opponents)": (
            t.When(Kind.ATTACK, IT, t.Players("opponents")),
        ),
        "attack[s] you": (t.When(Kind.ATTACK, IT, t.YOU),),
        "attack[s] you or a planeswalker you control": (
            t.When(
                Kind.ATTACK,
                IT,
                both(t.YOU, t.Each(all_of(t.OfType("Planeswalker"), t.ControlledBy(t.YOU)))),
            ),
        ),
        "attacks and isn't blocked": (t.When(Kind.UNBLOCKED, IT),),
        "block[s]": (t.When(Kind.BLOCKS, IT),),
        "become[s] blocked": (t.When(Kind.BLOCKED, IT),),
        "become[s] tapped": (t.When(Kind.TAP, IT),),
        "become[s] untapped": (t.When(Kind.UNTAP, IT),),
        "transforms into {_:this}": (t.When(Kind.TRANSFORM, IT),),
        "phases in": (t.When(Kind.PHASE, IT),),
        "is tapped for mana": (t.When(Kind.TAP_FOR_MANA, IT),),
    },
)


@happening("blocks {party}")
def blocks(party: t.Selector) -> Events:
    return (t.When(Kind.BLOCK, IT, party),)


@happening("becomes blocked by {party}")
def blocked_by(party: t.Selector) -> Events:
    return (p.Active(Kind.BLOCK, party, IT),)


@happening("deal[s] {damage_kind} to {party}")
def deals_damage_to(damage_kind: str, party: t.Selector) -> Events:
    return (p.Active(Kind.DAMAGE, party, IT, detail=damage_kind or None),)


@piece("event", "{party} deals {damage_kind}")
def deals_damage(party: t.Selector, damage_kind: str) -> Events | None:
    """Damage that one source deals to several at once is one event."""
    event = p.Active(Kind.DAMAGE, None, party, detail=damage_kind or None, batch=True)
    if party in (t.THIS, t.Host()):
        return (event,)
    return (replace(event, per_other=True),) if isinstance(party, t.Each) else None


@piece("event", "{party} (is|are) dealt {damage_kind}")
def is_dealt_damage(party: t.Selector, damage_kind: str) -> Events | None:
    """Damage that several sources deal to one at once is one event."""
    return (t.When(Kind.DAMAGE, party, detail=damage_kind or None, per_subject=True),)


@piece("event", "you're dealt {damage_kind}")
def you_are_dealt_damage(damage_kind: str) -> Events | None:
    return is_dealt_damage(t.YOU, damage_kind)


@happening("attacks the {player_kind}")
def attacks_such(player_kind: t.Selector) -> Events | None:
    return (t.When(Kind.ATTACK, IT, player_kind),) if isinstance(player_kind, t.Where) else None


@happening("become[s] attached to {party}")
def attached(party: t.Selector) -> Events:
    return (t.When(Kind.ATTACH, IT, party),)


@piece("event", "{party} is dealt {damage_kind} by {source:party}")
def is_dealt_damage_by(party: t.Selector, damage_kind: str, source: t.Selector) -> Events:
    return (t.When(Kind.DAMAGE, party, source, detail=damage_kind or None),)


@piece("trigger", "whenever {source:party} deals {number} or more damage to {party}")
def deals_much(source: t.Selector, number: t.Amount, party: t.Selector) -> Trigger:
    return Trigger(
        (p.Active(Kind.DAMAGE, party, source),), t.Compare(t.EventAmount(), ">=", number)
    )


@piece("event", "{this} blocks or becomes blocked by {crowd}")
def meets_some(this: t.Selector, crowd: t.Selector) -> Events:
    return t.When(Kind.BLOCK, this, crowd, batch=True), t.When(Kind.BLOCK, crowd, this, batch=True)


@happening("become[s] the target of a|an {scope}")
def targeted_by(scope: t.Selector, text: str) -> Events | None:
    plain = re.search(r"of a spell( or ability)?( [a-z ]+ controls?)?$", text)
    return (t.When(Kind.TARGET, IT, scope),) if zone_of(scope) == Zone.STACK and not plain else None


@happening("become[s] the target of a spell [or ability] [{player} control[s]]")
def targeted(text: str, player: t.Selector | None = None) -> Events:
    source = t.Each(t.And() if "ability" in text else t.Is("spell"), Zone.STACK)
    return (t.When(Kind.TARGET, IT, source, player and any_such(player)),)


@piece("trigger", "whenever {party} attacks alone")
def attacks_alone(party: t.Selector) -> Trigger:
    return Trigger((t.When(Kind.ATTACK, party),), t.Compare(t.EventAmount(), "==", 1))


@piece("trigger", "whenever {this} and at least {number} other creature[s] attack")
def attacks_in_company(this: t.Selector, number: t.Amount) -> Trigger:
    return Trigger((t.When(Kind.ATTACK, this),), t.Compare(t.EventAmount(), ">", number))


@piece("event", "one or more {counter} are put on {party}")
def counters_put(counter: str, party: t.Selector) -> Events:
    return (t.When(Kind.ADD_COUNTERS, party, detail=counter),)
