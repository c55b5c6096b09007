"""Raid, as its raiders, its DM and a spectator are shown it."""

import msgspec
import pytest

from manaquest.engine.knowledge import can_see
from manaquest.engine.zones import OUTSIDE
from manaquest.formats.catalogue import Entrant, offering
from manaquest.library.decks import parse_deck
from manaquest.library.library import Library
from manaquest.server.protocol import play as m
from manaquest.server.protocol import prompts as p
from manaquest.server.protocol import story as shown
from manaquest.server.protocol.boards.raid import PreRaid, RaiderView
from manaquest.server.table import Member, Refused, Table
from tests.server.table.party import ANN, BOB, EVE, Evening
from tests.support import tiny_raid

DEE = Member("dee", "Dee", (2,))


@pytest.fixture
def raid(home):
    """Ann has dogs and Bob has giants. Any more raiders are bots with dogs."""
    tiny_raid.install(home)
    library = Library(home)

    def start(*members, raiders=2, **house_rules):
        lists = [tiny_raid.DOGS, tiny_raid.GIANTS, *[tiny_raid.DOGS] * raiders][:raiders]
        entrants = [Entrant(f"R{n}", parse_deck(library, text)) for n, text in enumerate(lists)]
        arrangement = offering("raid").arrange(library, tiny_raid.ID, entrants, house_rules)
        return Evening(Table.create("raid", arrangement, 1, members))

    return start


def to_first_turn(evening):
    ann = evening["ann"]
    evening.play_until(lambda: isinstance(ann.prompt, p.PriorityPrompt))
    return ann


def to_first_attack(evening, dogs=2):
    ann = to_first_turn(evening)
    for _ in range(dogs):
        ann.play("Tavern Dog")
        evening.play_until(lambda: not ann.view.stack and ann.prompt)
    evening.play_until(lambda: isinstance(ann.prompt, p.AttackPrompt))
    return ann


def attack(raider, count):
    options = list(raider.prompt.options.items())[:count]
    raider.respond(pairs=[(own, foes[0]) for own, foes in options])


def events_of(guest):
    updates = (msgspec.json.decode(each, type=m.Update) for each in guest.received)
    return [event for update in updates for frame in update.frames for event in frame.events]


def test_r18_the_pre_raid_shows_the_first_boss_and_never_waits_for_the_dm(raid):
    evening = raid(ANN, BOB, DEE)
    ann, dee = to_first_turn(evening), evening["dee"]
    board = ann.view.board
    assert (board.pre_raid, board.bosses) == (PreRaid(1, 2), ())
    assert [(e.card.name, e.hit_points) for e in board.coming] == [("Pantry Ogre", 4)]
    assert evening["bob"].prompt.text == "You may play two basic lands this turn."
    ann.play("Tavern Dog")
    evening.play_until(lambda: dee.is_waited_for)
    assert dee.view.board.pre_raid is None
    assert [line for line, entry in zip(ann.log, ann.entries, strict=True) if entry.heading] == [
        "Pre-raid turn 1: The raid party",
        "Pre-raid turn 2: The raid party",
        "Before the boss: The raid party",
        "Round 1: Dungeon Master",
    ]
    assert not any(isinstance(event, shown.Reveal) for event in events_of(evening["bob"]))


def test_a_boss_shows_what_it_has_left_with_its_encounter_and_the_next_fight(raid):
    evening = raid(ANN, BOB, EVE)
    attack(ann := to_first_attack(evening), 1)
    evening.play_until(lambda: ann.view.board.bosses[0].hit_points < 4)
    view = evening["eve"].view
    (boss,), (encounter,) = view.board.bosses, view.board.encounters
    assert (boss.hit_points, boss.most, boss.share) == (1, 4, 2)
    assert (view.cards[boss.id].toughness, view.cards[boss.id].damage) == (1, 0)
    assert view.cards[encounter].name == "Cold Draught"
    assert [(e.card.name, e.hit_points) for e in view.board.coming] == [("Salt", 2), ("Pepper", 4)]
    assert evening.table.status == "Fight 1 of 2: Pantry Ogre"
    assert shown.Banner("Pantry Ogre", "Fight 1 of 2", "place") in events_of(ann)
    assert {"R7", "R8", "R12", "R15", "R16", "R18", "R19"} <= set(ann.hints)


