"""H8-H10: a deck that is its own life total."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import libraries
from manaquest.engine.effects.creating import add_emblem
from manaquest.engine.game import Game
from manaquest.engine.zones import move
from manaquest.formats.cube_quest.challenge.state import foe_of, run_of
from manaquest.oracle import keyword_ability

LAST_STAND: Final = 5


def rouse(game: Game) -> None:
    creatures = t.Each(t.And((t.OfType("Creature"), t.ControlledBy(t.YOU))))
    haste = t.Grant((keyword_ability("haste"),))
    rush = t.Static(creatures, (haste,), text="The horde's creatures have haste.")
    add_emblem(game, foe_of(game).id, "Headlong Rush", (rush,))


def thin_the_ranks(game: Game) -> None:
    """H9."""
    run, horde = run_of(game), foe_of(game)
    if cards := libraries.top_cards(game, horde, run.strength - horde.life):
        game.note("The horde loses a card for each point of harm.", rule="H9")
        move(game, cards, Zone.GRAVEYARD, libraries.MILLED)
    run.strength = horde.life = len(horde.library)


def count_last_stand(game: Game) -> None:
    """H10: else a creature that the players can hold off but not kill would keep them for ever."""
    run, horde = run_of(game), foe_of(game)
    if not horde.library:
        run.last_stands += 1
        if left := LAST_STAND - run.last_stands:
            turns = "its next turn" if left == 1 else f"{left} more of its turns"
            game.note(f"The horde is spent, and will scatter after {turns}.", rule="H10")
