"""Each question says what it is for, and the log and the cards tell what was chosen."""

import pytest

from manaquest.cards.card import Card, Face
from manaquest.server.protocol import prompts as p
from tests.server.table.party import ANN, BOB
from tests.support.story import Side, card, creature, enchantment, instant

BEAR, WOLF = creature("Bear", "2/2"), creature("Wolf", "3/3")
CHARM = instant("Charm", "Choose one —\n• Destroy target creature.\n• Target player draws a card.")


def test_a_second_target_is_told_from_the_first(scene):
    text = "Target creature you control fights target creature you don't control."
    ann = scene(Side([BEAR], [instant("Brawl", text)]), Side([WOLF]))["ann"]
    ann.play("Brawl")
    assert (ann.prompt.text, ann.prompt.quotation) == ("Choose the first target for Brawl.", text)
    ann.choose("Bear")
    assert ann.prompt.text == "Choose the second target for Brawl."
    assert ann.prompt.earlier == (ann.id_of("Bear"),)


def test_a_mode_is_quoted_as_it_is_aimed_and_is_shown_to_whoever_may_respond(scene):
    sides = Side(hand=[CHARM]), Side([WOLF], [CHARM])
    ann, bob = scene(*sides, members=(ANN, BOB)).guests.values()
    ann.play("Charm")
    assert ann.prompt.text == "Choose a mode for Charm."
    ann.respond(0)
    assert ann.prompt.text == "Choose a target for Charm."
    assert ann.prompt.quotation == "Destroy target creature."
    ann.choose("Wolf")
    assert bob.view.cards[bob.view.stack[0].id].notes == ("Chosen: Destroy target creature.",)
    assert bob.log == ['A casts Charm, choosing "Destroy target creature", targeting Wolf.']


def test_an_optional_effect_is_quoted_from_the_ability_that_resolves(scene):
    entering = "When this creature enters, you may draw a card."
    seer = creature("Seer", "1/1", f"When this creature dies, you may draw a card.\n{entering}")
    ann = scene(Side(hand=[seer]), Side())["ann"]
    ann.play("Seer")
    assert (ann.prompt.quotation, ann.prompt.yes) == (entering, "Yes")


def test_a_kicker_is_asked_for_by_name_and_told(scene):
    kicked = instant("Rest", "Kicker {R}\nYou gain 1 life. If this spell was kicked, draw a card.")
    ann = scene(Side(["Mountain"], [kicked]), Side())["ann"]
    ann.play("Rest")
    assert (ann.prompt.text, ann.prompt.no) == ("Kicker for Rest: pay {R}?", "Don't pay")
    assert ann.prompt.quotation.endswith("was kicked, draw a card.")
    ann.respond(1)
    assert ann.log[0] == "A casts Rest with kicker."


def test_a_scry_shows_the_cards_as_they_lie_and_tells_where_they_went(scene):
    side = Side(hand=[instant("Peek", "Scry 2.")], library=[WOLF, BEAR, "Mountain"])
    ann = scene(side, Side())["ann"]
    ann.play("Peek")
    assert [ann.view.cards[id].name for id in ann.prompt.options] == ["Wolf", "Bear"]
    assert (ann.prompt.text[:7], ann.prompt.none) == ("Scry 2.", "Keep on top")
    ann.choose("Wolf")
    assert ann.log[-1] == "A scries 2, and puts 1 on the bottom."
    assert (ann.names(0, "library"), ann.seat(0).known_on_top) == (["Bear", "Wolf"], 1)


def test_finding_nothing_is_not_the_main_button(scene):
    text = "Search your library for a land card, put it into your hand, then shuffle."
    ann = scene(Side(hand=[instant("Map", text)]), Side())["ann"]
    ann.play("Map")
    assert (ann.prompt.none, ann.prompt.harmless) == ("Find nothing", False)
    ann.respond()
    assert ann.log[1:] == ["A searches their library.", "A shuffles their library."]


def test_a_choice_says_where_the_card_goes(scene):
    text = "Put a card from your hand on top of your library."
    ann = scene(Side(hand=[instant("Stow", text), BEAR, WOLF]), Side())["ann"]
    ann.play("Stow")
    assert ann.prompt.text == "Choose a card to put on top of the library."


