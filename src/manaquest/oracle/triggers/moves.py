"""Objects that change zones: entering, dying, being put into a graveyard."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import anywhere, narrowed, zone_of
from manaquest.oracle.grammar import phrases, piece
from manaquest.oracle.nouns.counts import dying
from manaquest.oracle.nouns.qualifiers import Place
from manaquest.oracle.triggers.events import Events, Trigger, happening

Kind = t.EventKind
IT = p.SUBJECT
_ZONES = (Zone.BATTLEFIELD, Zone.HAND, Zone.LIBRARY, Zone.STACK, Zone.EXILE, Zone.GRAVEYARD)

phrases(
    "happening",
    {
        "die[s]": (dying(IT),),
        "is put into a graveyard from the battlefield": (dying(IT),),
        "leave[s] the battlefield": (t.When(Kind.MOVE, IT, origin=Zone.BATTLEFIELD),),
        "leave[s] the battlefield without dying": tuple(
            replace(dying(IT), destination=zone) for zone in (Zone.HAND, Zone.LIBRARY, Zone.EXILE)
        ),
        "is returned to (its owner 's|a player 's) hand": (
            replace(dying(IT), destination=Zone.HAND),
        ),
        "is|are (exiled|put into exile) from the battlefield": (
            replace(dying(IT), destination=Zone.EXILE),
        ),
    },
)


@happening("enter[s] [{under_control}] [from a {origin:private_zone}]")
def enters(under_control: t.Selector | None = None, origin: str | None = None) -> Events:
    return (t.When(Kind.MOVE, IT, None, under_control, origin, Zone.BATTLEFIELD),)


phrases(
    "origins",
    {
        "from anywhere": (None,),
        "from the battlefield": (Zone.BATTLEFIELD,),
        "from anywhere other than the battlefield": _ZONES[1:-1],
        "from (your|a|their) library": (Zone.LIBRARY,),
        "from (your|a|their) graveyard": (Zone.GRAVEYARD,),
        "from (your|a|their) hand": (Zone.HAND,),
    },
)


@piece("trigger", "when {this} enters untapped")
def enters_untapped(this: t.Selector) -> Trigger:
    event = t.When(Kind.MOVE, this, destination=Zone.BATTLEFIELD)
    return Trigger((event,), t.Fits(this, t.Not(t.Is("tapped"))))


@piece("mover", "{party}")
def one_mover(party: t.Selector) -> t.When:
    return t.When(Kind.MOVE, party)


@piece("mover", "{crowd}")
def movers(crowd: t.Selector) -> t.When:
    return t.When(Kind.MOVE, crowd, batch=True)


def _owned(mover: t.When, owner: t.Selector | None) -> t.When:
    what = anywhere(mover.subject or t.THIS)
    return replace(mover, subject=narrowed(what, t.OwnedBy(owner)) if owner else what)


@piece("event", "{mover} is|are put into {place} [{origins}]")
def put_into(
    mover: t.When, place: Place, text: str, origins: tuple[str | None, ...] = ()
) -> Events | None:
    """A permanent can come only from the battlefield. A card of this one's own is its owner's."""
    is_card = mover.subject == t.THIS or zone_of(mover.subject or t.THIS) is None
    origins = origins or ((Zone.BATTLEFIELD,) if mover.subject == t.Host() or not is_card else ())
    if not origins or (mover.batch and len(origins) > 1):
        return None
    owner = place.owner or (t.YOU if " from your " in text else None)
    own = mover.subject == t.THIS and owner == t.YOU and Zone.BATTLEFIELD not in origins
    moved = _owned(mover, None if own else owner)
    return tuple(replace(moved, origin=origin, destination=place.zone) for origin in origins)


@piece("event", "{mover} is|are returned to your hand [from the battlefield]")
def returned_to_you(mover: t.When, text: str) -> Events | None:
    if zone_of(mover.subject or t.THIS) != Zone.BATTLEFIELD and "battlefield" not in text:
        return None
    return (replace(_owned(mover, t.YOU), origin=Zone.BATTLEFIELD, destination=Zone.HAND),)


@piece("event", "{mover} leave[s] your graveyard")
def leaves_graveyard(mover: t.When) -> Events | None:
    return (
        None if mover.subject == t.THIS else (replace(_owned(mover, t.YOU), origin=Zone.GRAVEYARD),)
    )


@piece("event", "{mover} enter[s] from your graveyard")
def enters_from_graveyard(mover: t.When) -> Events | None:
    arrival = replace(_owned(mover, t.YOU), origin=Zone.GRAVEYARD, destination=Zone.BATTLEFIELD)
    return (arrival,)
