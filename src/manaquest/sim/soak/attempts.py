"""Trying to bring one use of a card about."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import actions
from manaquest.engine.characteristics import printed
from manaquest.engine.decisions import Action
from manaquest.engine.entities import GameObject
from manaquest.sim.soak.furnishing import furnish, satisfy, with_subject_known
from manaquest.sim.soak.integrity import check_zones
from manaquest.sim.soak.provoking import provoke
from manaquest.sim.soak.scene import CREATURE, THEM
from manaquest.sim.soak.trial import Trial
from manaquest.sim.soak.uses import Mark, Use, bare, holders, uses_of


def attempt(trial: Trial, goal: Use) -> set[Mark]:
    """Returns all the uses that were made, whether the goal is among them or not."""
    for ability in printed(trial.card, goal.face).abilities.listed:
        for node in t.walk(ability):
            if isinstance(node, t.Mode) and goal.ability and goal.ability in t.walk(node):
                trial.scene.hands.modes.add(node.text)
    for use in goal.chain:
        if use.is_a_play or use.ability is None:
            _play(trial, use)
        elif not trial.has_seen(use):
            if use.after is None:
                _bring_in(trial, use.face, use.ability)
            _use(trial, use, use.ability)
        if not trial.has_seen(use):
            break
    trial.play_on(turns=int(goal.ability is None or isinstance(goal.ability, t.Static)))
    check_zones(trial.game.state)
    return trial.marks.seen


def _play(trial: Trial, use: Use) -> None:
    abilities = printed(trial.card, use.face).abilities
    way = use.ability if isinstance(use.ability, t.AlternativeCost) else None
    card = trial.this or trial.place(way.zone if way else Zone.HAND)
    spell = _with_mode_wished(trial, abilities.spell, use.mode)
    texts = [each for each in (*abilities.additional_costs, way, spell, abilities.enchant) if each]
    for each in abilities.triggered:
        if any(when.subject == t.THIS for when in each.when):
            furnish(trial.scene, each, card)
    wanted = (card.id, use.face, way.name if way else "")
    for _ in trial.chances(use, card, texts, [*abilities.cast_only_if, *_conditions(way)]):
        for action in actions.legal_actions(trial.game, 0) if trial.holder == 0 else ():
            if action.kind != "activate" and (action.source, action.index, action.way) == wanted:
                trial.take(action, use)
                return


def _bring_in(trial: Trial, face: int, ability: t.Ability) -> None:
    """Put the card where an ability works: as often as not by playing it."""
    scene, zone = trial.scene, getattr(ability, "zone", None) or Zone.BATTLEFIELD
    own_events = {when.kind for when in getattr(ability, "when", ()) if when.subject == t.THIS}
    if zone != Zone.BATTLEFIELD and own_events & {t.EventKind.DISCARD, t.EventKind.ACTIVATE}:
        zone = Zone.HAND
    plays = [e for e in uses_of(trial.card) if e.face == face and e.is_a_play and not e.after]
    if zone == t.FACE_DOWN:
        scene.do(t.Move(THEM, Zone.BATTLEFIELD, face_down=()), 0, [trial.place(Zone.HAND)])
    elif plays and (zone == Zone.STACK or (zone == Zone.BATTLEFIELD and trial.number % 2)):
        source = trial.place(Zone.HAND) if len(plays) == 1 else trial.owner
        furnish(scene, ability, source)
        for condition in _conditions(ability):
            satisfy(scene, condition, source)
        _play(trial, scene.chance.choice(plays))
    elif zone == Zone.BATTLEFIELD:
        furnish(scene, printed(trial.card, face).abilities.enchant or t.THIS, trial.owner)
        card = trial.place(zone, face)
        if card.chars.is_creature and card.chars.toughness <= 0:
            scene.do(t.Apply(THEM, (t.Boost(2, 2),), "forever"), 0, [card])
    else:
        trial.place(Zone.HAND if zone == Zone.STACK else zone)
    if (this := trial.this) and this.zone == Zone.BATTLEFIELD:
        _make_ready(trial, this)
    scene.unsettle()


def _make_ready(trial: Trial, this: GameObject) -> None:
    scene = trial.scene
    this.summoning_sick = this.tapped = False
    scene.hands.spared = this.id
    if "Equipment" in this.chars.subtypes:
        bearer = scene.supply(CREATURE, this.zone, this, 0)
        this.attached_to = scene.hands.favourite = bearer.id
    elif "Vehicle" in this.chars.subtypes:
        scene.bend(this, CREATURE, this)


def _use(trial: Trial, use: Use, ability: t.Ability) -> None:
    scene, game = trial.scene, trial.game
    source = next(iter(holders(game, ability)), trial.this or trial.owner)
    if isinstance(source, GameObject) and use.after:
        source.summoning_sick, scene.hands.spared = False, source.id
    if t.TapSymbol() in getattr(ability, "costs", ()) and trial.number % 4 != 1:
        scene.hands.resting = source.id
    _with_mode_wished(trial, getattr(ability, "effect", None), use.mode)
    for lively in trial.chances(use, source, [ability], _conditions(ability)):
        patterns = []
        if isinstance(ability, t.Activated) and (action := _activation(trial, ability)):
            trial.take(action, use)
        elif isinstance(ability, t.Static):
            trial.marks.look_for(game, ability)
            changes = ability.changes if trial.has_seen(use) else ()
            patterns = [each.event for each in changes if isinstance(each, t.Replacement)]
        elif isinstance(ability, t.Triggered | t.Later) and ability.when and lively:
            when = scene.chance.choice(ability.when)
            patterns = [with_subject_known(when, getattr(ability, "only_if", None))]
        for when in patterns:
            provoke(scene, when, next(iter(holders(game, ability)), source))
            scene.unsettle()


def _activation(trial: Trial, ability: t.Activated) -> Action | None:
    game, seat = trial.game, trial.holder
    for action in (*actions.legal_actions(game, seat), *actions.mana_actions(game, seat)):
        if action.kind in ("activate", "mana"):
            own = actions.ability_of(game.objects[action.source], action)
            if bare(own) == bare(ability):
                return action
    return None


def _with_mode_wished(trial: Trial, effect: t.Effect | None, mode: int | None) -> t.Node | None:
    """Returns the part of the effect that must be possible."""
    if isinstance(effect, t.Modal) and mode is not None:
        trial.scene.hands.modes.add(effect.modes[mode].text)
        return effect if effect.fewest > 1 else effect.modes[mode]
    return effect


def _conditions(ability: t.Ability | None) -> list[t.Condition | None]:
    return [getattr(ability, name, None) for name in ("only_if", "while_")]
