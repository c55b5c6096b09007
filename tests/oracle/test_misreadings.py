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


def test_what_follows_a_delayed_instruction_waits_with_it():
    text = "Whenever this creature attacks, tap it at end of combat, then untap it."
    (ability,) = compile_text(text, "Artifact").abilities
    assert ability.effect.trigger.effect == t.Do((t.Tap(t.THIS), t.Untap(t.THIS)))


def test_a_spell_that_was_kicked_is_what_deals_the_damage():
    text = "Kicker {0}\nTap target creature. If this spell was kicked, it deals 2 damage to you."
    assert t.DealDamage(2, t.YOU) in t.walk(compile_text(text).abilities[-1])


def test_an_aura_sees_its_creature_die_from_the_battlefield():
    text = "When enchanted creature dies, return this card from your graveyard to the battlefield."
    assert compile_text(text, "Enchantment").abilities[0].zone == "battlefield"


def test_this_way_counts_only_the_kind_that_is_named():
    text = "Mill three cards. Draw a card. You gain 2 life for each creature card milled this way."
    assert cast(text, Side(library=[BEAR, "Island", BEAR, BEAR])).life(0) == 24


def test_a_reflexive_trigger_knows_the_event_of_its_ability():
    text = "Whenever a creature enters, you may pay {0}. When you do, destroy that creature."
    game = duel(Side([card("Trap", "Artifact", text)], [BEAR]), Side())
    assert game.cast("Bear").resolve().say(True).resolve()["Bear"].zone == "graveyard"


def test_the_chosen_card_is_not_merely_the_latest_card():
    text = "Choose target card in your graveyard. Sacrifice an artifact. Exile the chosen card."
    assert compile_text(text).abilities[0].effect.steps[-1] == t.Move(t.Targeted())


def test_a_card_that_one_condition_passed_over_is_there_for_the_next():
    text = (
        "Reveal the top card of your library. If it's a land card, put it onto the battlefield. If"
        " it's a creature card, put it into your hand. You gain life equal to its power."
    )
    game = cast(text, Side(library=[BEAR]))
    assert (game.names("hand"), game.life(0)) == (["Bear"], 22)


def test_a_card_that_was_not_put_onto_the_battlefield_goes_elsewhere():
    text = (
        "Look at the top card of your library. You may put it onto the battlefield. If you don't"
        " put it onto the battlefield, put it into your hand."
    )
    assert cast(text, Side(library=[BEAR])).say(False).names("hand") == ["Bear"]
    assert cast(text, Side(library=[BEAR])).say(True).names("battlefield") == ["Bear"]


def test_if_you_do_not_speaks_of_the_card_where_it_still_is():
    text = (
        "Look at the top card of your library. You may exile it. If you don't, put it into your"
        " hand."
    )
    assert cast(text, Side(library=[BEAR])).say(False).names("hand") == ["Bear"]


def test_a_delayed_trigger_has_not_yet_moved_what_the_next_sentence_speaks_of():
    text = (
        "Return a creature card from your graveyard to the battlefield. Exile it at the beginning"
        " of the next end step. If it would leave the battlefield, exile it instead of putting it"
        " anywhere else. Destroy all creatures."
    )
    assert cast(text, Side(graveyard=[BEAR]))["Bear"].zone == "exile"


def test_a_trailing_condition_does_not_govern_the_next_sentence():
    text = "Target creature gets +1/+1 until end of turn if you control an Elf. Then tap it."
    game = duel(Side([BEAR], [card("Spell", "Sorcery", text)]), Side())
    assert game.cast("Spell", "Bear").resolve()["Bear"].tapped


def test_no_creature_becomes_a_copy_of_itself():
    text = "Tap target creature. Each creature becomes a copy of that creature until end of turn."
    assert t.BecomeCopy(t.Targeted()) in t.walk(compile_text(text).abilities[0])


def test_a_new_token_is_not_what_is_asked_to_be_a_card():
    text = (
        "Reveal the top card of your library. If it's a creature card, create a Food token. If it's"
        " a land card, you gain 2 life."
    )
    assert cast(text, Side(library=["Island"])).life(0) == 22


def test_a_qualifier_after_two_whole_nouns_belongs_to_the_second():
    text = "Counter target Wall spell or creature spell with flying."
    wall, flier = compile_text(text).abilities[0].effect.what.among.filter.parts
    assert (t.HasKeyword("flying") in wall.parts, t.HasKeyword("flying") in flier.parts) == (
        False,
        True,
    )


def test_a_creature_that_died_was_still_attacking():
    martyr = creature(
        "Martyr", "1/1", "When this creature dies, if it was attacking, you gain 2 life."
    )
    game = duel(Side([martyr]), Side([BEAR])).attack("Martyr").block(("Bear", "Martyr"))
    assert game.until("main2").life(0) == 22


def test_a_ban_on_each_opponent_can_speak_of_that_player():
    text = (
        "Each player can't cast spells with mana value greater than the number of lands that player"
        " controls."
    )
    cub = creature("Cub", "1/1", cost="{1}")
    assert duel(Side([card("Law", "Artifact", text), "Forest"], [cub]), Side()).options("Cub")


def test_it_is_not_the_object_that_a_duration_names():
    text = (
        "Flying\n{T}: For as long as this creature remains on the battlefield, gain control of"
        " target creature, it loses all abilities, and it can't attack or block."
    )
    game = duel(Side([creature("Dragon", "4/3", text)]), Side([creature("Bird", "1/1", "Flying")]))
    game.activate("Dragon", at="Bird").resolve()
    assert [game[name].chars.has("flying") for name in ("Dragon", "Bird")] == [True, False]


def test_targets_from_an_opponents_graveyard_are_all_from_one():
    spell = card("Spell", "Sorcery", "Exile two target cards from an opponent's graveyard.")
    game = duel(Side(hand=[spell]), Side(graveyard=[BEAR] * 2), Side(graveyard=["Swamp"] * 2))
    assert game.cast("Spell").say("C").offered() == ["Swamp", "Swamp"]


def test_whoever_is_told_to_put_cards_in_any_order_orders_them():
    text = (
        "Put up to two target cards from an opponent's graveyard on top of their library in any"
        " order."
    )
    game = duel(Side(hand=[card("Spell", "Sorcery", text)]), Side(graveyard=[BEAR, "Swamp"]))
    game.cast("Spell", [["Bear", "Swamp"]]).resolve()
    assert (game.decision.purpose, game.decision.seats) == ("library_order", (0,))
