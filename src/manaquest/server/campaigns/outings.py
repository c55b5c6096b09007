"""A stage is played at an ordinary table, where each fellow keeps their id and their key."""

from msgspec.structs import replace

from manaquest.bots.characters import make_ready
from manaquest.cards.errors import InputError
from manaquest.engine import saving
from manaquest.formats.catalogue import Arrangement, offering
from manaquest.formats.encounter.campaign import attempts
from manaquest.formats.encounter.rules import EncounterMagic
from manaquest.library.library import Library
from manaquest.server.access.keys import new_key
from manaquest.server.campaigns.paper import deck_errands
from manaquest.server.campaigns.sagas import Saga
from manaquest.server.hosting import seating
from manaquest.server.hosting.gatherings import HOST, Gathering, Person
from manaquest.server.hosting.hall import Hall
from manaquest.server.hosting.paper import on_paper
from manaquest.server.hosting.plans import Place, Plan
from manaquest.server.hosting.records import Record
from manaquest.server.protocol.campaigns import Companion, SettingOut
from manaquest.server.series.fellowships import Fellow
from manaquest.server.table import Table
from manaquest.storage.series import series_of


def set_out(library: Library, hall: Hall, saga: Saga, wanted: SettingOut) -> tuple[Saga, Record]:
    """Neither is stored yet. The two must be, in one transaction."""
    party = [each.character for each in wanted.party]
    campaign = attempts.begin(saga.campaign, wanted.stage, party)
    for character in map(campaign.character, dict.fromkeys(party)):
        if character.retired:
            raise InputError(f"{character.name} has retired. Bring them back first.")
        if character.by_bot:
            campaign = make_ready(library, campaign, character.id)
    whole = attempts.arrange(library, campaign, wanted.stage, party)
    if any(each.paper and not _seated(saga, each) for each in wanted.party):
        raise InputError("A bot cannot play with paper cards.")
    arrangement = on_paper(whole, [each.paper for each in wanted.party])
    saga = replace(saga, campaign=campaign)
    record = hall.new_record(_gathering(saga, wanted, arrangement), series_of("campaign", saga.id))
    plan, gathering = record.gathering.plan, record.gathering
    members = [gathering.member(person) for person in gathering.people]
    record.game = Table.create(plan.format, arrangement, plan.seed, members)
    for seat, each in enumerate(wanted.party):
        for text in deck_errands(hall.tables, saga, each.character) if each.paper else ():
            record.game.send_errand(seat, text)
    tables = saga.fellowship.tables | {len(campaign.attempts): record.id}
    return replace(saga, fellowship=replace(saga.fellowship, tables=tables)), record


def come_in(record: Record, saga: Saga, fellow: Fellow) -> None:
    """A latecomer takes over from the programs that play in their place, or else watches."""
    gathering, playing = record.gathering, saga.campaign.playing
    if fellow.is_host or gathering.bearer_of(fellow.key) or record.game is None:
        return
    seats = {seat for each in gathering.people if each.id == fellow.id for seat in each.seats}
    if playing and saga.table == record.id:
        players = enumerate([*(_player(saga, id) for id in playing.party), saga.fellowship.master])
        seats |= {n for n, id in players if id == fellow.id and not gathering.holder_of(n)}
    person = Person(fellow.id, fellow.name, tuple(sorted(seats)), fellow.key)
    record.game.join(gathering.member(person))
    record.gathering = gathering.with_person(person)


def _gathering(saga: Saga, wanted: SettingOut, arrangement: Arrangement) -> Gathering:
    fellowship, seed = saga.fellowship, seating.new_seed()
    players = [*(_seated(saga, each) for each in wanted.party), fellowship.master]
    people = (
        Person(
            each.id,
            each.name,
            tuple(seat for seat, player in enumerate(players) if player == each.id),
            each.key or new_key(),
        )
        for each in fellowship.fellows
        if each.is_host or (each.id in players and not each.awaited)
    )
    master = Place(role=offering(EncounterMagic.name).master_seat or "")
    plan = Plan(
        format=EncounterMagic.name,
        # No file has this id, so an exported copy of the table restarts from its `opening`.
        adventure=f"{series_of('campaign', saga.id)}/{wanted.stage}",
        house_rules={},
        places=(
            *(Place(saga.campaign.deck(each.character), paper=each.paper) for each in wanted.party),
            master,
        ),
        seed=seed,
        title=arrangement.title,
        opening=saving.dump(arrangement.new_state(seed)).decode(),
    )
    return Gathering(plan, tuple(people), new_key())


def _seated(saga: Saga, companion: Companion) -> str:
    """The id of whoever plays it tonight, or none for a bot."""
    usual = _player(saga, companion.character)
    return {"owner": usual, "host": HOST, "bot": ""}[companion.played_by]


def _player(saga: Saga, character: int) -> str:
    by_bot = saga.campaign.character(character).by_bot
    return "" if by_bot else saga.fellowship.owners.get(character, "")
