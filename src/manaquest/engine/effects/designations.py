"""Marks such as monstrous, and the monarch (CR 725)."""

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


def _mark(game: Game, chosen: list[Entity], word: str, last_turn: int, x: int = 0) -> None:
    new = [each for each in chosen if each.designations.get(word) != last_turn]
    for each in new:
        each.designations = {**each.designations, word: last_turn}
        game.note(each, f" is now marked: {word}.")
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
