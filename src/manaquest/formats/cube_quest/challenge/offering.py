"""A challenge, played for its own sake."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final

from manaquest.cards.card import Card
from manaquest.formats.catalogue import Arrangement, ContentKind, Entrant
from manaquest.formats.cube_quest.challenge.arrangement import ChallengeArrangement
from manaquest.formats.cube_quest.challenge.content import ChallengeFile
from manaquest.formats.cube_quest.challenge.kit import challenge_kit
from manaquest.formats.cube_quest.challenge.loading import build_challenge, check_challenge
from manaquest.formats.cube_quest.challenge.rules import ChallengeRules
from manaquest.formats.cube_quest.duels import Duellist
from manaquest.formats.cube_quest.hints import CHALLENGE_HINTS
from manaquest.formats.levers import Lever
from manaquest.formats.offerings import ContentOffering
from manaquest.library.content.reader import Source
from manaquest.library.library import Library

HYDRA: Final = "hydra"


def arrange(
    library: Library,
    source: Source[ChallengeFile],
    entrants: Sequence[Entrant],
    house_rules: Mapping[str, object],
) -> Arrangement:
    party = [Duellist(each.name, each.cards) for each in entrants]
    return ChallengeArrangement(build_challenge(library, source, house_rules), party)


class ChallengeOffering(ContentOffering[ChallengeFile]):
    title = "Challenge"
    rules = ChallengeRules()
    players = range(1, 5)
    default_players = 1
    default_decks = ("fire-mage", "paladin", "ranger", "necromancer")
    content_type = ChallengeFile
    default_content = HYDRA
    content_kinds = (ContentKind(ChallengeFile, check_challenge, challenge_kit),)
    levers = (
        Lever("head_start", "easier", 0, 9),
        Lever("reveal", "harder", 1, 9),
    )
    rulebook = Path(__file__).with_name("rules.md")
    summary = Path(__file__).with_name("summary.md")
    hints = CHALLENGE_HINTS
    arranger = staticmethod(arrange)

    def cover(self, library: Library, source: Source[ChallengeFile]) -> Card | None:
        challenge = build_challenge(library, source)
        return (challenge.start or challenge.deck)[0]


OFFERING = ChallengeOffering()
