import pytest

from manaquest.server.protocol import play as m
from manaquest.server.protocol import prompts as p
from manaquest.server.table import Member, Refused
from tests.server.table.party import ANN, BOB
from tests.support.story import Side, card, creature

BEAR = creature("Bear", "2/2")
ZAP = card("Zap", "Instant", "Zap deals 1 damage to any target.", "{R}")


def test_one_click_casts_a_spell_taps_its_land_and_resolves_it(scene):
    ann = scene(Side(["Mountain"], [creature("Imp", "1/1", cost="{R}")]), Side())["ann"]
    ann.play("Imp")
    assert ann.log == ["A casts Imp.", "Imp enters."]
    assert [ann.view.cards[id].tapped for id in ann.seat(0).battlefield] == [True, False]
    assert [len(frame.view.stack) for frame in ann.update.frames] == [1, 0]


def test_the_log_counts_like_cards_but_not_which_hidden_ones_are_alike(scene):
    rite = card("Rite", "Sorcery", "Create three 1/1 red Goblin creature tokens.")
    evening = scene(Side(hand=[rite, BEAR, BEAR, ZAP]), Side(), members=(ANN, BOB))
    ann, bob = evening["ann"], evening["bob"]
    ann.play("Rite")
    assert bob.log[-1] == "Goblin Token \N{MULTIPLICATION SIGN}3 are created."
    ann.use("move", *ann.seat(0).hand, word="library")
    assert ann.log[-1].startswith("Bear \N{MULTIPLICATION SIGN}2 and Zap go into")
    assert bob.log[-1] == "3 cards go into their owner's library."


def test_a_card_that_cannot_be_played_says_why(scene):
    ann = scene(Side(hand=["Mountain", "Plains", ZAP]), Side())["ann"]
    ann.play("Plains")
    assert ann.prompt.why_not[ann.id_of("Mountain")] == "You have already played a land this turn."
    assert ann.id_of("Zap") in ann.prompt.why_not


def test_a_cancelled_spell_gives_back_all_and_leaves_no_trace(scene):
    evening = scene(Side(["Mountain"] * 3 + [BEAR, BEAR], ["Feed the Kiln"]), Side())
    ann, before = evening["ann"], evening["ann"].view
    ann.play("Feed the Kiln")
    ann.choose(1)
    assert "acrifice" in ann.prompt.text
    assert ann.prompt.cancellable
    ann.send(m.Cancel(ann.prompt.id))
    assert (ann.view, ann.log, ann.company.undo) == (before, [], None)


def test_mana_made_by_hand_keeps_priority_outside_the_main_phase(scene):
    ann = scene(Side(["Mountain"]), Side())["ann"]
    ann.send(m.Configure(own_stops=("end",)))
    ann.respond()
    ann.send(m.Configure())
    ann.tap("Mountain")
    assert (ann.view.step, ann.seat(0).mana) == ("end", "{R}")


def test_priority_passes_by_itself_unless_there_is_a_response(scene):
    evening = scene(Side(hand=[BEAR, BEAR]), Side(["Mountain"], [ZAP]), members=(ANN, BOB))
    ann, bob = evening["ann"], evening["bob"]
    ann.play("Bear")
    assert (ann.prompt, bob.prompt.pass_label) == (None, "Resolve")
    bob.play("Zap")
    bob.choose(0)
    ann.play("Bear")
    assert ann.names(0, "battlefield") == ["Bear", "Bear"]


@pytest.mark.parametrize(
    ("stops", "steps"),
    [
        (m.Configure(), ["main1"]),
        (m.Configure(own_stops=("end",), other_stops=("upkeep",)), ["end", "upkeep", "main1"]),
        (m.Configure(full_control=True), ["begin_combat", "attackers", "end_combat", "main2"]),
    ],
)
def test_stops_and_full_control(scene, stops, steps):
    ann = scene(Side(), Side())["ann"]
    ann.send(stops)
    for step in steps:
        ann.respond()
        assert ann.view.step == step


def test_ending_the_turn_skips_the_attack_and_the_second_main_phase(scene):
    ann = scene(Side([BEAR], [BEAR]), Side())["ann"]
    ann.send(m.EndTurn(ann.prompt.id))
    assert (ann.view.turn, ann.view.step, ann.seat(1).life) == (3, "main1", 20)


def test_an_attacker_that_turns_up_after_the_main_phase_can_still_attack(scene):
    text = "At the beginning of each combat, create a 1/1 red Imp creature token with haste."
    ann = scene(Side([card("Drum", "Artifact", text)]), Side())["ann"]
    assert ann.prompt.pass_label == "End turn"
    ann.respond()
    assert isinstance(ann.prompt, p.AttackPrompt)


