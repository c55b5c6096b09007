"""What each card did in a game, read from the events of each turn."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Final, NamedTuple

from msgspec import Struct, field

from manaquest.cards.tree import EventKind as Kind
from manaquest.cards.zones import Zone
from manaquest.engine.entities import Entity, GameObject, embodied
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.state import GameState


class Whose(NamedTuple):
    side: str
    name: str


class Deeds(Struct):
    """`harm` is the life that enemies lost to a card. `seen` and `used` count games."""

    harm: Counter[Whose] = field(default_factory=Counter)
    kills: Counter[Whose] = field(default_factory=Counter)
    last_blows: Counter[Whose] = field(default_factory=Counter)
    seen: Counter[Whose] = field(default_factory=Counter)
    used: Counter[Whose] = field(default_factory=Counter)

    def add(self, other: "Deeds") -> None:
        for name in self.__struct_fields__:
            getattr(self, name).update(getattr(other, name))

    @property
    def idle(self) -> dict[Whose, int]:
        return {card: games for card, games in self.seen.items() if not self.used[card]}


_whose: Final = lru_cache(maxsize=4096)(Whose)
_ACTS: Final = frozenset((Kind.ACTIVATE, Kind.TRIGGER, Kind.CAST))
_USES: Final = frozenset((Kind.BLOCK, Kind.ATTACK))
_TOLD: Final = frozenset((*_ACTS, *_USES, Kind.DAMAGE, Kind.LOSE_LIFE, Kind.TARGET, Kind.MOVE))


class Census:
    """Damage has a source. Other harm is put down to the last card that aimed, or else acted."""

    def __init__(self) -> None:
        self._deeds = Deeds()
        self._seen: set[Whose] = set()
        self._used: set[Whose] = set()
        self._last_blow: dict[int, Whose] = {}

    def count_turn(
        self, game: Game, events: Iterable[Event], gone: Mapping[int, GameObject]
    ) -> None:
        """`gone` has the objects that left their zones in that turn."""
        players, deeds = game.players, self._deeds

        def find(id: int) -> Entity | None:
            return gone.get(id) or game.last_known(id)

        def whose(each: Entity | None) -> Whose | None:
            return _whose(players[each.controller].side, each.chars.name) if each else None

        actor: Whose | None = None
        foes: dict[int, Whose | None] = {}
        damaged = False
        for event in [each for each in events if each.kind in _TOLD]:
            kind = event.kind
            if kind == Kind.MOVE and Zone.BATTLEFIELD not in (event.origin, event.destination):
                continue
            subject = find(event.subject)
            if kind == Kind.MOVE:
                if event.origin == Zone.BATTLEFIELD and subject and subject.chars.is_creature:
                    foe = foes.get(subject.id)
                    if foe and foe.side != players[subject.controller].side:
                        deeds.kills[foe] += 1
                elif event.destination == Zone.BATTLEFIELD:
                    self._arrive(game, find(event.successor))
            elif kind == Kind.DAMAGE:
                foes[event.subject] = source = whose(find(event.other))
                seat = event.subject if event.subject < len(players) else NOBODY
                self._hurt(game, source, embodied(subject) if subject and seat < 0 else seat, event)
                damaged = True
            elif kind == Kind.LOSE_LIFE:
                if not damaged:
                    self._hurt(game, actor, event.player, event)
            elif kind == Kind.TARGET:
                foes[event.subject] = whose(find(event.other))
            elif subject and (card := whose(subject)):
                if kind != Kind.CAST or not subject.chars.is_permanent:
                    self._used.add(card)
                self._seen.add(card)
                if kind in _ACTS:
                    actor, damaged = card, False

    def deeds(self, final: GameState) -> Deeds:
        for each in final.objects.values():
            drawn = each.card and each.id != each.serial and each.zone != Zone.LIBRARY
            if drawn and "Land" not in each.base.types:
                self._seen.add(_whose(final.players[each.owner].side, each.base.name))
        fallen = {each.life_holder for each in final.players if each.lost and each.life <= 0}
        self._deeds.last_blows.update(self._last_blow[s] for s in fallen if s in self._last_blow)
        self._deeds.seen.update(self._seen | self._used)
        self._deeds.used.update(self._used)
        return self._deeds

    def _arrive(self, game: Game, each: Entity | None) -> None:
        """A static or mana ability is taken to be of use."""
        if each and "Land" not in each.chars.types:
            card, abilities = (
                _whose(game.players[each.controller].side, each.name),
                each.chars.abilities,
            )
            self._seen.add(card)
            if abilities.static or abilities.mana:
                self._used.add(card)

    def _hurt(self, game: Game, source: Whose | None, seat: int, event: Event) -> None:
        if source is None:
            return
        self._used.add(source)
        if seat >= 0 and game.players[seat].side != source.side:
            self._deeds.harm[source] += event.amount
            self._last_blow[game.players[seat].life_holder] = source
