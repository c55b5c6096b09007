"""The map at one moment, as everyone may know it, and what the rules allow on it."""

from collections.abc import Iterable

from msgspec import Struct

from manaquest.cards.zones import Zone
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Game
from manaquest.formats.territory.grid import neighbours
from manaquest.formats.territory.state import OFF_THE_MAP, war_of


class Piece(Struct, frozen=True):
    """A creature. It is `spent` once it has moved or attacked, and `rooted` if it is a land."""

    id: int
    seat: int
    square: int
    defender: bool = False
    tapped: bool = False
    spent: bool = False
    rooted: bool = False


class Atlas:
    """Rules, bots and tables all ask it. It holds no secret, and does not mind whose turn it is."""

    def __init__(self, game: Game) -> None:
        war, objects = war_of(game), game.objects
        self.setting = war.setting
        self.stock = war.stock
        self.neighbours = neighbours(war.setting.diagonals)
        self.lands = war.lands
        self.holders = [objects[id].controller for id in war.lands]
        """Who controls each square's land. Nobody controls one that is face down."""
        self.lairs = frozenset(war.lairs)
        """The squares with a face-down wild."""
        self.pieces: dict[int, Piece] = {}
        self.occupants: dict[int, list[Piece]] = {}
        away = game.state.zones.get(Zone.PHASED_OUT, ())
        self.phased_out = [war.lands.index(id) for id in away if id in war.lands]
        for id, post in war.posts.items():
            if (each := game.permanent(id)) and "Creature" in each.chars.types:
                stays, rooted = each.chars.has("defender"), id in war.lands
                seat, square = each.controller, post.square
                self.add(Piece(id, seat, square, stays, each.tapped, id in war.spent, rooted))

    def add(self, piece: Piece) -> None:
        self.pieces[piece.id] = piece
        if piece.square != OFF_THE_MAP:
            self.occupants.setdefault(piece.square, []).append(piece)

    def square_of(self, land: int) -> int:
        return self.lands.index(land)

    def held_by(self, seat: int) -> list[int]:
        return [square for square, holder in enumerate(self.holders) if holder == seat]

    def around(self, square: int) -> tuple[int, ...]:
        return () if square == OFF_THE_MAP else self.neighbours[square]

    def beside(self, square: int) -> list[Piece]:
        """The creatures on adjacent squares."""
        return [piece for near in self.around(square) for piece in self.occupants.get(near, ())]

    def has_room(self, square: int, *, defender: bool) -> bool:
        """T14: a creature with defender and one without may share a land."""
        if square in self.lairs:
            return False
        there = self.occupants.get(square)
        return not there or (len(there) == 1 and there[0].defender != defender)

    def free_lands(self, seat: int, *, defender: bool) -> list[int]:
        """T9: where a seat could put a creature."""
        return self._open(self.held_by(seat), defender=defender)

    def claims(self, seat: int) -> list[int]:
        """T8, and T16 for a land that lies under the seat's own creature."""
        holders, occupants = self.holders, self.occupants
        near = {other for square in self.held_by(seat) for other in self.neighbours[square]}
        near -= occupants.keys() | self.lairs
        near.update(n for n, there in occupants.items() if all(e.seat == seat for e in there))
        return sorted(n for n in near if holders[n] != seat and n not in self.phased_out)

    def why_cant_move(self, creature: int) -> str | None:
        """T11, T14: whatever the lands around it."""
        piece = self.pieces[creature]
        if piece.square == OFF_THE_MAP:
            return "It is not on the map (T10)."
        if piece.rooted:
            return "A land never leaves its square (T10)."
        if piece.defender:
            return "It has defender (T14)."
        if piece.spent:
            return "It has already moved or attacked in this turn (T11)."
        return "It is tapped (T11)." if piece.tapped else None

    def moves(self, creature: int) -> list[int]:
        """T11."""
        if self.why_cant_move(creature):
            return []
        piece = self.pieces[creature]
        own = (n for n in self.neighbours[piece.square] if self.holders[n] == piece.seat)
        return self._open(own, defender=False)

    def placements(self, creature: int) -> list[int]:
        """T10: where one that waits off the map could be put. A land comes back by itself."""
        piece = self.pieces[creature]
        if piece.square != OFF_THE_MAP or piece.rooted:
            return []
        return self.free_lands(piece.seat, defender=piece.defender)

    def foes_at(self, square: int, seat: int) -> list[int]:
        """T12: the players whom a seat's creature could attack from a square."""
        holders = {self.holders[near] for near in self.around(square)}
        return sorted(holders - {seat, NOBODY})

    def wilds_at(self, square: int) -> list[int]:
        """T18: the wilds that could be attacked from a square."""
        return [piece.id for piece in self.beside(square) if piece.seat == self.setting.players]

    def exchanges(self, square: int, opponent: int) -> list[int]:
        """T16: the lands that an opponent may exchange a lost one with."""
        holders = self.holders
        others = [n for n in self.held_by(NOBODY) if n != square]
        far = [n for n in others if all(holders[near] != opponent for near in self.neighbours[n])]
        return far or others

    def _open(self, squares: Iterable[int], *, defender: bool) -> list[int]:
        there = (square for square in squares if square not in self.phased_out)
        return [square for square in there if self.has_room(square, defender=defender)]
