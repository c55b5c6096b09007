import pytest

from manaquest.cards.errors import InputError
from manaquest.cards.zones import Step, Zone
from manaquest.engine.knowledge import can_see
from manaquest.formats.catalogue import Entrant
from manaquest.formats.raid import OFFERING
from manaquest.library.decks import load_deck
from manaquest.sim.games import line_up
from tests.support.encounters import LIBRARY
from tests.support.raids import boss, raid
from tests.support.story import Side, artifact, creature

OGRE = boss("Ogre", "3/10", 1, final=True)
TWINS = [boss("Left", "1/10", "1a", final=True), boss("Right", "1/10", "1b", final=True)]
BEAR = creature("Bear", "2/2")


def test_r1_there_is_one_dm_and_one_to_forty_raiders():
    raider = Entrant("A", load_deck(LIBRARY, "healer"))
    state = OFFERING.arrange(LIBRARY, None, [raider] * 40).new_state(1)
    assert [each.side for each in state.players] == ["raiders"] * 40 + ["dm"]
    for count in (0, 41):
        with pytest.raises(InputError, match="1 to 40"):
            OFFERING.arrange(LIBRARY, None, [raider] * count)


def test_r3_raiders_go_first_together_each_with_their_own_life():
    game = raid([OGRE], 3, start=False).until(Step.MAIN1)
    assert game.state.turn.active == (0, 1, 2)
    assert [len(each.hand) for each in game.game.players] == [8, 8, 8, 7]
    game.effect("You lose 3 life.", by=1)
    assert [game.life(seat) for seat in range(3)] == [20, 17, 20]


@pytest.mark.parametrize(("turns", "helps"), [("shared", True), ("separate", False)])
def test_r3_raiders_block_for_each_other_only_in_a_shared_turn(turns, helps):
    game = raid([OGRE], [Side(), Side(battlefield=[BEAR])], turns=turns)
    assert game.state.teams == (((0, 1), (2,)) if helps else ((0,), (1,), (2,)))
    game.next_turn(len(game.state.teams) - 1).attack("Ogre", at="A").resolve()
    if helps:
        game.block(("Bear", "Ogre"))
    assert game.until(Step.END).life(0) == (20 if helps else 14)


def test_r3_raiders_see_each_others_hands_and_the_dm_does_not():
    game = raid([OGRE], 2)
    own, dms = (game.game.contents(Zone.HAND, seat)[0] for seat in (0, 2))
    assert [can_see(game.game, own, seat) for seat in range(3)] == [True, True, False]
    assert [can_see(game.game, dms, seat) for seat in range(3)] == [False, False, True]


def test_r4_the_dm_draws_and_plays_lands_as_usual():
    game = raid([OGRE], dm=Side(library=["Swamp"] * 20)).next_turn()
    assert len(game.game.players[1].hand) == 8
    assert game.play("Swamp").names(Zone.BATTLEFIELD, 1) == ["Ogre", "Swamp"]


def test_r4_damage_and_life_loss_go_to_the_boss_that_their_controller_picks():
    game = raid(TWINS, 2).burn("Dungeon Master", 3, by=1)
    assert game.decision.seats == (1,)
    game.say("Right").effect(
        "Each opponent loses 2 life. You gain life equal to the life lost this way."
    )
    assert game.say("Left").bosses == {"Left": 18, "Right": 17}
    assert (game.life(0), game.life(game.dm)) == (22, 20)


def test_r4_before_the_first_boss_nothing_takes_the_dms_damage():
    game = raid([OGRE], start=False).until(Step.MAIN1).burn("Dungeon Master", 25)
    assert (game.life(1), game.winners) == (20, None)


def test_r4_the_dm_gains_no_life_and_cannot_pay_any():
    game = raid([OGRE], dm=Side(battlefield=[artifact("Pact", "Pay 1 life: Draw a card.")]))
    game.effect("You gain 5 life.", by=1).next_turn()
    assert game.life(1) == 20
    assert not game.can("Pact")


@pytest.mark.parametrize(
    "text",
    [
        "Each opponent loses the game.",
        "You win the game.",
        "Each opponent gets ten poison counters.",
        "Each opponent draws 30 cards.",
    ],
)
def test_r4_the_dm_loses_only_with_the_final_boss(text):
    game = raid([OGRE]).effect(text)
    assert (game.winners, game.game.players[1].lost) == (None, "")


def test_a_dm_who_concedes_loses():
    game = raid([OGRE], 2)
    game.match.concede([2])
    assert game.winners == ("raiders",)


def test_the_simulator_counts_the_dm_among_the_players():
    lineup = line_up(LIBRARY, "raid", players=3, decks=["healer"], bots=["steady"] * 2 + ["random"])
    assert [each.side for each in lineup.arrangement.new_state(1).players] == ["raiders"] * 2 + [
        "dm"
    ]
    assert lineup.bots[2] == "random"
    with pytest.raises(InputError, match="2 to 41 players, the Dungeon Master among them, not 1"):
        line_up(LIBRARY, "raid", players=1)
