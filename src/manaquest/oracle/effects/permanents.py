"""Tapping, attaching, regenerating, transforming and taking control."""

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import PLAYERS
from manaquest.oracle.clauses.durations import Duration, lasting
from manaquest.oracle.grammar import deed, effect, phrases
from manaquest.oracle.references.nouns import is_several


@effect("tap<s> {objects}")
def tap(objects: t.Selector) -> t.Effect:
    return t.Tap(objects)


@effect("untap<s> {objects}")
def untap(objects: t.Selector) -> t.Effect:
    return t.Untap(objects)


@effect("tap or untap {target:object}")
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


@deed("doesn't|don't untap during (their|that player 's|the player 's) next untap step")
def stay_tapped_for_them() -> t.Effect:
    return stays_tapped()


@deed("phase[s] out")
def phases_out() -> t.Effect:
    return t.PhaseOut(p.SUBJECT)


@effect("flip {object}")
def flip_over(object: t.Selector) -> t.Effect | None:
    return t.Flip(object) if object in (t.THIS, p.IT) else None


@effect("unattach {object}")
def unattach(object: t.Selector) -> t.Effect:
    return t.Unattach(object)


@effect("exchange control of {objects}")
def exchange_control(objects: t.Selector) -> t.Effect | None:
    parts = objects.parts if isinstance(objects, t.Both) else (objects,)
    counts = [
        part.most if isinstance(part, t.Target) else int(not is_several(part)) for part in parts
    ]
    return t.ExchangeControl(objects) if counts in ([2], [1, 1]) else None


GOADED = (t.Must("attack"), t.Must("attack", t.Where(PLAYERS, t.Not(t.Among(t.YOU)))))
"""CR 701.15b."""
phrases("change", {"is|are goaded": GOADED})


@effect("goad {objects}")
def goad(objects: t.Selector) -> t.Effect | None:
    return None if isinstance(objects, t.Each) else t.Apply(objects, GOADED, "your_next_turn")


phrases("doubled", {"power": False, "power and toughness": True})


@effect("double ({what:possessor} {doubled}|the {doubled} of {what:object}) {duration}")
def double_size(what: t.Selector, doubled: bool, duration: Duration) -> t.Effect:
    """CR 701.10b-c: as a sum, a negative power is doubled too."""
    power, toughness = t.StatOf("power", t.Current()), t.StatOf("toughness", t.Current())
    return lasting(
        what, (t.Boost(t.Sum((power,)), t.Sum((toughness,)) if doubled else 0),), duration
    )


@deed("doesn't|don't untap during your next untap step")
def stays_tapped_for_you() -> t.Effect:
    return t.Apply(p.SUBJECT, (t.Cant("untap"),), "your_next_untap")


@effect("turn {object} face down")
def turn_face_down(object: t.Selector) -> t.Effect:
    return t.TurnFaceDown(object)


@deed("become[s] blocked")
def becomes_blocked() -> t.Effect:
    return t.BecomeBlocked(p.SUBJECT)
