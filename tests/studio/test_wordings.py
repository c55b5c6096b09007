import pytest
from msgspec.structs import replace

from manaquest.cards.card import Face
from manaquest.oracle import compile_face
from manaquest.studio.wordings import advice_for, stumble

OGRE, BOSS = "Creature — Ogre", "Final Boss — Dragon"


def face(type_line, text):
    return Face("Grok", type_line, text=text, power="1", toughness="1")


@pytest.mark.parametrize(
    ("type_line", "typed", "meant"),
    [
        ("Trap", "Everyone loses 3 health", "Each player loses 3 life."),
        ("Trap", "Summon two 1/1 goblins.", "Create two 1/1 Goblin creature tokens."),
        (
            "Trap",
            "Each oponent discards a random card.",
            "Each opponent discards a card at random.",
        ),
        ("Trap", "Reveal 2 extra cards.", "Reveal 2 more cards."),
        ("Instant", "Scry 1. Destory target artifact.", "Scry 1. Destroy target artifact."),
        (
            "Instant",
            "Choose one —\n• Kill a goblin.\n• Scry 1.",
            "Choose one —\n• Destroy a Goblin.\n• Scry 1.",
        ),
        (
            "Instant",
            "Target creature gest +1/+1 until end of turn.",
            "Target creature gets +1/+1 until end of turn.",
        ),
        (OGRE, 'Ogres have "{T}: You gain 1 lif."', 'Ogres have "{T}: You gain 1 life."'),
        (OGRE, "Trample, vigilence", "Trample, vigilance"),
        (OGRE, "Haste (It is quick.)\nFlyng", "Haste (It is quick.)\nFlying"),
        (OGRE, "Tap: draw a card.", "{T}: Draw a card."),
        (
            OGRE,
            "Every time Grok attacks you gain 1 life.",
            "Whenever Grok attacks, you gain 1 life.",
        ),
        (
            BOSS,
            "Deep 1\nWhen Grok attacks, each raider takes 2 damage.",
            "Deep 1\nWhen Grok attacks, Grok deals 2 damage to each raider.",
        ),
        (
            "Chamber",
            "When you walk into this room, you lose 2 life.",
            "When you enter this room, you lose 2 life.",
        ),
    ],
)
def test_the_first_wording_is_what_was_meant_and_every_one_compiles(type_line, typed, meant):
    (advice,) = advice_for(card := face(type_line, typed))
    assert advice.wordings[0].text == meant
    for wording in advice.wordings:
        assert compile_face(replace(card, text=wording.text)).unread == ()


def test_an_instruction_on_a_permanent_is_given_a_time():
    (advice,) = advice_for(face(OGRE, "Draw a card."))
    assert "When this creature enters, draw a card." in [each.phrase for each in advice.wordings]


def test_nonsense_gets_no_wording_and_a_sound_text_no_advice():
    assert [each.wordings for each in advice_for(face("Trap", "Xyzzy plugh"))] == [()]
    assert advice_for(face("Trap", "Draw a card.")) == ()


def test_each_faulty_line_is_mended_by_itself():
    first, second = advice_for(face(OGRE, "Flyng\nHaste\nTrampel"))
    assert first.wordings[0].text == "Flying\nHaste\nTrampel"
    assert second.wordings[0].text == "Flyng\nHaste\nTrample"


def test_the_word_that_stopped_the_reading_is_found_past_the_cards_name():
    phrase = "Whenever Grok attacks, Grok gets angry."
    start, end = stumble(face(OGRE, phrase), phrase)
    assert phrase[start:end] == "angry"


def test_check_gives_the_same_hints(cli, tmp_path):
    path = tmp_path / "traps.toml"
    path.write_text('kind = "traps"\n[[traps]]\nname = "Pit"\ntext = "Kill target monster."\n')
    hint = f'Hint: {path}, line 4: for "Kill target monster.", try "Destroy target creature."'
    assert hint in cli("check", path).out
