"""T3, T8, T16: turning lands up, taking them, and losing them."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.asking import choose
from manaquest.engine.characteristics import Characteristics, printed
from manaquest.engine.context import Context
from manaquest.engine.dispatch import context_of, perform
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.lasting import start_effect
from manaquest.engine.layers import refresh
from manaquest.engine.triggers import emit
from manaquest.engine.zones import add_object, cease_to_exist, new_object
from manaquest.formats.territory.atlas import Atlas
from manaquest.formats.territory.grid import name_of
from manaquest.formats.territory.state import FOG, Asking, Happening, Loss, Plot, war_of

FACE_DOWN: Final = Characteristics("Face-down land", types=("Land",))
"""The name is for the log: by T3 it has none."""


def new_fog(game: Game) -> GameObject:
    fog = new_object(game, FACE_DOWN, NOBODY, FOG)
    fog.serial = fog.id
    return add_object(game, fog)


def choose_square(
    game: Game, seat: int, squares: list[int], purpose: str, prompt: str, source: int | None = None
) -> int:
    ids = war_of(game).lands
    context = None if source is None else Context(source, seat)
    options = [game.objects[ids[square]] for square in squares]
    (land,) = choose(game, seat, options, 1, 1, purpose, prompt, context)
    return ids.index(land.id)


def claim(game: Game, seat: int, square: int) -> None:
    """T8: nothing enters, and it stays tapped or untapped."""
    land, player = game.objects[war_of(game).lands[square]], game.players[seat]
    holder = land.controller
    if holder == NOBODY:
        land = turn_up(game, seat, square)
    else:
        where = f" at {name_of(square)} from "
        game.note(player, " takes ", land, where, game.players[holder], ".", rule="T8")
        _seize(game, seat, land)
    emit(game, [Event(Happening.CLAIM, land.id, holder, seat, square)])


def turn_up(game: Game, seat: int, square: int) -> GameObject:
    war = war_of(game)
    plot = war.plots[square]
    if plot.owner == NOBODY:
        plot = replace(plot, owner=seat)
        _put_plot(game, square, plot)
    land = new_object(game, printed(plot.card, 0), seat, Zone.BATTLEFIELD)
    land.card, land.serial, land.owner = plot.card, land.id, plot.owner
    _lay(game, square, add_object(game, land))
    verb, rule = (" claims ", "T8") if game.state.turn.number else (" starts with ", "T6")
    game.note(game.players[seat], verb, land, f" at {name_of(square)}.", rule=rule)
    for choice in _entering_choices(land.base):
        context = context_of(land)
        context.events = (Event(t.EventKind.MOVE, land.id, player=seat, destination=land.zone),)
        perform(game, choice, context)
        refresh(game)
    return land


def _entering_choices(land: Characteristics) -> Iterator[t.Effect]:
    """T8: a colour or a type, or a land to copy; but no price for entering untapped."""
    own = (static for static in land.abilities.static if static.affects == t.THIS)
    for rule in (c for static in own for c in static.changes if isinstance(c, t.AsEnters)):
        nodes = list(t.walk(rule.effect))
        if any(isinstance(node, t.BecomeCopy) for node in nodes):
            yield rule.effect
        else:
            yield from (node for node in nodes if isinstance(node, t.ChooseWord))


def _seize(game: Game, seat: int, land: GameObject) -> None:
    land.controller = land.default_controller = seat
    land.summoning_sick, land.upkeeps = True, 0
    refresh(game)
    if land.controller != seat:  # CR 613.7: the claim is later than the effect that holds the land.
        start_effect(game, (land.id,), (t.GiveControl(),), Context(land.id, seat), "forever")


def turn_down(game: Game, land: GameObject) -> None:
    """T16, T17. It keeps no counter, Aura or tapped state by which it could be known again."""
    war, loser = war_of(game), game.players[land.controller]
    square = war.lands.index(land.id)
    if not loser.lost:
        game.note(land, f" at {name_of(square)} is turned face down instead.", rule="T16")
        war.losses += (Loss(square, loser.id),)
    _lay(game, square, new_fog(game))
    emit(game, [Event(Happening.LOSE_LAND, land.id, NOBODY, loser.id, square)])


def exchange(game: Game, loss: Loss) -> None:
    """T16. No object moves, and only the opponent who chose knows where the land has gone."""
    war, players = war_of(game), game.players
    rivals = (seat for (seat,) in game.teams_from(loss.seat) if players[seat].is_player)
    opponent = next((seat for seat in rivals if seat != loss.seat), None)
    if opponent is None or not (squares := Atlas(game).exchanges(loss.square, opponent)):
        return
    lost = f"the land at {name_of(loss.square)}"
    prompt = f"Exchange {lost} with another face-down land."
    other = choose_square(game, opponent, squares, Asking.EXCHANGE, prompt, war.lands[loss.square])
    first, second = war.plots[loss.square], war.plots[other]
    _put_plot(game, loss.square, second)
    _put_plot(game, other, first)
    game.note(players[opponent], f" exchanges {lost} with another face-down land.", rule="T16")


def _put_plot(game: Game, square: int, plot: Plot) -> None:
    war = war_of(game)
    war.plots = (*war.plots[:square], plot, *war.plots[square + 1 :])


def _lay(game: Game, square: int, land: GameObject) -> None:
    war = war_of(game)
    old = game.objects[war.lands[square]]
    war.lands = (*war.lands[:square], land.id, *war.lands[square + 1 :])
    cease_to_exist(game, old)