def test_one_with_no_attacker_may_help_in_a_teammates_combat(scene):
    sides = Side(["Mountain"], [ZAP], team="us"), Side([BEAR], team="us"), Side()
    ann = scene(*sides)["ann"]
    assert (ann.prompt.pass_label, ann.prompt.can_attack) == ("To combat", False)
    ann.respond()
    assert (ann.view.step, len(ann.view.attacks)) == ("blockers", 1)


def test_e24_what_strengthens_the_dungeon_is_on_show(game):
    evening = game("encounter", toughness_bonus=2)
    (might,) = evening["ann"].view.board.traps
    assert (might.text, might.lasting) == ("The dungeon's creatures get +0/+2.", True)


def test_one_person_plays_and_attacks_for_two_seats_at_once(scene):
    sides = Side([BEAR], team="us"), Side([creature("Elk", "3/3")], [BEAR], team="us"), Side()
    ann = scene(*sides, members=[Member("ann", "Ann", (0, 1))])["ann"]
    ann.play("Bear")
    ann.respond()
    assert isinstance(ann.prompt, p.AttackPrompt)
    assert list(ann.prompt.why_not.values()) == ["It is summoning sick."]
    ann.respond(pairs=[(id, 2) for id in ann.prompt.options])
    assert ann.seat(2).life == 15


def test_a_block_that_is_illegal_for_one_seat_is_made_for_none(scene):
    brute = creature("Brute", "3/3", "Menace")
    sides = Side([brute]), Side([BEAR], team="us"), Side([BEAR], team="us")
    evening = scene(*sides, members=[ANN, Member("bob", "Bob", (1, 2))])
    ann, bob = evening["ann"], evening["bob"]
    ann.respond()
    ann.respond(pairs=[(ann.id_of("Brute"), 1)])
    pairs = [(id, attackers[0]) for id, attackers in bob.prompt.options.items()]
    with pytest.raises(Refused, match="Brute"):
        bob.respond(pairs=pairs[1:])
    bob.respond(pairs=pairs)
    assert bob.log.count("Bear blocks Brute.") == 2


@pytest.mark.parametrize(
    "response", [{"picks": (99,)}, {"picks": (-1,)}, {"picks": (0, 0)}, {"prompt": 10**9}]
)
def test_a_bad_response_changes_nothing(scene, response):
    evening = scene(Side(hand=[BEAR]), Side())
    ann = evening["ann"]
    with pytest.raises(Refused):
        ann.send(m.Respond(**{"prompt": ann.prompt.id, **response}))
    assert evening.table.unsaved() is None
    ann.play("Bear")


def test_a_repeated_response_changes_nothing_even_after_a_restart(scene):
    evening = scene(Side(hand=[BEAR, BEAR]), Side())
    ann = evening["ann"]
    response = m.Respond(ann.prompt.id, (0,))
    ann.send(response)
    for _ in range(2):
        with pytest.raises(Refused, match="moved on"):
            ann.send(response)
        evening.restart_server()
    assert ann.names(0, "hand") == ["Bear"]


def test_conceding_ends_the_game_with_a_summary(game):
    evening = game("encounter")
    evening["ann"].send(m.Concede())
    summary = evening["ann"].update.summary
    assert (summary.result, summary.text) == ("loss", "The party has fallen: conceded.")
    assert {each.label: each.value for each in summary.figures}["Cards revealed"] == "0 of 35"
    assert evening.table.status == "The dungeon won on turn 0"


def test_a_room_is_flipped_up_and_the_autopilot_gives_its_reasons(game):
    evening = game("encounter", order="listed")
    ann = evening["ann"]
    evening.play_until(lambda: ann.view.turn == 1)
    shown = [event for frame in ann.update.frames for event in frame.events]
    flipped = [event.card.name for event in shown if type(event).__name__ == "Reveal"]
    assert flipped[:4] == [each.name for each in ann.view.board.revealed[:4]]
    assert (ann.view.board.room, ann.view.board.boss.distance) == (1, ann.view.board.cards_left - 1)
    evening.play_until(lambda: any(entry.reason and entry.rule for entry in ann.entries))
    assert {"E3", "E5", "E7"} <= set(ann.hints)
    assert len(set(ann.hints)) == len(ann.hints)


def test_e31_the_target_of_a_copy_has_its_reason_too(game):
    evening = game("encounter", starting_traps=8, order="listed", room_size=20, life=200)
    ann = evening["ann"]
    evening.play_until(lambda: ann.view.turn == 1)
    reasons = {line: entry.reason for line, entry in zip(ann.log, ann.entries, strict=True)}
    assert reasons["The dungeon copies Shock."]


@pytest.mark.parametrize("format", ["duel", "encounter"])
def test_random_people_finish_a_game_without_a_fault(game, format):
    evening = game(format, ANN, BOB, **({"life": 10} if format == "encounter" else {}))
    evening.play_at_random(seed=1)
    assert evening.table.finished
    assert evening["ann"].chat == []
    assert evening["bob"].update.summary
