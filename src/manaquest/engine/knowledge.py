"""What a seat may know of a game, and no more."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.card import Card, Face
from manaquest.cards.zones import Zone
from manaquest.engine.characteristics import Characteristics, printed
from manaquest.engine.decisions import Decision, Question
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.game import Game
from manaquest.engine.state import Combat, Turn

BLANK: Final = Card.of(Face("Face-down card", ""))
"""In place of the card beneath another seat's face-down object."""


class Hidden(LookupError):
    """A seat asked about a card that it may not know."""


class Standing(Struct, frozen=True):
    """What everyone knows of a player."""

    seat: int
    name: str
    side: str
    is_player: bool
    life: int
    poison: int
    hand: int
    library: int
    mulligans: int
    lost: bool


def can_see(
    game: Game, each: GameObject, seat: int | None, decision: Decision | None = None
) -> bool:
    """The one test of whether a seat, or an onlooker, may know what an object is."""
    if seat in each.shown_to or game.format.is_visible(game, each, seat):
        return True
    offered = getattr(decision, "options", ()) if isinstance(decision, Question) else ()
    return decision is not None and seat in decision.seats and each.id in offered


def can_peek(each: GameObject, seat: int | None) -> bool:
    """CR 406.3, 708.5: whether a seat may look at the card beneath a face-down object."""
    played = each.zone in (Zone.BATTLEFIELD, Zone.STACK)
    return seat in each.shown_to or (played and each.controller == seat)


class Knowledge:
    """The objects that it hands out are the game's own: read them, and change nothing."""

    def __init__(self, game: Game, seat: int, decision: Decision) -> None:
        self._game = game
        self._decision = decision
        self.seat = seat
        self.turn: Turn = game.state.turn
        self.format_name = game.format.name
        self._permanents: list[GameObject] | None = None
        self._allies: tuple[int, ...] = ()
        self._found: dict[int, GameObject] = {}

    @property
    def format_state(self) -> object:
        """What everyone knows of the format's own books, as `Format.public_state` gives it."""
        return self._game.format.public_state(self._game)

    @property
    def combat(self) -> Combat:
        return self._game.state.combat

    @property
    def permanents(self) -> list[GameObject]:
        if self._permanents is None:
            self._permanents = self._masked(self._game.permanents)
        return self._permanents

    @property
    def stack(self) -> list[GameObject]:
        """The top one last."""
        return self._masked(self._game.contents(Zone.STACK)) if self._game.stack else []

    @property
    def last_to_stack(self) -> int | None:
        """Who controls the top of the stack."""
        game = self._game
        return game.objects[game.stack[-1]].controller if game.stack else None

    @property
    def hand(self) -> list[GameObject]:
        game = self._game
        return list(map(game.objects.__getitem__, game.players[self.seat].hand))

    @property
    def players(self) -> list[Standing]:
        return [self.standing(player.id) for player in self._game.players]

    @property
    def allies(self) -> tuple[int, ...]:
        """The seats of this side, this one too."""
        if not self._allies:
            players = self._game.players
            side = players[self.seat].side
            self._allies = tuple([each.id for each in players if each.side == side])
        return self._allies

    @property
    def non_players(self) -> list[int]:
        return [each.id for each in self._game.players if not each.is_player]

    def zone(self, name: str, owner: int = 0) -> list[GameObject]:
        """The cards of a zone that this seat knows."""
        return self._masked([e for e in self._game.contents(name, owner) if self._knows(e)])

    def creatures(self, seat: int) -> list[GameObject]:
        return self._masked(self._game.creatures(seat))

    def life(self, seat: int) -> int:
        players = self._game.players
        return players[players[seat].life_holder].life

    def standing(self, seat: int) -> Standing:
        player = self._game.players[seat]
        holder = self._game.players[player.life_holder]
        return Standing(
            player.id,
            player.name,
            player.side,
            player.is_player,
            holder.life,
            holder.counters.get("poison", 0),
            len(player.hand),
            len(player.library),
            player.mulligans,
            bool(player.lost),
        )

    def life_holder(self, seat: int) -> int:
        return self._game.players[seat].life_holder

    def poison(self, seat: int) -> int:
        players = self._game.players
        return players[players[seat].life_holder].counters.get("poison", 0)

    def is_player(self, seat: int) -> bool:
        return self._game.players[seat].is_player

    def are_allied(self, seat: int, other: int) -> bool:
        return self._game.allied(seat, other)

    def is_seat(self, id: int) -> bool:
        return 0 <= id < len(self._game.players)

    def is_friendly(self, id: int) -> bool:
        """Whether a player, or an object's controller, is on this seat's side."""
        return self._game.allied(id if self.is_seat(id) else self.object(id).controller, self.seat)

    def object(self, id: int) -> GameObject:
        """As it is, or last was."""
        if (each := self._found.get(id) or self.find(id)) is None:
            raise Hidden(id)
        return each

    def find(self, id: int) -> GameObject | None:
        """As `object`, but None for what is hidden or forgotten."""
        if each := self._found.get(id):
            return each
        game = self._game
        each = game.objects.get(id) or game.state.former.get(id)
        if each is None or not can_see(game, each, self.seat, self._decision):
            return None
        self._found[id] = each = self._mask(each) if each.concealed else each
        return each

    def face_up(self, each: GameObject) -> Characteristics | None:
        """What one of this seat's face-down permanents would be."""
        return printed(each.concealed, 0) if each.concealed and each.concealed != BLANK else None

    def _knows(self, each: Entity) -> bool:
        return not isinstance(each, GameObject) or can_see(
            self._game, each, self.seat, self._decision
        )

    def _mask(self, each: GameObject) -> GameObject:
        return each if can_peek(each, self.seat) else replace(each, concealed=BLANK, serial=0)

    def _masked(self, objects: list[GameObject]) -> list[GameObject]:
        for each in objects:
            if each.concealed:
                return [self._mask(each) if each.concealed else each for each in objects]
        return objects
