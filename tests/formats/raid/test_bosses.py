import pytest

from manaquest.cards.zones import Step, Zone
from manaquest.oracle import compile_text
from tests.support.raids import boss, encounter_card, raid
from tests.support.story import Side, aura, creature, enchantment

OGRE = boss("Ogre", "3/3", 1, final=True)
BIG = boss("Ogre", "3/10", 1, final=True)


def ogre(text, size="3/10"):
    return [boss("Ogre", size, 1, text, final=True)]


def test_r5_a_boss_is_a_creature_and_an_encounter_an_enchantment():
    game = raid([BIG, encounter_card("Fog", "Deep 1")])
    assert str(game["Ogre"].chars.type_line) == "Final Boss — Horror"
    game.effect("Trick deals 2 damage to each creature.").effect("Destroy all enchantments.")
    assert (game.bosses, game.names(Zone.GRAVEYARD, 1)[-1]) == ({"Ogre": 8}, "Fog")


def test_r5_a_boss_stays_a_creature():
    curse = aura("Root", "Enchanted permanent is a colorless Forest land.", on="permanent")
    game = raid([BIG], [Side(hand=[curse])]).cast("Root", "Ogre").resolve()
    assert game.burn("Ogre", 10).winners == ("raiders",)


def test_r7_a_3_3_boss_is_12_12_against_four():
    game = raid([OGRE], 4)
    assert (game.size("Ogre"), game.bosses) == ((12, 12), {"Ogre": 12})


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("Ogre's power is not multiplied.", (3, 12)),
        ("This boss's power and hit points are multiplied by 2 instead.", (6, 6)),
        ("Ogre's HP are multiplied by the number of raiders plus 1.", (12, 15)),
    ],
)
def test_r7_its_own_text_may_say_otherwise(text, size):
    assert raid(ogre(text, "3/3"), 4).size("Ogre") == size


def test_r7_its_text_may_spare_a_lone_raider():
    text = "Ogre's HP are multiplied by twice the number of raiders, or by 1 for a lone raider."
    assert [raid(ogre(text), count).bosses["Ogre"] for count in (1, 2)] == [10, 40]


def test_r7_the_house_may_scale_hit_points_and_so_a_raiders_share():
    game = raid([BIG], 3, hp_percent=150)
    assert game.size("Ogre") == (9, 45)
    assert game.effect("Destroy all creatures.").bosses == {"Ogre": 30}


def test_r7_a_copy_of_a_boss_is_an_ordinary_creature_of_the_printed_size():
    game = raid([OGRE], 4).effect("Create a token that's a copy of target creature.", "Ogre")
    assert [each.chars.toughness for each in game.all("Ogre")] == [12, 3]
    assert game.effect("Destroy all creatures you control.").bosses == {"Ogre": 12}
    assert len(game.all("Ogre")) == 1


def test_r8_hit_points_do_not_come_back():
    assert raid([BIG]).burn("Ogre", 4).next_turn(2).bosses == {"Ogre": 6}


@pytest.mark.parametrize("text", ["Indestructible", "Undying", "{0}: Regenerate Ogre."])
def test_r8_at_0_it_is_defeated_and_nothing_brings_it_back(text):
    game = raid([boss("Ogre", "1/3", 1, text), boss("King", "1/9", 2, final=True)])
    if ":" in text:
        game.activate("Ogre").resolve()
    game.burn("Ogre", 3).effect("Return all creature cards from all graveyards to the battlefield.")
    assert (game.bosses, game["Ogre"].zone) == ({"King": 9}, Zone.GRAVEYARD)


def test_r9_another_cards_bonus_adds_power_after_multiplying_and_no_hit_points():
    anthem = enchantment("Anthem", "Creatures you control get +1/+5.")
    game = raid([OGRE], 4, Side(battlefield=[anthem]))
    game.effect("Target creature gets +2/+2 until end of turn.", "Ogre")
    assert game.size("Ogre") == (15, 12)


def test_r9_lowering_toughness_takes_hit_points_once():
    weight = aura("Weight", "Enchanted creature gets -2/-2.")
    game = raid([BIG], [Side(hand=[weight], battlefield=[])])
    game.effect("All creatures get -1/-3 until end of turn.")
    assert (game.size("Ogre"), game.bosses) == ((2, 10), {"Ogre": 7})
    game.cast("Weight", "Ogre").resolve().next_turn(2)
    assert (game.size("Ogre"), game.bosses) == ((1, 10), {"Ogre": 5})


@pytest.mark.parametrize(
    "text",
    [
        "Target creature has base power and toughness 3/1 until end of turn.",
        "Switch target creature's power and toughness until end of turn.",
    ],
)
def test_r9_no_other_card_sets_its_hit_points(text):
    assert raid([BIG]).effect(text, "Ogre").size("Ogre") == (3, 10)


@pytest.mark.parametrize(
    ("gift", "second", "third"),
    [
        ("the next boss gets +1/+5", (3, 11), (2, 6)),
        ("the final boss gets +0/+1 for each raider", (2, 6), (2, 8)),
        ("each later boss gets +1/+1", (3, 7), (3, 7)),
    ],
)
def test_r9_a_bonus_to_a_later_boss_raises_its_maximum(gift, second, third):
    first = boss("Ogre", "1/1", 1, f"When Ogre is defeated, {gift}.")
    game = raid([first, boss("Troll", "1/3", 2), boss("King", "1/3", 3, final=True)], 2)
    assert game.burn("Ogre", 2).size("Troll") == second
    assert game.bosses == {"Troll": second[1]}
    assert game.burn("Troll", 20).size("King") == third


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("heal Ogre to full", 20),
        ("Ogre heals 3", 8),
        ("Ogre regains 2 hit points for each raider", 9),
        ("heal each boss for 99 HP", 20),
        ("Ogre heals a third of its maximum hit points, rounded up", 12),
        ("Ogre loses 1 hit point", 4),
    ],
)
def test_r9_its_text_may_heal_it(text, left):
    game = raid(ogre(f"At the beginning of your upkeep, {text}."), 2)
    before = game.bosses["Ogre"]
    assert game.burn("Ogre", before - 5).next_turn().bosses == {"Ogre": left}


