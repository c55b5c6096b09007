"""A game as a bot of one's own sees it: plain data, with nothing that its seat may not know."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from manaquest.cards.card import Card
from manaquest.cards.zones import Zone
from manaquest.engine.entities import GameObject
from manaquest.engine.knowledge import Knowledge, Standing


class Piece(Struct, frozen=True, kw_only=True):
    """A card, token, spell or ability, with all effects applied. Its `id` lasts for one zone."""

    id: int
    name: str
    card: Card | None
    zone: str
    owner: int
    controller: int
    types: tuple[str, ...]
    subtypes: tuple[str, ...]
    keywords: frozenset[str]
    mana_value: int
    power: int
    toughness: int
    damage: int
    tapped: bool
    counters: Mapping[str, int]


class View(Struct, frozen=True, kw_only=True):
    """`active` holds the seats whose turn it is. The top of the `stack` is its last."""

    seat: int
    turn: int
    step: str
    active: tuple[int, ...]
    players: tuple[Standing, ...]
    hand: tuple[Piece, ...]
    battlefield: tuple[Piece, ...]
    stack: tuple[Piece, ...]
    graveyards: tuple[Piece, ...]


def view_of(known: Knowledge) -> View:
    players, turn = tuple(known.players), known.turn
    return View(
        seat=known.seat,
        turn=turn.number,
        step=turn.step,
        active=turn.active,
        players=players,
        hand=_pieces(known.hand),
        battlefield=_pieces(known.permanents),
        stack=_pieces(known.stack),
        graveyards=_pieces(
            e for player in players for e in known.zone(Zone.GRAVEYARD, player.seat)
        ),
    )


def subject_of(known: Knowledge, id: int) -> Piece | Standing | None:
    """None for what is hidden."""
    if known.is_seat(id):
        return known.standing(id)
    found = known.find(id)
    return _piece(found) if found else None


def _pieces(objects: Iterable[GameObject]) -> tuple[Piece, ...]:
    return tuple(map(_piece, objects))


def _piece(each: GameObject) -> Piece:
    chars = each.chars
    return Piece(
        id=each.id,
        name=chars.name,
        card=each.card,
        zone=each.zone,
        owner=each.owner,
        controller=each.controller,
        types=chars.types,
        subtypes=chars.subtypes,
        keywords=frozenset(chars.abilities.keywords),
        mana_value=chars.mana_value,
        power=chars.power,
        toughness=chars.toughness,
        damage=each.damage,
        tapped=each.tapped,
        counters=dict(each.counters),
    )
