"""Turns, steps and their turn-based actions (CR 500-514, 703)."""

from collections.abc import Callable
from itertools import dropwhile
from operator import attrgetter

from manaquest.cards import tree as t
from manaquest.cards.zones import COMBAT_PHASE, Step, Zone
from manaquest.engine import daylight, lasting, libraries, phasing
from manaquest.engine.asking import choose
from manaquest.engine.combat.attacking import declare_attackers
from manaquest.engine.combat.blocking import declare_blockers
from manaquest.engine.combat.striking import deal_combat_damage, has_first_strike_step
from manaquest.engine.context import NOTHING, Context
from manaquest.engine.counters import add_counters
from manaquest.engine.decisions import Purpose
from manaquest.engine.entities import GameObject, Player
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.loops import count_work
from manaquest.engine.permanents import set_tapped
from manaquest.engine.rules import applies_to, binding, can
from manaquest.engine.skipping import skips
from manaquest.engine.state import NO_COMBAT, Team, Trigger, Turn
from manaquest.engine.triggers import emit
from manaquest.engine.zones import move

HAND_SIZE = 7
_AFTER_AN_ATTACK = (Step.BLOCKERS, Step.FIRST_DAMAGE, Step.DAMAGE)
_NOT_ALWAYS = frozenset((Step.DRAW, *_AFTER_AN_ATTACK))
_PARTIES = attrgetter("subject", "other", "successor")
_MANA_KEPT = {Step.END_COMBAT: ("end_of_turn",), Step.CLEANUP: ()}


def next_step(game: Game) -> None:
    """End the present step, and begin the next that is not skipped."""
    state = game.state
    if game.paper:
        game.paper.end_step(game)
    _end_step(game)
    while True:
        if not state.turn.upcoming:
            _next_turn(game)
        turn = state.turn
        step = turn.step = turn.upcoming[0]
        turn.upcoming = turn.upcoming[1:]
        if not ((step in _NOT_ALWAYS or "Skip" in game.index.rules) and _skipped(game, turn)):
            break
    state.leader = turn.active[0]
    if step == Step.UPKEEP:
        for each in game.permanents:
            if each.controller in turn.active:
                each.upkeeps += 1
    elif step == Step.END and state.effects:
        lasting.end_step_begins(game, turn.active)
    events = []
    for seat in turn.active:
        events.append(Event(t.EventKind.STEP, NOBODY, NOBODY, seat, 0, step))
    emit(game, events)
    game.format.begin_step(game, step)


def _skipped(game: Game, turn: Turn) -> bool:
    """CR 103.8a, 508.8, 510.4, 614.10."""
    step = turn.step
    if step == Step.DRAW and not game.format.draws_this_turn(game):
        return True
    if "Skip" in game.index.rules:
        count_work(game)
        if step == Step.BEGIN_COMBAT and skips(game, turn.active, "combat"):
            turn.upcoming = tuple(dropwhile(COMBAT_PHASE[1:].__contains__, turn.upcoming))
            return True
        if skips(game, turn.active, step):
            return True
    if step in _AFTER_AN_ATTACK and not game.state.combat.defending:
        return True
    return step == Step.FIRST_DAMAGE and not has_first_strike_step(game)


def _end_step(game: Game) -> None:
    step = game.state.turn.step
    for player in game.players:
        if player.pool:  # CR 500.4
            lasts = _MANA_KEPT.get(step, ("end_of_combat", "end_of_turn"))
            player.pool = tuple(each for each in player.pool if each.until in lasts)
    if step == Step.END_COMBAT:
        game.state.combat = NO_COMBAT
        lasting.end_effects(game, lambda effect: effect.until == "end_of_combat")


def next_in_rotation(game: Game) -> Team:
    """CR 500.7: extra turns come first."""
    state = game.state
    if state.extra_turns:
        team, state.extra_turns = state.extra_turns[0], state.extra_turns[1:]
    else:
        team = state.teams[state.next_team]
        state.next_team = (state.next_team + 1) % len(state.teams)
    return team


def _next_turn(game: Game) -> None:
    state = game.state
    team: Team = ()
    while not team:
        team = game.format.next_team(game)
        team = tuple(seat for seat in team if not game.players[seat].lost)
        if "Skip" in game.index.rules and skips(game, team, "turn"):
            count_work(game)
            team = ()
    previous = state.turn.active
    state.turn = Turn(state.turn.number + 1, team)
    state.turn.upcoming = game.format.steps(game, team)
    state.last_history = tuple(state.history)
    state.history, state.uses, state.combat = [], NOTHING, NO_COMBAT
    _forget(game)
    for player in game.players:
        player.lands_played = 0
    for each in game.permanents:
        if each.summoning_sick and each.controller in team:
            each.summoning_sick = False
    if state.effects:
        lasting.turn_begins(game, team)
    if state.delayed:
        state.delayed = tuple(each for each in state.delayed if not _lapses(each, team))
    if state.daylight:
        daylight.turn_ends(game, previous)