@pytest.mark.parametrize(("word", "left"), [("When", 5), ("Whenever", 10)])
def test_when_at_a_share_of_hit_points_comes_once_and_whenever_each_time(word, left):
    game = raid(ogre(f"{word} Ogre falls to half its hit points, heal it to full."))
    assert game.burn("Ogre", 4).bosses == {"Ogre": 6}
    assert game.burn("Ogre", 1).bosses == {"Ogre": 10}
    assert game.burn("Ogre", 5).bosses == {"Ogre": left}


def test_a_share_of_hit_points_is_crossed_only_from_above():
    game = raid(ogre("Whenever Ogre drops below 50% HP, each raider loses 1 life."))
    assert [game.burn("Ogre", n).life(0) for n in (5, 1, 1)] == [20, 19, 19]


def test_an_ability_may_last_while_hit_points_are_low():
    game = raid(ogre("As long as Ogre has 4 or fewer hit points, it has flying."))
    assert [game.burn("Ogre", n)["Ogre"].chars.has("flying") for n in (5, 1)] == [False, True]


@pytest.mark.parametrize(("word", "lives"), [("most", [17, 15]), ("least", [20, 12])])
def test_a_boss_may_single_out_a_raider(word, lives):
    text = f"Whenever Ogre is dealt damage, it deals 3 damage to the raider with the {word} life."
    game = raid(ogre(text), 2).burn("B", 5).burn("Ogre", 1)
    assert [game.life(0), game.life(1)] == lives


def test_r10_only_its_own_text_changes_its_counters():
    text = "Ogre enters with two rage counters on it.\n"
    text += "Remove a rage counter from Ogre: Put a +1/+1 counter on it."
    meddler = enchantment(
        "Forge", "Each other creature you control enters with an additional +1/+1 counter on it."
    )
    game = raid(ogre(text), dm=Side(battlefield=[meddler]))
    game.effect("Put three -1/-1 counters on target creature.", "Ogre")
    game.effect("Remove all counters from target creature.", "Ogre", by=1)
    game.effect("Proliferate.", by=1).say("Ogre")
    assert game["Ogre"].counters == {"rage": 2}
    game.activate("Ogre").resolve()
    assert (game["Ogre"].counters, game.size("Ogre")) == ({"rage": 1, "+1/+1": 1}, (4, 11))


@pytest.mark.parametrize("word", ["Wither", "Infect"])
def test_r10_wither_and_infect_just_take_hit_points(word):
    game = raid([BIG], [Side(battlefield=[creature("Rat", "4/9", word)])])
    game.attack("Rat").until(Step.END)
    assert (game.bosses, game.size("Ogre"), game["Ogre"].counters) == ({"Ogre": 6}, (3, 10), {})


@pytest.mark.parametrize(
    "text",
    [
        "Destroy all creatures.",
        "Exile all creatures.",
        "Each opponent sacrifices a creature.",
        "Return all creatures to their owners' hands.",
        "Exile all creatures, then return them to the battlefield under their owner's control.",
    ],
)
def test_r11_removal_takes_one_raiders_share(text):
    assert raid([BIG], 3).effect(text).bosses == {"Ogre": 20}


def test_r11_so_does_deathtouch_and_the_last_share_defeats_it():
    game = raid([BIG], [Side(battlefield=[creature("Asp", "1/9", "Deathtouch")]), Side()])
    assert game.attack("Asp").until(Step.MAIN2).bosses == {"Ogre": 9}
    game.effect("Exile target creature.", "Ogre")
    assert (game.winners, game["Ogre"].zone) == (("raiders",), Zone.GRAVEYARD)


@pytest.mark.parametrize(("removal", "left"), [("defeats", {}), ("immune", {"Ogre": 30})])
def test_r11_the_house_may_rule_otherwise(removal, left):
    assert raid([BIG], 3, removal=removal).effect("Exile all creatures.").bosses == left


def test_r11_a_boss_never_changes_controller():
    game = raid([BIG]).effect("Gain control of target creature.", "Ogre")
    assert game["Ogre"].controller == game.dm


def test_a_random_raider_is_picked_once_for_all_that_is_said_of_them():
    text = "A random raider loses 2 life and mills a card. That player loses 1 life."
    game = raid([BIG], 4)
    before = [(game.life(seat), len(game.game.players[seat].library)) for seat in range(4)]
    game.effect(text, by=game.dm)
    lost = [
        (life - game.life(seat), cards - len(game.game.players[seat].library))
        for seat, (life, cards) in enumerate(before)
    ]
    assert sorted(lost) == [(0, 0)] * 3 + [(3, 1)]


def test_the_raider_with_the_least_life_may_begin_a_sentence():
    bear = creature("Bear", "2/2")
    game = raid([BIG], [Side([bear]), Side([bear])]).effect("You lose 1 life.")
    game.effect("The raider with the least life sacrifices a creature.", by=game.dm)
    assert [each.controller for each in game.all("Bear") if each.zone == Zone.BATTLEFIELD] == [1]


def test_a_random_raider_is_never_taken_for_all_of_them():
    assert compile_text("Destroy all creatures a random raider controls.").unread
