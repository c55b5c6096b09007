"""Turning a permanent over: transforming, flipping and turning face up (CR 701.27, 708, 710)."""

from manaquest.cards import tree as t
from manaquest.engine.characteristics import face_down, printed
from manaquest.engine.context import Context
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.triggers import emit

_TWO_FACED = ("transform", "modal_dfc")


def turn_over(game: Game, permanent: GameObject) -> bool:
    """Show the other face, with no event. A token copy has both faces too (CR 707.8a)."""
    card = permanent.base.card if permanent.token else permanent.card
    if card is None or card.layout not in _TWO_FACED or len(card.faces) != 2:
        return False
    face = 1 - (permanent.base.face if permanent.token else permanent.face)
    if not printed(card, face).is_permanent:
        return False
    permanent.face = face
    permanent.base = permanent.chars = printed(card, face)
    permanent.timestamp = permanent.transformed_at = game.state.new_id()  # CR 613.7g
    return True


def transform(game: Game, permanents: list[GameObject]) -> list[GameObject]:
    """Returns those that did."""
    turned = [each for each in permanents if turn_over(game, each)]
    _announce(game, t.EventKind.TRANSFORM, turned)
    return turned


def flip(game: Game, permanent: GameObject) -> bool:
    """CR 710.4: for good."""
    card = permanent.base.card
    if card is None or card.layout != "flip" or permanent.base.face or len(card.faces) != 2:
        return False
    permanent.face = 1
    permanent.base = permanent.chars = printed(card, 1)
    refresh(game)
    game.note(permanent, " has flipped.")
    return True


def turn_face_up(game: Game, permanent: GameObject) -> bool:
    """CR 708.8. An instant or sorcery stays face down (CR 701.40g)."""
    card = permanent.concealed
    if card is None or not printed(card, 0).is_permanent:
        return False
    permanent.card, permanent.concealed = card, None
    permanent.base = permanent.chars = printed(card, 0)
    permanent.timestamp = game.state.new_id()  # CR 613.7f
    _announce(game, t.EventKind.TURN_FACE_UP, [permanent])
    return True


def turn_face_down(game: Game, permanent: GameObject) -> bool:
    if permanent.concealed or (permanent.card and permanent.card.layout in _TWO_FACED):
        return False
    permanent.card, permanent.concealed = None, permanent.card or permanent.base.card
    permanent.base = permanent.chars = face_down(())
    permanent.timestamp = game.state.new_id()  # CR 613.7f
    permanent.context = permanent.context or Context(permanent.id, permanent.controller)
    refresh(game)
    game.note(permanent, " is turned face down.")
    return True


def _announce(game: Game, kind: str, permanents: list[GameObject]) -> None:
    if permanents:
        refresh(game)
        emit(game, [Event(kind, each.id, NOBODY, each.controller) for each in permanents])