def test_only_what_a_click_surely_means_is_played_without_a_menu(scene):
    dear = creature("Titan", "9/9", "Cycling {0}", cost="{9}")
    masked = creature("Mask", "9/9", "Morph {5}", cost="{9}")
    bomb = creature("Bomb", "1/1", "Sacrifice this creature: You gain 1 life.")
    ann = scene(Side([bomb, *["Mountain"] * 3], [BEAR, dear, masked]), Side())["ann"]
    plays = {ann.view.cards[play.card].name: play for play in ann.prompt.plays}
    assert {name for name, play in plays.items() if play.plain} == {"Bear", "Mountain"}
    assert plays["Mask"].label == "Cast it face down: pay {3}"


def test_each_half_of_a_card_is_offered_with_its_cost_and_text(scene):
    giant = Face("Giant", "Creature - Giant", "{R}", "", "4", "3")
    stomp = Face("Stomp", "Instant - Adventure", "{0}", "You gain 2 life.")
    side = Side(hand=[Card("Giant // Stomp", (giant, stomp), "adventure")])
    (play,) = scene(side, Side())["ann"].prompt.plays
    assert (play.label, play.detail, play.plain) == ("Cast Stomp {0}", "You gain 2 life.", False)


@pytest.mark.parametrize(
    ("side", "name", "told"),
    [
        (
            Side(graveyard=[instant("Echo", "Mill two cards.\nFlashback {0}")]),
            "Echo",
            ["A casts Echo from the graveyard with flashback.", "A mills Mountain \xd72."],
        ),
        (
            Side([creature("Monk", "1/1", "{0}: You gain 1 life.\n{9}: Draw a card.")]),
            "Monk",
            ['A uses "{0}: You gain 1 life" of Monk.', "A gains 1 life."],
        ),
    ],
)
def test_the_log_says_how_a_card_was_played(scene, side, name, told):
    ann = scene(side, Side())["ann"]
    ann.play(name)
    assert ann.log[:2] == told


def test_a_permanent_shows_what_it_holds_in_exile_and_a_vehicle_its_size(scene):
    text = "When this enchantment enters, exile target creature until this enchantment leaves"
    cell = enchantment("Cell", f"{text} the battlefield.")
    cart = card("Cart", "Artifact - Vehicle", "Crew 1", size="4/5")
    ann = scene(Side([cart], [cell]), Side([WOLF]))["ann"]
    ann.play("Cell")
    ann.choose("Wolf")
    assert ann.view.cards[ann.id_of("Cell")].notes == ("Has exiled: Wolf",)
    parked = ann.view.cards[ann.id_of("Cart")]
    assert (parked.power, parked.starred) == (None, "4/5")


def test_a_players_energy_speed_and_crown_are_shown(scene):
    text = "Start your engines!\nWhen this creature enters, you get {E}{E}. You become the monarch."
    ann = scene(Side(hand=[creature("Racer", "1/1", text)]), Side())["ann"]
    ann.play("Racer")
    assert (ann.seat(0).counters, ann.seat(0).titles) == ({"energy": 2, "speed": 1}, ("monarch",))


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("{T}: Tap target creature.", (2, "begin_combat")),
        ("{T}: You gain 1 life. Activate only during your upkeep.", (3, "upkeep")),
    ],
)
def test_a_play_that_would_be_too_late_at_the_usual_stops_gets_one(scene, text, moment):
    ann = scene(Side([card("Relic", "Artifact", text)]), Side([WOLF]))["ann"]
    ann.evening.play_until(lambda: (ann.view.turn, ann.view.step) == moment)
    assert isinstance(ann.prompt, p.PriorityPrompt)


def test_life_is_not_paid_for_phyrexian_mana_unless_the_player_says_so(scene):
    ann = scene(Side(["Mountain"], [instant("Jab", "You gain 1 life.", "{R/P}")]), Side())["ann"]
    ann.play("Jab")
    assert (ann.prompt.default, ann.prompt.high) == (0, 1)


def test_a_sacrifice_that_will_not_be_asked_about_is_quoted_while_it_can_be_cancelled(scene):
    cost = "As an additional cost to cast this spell, sacrifice a creature."
    ann = scene(Side([BEAR], [instant("Fling", f"{cost}\nDestroy target creature.")]), Side())[
        "ann"
    ]
    ann.play("Fling")
    assert ann.prompt.quotation.startswith(cost)


