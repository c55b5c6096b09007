"""Tokens and copies (CR 111, 707)."""

from manaquest.cards.zones import Step
from tests.support.story import Side, creature, duel, enchantment, instant

BEAR = creature("Bear", "2/2", cost="{1}{G}")
CLONE = creature(
    "Clone", "0/0", "You may have Clone enter as a copy of any creature on the battlefield."
)
TWIN = "Create a token that's a copy of target creature."
FORK = "Copy target instant or sorcery spell. You may choose new targets for the copy."


def sizes(game, name):
    return [(each.chars.power, each.chars.toughness) for each in game.all(name)]


def test_a_copy_takes_what_is_printed_and_nothing_else():
    game = duel(Side([BEAR]), Side()).effect(
        "Put a +1/+1 counter on target creature. Tap it.", "Bear"
    )
    game.effect("Target creature gets +3/+3 until end of turn.", at="Bear").effect(TWIN, at="Bear")
    token = game.all("Bear")[1]
    assert (sizes(game, "Bear"), token.tapped, token.chars.mana_value) == (
        [(6, 6), (2, 2)],
        False,
        2,
    )


def test_a_clone_enters_with_the_abilities_that_it_copied_and_dies_as_itself():
    text = "Monk enters with a +1/+1 counter on it.\nWhen Monk enters, you gain 2 life."
    game = duel(Side(hand=[CLONE]), Side([creature("Monk", "1/1", text)]))
    game.cast("Clone").resolve().say(True).resolve()
    assert (sizes(game, "Monk"), game.life(0)) == ([(2, 2), (2, 2)], 22)
    assert "Clone" in game.effect("Destroy all creatures.").names("graveyard", 0)


def test_a_clone_of_nothing_dies():
    game = duel(Side(hand=[CLONE]), Side()).cast("Clone").until(Step.END)
    assert game["Clone"].zone == "graveyard"


def test_a_copy_of_a_copy_keeps_its_exceptions():
    """CR 707.9b."""
    game = duel(Side(), Side([BEAR])).effect(TWIN[:-1] + ", except it has flying.", at="Bear")
    game.effect("Create a token that's a copy of target creature you control.", at="Bear")
    assert [each.chars.has("flying") for each in game.all("Bear")] == [False, True, True]


def test_becoming_a_copy_keeps_counters_and_ends_with_the_turn():
    game = duel(Side([BEAR]), Side([creature("Wurm", "6/6")]))
    game.effect("Put a +1/+1 counter on target creature.", at="Bear")
    game.effect(
        "Target creature becomes a copy of another target creature until end of turn.",
        ["Bear", "Wurm"],
    )
    assert sizes(game, "Wurm") == [(7, 7), (6, 6)]
    assert game.until(Step.UPKEEP).size("Bear") == (3, 3)


def test_a_copy_of_a_spell_keeps_x_and_may_aim_elsewhere_but_is_not_cast():
    blaze = instant("Blaze", "Blaze deals X damage to any target.", "{X}")
    monk = creature("Monk", "1/1", "Prowess")
    game = duel(Side(["Mountain"] * 3, [blaze]), Side([monk])).cast("Blaze").say(3).say("B")
    game.effect(FORK, at="Blaze", by=1).say("A").resolve()
    assert (game.life(0), game.life(1), game.size("Monk")) == (17, 17, (2, 2))
    assert len(game.all("Blaze")) == 1


def test_a_copy_of_a_creature_spell_becomes_a_token():
    game = duel(Side(["Forest"] * 2, [BEAR]), Side()).cast("Bear")
    game.effect("Copy target creature spell.", at="Bear")
    assert [each.token for each in game.all("Bear")] == [True, False]


def test_storm_counts_every_players_earlier_spells():
    game = duel(Side(hand=[instant("Rain", "You gain 1 life.\nStorm")]), Side())
    game.effect("Untap all lands.").effect("Untap all lands.", by=1).cast("Rain").resolve()
    assert game.life(0) == 23


def test_proliferate_adds_one_of_each_kind_to_what_is_chosen():
    game = duel(Side([BEAR]), Side()).effect("Put two +1/+1 counters on target creature.", "Bear")
    game.effect("Each player gets a poison counter.").effect("Proliferate.").say("Bear", "B")
    assert [game[name].counters for name in ("Bear", "A", "B")] == [
        {"+1/+1": 3},
        {"poison": 1},
        {"poison": 2},
    ]


def test_a_copy_of_a_face_down_creature_is_a_blank_two_two():
    game = (
        duel(Side(["Plains"] * 3, [creature("Sphinx", "5/5", "Morph {9}", "{7}")]), Side())
        .cast("Sphinx")
        .resolve()
    )
    game.effect("Create a token that's a copy of target creature.", at="Face-down card")
    assert sizes(game, "Face-down card") == [(2, 2), (2, 2)]


def test_a_token_copy_of_a_kicked_creature_was_not_kicked():
    elf = creature("Elf", "1/1", "Kicker {0}\nWhen Elf enters, if it was kicked, you gain 3 life.")
    game = duel(Side(hand=[elf]), Side()).cast("Elf").say(True).resolve()
    assert game.effect("Create a token that's a copy of target creature.", at="Elf").life(0) == 23


def test_token_doublers_multiply():
    text = (
        "If an effect would create one or more tokens under your control, it creates "
        "twice that many of those tokens instead."
    )
    game = duel(Side([enchantment("Lives", text)] * 2), Side())
    assert len(game.effect("Create two 1/1 red Goblin creature tokens.").all("Goblin Token")) == 8
