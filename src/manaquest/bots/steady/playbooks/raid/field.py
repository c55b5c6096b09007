"""Who stands where as attackers or blockers are declared. Bodies are made only when asked for."""

from collections.abc import Iterable

from manaquest.bots.steady.combat.bodies import Body, body_of
from manaquest.bots.steady.playbooks.raid.board import raid_of
from manaquest.engine.decisions import Attack, Block, Pair
from manaquest.engine.entities import GameObject
from manaquest.engine.perspective import Perspective
from manaquest.formats.raid.bosses import hit_points

Pairs = dict[int, int]


def body(creature: GameObject) -> Body:
    chars = creature.chars
    return body_of(chars.abilities, chars.power, chars.toughness, chars.colors, creature.damage)


def blow(creature: GameObject) -> int:
    return max(0, creature.chars.power) * (2 if creature.chars.has("double strike") else 1)


class Field:
    def __init__(self, view: Perspective) -> None:
        raid = raid_of(view)
        self.view = view
        self.dm = raid.raiders
        self.is_dm = view.seat == self.dm
        self.shared = raid.settings.turns == "shared"
        ids = [each.id for each in raid.standing]
        self.foes = view.creatures(self.dm)
        """The DM's creatures, whoever is asking."""
        self.bosses = [each for each in self.foes if each.id in ids]
        self.minions = [each for each in self.foes if each.id not in ids]

    def own(self, decision: Attack | Block) -> list[GameObject]:
        """This seat's creatures that could be declared."""
        mine = self.foes if self.is_dm else self.view.creatures(self.view.seat)
        return [each for each in mine if each.id in decision.options]

    def wounds(self, attacks: Iterable[Pair] = ()) -> dict[int, int]:
        """Each boss's hit points, once these attacks have landed."""
        left = {boss.id: hit_points(boss) for boss in self.bosses}
        for attacker, at in attacks:
            if at in left:
                left[at] -= blow(self.view.object(attacker))
        return left
