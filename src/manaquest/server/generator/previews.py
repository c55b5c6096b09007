"""What the page shows of a deck that is to be a dungeon, and of a finished encounter."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from manaquest.cards.card import Card, Deck
from manaquest.engine.characteristics import printed
from manaquest.formats.encounter.content import EncounterFile
from manaquest.formats.shared.formulas import evaluate
from manaquest.server.protocol.generator import DeadCard, DeckAsDungeon, DungeonCard, MadeEncounter
from manaquest.server.table.card_views import printed_view
from manaquest.sim.generating import Tuned
from manaquest.sim.generating.converted import convert
from manaquest.sim.generating.ladders import Draft


def deck_as_dungeon(deck: Deck) -> DeckAsDungeon:
    conversion = convert(deck)
    return DeckAsDungeon(
        bosses=tuple(map(printed_view, conversion.bosses)),
        dead=tuple(DeadCard(printed_view(card), why) for card, why in conversion.dead.items()),
        assisted=tuple(map(printed_view, conversion.assisted)),
    )


def preview(tuned: Tuned) -> MadeEncounter:
    draft, file = tuned.draft, tuned.draft.file
    boss, *others = draft.cards
    pinned = {each.card for each in file.mini_bosses}
    cards = (
        DungeonCard(printed_view(card), n, "mini-boss" if card.name in pinned else _part(card))
        for card, n in Counter(others).items()
    )
    return MadeEncounter(
        title=file.title,
        blurb=file.blurb,
        boss=printed_view(boss),
        cards=tuple(cards),
        rooms=draft.rooms,
        room_size=evaluate(file.room_size, tuned.order.players),
        life=tuned.life,
        notes=(*_house_rules(draft), *draft.remarks),
        wins=tuned.wins,
        games=tuned.games,
        shortfall=tuned.shortfall,
    )


def _part(card: Card) -> Literal["creature", "spell", "land"]:
    chars = printed(card)
    return "land" if "Land" in chars.types else "creature" if chars.is_creature else "spell"


def _house_rules(draft: Draft) -> Iterator[str]:
    file = draft.file
    usual = EncounterFile(deck="")
    turns = "each dungeon turn" if file.patience == 1 else f"{file.patience} dungeon turns"
    yield f"After {turns} the next room opens, cleared or not."
    if file.traps_per_land != usual.traps_per_land:
        yield f"Each land springs {file.traps_per_land or 'no'} traps."
    if file.traps_per_land and file.traps != usual.traps:
        yield f"Traps: {', '.join(map(str, file.traps))}."
    if file.toughness_bonus:
        yield f"The dungeon's creatures get +0/+{file.toughness_bonus}."
    if file.granted_keywords:
        yield f"The dungeon's creatures have {' and '.join(file.granted_keywords)}."
    if file.starting_creature != usual.starting_creature:
        yield f"A starting creature may have mana value {file.starting_creature}."
