from manaquest.cards.zones import Step
from tests.support.encounters import WALL, encounter
from tests.support.steady import BEAR, GIANT, OGRE, RAT, SWORD, lands, steady
from tests.support.story import Side, card, creature

BRUTE = creature("Brute", "4/4")


def party(*fields, hand=()):
    """Players with the mana that they need, and no more lands to draw."""
    return [Side(battlefield=[*lands(5), *e], hand=list(hand), library=lands(20)) for e in fields]


def test_it_kills_what_it_can_and_leaves_what_would_kill_it():
    game = steady(encounter([BEAR, GIANT], party([OGRE])))
    assert (game.dungeon, game.names("graveyard")) == (["Giant"], [])


def test_teammates_gang_up_for_a_kill():
    knight = creature("Knight", "2/2", "First strike")
    game = steady(encounter([BRUTE, WALL], party([knight], [knight])), seats=[0, 1])
    assert (game.dungeon, len(game.all("Knight"))) == (["Wall"], 2)
    assert {each.zone for each in game.all("Knight")} == {"battlefield"}


def test_burn_and_an_attack_add_up():
    game = encounter([creature("Troll", "1/5"), WALL], party([OGRE], hand=["Shock"]))
    assert steady(game).dungeon == ["Wall"]


def test_teammates_block_a_menace_together():
    game = encounter([creature("Thug", "3/4", "Menace"), WALL], party([BRUTE], [OGRE]))
    game.until(Step.MAIN1, 2)
    assert steady(game, seats=[0, 1]).dungeon == ["Wall"]


def test_a_blocker_stays_home_to_guard_the_last_life():
    game = steady(encounter([RAT, GIANT], party([OGRE]), life=6), turn=2)
    assert game.winners is None


def test_it_does_not_attack_into_what_the_attack_would_trigger():
    text = "Whenever a creature an opponent controls attacks, it deals 3 damage to itself."
    spikes = card("Spikes", "Enchantment", text)
    game = steady(encounter([BEAR, spikes], party([OGRE])))
    assert game.names("graveyard") == []


def test_equipment_is_picked_up_and_worn():
    game = steady(encounter([BEAR, SWORD, BRUTE], party([OGRE]), room_size=2))
    assert game["Sword"].attached_to == game["Ogre"].id


def test_a_feeble_foe_is_spared_while_the_party_builds_up():
    deck, costly = [RAT, BRUTE], creature("Titan", "9/9", cost="{9}")
    building = steady(encounter(deck, party([OGRE], hand=[costly]), room_size=1))
    ready = steady(encounter(deck, party([OGRE]), room_size=1))
    assert (building.dungeon, ready.dungeon) == (["Rat"], [])


def test_no_foe_is_spared_when_life_is_short():
    costly = creature("Titan", "9/9", cost="{9}")
    game = encounter([RAT, BRUTE], party([OGRE], hand=[costly]), room_size=1, life=6)
    assert steady(game).dungeon == []


def test_anything_is_given_to_kill_the_boss():
    game = encounter([WALL], party([BEAR, BEAR]), boss=creature("Lich", "9/4"))
    assert steady(game).winners == ("party",)


def test_a_foe_whose_death_would_be_fatal_is_left_alive():
    devil = creature("Devil", "0/2", "When this creature dies, it deals 3 damage to any target.")
    assert steady(encounter([devil, WALL], party([OGRE]), life=3)).winners is None


def test_it_starts_with_its_best_creature():
    game = encounter([WALL], [Side(library=[RAT, OGRE, BEAR, *lands(17)])], step=None)
    assert steady(game, Step.UPKEEP).names("battlefield", 0) == ["Ogre"]
