"""A challenge for a real table. It has a copy of its cards for each player (H1)."""

from collections.abc import Iterator

from manaquest.formats.cube_quest.challenge.content import ChallengeFile
from manaquest.formats.cube_quest.challenge.loading import build_challenge
from manaquest.formats.cube_quest.challenge.state import Challenge
from manaquest.formats.kits import Kit, Party, Section, Sheet, counted, in_words, pile_of
from manaquest.library.content.reader import Source
from manaquest.library.library import Library


def challenge_kit(library: Library, source: Source[ChallengeFile], party: Party) -> Kit:
    challenge = build_challenge(library, source, party.house_rules)
    piles = [
        pile_of("Start", challenge.start * party.players),
        pile_of("Challenge deck", challenge.deck * party.players),
    ]
    sections = [Section("Set-up", rows=[*_set_up(challenge, party.players)])]
    return Kit(challenge.title, piles, [Sheet(challenge.title, challenge.blurb, sections)])


def _set_up(challenge: Challenge, players: int) -> Iterator[tuple[str, str]]:
    yield "Rules", f"It is a {challenge.style}."
    yield "Deck", f"Shuffle its {counted(len(challenge.deck) * players, 'card')}."
    if challenge.start:
        yield "On the battlefield", in_words(challenge.start * players)
    if challenge.head_start:
        yield "Head start", f"It sleeps through {counted(challenge.head_start, 'turn')}."
    more = f", and one more for every {counted(challenge.swell, 'turn')} awake"
    cards = counted(challenge.reveal * players, "card")
    yield "Each turn", f"It turns up {cards}{more * bool(challenge.swell)}."
    if challenge.style == "hydra":
        yield "Each lost Head", f"It turns up {counted(challenge.regrow, 'card')}."
    yield "In a league", f"It pays {challenge.reward}, in gold or in cards."
