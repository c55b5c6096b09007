"""The board. It is drawn from the `Atlas`, which knows nothing of a face-down land."""

from collections import Counter
from collections.abc import Iterator, Sequence

from manaquest.cards.mana import COLORS
from manaquest.cards.zones import Zone
from manaquest.engine import commanders
from manaquest.engine.decisions import Action
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Game
from manaquest.formats.territory import fronts
from manaquest.formats.territory.atlas import Atlas, Piece
from manaquest.formats.territory.grid import EDGES, name_of
from manaquest.formats.territory.state import OFF_THE_MAP, Way
from manaquest.formats.territory.troops import cast_onto
from manaquest.server.protocol.boards import territory as b
from manaquest.server.table.sight import Sight


def board_of(sight: Sight) -> b.TerritoryBoard:
    game, atlas = sight.game, Atlas(sight.game)
    spells = (each for each in game.contents(Zone.STACK) if each.ability is None)
    bound = ((each.id, cast_onto(each)) for each in spells)
    return b.TerritoryBoard(
        squares=tuple(_squares(sight, atlas)),
        troops=tuple(_troop(game, atlas, piece) for piece in atlas.pieces.values()),
        landings=tuple(b.Landing(id, atlas.square_of(at)) for id, at in bound if at in atlas.lands),
        realms=tuple(_realms(sight, atlas)),
        unseen=_unseen(game, atlas),
    )


def initials(names: Sequence[str]) -> list[str]:
    """Names that start alike get a second word's letter too, or failing that the seat's number.

    >>> initials(["ann", "Foundry", "Five Banners", "Bob"])
    ['A', 'F', 'FB', 'B']
    >>> initials(["Ann", "Al"]), initials(["Monk", "Monk 2"])
    (['A1', 'A2'], ['M', 'M2'])
    """
    full = ["".join(word[0].upper()[0] for word in name.split()[:2]) for name in names]
    firsts = Counter(each[:1] for each in full)
    marks = [each if firsts[each[:1]] > 1 else each[:1] for each in full]
    if len(set(marks)) == len(marks):
        return marks
    return [f"{mark[:1]}{number}" for number, mark in enumerate(marks, 1)]


def _squares(sight: Sight, atlas: Atlas) -> Iterator[b.SquareView]:
    for square, (land, holder) in enumerate(zip(atlas.lands, atlas.holders, strict=True)):
        held = holder != NOBODY and sight.show([land])
        yield b.SquareView(name_of(square), land, holder if held else None, square in atlas.lairs)


def _realms(sight: Sight, atlas: Atlas) -> Iterator[b.Realm]:
    game, count = sight.game, atlas.setting.players
    marks = initials([player.name for player in game.players[:count]])
    leaders = [
        each
        for each in game.objects.values()
        if each.serial in game.players[max(0, each.owner)].commanders
        if not (each.ability or each.concealed) and sight.show([each.id])
    ]
    for seat, edge in enumerate(EDGES[count]):
        own = (b.CommanderView(e.id, commanders.tax(game, e)) for e in leaders if e.owner == seat)
        yield b.Realm(seat=seat, initial=marks[seat], edge=edge, commanders=tuple(own))


def _unseen(game: Game, atlas: Atlas) -> dict[str, int]:
    lands = (game.objects[id] for id in atlas.lands)
    seen = Counter(land.card or land.concealed for land in lands)
    stocked = zip(COLORS, atlas.setting.basics, atlas.stock, strict=False)
    return {color: count - seen[card] for color, card, count in stocked}


def _troop(game: Game, atlas: Atlas, piece: Piece) -> b.TroopView:
    """A creature that is tapped or new is no threat now, but in another's turn it soon will be."""
    creature, waits = game.objects[piece.id], piece.square == OFF_THE_MAP
    is_wild = not game.players[piece.seat].is_player
    way, squares = Way.MOVE, [] if is_wild else atlas.moves(piece.id)
    no_march = atlas.why_cant_move(piece.id) or "It has no free land to move to (T11)."
    if waits:
        way, squares = Way.PLACE, atlas.placements(piece.id)
        no_march = "It waits for a free land (T10)."
    if is_wild:
        no_march, no_attack = "A wild never moves or attacks (T18).", ""
    elif piece.id in game.state.combat.attackers:
        no_attack = ""
    elif piece.seat in game.state.turn.active:
        no_attack = fronts.why_cant_attack(game, atlas, creature) or ""
    elif piece.defender:
        no_attack = "It has defender (T14)."
    else:
        no_attack = "" if fronts.within_reach(game, atlas, creature) else fronts.OUT_OF_REACH
    attacks = not (is_wild or no_attack)
    blockers = fronts.possible_blockers(game, atlas, creature) if attacks else []
    orders = (Action("special", piece.id, square, way) for square in squares)
    return b.TroopView(
        id=piece.id,
        seat=piece.seat,
        square=None if waits else piece.square,
        defender=piece.defender,
        spent=piece.spent,
        marches=tuple(b.March(each.index, game.format.label(game, each)) for each in orders),
        fronts=tuple(_fronts(atlas, piece)) if attacks else (),
        blockers=tuple(each.id for each in blockers),
        no_march="" if squares else no_march,
        no_attack=no_attack,
    )


def _fronts(atlas: Atlas, piece: Piece) -> Iterator[b.Front]:
    foes = atlas.foes_at(piece.square, piece.seat)
    for wild in atlas.wilds_at(piece.square):
        yield b.Front(atlas.pieces[wild].square, wild)
    for near in atlas.around(piece.square):
        if atlas.holders[near] in foes:
            yield b.Front(near, atlas.holders[near])
