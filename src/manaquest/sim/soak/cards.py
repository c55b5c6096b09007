"""Playing one card and using each of its abilities, in scenes made for them."""

from collections.abc import Iterator
from typing import Final
from zlib import crc32

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.cards.zones import Step, Zone
from manaquest.engine import actions
from manaquest.engine.characteristics import printed
from manaquest.engine.decisions import Action
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.state import Stage
from manaquest.sim.soak.findings import Fault, Findings
from manaquest.sim.soak.furnishing import furnish, satisfy, stir, with_subject_known
from manaquest.sim.soak.integrity import BrokenState, check_zones
from manaquest.sim.soak.provoking import provoke
from manaquest.sim.soak.scene import CREATURE, THEM, Scene
from manaquest.sim.soak.uses import PAID, Marks, Use, bare, holders, uses_of

TRIES: Final = 12
MOST_STAGES: Final = 20_000
LIVELY: Final = (Step.MAIN1, Step.BLOCKERS)
"""The steps in which events are provoked."""


def soak_card(card: Card, seed: int = 0) -> Findings:
    """What one scene happens to use needs no scene of its own."""
    uses, marks = uses_of(card), Marks()
    found = Findings(cards=1, uses=len(uses))
    try:
        for use in uses:
            for number in range(TRIES):
                if use.mark not in marks.seen:
                    own_seed = crc32(f"{seed} {number} {card.name} {use}".encode())
                    _Attempt(card, marks, own_seed, number).run(use)
    except Exception as error:
        found.faults.append(Fault.of(error, "--card", card.name, "--seed", str(seed)))
    found.unused = [(card.name, str(use)) for use in uses if use.mark not in marks.seen]
    plays = [use for use in uses if use.ability is None or isinstance(use.ability, PAID)]
    if plays and not any(use.mark in marks.seen for use in plays):
        found.unplayed.append(card.name)
    return found


