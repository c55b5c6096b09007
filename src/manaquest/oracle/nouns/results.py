"""What an earlier instruction or cost acted on: "the sacrificed creature", "milled this way"."""

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import substitute
from manaquest.oracle.clauses.amendments import reflexive
from manaquest.oracle.clauses.conditions import SOME, Tallied
from manaquest.oracle.grammar import condition, phrases, piece
from manaquest.oracle.nouns.kinds import Noun

_VERBS = "countered created destroyed discarded drawn exiled milled returned revealed sacrificed"
phrases("verbed", {verb: verb for verb in (*_VERBS.split(), "tapped", "untapped")})
_OWN_DEEDS = {
    "discard": "discarded",
    "sacrifice": "sacrificed",
    "exile": "exiled",
    "mill": "milled",
}
_PILES = ("milled", "exiled", "revealed")


def _among(verb: str, noun: Noun) -> t.Selector:
    return t.Where(p.ThisWay(verb), noun.filter)


@piece("counted", "{noun} [that was|that were] {verbed} this way")
def how_many_were(noun: Noun, verbed: str) -> t.Amount:
    """With a bare noun it is all of them, which can be counted across several players too."""
    bare = noun.filter in (t.Is("card"), t.Is("permanent"))
    return p.ThatMuch(verbed) if bare else p.SomeOf(verbed, noun.filter)


@piece("counted", "({_:counter}|counter[s]) removed this way")
def counters_removed() -> t.Amount:
    return p.ThatMuch("removed")


@piece("object", "the sacrificed|discarded|revealed|tapped|milled ({_:type_word}|card)")
def the_one(text: str) -> t.Selector:
    return p.ThisWay(text.split()[1].lower())


@piece("object", "the|each {noun} {verbed} this way")
def those_that_were(noun: Noun, verbed: str) -> t.Selector | None:
    return None if noun.plural and verbed in _PILES else _among(verbed, noun)


@piece("object", "the revealed cards")
def the_revealed() -> t.Selector:
    return p.ThisWay("revealed", or_pile=True)


@condition("{tallied} (is|was|are|were) {verbed} this way")
def some_were(tallied: Tallied, verbed: str) -> t.Condition:
    noun, bound = tallied
    return t.Compare(t.Count(_among(verbed, noun)), *bound)


phrases(
    "do_verb",
    {f"{verb}|{past}": past for verb, past in _OWN_DEEDS.items()},
)


@condition("you {do_verb} {tallied} this way")
def you_did(do_verb: str, tallied: Tallied) -> t.Condition:
    return some_were(tallied, do_verb)


@piece("statement", "when you {do_verb} {tallied} this way , {statement}")
def when_you_did(do_verb: str, tallied: Tallied, statement: t.Effect) -> t.Effect | None:
    """CR 603.12: it triggers for each card, unless it says "one or more"."""
    noun, bound = tallied
    if bound != SOME:
        return None
    if noun.plural:
        return t.If(some_were(tallied, do_verb), reflexive(statement))
    return t.Repeat(t.Count(_among(do_verb, noun)), reflexive(statement))


phrases("condition", {"a player is dealt damage this way": t.Fits(p.Damaged(), t.Is("player"))})


@piece("statement", "if a|an {kinds} is dealt damage this way , {clauses}")
def if_hurt(kinds: Noun, clauses: t.Effect) -> t.Effect:
    """Later pronouns mean only what was hurt."""
    hurt = t.Where(p.Damaged(), kinds.filter)
    return t.If(t.Fits(hurt, t.And()), substitute(clauses, p.IT, hurt))
