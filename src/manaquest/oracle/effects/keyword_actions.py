"""Keyword actions (CR 701) that are made of plainer instructions."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import CREATURE, OPPONENTS, all_of, cards_in, contains
from manaquest.oracle.grammar import condition, deed, effect, phrases
from manaquest.oracle.nouns.counts import dying
from manaquest.oracle.nouns.kinds import Kind

PLUS = "+1/+1"
LAND = t.OfType("Land")


def _yours(*filters: t.Filter) -> t.Each:
    return t.Each(all_of(*filters, CREATURE, t.ControlledBy(t.YOU)))


@effect("adapt {number}")
def adapt(number: t.Amount) -> t.Effect:
    return t.If(t.Fits(t.THIS, t.Not(t.HasCounter(PLUS))), t.AddCounters(t.THIS, PLUS, number))


@effect("bolster {number}")
def bolster(number: t.Amount) -> t.Effect:
    weakest = t.Measures("toughness", "==", t.StatOf("toughness", _yours(), "least"))
    return t.AddCounters(t.Choice(_yours(weakest)), PLUS, number)


@effect("support {number}")
def support(number: t.Amount, at: int) -> t.Effect:
    others = t.Each(all_of(CREATURE, t.Not(t.Among(t.THIS))))
    return t.AddCounters(t.Target(others, at, 0, number), PLUS)


@effect("populate")
def populate() -> t.Effect:
    return t.CreateToken(t.TokenCopy(t.Choice(_yours(t.Is("token")))))


@effect("amass {type_word} {number}")
def amass(type_word: Kind, number: t.Amount) -> t.Effect | None:
    if not isinstance(type_word.types, t.OfSubtype):
        return None
    subtype, armies = type_word.types.word, _yours(t.OfSubtype("Army"))
    token = t.Token(("Creature",), (subtype, "Army"), "B", 0, 0)
    army = t.Recalled("army")
    steps = (
        t.If(t.Compare(t.Count(armies), "==", 0), t.CreateToken(token)),
        t.Remember(t.Choice(armies), army.name),
        t.AddCounters(army, PLUS, number),
        t.If(
            t.Fits(army, t.Not(type_word.types)),
            t.Apply(army, (t.AddTypes(subtypes=(subtype,)),), "forever"),
        ),
    )
    return p.Expanded(t.Do(steps))


@deed("explore[s]")
def explores() -> t.Effect:
    explorer, card = t.Recalled("explorer"), t.Recalled("found")
    owner = t.ControllerOf(explorer)
    grow = (t.AddCounters(explorer, PLUS), t.May(t.Move(card, Zone.GRAVEYARD), owner))
    steps = (
        t.Remember(t.TopCards(1, owner), card.name),
        t.Reveal(card),
        t.If(t.Fits(card, LAND), t.Move(card, Zone.HAND), t.Do(grow)),
        t.Announce("explore", explorer),
    )
    return p.Expanded(t.Do((t.Remember(p.SUBJECT, explorer.name), *steps)))


@deed("connive[s]")
def connives() -> t.Effect:
    conniver = t.Recalled("conniver")
    who = t.ControllerOf(conniver)
    steps = (
        t.Remember(p.SUBJECT, conniver.name),
        t.Draw(1, who),
        t.Discard(t.Choice(cards_in(Zone.HAND, who), chooser=who), who),
        t.If(t.Fits(t.Recalled(), t.Not(LAND)), t.AddCounters(conniver, PLUS)),
    )
    return p.Expanded(t.Do(steps))


@effect("earthbend {number}")
def earthbend(number: t.Amount, at: int) -> t.Effect:
    land = t.Targeted(at)
    alive = (
        t.AddTypes(("Creature",)),
        t.SetSize(0, 0),
        t.Grant((t.Keyword("haste", text="Haste"),)),
    )
    lost = (dying(land), replace(dying(land), destination=Zone.EXILE))
    steps = (
        t.Apply(t.Target(t.Each(all_of(LAND, t.ControlledBy(t.YOU))), at), alive, "forever"),
        t.AddCounters(land, PLUS, number),
        t.Schedule(t.Later(lost, t.Move(t.InEvent(), Zone.BATTLEFIELD, t.YOU, tapped=True))),
    )
    return p.Expanded(t.Do(steps))


@effect("blight<s> {number}")
def blight(number: t.Amount) -> t.Effect:
    own = t.Each(all_of(CREATURE, t.ControlledBy(p.ACTOR)))
    return t.AddCounters(t.Choice(own, chooser=p.ACTOR), "-1/-1", number, p.ACTOR)


@effect("detain {objects}")
def detain(objects: t.Selector) -> t.Effect | None:
    bans = (t.Cant("attack"), t.Cant("block"), t.Cant("activate"))
    return t.Apply(objects, bans, "your_next_turn") if contains(objects, t.Target) else None


_MINE, _THEIRS = t.Recalled("your clash"), t.Recalled("their clash")


@effect("clash with an opponent")
def clash() -> t.Effect:
    rival = t.Recalled("rival")
    steps = (
        t.Remember(t.Choice(OPPONENTS), rival.name),
        t.Remember(t.TopCards(), _MINE.name),
        t.Remember(t.TopCards(1, rival), _THEIRS.name),
        t.Reveal(t.Both((_MINE, _THEIRS))),
        t.May(t.Move(_MINE, Zone.LIBRARY, depth=-1)),
        t.May(t.Move(_THEIRS, Zone.LIBRARY, depth=-1), rival),
    )
    return p.Expanded(t.Do(steps))


@condition("you win")
def won_the_clash() -> t.Condition:
    """CR 701.30d: no other revealed card is as dear as yours."""
    as_dear = t.Measures("mana_value", ">=", t.StatOf("mana_value", _MINE))
    return t.AllTrue((t.Compare(t.Count(_MINE), ">=", 1), t.Untrue(t.Fits(_THEIRS, as_dear))))


@deed("endures {number}")
def endures(number: t.Amount) -> t.Effect:
    spirit = t.CreateToken(t.Token(("Creature",), ("Spirit",), "W", number, number))
    grow = t.May(t.AddCounters(p.SUBJECT, PLUS, number))
    return p.Expanded(t.Do((grow, t.If(t.Untrue(t.Done()), spirit))))


phrases(
    "happening", {"explores": (t.When(t.EventKind.KEYWORD_ACTION, p.SUBJECT, detail="explore"),)}
)
