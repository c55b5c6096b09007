"""The part of a great raid that one raider thinks about, so that forty think as fast as four."""

from collections.abc import Iterable
from functools import cached_property
from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.context import Context
from manaquest.engine.dispatch import includes
from manaquest.engine.entities import GameObject
from manaquest.engine.perspective import Perspective
from manaquest.engine.state import Combat
from manaquest.engine.targets import is_in_play

WHOLE_RAID: Final = 5
"""Up to so many raiders are all kept in mind."""
MOST_ALIKE: Final = 3
"""Of the DM's tokens of one name."""


class Circle(Perspective):
    """A raider's own things, the DM's, and the teammate with least life."""

    @classmethod
    def of(cls, view: Perspective) -> Perspective:
        dm = len(view._game.players) - 1
        narrowed = dm > WHOLE_RAID and view.seat != dm
        return cls(view._game, view.seat, view._decision) if narrowed else view

    @cached_property
    def _ids(self) -> dict[int, None]:
        *raiders, dm = self._game.players
        needy = [(e.life, e.id) for e in raiders if not e.lost and e.id != self.seat]
        seats = [self.seat, dm.id, *([min(needy)[1]] if needy else ())]
        return dict.fromkeys([*seats, *(each.id for each in self.permanents)])

    @property
    def permanents(self) -> list[GameObject]:
        if self._permanents is None:
            game, dm = self._game, len(self._game.players) - 1
            found = [e for e in game.permanents_near(self.seat) if e.controller == self.seat]
            alike: dict[str, list[GameObject]] = {}
            for each in game.permanents_near(dm):
                if each.controller == dm:
                    alike.setdefault(each.chars.name if each.token else "", []).append(each)
            found += alike.pop("", ())
            found += [each for tokens in alike.values() for each in tokens[:MOST_ALIKE]]
            self._permanents = self._masked(found)
        return self._permanents

    @cached_property
    def combat(self) -> Combat:
        whole, ids = self._game.state.combat, self._ids
        return replace(
            whole,
            attackers={id: whole.attackers[id] for id in ids if id in whole.attackers},
            blockers={id: whole.blockers[id] for id in ids if id in whole.blockers},
        )

    def legal_targets(
        self, target: t.Target, context: Context, source: Characteristics
    ) -> list[int]:
        return near(self, self.targets_among(target, context, source, self._ids))

    def select(self, selector: t.Selector, context: Context) -> list[int]:
        selector = selector.among if isinstance(selector, t.Choice) else selector
        if not (is_in_play(selector) and self._foresees(selector, context)):
            return near(self, super().select(selector, context))
        game = self._game
        pool = filter(None, map(game.entity, self._ids))
        return [each.id for each in pool if includes(game, selector, each, context)]


def near(view: Perspective, ids: Iterable[int]) -> list[int]:
    """Without the players and permanents that lie outside a circle."""
    if not isinstance(view, Circle):
        return list(ids)
    inside, permanent = view._ids, view._game.permanent
    return [id for id in ids if id in inside or not (view.is_seat(id) or permanent(id))]
