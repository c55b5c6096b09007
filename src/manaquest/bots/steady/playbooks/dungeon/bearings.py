"""Where to go: to what the goal needs if it is on the map, and else to a door."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Final

from manaquest.engine.entities import GameObject
from manaquest.formats.dungeon import doors
from manaquest.formats.dungeon.goals import at_hand
from manaquest.formats.dungeon.nodes import things_needed
from manaquest.formats.dungeon.plan import Square, beyond, blank_sides
from manaquest.formats.dungeon.sheet import Aim
from manaquest.formats.dungeon.state import Delve

FAR: Final = 50
"""In place of the Moves to a square that an ally cannot reach."""


class Bearings:
    def __init__(
        self, delve: Delve, seat: int, party: Sequence[int], permanents: Sequence[GameObject]
    ) -> None:
        self.delve, self.seat, self.party, self.permanents = delve, seat, party, permanents
        self.hero = delve.heroes[seat]
        self.routes = doors.routes_of(delve, seat)
        self.aims = [aim for place in at_hand(delve) for aim in delve.scenario.goal[place].aims]

    @property
    def is_on_the_run(self) -> bool:
        """Whether only getting somewhere is left to do, and the way is known."""
        return any(
            (aim.verb == "reach" or aim.thing in self.hero.things)
            and any(e in self.routes or self._ways_back for e in self._rooms_called(aim.name))
            for aim in self.aims
        )

    def objective(self) -> Square | None:
        """The nearest room in which the goal can be furthered, if only by forcing a door (D8)."""
        return self._nearest(square for aim in self.aims for square in self._sites(aim))

    def way_on(self) -> Square | None:
        """The door that is nearest to the whole party, or else the way out of a dead end (D8)."""
        delve = self.delve
        if unexplored := [each for each in self.routes if doors.is_unexplored(delve, each)]:
            ways = [doors.routes_of(delve, seat) for seat in self.party if seat != self.seat]

            def remoteness(square: Square) -> tuple[int, Square]:
                others = sum(each[square].moves if square in each else FAR for each in ways)
                return self.routes[square].moves + others, square

            return min(unexplored, key=remoteness)
        sites = self._ways_back
        if not sites and doors.may_dig(delve, self.party):
            sites = [each for each in self.routes if blank_sides(delve.plan, each)]
        return self._nearest(sites or filter(self._borders_a_hopeless_lock, self.routes))

    @cached_property
    def _ways_back(self) -> list[Square]:
        return [each for each in self.routes if doors.ways_back(self.delve, each, self.routes)]

    def _borders_a_hopeless_lock(self, square: Square) -> bool:
        plan = self.delve.plan
        keys = (plan[beyond(square, side)].lock for side in plan[square].doors)
        return any(
            key and doors.may_break_in(self.delve, self.party, self.permanents, key) for key in keys
        )

    def _nearest(self, squares: Iterable[Square]) -> Square | None:
        reachable = (each for each in squares if each in self.routes)
        return min(reachable, key=lambda each: self.routes[each].moves, default=None)

    def _rooms_called(self, name: str) -> list[Square]:
        return [square for square, tile in self.delve.plan.items() if name in tile.names]

    def _sites(self, aim: Aim) -> list[Square]:
        if aim.verb == "beat":
            return self._by_way_of_keys(self._lairs(aim.name))
        rooms = self._rooms_called(aim.name)
        needed = [aim.thing] if aim.thing else []
        if aim.verb == "interact":
            parts = (part for square in rooms for part in self.delve.plan[square].parts)
            needed += sorted(
                {e for p in parts if p.card.name == aim.name for e in things_needed(p.card)}
            )
        lacking = [thing for thing in needed if not self._bearers(thing)]
        return self._by_way_of_keys(self._leads(lacking[0]) if lacking else rooms)

    def _lairs(self, boss: str) -> list[Square]:
        delve = self.delve
        abroad = (e.id for e in self.permanents if e.name == boss and e.id in delve.foes)
        return [delve.foes[id].spot.square for id in abroad] + [
            square
            for square, tile in delve.plan.items()
            if not tile.entered and any(e.name == boss for p in tile.parts for e in p.enemies)
        ]

    def _by_way_of_keys(self, squares: list[Square], depth: int = 0) -> list[Square]:
        """In place of a room out of reach: a door to force, its key's bearer, or else the key."""
        found = []
        for square in squares:
            key = self.delve.plan[square].lock
            if square in self.routes:
                found.append(square)
            elif not key:
                found += self._ways_back
            elif bearers := self._bearers(key):
                found += [
                    self.delve.heroes[seat].spot.square for seat in bearers if seat != self.seat
                ]
            elif depth < len(self.delve.plan):
                found += self._by_way_of_keys(self._leads(key), depth + 1)
        return found

    def _bearers(self, thing: str) -> list[int]:
        return [seat for seat in self.party if thing in self.delve.heroes[seat].things]

    def _leads(self, thing: str) -> list[Square]:
        return doors.leads(self.delve, self.permanents, thing)
