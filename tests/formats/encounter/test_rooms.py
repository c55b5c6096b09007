"""E7-E11."""

from manaquest.cards.zones import Step
from manaquest.engine import decisions as d
from manaquest.formats.encounter.content import TrapSpec
from manaquest.formats.encounter.rooms import turns_until_it_gives_way
from manaquest.formats.encounter.state import ROOM_STEP, Pile
from tests.support.encounters import WALL, encounter
from tests.support.story import Side, card, creature

KNIGHT = creature("Knight", "3/3")
RAT = creature("Rat", "0/1")
DRAGON = creature("Dragon", "0/5")
SLAY = card("Slay", "Instant", "Destroy target creature.")
IDOL = card("Idol", "Artifact")


def test_the_inventors_worked_example():
    first = ["Mountain", "Mountain", "Mountain", "Lightning Bolt", "Goblin Balloon Brigade"]
    party = [Side(library=[name, *["Mountain"] * 14]) for name in ("Goblin Piker", "Bellows Scamp")]
    game = encounter(
        first + [RAT] * 12, party, boss=DRAGON, boss_depth=7, traps=("standard",), seed=3
    )
    assert (game.life(0), game.dungeon) == (27, ["Goblin Balloon Brigade"])
    assert game.names(Pile.ASIDE) == ["Mountain"] * 3
    assert game.names(Pile.TRAPS) == []

    game.attack("Goblin Piker", at="Goblin Balloon Brigade").until(Step.MAIN2)
    assert game.dungeon == []
    assert not game["Bellows Scamp"].tapped

    game.next_round()
    assert (game.run.room, game.dungeon) == (2, ["Rat"] * 5)
    assert game.deck.index("Dragon") == len(game.deck) - 8


def test_e7_creatures_enter_then_traps_spring_then_spells_are_cast_in_order():
    drums = TrapSpec("Drums", "Put a +1/+1 counter on each creature you control.")
    muster = card("Muster", "Sorcery", "Create a 5/5 red Ogre creature token.")
    second = [muster, "Goblin War Paint", "Mountain", RAT]
    game = encounter(["Mountain"] * 4 + second, room_size=4, traps=(drums,), boss=DRAGON)
    game.next_round()
    assert (game.size("Rat"), game.size("Ogre Token")) == ((1, 2), (7, 7))


def test_e7_creatures_are_not_cast_and_are_summoning_sick():
    watcher = creature("Watcher", "0/1", "Whenever an opponent casts a spell, you gain 5 life.")
    game = encounter(["Mountain", "Goblin Piker", RAT], [Side([watcher])], room_size=1)
    assert game.next_round().life(0) == 20
    assert game.next_round().life(0) == 18


def test_e7_the_party_may_respond_to_each_spell():
    denial = card("Denial", "Instant", "Counter target spell.")
    game = encounter([WALL, "Lava Axe", "Shock"], [Side(hand=[denial])], step=None).say(True)
    assert game.names("stack") == ["Lava Axe"]
    game.cast("Denial", at="Lava Axe").until(Step.MAIN1)
    assert game.life(0) == 18


def test_e7_a_spell_with_no_legal_target_is_set_aside():
    game = encounter([WALL, card("Smash", "Sorcery", "Destroy target artifact.")])
    assert game.log.has("Smash is set aside: it has no legal target. (E7)")
    assert game.names(Pile.ASIDE) == ["Smash"]


def test_e7_the_last_room_is_all_that_remain():
    game = encounter(["Mountain"] * 5 + [RAT, RAT]).next_round()
    assert (game.dungeon, game.deck) == (["Rat", "Rat"], [])


def test_e8_the_party_moves_on_only_from_an_empty_room():
    game = encounter([WALL, RAT], [Side(hand=[SLAY])], room_size=1).next_round()
    assert game.dungeon == ["Wall"]
    game.cast("Slay", at="Wall").resolve()
    assert game.dungeon == []
    assert game.next_round().dungeon == ["Rat"]


def test_e8_patience_runs_out_and_the_survivors_come_along():
    game = encounter([WALL, RAT, RAT], room_size=1, patience=3)
    countdown = [turns_until_it_gives_way(game.next_round().game) for _ in range(3)]
    assert (countdown, game.dungeon) == ([3, 2, 1], ["Wall"])
    assert game.next_round().dungeon == ["Wall", "Rat"]
    assert game.next_round(2).run.room == 2
    assert game.next_round().run.room == 3


