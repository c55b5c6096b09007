"""Setting a position up, playing it to its stop, and reporting the state."""

import msgspec

from manaquest.bots import DEFAULT_BOT, make_bot
from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.cards.subtypes import CREATURE_TYPES
from manaquest.cards.zones import TURN, Step, Zone
from manaquest.engine.characteristics import printed
from manaquest.engine.entities import GameObject, Player
from manaquest.engine.game import Game
from manaquest.engine.loops import EndlessLoop
from manaquest.engine.play import Seat, advance, new_state
from manaquest.engine.state import GameState, Outcome, Stage
from manaquest.engine.zones import add_card
from manaquest.formats.duel import Duel
from manaquest.library.library import Library
from manaquest.oracle import compile_card
from manaquest.sim.positions import shapes
from manaquest.sim.positions.script import Script
from manaquest.sim.positions.shapes import SEATS, Position, Result, Stop


def play_position(library: Library, line: bytes) -> Result:
    """Never raises: whatever goes wrong is the result's `detail`."""
    try:
        return _play(library, msgspec.json.decode(line, type=Position))
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        return Result("error", f"The position is malformed: {error}.")
    except InputError as error:
        return Result("error", str(error))
    except Exception as error:
        return Result("error", f"The engine failed: {error!r}.")


def _play(library: Library, position: Position) -> Result:
    if missing := [seat for seat in SEATS if seat not in position.players]:
        raise InputError(f'The position is malformed: it has no player "{missing[0]}".')
    cards = {library.card(e.card): None for side in position.players.values() for e in side.entries}
    if assisted := [card.name for card in cards if not compile_card(card).automated]:
        return Result("assisted", f"Not fully automated: {'; '.join(assisted)}.")
    script = Script(position, make_bot(DEFAULT_BOT, 0))
    game = _set_up(library, position, script)
    try:
        game = script.play(_played_out(game, position.stop), game.format)
    except EndlessLoop as loop:
        game.state.outcome = Outcome((), str(loop))  # CR 104.4b
    missed = [play for play in script.unused if not _is_after(play.turn, play.step, position.stop)]
    for play in missed if game.state.outcome is None else ():
        if not play.do.startswith("wait"):
            where = f"in turn {play.turn}, {play.step}"
            raise InputError(f"{play.player} could never {play.do} {play.card} {where}.")
    players = {name: _player(game, game.players[seat]) for seat, name in enumerate(SEATS)}
    return Result("played", "", players, [_permanent(game, each) for each in game.permanents])


def _set_up(library: Library, position: Position, script: Script) -> Game:
    sides = [position.players[name] for name in SEATS]
    seats = [
        Seat(
            name,
            name,
            [library.card(e.card) for e in side.library for _ in range(e.count)],
            side.life,
        )
        for name, side in zip(SEATS, sides, strict=True)
    ]
    game = script.play(new_state(Duel.name, seats, seed=1), Duel())
    for zone in (Zone.HAND, Zone.GRAVEYARD, Zone.EXILE, Zone.BATTLEFIELD):
        for seat, side in enumerate(sides):
            for entry in getattr(side, zone):
                card = library.card(entry.card)
                shown = _face_called(card, entry.card) if zone == Zone.BATTLEFIELD else 0
                for _ in range(entry.count):
                    made = add_card(game, card, seat, zone, face=shown)
                    made.tapped, made.summoning_sick = made.tapped or entry.tapped, False
    game.state.stage, game.state.triggered = Stage.NEXT_STEP, ()
    return game


def _face_called(card: Card, name: str) -> int:
    faces = (printed(card, face) for face in range(len(card.faces)))
    return next((each.face for each in faces if each.name == name and each.is_permanent), 0)


def _played_out(game: Game, stop: Stop) -> GameState:
    """A step that is skipped never comes, so each step is begun with a copy to go back to."""
    state = game.state
    while state.outcome is None:
        if state.stage != Stage.NEXT_STEP:
            advance(game)
            continue
        if (state.turn.number, state.turn.step) == (stop.turn, stop.step):
            break
        before = state.copy() if state.turn.number >= stop.turn - 1 else state
        advance(game)
        if _is_after(state.turn.number, state.turn.step, stop):
            return before
    return state


def _is_after(turn: int, step: str, stop: Stop) -> bool:
    if (turn, stop.step) == (stop.turn, Step.UNTAP):
        return True
    return (turn, TURN.index(step)) > (stop.turn, TURN.index(stop.step))


def _card_name(each: GameObject) -> str:
    card = each.card or each.concealed
    return card.name if card else each.name


def _player(game: Game, player: Player) -> shapes.PlayerResult:
    def names(zone: str) -> list[str]:
        return [_card_name(e) for e in game.contents(zone, player.id) if e.owner == player.id]

    winners = game.state.outcome.winners if game.state.outcome else ()
    return shapes.PlayerResult(
        life=game.life(player.id),
        lost=bool(player.lost or (winners and player.side not in winners)),
        counters={"poison": 0, **player.counters},
        hand=names(Zone.HAND),
        library=names(Zone.LIBRARY)[::-1],
        graveyard=names(Zone.GRAVEYARD),
        exile=names(Zone.EXILE),
    )


def _permanent(game: Game, each: GameObject) -> shapes.PermanentResult:
    chars, host = each.chars, game.entity(each.attached_to)
    every_type = sorted(CREATURE_TYPES - set(chars.subtypes)) if chars.every_creature_type else []
    return shapes.PermanentResult(
        name=each.name,
        controller=SEATS[each.controller],
        tapped=each.tapped,
        token=each.token,
        power=chars.power if chars.is_creature else None,
        toughness=chars.toughness if chars.is_creature else None,
        damage=each.damage,
        counters=dict(each.counters),
        types=list(chars.types),
        subtypes=[*chars.subtypes, *every_type],
        keywords=sorted(chars.abilities.keywords),
        attached_to=host.name if host else None,
    )
