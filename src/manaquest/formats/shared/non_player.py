"""E12-E14: a side that controls things, but is no player."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.entities import GameObject
from manaquest.engine.format import Format
from manaquest.engine.game import Game
from manaquest.engine.zones import move

FALLEN: Final = "fallen"
"""The pile of its dead creatures and spent spells, which no effect reaches."""
BOSS: Final = "boss"
"""The designation of a creature that the autopilot never gives up."""


class NonPlayerRules(Format):
    """What every format with such a side has."""

    def may_sacrifice(self, game: Game, permanent: GameObject) -> bool:
        """E12."""
        return game.players[permanent.controller].is_player or not is_made_to_sacrifice(game)

    def pays_mana_and_life(self, game: Game, seat: int) -> bool:
        """E13."""
        return game.players[seat].is_player

    def uses_per_turn(self, game: Game, seat: int) -> int | None:
        """E13."""
        return None if game.players[seat].is_player else 1


def is_made_to_sacrifice(game: Game) -> bool:
    """E12: whether the instruction at hand tells someone else to pick something to sacrifice."""
    effect = game.instruction
    return (
        isinstance(effect, t.Sacrifice)
        and isinstance(effect.what, t.Choice)
        and effect.player != t.YOU
    )


def bury_the_dead(game: Game, seat: int) -> bool:
    """E14: its cards pass through a graveyard only so that "dies" abilities can find them."""
    dead = [e for e in game.contents(Zone.GRAVEYARD, seat) if not is_due_to_return(game, e)]
    return bool(move(game, dead, FALLEN))


def is_due_to_return(game: Game, card: GameObject) -> bool:
    """Whether a delayed trigger is waiting to bring a card back."""
    for trigger in game.state.delayed:
        context = trigger.context
        recalled = (id for ids in context.recalled.values() for id in ids)
        if card.id in (context.source, *context.followed.values(), *recalled) and brings_back(
            trigger.ability
        ):
            return True
    return False


def brings_back(ability: t.Ability) -> bool:
    zones = (Zone.BATTLEFIELD, Zone.HAND)
    return any(isinstance(node, t.Move) and node.to in zones for node in t.walk(ability))
