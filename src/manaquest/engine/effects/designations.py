"""Marks such as monstrous, the monarch (CR 725), and speed (CR 702.179)."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Step, Zone
from manaquest.engine.context import Context
from manaquest.engine.dispatch import performs, present, seats
from manaquest.engine.effects.creating import add_emblem
from manaquest.engine.effects.results import handled
from manaquest.engine.entities import Entity
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.rules import binding
from manaquest.engine.triggers import emit
from manaquest.engine.zones import cease_to_exist

MONARCH: Final = "monarch"
CROWN: Final = (
    t.Triggered(
        (t.When(t.EventKind.STEP, player=t.YOU, detail=Step.END),),
        t.Draw(),
        text="At the beginning of the monarch's end step, that player draws a card.",
    ),
    t.Triggered(
        (t.When(t.EventKind.DAMAGE, t.YOU, t.Each(t.OfType("Creature")), detail="combat"),),
        t.BecomeMonarch(t.ControllerOf(t.InEvent("other"))),
        text="Whenever a creature deals combat damage to the monarch, its controller takes over.",
    ),
)
_MARKINGS: Final = {
    MONARCH: " becomes the monarch.",
    "city's blessing": " gets the city's blessing.",
}
MAX_SPEED: Final = 4
ACCELERATION: Final = t.Triggered(
    (t.When(t.EventKind.LOSE_LIFE, player=t.Players("opponents"), batch=True),),
    t.ChangeSpeed(),
    only_if=t.Compare(t.StatOf("speed", t.YOU), "<", MAX_SPEED),
    while_=t.TurnOf(t.YOU),
    once_each_turn=True,
    text="Once in each of your turns, when an opponent loses life, your speed increases by 1.",
)


def _mark(game: Game, chosen: list[Entity], word: str, last_turn: int, x: int = 0) -> None:
    new = [each for each in chosen if each.designations.get(word) != last_turn]
    for each in new:
        each.designations = {**each.designations, word: last_turn}
        game.note(each, _MARKINGS.get(word, f" becomes {word}."))
    emit(game, [Event(t.EventKind.DESIGNATE, e.id, NOBODY, e.controller, x, word) for e in new])


@performs(t.Designate)
def designate(game: Game, effect: t.Designate, context: Context) -> None:
    chosen = present(game, effect.what, context)
    _mark(game, chosen, effect.word, game.state.turn.number * effect.for_the_turn, context.x)
    handled(context, chosen)


@performs(t.BecomeMonarch)
def become_monarch(game: Game, effect: t.BecomeMonarch, context: Context) -> None:
    """The monarch's two abilities are those of an emblem that changes hands."""
    for heir in seats(game, effect.player, context):
        if heir.is_player and MONARCH not in heir.designations:
            for player in game.players:
                player.designations = {k: v for k, v in player.designations.items() if k != MONARCH}
            for each in game.contents(Zone.COMMAND):
                if each.base.abilities.listed == CROWN:
                    cease_to_exist(game, each)
            add_emblem(game, heir.id, "The Monarch", CROWN)
            _mark(game, [heir], MONARCH, 0)


@performs(t.ChangeSpeed)
def change_speed(game: Game, effect: t.ChangeSpeed, context: Context) -> None:
    """The ability that goes with having speed is that of an emblem."""
    for player in seats(game, effect.player, context):
        if player.speed or effect.change > 0:
            if not player.speed:
                add_emblem(game, player.id, "Speed", (ACCELERATION,))
            player.speed = max(1, min(player.speed + effect.change, MAX_SPEED))
            game.note(player, f" has speed {player.speed}.")
            refresh(game)


def award(game: Game) -> None:
    """CR 702.131b, 702.179a: what a player gets as soon as they qualify."""
    for player in game.players:
        for rule, _ in list(binding(game, t.Earn, player)):
            if rule.word != "speed":
                _mark(game, [player], rule.word, 0)
            elif not player.speed:
                change_speed(game, t.ChangeSpeed(), Context(player.id, player.id))