def test_e8_with_no_card_left_the_creatures_grow_instead():
    assert encounter([WALL], patience=2).next_round(5).size("Wall") == (3, 12)


def test_e8_a_party_that_can_neither_win_nor_lose_retreats():
    game = encounter([WALL], boss=WALL, patience=2).next_round(22)
    assert (game.game.state.outcome, game.size("Wall")) == (None, (20, 29))
    game.next_round()
    assert game.game.state.outcome.winners == ("dungeon",)


def test_e8_patience_can_be_off():
    assert encounter([WALL, RAT], room_size=1, patience=0).next_round(10).dungeon == ["Wall"]


def test_e9_a_lone_boss_comes_along_with_what_is_attached_to_it():
    deck = [DRAGON, "Accorder's Shield", "Goblin War Paint", IDOL, RAT, RAT]
    game = encounter(deck, boss=DRAGON, room_size=4, patience=0)
    game.next_round()
    assert game.dungeon == ["Dragon", "Goblin War Paint", "Rat", "Rat"]
    assert game.names(Pile.ASIDE) == ["Accorder's Shield", "Idol"]


def test_e9_the_boss_holds_the_room_while_another_creature_does():
    game = encounter([DRAGON, WALL, RAT], boss=DRAGON, room_size=2).next_round(2)
    assert game.run.room == 1


def test_e10_equipment_is_picked_up_in_an_empty_room_and_equipped_for_its_cost():
    party = [Side([KNIGHT, "Mountain"], hand=[SLAY])]
    game = encounter([WALL, "Sharpened Pitchfork", RAT], party, room_size=2)
    assert game.options("Sharpened Pitchfork") == []
    game.cast("Slay", at="Wall").resolve().play("Sharpened Pitchfork", kind="special")
    game.activate("Sharpened Pitchfork", at="Knight").resolve()
    assert game["Mountain"].tapped
    assert game.next_round()["Knight"].chars.has("first strike")
    assert [(find.seat, find.card.name) for find in game.run.finds] == [(0, "Sharpened Pitchfork")]


def test_e10_picking_up_is_at_sorcery_speed_and_is_offered_to_each_player_on_moving_on():
    game = encounter(["Greatsword", "Accorder's Shield", RAT], [Side(), Side()], room_size=2)
    assert game.until(Step.END).options("Greatsword") == []
    game.until(ROOM_STEP).say().say("Greatsword")
    assert game.names("battlefield", 1) == ["Greatsword"]
    assert game.names(Pile.ASIDE) == ["Accorder's Shield"]


def test_e10_what_the_dungeon_steals_back_is_not_picked_up_again():
    text = "Whenever a player casts a spell, gain control of target artifact you don't control."
    deck = [WALL, "Greatsword", card("Magnet", "Enchantment", text), RAT]
    game = encounter(deck, [Side(hand=[SLAY])], room_size=3)
    game.cast("Slay", at="Wall").resolve().play("Greatsword", kind="special")
    game.effect("You gain 1 life.")
    assert (game["Greatsword"].controller, game.options("Greatsword")) == (1, [])


def test_e10_what_is_left_is_offered_when_the_party_wins():
    game = encounter([DRAGON, "Greatsword"], [Side(hand=[SLAY])], boss=DRAGON)
    game.cast("Slay", at="Dragon").resolve()
    assert isinstance(game.decision, d.Choose)
    assert game.say("Greatsword").winners == ("party",)
    assert [find.card.name for find in game.run.finds] == ["Greatsword"]


def test_e11_the_rest_of_the_room_is_left_behind_but_a_curse_stays():
    walker = card("Sage", "Planeswalker - Sage", "+1: You gain 1 life.", loyalty="3")
    curse = card("Hex", "Enchantment - Aura Curse", "Enchant player")
    gas = TrapSpec("Gas", "Creatures you control have deathtouch.")
    deck = [IDOL, walker, "Vow of Meekness", curse, "Sealed in Daylight", RAT]
    game = encounter(deck, [Side([KNIGHT, DRAGON])], traps=(gas,), starting_traps=1)
    assert len(game.dungeon) >= 4
    game.next_round()
    assert game.dungeon == ["Hex", "Rat"]
    assert not game["Rat"].chars.has("deathtouch")
    assert sorted(game.names("battlefield", 0)) == ["Dragon", "Knight"]
    assert game.size("Knight") == (3, 3)
