"""E26-E31, in Encounter Magic."""

import pytest

from manaquest.cards.zones import Step
from manaquest.engine import decisions as d
from manaquest.engine.match import Match
from manaquest.engine.perspective import Perspective
from manaquest.formats.encounter import OFFERING
from manaquest.formats.encounter.state import Pile
from manaquest.formats.shared.autopilot import AUTOPILOT
from tests.support.encounters import WALL, arrange, encounter
from tests.support.story import Side, card, creature

RAT = creature("Rat", "1/1")
SQUIRE = creature("Squire", "2/2")
KNIGHT = creature("Knight", "3/3")
GIANT = creature("Giant", "5/5")


def spell(text):
    return card("Spell", "Sorcery", text)


def host(game, name):
    return game.game.entity(game[name].attached_to).name


def test_e26_every_creature_that_can_attack_does_however_unwisely():
    game = encounter([RAT, SQUIRE, WALL], [Side([GIANT])]).until(Step.BLOCKERS, turn=2)
    assert {game.game.objects[id].name for id in game.state.combat.attackers} == {"Rat", "Squire"}


def test_e27_abilities_are_used_before_combat_on_its_own_turn_only():
    game = encounter(["Dragon Hatchling"])
    assert game.until(Step.END).size("Dragon Hatchling") == (0, 1)
    assert game.until(Step.BEGIN_COMBAT).size("Dragon Hatchling") == (1, 1)


def test_e27_equipment_goes_to_the_strongest_and_is_not_equipped_again():
    game = encounter([RAT, SQUIRE, "Sharpened Pitchfork"]).next_round(3)
    assert host(game, "Sharpened Pitchfork") == "Squire"
    assert sum("uses every ability" in line for line in game.log) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Flying\n{R}: This creature gains flying until end of turn.",
        "{T}: You gain 1 life.",
        "{1}: Return this creature to its owner's hand.",
        "{T}: Target creature can't be blocked this turn.",
        "{T}: Destroy target creature.",
    ],
)
def test_e27_an_ability_that_would_do_no_good_is_not_used(text):
    game = encounter([creature("Imp", "1/1", text)]).next_round()
    assert (game.life(0), game.log.has("uses every ability")) == (19, False)


@pytest.mark.parametrize(
    ("text", "slimes"),
    [
        ("{4}: Create a token that's a copy of this creature.", 3),
        (
            "{4}: Monstrosity 1.\nWhen this creature becomes monstrous, "
            "create a token that's a copy of this creature.",
            2,
        ),
    ],
)
def test_e27_a_token_makes_no_copies(text, slimes):
    game = encounter([creature("Slime", "0/1", text)]).next_round(2)
    assert game.dungeon == ["Slime"] * slimes


def test_e27_the_weakest_is_sacrificed_for_another_to_gain():
    game = encounter([SQUIRE, RAT, KNIGHT, "Demonmail Hauberk"]).next_round()
    assert game.dungeon == ["Squire", "Knight", "Demonmail Hauberk"]
    assert host(game, "Demonmail Hauberk") == "Knight"


def test_e27_neither_the_last_creature_nor_the_boss_is_sacrificed():
    assert encounter([RAT, "Demonmail Hauberk"]).next_round().dungeon[0] == "Rat"
    game = encounter([RAT, KNIGHT, "Demonmail Hauberk"], boss=RAT).next_round()
    assert game.dungeon == ["Rat", "Knight", "Demonmail Hauberk"]
    assert (
        encounter([creature("Bomb", "0/1", "Sacrifice this creature: Draw a card.")])
        .next_round()
        .dungeon
    )


def test_e27_a_spell_waits_on_a_spare_creature_too():
    assert encounter([RAT, "Feed the Kiln"]).names(Pile.ASIDE) == ["Feed the Kiln"]
    game = encounter([KNIGHT, RAT, "Feed the Kiln"])
    assert (game.dungeon, game.life(0)) == (["Knight"], 15)


def test_e28_help_goes_to_the_dungeon_and_harm_to_the_party_whatever_the_card_is_called():
    boon = card(
        "Terrible Doom", "Enchantment - Aura", "Enchant creature\nEnchanted creature gets +1/+1."
    )
    bane = card(
        "Sweet Blessing", "Enchantment - Aura", "Enchant creature\nEnchanted creature can't block."
    )
    game = encounter([KNIGHT, boon, bane], [Side([SQUIRE, GIANT])])
    assert (host(game, "Terrible Doom"), host(game, "Sweet Blessing")) == ("Knight", "Giant")


