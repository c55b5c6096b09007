"""Conditions on what has happened: "a creature died this turn", "it was kicked"."""

from manaquest.cards import tree as t
from manaquest.cards.zones import MAIN_PHASES, Zone
from manaquest.oracle.building import CREATURE, OPPONENTS, all_of, any_of, untrue
from manaquest.oracle.clauses.conditions import SOME, Tallied
from manaquest.oracle.grammar import condition, phrases, piece
from manaquest.oracle.nouns.counts import dying
from manaquest.oracle.nouns.features import Bound
from manaquest.oracle.nouns.kinds import Noun

Kind = t.EventKind


def happened(event: t.When, bound: Bound = SOME, *, total: bool = False) -> t.Condition:
    return t.Compare(t.Happened(event, total), *bound)


@piece("you_have", "(you|you've|you have)")
def you_have() -> t.Selector:
    return t.YOU


@condition("{tallied} died [{under_control}] this turn")
def died(tallied: Tallied, under_control: t.Selector | None = None) -> t.Condition:
    noun, bound = tallied
    return happened(dying(t.Each(noun.filter, None), under_control), bound)


@condition("{tallied} entered [the battlefield] [{under_control}] this turn")
@condition("you had {tallied} enter {under_control} this turn")
def entered(tallied: Tallied, under_control: t.Selector | None = None) -> t.Condition:
    noun, bound = tallied
    subject = t.Each(noun.filter, None)
    return happened(
        t.When(Kind.MOVE, subject, player=under_control, destination=Zone.BATTLEFIELD), bound
    )


@condition("{_:you_have} cast {tallied} this turn")
def cast(tallied: Tallied, text: str) -> t.Condition | None:
    noun, bound = tallied
    if noun.zone != Zone.STACK or "other" in text:
        return None
    return happened(t.When(Kind.CAST, t.Each(noun.filter, None), player=t.YOU), bound)


@condition("{_:you_have} drawn|drew {tally} card[s] this turn")
def drew(tally: Bound) -> t.Condition:
    return happened(t.When(Kind.DRAW, player=t.YOU), tally)


phrases("life_change", {"gained": Kind.GAIN_LIFE, "lost": Kind.LOSE_LIFE})


@condition("{_:you_have} {life_change} [{tally}] life this turn")
def life_changed(life_change: str, tally: Bound = SOME) -> t.Condition:
    return happened(t.When(life_change, player=t.YOU), tally, total=True)


@condition("{what:one_object} attacked this turn")
def attacked(what: t.Selector) -> t.Condition:
    return t.Fits(what, t.Underwent(t.When(Kind.ATTACK)))


@condition("{what:one_object} entered this turn")
def is_new(what: t.Selector) -> t.Condition:
    return t.Fits(what, t.Underwent(t.When(Kind.MOVE, destination=Zone.BATTLEFIELD)))


_ATTACKED = happened(t.When(Kind.ATTACK, player=t.YOU))
phrases(
    "condition",
    {
        "{_:you_have} attacked [with a creature] this turn": _ATTACKED,
        "you didn't attack with a creature this turn": untrue(_ATTACKED),
        "an opponent [has] lost life this turn": happened(t.When(Kind.LOSE_LIFE, player=OPPONENTS)),
        "an opponent (was|has been) dealt damage this turn": happened(
            t.When(Kind.DAMAGE, OPPONENTS)
        ),
        "a permanent you controlled left the battlefield this turn": happened(
            t.When(Kind.MOVE, player=t.YOU, origin=Zone.BATTLEFIELD)
        ),
        "an opponent [has] discarded a card this turn": happened(
            t.When(Kind.DISCARD, player=OPPONENTS)
        ),
        "an opponent [has] gained life this turn": happened(
            t.When(Kind.GAIN_LIFE, player=OPPONENTS)
        ),
        "{_:you_have} discarded a card this turn": happened(t.When(Kind.DISCARD, player=t.YOU)),
    },
)


@condition("you (didn't|haven't) cast a spell this turn")
def cast_nothing() -> t.Condition:
    return untrue(happened(t.When(Kind.CAST, player=t.YOU)))


