"""Which land to claim: for its mana, to hurt its holder, or to bring the front nearer."""

from collections import Counter
from functools import cached_property
from typing import Final

from msgspec.structs import replace

from manaquest.bots.steady.combat.bodies import Body
from manaquest.bots.steady.hands import mana_colors
from manaquest.bots.steady.playbooks.territory.theatre import Theatre, body, gets_through
from manaquest.bots.steady.worth import GAME, NO_ATTACK
from manaquest.cards.mana import COLORS, FREE
from manaquest.cards.zones import Step, Zone
from manaquest.engine.events import NOBODY, Event
from manaquest.formats.territory.grid import SQUARES, WIDTH
from manaquest.formats.territory.state import NONBASICS, Happening

COLOR: Final = 1.2
"""What it is worth to bring one card a coloured symbol nearer to being cast."""
ADVANCE: Final = 0.5
FLANKING: Final = 1.2
EXPOSURE: Final = 1.0
DENIAL: Final = 9.0
"""What taking a land costs its holder, shared among all that they have."""
KEEPING: Final = 0.45
"""The share of a land's worth that is left, if they could take it back at once."""
READY_MANA: Final = 1.2
LAND: Final = 1.0
SPOILS: Final = 0.9
"""For each ability that rewards taking a land from an opponent."""
_NONBASIC_SOURCES: Final = NONBASICS // 4
_CENTRE: Final = (WIDTH - 1) / 2


def first_land(theatre: Theatre, squares: list[int]) -> int:
    """The middle of the row has most room to grow."""
    return min(squares, key=_off_centre)


def best_exchange(theatre: Theatre, squares: list[int]) -> int:
    """A land that an enemy has had a use for goes as far from them as it can."""
    return max(squares, key=theatre.march)


def _off_centre(square: int) -> float:
    return sum(abs(each - _CENTRE) for each in divmod(square, WIDTH))


class Claimant:
    def __init__(self, theatre: Theatre) -> None:
        self.theatre = theatre
        view = theatre.view
        own = [each for each in view.permanents if each.controller == view.seat]
        self.sources = [
            mana_colors(each.chars.abilities) for each in own if each.chars.abilities.mana
        ]
        leaders = [each for each in view.zone(Zone.COMMAND) if each.owner == view.seat]
        self.spells = [card.chars for card in view.hand + leaders if card.chars.mana_cost]

    def worth(self, square: int) -> float:
        theatre = self.theatre
        holder = theatre.atlas.holders[square]
        worth = FLANKING * self._flanking(square) - EXPOSURE * self._exposure(square)
        worth -= 0.02 * _off_centre(square)
        if holder == NOBODY:
            ground = LAND + self._fog_worth + self._ready_mana
            risk = 1 - KEEPING if theatre.march(square) == 1 and not self._can_hold(square) else 0
            return worth + ground * (1 - risk / 2) - ADVANCE * theatre.march(square)
        left = theatre.atlas.holders.count(holder) - 1
        if not left:
            return GAME
        land = theatre.view.object(theatre.atlas.lands[square])
        colors = mana_colors(land.chars.abilities)
        lasting = LAND + max((self._needs[letter] for letter in colors), default=0.0)
        lasting += DENIAL / (1 + left)
        if holder in theatre.atlas.foes_at(square, theatre.seat) and not self._can_hold(square):
            lasting *= KEEPING
        ready = 0 if land.tapped else self._ready_mana
        taking = Event(Happening.CLAIM, land.id, holder, theatre.seat, square)
        spoils = len(theatre.view.triggers(taking))
        spoils -= len(theatre.view.triggers(replace(taking, other=NOBODY)))
        return worth + lasting + SPOILS * spoils + ready - ADVANCE - self.raids_lost(square) / 2

    def raids_lost(self, square: int) -> float:
        """What our creatures could no longer attack, with this land taken from the enemy."""
        theatre = self.theatre
        raiders = [(theatre.bodies[e.id], e.square) for e in theatre.own_beside(square)]
        return sum(theatre.raid(own, at) - theatre.raid(own, at, square) for own, at in raiders)

    def _flanking(self, square: int) -> float:
        """How much better one of our creatures could raid from here than it can now."""
        theatre = self.theatre
        gains = [theatre.raid(recruit, square) for recruit in self._recruits]
        for each in theatre.own_beside(square):
            if not theatre.atlas.why_cant_move(each.id):
                own = theatre.bodies[each.id]
                gains.append(theatre.raid(own, square) - theatre.raid(own, each.square))
        return max([0.0, *gains])

    def _exposure(self, square: int) -> float:
        """The blows of the enemy creatures that a land of ours here would let attack us."""
        theatre, harm = self.theatre, 0.0
        for foe in theatre.foes_beside(square):
            raider = theatre.bodies[foe.id]
            can_already = theatre.seat in theatre.atlas.foes_at(foe.square, foe.seat)
            if not can_already and NO_ATTACK not in raider.keywords:
                guards = [theatre.bodies[each.id] for each in theatre.own_beside(foe.square)]
                harm += theatre.blow(raider.power, theatre.seat) * gets_through(raider, guards)
        return harm

    def _can_hold(self, square: int) -> bool:
        """Whether a creature could step onto it, or be cast onto it, in this turn."""
        atlas, pieces = self.theatre.atlas, self.theatre.own_beside(square)
        stands = square in atlas.occupants
        return bool(stands or self._recruits) or any(not atlas.why_cant_move(e.id) for e in pieces)

    @cached_property
    def _recruits(self) -> list[Body]:
        """The creatures that could be cast now, were there room for them."""
        view = self.theatre.view
        creatures = (each for each in self.spells if each.is_creature)
        return [body(each) for each in creatures if view.can_pay(each.mana_cost or FREE)]

    @cached_property
    def _ready_mana(self) -> float:
        """What one more mana is worth in this very turn."""
        view = self.theatre.view
        wanted = sum(chars.mana_value for chars in self.spells) > view.mana_available()
        return READY_MANA * (wanted and view.turn.step == Step.MAIN1)

    @cached_property
    def _needs(self) -> dict[str, float]:
        """What one more source of each colour is worth to the cards that we hold."""
        made, needs = Counter("".join(self.sources)), dict.fromkeys(COLORS, 0.0)
        for chars in self.spells:
            soon = 1 / (1 + max(0, chars.mana_value - len(self.sources) - 1))
            for pip, count in Counter(chars.mana_cost.pips if chars.mana_cost else ()).items():
                letters = [letter for letter in COLORS if letter in pip]
                short = count - sum(made[letter] for letter in letters)
                for letter in letters:
                    needs[letter] += COLOR * soon * (1 / short if short > 0 else 0.2 / (1 - short))
        return needs

    @cached_property
    def _fog_worth(self) -> float:
        """The same of a face-down land, going by the basic lands that have not been seen."""
        atlas, view = self.theatre.atlas, self.theatre.view
        shown = (view.object(atlas.lands[n]).card for n in SQUARES if atlas.holders[n] != NOBODY)
        seen, hidden = Counter(shown), atlas.holders.count(NOBODY)
        unseen = (
            count - seen[card]
            for card, count in zip(atlas.setting.basics, atlas.stock, strict=True)
        )
        odds = (min(1, (count + _NONBASIC_SOURCES) / hidden) for count in unseen)
        return sum(
            chance * self._needs[letter] for chance, letter in zip(odds, COLORS, strict=True)
        )
