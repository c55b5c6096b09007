"""What to do with priority: when to look at all, and how to spend the mana."""

from functools import lru_cache
from typing import Final

from manaquest.bots.steady.hands import best_land
from manaquest.bots.steady.judging import Judge
from manaquest.bots.steady.weighing import Play, is_pure_gain, weigh
from manaquest.cards import tree as t
from manaquest.cards.zones import Step, Zone
from manaquest.engine.abilities import Abilities
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.decisions import Action
from manaquest.engine.perspective import Perspective

MOST_RESOLUTIONS: Final = 200
MOST_USES: Final = 12
"""In a turn: of everything, and of one ability. A misjudged gain must not be chased for ever."""
AMBUSH: Final = 3.0
"""What a counterspell is likely to gain in the enemy's next turn."""

Kinds = frozenset[type[t.Node]]
_ANYTHING: Final[Kinds] = frozenset({t.Effect})
_HINDRANCES: Final[Kinds] = frozenset({t.Tap, t.Cant})
_FLEETING: Final[Kinds] = frozenset({t.Apply, t.Tap})
_COUNTERS: Final[Kinds] = frozenset({t.CounterSpell})
_TRICKS: Final[Kinds] = frozenset(
    {
        *(t.Apply, t.AddCounters, t.Regenerate, t.RemoveFromCombat, t.TurnFaceUp, t.Attach),
        *(t.DealDamage, t.DivideDamage, t.Destroy, t.Sacrifice, t.Move, t.Fight),
        *(t.GainLife, t.LoseLife),
    }
)
_RESCUES: Final[Kinds] = _COUNTERS | {t.Apply, t.AddCounters, t.Regenerate, t.Sacrifice, t.GainLife}
_OWN_MOMENTS: Final = {Step.MAIN1: _ANYTHING, Step.BLOCKERS: _TRICKS, Step.MAIN2: _ANYTHING}
_THEIR_MOMENTS: Final = {
    Step.BEGIN_COMBAT: _HINDRANCES,
    Step.BLOCKERS: _TRICKS,
    Step.END: _ANYTHING,
}


def is_a_moment(view: Perspective) -> bool:
    """Whether it ever acts at such a time."""
    if (seat := view.last_to_stack) is not None:
        return not view.are_allied(seat, view.seat)
    return view.turn.step in (_OWN_MOMENTS if view.seat in view.turn.active else _THEIR_MOMENTS)


