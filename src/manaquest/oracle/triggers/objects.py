"""What happens to objects: entering, dying, attacking, dealing damage."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import all_of, any_such, anywhere, both, narrowed
from manaquest.oracle.grammar import phrases, piece
from manaquest.oracle.nouns.amounts import dying
from manaquest.oracle.nouns.kinds import Noun
from manaquest.oracle.nouns.qualifiers import Place
from manaquest.oracle.triggers.events import Events, Trigger, happening

Kind = t.EventKind
IT = p.SUBJECT

phrases(
    "happening",
    {
        "die[s]": (dying(IT),),
        "is|are put into a graveyard from the battlefield": (dying(IT),),
        "leave[s] the battlefield": (t.When(Kind.MOVE, IT, origin=Zone.BATTLEFIELD),),
        "is put into a graveyard from anywhere": (
            t.When(Kind.MOVE, IT, destination=Zone.GRAVEYARD),
        ),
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
        "is tapped for mana": (t.When(Kind.TAP_FOR_MANA, IT),),
    },
)


@happening("enter[s] [{under_control}]")
def enters(under_control: t.Selector | None = None) -> Events:
    return (t.When(Kind.MOVE, IT, player=under_control, destination=Zone.BATTLEFIELD),)


@piece("event", "{party} is put into {place} from the battlefield")
def buried(party: t.Selector, place: Place) -> Events | None:
    if place.zone != Zone.GRAVEYARD or place.owner is None:
        return None
    return (
        (dying(narrowed(anywhere(party), t.OwnedBy(place.owner))),)
        if isinstance(party, t.Each)
        else None
    )


@piece("event", "one or more {noun:plural_noun} leave your graveyard")
def leave_graveyard(noun: Noun) -> Events | None:
    cards = t.Each(all_of(noun.filter, t.OwnedBy(t.YOU)), None)
    return (t.When(Kind.MOVE, cards, origin=Zone.GRAVEYARD, batch=True),)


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
    if party not in (t.THIS, t.Host()):
        return None
    return (p.Active(Kind.DAMAGE, None, party, detail=damage_kind or None, batch=True),)


@piece("event", "{party} (is|are) dealt {damage_kind}")
def is_dealt_damage(party: t.Selector, damage_kind: str) -> Events | None:
    """Damage that several sources deal to one at once is one event."""
    return (t.When(Kind.DAMAGE, party, detail=damage_kind or None, per_subject=True),)


@piece("event", "you're dealt {damage_kind}")
def you_are_dealt_damage(damage_kind: str) -> Events | None:
    return is_dealt_damage(t.YOU, damage_kind)


@happening("become[s] the target of a spell [or ability] [{player} control[s]]")
def targeted(text: str, player: t.Selector | None = None) -> Events:
    source = t.Each(t.And() if "ability" in text else t.Is("spell"), Zone.STACK)
    return (t.When(Kind.TARGET, IT, source, player and any_such(player)),)


@piece("trigger", "whenever {party} attacks alone")
def attacks_alone(party: t.Selector) -> Trigger:
    return Trigger((t.When(Kind.ATTACK, party),), t.Compare(t.EventAmount(), "==", 1))


@piece("trigger", "whenever {this} and at least {number} other creatures attack")
def attacks_in_company(this: t.Selector, number: t.Amount) -> Trigger:
    return Trigger((t.When(Kind.ATTACK, this),), t.Compare(t.EventAmount(), ">", number))


@piece("event", "one or more {counter} are put on {party}")
def counters_put(counter: str, party: t.Selector) -> Events:
    return (t.When(Kind.ADD_COUNTERS, party, detail=counter),)


@piece("event", "a|an {noun:carried} is put into {place} from anywhere")
def put_into_graveyard(noun: Noun, place: Place) -> Events | None:
    if place.zone != Zone.GRAVEYARD or noun.zone is not None:
        return None
    card = t.Each(all_of(noun.filter, t.OwnedBy(place.owner) if place.owner else None), None)
    return (t.When(Kind.MOVE, card, destination=Zone.GRAVEYARD),)
