import pytest

from manaquest.formats.encounter import dead_cards as dead
from tests.support.story import card, creature


@pytest.mark.parametrize(
    ("type_line", "text", "reason"),
    [
        ("Instant", "Counter target spell. Draw a card.", dead.ANSWERS_A_SPELL),
        ("Instant", "Destroy target attacking creature.", dead.WRONG_MOMENT),
        ("Instant", "Prevent all combat damage that would be dealt this turn.", dead.WRONG_MOMENT),
        (
            "Instant",
            "Target creature gets +0/+3 and gains reach until end of turn.",
            dead.WRONG_MOMENT,
        ),
        ("Sorcery", "Return target creature card from your graveyard to your hand.", dead.NO_CARDS),
        (
            "Sorcery",
            "As an additional cost to cast this spell, discard a card.\nDraw a card.",
            dead.NO_CARDS,
        ),
        (
            "Sorcery",
            "Search your library for a card, put it into your hand, then shuffle.",
            dead.NO_CARDS,
        ),
        (
            "Sorcery",
            "Search your library for a card, reveal it, put it into your hand, then shuffle.",
            dead.NO_CARDS,
        ),
        ("Sorcery", "Discard a card. If you do, draw two cards.", dead.NO_CARDS),
        ("Instant", "Destroy all attacking creatures.", dead.WRONG_MOMENT),
        ("Sorcery", "You gain 5 life.", dead.NO_LIFE),
        ("Artifact", "{T}: Add {C}{C}.", dead.NO_MANA),
        ("Enchantment", "Whenever a land you control enters, draw a card.", dead.NO_MANA),
        ("Enchantment", "Whenever you cycle a card, each opponent loses 1 life.", dead.NO_CARDS),
        ("Enchantment", "Whenever a creature you control blocks, draw a card.", dead.NO_BLOCKS),
        ("Instant", "Target creature gets +3/+3 until end of turn.", None),
        ("Instant", "Choose one —\n• Counter target spell.\n• Draw a card.", None),
        ("Sorcery", "Each opponent loses 2 life and you gain 2 life.", None),
        ("Sorcery", "Target player discards two cards.", None),
        ("Sorcery", "Destroy target land.", None),
        ("Artifact - Equipment", "Equipped creature gets +1/+1.\nEquip {1}", None),
        ("Land", "{T}: Add {C}.", None),
    ],
)
def test_what_does_nothing_for_the_dungeon(type_line, text, reason):
    assert dead.why_dead(card("Thing", type_line, text)) == reason


def test_a_creature_is_dead_only_if_it_cannot_stay():
    text = "Oak's power and toughness are each equal to the number of lands you control."
    assert dead.why_dead(creature("Oak", "*/*", text)) == dead.NO_MANA
    text = "When you control no Islands, sacrifice this creature."
    assert dead.why_dead(creature("Serpent", "5/5", text)) == dead.NO_MANA
    assert dead.why_dead(creature("Elf", "1/1", "{T}: Add {G}.")) is None
    assert dead.why_dead(creature("Bug", "0/0", "Bug enters with a +1/+1 counter on it.")) is None


def test_check_warns_of_a_dead_card_with_its_line(cli, tmp_path):
    path = tmp_path / "crypt.toml"
    path.write_text('kind = "encounter"\ndeck = """\n4 Goblin Piker\n1 polite refusal\n"""')
    code, out, _ = cli("check", path)
    assert code == 0
    assert f"{path}, line 4: Polite Refusal does nothing here: it answers a spell" in out
