"""The objects that stand for cards which the game has not been told of."""

from collections.abc import Collection, Iterable
from typing import Final

from manaquest.cards.card import Card, Deck, Face
from manaquest.cards.types import BASIC_LAND_MANA
from manaquest.cards.zones import Zone
from manaquest.engine.characteristics import printed
from manaquest.engine.commanders import is_commander
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.events import Note
from manaquest.engine.game import Game, watches
from manaquest.engine.layers import refresh
from manaquest.engine.state import GameState, Paper

UNSEEN: Final = Card.of(Face("Card on paper", ""))
"""It may yet prove to be anything."""
UNNAMED: Final = Card.of(Face("Unnamed card", ""))
"""Its player was asked, and did not say."""
LAND: Final = Card.of(Face("Land on paper", "Basic Land"))
TYPED_LANDS: Final = {
    kind: Card.of(Face(f"{kind} on paper", f"Basic Land - {kind}")) for kind in BASIC_LAND_MANA
}
LANDS: Final = frozenset((LAND, *TYPED_LANDS.values()))
STAND_INS: Final = frozenset((UNSEEN, UNNAMED, *LANDS))
UNLISTED: Final = Deck("Paper deck", (UNSEEN,) * 60)
"""The deck of a seat that gave no list."""


def put_on_paper(state: GameState, seats: Collection[int]) -> None:
    """In a game that has not been set up. Each library becomes its seat's list."""
    for seat in seats:
        library = [state.objects[id] for id in state.players[seat].library]
        cards = (each.card for each in library if each.card and each.card != UNSEEN)
        listed = tuple(sorted(cards, key=lambda card: card.name))
        state.paper = {**state.paper, seat: Paper(listed)}
        for each in library:
            each.card, each.base = UNSEEN, printed(UNSEEN)
            each.chars = each.base


def is_stand_in(each: Entity | None) -> bool:
    return isinstance(each, GameObject) and each.card in STAND_INS


def stays_off_screen(each: GameObject) -> bool:
    """A land that has come alive must be seen, to be sent into combat."""
    return each.card in STAND_INS and not each.chars.is_creature


def unseen(among: Iterable[Entity]) -> list[GameObject]:
    return [each for each in among if isinstance(each, GameObject) and each.card == UNSEEN]


def identify(game: Game, each: GameObject, card: Card) -> None:
    """It has been that card all along, so nothing happens to it."""
    watched = game.watchers.pop(each.id, None)
    each.card, each.base = card, printed(card)
    each.chars = each.base
    if watches(each):
        watched = game.watchers[each.id] = each
    if watched or each.zone == Zone.BATTLEFIELD:
        refresh(game)


def forget_hidden_cards(game: Game, seat: int) -> None:
    """What happens to them from here on is not reported. The format's own cards stay known."""
    for each in (*game.contents(Zone.HAND, seat), *game.contents(Zone.LIBRARY, seat)):
        if each.card != UNSEEN and is_on_the_table(game, each) and not is_commander(game, each):
            identify(game, each, UNSEEN)
            each.shown_to = ()


def is_on_the_table(game: Game, each: GameObject) -> bool:
    """Whether it is a real piece of cardboard, unlike a token, or loot in its slot."""
    held = each.zone != Zone.HAND or game.format.fills_the_hand(game, each)
    return each.owner in game.state.paper and each.serial > 0 and held


def instruct(game: Game, seat: int, text: str) -> None:
    """Have a player do something with their real cards. The game does not wait for it."""
    if game.observer:
        game.observer.noted(game, Note((text,), errand=seat))
