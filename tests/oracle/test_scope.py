"""How far a word reaches: which object, which zone, which players and which part of a sentence."""

import pytest

from manaquest.cards import tree as t
from manaquest.oracle import compile_text
from tests.support.story import Side, creature, duel, enchantment

BEAR = creature("Bear", "2/2")


@pytest.mark.parametrize(
    "text",
    [
        "Whenever all creatures you control attack, draw a card.",
        "Whenever a creature dies, destroy all Equipment attached to that creature.",
        "Whenever this creature blocks a creature, destroy all Equipment attached to that creature"
        " at end of combat.",
        "Whenever this creature deals damage, roll a d6. You gain that much life.",
        "{T}: Add {U}. Spend this mana only to cast a kicked spell.",
        "{T}: This creature deals 1 damage to the player or planeswalker it's attacking.",
        "Whenever you play a land or cast a spell from exile, draw a card.",
        "Whenever an Elf or another Wizard you control dies, draw a card.",
        "Whenever a creature dies, return it to the battlefield at the beginning of the next end"
        " step. That creature is a Zombie in addition to its other types.",
        "{T}: Tap target creature. You may attach an Equipment you control to that creature. If you"
        " do, unattach it at the beginning of the next end step.",
        "{T}: This creature becomes a copy of target creature until end of turn, except it's 1/4"
        " and has flying.",
        "{T}: Exile the top card of your library. If it's a land card, you may put it onto the"
        " battlefield. If you don't, draw a card.",
        "{T}: Each player discards a card. Each opponent who can't loses 3 life.",
        "{T}: Put a charge counter on this creature. Then sacrifice it if it has five or more"
        " charge counters on it. When you do, destroy target creature.",
        "{T}: Choose a permanent you control. Tap target creature if it shares a color with that"
        " permanent.",
        "You may cast this spell as though it had flash if it targets a permanent you control.",
        "Whenever an Archer you control deals damage to a creature, that Archer deals that much"
        " damage to that creature's controller.",
        "{T}: Target creature you control deals damage equal to its power to any other target. Then"
        " sacrifice it.",
        "{T}: Until end of turn, target artifact becomes an artifact creature with base power and"
        " toughness 4/3. If it's your turn, it has base power and toughness 1/1 until end of turn"
        " instead.",
        "At the beginning of your end step, return this creature to its owner's hand unless you"
        " remove two oil counters from it.",
        "{T}: Target opponent gains control of another target permanent you control.",
        "{T}: Destroy target artifact. Tap another target creature.",
        "Whenever you cast a spell that targets this creature, put a +1/+1 counter on it.",
    ],
)
def test_what_could_reach_two_ways_is_left_unread(text):
    assert not any(
        isinstance(ability, t.Static | t.Triggered | t.Activated)
        and not any(isinstance(node, t.Unread) for node in t.walk(ability))
        for ability in compile_text(text, "Artifact").abilities
    )


@pytest.mark.parametrize(
    "second",
    [
        "it deals damage equal to that creature's mana value to target player.",
        "it deals 10 damage divided as you choose among any number of targets instead.",
    ],
)
def test_a_kicked_spell_deals_its_own_damage(second):
    text = (
        f"Kicker {{1}}\nGizmo deals 5 damage to target creature. If this spell was kicked, {second}"
    )
    face = compile_text(text, "Sorcery", "Gizmo")
    nodes = t.walk(face.abilities[-1])
    sources = [node.source for node in nodes if isinstance(node, t.DealDamage | t.DivideDamage)]
    assert sources == [t.THIS, t.THIS]


def test_the_controller_of_the_spell_that_is_countered_is_asked_to_pay():
    text = (
        "Whenever a creature you control becomes the target of a spell or ability an opponent"
        " controls, counter that spell or ability unless its controller pays 2 life."
    )
    game = duel(Side([enchantment("Veil", text), BEAR]), Side())
    game.effect("Destroy target creature.", "Bear", by=1).say(True).resolve()
    assert (game.life(0), game.life(1), game.names("graveyard", 0)) == (20, 18, ["Bear"])


def test_a_spell_may_target_you_or_a_creature_of_yours():
    text = (
        "Whenever an opponent casts a spell that targets you or a creature you control, draw a"
        " card."
    )
    game = duel(Side([enchantment("Toll", text), BEAR]), Side())
    assert len(game.effect("Tap target creature.", "Bear", by=1).names("hand", 0)) == 1


def test_a_card_that_is_milled_was_no_permanent():
    text = "If a permanent would be put into a graveyard, exile it instead."
    game = duel(Side([enchantment("Veil", text), BEAR]), Side())
    game.effect("Mill a card. Destroy all creatures.")
    assert (game.names("graveyard"), game.names("exile")) == (["Mountain", "Trick"], ["Bear"])


def test_a_delay_that_comes_first_chooses_its_targets_when_it_is_over():
    game = duel(Side([BEAR]), Side())
    game.effect("At the beginning of the next end step, destroy target creature.")
    assert game.until("end").say("Bear").resolve().names("battlefield") == []


def test_a_face_down_permanent_is_seen_to_be_turned_face_up():
    text = "Whenever a face-down permanent you control is turned face up, you gain 1 life."
    game = duel(Side([enchantment("Watch", text)], library=[BEAR]), Side())
    game.effect("Manifest the top card of your library.")
    assert (
        game.effect("Turn target creature face up.", [[game.game.permanents[-1].id]]).life(0) == 21
    )


def test_a_search_that_is_declined_shuffles_nothing():
    text = (
        "You may search your library and/or graveyard for a land card and put it into your hand. If"
        " you search your library this way, shuffle."
    )
    game = duel(Side(), Side()).effect(text).say(False)
    assert t.EventKind.SHUFFLE not in [event.kind for event in game.state.history]


def test_a_teammate_s_own_turn_is_a_turn_other_than_yours():
    (static,) = compile_text(
        "During turns other than yours, you have hexproof.", "Artifact"
    ).abilities
    assert static.while_ == t.Untrue(t.TurnOf(t.YOU))


def test_the_next_creature_to_deal_damage_need_not_be_chosen():
    text = "The next time a creature would deal damage to you this turn, prevent that damage."
    game = duel(Side([BEAR, creature("Cub", "1/1")]), Side()).effect(text, by=1)
    assert game.attack("Cub").until("main2").life(1) == 20


def test_the_first_time_each_turn_counts_every_player_s_spells():
    text = (
        "Whenever this creature becomes the target of a spell or ability for the first time each"
        " turn, you gain 1 life."
    )
    game = duel(Side([creature("Cub", "1/1", text)]), Side())
    for seat in (0, 1):
        game.effect("Tap target creature.", "Cub", by=seat)
    assert game.life(0) == 21


def test_a_ninja_attacks_whom_the_returned_creature_attacked():
    ninja = creature("Ninja", "3/3", "Ninjutsu {0}")
    game = duel(Side([BEAR], [ninja]), Side(), Side()).attack("Bear", at="C").until("blockers")
    game.activate("Ninja").resolve().until("main2")
    assert ([game.life(seat) for seat in (1, 2)], game["Bear"].zone) == ([20, 17], "hand")
