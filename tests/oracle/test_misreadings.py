"""Kinds of text that were once read wrongly, played through the engine."""

from manaquest.cards import tree as t
from manaquest.oracle import compile_text
from tests.support.story import Side, card, creature, duel

BEAR = creature("Bear", "2/2")


def cast(text, own=None, foe=None):
    own = own or Side()
    own.hand = [*own.hand, card("Spell", "Sorcery", text)]
    return duel(own, foe or Side()).cast("Spell").resolve()


def test_each_creature_hurts_only_itself():
    wall, ogre = creature("Wall", "1/3"), creature("Ogre", "3/3")
    game = cast("Each creature deals damage to itself equal to its power.", Side([wall, ogre]))
    assert game.names("battlefield") == ["Wall"]


def test_the_rest_leaves_out_a_card_that_was_revealed_and_taken():
    text = (
        "Look at the top two cards of your library. You may reveal a creature card from among them"
        " and put it into your hand. Put the rest on the bottom of your library in a random order."
    )
    game = cast(text, Side(library=[BEAR, "Island", "Swamp"])).say(True)
    assert (game.names("hand"), game.names("library")) == (["Bear"], ["Island", "Swamp"])


def test_a_card_exiled_as_a_cost_is_the_exiled_card():
    text = "Exile a card from your graveyard: You gain life equal to the exiled card's power."
    game = duel(Side([card("Urn", "Artifact", text)], graveyard=[BEAR]), Side())
    assert game.activate("Urn").resolve().life(0) == 22


def test_mana_for_each_is_chosen_each_time():
    assert compile_text("Add {B} or {G} for each creature.").abilities[0].effect.mixed


def test_a_card_is_colourless_in_every_zone():
    (ability,) = compile_text("Gizmo is colorless.", "Instant", "Gizmo").abilities
    assert (ability.zone, ability.defining) == (None, True)


def test_a_card_that_may_be_cast_is_no_spell_yet():
    text = "Reveal the top card of your library. If it's an instant spell, draw a card."
    assert t.Is("spell") not in t.walk(compile_text(text).abilities[0])


def test_what_follows_a_conditional_arrival_shares_its_condition():
    text = (
        "Reveal the top card of your library. If it's a creature card, put it onto the battlefield."
        " That creature gains haste until end of turn."
    )
    _, guarded = compile_text(text).abilities[0].effect.steps
    assert t.Keyword in map(type, t.walk(guarded.then))
