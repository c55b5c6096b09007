"""What may be chosen, cast, activated or paid, played through the engine."""

import pytest

from manaquest.bots.steady import questions
from manaquest.cards.zones import Step
from manaquest.engine.perspective import Perspective
from manaquest.formats.shared.autopilot import options
from tests.support.story import Side, artifact, aura, card, creature, duel, instant

BEAR = creature("Bear", "2/2")
GROVE = card(
    "Grove",
    "Land",
    "As this land enters, choose a color other than white.\n"
    "{T}: Add {W} or one mana of the chosen color.",
)


def test_a_colour_other_than_one():
    hand = [GROVE, instant("Zap", "Draw a card.", "{R}"), instant("Rot", "Draw a card.", "{B}")]
    game = duel(Side(hand=hand), Side()).play("Grove")
    assert list(game.decision.labels) == ["Blue", "Black", "Red", "Green"]
    assert (game.say("Red").can("Zap"), game.can("Rot")) == (True, False)


def test_bots_pick_among_the_colours_that_are_offered():
    elf = creature("Elf", "1/1", cost="{G}")
    game = duel(Side(hand=[GROVE, elf]), Side([elf])).play("Grove")
    view = Perspective(game.game, 0, game.decision)
    assert questions.pick(view, game.decision) == options.pick(view, game.decision).picks == (3,)


def test_a_creature_type_other_than_one():
    game = duel(Side(), Side()).effect("Choose a creature type other than Wall.")
    assert {"Wall", "Elf"} & set(game.decision.labels) == {"Elf"}


def test_fetters_spare_mana_abilities():
    elf = creature("Elf", "1/1", "{T}: Add {G}.\n{0}: You gain 1 life.")
    text = (
        "Enchanted creature can't attack or block, and its activated abilities can't be activated"
        " unless they're mana abilities."
    )
    game = duel(
        Side([elf], [aura("Fetters", text), instant("Grow", "Draw a card.", "{G}")]), Side()
    )
    assert game.can("Elf")
    assert not game.cast("Fetters", "Elf").resolve().can("Elf")
    assert game.cast("Grow")["Elf"].tapped


def test_forecast_is_once_in_your_upkeep():
    text = "Flying\nForecast — {0}, Reveal this card from your hand: You gain 1 life."
    game = duel(Side(hand=[creature("Hussar", "1/1", text, "{9}")]), Side(), step=Step.UPKEEP)
    assert not game.activate("Hussar").resolve().can("Hussar")
    assert (game.life(0), game.names("hand")) == (21, ["Hussar"])
    assert not game.until(Step.MAIN1).can("Hussar")
    assert not game.until(Step.UPKEEP, 2).default().can("Hussar")
    assert game.until(Step.UPKEEP, 3).can("Hussar")


@pytest.mark.parametrize(("kind", "free"), [("Assassin", True), ("Beast", False)])
def test_freerunning(kind, free):
    runner = creature("Runner", "1/1", "Freerunning {0}", "{9}")
    game = duel(Side([creature("Blade", "1/1", kind=kind)], [runner]), Side())
    assert game.attack("Blade").until(Step.MAIN2).can("Runner") == free


def test_a_card_that_gains_flashback_costs_its_mana_and_is_exiled():
    text = (
        "Target instant card in your graveyard gains flashback until end of turn. The flashback"
        " cost is equal to its mana cost."
    )
    salve = instant("Salve", "You gain 3 life.", "{W}")
    game = (
        duel(Side(["Plains"], graveyard=[salve]), Side())
        .effect(text, "Salve")
        .cast("Salve")
        .resolve()
    )
    assert (game.life(0), game.names("exile"), game["Plains"].tapped) == (23, ["Salve"], True)


def test_an_exiled_card_is_cast_with_mana_of_any_colour():
    text = (
        "Exile the top card of target opponent's library. Until end of turn, you may cast that card"
        " and you may spend mana as though it were mana of any color to cast that spell."
    )
    elf = creature("Elf", "1/1", cost="{G}")
    game = duel(Side(["Swamp"]), Side(library=[elf, BEAR])).effect(text, "B").cast("Elf").resolve()
    assert game.names("battlefield", 0) == ["Swamp", "Elf"]


def test_cards_exiled_this_way_may_be_played():
    text = (
        "Exile all the cards from your hand, then draw that many cards. Until end of turn, you may"
        " play cards exiled this way."
    )
    game = duel(Side(hand=[BEAR, "Island"]), Side()).effect(text)
    game.play("Island").cast("Bear").resolve()
    assert (game.names("battlefield"), len(game.names("hand"))) == (["Island", "Bear"], 2)


def test_either_of_two_costs_pays_for_an_ability():
    urn = artifact("Urn", "Sacrifice a creature or discard a card: You gain 1 life.")
    assert not duel(Side([urn]), Side()).can("Urn")
    game = duel(Side([urn], ["Island"]), Side()).activate("Urn").resolve()
    assert (game.life(0), game.names("graveyard")) == (21, ["Island"])


@pytest.mark.parametrize(("own", "asked"), [([BEAR], False), ([], True)])
def test_a_spell_is_countered_with_no_offer_to_pay(own, asked):
    text = (
        "Counter target spell unless its controller pays {0}. If you control a creature, counter"
        " that spell instead."
    )
    game = duel(Side(own, [creature("Elf", "1/1")]), Side()).cast("Elf").effect(text, "Elf")
    assert ("Elf" in game.on_stack()) == asked


def test_an_emblem_grants_a_quoted_ability():
    text = """You get an emblem with "Islands you control have '{T}: Draw a card.'\""""
    game = duel(Side(["Island"]), Side()).effect(text).activate("Island").resolve()
    assert game.names("hand") == ["Mountain"]
