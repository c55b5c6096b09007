"""What has happened to a paper seat's cards, as things for its player to do."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.paper.stand_ins import LANDS, is_on_the_table
from manaquest.engine.zones import OUTSIDE
from manaquest.server.protocol.paper import Errand
from manaquest.server.table.sentences import Part, Teller, listed
from manaquest.server.table.sight import read
from manaquest.server.table.story import Line

MOST_SHOWN: Final = 100
DRAW: Final = "Draw a card."
_ASKED_FOR: Final = (t.EventKind.DISCARD, t.EventKind.MILL, t.EventKind.PLAY_LAND)
_WAYS: Final[dict[str, tuple[str, str]]] = {
    Zone.HAND: ("Put ", " into your hand."),
    Zone.GRAVEYARD: ("Put ", " into your graveyard."),
    Zone.BATTLEFIELD: ("Put ", " onto the battlefield."),
    Zone.LIBRARY: ("Put ", " into your library."),
    Zone.COMMAND: ("Put ", " into the command zone."),
    Zone.EXILE: ("Exile ", "."),
}


def send(teller: Teller, seat: int, *parts: Part) -> None:
    teller.say(seat, ": ", *parts)
    teller.story.lines[-1] = replace(teller.story.lines[-1], errand=seat)


def is_told_as_errand(game: Game, event: Event) -> bool:
    return event.kind == t.EventKind.DRAW and event.player in game.state.paper


def tell(teller: Teller, events: Sequence[Event]) -> None:
    game = teller.game
    for event in events:
        shuffles = event.kind == t.EventKind.SHUFFLE and game.state.turn.number
        if shuffles and event.player in game.state.paper:
            send(teller, event.player, "Shuffle your library.")
        spell = game.last_known_object(event.subject) if event.kind == t.EventKind.COUNTER else None
        if spell and is_on_the_table(game, spell):
            send(teller, spell.owner, spell.id, " is countered. Put it away.")
    moves = [(each, game.objects.get(each.successor)) for each in events]
    real = [
        (card.owner, event)
        for event, card in moves
        if event.kind == t.EventKind.MOVE and card and is_on_the_table(game, card)
    ]
    for (seat, _), alike in groupby(real, lambda pair: (pair[0], _route(pair[1]))):
        if parts := _carrying_out(teller, seat, [event for _, event in alike]):
            send(teller, seat, *parts)


def _route(move: Event) -> tuple[str, ...]:
    return () if move.destination == OUTSIDE else (move.origin, move.destination, move.detail)


def _carrying_out(teller: Teller, seat: int, moves: Sequence[Event]) -> list[Part]:
    """Nothing, for what the player has done themselves or has just been asked to do."""
    game, first = teller.game, moves[0]
    route = first.origin, first.destination
    if first.detail == t.EventKind.DRAW:
        return [DRAW]
    if route == (Zone.LIBRARY, Zone.HAND) and not game.state.turn.number:
        free = ": the first is free" if game.format.free_mulligans(game) else ""
        return [f"Shuffle your deck and draw {len(moves)} cards. Take any mulligans{free}."]
    if OUTSIDE in route:
        gone = first.destination == OUTSIDE
        return [
            "You are out. Gather up your cards." if gone else "Your whole deck is your library."
        ]
    resolves = first.origin == Zone.STACK and first.destination in (
        Zone.BATTLEFIELD,
        Zone.GRAVEYARD,
    )
    played = first.origin == Zone.HAND and first.destination != Zone.LIBRARY
    if first.detail in _ASKED_FOR or resolves or played or first.destination not in _WAYS:
        return []
    before, after = _WAYS[first.destination]
    if route == (Zone.GRAVEYARD, Zone.LIBRARY) and not game.players[seat].graveyard and moves[1:]:
        return ["Put your graveyard into your library."]
    if first.destination == Zone.LIBRARY and (library := game.players[seat].library):
        ends = {library[0]: " on the bottom of your library.", library[-1]: " on your library."}
        after = ends.get(moves[-1].successor, after)
    return [before, *listed(_named(teller, each) for each in moves), after]


def _named(teller: Teller, move: Event) -> Part:
    return "a land" if teller.game.objects[move.successor].card in LANDS else teller.moved(move)


def shown(game: Game, lines: Sequence[Line], seats: Sequence[int], since: int) -> list[Errand]:
    """Those from line `since` on, after the earlier ones of the same turn."""
    start = next((n for n in range(since - 1, -1, -1) if lines[n].heading), 0)
    if any(line.heading for line in lines[since:]):
        start = since
    errands = []
    for errand, alike in groupby(_written(game, lines, seats, start, since)):
        if (times := len(list(alike))) > 1:
            again = (
                f"Draw {times} cards." if errand.text == DRAW else f"{errand.text} ({times} times)"
            )
            errands.append(replace(errand, text=again))
        else:
            errands.append(errand)
    return errands[-MOST_SHOWN:]


def _written(
    game: Game, lines: Sequence[Line], seats: Sequence[int], start: int, since: int
) -> Iterator[Errand]:
    for place, line in enumerate(lines[start:], start):
        if line.errand is not None and line.errand in seats:
            text = "".join(e if isinstance(e, str) else e.name for e in read(line, seats).parts)
            whose = f"{game.players[line.errand].name}: "
            yield Errand(line.errand, text.removeprefix(whose), place >= since)