def _lapses(delayed: Trigger, team: Team) -> bool:
    limited = isinstance(delayed.ability, t.Later) and delayed.ability.until_your_next_turn
    return limited and delayed.context.controller in team


def _forget(game: Game) -> None:
    """Drop the last known information that nothing can still ask for."""
    state = game.state
    needed: set[int] = set()
    if state.former:
        needed.update(*map(_PARTIES, state.last_history))
    for trigger in state.delayed + state.triggered:
        needed.update(_mentioned(trigger.context))
    for effect in state.effects:
        needed.update(_mentioned(effect.context))
    state.former = {id: each for id, each in state.former.items() if id in needed}


def _mentioned(context: Context) -> list[int]:
    lists = (*context.targets.values(), *context.recalled.values())
    parts = (id for event in context.events for id in (event.subject, event.other))
    return [context.source, context.current, *parts, *(id for ids in lists for id in ids)]


def turn_based_actions(game: Game, step: str) -> None:
    """CR 703.4: what ordinary Magic does as a step begins."""
    if action := _TURN_BASED.get(step):
        action(game, game.state.turn.active)


def _draw(game: Game, team: Team) -> None:
    for seat in team:
        libraries.draw(game, game.players[seat])


def _add_lore(game: Game, team: Team) -> None:
    """CR 714.3b."""
    for each in game.permanents:
        if "Saga" in each.chars.subtypes and each.controller in team:
            add_counters(game, [each], "lore", 1, each.controller)


def _untap(game: Game, team: Team) -> None:
    phasing.untap_step_begins(game, team)
    tapped = [each for each in game.permanents if each.tapped and each.controller in team]
    if game.index.rules:
        tapped = [each for each in tapped if not _stays_tapped(game, each)]
        for seat in team:
            tapped = _without_those_kept_tapped(game, seat, tapped)
        others = (each for each in game.permanents if each.controller not in team)
        tapped += [each for each in others if can(game, "untap_always", each)]
    set_tapped(game, tapped, False)
    if game.state.effects:
        lasting.untap_step_ends(game, team)


def _stays_tapped(game: Game, permanent: GameObject) -> bool:
    """An effect that speaks of "your next untap step" binds in no one else's."""
    others = {
        effect.timestamp
        for effect in game.state.effects
        if effect.until == "your_next_untap"
        and effect.context.controller not in game.state.turn.active
    }
    entries = game.index.rules.get("cant untap", ())
    return any(e.effect not in others and applies_to(game, e, permanent) for e in entries)


def _without_those_kept_tapped(game: Game, seat: int, tapped: list[GameObject]) -> list[GameObject]:
    optional = [e for e in tapped if e.controller == seat and can(game, "stay_tapped", e)]
    prompt = "Choose any to leave tapped."
    kept = choose(game, seat, optional, 0, len(optional), Purpose.UNTAP, prompt)
    return [each for each in tapped if each not in kept]


def _clean_up(game: Game, team: Team) -> None:
    """CR 514.1-2."""
    state = game.state
    for seat in team:
        _discard_to_hand_size(game, game.players[seat])
    for each in game.permanents:
        each.regenerations = 0
        if each.damage and game.format.damage_wears_off(game, each):
            each.damage = 0
    if state.delayed:
        lasts = (
            not (isinstance(e.ability, t.Later) and e.ability.this_turn) for e in state.delayed
        )
        state.delayed = tuple(e for e, kept in zip(state.delayed, list(lasts), strict=True) if kept)
    if state.effects:
        short = ("end_of_turn", "end_of_combat")
        lasting.end_effects(game, lambda e: e.until in short or lasting.is_spent(game, e))
    if game.index.volatile:
        refresh(game)


def _discard_to_hand_size(game: Game, player: Player) -> None:
    if len(player.hand) <= HAND_SIZE and "HandSize" not in game.index.rules:
        return
    changes = [rule.change for rule, _ in binding(game, t.HandSize, player)]
    hand = [e for e in game.contents(Zone.HAND, player.id) if game.format.fills_the_hand(game, e)]
    extra = len(hand) - max(0, HAND_SIZE + sum(change or 0 for change in changes))
    if extra > 0 and None not in changes:
        if game.paper and player.id in game.state.paper:
            game.paper.discard_to_hand_size(game, player, extra)
            return
        prompt = "Your hand is full. Discard {cards}."
        cards = choose(game, player.id, hand, extra, extra, Purpose.DISCARD, prompt)
        move(game, cards, Zone.GRAVEYARD, libraries.DISCARDED)


_TURN_BASED: dict[str, Callable[[Game, Team], None]] = {
    Step.UNTAP: _untap,
    Step.DRAW: _draw,
    Step.MAIN1: _add_lore,
    Step.ATTACKERS: lambda game, _: declare_attackers(game),
    Step.BLOCKERS: lambda game, _: declare_blockers(game),
    Step.FIRST_DAMAGE: lambda game, _: deal_combat_damage(game, first=True),
    Step.DAMAGE: lambda game, _: deal_combat_damage(game, first=False),
    Step.CLEANUP: _clean_up,
}
