import pytest

from manaquest.sim.generating.judging import is_good_monster, role_of, threat
from tests.support.story import card, creature


@pytest.mark.parametrize(
    "text",
    [
        "At the beginning of your upkeep, sacrifice a creature.",
        "At the beginning of the end step, sacrifice this creature.",
        "When this creature enters, it deals 2 damage to each other creature.",
        "When this creature enters, return a creature you control to its owner's hand.",
        "When this creature enters, target opponent creates a 2/2 green Wolf creature token.",
        "Other creatures you control get -1/-1.",
        "Sacrifice this creature: Target player loses 1 life.",
        "This creature can't attack unless defending player controls an Island.",
        "Defender",
        "{B}: Regenerate this creature.",
        "Prevent all damage that would be dealt to this creature.",
        "Other creatures you control have indestructible.",
    ],
)
def test_a_creature_that_spoils_a_dungeon_is_passed_over(text):
    assert not is_good_monster(creature("Brute", "3/3", text))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "This creature can't block.",
        "This creature attacks each combat if able.",
        "When this creature enters, you lose 2 life.",
        "When this creature enters, destroy target creature.",
        "When this creature dies, each opponent sacrifices a creature.",
        "Creatures your opponents control get -1/-1.",
    ],
)
def test_a_drawback_that_a_dungeon_does_not_feel_is_none(text):
    assert is_good_monster(creature("Brute", "3/3", text))


@pytest.mark.parametrize(
    ("type_line", "text", "role"),
    [
        ("Instant", "Thing deals 3 damage to any target.", "strike"),
        ("Sorcery", "Create two 2/2 black Zombie creature tokens.", "muster"),
        ("Enchantment", "Zombies you control get +1/+1.", "boon"),
        ("Artifact - Equipment", "Equipped creature gets +2/+0.\nEquip {1}", "treasure"),
        ("Enchantment", "Elves you control get +1/+1.", None),
        ("Instant", "Destroy target creature with flying.", None),
        ("Instant", "Destroy target artifact.", None),
        ("Sorcery", "Destroy all creatures.", None),
        ("Instant", "Target creature gets +3/+3 until end of turn.", None),
        ("Instant", "Counter target spell.", None),
    ],
)
def test_a_spell_must_be_good_in_any_room(type_line, text, role):
    assert role_of(card("Thing", type_line, text), "Zombie") == role


def test_only_abilities_that_a_dungeon_can_count_on_add_threat():
    def of(text):
        return threat(creature("Brute", "2/2", text))

    token = "create a 1/1 red Goblin creature token."
    assert of("") == of("{T}: Add {G}.") == of(f"Whenever you gain life, {token}") == 2
    assert 2 < of(f"When this creature enters, {token}") < of(f"{{4}}: {token.capitalize()}")
