"""Keyword actions (CR 701) that are made of plainer instructions."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import CREATURE, all_of, cards_in
from manaquest.oracle.grammar import deed, effect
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
    )
    return p.Expanded(t.Do((t.Remember(p.SUBJECT, explorer.name), *steps)))


@deed("connives")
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
