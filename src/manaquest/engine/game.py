"""A game in play: its state, its format, who answers for it, and what is cached about it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Final, Protocol

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.context import Context
from manaquest.engine.decisions import Action, Answer, Decision
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.events import Event, Note
from manaquest.engine.index import Index
from manaquest.engine.state import GameState, Team

if TYPE_CHECKING:
    from manaquest.engine.format import Format
    from manaquest.engine.paper.seams import RealTable

SMALL_TABLE: Final = 8
_OWN_ZONES: Final[dict[str, Callable[[Player], list[int]]]] = {
    zone: attrgetter(zone) for zone in (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD)
}

Answerer = Callable[["Game", Decision], Answer]
Waiver = Callable[[tuple[Team, ...], Team, str, int], tuple[Team, ...]]
"""Given who has yet to pass, the active team, the step, and who controls the top of the stack
(or NOBODY): who has yet to pass, once those at the front who never act at such a time have."""


class Observer(Protocol):
    """Is told all that happens, hidden or not. Games between bots have none."""

    def happened(self, game: Game, events: Sequence[Event]) -> None: ...

    def noted(self, game: Game, note: Note) -> None: ...

    def answered(self, game: Game, decision: Decision, answer: Answer) -> None: ...


class Game:
    """Made by `play.resume`. All but `state` can be worked out again from the state."""

    def __init__(
        self, state: GameState, format: Format, answerer: Answerer, observer: Observer | None = None
    ) -> None:
        self.state = state
        self.format = format
        self.answerer = answerer
        self.observer = observer
        self.paper: RealTable | None = None
        """Set if any seat's cards are on the real table."""
        self.unasked: Callable[[Decision], None] | None = None
        """Is told of each question that is left out because it has only one answer."""
        self.waiver: Waiver | None = None
        """Spares asking for passes that are certain. The observer is not told of them."""
        self.players = state.players
        self.objects = state.objects
        self.stack = self.zone(Zone.STACK)
        self.permanents = self.contents(Zone.BATTLEFIELD)
        """Replaced, never changed, so it is safe to loop over while permanents come and go."""
        self.watchers: dict[int, GameObject] = {}
        """Objects outside the battlefield with a triggered or static ability that works there."""
        self.modified: list[Entity] = [*self.players]
        """Those whose characteristics may differ from their base."""
        for each in self.objects.values():
            base = each.base
            if base.abilities.standing and each.zone != Zone.BATTLEFIELD and watches(each):
                self.watchers[each.id] = each
            if each.chars is not base or each.controller != each.default_controller:
                self.modified.append(each)
        self.index = Index()
        self.unchecked = True
        """Whether state-based actions may have something to do since they were last checked."""
        self.replacing: tuple[object, ...] = ()
        """The replacement effects being carried out, which do not apply again (CR 614.5)."""
        self.diverted: dict[int, tuple[t.Divert, Context]] = {}
        """What has sent each object that is now moving elsewhere."""
        self.instruction: t.Effect | None = None
        """The effect being carried out, which tells whoever is asked what an answer is for."""
        self.acting: Context | None = None
        """Whose spell or ability that instruction is part of."""
        self.actions: dict[int, list[Action]] = {}
        """Each seat's legal actions, for the present decision."""
        self._holdings: tuple[object, object, list[list[GameObject]]] = (None, None, [])

    def entity(self, id: int) -> Entity | None:
        """The player, or the object if it is still in its zone."""
        return self.objects.get(id) or (self.players[id] if 0 <= id < len(self.players) else None)

    def last_known(self, id: int) -> Entity | None:
        """CR 113.7a, 608.2h."""
        return self.entity(id) or self.state.former.get(id)

    def last_known_object(self, id: int) -> GameObject | None:
        return self.objects.get(id) or self.state.former.get(id)

    def permanent(self, id: int) -> GameObject | None:
        found = self.objects.get(id)
        return found if found and found.zone == Zone.BATTLEFIELD else None

    def zone(self, name: str, owner: int = 0) -> list[int]:
        """The list that holds a zone. `owner` matters for libraries, hands and graveyards."""
        if own := _OWN_ZONES.get(name):
            return own(self.players[owner])
        return self.state.zones.setdefault(name, [])

    def contents(self, name: str, owner: int = 0) -> list[GameObject]:
        return list(map(self.objects.__getitem__, self.zone(name, owner)))

    def permanents_near(self, seat: int) -> list[GameObject]:
        """All that a seat controls or could activate. At a small table, simply all permanents."""
        if len(self.players) <= SMALL_TABLE:
            return self.permanents
        permanents, index, held = self._holdings
        if permanents is not self.permanents or index is not self.index:
            held = [[] for _ in self.players]
            for each in self.permanents:
                if each.chars.abilities.shared:
                    for own in held:
                        own.append(each)
                else:
                    held[each.controller].append(each)
            self._holdings = self.permanents, self.index, held
        return held[seat]

    def creatures(self, seat: int) -> list[GameObject]:
        near = self.permanents_near(seat)
        return [p for p in near if p.controller == seat and "Creature" in p.chars.types]

    def life(self, seat: int) -> int:
        return self.players[self.players[seat].life_holder].life

    def allied(self, seat: int, other: int) -> bool:
        return self.players[seat].side == self.players[other].side

    def team_of(self, seat: int) -> Team:
        return next(team for team in self.state.teams if seat in team)

    def teams_from(self, seat: int) -> tuple[Team, ...]:
        """The seats still in the game, by team and in turn order from this seat's."""
        teams, players = self.state.teams, self.players
        start = 0
        while seat not in teams[start]:
            start += 1
        rotated = teams[start:] + teams[:start] if start else teams
        for player in players:
            if player.lost:
                left = (tuple(s for s in team if not players[s].lost) for team in rotated)
                return tuple(team for team in left if team)
        return rotated

    def seats_in_order(self) -> list[Player]:
        """CR 101.4: the active player first."""
        active = self.state.turn.active or self.state.teams[self.state.next_team]
        return [self.players[seat] for team in self.teams_from(active[0]) for seat in team]

    def note(self, *parts: str | Entity, rule: str = "") -> None:
        """Tell the log of something that is no event: `game.note(spell, " is set aside.")`."""
        if self.observer:
            ids = tuple(part if isinstance(part, str) else part.id for part in parts)
            self.observer.noted(self, Note(ids, rule))


def watches(each: GameObject) -> bool:
    abilities = each.base.abilities
    return (
        abilities.standing
        and each.zone != Zone.BATTLEFIELD
        and each.ability is None
        and (each.in_force or each.zone in abilities.zones or None in abilities.zones)
    )