def test_e28_with_only_wrong_side_targets_a_spell_is_set_aside():
    game = encounter([RAT, "Burn the Impure"])
    assert (game.dungeon, game.names(Pile.ASIDE)) == (["Rat"], ["Burn the Impure"])
    game = encounter(["Goblin War Paint", WALL], [Side([RAT])], room_size=1)
    assert game.log.has("Goblin War Paint is set aside: it could only help the party")


@pytest.mark.parametrize("trap", ["Wall Darts", "Murder Holes"])
def test_e28_with_only_wrong_side_targets_a_trap_does_nothing(trap):
    assert encounter([RAT], traps=(trap,), starting_traps=1).next_round().dungeon == ["Rat"]


@pytest.mark.parametrize(("verb", "left"), [("you may destroy", ["Imp"]), ("destroy", [])])
def test_e28_so_does_an_optional_ability_but_not_a_mandatory_one(verb, left):
    imp = creature("Imp", "1/1", f"When this creature enters, {verb} target creature.")
    assert encounter([imp, WALL], room_size=1).dungeon == left


def test_e28_it_picks_a_mode_that_does_it_good():
    game = encounter(
        [RAT, spell("Choose one —\n• Destroy target creature.\n• Each opponent loses 3 life.")]
    )
    assert (game.dungeon, game.life(0)) == (["Rat"], 17)


def test_e29_harm_that_can_target_a_player_does():
    game = encounter([WALL, "Lightning Bolt", "Blisterstick Shaman"], [Side([RAT])])
    assert (game.life(0), game.names("battlefield", 0)) == (16, ["Rat"])


def test_e29_divided_damage_all_goes_to_a_player():
    arc = spell("Spell deals 3 damage divided as you choose among one, two, or three targets.")
    assert encounter([WALL, arc], [Side([RAT])]).life(0) == 17


@pytest.mark.parametrize(
    ("party", "victim"),
    [
        ([SQUIRE, GIANT, KNIGHT], 1),
        (
            [
                KNIGHT,
                creature("Golem", "9/9", "Indestructible"),
                creature("Elf", "8/8", "Hexproof"),
            ],
            0,
        ),
        ([creature("Tough", "3/4"), KNIGHT], 1),
        ([KNIGHT, creature("Twin", "3/3")], 0),
    ],
    ids=["highest power", "meaningful and legal", "lower toughness", "earlier arrival"],
)
def test_e30_it_aims_at_the_strongest_that_it_can_affect(party, victim):
    game = encounter([WALL, spell("Destroy target creature.")], [Side(party)])
    assert game.names("graveyard") == [party[victim].name]


def test_e30_damage_prefers_a_creature_that_it_kills():
    game = encounter([WALL, "Burn the Impure"], [Side([SQUIRE, GIANT, KNIGHT])])
    assert game.names("graveyard") == ["Knight"]


def test_e30_it_does_not_grant_what_a_creature_has():
    wings = card("Wings", "Enchantment - Aura", "Enchant creature\nEnchanted creature has flying.")
    assert host(encounter([creature("Drake", "5/5", "Flying"), RAT, wings]), "Wings") == "Rat"


def test_e31_every_choice_is_logged_with_its_reason():
    game = encounter(["Goblin Fireslinger", RAT, "Burn the Impure"], [Side([SQUIRE])]).next_round()
    assert [line for line in game.log if line.endswith(").")] == [
        "The strongest creature that the damage kills (E30).",
        "It uses every ability that it can, once a turn (E27).",
        "It goes for a player whenever it can (E29).",
        "Every creature that can attack does (E26).",
    ]


def test_e31_a_game_master_and_the_autopilot_can_take_turns_at_any_decision():
    state = arrange([RAT, "Shock", "Lava Axe", "Burn the Impure"], [["Mountain"] * 9]).new_state(1)
    match, master = Match(OFFERING.rules, state), 1
    match.answer(d.Answer(0, (1,)))
    assert isinstance(match.now.decision, d.Order)
    match.answer(d.Answer(master, (1, 0, 2)))
    match.answer(
        AUTOPILOT.decide(
            Perspective(match.now.game, master, match.now.decision), match.now.decision
        )
    )
    assert [each.name for each in match.now.game.contents("stack")] == ["Lava Axe"]
    match.answer(d.Answer(master))
    match.answer(d.Answer(0))
    (rat,) = match.now.game.permanents
    match.answer(d.Answer(master, (rat.id,)))
    assert list(match.now.game.contents("stack")[0].context.targets.values()) == [(rat.id,)]


def test_e28_an_equipment_that_attaches_itself_as_it_enters_is_a_help():
    text = "When Hook enters, attach it to target creature. Untap that creature."
    hook = card("Hook", "Artifact - Equipment", text)
    assert host(encounter([RAT, hook, "Greatsword"], [Side([GIANT])]), "Hook") == "Rat"
