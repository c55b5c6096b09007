from manaquest.cards.zones import COMBAT_PHASE, Step, Zone
from manaquest.formats.raid import OFFERING
from tests.support.raids import boss, raid
from tests.support.story import Side, creature

BEAR = creature("Bear", "2/2")
GIANT = creature("Giant", "6/6", "Haste")
PILE = [boss(f"Ogre {'I' * n}", "3/3", n, final=n == 4) for n in range(1, 5)]
B = Side(battlefield=[BEAR], graveyard=[GIANT], library=["Forest"] * 20)


def win_the_fight(game):
    return game.burn(next(iter(game.bosses)), 99)


def test_r19_an_eliminated_raider_returns_with_five_lands_and_a_creature():
    game = raid(PILE, [Side(), B])
    game.effect("Target player gets ten poison counters.", "B")
    assert (game.game.players[1].lost, game.names(Zone.BATTLEFIELD, 1)) == ("too much poison", [])
    win_the_fight(game)
    assert (game.decision.seats, game.decision.most) == ((1,), 5)
    game.say(*["Forest"] * 5)
    assert game.offered() == ["Bear", "Giant"]
    raider = game.say("Giant").game.players[1]
    assert game.names(Zone.BATTLEFIELD, 1) == [*["Forest"] * 5, "Giant"]
    assert (raider.lost, raider.life, raider.counters) == ("", 20, {})
    assert (len(raider.hand), len(raider.library), raider.graveyard) == (7, 22 - 6 - 7, [])


def test_r19_there_is_then_no_combat_until_the_dms_turn():
    game = win_the_fight(raid(PILE, [Side(battlefield=[BEAR]), B], turns="separate").eliminate("B"))
    combats = []
    while game.state.turn.number < 8:
        if game.state.turn.step in COMBAT_PHASE:
            combats.append(game.state.turn.active)
        game.default()
    assert list(dict.fromkeys(combats)) == [(2,), (0,)]


def test_r19_a_fight_won_with_nobody_to_return_leaves_the_combat():
    game = win_the_fight(raid(PILE, [Side(battlefield=[BEAR])]))
    assert game.attack("Bear").until(Step.END).bosses == {"Ogre II": 1}


def test_r19_raiders_who_fall_with_a_boss_all_return():
    game = raid(PILE, 2).effect("Trick deals 20 damage to each creature and each player.").settle()
    assert (game.winners, game.life(0), game.life(1)) == (None, 20, 20)
    assert [game.raid.eliminations(seat) for seat in (0, 1)] == [1, 1]


def test_r20_five_raiders_with_two_gone_for_good_still_face_five_times_the_printed_values():
    game, back = raid(PILE, 5), []
    for _ in range(3):
        win_the_fight(game.eliminate("D").eliminate("E")).settle()
        back.append(sum(not each.lost for each in game.game.players[:-1]))
    assert back == [5, 5, 3]
    assert game.size("Ogre IIII") == (15, 15)
    assert game.log.has("D is gone for good. (R20)")


def test_r20_a_raider_who_concedes_does_not_return():
    game = raid(PILE, 2)
    game.match.concede([1])
    assert win_the_fight(game).settle().game.players[1].lost == "conceded"


def test_the_simulator_is_told_in_which_fights_raiders_fell():
    game = win_the_fight(raid(PILE, 2).eliminate("B")).settle().eliminate("A").eliminate("B")
    assert list(OFFERING.landmarks(game.state)) == [
        ("eliminations_by_fight", "1: Ogre I"),
        ("eliminations_by_fight", "2: Ogre II"),
        ("eliminations_by_fight", "2: Ogre II"),
        ("raids_lost_by_fight", "2: Ogre II"),
    ]
