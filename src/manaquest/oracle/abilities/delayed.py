"""Delayed triggers (CR 603.7)."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Step
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import contains, in_order
from manaquest.oracle.grammar import phrases, piece
from manaquest.oracle.nouns.kinds import Noun
from manaquest.oracle.triggers.events import Events

Kind = t.EventKind


def _next(step: str, player: t.Selector | None = None) -> Events:
    return (t.When(Kind.STEP, player=player, detail=step),)


phrases(
    "next_step",
    {
        "at the beginning of the next end step": _next(Step.END),
        "at the beginning of your next end step": _next(Step.END, t.YOU),
        "at the beginning of the next [turn 's] upkeep": _next(Step.UPKEEP),
        "at the beginning of your next upkeep": _next(Step.UPKEEP, t.YOU),
        "at the beginning of the next cleanup step": _next(Step.CLEANUP),
        "at the beginning of your next (first|precombat) main phase": _next(Step.MAIN1, t.YOU),
        "at [the] end of combat": _next(Step.END_COMBAT),
    },
)


@piece("guarded", "{clause} {next_step}")
@piece("statement", "{next_step} , {clause:statement}")
def delayed(clause: t.Effect, next_step: Events, text: str) -> t.Effect | None:
    """In "A and B at the next end step", it cannot be told whether A waits too."""
    inner = clause.effect if isinstance(clause, p.Clause) else clause
    leading = text.lower().startswith("at ")
    if isinstance(inner, t.Do) and not leading:
        return None
    if contains(clause, t.Target) and not leading:
        return _aimed_now(clause, next_step)
    return t.Schedule(t.Later(next_step, clause))


def _aimed_now(clause: t.Effect, next_step: Events) -> t.Effect | None:
    """In "destroy target creature at end of combat", the target is the ability's own."""
    targets = [node for node in t.walk(clause) if isinstance(node, t.Target)]
    later = t.Schedule(t.Later(next_step, clause))
    return in_order(t.Remember(targets[0], "target"), later) if len(targets) == 1 else None


@piece("statement", "when|whenever {event} this turn , {statement}")
@piece("statement", "until end of turn , whenever {event} , {statement}")
def for_this_turn(event: Events, statement: t.Effect, text: str) -> t.Effect | None:
    if contains(event, t.Target):
        return None
    repeats = not text.lower().startswith("when ")
    return t.Schedule(t.Later(event, statement, this_turn=True, repeats=repeats))


@piece("statement", "when you next cast {party} this turn , {statement}")
def next_cast(party: t.Selector, statement: t.Effect) -> t.Effect:
    return t.Schedule(t.Later((t.When(Kind.CAST, party, player=t.YOU),), statement, this_turn=True))


@piece("statement", "when you cast your next {noun} this turn , {statement}")
def your_next_spell(noun: Noun, statement: t.Effect) -> t.Effect:
    return next_cast(noun.each, statement)
