"""From a challenge's file to its cards."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from manaquest.cards.errors import InputError
from manaquest.engine.characteristics import printed
from manaquest.formats.checking import unread_warnings
from manaquest.formats.cube_quest.challenge.content import ChallengeFile
from manaquest.formats.cube_quest.challenge.hydra import is_head
from manaquest.formats.cube_quest.challenge.state import Challenge
from manaquest.formats.house_rules import with_house_rules
from manaquest.library.content.reader import Source, read_content
from manaquest.library.decks import listed_cards
from manaquest.library.library import Library


def load_challenges(library: Library) -> list[Challenge]:
    """All on the shelf, for a league. A file with a fault keeps no other from being played."""
    found = []
    for item in library.shelf.of_kind(ChallengeFile.kind_name()).values():
        try:
            found.append(build_challenge(library, read_content(item.path, ChallengeFile)))
        except InputError:
            continue
    return found


def build_challenge(
    library: Library, source: Source[ChallengeFile], house_rules: Mapping[str, object] | None = None
) -> Challenge:
    file = with_house_rules(source.value, house_rules or {})
    deck, start = (listed_cards(library, source, key) for key in ("deck", "start"))
    if not deck:
        raise source.error('the deck has no cards. List them, such as "4 Goblin Piker".', "deck")
    for card in start:
        if not printed(card).is_permanent:
            raise source.error(f"{card.name} cannot start on the battlefield.", "start")
    if file.style == "hydra" and not any(is_head(printed(card)) for card in start):
        fault = 'a hydra starts with a Head. List a "Creature - Head" under "start".'
        raise source.error(fault, "start")
    return Challenge(
        id=Path(source.name).stem,
        title=source.title,
        blurb=file.blurb,
        style=file.style,
        deck=deck,
        start=start,
        head_start=file.head_start,
        reveal=file.reveal,
        swell=file.swell,
        regrow=file.regrow,
        reward=file.reward,
    )


def check_challenge(library: Library, source: Source[ChallengeFile]) -> Iterator[str]:
    challenge = build_challenge(library, source)
    return unread_warnings(source, challenge.start + challenge.deck)
