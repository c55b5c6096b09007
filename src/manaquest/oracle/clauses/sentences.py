"""Sentences: clauses with their conditions, and sentences that amend the one before."""

from collections.abc import Callable

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import PLAYERS, contains, in_order, times, untrue
from manaquest.oracle.grammar import LOOSE, includes, piece
from manaquest.oracle.nouns.kinds import Noun
from manaquest.oracle.references.nouns import is_several

Costs = tuple[t.Cost, ...]

includes("guarded", "{clause}")


def _guard(clause: t.Effect, wrap: Callable[[t.Effect], t.Effect]) -> t.Effect | None:
    """The guard goes inside a player's clause, so that each of several players has their own."""
    if isinstance(clause, p.Clause) and clause.acts:
        several_verbs = isinstance(clause.effect, t.Do)
        return None if several_verbs else replace(clause, effect=wrap(clause.effect))
    return wrap(clause)


@piece("guarded", "{clause} if {condition}")
def provided(clause: t.Effect, condition: t.Condition) -> t.Effect | None:
    """In "you may play it if you control an Elf", the question is asked later, as it is played."""
    if contains(clause, t.Can, t.CastFor) and not contains(condition, p.Pronoun):
        return None
    return _guard(clause, lambda effect: p.Provided(condition, effect))


@piece("guarded", "{clause} unless {condition}")
def unless(clause: t.Effect, condition: t.Condition) -> t.Effect | None:
    return provided(clause, untrue(condition))


@piece("guarded", "{clause} unless {player} {payment}")
def unless_paid(clause: t.Effect, player: t.Selector, payment: Costs) -> t.Effect | None:
    if isinstance(player, t.Choice | t.Players) and player != t.Players("defending"):
        return None
    return _guard(clause, lambda effect: p.Unless(payment, None, effect, player))


@piece("guarded", "{clause} unless any player pays {prices}")
def unless_anyone_pays(clause: t.Effect, prices: Costs) -> t.Effect | None:
    return _guard(clause, lambda effect: t.MayPay(prices, None, effect, PLAYERS))


@piece("statement", "unless {player} pays {prices} , {clauses}")
def leading_unless(player: t.Selector, prices: Costs, clauses: t.Effect) -> t.Effect | None:
    return None if is_several(player) else t.MayPay(prices, None, clauses, player)


@piece("clause", "any {player_kind} may {payment}")
def anyone_may(player_kind: t.Selector, payment: Costs) -> t.Effect:
    """They are asked in turn, until one does."""
    return t.MayPay(payment, player=player_kind)


@piece("statement", "for each {counted} , {clauses}", penalty=1)
def scaled(counted: t.Amount, clauses: t.Effect) -> t.Effect | None:
    """One instruction with a larger number, since that is one event."""
    if not isinstance(clauses, p.Clause) or contains(clauses, t.Target, t.Choice):
        return None
    match effect := clauses.effect:
        case t.AddCounters() | t.Draw() | t.CreateToken(token=t.Token()):
            return replace(clauses, effect=replace(effect, count=times(effect.count, counted)))
        case t.GainLife() | t.LoseLife():
            return replace(clauses, effect=replace(effect, amount=times(effect.amount, counted)))
    return None


@piece("statement", "for each {player_kind} , {clauses}")
def for_each_player(player_kind: t.Selector, clauses: t.Effect) -> t.Effect | None:
    return None if contains(clauses, t.Target) else t.ForEach(player_kind, clauses)


@piece("clauses", "{first:clause} , where x is {amount} , then {second:clauses}", penalty=LOOSE)
def defining_x_midway(first: t.Effect, amount: t.Amount, second: t.Effect) -> t.Effect:
    return in_order(p.WhereX(first, amount), second)


includes("statement", "{clauses}")


@piece("statement", "if {condition} , [also] {statement}")
def conditional(condition: t.Condition, statement: t.Effect) -> t.Effect:
    return t.If(condition, statement)


@piece("statement", "for each {noun} , {clauses}")
def for_each(noun: Noun, clauses: t.Effect) -> t.Effect | None:
    if contains(clauses, t.Target):
        return None
    if contains(clauses, p.Pronoun):
        return t.ForEach(noun.each, clauses)
    return t.Repeat(t.Count(noun.each), clauses)


includes("sentence", "[then|also] {statement} .", "{modal}")


@piece("sentence", "[then] {statement} , where x is {amount} .")
def defining_x(statement: t.Effect, amount: t.Amount, text: str) -> t.Effect | None:
    if " minus " in text and contains(statement, t.Boost):
        return None  # CR 107.1b: an X below 0 is 0, which the tree cannot say.
    if isinstance(statement, t.If) and not contains(statement.condition, t.X):
        return replace(statement, then=p.WhereX(statement.then, amount))
    return p.WhereX(statement, amount)


@piece("paragraph", "{sentence}", "{earlier:paragraph} {sentence}")
def paragraph(sentence: t.Effect, earlier: p.Paragraph | None = None) -> p.Paragraph:
    return p.Paragraph((*(earlier.sentences if earlier else ()), sentence))
