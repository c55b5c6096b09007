"""Declaring attackers (CR 508)."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine.answers import CHECKS
from manaquest.engine.asking import ask, choose, confirm
from manaquest.engine.combat import tolls
from manaquest.engine.decisions import Answer, Attack, Pair, Purpose
from manaquest.engine.dispatch import context_of, includes, perform
from manaquest.engine.entities import Entity, GameObject, embodied
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.permanents import is_ready, set_tapped
from manaquest.engine.rules import binding, can, cant
from manaquest.engine.triggers import emit

Options = dict[int, tuple[int, ...]]


def why_cant_attack(game: Game, creature: GameObject) -> str | None:
    """CR 508.1a, 508.1c."""
    if creature.tapped:
        return "It is tapped."
    if not is_ready(creature) and not can(game, "attack_as_if_hasty", creature):
        return "It is summoning sick."
    if creature.chars.has("defender") and not can(game, "attack_with_defender", creature):
        return "It has defender."
    return "An effect keeps it from attacking." if cant(game, "attack", creature) else None


def attack_options(game: Game, seats: Sequence[int]) -> Options:
    options = {}
    restricted = "cant attack" in game.index.rules or "Toll" in game.index.rules
    for seat in seats:
        for creature in game.creatures(seat):
            if why_cant_attack(game, creature) is None:
                defenders = game.format.defenders(game, creature)
                ids = [e.id for e in defenders if not restricted or _may_attack(game, creature, e)]
                if ids:
                    options[creature.id] = tuple(ids)
    alone = len(options) == 1 and cant(game, "attack_alone", game.objects[next(iter(options))])
    return {} if alone else options


def _may_attack(game: Game, creature: GameObject, defender: Entity) -> bool:
    """To attack what stands for a player is to attack that player."""
    seat = embodied(defender)
    attacked = (defender,) if seat == NOBODY else (defender, game.players[seat])
    forbidden = any(cant(game, "attack", creature, each) for each in attacked)
    return not forbidden and tolls.can_afford(game, "attack", [(creature.id, defender.id)])


def opposing_players_and_planeswalkers(game: Game, attacker: GameObject) -> list[Entity]:
    """CR 506.3: what may be attacked in ordinary Magic."""
    side = game.players[attacker.controller].side
    foes = [each for each in game.players if each.side != side and not each.lost]
    found: list[Entity] = [each for each in foes if each.is_player]
    for each in game.permanents:
        if "Planeswalker" in each.chars.types and game.players[each.controller] in foes:
            found.append(each)
    return found


def declare_attackers(game: Game) -> None:
    """Teammates declare in any order, and all their creatures attack together (CR 805.10b)."""
    options = attack_options(game, game.state.turn.active)
    declared: tuple[Pair, ...] = ()
    while options:
        seats = tuple(dict.fromkeys(game.objects[id].controller for id in options))
        answer = ask(game, Attack(seats, options, _required(game, options, declared), declared))
        declared += answer.pairs
        options = {id: o for id, o in options.items() if game.objects[id].controller != answer.seat}
        tolls.pay(game, "attack", answer.pairs)  # Last, since it may use up one of those options.
    if len(declared) == 1 and cant(game, "attack_alone", game.objects[declared[0][0]]):
        game.note(game.objects[declared[0][0]], " cannot attack alone.")
    elif declared:
        _attack(game, declared)


def _attack(game: Game, pairs: tuple[Pair, ...]) -> None:
    attackers = [game.objects[id] for id, _ in pairs]
    set_attacking(game, pairs)
    set_tapped(game, [each for each in attackers if not each.chars.has("vigilance")], True)
    if "can exert" in game.index.rules:
        _exert(game, attackers)
    kind, count = t.EventKind.ATTACK, len(pairs)
    emit(game, [Event(kind, id, at, game.objects[id].controller, count) for id, at in pairs])


def _exert(game: Game, attackers: list[GameObject]) -> None:
    """CR 701.43."""
    for each in attackers:
        prompt = f"Exert {each.name}? It will not untap in your next untap step."
        context = context_of(each)
        if can(game, "exert", each) and confirm(
            game, each.controller, Purpose.EXERT, prompt, context
        ):
            perform(game, t.Apply(t.THIS, (t.Cant("untap"),), "your_next_untap"), context)
            emit(game, [Event(t.EventKind.EXERT, each.id, NOBODY, each.controller)])


def set_attacking(game: Game, pairs: Iterable[Pair]) -> None:
    combat = game.state.combat
    attackers, defending = dict(combat.attackers), dict(combat.defending)
    for attacker, at in pairs:
        if defender := game.entity(at):
            attackers[attacker], defending[attacker] = at, defender.controller
    game.state.combat = replace(combat, attackers=attackers, defending=defending)


def join_attack(game: Game, creature: GameObject) -> None:
    """CR 508.4: one that enters attacking was never declared, so nothing triggers."""
    seat = creature.controller
    if seat in game.state.turn.active and creature.chars.is_creature:
        defenders, prompt = (
            game.format.defenders(game, creature),
            f"What does {creature.name} attack?",
        )
        for defender in choose(game, seat, defenders, 1, 1, Purpose.DEFENDER, prompt):
            set_attacking(game, [(creature.id, defender.id)])


def _obeyed(game: Game, attacker: int, at: int) -> int:
    """How many requirements one attack obeys. None asks for a cost to be paid (CR 508.1d)."""
    defender = game.entity(at)
    return sum(
        rule.other is None
        or (defender is not None and includes(game, rule.other, defender, context))
        for rule, context in binding(game, t.Must, game.objects[attacker], "must attack")
    )


def _required(game: Game, options: Options, declared: tuple[Pair, ...]) -> tuple[Pair, ...]:
    """CR 508.1d: a declaration that obeys as many requirements as the restrictions allow."""
    if "must attack" not in game.index.rules:
        return ()
    pairs = []
    for attacker, defenders in options.items():
        scores = [
            0 if tolls.toll(game, "attack", [(attacker, at)]) else _obeyed(game, attacker, at)
            for at in defenders
        ]
        if max(scores):
            pairs.append((attacker, defenders[scores.index(max(scores))]))
    if len(pairs) == 1 and not declared and cant(game, "attack_alone", game.objects[pairs[0][0]]):
        company = next(((id, at[0]) for id, at in options.items() if id != pairs[0][0]), None)
        return (*pairs, company) if company else ()
    return tuple(pairs)


def _check(game: Game, decision: Attack, answer: Answer) -> str | None:
    chosen = dict(answer.pairs)
    if len(chosen) < len(answer.pairs):
        return "A creature can attack only once."
    for attacker, at in chosen.items():
        if attacker not in decision.options or game.objects[attacker].controller != answer.seat:
            return "That creature cannot attack."
        if at not in decision.options[attacker]:
            return f"{game.objects[attacker].name} cannot attack that."
    if len(chosen) == 1 and len(decision.seats) == 1 and not decision.declared:
        alone = game.objects[answer.pairs[0][0]]
        if cant(game, "attack_alone", alone):
            return f"{alone.name} cannot attack alone."
    if not tolls.can_afford(game, "attack", answer.pairs):
        return f"You cannot pay {{{tolls.toll(game, 'attack', answer.pairs)}}} for that attack."
    for attacker, at in decision.default:
        creature = game.objects[attacker]
        obeyed = _obeyed(game, attacker, chosen[attacker]) if attacker in chosen else 0
        if creature.controller == answer.seat and obeyed < _obeyed(game, attacker, at):
            return f"{creature.name} must attack{' someone else' if attacker in chosen else ''}."
    return None


CHECKS[Attack] = _check
