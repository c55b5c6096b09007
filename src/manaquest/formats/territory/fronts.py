"""T12, T13, T18: who can attack whom, and what could block."""

from typing import Final

from manaquest.engine.combat import attacking, blocking
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.game import Game
from manaquest.formats.territory.atlas import Atlas
from manaquest.formats.territory.grid import neighbours
from manaquest.formats.territory.state import OFF_THE_MAP, war_of

OUT_OF_REACH: Final = "No opponent's land is adjacent to it (T12)."


def within_reach(game: Game, atlas: Atlas, creature: GameObject) -> list[Entity]:
    """What it stands close enough to attack, whether or not it is ready to."""
    piece = atlas.pieces.get(creature.id)
    if piece is None or not game.players[creature.controller].is_player:
        return []
    seats = atlas.foes_at(piece.square, creature.controller)
    usual = attacking.opposing_players_and_planeswalkers(game, creature) if seats else []
    wilds = (game.objects[id] for id in atlas.wilds_at(piece.square))
    return [*(each for each in usual if each.controller in seats), *wilds]


def are_adjacent(game: Game, creature: GameObject, other: GameObject) -> bool:
    war = war_of(game)
    first, second = war.posts.get(creature.id), war.posts.get(other.id)
    if first is None or second is None or first.square == OFF_THE_MAP:
        return False
    return second.square in neighbours(war.setting.diagonals)[first.square]


def possible_blockers(game: Game, atlas: Atlas, attacker: GameObject) -> list[GameObject]:
    """The creatures that could block it as they now stand, if it attacked their controller."""
    seats = [each.controller for each in within_reach(game, atlas, attacker) if not each.zone]
    beside = atlas.beside(atlas.pieces[attacker.id].square) if seats else []
    ids = sorted(each.id for each in beside if each.seat in seats and not each.tapped)
    near = (game.objects[id] for id in ids)
    return [each for each in near if blocking.can_block(game, each, attacker)]


def facing(atlas: Atlas, seat: int) -> dict[int, list[int]]:
    """The seat's creatures at the front, and those that could attack it; and who is beside each."""
    found = {}
    for piece in atlas.pieces.values():
        foes = atlas.foes_at(piece.square, piece.seat) if piece.seat < atlas.setting.players else []
        if seat in foes or (foes and piece.seat == seat):
            found[piece.id] = [each.id for each in atlas.beside(piece.square)]
    return found


def why_cant_attack(game: Game, atlas: Atlas, creature: GameObject) -> str | None:
    """For a creature of the active player's."""
    war = war_of(game)
    if (post := war.posts.get(creature.id)) is None or post.square == OFF_THE_MAP:
        return "It is not on the map (T10)."
    if creature.id in war.spent:
        return "It has already moved or attacked in this turn (T11)."
    if reason := attacking.why_cant_attack(game, creature):
        return reason
    return None if within_reach(game, atlas, creature) else OUT_OF_REACH
