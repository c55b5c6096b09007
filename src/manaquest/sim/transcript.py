"""A plain account of one game, with nothing hidden, for finding out what went wrong in it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Final

from manaquest.cards.tree import EventKind
from manaquest.cards.zones import Zone
from manaquest.engine.decisions import Answer, Decision, Mulligan
from manaquest.engine.entities import GameObject
from manaquest.engine.events import Event, Note
from manaquest.engine.game import Game

_SENTENCES: Final = {
    EventKind.CAST: "{player} casts {subject}",
    EventKind.ACTIVATE: "{player} activates {subject}",
    EventKind.TRIGGER: "{subject} triggers",
    EventKind.TARGET: "  at {subject}",
    EventKind.ATTACK: "{subject} attacks {other}",
    EventKind.BLOCK: "{subject} blocks {other}",
    EventKind.DAMAGE: "{other} deals {amount} to {subject}",
    EventKind.GAIN_LIFE: "{player} gains {amount} life",
    EventKind.ADD_COUNTERS: "{subject} gets {detail} counters: {amount}",
    EventKind.ATTACH: "{subject} is attached to {other}",
    EventKind.COUNTER: "{subject} is countered",
    EventKind.MOVE: "{subject}: {origin} -> {destination}",
}


class Transcript:
    """An observer that writes a line for each thing that matters."""

    def __init__(self, write: Callable[[str], None]) -> None:
        self.write = write
        self.turn = 0

    def happened(self, game: Game, events: Sequence[Event]) -> None:
        if game.state.turn.number != self.turn:
            self.turn = game.state.turn.number
            self._begin_turn(game)
        for event in events:
            if event.kind in _SENTENCES and not _goes_without_saying(event):
                ids = {"subject": event.subject, "other": event.other, "player": event.player}
                sentence = _SENTENCES[event.kind].format(
                    **{role: _name(game, id) for role, id in ids.items()},
                    amount=event.amount,
                    detail=event.detail,
                    origin=event.origin or "new",
                    destination=event.destination,
                )
                self._say(game, sentence)

    def noted(self, game: Game, note: Note) -> None:
        self._say(game, "".join(p if isinstance(p, str) else _name(game, p) for p in note.parts))

    def answered(self, game: Game, decision: Decision, answer: Answer) -> None:
        name = game.players[answer.seat].name
        if isinstance(decision, Mulligan):
            hand = _names(game.contents(Zone.HAND, answer.seat))
            self._say(game, f"{name} {'keeps' if answer.picks[0] else 'sends back'} {hand}")
        elif answer.reason:
            self._say(game, f"{name}: {answer.reason}")

    def _say(self, game: Game, sentence: str) -> None:
        self.write(f"  {game.state.turn.step or 'set-up':13}{sentence}")

    def _begin_turn(self, game: Game) -> None:
        active = " and ".join(game.players[seat].name for seat in game.state.turn.active)
        self.write(f"\nTurn {self.turn}: {active}")
        for player in game.players:
            own = [each for each in game.permanents if each.controller == player.id]
            others = [each for each in own if "Land" not in each.chars.types]
            line = f"in play: {_names(others)}"
            if player.is_player:
                counts = f"{game.life(player.id)} life, lands: {len(own) - len(others)}"
                line = f"{counts}; {line}; hand: {_names(game.contents(Zone.HAND, player.id))}"
            self.write(f"  [{player.name}: {line}]")


def _goes_without_saying(event: Event) -> bool:
    """Draws show in the hands, and casts have their own line."""
    drawn = (event.origin, event.destination) == (Zone.LIBRARY, Zone.HAND)
    return event.kind == EventKind.MOVE and (
        drawn or Zone.STACK in (event.origin, event.destination)
    )


def _name(game: Game, id: int) -> str:
    found = game.last_known(id)
    return _names([found]) if isinstance(found, GameObject) else found.name if found else "nothing"


def _names(objects: Iterable[GameObject]) -> str:
    names = (
        f"{e.name} {e.chars.power}/{e.chars.toughness}" if e.chars.is_creature else e.name
        for e in objects
    )
    return ", ".join(names) or "nothing"
