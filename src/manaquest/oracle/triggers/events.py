"""Joins the subject of a trigger to what it does: "whenever this creature enters or attacks"."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Step
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import OPPONENTS, PLAYERS, any_such, anywhere, contains, substitute
from manaquest.oracle.grammar import LOOSE, Build, includes, phrases, piece
from manaquest.oracle.nouns.kinds import Noun
from manaquest.oracle.references.nouns import PLAYER, nouns_of

Kind = t.EventKind
Events = tuple[t.When, ...]


class Trigger(NamedTuple):
    events: Events
    while_: t.Condition | None = None


def happening(*patterns: str) -> Callable[[Build], Build]:
    """The verb phrase of a trigger: a tuple of `When`, each with `SUBJECT` in one role."""
    return piece("happening", *patterns)


@piece("party", "{selector}")
def party(selector: t.Selector) -> t.Selector | None:
    return None if contains(selector, t.Target) else any_such(selector)


includes("party", "{either_party}")


@piece("party", "a|an {scope}", penalty=LOOSE)
def any_in_scope(scope: t.Selector) -> t.Selector:
    return scope


@piece("crowd", "one or more {noun:plural_noun}")
def crowd(noun: Noun) -> t.Selector:
    return noun.each


includes("happenings", "{happening}")


@piece("happenings", "{first:happenings} or {second:happening}", penalty=1)
@piece("happenings", "{first:happening} , {second:happening} , or {third:happening}", penalty=1)
def either_happening(first: Events, second: Events, third: Events = ()) -> Events | None:
    """In "blocks or becomes blocked by a Wall", the Wall belongs to both verbs."""
    if first[-1].kind == Kind.BLOCKS and second[0].kind == Kind.BLOCK:
        return None
    if first[-1].kind == Kind.PLAY_LAND and second[0].origin:
        return None  # So does the zone in "play a land or cast a spell from exile".
    return first + second + third


@piece("event", "{party} {happenings}")
def event(party: t.Selector, happenings: Events, text: str = "") -> Events | None:
    if text.lower().startswith("all "):
        return None  # That is one event for all of them, and none if one is left out.
    events = []
    for when in happenings:
        role = next(r for r in ("subject", "other", "player") if getattr(when, r) == p.SUBJECT)
        is_player = nouns_of(party) == PLAYER or party == p.THAT_PLAYER
        if (role == "player") != is_player and (when.kind, role) != (Kind.DAMAGE, "subject"):
            return None
        events.append(replace(when, **{role: _as_seen(party, when.kind)}))
    return tuple(events)


def _as_seen(party: t.Selector, kind: str) -> t.Selector:
    """What is turned face up is no longer face down as that is noticed."""
    if kind == Kind.TURN_FACE_UP:
        return substitute(party, t.Is("face_down"), t.And())
    return anywhere(party) if kind == Kind.MOVE else party


@piece("event", "{crowd} {happenings}")
def joint_event(crowd: t.Selector, happenings: Events) -> Events | None:
    """It triggers once for each player that is hurt or attacked."""
    events = event(crowd, happenings)
    return events and tuple(
        replace(
            when,
            batch=True,
            per_subject=isinstance(when, p.Active),
            per_other=when.kind == Kind.ATTACK and when.other is not None,
        )
        for when in events
    )


@piece("event", "{first:event} (or|and whenever|and when) {second:event}", penalty=LOOSE)
def either_event(first: Events, second: Events) -> Events:
    if all(event.subject == t.THIS for event in first):
        second = substitute(second, p.IT, t.THIS)
    return first + second


@piece("trigger", "when|whenever {event} [while {condition}]")
@piece("trigger", "when|whenever {event} during {condition:period}")
@piece("trigger", "at {event:step}")
def trigger(event: Events, condition: t.Condition | None = None) -> Trigger:
    return Trigger(event, condition)


@piece("trigger", "when|whenever {event} and at {step}", "at {step} and when|whenever {event}")
def event_and_step(event: Events, step: Events) -> Trigger:
    return Trigger(event + step)


phrases(
    "step_name",
    {
        "upkeep[s]": Step.UPKEEP,
        "draw step": Step.DRAW,
        "end step": Step.END,
        "combat": Step.BEGIN_COMBAT,
        "first|precombat main phase": Step.MAIN1,
        "second|postcombat main phase[s]": Step.MAIN2,
    },
)
phrases(
    "turn_owner",
    {
        "[each of] your": t.YOU,
        "each player 's": PLAYERS,
        "each other player 's": t.Where(PLAYERS, t.Not(t.Among(t.YOU))),
        "the chosen player 's": t.ChosenPlayer(),
        "each opponent 's": OPPONENTS,
        "enchanted player 's": t.ControllerOf(t.Host()),
    },
)


@piece(
    "step",
    "the beginning of ({turn_owner}|each|the) {step_name}",
    "the beginning of {step_name} on {turn_owner} turn",
)
def step(step_name: str, turn_owner: t.Selector | None = None) -> Events:
    return (t.When(Kind.STEP, player=turn_owner, detail=step_name),)


@piece("step", "the beginning of the {step_name} of enchanted {_:type_word} 's controller")
def step_of_host(step_name: str) -> Events:
    return step(step_name, t.ControllerOf(t.Host()))


phrases("step", {"end of combat": (t.When(Kind.STEP, detail=Step.END_COMBAT),)})


@piece("event", "{event} for the first time each turn")
def first_time(event: Events) -> Events | None:
    """`nth` counts all matching events, so there must be only one object or player to count for."""
    (when, *others) = event
    one = when.subject in (t.THIS, t.Host()) or (when.subject is None and when.player == t.YOU)
    return (replace(when, nth=1),) if one and not others and not when.batch else None
