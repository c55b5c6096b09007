"""The game as `steady` imagines it: a sketch that is quick to copy, change and score."""

from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from manaquest.bots.steady.combat.blocks import Threat
from manaquest.bots.steady.combat.bodies import REGENERATES, Body, body_of
from manaquest.bots.steady.hands import is_building_up
from manaquest.bots.steady.worth import (
    GAME,
    LOYALTY,
    NO_ATTACK,
    NO_BLOCK,
    UNBLOCKABLE,
    fighting_worth,
    health_worth,
    life_worth,
    parting_shot,
    printed_worth,
)
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.entities import GameObject
from manaquest.engine.perspective import Perspective

DEEDS: Final = {"attack": NO_ATTACK, "block": NO_BLOCK, "be_blocked": UNBLOCKABLE}
PRESSURE: Final = 0.5
"""How many of an enemy creature's attacks on our life count towards being rid of it."""
BYSTANDER: Final = 0.3
"""The share of its worth that a monster has to us, if it is only in the way."""
FEEBLE: Final = 2
RESPITE: Final = 2.0
"""What a quiet turn is worth to a side that has more to play, against a foe of `FEEBLE` power."""
CROWD: Final = 60
"""Among more creatures than this, one play matters less, and fewer variants of it are tried."""
RESERVE: Final = 8
"""No foe is spared unless this much life would be left after two attacks by them all."""
_able: Final = lru_cache(maxsize=4096)(Body.can_block)


