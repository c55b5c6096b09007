"""Triggered abilities (CR 603), delayed ones and a Saga's chapters among them."""

from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Step, Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.abilities.lines import Abilities, without_places
from manaquest.oracle.building import all_true, contains, substitute, times
from manaquest.oracle.grammar import LOOSE, includes, phrases, piece, terminal
from manaquest.oracle.references.abilities import resolve
from manaquest.oracle.references.discourse import Unsure
from manaquest.oracle.triggers.events import Events, Trigger

Kind = t.EventKind
_NUMERALS: Final = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5, "vi": 6}


@piece("triggered", "{trigger} , {paragraph}", penalty=LOOSE)
@piece("triggered", "{trigger} , if {condition} , {paragraph}")
def triggered(
    trigger: Trigger, paragraph: p.Paragraph, condition: t.Condition | None = None
) -> t.Triggered | None:
    """CR 603.4: an "if" straight after the trigger is an intervening one."""
    if all(event.detail == "monstrous" for event in trigger.events):
        paragraph = substitute(paragraph, t.X(), t.EventAmount())  # CR 701.37c
    plain, named_zone = without_places(
        t.Triggered(trigger.events, paragraph, condition, trigger.while_)
    )
    if condition and t.InZone(t.THIS, Zone.GRAVEYARD) in t.walk(condition):
        named_zone = Zone.GRAVEYARD
    zones = {_own_zone(event) or named_zone or Zone.BATTLEFIELD for event in trigger.events}
    return replace(plain, zone=zones.pop()) if len(zones) == 1 else None


def _own_zone(event: t.When) -> str | None:
    if event.subject != t.THIS:
        return Zone.BATTLEFIELD if t.Host() in t.walk(event) else None
    if event.kind == Kind.CAST:
        return Zone.STACK
    if event.detail == "cycling":
        return Zone.HAND
    if event.kind == Kind.MOVE and event.origin != Zone.BATTLEFIELD:
        return event.destination
    return Zone.BATTLEFIELD


@piece("triggered", "{triggered} this ability triggers only once each turn .")
def once_each_turn(triggered: t.Triggered) -> t.Triggered:
    return replace(triggered, once_each_turn=True)


includes("ability", "{triggered}")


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
        "at [the] end of combat": _next(Step.END_COMBAT),
    },
)


@piece("guarded", "{clause} {next_step}")
@piece("statement", "{next_step} , {clause:statement}")
def delayed(clause: t.Effect, next_step: Events, text: str) -> t.Effect | None:
    """In "A and B at the next end step", it cannot be told whether A waits too."""
    inner = clause.effect if isinstance(clause, p.Clause) else clause
    if contains(clause, t.Target) or (
        isinstance(inner, t.Do) and not text.lower().startswith("at ")
    ):
        return None
    return t.Schedule(t.Later(next_step, clause))


@piece("statement", "when|whenever {event} this turn , {statement}")
@piece("statement", "until end of turn , whenever {event} , {statement}")
def for_this_turn(event: Events, statement: t.Effect, text: str) -> t.Effect | None:
    if contains(event, t.Target):
        return None
    repeats = not text.lower().startswith("when ")
    return t.Schedule(t.Later(event, statement, this_turn=True, repeats=repeats))


terminal("numeral")(_NUMERALS.get)


@piece("chapters", "{numeral}", "{earlier:chapters} , {numeral}")
def chapters(numeral: int, earlier: tuple[int, ...] = ()) -> tuple[int, ...]:
    return (*earlier, numeral)


@piece("line", "{chapters} — {paragraph}")
def chapter_abilities(
    chapters: tuple[int, ...], paragraph: p.Paragraph, text: str
) -> Abilities | None:
    """CR 714.2b: a chapter triggers as the lore counters reach its number."""
    lore = t.CountersOn(t.THIS, "lore")
    before = t.Sum((lore, times(-1, t.EventAmount())))
    when = (t.When(Kind.ADD_COUNTERS, t.THIS, detail="lore"),)
    try:
        told = resolve(t.Triggered((t.When(Kind.STEP),), paragraph, text=text))
    except Unsure:
        return None
    if contains(told, t.X):
        return None
    return tuple(
        t.Keyword(
            f"chapter {number}",
            (
                replace(
                    told,
                    when=when,
                    while_=all_true(t.Compare(lore, ">=", number), t.Compare(before, "<", number)),
                ),
            ),
        )
        for number in chapters
    )


@piece("line", "whenever {party} blocks or becomes blocked by {foe:party} , {paragraph}")
def in_any_block(party: t.Selector, foe: t.Selector, paragraph: p.Paragraph) -> Abilities:
    """Two abilities, since the foe has a different role in each event."""
    events = (t.When(Kind.BLOCK, party, foe), p.Active(Kind.BLOCK, foe, party))
    return tuple(t.Triggered((event,), paragraph) for event in events)


@piece("statement", "when you next cast {party} this turn , {statement}")
def next_cast(party: t.Selector, statement: t.Effect) -> t.Effect:
    return t.Schedule(t.Later((t.When(Kind.CAST, party, player=t.YOU),), statement, this_turn=True))
