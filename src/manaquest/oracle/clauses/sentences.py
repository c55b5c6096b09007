"""Sentences: clauses with their conditions, and sentences that amend the one before."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import contains, in_order, rewrite, untrue
from manaquest.oracle.grammar import LOOSE, includes, phrases, piece
from manaquest.oracle.nouns.kinds import Noun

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
    return _guard(clause, lambda effect: p.Provided(condition, effect))


@piece("guarded", "{clause} unless {condition}")
def unless(clause: t.Effect, condition: t.Condition) -> t.Effect | None:
    return provided(clause, untrue(condition))


@piece("guarded", "{clause} unless {player} {payment}")
def unless_paid(clause: t.Effect, player: t.Selector, payment: Costs) -> t.Effect | None:
    if isinstance(player, t.Choice | t.Players) and player != t.Players("defending"):
        return None
    return _guard(clause, lambda effect: p.Unless(payment, None, effect, player))


includes("statement", "{clauses}")


@piece("statement", "if {condition} , {statement}")
def conditional(condition: t.Condition, statement: t.Effect) -> t.Effect:
    return t.If(condition, statement)


@piece("statement", "for each {noun} , {clauses}")
def for_each(noun: Noun, clauses: t.Effect) -> t.Effect | None:
    if contains(clauses, t.Target):
        return None
    if contains(clauses, p.Pronoun):
        return t.ForEach(noun.each, clauses)
    return t.Repeat(t.Count(noun.each), clauses)


includes("sentence", "[then] {statement} .", "{modal}")


@piece("sentence", "[then] {statement} , where x is {amount} .")
def defining_x(statement: t.Effect, amount: t.Amount) -> t.Effect:
    if isinstance(statement, t.If) and not contains(statement.condition, t.X):
        return replace(statement, then=p.WhereX(statement.then, amount))
    return p.WhereX(statement, amount)


@piece("paragraph", "{sentence}", "{earlier:paragraph} {sentence}")
def paragraph(sentence: t.Effect, earlier: p.Paragraph | None = None) -> p.Paragraph:
    return p.Paragraph((*(earlier.sentences if earlier else ()), sentence))


def amend(earlier: p.Paragraph, edit: Callable[[t.Effect], t.Effect | None]) -> p.Paragraph | None:
    """Edits the innermost last part of the last sentence that `edit` accepts."""
    edited = _amend(earlier.sentences[-1], edit)
    return p.Paragraph((*earlier.sentences[:-1], edited)) if edited else None


def _amend(effect: t.Effect, edit: Callable[[t.Effect], t.Effect | None]) -> t.Effect | None:
    inner: t.Effect | None = None
    match effect:
        case p.Clause() | p.WhereX() if inner := _amend(effect.effect, edit):
            return replace(effect, effect=inner)
        case t.Do() if effect.steps and (inner := _amend(effect.steps[-1], edit)):
            return in_order(*effect.steps[:-1], inner)
        case t.If(otherwise=None) | t.MayPay(otherwise=None) if effect.then and (
            inner := _amend(effect.then, edit)
        ):
            return replace(effect, then=inner)
        case t.Schedule() if inner := _amend(effect.trigger.effect, edit):
            return t.Schedule(replace(effect.trigger, effect=inner))
    return edit(effect)


phrases("doer", {"(you|they|that player|the player|he or she)": True})


@piece("paragraph", "{earlier:paragraph} if {_:doer} do[es] , {sentence}")
def if_done(earlier: p.Paragraph, sentence: t.Effect) -> p.Paragraph | None:
    def follow(last: t.Effect) -> t.Effect | None:
        if isinstance(last, t.MayPay):
            return None if last.then or last.otherwise else replace(last, then=sentence)
        if isinstance(last, t.If | t.Modal | t.Schedule):
            return None
        return in_order(last, t.If(t.Done(), sentence))

    return amend(earlier, follow)


@piece("paragraph", "{earlier:paragraph} when you do , {sentence}")
def when_done(earlier: p.Paragraph, sentence: t.Effect) -> p.Paragraph | None:
    return if_done(earlier, t.Schedule(t.Later((), sentence)))


@piece("paragraph", "{earlier:paragraph} if {_:doer} don't|doesn't|can't , {sentence}")
def if_not_done(earlier: p.Paragraph, sentence: t.Effect, text: str) -> p.Paragraph | None:
    declined = "can't," not in text

    def follow(last: t.Effect) -> t.Effect | None:
        if isinstance(last, t.MayPay) or (isinstance(last, t.If) and last.condition == t.Done()):
            return None if last.otherwise else replace(last, otherwise=sentence)
        if isinstance(last, t.May if declined else t.Sacrifice | t.Discard):
            return in_order(last, t.If(t.Untrue(t.Done()), sentence))
        return None

    return amend(earlier, follow)


@piece("paragraph", "{earlier:paragraph} otherwise , {sentence}")
def otherwise(earlier: p.Paragraph, sentence: t.Effect) -> p.Paragraph | None:
    def follow(last: t.Effect) -> t.Effect | None:
        if type(last) not in (t.If, t.MayPay) or not isinstance(last, t.If | t.MayPay):
            return None
        if last.otherwise or contains(last.then, t.May):
            return None
        return replace(last, otherwise=sentence)

    return amend(earlier, follow)


@piece(
    "paragraph",
    "{earlier:paragraph} if {condition} , ({clauses} instead|instead {clauses}) .",
    "{earlier:paragraph} {clauses} instead if {condition} .",
)
def instead(earlier: p.Paragraph, condition: t.Condition, clauses: t.Effect) -> p.Paragraph | None:
    """It replaces the sentence before, provided that both have the same number of verbs."""
    usual = earlier.sentences[-1]
    if contains(usual, t.If, t.May, t.MayPay, t.Modal, t.Do, p.Alternative, t.Schedule):
        return None
    return p.Paragraph((*earlier.sentences[:-1], p.Alternative(usual, condition, clauses)))


@piece(
    "paragraph",
    "{earlier:paragraph} (it|they|that creature|those creatures) can't be regenerated .",
    "{earlier:paragraph} (a creature|creatures) destroyed this way can't be regenerated .",
    penalty=-LOOSE,
)
def no_regeneration(earlier: p.Paragraph) -> p.Paragraph | None:
    def forbid(node: Any) -> Any:
        return replace(node, regenerable=False) if isinstance(node, t.Destroy) else node

    last = rewrite(earlier.sentences[-1], forbid)
    return p.Paragraph((*earlier.sentences[:-1], last)) if last != earlier.sentences[-1] else None


phrases(
    "mode_count",
    {
        "one": (1, 1),
        "two": (2, 2),
        "three": (3, 3),
        "up to one": (0, 1),
        "up to two": (0, 2),
        "one or both": (1, 2),
        "one or more": (1, None),
        "any number": (0, None),
    },
)


@piece("modes", "• {paragraph}", "{earlier:modes} • {paragraph}")
def modes(
    paragraph: p.Paragraph, text: str, earlier: tuple[t.Mode, ...] = ()
) -> tuple[t.Mode, ...] | None:
    if contains(paragraph, t.Modal):
        return None
    return (*earlier, t.Mode(text.rpartition("•")[2].strip(), paragraph))


@piece("modal", "choose {mode_count} — {modes} ¶")
def modal(mode_count: tuple[int, int | None], modes: tuple[t.Mode, ...]) -> t.Effect:
    return t.Modal(modes, mode_count[0], mode_count[1] or len(modes))
