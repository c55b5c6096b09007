"""What `manaquest check` finds in a raid."""

from collections.abc import Iterator

from manaquest.formats.checking import unread_warnings
from manaquest.formats.raid.content import RaidFile
from manaquest.formats.raid.loading import load_deck, load_fights
from manaquest.library.content.reader import Source
from manaquest.library.library import Library


def check_raid(library: Library, source: Source[RaidFile]) -> Iterator[str]:
    pile = [card for fight in load_fights(library, source) for card in fight.cards]
    return unread_warnings(source, (*pile, *load_deck(library, source)))
