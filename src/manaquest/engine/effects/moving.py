"""Destroying, sacrificing, exiling and returning."""

from collections import Counter

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import libraries
from manaquest.engine.asking import order
from manaquest.engine.combat.attacking import set_attacking
from manaquest.engine.context import Context
from manaquest.engine.dispatch import objects, performs, permanents, seats, select
from manaquest.engine.effects.results import Moves, each_seat, handled, host_for, relocate
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Game
from manaquest.engine.permanents import SACRIFICED, can_sacrifice, doomed
from manaquest.engine.state import Banishment
from manaquest.engine.zones import PLAINLY, Placement, cease_to_exist


@performs(t.Destroy)
def destroy(game: Game, effect: t.Destroy, context: Context) -> None:
    victims = permanents(game, effect.what, context)
    dying = [each for each in victims if doomed(game, each, regenerable=effect.regenerable)]
    relocate(game, [(each, Zone.GRAVEYARD, PLAINLY) for each in dying], context)


@performs(t.Sacrifice)
def sacrifice(game: Game, effect: t.Sacrifice, context: Context) -> None:
    moves = planned(game, effect, context)
    relocate(game, moves, context)
    context.done = bool(moves)  # CR 118.12: whatever has replaced it.


@performs(t.Move)
def move(game: Game, effect: t.Move, context: Context) -> None:
    if effect.to == Zone.LIBRARY:
        _put_into_libraries(game, effect, _cards(game, effect, context), context)
        return
    arrived = relocate(game, planned(game, effect, context), context)
    for each in select(game, effect.in_place_of, context) if effect.in_place_of else ():
        if isinstance(each, GameObject) and game.state.combat.defending:
            creatures = (e for e in arrived if e.zone == Zone.BATTLEFIELD and e.chars.is_creature)
            set_attacking(game, [(creature.id, each.last_attacked) for creature in creatures])


def planned(game: Game, effect: t.Move | t.Sacrifice, context: Context) -> Moves:
    """The moves of an instruction, with its choices made; but not those into libraries."""
    if isinstance(effect, t.Sacrifice):
        return [
            (each, Zone.GRAVEYARD, SACRIFICED)
            for player in each_seat(game, effect.player, context)
            for each in permanents(game, effect.what, context)
            if each.controller == player.id and can_sacrifice(game, each)
        ]
    chosen = _cards(game, effect, context)
    controllers = seats(game, effect.controller, context) if effect.controller else []
    how = Placement(
        controller=controllers[0].id if controllers else NOBODY,
        tapped=effect.tapped,
        face=int(effect.transformed),
        counters=dict(Counter(effect.counters)),
        attacking=effect.attacking,
        face_down=effect.face_down,
        as_=effect.as_,
        attached_to=host_for(game, effect.attached_to, context),
    )
    return [(e, effect.to, how) for e in chosen if e.zone != effect.to or effect.to == Zone.EXILE]


def _cards(game: Game, effect: t.Move, context: Context) -> list[GameObject]:
    """An ability that would leave the stack just ends."""
    chosen = objects(game, effect.what, context)
    for ability in [each for each in chosen if each.ability]:
        chosen.remove(ability)
        cease_to_exist(game, ability)
    return chosen


def _put_into_libraries(
    game: Game, effect: t.Move, chosen: list[GameObject], context: Context
) -> None:
    """A card that is already in its library is only moved within it (CR 401.4)."""
    staying = [each for each in chosen if each.zone == Zone.LIBRARY]
    how = Placement(depth=effect.depth)
    arrived = relocate(game, [(e, Zone.LIBRARY, how) for e in chosen if e not in staying], context)
    for player in game.players:
        cards = [e for e in staying + arrived if e.zone == Zone.LIBRARY and e.owner == player.id]
        if effect.at_random:
            game.state.chance().shuffle(cards)
            for card in cards:
                card.shown_to = ()
        elif not _shuffles_next(game):
            seat = context.controller if staying else player.id
            for told in seats(game, effect.ordered_by, context) if effect.ordered_by else ():
                seat = told.id
            where = " for the bottom" if effect.depth < 0 else ""
            cards = order(game, seat, cards, f"Order the cards{where}, the top one first.")
        if cards:
            libraries.arrange(player, cards, effect.depth)
    if staying:
        placed = {card.id for card in staying}
        context.recall(
            "seen", tuple(n for n in context.recalled.get("seen", ()) if n not in placed)
        )
        handled(context, staying + arrived)


def _shuffles_next(game: Game) -> bool:
    """Whether this is "shuffle into", where an order would be asked for nothing."""
    resolving = game.objects[game.stack[-1]].effect if game.stack else None
    return resolving is not None and any(
        isinstance(node, t.Do)
        and any(
            isinstance(after, t.Shuffle) and any(each is game.instruction for each in t.walk(step))
            for step, after in zip(node.steps, node.steps[1:], strict=False)
        )
        for node in t.walk(resolving)
    )


@performs(t.ExileWhileHere)
def exile_while_here(game: Game, effect: t.ExileWhileHere, context: Context) -> None:
    """CR 610.3a-b: if the source has already left, nothing is exiled."""
    chosen = objects(game, effect.what, context) if game.permanent(context.source) else []
    relocate(game, [(each, Zone.EXILE, PLAINLY) for each in chosen], context)
    game.state.banished += tuple(
        Banishment(context.source, each.successor, each.zone)
        for each in chosen
        if (card := game.objects.get(each.successor)) and card.zone == Zone.EXILE
    )
