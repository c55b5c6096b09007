"""A sketch on which bosses have hit points, and harm to the DM is harm to a boss."""

from typing import Final

from msgspec.structs import replace

from manaquest.bots.steady.board import Board
from manaquest.bots.steady.combat.bodies import HARMLESS, Body
from manaquest.bots.steady.foresight.reading import foresees, whom
from manaquest.bots.steady.worth import GAME
from manaquest.engine.context import Context
from manaquest.engine.perspective import Perspective
from manaquest.formats.raid.state import RaidState
from manaquest.formats.raid.tree import HealBoss, WoundBoss

HIT_POINT: Final = 0.6
BOSS: Final = 12.0
"""What a boss is worth beyond its hit points."""
ENCOUNTER: Final = 8.0
BLOW: Final = 0.4
"""What each point of the DM's attacking power costs the raiders."""
DEADLY: Final = 20
"""One blow eliminates one raider at most."""


def raid_of(view: Perspective) -> RaidState:
    raid = view.format_state
    assert isinstance(raid, RaidState)
    return raid


class RaidBoard(Board):
    def __init__(self, view: Perspective) -> None:
        super().__init__(view)
        self.raid = raid = raid_of(view)
        self.dm = raid.raiders
        self.shares = {each.id: each.share for each in raid.standing if each.id in self.bodies}
        for id in self.shares:
            self.bodies[id] = replace(self.bodies[id], worth=BOSS)
        self.usual = self.bodies.copy(), self.controllers

    def worth(self, id: int) -> float:
        if id not in self.usual[0] and "Encounter" in self.view.object(id).chars.types:
            return ENCOUNTER
        return super().worth(id)

    def is_spared(self, id: int) -> bool:
        view = self.view
        seat = id if view.is_seat(id) else view.object(id).controller
        return seat != view.seat and seat in self.allies

    def wear_down(self, id: int, damage: int) -> bool:
        """R4, R8."""
        if id == self.dm:
            id = next((boss for boss in self.shares if boss in self.bodies), id)
        if id in self.shares and (body := self.bodies.get(id)):
            left = body.toughness - body.damage
            lost = max(-body.damage, min(damage, left))
            self.bodies[id] = replace(body, damage=body.damage + lost)
            self.credit(id, -HIT_POINT * lost)
            if lost == left:
                self._defeat(id)
        return id == self.dm or id in self.shares

    def _defeat(self, id: int) -> None:
        del self.bodies[id]
        self.gone |= {id}
        last = self.raid.next_fight is None and self.gone.issuperset(self.shares)
        self.credit(id, -GAME if last else -BOSS)

    def change_life(self, seat: int, change: int, poison: int = 0) -> None:
        if seat != self.dm:
            super().change_life(seat, change, poison)
        elif change < 0:
            self.wear_down(seat, -change)

    def remove(self, id: int, share: float = 1.0) -> None:
        """R11."""
        if id not in self.shares:
            super().remove(id, share)
        elif id in self.bodies and self.raid.settings.removal != "immune":
            whole = self.raid.settings.removal == "defeats"
            self.wear_down(id, self.bodies[id].toughness if whole else self.shares[id])

    def reshape(self, id: int, body: Body, *, lasting: bool) -> None:
        """R9."""
        if id not in self.shares:
            super().reshape(id, body, lasting=lasting)
            return
        old = self.bodies[id]
        super().reshape(id, replace(body, toughness=old.toughness), lasting=lasting)
        self.wear_down(id, max(0, old.toughness - body.toughness))

    def rough_combat(self) -> float:
        """The power that is ready to attack, less that of the bosses who would strike back."""
        active = self.view.turn.active
        points = 0.0
        for id, body in self.bodies.items():
            blow = 0 if HARMLESS in body.keywords else max(0, min(body.power, DEADLY))
            if self.controllers[id] in active and self.is_ready(id):
                if self.controllers[id] == self.dm:
                    points += self.side(id) * BLOW * blow
                elif self.shares and not self.raid.truce:
                    points += self.side(id) * HIT_POINT * blow
            elif id in self.shares and self.dm not in active and id not in self.tapped:
                points += self.side(id) * BLOW * blow
        return points


@foresees(HealBoss, WoundBoss)
def change_hit_points(board: Board, effect: HealBoss | WoundBoss, context: Context) -> None:
    heals = isinstance(effect, HealBoss)
    for id in whom(board, effect.what, context, good=heals):
        if body := board.bodies.get(id):
            size = (
                body.damage if effect.amount is None else board.view.amount(effect.amount, context)
            )
            board.wear_down(id, -size if heals else size)
