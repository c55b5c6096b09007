"""What a viewer may know. No card leaves the server but through a `Sight`."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from manaquest.cards.zones import Zone
from manaquest.engine.characteristics import printed
from manaquest.engine.decisions import Decision
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.knowledge import can_peek, can_see
from manaquest.engine.paper.stand_ins import UNNAMED, UNSEEN
from manaquest.formats.catalogue import offering
from manaquest.server.protocol.cards import CardView
from manaquest.server.protocol.story import LogEntry
from manaquest.server.table.card_views import face_view, object_view
from manaquest.server.table.story import Knowers, Line, Mention


class Sight:
    """One moment of a game through the eyes of some seats, or of a spectator, who has none.

    `cards` gathers each card that was shown by its id.
    """

    def __init__(self, game: Game, seats: Sequence[int], decision: Decision | None = None) -> None:
        self.game = game
        self.seats = tuple(seats)
        self.decision = decision
        self.cards: dict[int, CardView] = {}

    @property
    def is_master(self) -> bool:
        """Whether the viewer has the game master's seat, which is the last, or one of no player."""
        players = self.game.players
        if any(not players[seat].is_player for seat in self.seats):
            return True
        return players[-1].id in self.seats and bool(offering(self.game.state.format).master_seat)

    def knows(self, each: GameObject) -> bool:
        if len(self.seats) == 1:
            return can_see(self.game, each, self.seats[0], self.decision)
        return any(can_see(self.game, each, seat, self.decision) for seat in self.seats or (None,))

    def show(self, ids: Iterable[int]) -> tuple[int, ...]:
        """Those of the ids that are seats, or objects that the viewer may know."""
        return tuple(filter(self._show, ids))

    def card(self, each: GameObject | None) -> CardView | None:
        if each is None or not self.knows(each):
            return None
        view = object_view(each)
        if bonds := tuple(self._bonds(each)):
            view = replace(view, notes=view.notes + bonds)
        if each.concealed and any(can_peek(each, seat) for seat in self.seats):
            return replace(view, other_faces=(face_view(printed(each.concealed)),))
        return view

    def _bonds(self, each: GameObject) -> Iterator[str]:
        """What ties an object to players and to other cards."""
        players, state = self.game.players, self.game.state
        if 0 <= each.attached_to < len(players):
            yield f"On {players[each.attached_to].name}"
        if each.owner != each.controller and not each.ability:
            yield f"Owned by {players[each.owner].name}"
        if not (each.linked or state.banished or state.pairs):
            return
        held = (*each.linked, *(one.card for one in state.banished if one.source == each.id))
        for card in map(self.game.objects.get, dict.fromkeys(held)):
            if card and card.zone == Zone.EXILE:
                yield f"Has exiled: {card.name if self.knows(card) else 'a card'}"
        for pair in state.pairs:
            if each.id in pair and (partner := self.game.objects.get(sum(pair) - each.id)):
                yield f"Paired with {partner.name}"

    def _show(self, id: int) -> bool:
        if id in self.cards or 0 <= id < len(self.game.players):
            return True
        if view := self.card(self.game.last_known_object(id)):
            self.cards[id] = view
        return view is not None


def knowers(game: Game, each: GameObject) -> Knowers:
    if each.card in (UNSEEN, UNNAMED):
        return ()
    if can_see(game, each, None):
        return None
    seats = tuple(seat.id for seat in game.players if can_see(game, each, seat.id))
    revealed = all(seat.id in each.shown_to for seat in game.players)
    return None if revealed else seats


def mention(game: Game, *forms: GameObject) -> Mention:
    """A card for the log. One that moved is known to all who knew it before or after."""
    faced = [each for each in forms if not each.concealed] or forms
    seats: set[int] = set()
    for each in faced:
        known = knowers(game, each)
        if known is None:
            return Mention(
                face_view(each.base if each.chars.name == each.base.name else each.chars)
            )
        seats.update(known)
    return Mention(face_view(faced[0].base), tuple(sorted(seats)))


def read(line: Line, seats: Sequence[int]) -> LogEntry:
    """A line of the log as some seats may know it."""

    def may_know(known: Knowers) -> bool:
        return known is None or any(seat in known for seat in seats)

    seen = [
        part if isinstance(part, str) else part.card if may_know(part.knowers) else None
        for part in line.parts
    ]
    reason = line.reason if may_know(line.confidants) else ""
    return LogEntry(parts=tuple(_worded(seen)), heading=line.heading, reason=reason, rule=line.rule)


def _worded(parts: list[str | CardView | None]) -> Iterator[str | CardView]:
    """None is a hidden card. Like cards in a list are counted, once it is known who reads it."""
    place = 0
    while place < len(parts):
        part, first, count = parts[place], place == 0, 1
        while not isinstance(part, str) and parts[place + 1 : place + 3] in (
            [", ", part],
            [" and ", part],
        ):
            place, count = place + 2, count + 1
        place += 1
        if part is None:
            yield f"{count} cards" if count > 1 else "A card" if first else "a card"
        else:
            yield from (part, f" \N{MULTIPLICATION SIGN}{count}") if count > 1 else (part,)