@condition("{what:one_object} didn't attack this turn")
def stayed_home(what: t.Selector) -> t.Condition:
    return untrue(attacked(what))


@condition("{what:one_object} attacked or blocked this turn")
def fought(what: t.Selector) -> t.Condition:
    return t.Fits(what, any_of(*(t.Underwent(t.When(k)) for k in (Kind.ATTACK, Kind.BLOCKS))))


@condition("{what:one_object} was dealt damage this turn")
def was_hurt(what: t.Selector) -> t.Condition:
    return t.Fits(what, t.Underwent(t.When(Kind.DAMAGE)))


@condition("{tallied} left the battlefield [{under_control}] this turn")
def left(tallied: Tallied, under_control: t.Selector | None = None) -> t.Condition:
    noun, bound = tallied
    event = t.When(Kind.MOVE, t.Each(noun.filter, None), None, under_control, Zone.BATTLEFIELD)
    return happened(event, bound)


@condition("{_:you_have} sacrificed {tallied} this turn")
def sacrificed(tallied: Tallied) -> t.Condition:
    noun, bound = tallied
    return happened(t.When(Kind.SACRIFICE, t.Each(noun.filter, None), player=t.YOU), bound)


@condition("{_:you_have} attacked with {tallied} this turn")
def attacked_with(tallied: Tallied) -> t.Condition | None:
    noun, bound = tallied
    event = t.When(Kind.ATTACK, t.Each(noun.filter, None), player=t.YOU)
    return happened(event) if bound == SOME and noun.filter != CREATURE else None


@condition("{_:you_have} cast another {noun:carried} this turn")
def cast_another(noun: Noun) -> t.Condition | None:
    others = t.Each(all_of(noun.filter, t.Not(t.Among(t.THIS))), None)
    return happened(t.When(Kind.CAST, others, player=t.YOU)) if noun.zone == Zone.STACK else None


@condition("(a player|an opponent) [has] cast {tallied} (this|last) turn")
def someone_cast(tallied: Tallied, text: str) -> t.Condition | None:
    noun, bound = tallied
    who = OPPONENTS if "opponent" in text else None
    spells = None if noun.filter == t.Is("spell") else t.Each(noun.filter, None)
    last = text.endswith("last turn")
    if noun.zone != Zone.STACK or bound.comparison != ">=" or (last and spells):
        return None
    return t.Compare(t.Happened(t.When(Kind.CAST, spells, player=who), False, last, True), *bound)


@condition("(you|an opponent) {life_change} life last turn")
def life_last_turn(life_change: str, text: str) -> t.Condition:
    event = t.When(life_change, player=OPPONENTS if "opponent" in text else t.YOU)
    return t.Compare(t.Happened(event, last_turn=True), *SOME)


phrases(
    "condition",
    {
        "no spells were cast last turn": t.Compare(
            t.Happened(t.When(Kind.CAST), last_turn=True), "==", 0
        ),
        "you've been attacked this step": t.Compare(
            t.Count(t.Each(t.Related("attacking", t.YOU))), *SOME
        ),
        # No phase ends while a spell is on the stack.
        "you cast this spell during your main phase": t.AllTrue(
            (t.WasCast(), t.TurnOf(t.YOU), t.During(MAIN_PHASES))
        ),
        "a card left your graveyard this turn": happened(
            t.When(Kind.MOVE, t.Each(t.OwnedBy(t.YOU), None), origin=Zone.GRAVEYARD)
        ),
        "you descended this turn": happened(
            t.When(
                Kind.MOVE,
                t.Each(all_of(t.Is("permanent"), t.Is("card"), t.OwnedBy(t.YOU)), None),
                destination=Zone.GRAVEYARD,
            )
        ),
    },
)


@condition("(this is|it 's) the {ordinal} time [this ability has resolved this turn]")
def resolves_for_the_nth_time(ordinal: int) -> t.Condition:
    return t.Compare(t.TimesResolved(), "==", ordinal)


@condition("this ability has been activated {bound} times this turn")
def was_activated(bound: Bound) -> t.Condition:
    return t.Compare(t.TimesActivated(), *bound)