def test_cards_that_were_looked_at_are_shown_beside_those_that_can_be_taken(scene):
    text = (
        "Look at the top three cards of your library. You may reveal a creature card from among "
        "them and put it into your hand. Put the rest on the bottom of your library in any order."
    )
    side = Side(hand=[instant("Dig", text)], library=[WOLF, "Mountain", BEAR, "Forest"])
    ann = scene(side, Side())["ann"]
    ann.play("Dig")
    assert [ann.view.cards[id].name for id in ann.prompt.seen] == ["Wolf", "Mountain", "Bear"]
    ann.respond(1)
    assert [ann.view.cards[id].name for id in ann.prompt.passed_over] == ["Mountain"]


def test_a_random_order_on_the_bottom_is_not_given_away(scene):
    text = (
        "Look at the top three cards of your library. Put one of them into your hand and the rest "
        "on the bottom of your library in a random order."
    )
    side = Side(hand=[instant("Dig", text)], library=[WOLF, "Mountain", BEAR, "Forest"])
    ann = scene(side, Side())["ann"]
    ann.play("Dig")
    assert (ann.prompt.text, ann.prompt.passed_over) == ("Choose a card to put into your hand.", ())
    ann.choose("Wolf")
    assert ann.names(0, "library") == []


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            "Creatures you control get +2/+0 and gain flying and first strike until end of turn.",
            "Bear and Wolf get +2/+0 and gain flying and first strike until end of turn.",
        ),
        (
            "Creatures your opponents control get -X/-0 until end of turn, where X is the number"
            " of creatures you control.",
            "Ox gets -2/-0 until end of turn.",
        ),
        (
            "Until end of turn, creatures your opponents control lose all abilities and have base"
            " power and toughness 0/1.",
            "Ox loses all abilities and becomes 0/1 until end of turn.",
        ),
    ],
)
def test_the_log_tells_how_permanents_are_changed(scene, text, told):
    sides = Side([BEAR, WOLF], [instant("Spell", text)]), Side([creature("Ox", "4/4")])
    ann = scene(*sides)["ann"]
    ann.play("Spell")
    assert told in ann.log


def test_a_change_to_many_names_only_the_first(scene):
    rally = instant("Rally", "Creatures you control get +1/+1 until end of turn.")
    ann = scene(Side([BEAR] * 9, [rally]), Side())["ann"]
    ann.play("Rally")
    assert "Bear \N{MULTIPLICATION SIGN}3 and 6 others get +1/+1 until end of turn." in ann.log


@pytest.mark.parametrize(
    ("lands", "cost", "lack"),
    [
        ([], "{G}", "you have no mana to spend just now"),
        (["Forest"] * 2, "{3}{G}", "you can make only 2 mana just now"),
        (["Forest", "Swamp", "Swamp"], "{1}{G}{G}", "you cannot make {G}{G} just now"),
        (["Forest", "Swamp"], "{G}{G/W}", "your mana cannot pay for all of that at once"),
    ],
)
def test_a_card_that_is_too_dear_says_what_is_missing(scene, lands, cost, lack):
    ann = scene(Side(lands, [creature("Elk", "3/3", cost=cost), CHARM]), Side())["ann"]
    assert ann.prompt.why_not[ann.id_of("Elk")] == f"It costs {cost}, and {lack}."


@pytest.mark.parametrize(
    ("cost", "words"),
    [
        ("{2}{G}", "costs {2}{G}, and you can make only 1 mana just now"),
        ("{U}, {T}", "costs {U}, and you cannot make {U} just now"),
        ("{G}, Pay 30 life", "needs you to pay 30 life, and you cannot just now"),
        ("Sacrifice an artifact", "needs you to sacrifice an artifact, and you cannot just now"),
    ],
)
def test_an_ability_that_is_too_dear_says_what_is_missing(scene, cost, words):
    seer = creature("Seer", "1/1", f"{cost}: Draw a card.")
    ann = scene(Side(["Forest", seer], [CHARM]), Side())["ann"]
    assert ann.prompt.why_not[ann.id_of("Seer")] == f"Its ability {words}."


def test_a_spell_names_the_additional_cost_that_cannot_be_paid(scene):
    text = "As an additional cost to cast this spell, sacrifice a creature.\nDraw two cards."
    ann = scene(Side(["Forest"], [instant("Rite", text), CHARM]), Side())["ann"]
    assert "needs you to sacrifice a creature" in ann.prompt.why_not[ann.id_of("Rite")]
