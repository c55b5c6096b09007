"""Tapping, attaching, regenerating, transforming and taking control."""

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.clauses.durations import Duration, lasting
from manaquest.oracle.grammar import deed, effect, piece


@effect("tap<s> {objects}")
def tap(objects: t.Selector) -> t.Effect:
    return t.Tap(objects)


@effect("untap<s> {objects}")
def untap(objects: t.Selector) -> t.Effect:
    return t.Untap(objects)


@effect("tap or untap {target}")
def tap_or_untap(target: t.Selector) -> t.Effect:
    modes = (t.Mode("Tap it.", t.Tap(p.IT)), t.Mode("Untap it.", t.Untap(p.IT)))
    return t.Do((t.Remember(target, "target"), t.Modal(modes)))


@effect("attach {object} to {to:object}")
def attach(object: t.Selector, to: t.Selector) -> t.Effect:
    return t.Attach(object, to)


@effect("regenerate {objects}")
def regenerate(objects: t.Selector) -> t.Effect:
    return t.Regenerate(objects)


@effect("transform {object}")
def transform(object: t.Selector) -> t.Effect:
    return t.Transform(object)


@effect("remove {objects} from combat")
def remove_from_combat(objects: t.Selector) -> t.Effect:
    return t.RemoveFromCombat(objects)


@effect("gain<s> control of {objects} [{duration}]")
def gain_control(objects: t.Selector, duration: Duration | None = None) -> t.Effect:
    return lasting(objects, (t.GiveControl(p.ACTOR),), duration)


@effect("switch {possessor} power and toughness [{duration}]")
def switch_size(possessor: t.Selector, duration: Duration | None = None) -> t.Effect:
    return lasting(possessor, (t.SwitchSize(),), duration)


@deed("doesn't|don't untap during (its controller 's|their controller[s] 's) next untap step[s]")
def stays_tapped() -> t.Effect:
    return t.Apply(p.SUBJECT, (t.Cant("untap"),), "next_untap")


@piece("clause", "{this} doesn't untap during your next untap step")
def this_stays_tapped(this: t.Selector) -> t.Effect:
    return t.Apply(this, (t.Cant("untap"),), "next_untap")
