"""The map as one seat's general sees it: where the enemy is, and who could beat whom."""

from functools import cached_property

from manaquest.bots.steady.combat.bodies import Body, body_of, clash
from manaquest.bots.steady.worth import NO_ATTACK, life_worth
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.events import NOBODY
from manaquest.engine.perspective import Perspective
from manaquest.formats.territory.atlas import Atlas, Piece
from manaquest.formats.territory.grid import distances


def body(chars: Characteristics) -> Body:
    return body_of(chars.abilities, chars.power, max(1, chars.toughness), chars.colors)


class Theatre:
    def __init__(self, view: Perspective) -> None:
        atlas = view.format_state
        assert isinstance(atlas, Atlas)
        self.view = view
        self.seat = view.seat
        self.atlas = atlas
        self.steps = distances(atlas.setting.diagonals)
        self._marches: dict[int, int] = {}

    @cached_property
    def enemy_lands(self) -> list[int]:
        return [n for n, seat in enumerate(self.atlas.holders) if seat not in (NOBODY, self.seat)]

    @cached_property
    def bodies(self) -> dict[int, Body]:
        return {id: body(self.view.object(id).chars) for id in self.atlas.pieces}

    def march(self, square: int) -> int:
        """The steps from a square to the nearest land of an enemy's."""
        if square not in self._marches:
            steps = self.steps[square]
            self._marches[square] = min((steps[n] for n in self.enemy_lands), default=0)
        return self._marches[square]

    def foes_beside(self, square: int) -> list[Piece]:
        """Players' creatures, and not the wilds."""
        wilds = self.atlas.setting.players
        return [
            piece for piece in self.atlas.beside(square) if piece.seat not in (self.seat, wilds)
        ]

    def own_beside(self, square: int) -> list[Piece]:
        return [piece for piece in self.atlas.beside(square) if piece.seat == self.seat]

    def blow(self, power: int, seat: int) -> float:
        """What so much damage to a player is worth."""
        life = self.view.life(seat)
        return life_worth(life) - life_worth(max(1, life - power)) + 3 * (power >= life)

    def raid(self, raider: Body, square: int, but_for: int = NOBODY) -> float:
        """What one attack of ours from a square is worth, if the land `but_for` were not theirs."""
        if NO_ATTACK in raider.keywords or raider.power <= 0:
            return 0.0
        atlas, best = self.atlas, 0.0
        seats = {atlas.holders[n] for n in atlas.around(square) if n != but_for}
        for seat in seats - {NOBODY, self.seat}:
            guards = (self.bodies[e.id] for e in atlas.beside(square) if e.seat == seat)
            best = max(best, self.blow(raider.power, seat) * gets_through(raider, list(guards)))
        return best


def gets_through(attacker: Body, guards: list[Body]) -> float:
    """The share of an attacker's blow that is left to it by the best of these guards."""
    share = 1.0
    for guard in guards:
        if guard.can_block(attacker):
            fight = clash(attacker, (guard,))
            if fight.fallen:
                share = min(share, 0.45 if fight.one_dies else 0.9)
            else:
                share = min(share, 0.05 if fight.one_dies else 0.15)
    return share