class _Attempt:
    """A use's first attempt is the plainest; later ones vary whatever might be in its way."""

    def __init__(self, card: Card, marks: Marks, seed: int, number: int) -> None:
        self.card, self.marks, self.number = card, Marks(), number
        self.all_marks = marks
        self.scene = scene = Scene(seed, int(number % 4 == 3), self.marks)
        self.game, self.stages = scene.game, 0
        self.owner = self.game.players[0]
        self.first_step: str = Step.UPKEEP
        if number:
            scene.hands.eagerness = scene.chance.choice((1, 1, 0.5, 0))
            scene.hands.attacking = scene.chance.choice((1, 0.5, 0))
            scene.hands.blocking = scene.chance.choice((1, 1, 0))
            self.first_step = scene.chance.choice((Step.UPKEEP, *LIVELY))
        for seat in (0, 1) * (number % 3) * 2:
            scene.supply(CREATURE, Zone.BATTLEFIELD, self.owner, seat)

    def run(self, goal: Use) -> None:
        abilities = printed(self.card, goal.face).abilities.listed
        for mode in (
            node for each in abilities for node in t.walk(each) if isinstance(node, t.Mode)
        ):
            if goal.ability and goal.ability in t.walk(mode):
                self.scene.hands.modes.add(mode.text)
        for use in goal.chain:
            if not self._pursue(use):
                break
        turn = self.game.state.turn.number
        self._play_on(turn + (goal.ability is None or isinstance(goal.ability, t.Static)))
        check_zones(self.game.state)
        self.all_marks.seen |= self.marks.seen

    def _pursue(self, use: Use) -> bool:
        ability = use.ability
        if ability is None or isinstance(ability, PAID):
            self._play_card(use)
        elif use.mark not in self.marks.seen:
            if use.after is None:
                self._bring_in(use)
            self._use_ability(use, ability)
        return use.mark in self.marks.seen

    def _play_card(self, use: Use) -> None:
        chars, way = printed(self.card, use.face), use.ability
        other_way = way if isinstance(way, t.AlternativeCost) else None
        card = self._this() or self._place(other_way.zone if other_way else Zone.HAND)
        texts: list[t.Node] = [*chars.abilities.additional_costs, *filter(None, [other_way])]
        texts += filter(
            None, [self._wish(chars.abilities.spell, use.mode), chars.abilities.enchant]
        )
        conditions = [*chars.abilities.cast_only_if, other_way.only_if if other_way else None]
        for each in chars.abilities.triggered:
            if any(when.subject == t.THIS for when in each.when):
                furnish(self.scene, each, card)
        wanted = (card.id, use.face, other_way.name if other_way else "")
        for _ in self._chances(use, card, texts, conditions):
            legal = actions.legal_actions(self.game, 0) if self._holder() == 0 else []
            plays = (each for each in legal if each.kind in ("cast", "land"))
            if action := next((a for a in plays if (a.source, a.index, a.way) == wanted), None):
                self._take(action, use)
                return

    def _bring_in(self, use: Use) -> None:
        """Put the card where an ability works: as often as not by playing it."""
        zone = getattr(use.ability, "zone", None) or Zone.BATTLEFIELD
        own_events = {w.kind for w in getattr(use.ability, "when", ()) if w.subject == t.THIS}
        if t.EventKind.DISCARD in own_events or t.EventKind.ACTIVATE in own_events:
            zone = zone if zone == Zone.BATTLEFIELD else Zone.HAND
        plays = [each for each in uses_of(self.card) if each.face == use.face and _plays(each)]
        if zone == t.FACE_DOWN:
            hide = t.Move(THEM, Zone.BATTLEFIELD, face_down=())
            self.scene.do(hide, 0, [self._place(Zone.HAND)])
        elif plays and (zone == Zone.STACK or (zone == Zone.BATTLEFIELD and self.number % 2)):
            card = self._place(Zone.HAND) if len(plays) == 1 else self.owner
            furnish(self.scene, use.ability or t.Do(), card)
            for condition in _conditions(use.ability):
                satisfy(self.scene, condition, card)
            self._play_card(self.scene.chance.choice(plays))
        else:
            chars = printed(self.card, use.face)
            if chars.abilities.enchant:
                furnish(self.scene, chars.abilities.enchant, self.owner)
            face = use.face if zone == Zone.BATTLEFIELD else 0
            card = self._place(Zone.HAND if zone == Zone.STACK else zone, face)
            if card.chars.is_creature and card.chars.toughness <= 0:
                self.scene.do(t.Apply(THEM, (t.Boost(2, 2),), "forever"), 0, [card])
        if (this := self._this()) and this.zone == Zone.BATTLEFIELD:
            this.summoning_sick = this.tapped = False
            self.scene.hands.spared = this.id
            if "Equipment" in this.chars.subtypes:
                this.attached_to = self.scene.hands.favourite = self.scene.supply(
                    CREATURE, this.zone, this, 0
                ).id
            elif "Vehicle" in this.chars.subtypes:
                self.scene.bend(this, CREATURE, this)
        self.scene.unsettle()

    def _use_ability(self, use: Use, ability: t.Ability) -> None:
        found = [*holders(self.game, ability), *filter(None, [self._this()])]
        source = found[0] if found else self.owner
        if isinstance(source, GameObject) and use.after:
            source.summoning_sick, self.scene.hands.spared = False, source.id
        texts: list[t.Node] = [ability]
        self._wish(getattr(ability, "effect", None), use.mode)
        only_if = getattr(ability, "only_if", None)
        patterns = [with_subject_known(when, only_if) for when in getattr(ability, "when", ())]
        if t.TapSymbol() in getattr(ability, "costs", ()) and self.number % 4 != 1:
            self.scene.hands.resting = source.id
        for _ in self._chances(use, source, texts, _conditions(ability)):
            if isinstance(ability, t.Static):
                self.marks.look_for(self.game, ability)
                for rule in ability.changes if use.mark in self.marks.seen else ():
                    if isinstance(rule, t.Replacement):
                        provoke(self.scene, rule.event, source)
                        self.scene.unsettle()
            elif isinstance(ability, t.Activated):
                if action := self._activation(ability):
                    self._take(action, use)
            elif self._is_lively() and patterns:
                source = next(iter(holders(self.game, ability)), source)
                provoke(self.scene, self.scene.chance.choice(patterns), source)
                self.scene.unsettle()

    def _activation(self, ability: t.Activated) -> Action | None:
        game, seat = self.game, self._holder()
        offered = [*actions.legal_actions(game, seat), *actions.mana_actions(game, seat)]
        for action in offered:
            if action.kind in ("activate", "mana"):
                own = actions.ability_of(game.objects[action.source], action)
                if bare(own) == bare(ability):
                    return action
        return None

    def _chances(
        self,
        use: Use,
        source: Entity,
        texts: list[t.Node],
        conditions: list[t.Condition | None],
    ) -> Iterator[None]:
        """Stops at each priority of three turns, until the use has been made."""
        scene, state = self.scene, self.game.state
        for text in texts:
            furnish(scene, text, source)
        scene.unsettle()
        last, self.moment = state.turn.number + 2, (0, "")
        met = (0, "")
        while not state.outcome and self.first_step in state.turn.upcoming:
            self._advance()
        while not state.outcome and state.turn.number <= last and use.mark not in self.marks.seen:
            now = state.turn.number, state.turn.step
            if state.stage == Stage.PRIORITY and met != now and not self.game.stack:
                met = now
                for condition in conditions:
                    satisfy(scene, condition, source)
                for text in texts if now[1] in LIVELY else ():
                    stir(scene, text, source)
                if any(conditions) or now[1] in LIVELY:
                    scene.unsettle()
            if state.stage == Stage.PRIORITY:
                scene.fill_pools()
                self.game.actions = {}
                yield
            if not state.outcome:
                self._advance()

    def _is_lively(self) -> bool:
        """True once in each lively step."""
        turn = self.game.state.turn
        now = turn.number, turn.step
        if turn.step not in LIVELY or self.moment == now:
            return False
        self.moment = now
        return True

    def _take(self, action: Action, use: Use) -> None:
        """Take an action, and let the stack resolve."""
        game, state = self.game, self.game.state
        self.scene.hands.action, depth = action, state.next_id
        self._advance()
        ability = use.ability
        at_once = action.kind == "mana" or (isinstance(ability, t.Activated) and ability.special)
        if at_once and action not in state.refused:
            self.marks.seen.add(use.mark)
        for static in printed(self.card, use.face).abilities.static if game.stack else ():
            self.marks.look_for(game, static)
        while not state.outcome and (
            state.stage != Stage.PRIORITY or (game.stack and game.stack[-1] > depth)
        ):
            self._advance()

    def _play_on(self, last_turn: int) -> None:
        state = self.game.state
        statics = [
            s for n in range(len(self.card.faces)) for s in printed(self.card, n).abilities.static
        ]
        for static in statics:
            self.marks.look_for(self.game, static)
        while not state.outcome and state.turn.number <= last_turn:
            self._advance()

    def _advance(self) -> None:
        self.stages += 1
        if self.stages > MOST_STAGES:
            raise BrokenState("the scene does not end")
        self.scene.advance()

    def _wish(self, effect: t.Effect | None, mode: int | None) -> t.Node | None:
        if isinstance(effect, t.Modal) and mode is not None:
            self.scene.hands.modes.add(effect.modes[mode].text)
            return effect if effect.fewest > 1 else effect.modes[mode]
        return effect

    def _place(self, zone: str, face: int = 0) -> GameObject:
        card = self.scene.place(self.card, 0, zone, face)
        self.marks.serial = card.serial
        return card

    def _this(self) -> GameObject | None:
        serial = self.marks.serial
        return next((e for e in self.game.objects.values() if serial and e.serial == serial), None)

    def _holder(self) -> int:
        return self.game.state.waiting[0][0]


def _plays(use: Use) -> bool:
    return use.after is None and (use.ability is None or isinstance(use.ability, PAID))


def _conditions(ability: t.Ability | None) -> list[t.Condition | None]:
    return [getattr(ability, name, None) for name in ("only_if", "while_")]
