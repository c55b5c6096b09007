"""Combat damage (CR 510), with first strike, trample and creatures that are attacked."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine.asking import ask, confirm
from manaquest.engine.damage import deal_damage, hit
from manaquest.engine.decisions import Divide, Purpose
from manaquest.engine.dispatch import context_of
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.rules import binding, can, cant
from manaquest.engine.state import Combat


def _foes(game: Game) -> dict[int, list[int]]:
    """Each creature that deals combat damage, and what it deals it to."""
    combat = game.state.combat
    foes: dict[int, list[int]] = {id: [] for id in combat.attackers}
    for blocker, attackers in combat.blockers.items():
        foes[blocker] = list(attackers)
        for attacker in attackers:
            foes[attacker].append(blocker)
    for attacker, at in combat.attackers.items():
        if attacker not in combat.blocked:
            foes[attacker].append(at)
            attacked = game.permanent(at)
            if attacked and game.format.strikes_back(game, attacked, game.objects[attacker]):
                foes.setdefault(at, []).append(attacker)
    return foes


def _strikes_first(creature: GameObject) -> bool:
    keywords = creature.chars.abilities.keywords
    return "first strike" in keywords or "double strike" in keywords


def has_first_strike_step(game: Game) -> bool:
    """CR 510.4."""
    return any(_strikes_first(game.objects[id]) for id in _foes(game))


def deal_combat_damage(game: Game, *, first: bool) -> None:
    combat, foes = game.state.combat, _foes(game)
    strikers = [game.objects[id] for id in foes]
    if first:
        strikers = [each for each in strikers if _strikes_first(each)]
        game.state.combat = replace(combat, struck_first=frozenset(each.id for each in strikers))
    else:
        done = combat.struck_first
        strikers = [e for e in strikers if e.id not in done or e.chars.has("double strike")]
    hits: list[Event] = []
    for striker in strikers:
        victims = [each for id in foes[striker.id] if (each := game.entity(id))]
        if (power := combat_damage_of(game, striker)) > 0:
            if past := _slips_past(game, striker):
                hits.append(hit(striker, past, power, combat=True))
            else:
                hits += _assign(game, combat, striker, victims, hits)
    deal_damage(game, hits)


def combat_damage_of(game: Game, creature: GameObject) -> int:
    """CR 510.1a."""
    if game.index.rules:
        if cant(game, "assign_combat_damage", creature):
            return 0
        if any(binding(game, t.Must, creature, "must assign_by_toughness")):
            return creature.chars.toughness
    return creature.chars.power


def _slips_past(game: Game, attacker: GameObject) -> Entity | None:
    """What a blocked attacker hits, if it may and does assign its damage as though unblocked."""
    combat = game.state.combat
    if attacker.id not in combat.blocked or not can(game, "assign_as_unblocked", attacker):
        return None
    attacked = game.entity(combat.attackers[attacker.id])
    prompt = f"Assign the damage of {attacker.name} as though it were not blocked?"
    seat, context = attacker.controller, context_of(attacker)
    return attacked if attacked and confirm(game, seat, Purpose.MAY, prompt, context) else None


def lethal_damage(source: GameObject, victim: GameObject) -> int:
    """CR 702.2c, 702.19b."""
    left = max(0, victim.chars.toughness - victim.damage)
    return min(1, left) if source.chars.has("deathtouch") else left


def _assign(
    game: Game, combat: Combat, striker: GameObject, victims: list[Entity], so_far: list[Event]
) -> list[Event]:
    """CR 510.1: its controller divides its power, and is asked only if there is a choice."""
    power = combat_damage_of(game, striker)
    beyond = None
    if striker.chars.has("trample") and striker.id in combat.attackers:
        beyond = game.format.tramples_onto(game, striker)
    if len(victims) < 2 and not (beyond and victims):
        only = victims[0] if victims else beyond
        return [hit(striker, only, power, combat=True)] if only else []
    lethal = [_still_lethal(game, striker, each, so_far) for each in victims]
    shares = _sensible_shares(power, lethal)
    spare = power - sum(shares)
    if beyond and spare:
        victims, shares, lethal = [*victims, beyond], [*shares, spare], [*lethal, 0]
    else:
        shares[0] += spare
    if len(victims) > 1:
        decision = Divide(
            (striker.controller,),
            tuple(each.id for each in victims),
            power,
            tuple(shares),
            lethal=tuple(lethal),
            trample=victims[-1] is beyond,
            purpose=Purpose.COMBAT_DAMAGE,
            prompt=f"Divide the combat damage of {striker.name}.",
        )
        shares = list(ask(game, decision).picks)
    return [hit(striker, each, n, combat=True) for each, n in zip(victims, shares, strict=True)]


def _still_lethal(game: Game, striker: GameObject, victim: Entity, so_far: list[Event]) -> int:
    """CR 702.19b: damage that others are assigning at the same time counts."""
    if not isinstance(victim, GameObject):
        return 0
    others = [event for event in so_far if event.subject == victim.id and event.amount]
    lethal = game.format.lethal_damage
    if any(event.amount >= lethal(game, game.objects[event.other], victim) for event in others):
        return 0  # CR 702.2c
    return max(0, lethal(game, striker, victim) - sum(event.amount for event in others))


def _sensible_shares(power: int, lethal: list[int]) -> list[int]:
    """Kill as many as possible, the easiest first."""
    shares = [0] * len(lethal)
    for place in sorted(range(len(lethal)), key=lethal.__getitem__):
        shares[place] = min(power, lethal[place])
        power -= shares[place]
    return shares