def test_r19_a_return_is_saved_half_way_and_the_win_is_summed_up_and_replayed(raid):
    evening = raid(ANN, BOB)
    ann, bob = to_first_attack(evening), evening["bob"]
    assert (bob.seat(1).lost, bob.view.board.raiders[1]) == (True, RaiderView(1, 1))
    game = evening.table._session.game
    assert {can_see(game, each, 2) for each in game.contents(OUTSIDE)} == {False}
    attack(ann, 2)
    evening.play_until(lambda: isinstance(bob.prompt, p.ChoosePrompt))
    evening.restart_server()
    evening.play_until(lambda: bob.seat(1).hand_size == 7)
    assert sorted(bob.names(1, "battlefield")) == [*["Forest"] * 5, "Slow Giant"]
    assert (bob.view.board.beaten, bob.view.board.truce) == (("Pantry Ogre",), True)
    assert "Pantry Ogre is defeated!" in bob.log
    assert not any("Ogre goes to" in line or "set aside" in line for line in bob.log)
    while not evening.table.finished:
        evening.play_until(lambda: ann.update.summary or isinstance(ann.prompt, p.AttackPrompt))
        if ann.prompt:
            attack(ann, 2)
    figures = {each.label: each.value for each in bob.update.summary.figures}
    assert figures == {"Fights won": "2 of 2", "Raiders standing": "2 of 2", "Eliminations": "1"}
    last_round = [line for line in bob.log if line.startswith("Round ")][-1].split(":")[0]
    assert evening.table.status == f"The raid party won in {last_round.lower()}"
    for place in range(bob.update.replay.last):
        bob.send(m.LookBack(place))
    assert evening.table.bug_report() is None


def test_a_table_whose_people_are_all_out_pauses_once_and_then_plays_until_one_is_back(raid):
    evening = raid(BOB, raiders=2)
    bob = evening["bob"]
    evening.play_until(lambda: bob.company.paused)
    assert bob.seat(1).lost
    bob.send(m.Proceed())
    assert (bob.company.paused, bob.seat(1).lost, bob.is_waited_for) == (False, False, True)


def test_a_seat_that_is_out_by_concession_watches_to_the_end_after_one_pause(raid):
    evening = raid(BOB, raiders=3)
    bob = evening["bob"]
    bob.send(m.Concede())
    assert bob.company.paused
    bob.send(m.Proceed())
    assert evening.table.finished


def test_undo_takes_back_a_blow_to_the_boss(raid):
    evening = raid(ANN, raiders=1)
    attack(ann := to_first_attack(evening), 2)
    assert ann.view.board.beaten == ("Pantry Ogre",)
    ann.undo()
    assert (ann.view.board.beaten, ann.view.board.bosses[0].hit_points) == ((), 2)


def test_only_the_dm_narrates_and_looks_ahead(raid):
    evening = raid(ANN, BOB, DEE)
    ann, dee = evening["ann"], evening["dee"]
    assert [each.name for each in dee.view.ahead] == [
        *("Pantry Ogre", "Cold Draught", "Salt", "Pepper")
    ]
    assert (ann.view.ahead, b"Pepper" in b"".join(ann.received)) == ((), False)
    dee.send(m.Say("Something stirs.", narration=True))
    with pytest.raises(Refused, match="Only the game master"):
        ann.send(m.Say("It leaves.", narration=True))


def test_a_crowd_of_bots_plays_its_turn_in_a_few_frames(raid):
    ann = to_first_turn(raid(ANN, raiders=12))
    assert sum("casts" in line for line in ann.log) > 10
    assert len(ann.update.frames) < 4
