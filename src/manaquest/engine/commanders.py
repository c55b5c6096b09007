"""Commanders (CR 903). A seat has them if its format gives it some; nothing else is needed."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.asking import confirm
from manaquest.engine.context import Context
from manaquest.engine.decisions import Purpose
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.game import Game
from manaquest.library.entries import Entry

TAX: Final = 2
FATAL_DAMAGE: Final = 21
_PLACES: Final = {
    Zone.HAND: "your hand",
    Zone.LIBRARY: "your library",
    Zone.GRAVEYARD: "your graveyard",
    Zone.EXILE: "exile",
}


def is_commander(game: Game, each: Entity) -> bool:
    """CR 903.3: it is the card that is a commander, in whatever zone and under whatever face."""
    return isinstance(each, GameObject) and each.serial in game.players[each.owner].commanders


def in_command(game: Game, seat: int) -> list[GameObject]:
    """Those that a seat may cast from the command zone (CR 903.8)."""
    own = game.players[seat].commanders
    return [each for each in game.contents(Zone.COMMAND) if each.serial in own] if own else []


def color_identity(game: Game, seat: int) -> str:
    """CR 903.4: the colours of a seat's commanders, wherever they are."""
    own = game.players[seat].commanders
    cards = (each.card or each.concealed for each in game.objects.values() if each.serial in own)
    return "".join(Entry.of(card).color_identity for card in cards if card)


def tax(game: Game, card: GameObject) -> int:
    """CR 903.8: what a card would cost in addition, if it were cast from the command zone."""
    return TAX * game.players[card.owner].commanders.get(card.serial, 0)


def count_cast(game: Game, spell: GameObject) -> None:
    owner = game.players[spell.owner]
    if spell.serial in owner.commanders:
        owner.commanders = {**owner.commanders, spell.serial: owner.commanders[spell.serial] + 1}


def is_called_home(game: Game, commander: GameObject, instead_of: str) -> bool:
    """CR 903.9: whether its owner wants it in the command zone."""
    owner = game.players[commander.owner]
    card = commander.card or commander.concealed
    name = card.front.name if card else commander.name
    prompt = f"Put {name} into the command zone, rather than {_PLACES[instead_of]}?"
    context, otherwise = Context(commander.id, owner.id), t.Move(t.THIS, instead_of)
    return not owner.lost and confirm(game, owner.id, Purpose.COMMANDER, prompt, context, otherwise)


def homecomers(game: Game, owner: Player) -> list[GameObject]:
    """CR 903.9a: of those newly in a graveyard or in exile, the ones that are to go home."""
    strayed, owner.strayed = owner.strayed, ()
    found = (each for id in strayed if (each := game.objects.get(id)))
    return [each for each in found if is_called_home(game, each, each.zone)]


def count_damage(game: Game, source: Entity, victim: Player, amount: int) -> None:
    """CR 903.10a."""
    counts = is_commander(game, source) and game.format.counts_commander_damage(game)
    if counts and isinstance(source, GameObject):
        total = victim.commander_damage.get(source.serial, 0) + amount
        victim.commander_damage = {**victim.commander_damage, source.serial: total}
