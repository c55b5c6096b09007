"""D4, D16, D18: where things are, what is seen from there, and what a room can hold."""

from collections import Counter
from collections.abc import Sequence

from manaquest.cards.tree import EventKind
from manaquest.cards.zones import Zone
from manaquest.engine.asking import choose
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.context import Context
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Game
from manaquest.engine.phasing import phase_in, phase_out
from manaquest.formats.dungeon.plan import CAPACITY, Square, sees
from manaquest.formats.dungeon.routes import Spot
from manaquest.formats.dungeon.state import Asking, Delve, Pile, delve_of, dungeon_of, party_of

_TIGHTEST = CAPACITY["mini"] or 0
MOST_RETURNS = 2
"""In a turn. One that makes others into creatures overfills the space that it came back for."""


def square_of(game: Game, each: Entity) -> Square | None:
    """None for what is nowhere in particular, such as the special rules."""
    delve = delve_of(game)
    if isinstance(each, GameObject):
        if each.zone == Pile.FEATURES:
            return delve.sites.get(each.id)
        if each.attached_to != NOBODY and (host := game.entity(each.attached_to)):
            each = host
        elif each.ability and each.context and (source := game.last_known(each.context.source)):
            return square_of(game, source)
    if each.controller < len(delve.heroes):
        return delve.heroes[each.controller].spot.square
    if foe := delve.foes.get(each.id):
        return foe.spot.square
    return newcomers_spot(game, each).square if isinstance(each, GameObject) else None


def newcomers_spot(game: Game, newcomer: GameObject) -> Spot:
    """What the dungeon takes stays where it was, and what it makes is beside what made it."""
    delve = delve_of(game)
    if newcomer.owner < len(delve.heroes):
        return delve.heroes[newcomer.owner].spot
    maker = game.acting
    if maker and (foe := delve.foes.get(maker.source)):
        return foe.spot
    if maker and maker.source in delve.sites:
        return Spot(delve.sites[maker.source])
    by_a_player = maker and maker.controller < len(delve.heroes)
    seat = maker.controller if maker and by_a_player else delve.last_player
    return Spot(delve.heroes[seat].spot.square)


def viewpoint(game: Game, context: Context) -> Square | None:
    """The room that a spell or ability looks out from, which is "this room" in its text."""
    delve, source = delve_of(game), game.last_known(context.source)
    if context.controller < len(delve.heroes) and not (source and source.zone == Pile.FEATURES):
        return delve.heroes[context.controller].spot.square
    return square_of(game, source) if source else None


def is_in_sight(game: Game, context: Context, each: Entity) -> bool:
    """D18. Cards that are not in play are in no room."""
    delve = delve_of(game)
    if each.controller == context.controller < len(delve.heroes):
        return True
    if each.zone not in ("", Zone.BATTLEFIELD, Zone.STACK):
        return True
    viewer, square = viewpoint(game, context), square_of(game, each)
    return viewer is None or square is None or sees(delve.plan, viewer, square)


def is_token(each: Entity) -> bool:
    """D12: whether it is a player's own."""
    return isinstance(each, GameObject) and each.embodies != NOBODY


def enemies_in(game: Game, square: Square) -> list[GameObject]:
    return [e for e in game.creatures(dungeon_of(game).id) if square_of(game, e) == square]


def players_in(game: Game, square: Square) -> list[int]:
    heroes = delve_of(game).heroes
    return [each.id for each in party_of(game) if heroes[each.id].spot.square == square]


def space_in(game: Game, square: Square) -> int | None:
    """D4: how many more creatures it can hold, or None for any number."""
    capacity = delve_of(game).plan[square].capacity
    if capacity is None:
        return None
    creatures = (e for e in game.permanents if "Creature" in e.chars.types and not is_token(e))
    return capacity - sum(square_of(game, each) == square for each in creatures)


def is_full(game: Game, square: Square) -> bool:
    space = space_in(game, square) if len(game.permanents) >= _TIGHTEST else None
    return space is not None and space <= 0


def those_that_fit(
    game: Game, square: Square, newcomers: Sequence[Characteristics]
) -> list[Characteristics]:
    space, fitting = space_in(game, square), []
    for each in newcomers:
        if not each.is_creature or space is None or (space := space - 1) >= 0:
            fitting.append(each)
    if len(fitting) < len(newcomers):
        game.note(f"{delve_of(game).plan[square].name} has room for no more creatures.", rule="D4")
    return fitting


def make_room(game: Game) -> bool:
    """D4: the surplus phases out, and back in once there is space. Returns whether any did."""
    delve = delve_of(game)
    waiting = _squeezed_out(game)
    if len(game.permanents) <= _TIGHTEST and not waiting:
        return False
    for player in sorted(party_of(game), key=lambda each: each.id != delve.last_player):
        own = [each for each in game.creatures(player.id) if not is_token(each)]
        away = [each for each in waiting if each.controller == player.id]
        space = space_in(game, delve.heroes[player.id].spot.square) if own or away else 0
        if own and space is not None and space < 0:
            _squeeze_out(game, delve, own, -space)
            return True
        if away and (space is None or space > 0):
            prompt, count = "There is space again. Choose {cards} to phase in.", space or len(away)
            phase_in(game, choose(game, player.id, away, count, count, Asking.RETURNING, prompt))
            return True
    return False


def _squeezed_out(game: Game) -> list[GameObject]:
    away = game.contents(Zone.PHASED_OUT) if game.state.zones.get(Zone.PHASED_OUT) else ()
    waiting = [e for e in away if e.phases_in_for == NOBODY and e.attached_to == NOBODY]
    if not waiting:
        return []
    returns = Counter(e.subject for e in game.state.history if e.kind == EventKind.PHASE)
    return [each for each in waiting if returns[each.id] < MOST_RETURNS]


def _squeeze_out(game: Game, delve: Delve, own: list[GameObject], surplus: int) -> None:
    seat = own[0].controller
    game.note(f"{delve.tile_of(seat).name} cannot hold so many creatures.", rule="D4")
    prompt = "The room is too small. Choose {cards} to phase out until there is space."
    chosen = choose(game, seat, own, surplus, surplus, Asking.CROWDING, prompt)
    phase_out(game, chosen, indefinitely=True)
