"""E6: decks so small that they would run dry."""

from typing import Final, Literal

from manaquest.cards.zones import Zone
from manaquest.engine import libraries
from manaquest.engine.entities import GameObject, Player
from manaquest.engine.game import Game
from manaquest.engine.zones import move

EmptyLibrary = Literal["auto", "lose", "reshuffle"]
FULL_DECK: Final = 40
RESHUFFLING: Final[dict[EmptyLibrary, str]] = {
    "auto": f"A deck of under {FULL_DECK} cards shuffles its graveyard back in.",
    "lose": "A player who must draw from it loses.",
    "reshuffle": "The graveyard is shuffled back in.",
}


def reshuffles(empty_library: EmptyLibrary, deck_size: int) -> bool:
    return deck_size < FULL_DECK if empty_library == "auto" else empty_library == "reshuffle"


def draw_or_reshuffle(game: Game, player: Player, rule: str) -> list[GameObject]:
    """A player's draw. The log cites `rule` for one who is spared an empty library."""
    if game.format.can_be_decked(game, player.id):
        return libraries.draw_card(game, player)
    if player.graveyard and not player.library:
        game.note(player, " shuffles their graveyard into their empty library.", rule=rule)
        move(game, game.contents(Zone.GRAVEYARD, player.id), Zone.LIBRARY)
        libraries.shuffle(game, player)
    return libraries.draw_card(game, player) if player.library else []
