"""Life, and leaving the game (CR 119, 104.3, 800.4)."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.context import NOTHING, Context
from manaquest.engine.dispatch import perform
from manaquest.engine.entities import Player
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.replacement import replaced
from manaquest.engine.rules import cant
from manaquest.engine.triggers import emit
from manaquest.engine.zones import OUTSIDE, cease_to_exist, move


def gain_life(game: Game, player: Player, amount: int) -> int:
    return _announced(game, change_life(game, player, amount)) if amount > 0 else 0


def lose_life(game: Game, player: Player, amount: int) -> int:
    return _announced(game, change_life(game, player, -amount)) if amount > 0 else 0


def change_life(game: Game, player: Player, change: int) -> list[Event]:
    """Gain or lose life, and return the event for the caller to announce with others."""
    deed, team = "gain_life" if change > 0 else "lose_life", _sharers(game, player)
    if not player.is_player or any(cant(game, deed, each) for each in team):
        return []
    kind = t.EventKind.GAIN_LIFE if change > 0 else t.EventKind.LOSE_LIFE
    event = replaced(game, Event(kind, player.id, NOBODY, player.id, abs(change)))
    sign = 1 if change > 0 else -1
    if event is None or not game.format.change_life(game, player, sign * event.amount):
        return []
    game.unchecked = True
    return [event]


def life_to_spare(game: Game, seat: int) -> int:
    """CR 119.4, 119.8: the most life that a seat can pay."""
    if not game.format.may_pay_life(game, seat):
        return 0
    if game.index.rules and any(
        cant(game, "lose_life", e) for e in _sharers(game, game.players[seat])
    ):
        return 0
    return max(0, game.life(seat))


def _sharers(game: Game, player: Player) -> list[Player]:
    """CR 810.9g: what forbids one of them a change of life forbids them all."""
    return [each for each in game.players if each.life_holder == player.life_holder]


def _announced(game: Game, events: list[Event]) -> int:
    emit(game, events)
    return sum(event.amount for event in events)


def lose(game: Game, player: Player, reason: str, *, conceding: bool = False) -> bool:
    """CR 810.8: teammates who share life lose together. Returns whether they did."""
    team = _sharers(game, player)
    spared = not game.format.may_lose(game, player) or any(cant(game, "lose", e) for e in team)
    if player.lost or (spared and not conceding):
        return False
    for each in team:
        each.lost = reason
        game.note(each, f" is out of the game: {reason}.")
    game.unchecked = True
    return True


def clear_away(game: Game, player: Player) -> None:
    """CR 800.4a: in a game that goes on, what a player owns leaves with them."""
    if "monarch" in player.designations:  # CR 725.4
        player.designations = NOTHING
        for heir in [each for each in game.seats_in_order() if each.is_player][:1]:
            perform(game, t.BecomeMonarch(), Context(heir.id, heir.id))
    for each in game.contents(Zone.STACK):
        if each.controller == player.id and not each.serial:
            cease_to_exist(game, each)
    owned = [e for e in game.objects.values() if e.owner == player.id and e.zone != OUTSIDE]
    move(game, owned, OUTSIDE)
    refresh(game)
    kept = (*game.permanents, *game.contents(Zone.STACK))
    move(game, [each for each in kept if each.controller == player.id], Zone.EXILE)
    game.state.combat = game.state.combat.without(player.id)
