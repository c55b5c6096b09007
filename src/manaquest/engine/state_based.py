"""State-based actions (CR 704)."""

from typing import Final

from manaquest.cards.zones import Zone
from manaquest.engine.asking import choose
from manaquest.engine.attachments import can_attach, detach
from manaquest.engine.commanders import FATAL_DAMAGE, homecomers
from manaquest.engine.counters import remove_counters
from manaquest.engine.decisions import Purpose
from manaquest.engine.entities import GameObject, Player
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.life import lose
from manaquest.engine.permanents import SACRIFICED, doomed
from manaquest.engine.rules import can
from manaquest.engine.zones import PLAINLY, cease_to_exist, move, move_each

_BASIC: Final = ("Basic",)
_LAND: Final = ("Land",)


def check_state(game: Game) -> None:
    """CR 704.3: until there is nothing more to do, or the game is over."""
    state = game.state
    while game.unchecked and not state.outcome:
        game.unchecked = False
        for player in game.players:
            if player.is_player and not player.lost and (reason := game.format.loses(game, player)):
                lose(game, player, reason)
            player.drew_from_nothing, player.has_left = False, player.has_left and bool(player.lost)
        _check_permanents(game)
        for player in game.players:
            if player.strayed:
                move(game, homecomers(game, player), Zone.COMMAND)
        fading, state.fading = state.fading, ()
        for id in fading:
            if gone := game.objects.get(id):
                cease_to_exist(game, gone)
        game.format.check_state(game)
        state.outcome = state.outcome or game.format.outcome(game)
        for player in game.players:
            if player.lost and not state.outcome and not player.has_left:
                player.has_left = True
                game.format.eliminate(game, player)
            elif player.has_left and not state.outcome:
                _exile_strays(game, player)
        if state.outcome:  # Nothing later will notice who has lost.
            refresh(game)


def _exile_strays(game: Game, player: Player) -> None:
    """CR 800.4c: what would go back to a player who has left."""
    strays = (e for e in game.permanents if e.controller == player.id != e.owner)
    move_each(game, [(each, Zone.EXILE, PLAINLY) for each in strays])


def loses(game: Game, player: Player) -> str | None:
    """CR 704.5a-c, 704.6c, 810.8c-d."""
    holder = game.players[player.life_holder]
    if holder.life <= 0:
        return "no life is left"
    if player.drew_from_nothing:
        return "there was no card to draw"
    if player.commander_damage and max(player.commander_damage.values()) >= FATAL_DAMAGE:
        return "too much damage from one commander"
    if poison := holder.counters.get("poison"):
        sharers = sum(each.life_holder == holder.id for each in game.players)
        return "too much poison" if poison >= 5 + 5 * sharers else None
    return None


def _check_permanents(game: Game) -> None:
    dying, finished = [], []
    legends: dict[tuple[int, str], list[GameObject]] = {}
    fighters = {*game.state.combat.attackers, *game.state.combat.blockers}
    for each in game.permanents:
        chars = each.chars
        if chars.types == _LAND and chars.supertypes == _BASIC and each.id not in fighters:
            continue
        if "Creature" in chars.types:
            if _creature_dies(game, each):
                dying.append(each)
        elif each.id in fighters:
            game.state.combat = game.state.combat.without(each.id)  # CR 506.4
        if (each.attached_to != NOBODY or "Aura" in chars.subtypes) and _comes_loose(game, each):
            dying.append(each)
        if "Planeswalker" in chars.types and not each.counters.get("loyalty"):
            dying.append(each)
        if chars.supertypes:
            if "Legendary" in chars.supertypes and not can(game, "ignore_legend_rule", each):
                legends.setdefault((each.controller, chars.name), []).append(each)
            if "World" in chars.supertypes and _is_old_world(game, each):
                dying.append(each)
        if each.counters and _saga_is_over(game, each):
            finished.append(each)
    for (seat, name), twins in legends.items():
        if len(twins) > 1:  # CR 704.5j
            kept = choose(game, seat, twins, 1, 1, Purpose.LEGEND, f"Choose the {name} to keep.")
            dying += [each for each in twins if each not in kept]
    if dying or finished:
        moves = {each.id: (each, Zone.GRAVEYARD, SACRIFICED) for each in finished}
        moves |= {each.id: (each, Zone.GRAVEYARD, PLAINLY) for each in dying}
        move_each(game, list(moves.values()))
    for each in game.permanents:
        if each.counters:
            _cancel_counters(game, each)


def _creature_dies(game: Game, creature: GameObject) -> bool:
    """CR 704.5f-h."""
    if game.format.withers(game, creature):
        return True
    lethal = game.format.lethally_damaged(game, creature)
    creature.deathtouched = False
    return lethal and doomed(game, creature, by_effect=False)


def _comes_loose(game: Game, attachment: GameObject) -> bool:
    """CR 704.5m-p. True for an Aura, which must go; anything else just falls off."""
    host = game.entity(attachment.attached_to)
    if "Role" in attachment.chars.subtypes and _is_old_role(game, attachment):
        return True
    if host and not (isinstance(host, Player) and host.lost) and can_attach(game, attachment, host):
        return False
    if creature := attachment.base.unbestowed:  # CR 702.103f
        attachment.base = attachment.chars = creature
    if "Aura" not in attachment.chars.subtypes:
        detach(game, attachment)
    return "Aura" in attachment.chars.subtypes


def _is_old_world(game: Game, world: GameObject) -> bool:
    """CR 704.5k."""
    worlds = (each for each in game.permanents if "World" in each.chars.supertypes)
    return any(each.timestamp > world.timestamp for each in worlds)


def _is_old_role(game: Game, role: GameObject) -> bool:
    """CR 303.7a."""
    return any(
        (each.attached_to, each.controller) == (role.attached_to, role.controller)
        and "Role" in each.chars.subtypes
        and each.timestamp > role.timestamp
        for each in game.permanents
    )


def _saga_is_over(game: Game, saga: GameObject) -> bool:
    """CR 704.5s."""
    if "Saga" not in saga.chars.subtypes:
        return False
    words = (word.removeprefix("chapter ") for word in saga.chars.abilities.keywords)
    final = max((int(word) for word in words if word.isdigit()), default=0)
    waiting = [trigger.context for trigger in game.state.triggered]
    waiting += [each.context for each in game.contents(Zone.STACK) if each.context]
    busy = any(context.source == saga.id for context in waiting)
    return 0 < final <= saga.counters.get("lore", 0) and not busy


def _cancel_counters(game: Game, each: GameObject) -> None:
    """CR 704.5q."""
    if count := min(each.counters.get("+1/+1", 0), each.counters.get("-1/-1", 0)):
        remove_counters(game, each, "+1/+1", count, each.controller)
        remove_counters(game, each, "-1/-1", count, each.controller)
