"""The part of a great raid that one raider thinks about, so that forty think as fast as four."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Final

from manaquest.cards import tree as t
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.context import Context
from manaquest.engine.entities import GameObject
from manaquest.engine.perspective import Perspective

NEIGHBOURS: Final = 3
MOST_ALIKE: Final = 4
"""Of the DM's permanents of one name."""


class Circle(Perspective):
    """A raider's own things, the DM's, and those of the few teammates who are most in need."""

    @classmethod
    def of(cls, view: Perspective) -> Perspective:
        many = len(view._game.players) > NEIGHBOURS + 2
        is_raider = view.seat != len(view._game.players) - 1
        return cls(view._game, view.seat, view._decision) if many and is_raider else view

    @cached_property
    def _seats(self) -> set[int]:
        *raiders, dm = self._game.players
        needy = sorted((each.life, each.id) for each in raiders if not each.lost)
        others = [seat for _, seat in needy if seat != self.seat]
        return {self.seat, dm.id, *others[:NEIGHBOURS]}

    @cached_property
    def _ids(self) -> dict[int, None]:
        return dict.fromkeys([*sorted(self._seats), *(each.id for each in self.permanents)])

    @property
    def permanents(self) -> list[GameObject]:
        if self._permanents is None:
            seats, alike, found = self._seats, Counter[str](), []
            dm = len(self._game.players) - 1
            for each in [each for each in self._game.permanents if each.controller in seats]:
                if each.controller == dm and each.token:
                    alike[each.chars.name] += 1
                    if alike[each.chars.name] > MOST_ALIKE:
                        continue
                found.append(each)
            self._permanents = self._masked(found)
        return self._permanents

    def legal_targets(
        self, target: t.Target, context: Context, source: Characteristics
    ) -> list[int]:
        return near(self, self.targets_among(target, context, source, self._ids))

    def select(self, selector: t.Selector, context: Context) -> list[int]:
        return near(self, super().select(selector, context))


def near(view: Perspective, ids: Iterable[int]) -> list[int]:
    """Without the players and permanents that lie outside a circle."""
    if not isinstance(view, Circle):
        return list(ids)
    inside, permanent = view._ids, view._game.permanent
    return [id for id in ids if id in inside or not (view.is_seat(id) or permanent(id))]
