"""Sentences that amend the one before: "If you do, ...", "Otherwise, ...", "... instead"."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import contains, in_order, rewrite
from manaquest.oracle.clauses.durations import Duration, limited
from manaquest.oracle.grammar import LOOSE, phrases, piece

_MAY_BE_IMPOSSIBLE = (t.Sacrifice, t.Discard, t.Move, t.RemoveCounters)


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


phrases("doer", {"(you|they|that player|the player|a player|he or she)": True})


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
    return if_done(earlier, reflexive(sentence))


def reflexive(sentence: t.Effect) -> t.Effect:
    """CR 603.4, 603.12: an "if" straight after the trigger is asked as it triggers too."""
    trigger = t.Schedule(t.Later((), sentence))
    return t.If(sentence.condition, trigger) if type(sentence) is t.If else trigger


@piece(
    "paragraph", "{earlier:paragraph} if ({_:doer} (don't|doesn't|can't)|no one does) , {sentence}"
)
@piece("paragraph", "{earlier:paragraph} if you don't cast it , {sentence}")
def if_not_done(earlier: p.Paragraph, sentence: t.Effect, text: str) -> p.Paragraph | None:
    declined = "can't," not in text
    before = earlier.sentences[-1]
    unclear = (p.Provided, t.If) if "cast it," in text else (p.Provided,)
    offered_if = isinstance(before, t.If) and contains(before.then, t.May)
    if contains(before, *unclear) or offered_if:
        return None  # Is it also for when there was no choice?

    def follow(last: t.Effect) -> t.Effect | None:
        if isinstance(last, t.MayPay) or (isinstance(last, t.If) and last.condition == t.Done()):
            return None if last.otherwise else replace(last, otherwise=sentence)
        one = getattr(getattr(last, "what", None), "most", 1) == 1 == getattr(last, "count", 1)
        if isinstance(last, t.May) if declined else one and isinstance(last, _MAY_BE_IMPOSSIBLE):
            return in_order(last, t.If(t.Untrue(t.Done()), sentence))
        return None

    return amend(earlier, follow)


@piece("paragraph", "{earlier:paragraph} otherwise , {sentence}")
def otherwise(earlier: p.Paragraph, sentence: t.Effect) -> p.Paragraph | None:
    if [type(each) for each in earlier.sentences[-2:]] == [t.If, t.If]:
        return None  # It may mean that neither holds.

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
    """It replaces the sentence before, if that has just one verb or the same verbs."""
    usual = earlier.sentences[-1]
    unlike = (_shape(usual) or contains(clauses, t.May)) and _shape(usual) != _shape(clauses)
    if (unlike and not _is_unconditional(clauses, usual)) or contains(
        usual, t.Modal, p.Alternative, t.Schedule
    ):
        return None
    if contains(usual, t.AddTypes, t.SetTypes) and not contains(clauses, t.AddTypes, t.SetTypes):
        return None  # It replaces only a part of that sentence.
    earlier_applies = [node for node in t.walk(usual, (t.Ability,)) if isinstance(node, t.Apply)]
    if len(earlier_applies) == 1:
        clauses = limited(clauses, Duration(earlier_applies[0].until, earlier_applies[0].while_))
    return p.Paragraph((*earlier.sentences[:-1], p.Alternative(usual, condition, clauses)))


def _is_unconditional(effect: t.Effect, usual: t.Effect) -> bool:
    """Whether it is "counter that spell", where the usual is to do so "unless" someone pays."""
    plain = [p.Unless, t.CounterSpell]
    return _shape(usual) == plain and isinstance(getattr(effect, "effect", None), t.CounterSpell)


def _shape(effect: t.Effect) -> list[object]:
    """The verbs and guards of a sentence, unless it is just one verb."""
    kinds = [type(node) for node in t.walk(effect, (t.Ability,)) if isinstance(node, t.Effect)]
    compound = contains(effect, t.If, t.May, t.MayPay, t.Do)
    return [kind for kind in kinds if kind is not p.Clause] if compound else []


@piece(
    "paragraph",
    "{earlier:paragraph} each {who:player_kind} who can't|doesn't {then:effects_s} .",
    "{earlier:paragraph} for each {who:player_kind} who can't|doesn't , {then:clauses} .",
)
def each_who_does_not(
    earlier: p.Paragraph, who: t.Selector, then: t.Effect, text: str
) -> p.Paragraph | None:
    last = earlier.sentences[-1]
    if not isinstance(last, p.Clause) or last.subject != who:
        return None
    picked = getattr(last.effect, "what", None)
    forced = isinstance(picked, t.Choice) and picked.most == 1
    if contains(then, t.Target) or not (
        forced if "who can't" in text else type(last.effect) is t.May
    ):
        return None
    each = in_order(last.effect, t.If(t.Untrue(t.Done()), then))
    return p.Paragraph((*earlier.sentences[:-1], replace(last, effect=each)))


@piece(
    "paragraph",
    "{earlier:paragraph} (it|they|that creature|the creature|those creatures) can't be regenerated"
    " .",
    "{earlier:paragraph} (a creature|creatures) destroyed this way can't be regenerated .",
    penalty=-LOOSE,
)
def no_regeneration(earlier: p.Paragraph) -> p.Paragraph | None:
    last = everywhere(p.Paragraph(earlier.sentences[-1:]), t.Destroy, regenerable=False)
    return p.Paragraph((*earlier.sentences[:-1], *last.sentences)) if last else None


def everywhere(earlier: p.Paragraph, kind: type[t.Node], **fields: Any) -> p.Paragraph | None:
    """Sets fields of each node of a kind so far, if there is one."""
    edited = rewrite(earlier, lambda n: replace(n, **fields) if isinstance(n, kind) else n)
    return edited if edited != earlier else None


@piece("paragraph", "{earlier:paragraph} do this only once each turn .")
def only_once(earlier: p.Paragraph) -> p.Paragraph | None:
    return everywhere(earlier, t.May, once_each_turn=True)
