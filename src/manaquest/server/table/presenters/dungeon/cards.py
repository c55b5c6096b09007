"""What a card shows in a dungeon: its Health, and what its keywords do here."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from manaquest.cards.zones import Zone
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Game
from manaquest.formats.dungeon.health import full_health, health_of
from manaquest.formats.dungeon.places import is_token
from manaquest.formats.dungeon.state import delve_of
from manaquest.server.protocol.cards import CardView, Keyword

_COUNTERS: Final = "Its hits put -1/-1 counters in place of the Health that they would take."
KEYWORDS: Final = {
    "first strike": "It hits first, so it takes no recoil from a creature that it kills.",
    "double strike": "It hits twice, the first time with first strike.",
    "flying": "Only creatures with flying or reach can attack it, block it or deal it recoil.",
    "reach": "It can attack, block and deal recoil to creatures with flying.",
    "deathtouch": "Its hit takes all Health. Against a Boss or a player it ignores toughness.",
    "trample": "Health loss beyond a kill carries to another enemy here, or to the player.",
    "lifelink": "Its controller gains life equal to the Health that it takes.",
    "wither": _COUNTERS,
    "infect": _COUNTERS,
    "indestructible": "It cannot be destroyed, and damage cannot take its last Health.",
}
"""D24."""


def adorned(game: Game, card: CardView) -> CardView:
    each = game.objects.get(card.id)
    if each is None or each.ability:
        return card
    keywords = (Keyword(e.name, KEYWORDS.get(e.name.lower(), e.explanation)) for e in card.keywords)
    card = replace(card, keywords=tuple(keywords), notes=(*card.notes, *_notes(game, each)))
    if not each.chars.is_creature or is_token(each):
        return card
    if each.zone != Zone.BATTLEFIELD:
        printed = card.printed_toughness or None
        return replace(card, health=printed, full_health=printed)
    delve = delve_of(game)
    health, full = health_of(delve, each), full_health(delve, each)
    return replace(card, health=health, full_health=full, damage=0)


def _notes(game: Game, each: GameObject) -> Iterator[str]:
    delve = delve_of(game)
    if is_token(each):
        name = game.players[each.embodies].name
        yield f"This is {name}. What it would lose in Health, they lose in life (D14)."
    elif any(each.id in hero.loot for hero in delve.heroes):
        yield "Loot: casting it frees its slot (D25)."
    elif (foe := delve.foes.get(each.id)) and not game.players[each.controller].is_player:
        yield f"In {delve.plan[foe.spot.square].name}"
        if foe.quarry != NOBODY:
            yield f"Goes for {game.players[foe.quarry].name}"
        if each.name in delve.scenario.stationary:
            yield "Never leaves its room"
        elif each.name in delve.scenario.relentless:
            yield "Follows a player whom it cannot see"