class Board:
    """`points` is what this side has gained since the sketch was made."""

    def __init__(self, view: Perspective) -> None:
        self.view = view
        self.allies = view.allies
        self.points = 0.0
        self.bodies: dict[int, Body] = {}
        self.controllers: dict[int, int] = {}
        self.health: dict[int, tuple[int, int]] = {}
        """Life and poison where they have changed, by the seat that keeps them."""
        self.gone: frozenset[int] = frozenset()
        self.pumped = False
        """A size has changed, for this turn only."""
        self.wounded: tuple[int, ...] = ()
        self.outflanked = False
        """Who can attack or block has changed, for this turn only."""
        self.fogged = False
        self.bound = view.has_rules
        self.fronts = view.fronts()
        tapped, sick = [], []
        for each in view.permanents:
            if "Creature" in each.chars.types:
                self.bodies[each.id], self.controllers[each.id] = self._body(each), each.controller
            if each.tapped:
                tapped.append(each.id)
            if each.summoning_sick:
                sick.append(each.id)
        self.tapped, self.sick = frozenset(tapped), frozenset(sick)
        monstrous = [seat for seat in view.non_players if seat not in self.allies]
        if monstrous and (foes := [id for id, by in self.controllers.items() if by in monstrous]):
            self._mind_the_goal(foes)
        self.usual = self.bodies.copy(), self.controllers
        """The bodies and their controllers once this turn is over."""

    @property
    def is_crowded(self) -> bool:
        return len(self.bodies) > CROWD

    def _mind_the_goal(self, foes: list[int]) -> None:
        """Go for a foe whose death wins. Spare a feeble one while that holds off others."""
        view, bodies, life = self.view, self.bodies, self.view.life(self.view.seat)
        for id in foes:
            if view.is_quarry(foe := view.object(id)):
                bodies[id] = replace(bodies[id], worth=GAME)
            elif not self.is_near(id):
                bodies[id] = replace(bodies[id], worth=BYSTANDER * bodies[id].worth)
            elif shot := parting_shot(foe.chars.abilities):
                harm = life_worth(life) - life_worth(life - shot)
                bodies[id] = replace(bodies[id], worth=bodies[id].worth - harm / 2)
        feeble = [id for id in foes if bodies[id].power <= FEEBLE and not bodies[id].undying]
        safe = life - 2 * sum(max(0, bodies[id].power) for id in foes) >= RESERVE
        if feeble and safe and view.brings_more_foes() and is_building_up(view):
            spared = min(feeble, key=lambda id: bodies[id].worth)
            bodies[spared] = replace(bodies[spared], worth=min(-RESPITE, bodies[spared].worth))

    def _body(self, each: GameObject) -> Body:
        chars = each.chars
        if not (self.bound or each.regenerations):
            return body_of(chars.abilities, chars.power, chars.toughness, chars.colors, each.damage)
        bound = [REGENERATES] if each.regenerations else []
        if self.bound:
            bound += [word for deed, word in DEEDS.items() if self.view.cant(deed, each)]
        size = chars.power, chars.toughness
        return body_of(chars.abilities, *size, chars.colors, each.damage, tuple(bound))

    def fork(self) -> "Board":
        other = object.__new__(type(self))
        other.__dict__ = self.__dict__.copy()
        other.bodies = self.bodies.copy()
        return other

    def next_turn(self) -> "Board":
        """Without wounds, and what lasts only this turn."""
        other, (usual, controllers) = self.fork(), self.usual
        other.bodies = {id: usual[id].healed() for id in self.bodies if id in usual}
        other.controllers = controllers
        return other

    def make_usual(self, id: int) -> None:
        """A creature stays as it now is."""
        bodies, controllers = self.usual
        self.usual = {**bodies, id: self.bodies[id]}, {**controllers, id: self.controllers[id]}

    def controller(self, id: int) -> int:
        if id in self.controllers:
            return self.controllers[id]
        return id if self.view.is_seat(id) else self.view.object(id).controller

    def side(self, id: int) -> int:
        """1 for a friendly player or object, and -1 for any other."""
        seat = self.controllers[id] if id in self.controllers else self.controller(id)
        return 1 if seat in self.allies else -1

    def credit(self, id: int, points: float) -> None:
        """Something good happens to a player or an object."""
        self.points += points * self.side(id)

    def worth(self, id: int) -> float:
        if id in self.bodies:
            return self.bodies[id].worth
        if id in self.usual[0]:
            return self.usual[0][id].worth
        each = self.view.object(id)
        if "Planeswalker" in each.chars.types and each.counters:
            change = each.counters.get("loyalty", 0) - each.chars.loyalty
            return printed_worth(each.chars) + LOYALTY * change
        return printed_worth(each.chars)

    def enter(self, id: int, chars: Characteristics, seat: int) -> None:
        """A creature that is not on the real battlefield."""
        body = body_of(chars.abilities, chars.power, max(1, chars.toughness), chars.colors)
        self.bodies[id] = replace(body, worth=printed_worth(chars))
        self.hand_over(id, seat)
        self.make_usual(id)
        self.credit(id, self.bodies[id].worth)

    def hand_over(self, id: int, seat: int) -> None:
        self.controllers = {**self.controllers, id: seat}
        self.sick |= {id}

    def remove(self, id: int, share: float = 1.0) -> None:
        """It leaves the battlefield, and this `share` of its worth is lost."""
        if id not in self.gone:
            self.credit(id, -share * self.worth(id))
            body = self.bodies.pop(id, None)
            self.gone |= {id}
            if body and self.side(id) < 0 and NO_ATTACK not in body.keywords and self.is_near(id):
                life = max(1, self.view.life(self.view.seat))
                self.points += PRESSURE * body.power * (life_worth(life + 1) - life_worth(life))

    def is_spared(self, id: int) -> bool:
        """For a format that would turn this seat's harm away from it, on to something else."""
        return False

    def wear_down(self, id: int, damage: int) -> bool:
        """For a format in which damage to some things lasts. Returns whether this is one."""
        return False

    def fight_out(self) -> bool:
        """For a format that deals combat damage in its own way. Returns whether it has."""
        return False

    def rough_combat(self) -> float | None:
        """What the coming combat gains, for a format in which planning it would mislead."""
        return None

    def reshape(self, id: int, body: Body, *, lasting: bool) -> None:
        old = self.bodies[id]
        if body.toughness <= 0 or (body.toughness <= body.damage and not body.undying):
            self.remove(id)
            return
        if lasting:
            change = fighting_worth(body.power, body.toughness, body.keywords)
            change -= fighting_worth(old.power, old.toughness, old.keywords)
            self.credit(id, change)
            body = replace(body, worth=body.worth + change)
        self.bodies[id] = body
        if lasting:
            self.make_usual(id)

    def health_of(self, seat: int) -> tuple[int, int]:
        holder = self.view.life_holder(seat)
        return self.health.get(holder) or (self.view.life(holder), self.view.poison(holder))

    def change_life(self, seat: int, change: int, poison: int = 0) -> None:
        if (change or poison) and self.view.is_player(seat):
            before = self.health_of(seat)
            after = max(0, before[0] + change), min(10, before[1] + poison)
            if before[0] > 0:
                self.health = {**self.health, self.view.life_holder(seat): after}
                self.credit(seat, health_worth(*after) - health_worth(*before))

    def creatures(self, side: int) -> list[int]:
        allies, controllers = self.allies, self.controllers
        if side > 0:
            return [id for id in self.bodies if controllers[id] in allies]
        return [id for id in self.bodies if controllers[id] not in allies]

    def is_ready(self, id: int) -> bool:
        """Whether it could attack now."""
        words = self.bodies[id].keywords
        rested = id not in self.sick or "haste" in words
        return rested and id not in self.tapped and NO_ATTACK not in words

    def is_near(self, id: int) -> bool:
        """Whether it stands where it could attack: us, if it is a foe."""
        return self.fronts is None or id in self.fronts

    def can_block(self, blocker: int, attacker: int) -> bool:
        if self.fronts is not None and blocker not in self.fronts.get(attacker, ()):
            return False
        if not _able(self.bodies[blocker], self.bodies[attacker]):
            return False
        if not self.bound:
            return True
        real, other = self.view.object(blocker), self.view.object(attacker)
        grounded = other.chars.has("flying") and "flying" not in self.bodies[attacker].keywords
        lifted = not real.chars.has("flying") and "flying" in self.bodies[blocker].keywords
        return grounded or lifted or self.view.can_block(real, other)

    def threat(self, attacker: int, blockers: list[int]) -> Threat:
        body = self.bodies[attacker]
        able = tuple([n for n, id in enumerate(blockers) if self.can_block(id, attacker)])
        return Threat(body, able, 2 if "menace" in body.keywords else 1)


BOARDS: Final[dict[str, type[Board]]] = {}
"""By format, for a playbook that sketches the game in its own way."""


def sketch(view: Perspective) -> Board:
    return BOARDS.get(view.format_name, Board)(view)
