"""Triggered abilities (CR 603), a Saga's chapters among them."""

from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.abilities.lines import Abilities, without_places
from manaquest.oracle.building import all_true, contains, substitute, times
from manaquest.oracle.grammar import LAST_RESORT, LOOSE, includes, piece, terminal
from manaquest.oracle.nouns.counts import dying
from manaquest.oracle.references.abilities import resolve
from manaquest.oracle.references.discourse import Unsure
from manaquest.oracle.triggers.events import Trigger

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
    guards = (node for guard in (condition, trigger.while_) if guard for node in t.walk(guard))
    if t.InZone(t.THIS, Zone.EXILE) in guards:
        return replace(plain, zone=Zone.EXILE)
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


terminal("numeral")(_NUMERALS.get)


@piece("chapters", "{numeral}", "{earlier:chapters} , {numeral}")
def chapters(numeral: int, earlier: tuple[int, ...] = ()) -> tuple[int, ...]:
    return (*earlier, numeral)


@piece("line", "{chapters} — {paragraph}")
def chapter_abilities(
    chapters: tuple[int, ...], paragraph: p.Paragraph, text: str
) -> Abilities | None:
    """CR 714.2b: a chapter triggers as the lore counters reach its number."""
    when = (t.When(Kind.ADD_COUNTERS, t.THIS, detail="lore"),)
    try:
        told = resolve(t.Triggered((t.When(Kind.STEP),), paragraph, text=text))
    except Unsure:
        return None
    if contains(told, t.X):
        return None
    return tuple(
        t.Keyword(
            f"chapter {number}", (replace(told, when=when, while_=_reaching("lore", number)),)
        )
        for number in chapters
    )


@piece("line", "whenever {party} blocks or becomes blocked by {foe:party} , {paragraph}")
def in_any_block(party: t.Selector, foe: t.Selector, paragraph: p.Paragraph) -> Abilities:
    """Two abilities, since the foe has a different role in each event."""
    events = (t.When(Kind.BLOCK, party, foe), p.Active(Kind.BLOCK, foe, party))
    return tuple(t.Triggered((event,), paragraph) for event in events)


def _reaching(counter: str, number: int) -> t.Condition:
    now = t.CountersOn(t.THIS, counter)
    before = t.Sum((now, times(-1, t.EventAmount())))
    return all_true(t.Compare(now, ">=", number), t.Compare(before, "<", number))


@piece("trigger", "when the {ordinal} {counter} is put on {this}")
def nth_counter(ordinal: int, counter: str, this: t.Selector) -> Trigger:
    return Trigger((t.When(Kind.ADD_COUNTERS, this, detail=counter),), _reaching(counter, ordinal))


@piece("trigger", "when the last {counter} is removed from {this} [while it 's exiled]")
def last_counter(counter: str, this: t.Selector, text: str) -> Trigger:
    exiled = t.InZone(this, Zone.EXILE) if text.endswith("exiled") else None
    none_left = all_true(exiled, t.Fits(this, t.Not(t.HasCounter(counter))))
    return Trigger((t.When(Kind.REMOVE_COUNTERS, this, detail=counter),), none_left)


@piece("trigger", "when {condition}", penalty=LAST_RESORT)
def state(condition: t.Condition) -> Trigger | None:
    """CR 603.8."""
    lasting = not contains(condition, t.Happened, t.Underwent, p.Pronoun, p.OfThis, p.ThisWay)
    return Trigger((t.When(Kind.STATE),), condition) if lasting else None


@piece("line", "when you cycle {this} and when {_:this} dies , {paragraph}")
def cycled_or_dead(this: t.Selector, paragraph: p.Paragraph) -> Abilities:
    """Two abilities, since they work in different zones."""
    cycled = t.When(Kind.ACTIVATE, this, player=t.YOU, detail="cycling")
    return t.Triggered((cycled,), paragraph, zone=Zone.HAND), t.Triggered((dying(this),), paragraph)
