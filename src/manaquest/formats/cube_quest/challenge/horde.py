"""H8-H10: a deck that is its own life total."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import libraries
from manaquest.engine.effects.creating import add_emblem
from manaquest.engine.game import Game
from manaquest.engine.zones import move
from manaquest.formats.cube_quest.challenge.state import foe_of, run_of
from manaquest.oracle import keyword_ability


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
