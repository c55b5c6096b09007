"""Keywords that cast a card from exile."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost
from manaquest.cards.zones import MAIN_PHASES, Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.abilities.costs import Costs
from manaquest.oracle.building import all_of, all_true, any_of
from manaquest.oracle.clauses.casting import paid
from manaquest.oracle.clauses.periods import YOUR_TURN
from manaquest.oracle.effects.tokens import Abilities
from manaquest.oracle.grammar import effect
from manaquest.oracle.keywords.alternative_costs import at_the_end_step
from manaquest.oracle.keywords.casting import CAST, HASTE
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import keyword
from manaquest.oracle.keywords.upkeep import YOUR_UPKEEP

Kind = t.EventKind
SORCERY_TIMING = t.AllTrue(
    (YOUR_TURN, t.During(MAIN_PHASES), t.Compare(t.Count(t.Each(t.And(), Zone.STACK)), "==", 0))
)
"""CR 307.1."""


@keyword(
    "madness",
    "If you discard it, you may cast it for this cost before it goes to your graveyard.",
    "madness {keyword_cost}",
)
def madness(keyword_cost: Costs) -> Parts:
    discarded = t.When(Kind.MOVE, t.THIS, detail=Kind.DISCARD)
    cast = t.May(t.CastNow(t.THIS, False, t.AlternativeCost("madness", keyword_cost)))
    or_bury = t.Do((cast, t.If(t.Untrue(t.Done()), t.Move(t.THIS, Zone.GRAVEYARD))))
    exiled = replace(discarded, destination=Zone.EXILE)
    return [
        t.Static(t.THIS, (t.Divert(discarded, Zone.EXILE),), zone=Zone.HAND),
        t.Triggered((exiled,), p.Expanded(or_bury), zone=Zone.EXILE),
    ]


@keyword(
    "suspend",
    "Pay this to exile it with time counters. One goes each upkeep, and then you cast it free.",
    "suspend {number_text} {keyword_cost}",
)
def suspend(number_text: str, keyword_cost: Costs) -> Parts | None:
    if int(number_text) > 99:
        return None
    quick = t.Fits(t.THIS, any_of(t.OfType("Instant"), t.HasKeyword("flash")))
    wait = t.Move(t.THIS, counters=("time",) * int(number_text))
    has_time = t.Fits(t.THIS, t.HasCounter("time"))
    removed = (t.When(Kind.REMOVE_COUNTERS, t.THIS, detail="time"),)
    cast = t.May(t.CastNow(t.THIS, for_=t.AlternativeCost("suspend", ())))
    still_yours = t.Fits(t.THIS, t.ControlledBy(t.OwnerOf(t.THIS)))
    castable = t.AnyTrue((quick, SORCERY_TIMING))
    return [
        t.Activated(keyword_cost, wait, Zone.HAND, only_if=castable, special=True),
        t.Triggered(YOUR_UPKEEP, t.RemoveCounters(t.THIS, "time"), has_time, zone=Zone.EXILE),
        t.Triggered(removed, cast, while_=t.Untrue(has_time), zone=Zone.EXILE),
        t.Static(t.THIS, (HASTE,), all_true(paid("suspend"), still_yours)),
    ]


def _set_aside(word: str, face_down: Abilities | None = None) -> t.Effect:
    return p.Expanded(t.Do((t.Move(t.THIS, face_down=face_down), t.Designate(t.THIS, word))))


def _since_an_earlier_turn(word: str) -> t.Condition:
    just_now = t.Underwent(t.When(Kind.MOVE, destination=Zone.EXILE))
    return t.Fits(t.THIS, all_of(t.Designated(word), t.Not(just_now)))


@keyword(
    "foretell",
    "On your turn, pay {2} to exile it face down. On a later turn, cast it for this cost.",
    "foretell {keyword_cost}",
)
def foretell(keyword_cost: Costs) -> Parts:
    two, hide = (t.PayMana(ManaCost(2)),), _set_aside("foretold", ())
    return [
        t.Activated(two, hide, Zone.HAND, only_if=YOUR_TURN, special=True),
        t.AlternativeCost("foretell", keyword_cost, Zone.EXILE, _since_an_earlier_turn("foretold")),
    ]


@keyword(
    "plot",
    "Pay this to exile it. On a later turn, cast it free when you could cast a sorcery.",
    "plot {keyword_cost}",
)
def plot(keyword_cost: Costs) -> Parts:
    ripe = all_true(_since_an_earlier_turn("plotted"), SORCERY_TIMING)
    return [
        t.Activated(keyword_cost, _set_aside("plotted"), Zone.HAND, True, special=True),
        t.AlternativeCost("plot", (), Zone.EXILE, ripe),
    ]


@keyword(
    "warp",
    "Cast for this cost, it is exiled at the end step, and can be cast again on a later turn.",
    "warp {keyword_cost}",
)
def warp(keyword_cost: Costs) -> Parts:
    ripe = _since_an_earlier_turn("warped")
    return [
        t.AlternativeCost("warp", keyword_cost, only_if=t.WasCast(Zone.HAND)),
        at_the_end_step("warp", _set_aside("warped")),
        t.AlternativeCost("after warp", (), Zone.EXILE, ripe, plus_mana_cost=True),
    ]


def _digging(cheap: t.Filter, declined: t.Effect | None = None) -> t.Effect:
    found = t.Recalled("found")
    steps = (
        t.RevealUntil(all_of(t.Not(t.OfType("Land")), cheap), exile=True),
        t.Remember(t.Recalled(), found.name),
        t.May(t.CastNow(found, only=cheap)),
        *((t.If(t.Untrue(t.Done()), declined),) if declined else ()),
        t.Move(t.Seen(), Zone.LIBRARY, depth=-1, at_random=True),
    )
    return p.Expanded(t.Do(steps))


@keyword("cascade", "When you cast it, dig for a cheaper nonland card, and cast that free.")
def cascade() -> Parts:
    cheaper = t.Measures("mana_value", "<", t.StatOf("mana_value", t.THIS))
    return [t.Triggered(CAST, _digging(cheaper), zone=Zone.STACK)]


@effect("discover {number}")
def discover(number: t.Amount) -> t.Effect:
    return _digging(t.Measures("mana_value", "<=", number), t.Move(t.Recalled("found"), Zone.HAND))
