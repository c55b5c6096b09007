"""A raid for a real table, with each boss at its size for the party (R7)."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from manaquest.cards.card import Card, Deck
from manaquest.engine.characteristics import printed
from manaquest.engine.decisions import Answer
from manaquest.engine.play import resume
from manaquest.formats.catalogue import Entrant
from manaquest.formats.house_rules import with_house_rules
from manaquest.formats.kits import (
    Kit,
    Party,
    Piece,
    Pile,
    Section,
    Sheet,
    counted,
    in_words,
    pile_of,
)
from manaquest.formats.raid import pre_raid
from manaquest.formats.raid.arrangement import RaidArrangement
from manaquest.formats.raid.content import RaidFile
from manaquest.formats.raid.fights import sizes_to_come
from manaquest.formats.raid.rules import Raid
from manaquest.formats.raid.state import Fight, Removal, raid_of
from manaquest.formats.shared.small_decks import RESHUFFLING
from manaquest.library.content.reader import Source
from manaquest.library.library import Library

_REMOVAL: Final[dict[Removal, str]] = {
    "share": "A boss that would be destroyed, sacrificed or sent away stays, and loses a share.",
    "defeats": "A boss that would be destroyed, sacrificed or sent away is defeated.",
    "immune": "A boss cannot be destroyed, sacrificed or sent away.",
}


class _Sized(NamedTuple):
    """A size that only the boss's text defines is left as printed."""

    card: Card
    power: str
    hit_points: str
    share: str


def raid_kit(library: Library, source: Source[RaidFile], party: Party) -> Kit:
    raiders = [Entrant(f"Raider {n + 1}", Deck("", ())) for n in range(party.players)]
    raid = RaidArrangement.of_file(library, source, raiders, party.house_rules)
    file = with_house_rules(source.value, party.house_rules)
    fights = list(zip(raid.fights, _sizes(raid), strict=True))
    against = counted(party.players, "raider")
    pile = (piece for fight, sizes in fights for piece in _pieces(fight, sizes, against, file))
    shares = file.removal == "share"
    bosses = [
        (str(number), boss.card.name, boss.power, boss.hit_points, *[boss.share] * shares, "")
        for number, (_, sizes) in enumerate(fights, 1)
        for boss in sizes
    ]
    encounters = [
        (fight.title, in_words(cards))
        for fight in raid.fights
        if (cards := [*(e for boss in fight.bosses for e in boss.encounters), *fight.encounters])
    ]
    sections = [
        Section("Set-up", rows=[*_set_up(raid, file)]),
        Section(
            "Bosses",
            "A bonus from an earlier boss is added to these values.",
            columns=("Fight", "Boss", "Power", "HP", *["Share"] * shares, "HP left"),
            rows=bosses,
        ),
        Section("Encounters", rows=encounters),
        Section(
            "Raiders",
            "The third elimination is for good.",
            columns=("Raider", "Name", "Life", "Eliminations"),
            rows=[(n + 1, "", "", "") for n in range(party.players)],
        ),
    ]
    piles = [Pile("Boss pile", tuple(pile)), pile_of("Dungeon Master's deck", raid.dm.library)]
    return Kit(raid.title, piles, [Sheet(raid.title, file.blurb, sections)])


def _sizes(raid: RaidArrangement) -> Iterator[list[_Sized]]:
    """The engine is asked, since a boss's text may change its multiplier."""
    game = resume(raid.new_state(0), Raid(), lambda _, decision: Answer(decision.seats[0]))
    for number in range(len(raid.fights)):
        raid_of(game).fight = number
        yield [
            _Sized(
                card,
                str(power or card.front.power or 0),
                str(hit_points or card.front.toughness or 0),
                str(raid.settings.scaled(printed(card).toughness) or f"HP ÷ {len(raid.raiders)}"),
            )
            for card, power, hit_points in sizes_to_come(game)
        ]


def _pieces(fight: Fight, sizes: list[_Sized], against: str, file: RaidFile) -> Iterator[Piece]:
    for boss, sized in zip(fight.bosses, sizes, strict=True):
        face = boss.card.front
        removal = f" Removal takes {sized.share} HP." * (file.removal == "share")
        note = f"For {against}, from {face.power or 0}/{face.toughness or 0}.{removal}"
        size = f"{sized.power} / {sized.hit_points} HP"
        yield Piece(card=boss.card, size=size, notes=(note,))
        yield from (Piece(card=card) for card in boss.encounters)
    yield from (Piece(card=card) for card in fight.encounters)


def _set_up(raid: RaidArrangement, file: RaidFile) -> Iterator[tuple[str, str]]:
    count, first = len(raid.raiders), raid.fights[0]
    turns = "share one turn" if file.turns == "shared" else "take a turn each"
    yield "Raiders", f"They have {file.life} life each, go first, and {turns}. X is {count}."
    deck = counted(len(raid.dm.library), "card")
    yield "Dungeon Master", f"Shuffles {deck}, and stacks the boss pile face up, in order."
    length = counted(pre_raid.longest(first, count), "turn")
    chosen = any(terms.chosen for terms in pre_raid.terms_of(first))
    yield "Pre-raid", f"The raiders choose, up to {length}." if chosen else f"{length}."
    yield "Removal", _REMOVAL[file.removal]
    yield "Empty library", RESHUFFLING[file.empty_library]
