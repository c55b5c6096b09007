"""From the set-up form to a league, or to a forecast of one."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from manaquest.bots import DEFAULT_BOT, make_bot
from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest import OFFERING, cubes
from manaquest.formats.cube_quest.challenge.loading import load_challenges
from manaquest.formats.cube_quest.content import CubeFile
from manaquest.formats.cube_quest.league.starting import Newcomer, expected_length, start
from manaquest.formats.cube_quest.settings import Settings
from manaquest.formats.house_rules import with_house_rules
from manaquest.library.decks import PASTED
from manaquest.library.library import Library
from manaquest.server.access.keys import new_key
from manaquest.server.decks.choosing import chosen_deck
from manaquest.server.hosting.gatherings import HOST, plain_name
from manaquest.server.hosting.seating import new_seed
from manaquest.server.leagues.seasons import Season
from manaquest.server.protocol import league_orders as m
from manaquest.server.series.fellowships import Fellow, Fellowship
from manaquest.storage.decks import DeckStore

EVENING_ROUNDS: Final = 3
BOT_NAMES: Final = (
    *("Alder", "Bracken", "Cinder", "Dunlin", "Ember", "Fennel", "Gorse", "Heron"),
    *("Ivy", "Juniper", "Kestrel", "Linnet", "Moss", "Nettle", "Osier", "Pike"),
)


def new_season(library: Library, decks: DeckStore, wanted: m.NewLeague) -> Season:
    OFFERING.check_players(len(wanted.seats))
    cube = _cube(library, decks, wanted.source)
    settings = _settings(cube, wanted)
    names, roles = _names(wanted.seats), [seat.played_by for seat in wanted.seats]
    make_bot(kind := wanted.bot or DEFAULT_BOT, 0)
    bots = [kind if role == "bot" else "" for role in roles]
    seed = new_seed() if wanted.seed is None else wanted.seed
    challenges = load_challenges(library) if settings.quests else ()
    league = start(library, cube, [*map(Newcomer, names, bots)], settings, seed, challenges)
    host = Fellow(HOST, names[roles.index("you")] if "you" in roles else "Host")
    owners = {seat: HOST for seat, role in enumerate(roles) if role in ("you", "paper")}
    return Season(
        league=replace(league, title=plain_name(wanted.title) or league.title),
        fellowship=Fellowship(fellows=(host,), owners=owners, invitation=new_key()),
        paper=frozenset(seat for seat, role in enumerate(roles) if role == "paper"),
    )


def forecast(library: Library, decks: DeckStore, wanted: m.NewLeague) -> m.LeagueForecast:
    OFFERING.check_players(players := len(wanted.seats))
    cube = _cube(library, decks, wanted.source)
    settings = _settings(cube, wanted)
    size, assisted, needed = len(cube.listed), len(cube.assisted), players * cubes.CARDS_A_PLAYER
    usable = size if settings.assisted else size - assisted

    def length(rounds: int | None) -> m.LeagueLength:
        return m.LeagueLength(*expected_length(players, replace(settings, max_rounds=rounds)))

    return m.LeagueForecast(
        title=cube.title,
        size=size,
        assisted=assisted,
        needed=needed,
        missing=0 if cube.sets else max(0, needed - usable),
        repeat=settings.repeat,
        with_assisted=settings.assisted,
        length=length(settings.max_rounds),
        evening=length(EVENING_ROUNDS),
        whole=length(None),
    )


def _settings(cube: cubes.Cube, wanted: m.NewLeague) -> Settings:
    """The form always chooses the length, and says "no limit" by naming none."""
    return with_house_rules(replace(cube.rules, max_rounds=None), wanted.house_rules)


def _cube(library: Library, decks: DeckStore, source: m.CardSource) -> cubes.Cube:
    if source.sets:
        return cubes.cube_of_sets(library, source.sets)
    if not (source.deck or source.deck_list):
        path = library.shelf.find(CubeFile.kind_name(), source.cube or cubes.BUILT_IN_CUBE)
        return cubes.load_cube(library, path)
    if not source.deck and isinstance(source.deck_list, str):
        cube = cubes.parse_cube(library, source.deck_list, PASTED)
    else:
        deck = chosen_deck(library, decks, source.deck, source.deck_list)
        cube = cubes.cube_of(library, deck.title, deck.commanders + deck.cards)
    return replace(cube, title="Your own cube") if cube.title == PASTED else cube


def _names(seats: Sequence[m.LeagueSeat]) -> list[str]:
    names = [plain_name(seat.name) for seat in seats]
    taken = [name.casefold() for name in names]
    for name in filter(None, names):
        if taken.count(name.casefold()) > 1:
            raise InputError(f'Two players are called "{name}". Give each a name of their own.')
    for place, seat in enumerate(seats):
        numbered = [f"Player {number}" for number in range(place + 1, place + len(seats) + 1)]
        usual = BOT_NAMES if seat.played_by == "bot" else numbered
        names[place] = names[place] or next(each for each in usual if each.casefold() not in taken)
        taken[place] = names[place].casefold()
    return names
