"""What `manaquest check` finds in an encounter, or in a file of traps."""

from collections.abc import Iterator

from manaquest.engine.characteristics import printed
from manaquest.formats.checking import unread_warnings, warning
from manaquest.formats.encounter.content import EncounterFile, TrapFile
from manaquest.formats.encounter.dead_cards import why_dead
from manaquest.formats.encounter.loading import load_dungeon, trap_of
from manaquest.formats.encounter.settings import check_settings
from manaquest.library.content.reader import Source
from manaquest.library.library import Library
from manaquest.oracle import compile_card


def check_encounter(library: Library, source: Source[EncounterFile]) -> Iterator[str]:
    check_settings(source)
    dungeon = load_dungeon(library, source)
    played = (card for card in dungeon.cards if "Land" not in printed(card).types)
    yield from unread_warnings(source, played)  # E7: a land's text plays no part.
    for card in dict.fromkeys(dungeon.deck):
        if compile_card(card).automated and (reason := why_dead(card)):
            yield warning(source, f"{card.name} does nothing here: {reason}.", card.front.name)
    if not any("Creature" in card.front.type_line for card in dungeon.cards):
        yield str(source.error("the deck has no creature, so no room holds the party.", "deck"))


def check_traps(_: Library, source: Source[TrapFile]) -> Iterator[str]:
    return unread_warnings(source, map(trap_of, source.value.traps))