def next_action(view: Perspective) -> Action | None:
    turn = view.turn
    if stack := view.stack:
        if stack[-1].controller in view.allies:
            return None
        wanted, unhurried = _RESCUES if stack[-1].effect else _COUNTERS, False
    else:
        own = view.seat in turn.active
        moment = (_OWN_MOMENTS if own else _THEIR_MOMENTS).get(turn.step)
        if moment is None:
            return None
        wanted, unhurried = moment, own and moment is _ANYTHING
    most = MOST_RESOLUTIONS * max(1, len(turn.active) // 4)
    if turn.resolutions > most or not (unhurried or _has_an_answer(view, wanted)):
        return None
    if unhurried and not view.has_played_a_land and (lands := view.land_plays()):
        return best_land(view, lands)
    if not (actions := view.actions()):
        return None
    if lands := [action for action in actions if action.kind == "land"]:
        return best_land(view, lands)
    if unhurried and (special := next((a for a in actions if a.kind == "special"), None)):
        return special
    return best_play(view, actions, wanted)


def best_play(view: Perspective, actions: list[Action], wanted: Kinds = _ANYTHING) -> Action | None:
    """Of spells and abilities, the one to play now, if any is worth it."""
    if not (actions and (keyed := _worth_a_look(view, actions, wanted))):
        return None
    if len(keyed) == 1 and is_pure_gain(view, keyed[0][1]) and not _worth_waiting_with(view):
        return keyed[0][1]
    judge = Judge(view)
    if judge.board.is_crowded:
        keyed = _one_of_each_ability(view, keyed)
    plays = {key: weigh(judge, action) for key, action in dict(reversed(keyed)).items()}
    good = [
        Play(action, play.mana, play.gain, play.margin)
        for key, action in keyed
        if (play := plays[key]).margin > 0
    ]
    if good and (kept := _worth_waiting_with(view)):
        first = _first_of_best(view, [*good, kept])
        return None if first is kept.action else first
    return _first_of_best(view, good) if good else None


def _worth_waiting_with(view: Perspective) -> Play | None:
    """Leaving a counterspell's mana unspent is a play like any other, and is made last."""
    for card in view.hand if view.seat in view.turn.active and not view.stack else ():
        chars = card.chars
        if "Instant" in chars.types and chars.mana_cost and _offers(chars.abilities, _COUNTERS):
            foes = (each for each in view.players if each.seat not in view.allies)
            if any(each.hand > 1 for each in foes) and view.can_pay(chars.mana_cost):
                return Play(Action("mana", card.id), chars.mana_value, AMBUSH, AMBUSH)
    return None


def _has_an_answer(view: Perspective, wanted: Kinds) -> bool:
    """A quick look, which spares listing the legal actions at most moments."""
    for card in view.hand:
        chars = card.chars
        if card.card and card.card.layout == "normal":
            if _is_an_answer(chars, wanted):
                return True
            continue
        quick = _is_quick(chars) or len(view.faces(card)) > 1
        if quick and any(_offers(face.abilities, wanted) for face in view.faces(card)):
            return True
        if wanted is _ANYTHING and chars.abilities.activated:
            return True
    seat = view.seat
    for each in view.permanents:
        abilities = each.chars.abilities.activated
        if not (abilities or each.concealed) or each.controller != seat:
            continue
        if each.concealed or any(_does(ability, wanted) for ability in abilities):
            return True
    return False


def _is_quick(chars: Characteristics) -> bool:
    return "Instant" in chars.types or chars.has("flash")


@lru_cache(maxsize=8192)
def _is_an_answer(face: Characteristics, wanted: Kinds) -> bool:
    """Of a card in hand that has only this face."""
    useful = wanted is _ANYTHING and bool(face.abilities.activated)
    return useful or (_is_quick(face) and _offers(face.abilities, wanted))


def _worth_a_look(
    view: Perspective, actions: list[Action], wanted: Kinds
) -> list[tuple[object, Action]]:
    """Each with a key that like plays share."""
    found: list[tuple[object, Action]] = []
    for action in actions:
        if action.kind == "cast" and _offers((face := view.face_of(action)).abilities, wanted):
            found.append(((face, action.way, view.object(action.source).zone), action))
        elif action.kind == "activate" and _does(ability := view.ability_of(action), wanted):
            limit = 2 if isinstance(ability.effect, t.Attach) else MOST_USES
            if view.times_used(action.source, ability) < limit:
                found.append((action, action))
    return found


def _one_of_each_ability(
    view: Perspective, keyed: list[tuple[object, Action]]
) -> list[tuple[object, Action]]:
    """Of permanents with the same ability, one that is fighting, and best one that is unblocked."""
    combat, kinds = view.combat, dict[object, tuple[object, Action]]()

    def idleness(each: tuple[object, Action]) -> tuple[bool, bool]:
        id = each[1].source
        return id not in combat.attackers and id not in combat.blockers, id in combat.blocked

    for key, action in sorted(keyed, key=idleness):
        kind = view.ability_of(action) if action.kind == "activate" else action
        kinds.setdefault(kind, (key, action))
    return list(kinds.values())


def _first_of_best(view: Perspective, plays: list[Play]) -> Action:
    """Of the plays that together gain most with our mana, the one to make first."""
    if len(plays) == 1:
        return plays[0].action
    mana = view.mana_available()
    by_source: dict[int, list[Play]] = {}
    for play in plays:
        by_source.setdefault(play.action.source, []).append(play)
    best: dict[int, tuple[float, tuple[Play, ...]]] = {0: (0.0, ())}
    for alternatives in by_source.values():
        for spent, (gain, chosen) in list(best.items()):
            for play in alternatives:
                total = spent + min(play.mana, mana)  # It is legal, so something makes it cheaper.
                if total <= mana and gain + play.gain > best.get(total, (0.0, ()))[0]:
                    best[total] = gain + play.gain, (*chosen, play)
    chosen = max(best.values(), key=lambda option: option[0])[1]
    return max(chosen, key=lambda play: (_urgency(view, play), play.gain)).action


def _urgency(view: Perspective, play: Play) -> int:
    """First a permanent that makes mana or cares about spells. Last what the rest may outdate."""
    if play.action.kind != "cast":
        return -(play.action.kind == "mana")
    chars = view.face_of(play.action)
    if chars.is_permanent:
        return 2 + bool(chars.abilities.mana or chars.abilities.triggered)
    return 0 if _offers(chars.abilities, _FLEETING) else 1


@lru_cache(maxsize=8192)
def _offers(abilities: Abilities, wanted: Kinds) -> bool:
    """Whether casting a card could do one of the wanted things."""
    lasting = (each for each in abilities.static + abilities.triggered if each.zone != Zone.STACK)
    parts = [abilities.spell] if abilities.spell else list(lasting)
    aura = abilities.enchant is not None and t.Attach in wanted
    return wanted is _ANYTHING or aura or any(_does(part, wanted) for part in parts)


@lru_cache(maxsize=8192)
def _does(node: t.Node, wanted: Kinds) -> bool:
    return wanted is _ANYTHING or any(type(each) in wanted for each in t.walk(node))
