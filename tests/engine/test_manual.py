"""The manual tools are ordinary effects, and refuse what makes no sense."""

import pytest

from manaquest.cards.card import Card, Face
from manaquest.cards.zones import Step
from manaquest.engine import decisions as d
from manaquest.engine.answers import IllegalAnswer
from tests.support.story import Side, card, creature, duel, enchantment

BEAR = creature("Bear", "2/2")
AXE = card("Axe", "Artifact - Equipment", "Equipped creature gets +2/+0.")
LANDS = ["Plains", "Island", "Swamp"]


def table():
    return duel(Side([BEAR, AXE], library=LANDS), Side([creature("Ox", "2/4")], ["Forest"]))


def test_a_tool_sets_off_triggers_and_state_based_actions():
    mourner = enchantment("Mourner", "Whenever a creature dies, you gain 1 life.")
    game = duel(Side([mourner, BEAR]), Side()).tool("damage", "Bear", amount=2).resolve()
    assert (game["Bear"].zone, game.life(0)) == ("graveyard", 21)


def test_a_tool_passes_through_replacement_effects():
    void = enchantment("Void", "If a creature would die, exile it instead.")
    assert duel(Side([void, BEAR]), Side()).tool("destroy", "Bear")["Bear"].zone == "exile"


def test_changes_last_as_long_as_they_are_told_to():
    game = (
        table()
        .tool("boost", "Bear", amount=2, other=1)
        .tool("grant", "Bear", word="flying", until="forever")
    )
    game.tool("counters", "Bear", amount=3, word="+1/+1").tool(
        "counters", "Bear", amount=-2, word="+1/+1"
    )
    assert game.tool("control", "Ox", other=0).names("battlefield", 0) == ["Bear", "Axe", "Ox"]
    assert game.size("Bear") == (5, 4)
    game.until(Step.UPKEEP)
    assert (game.size("Bear"), game["Bear"].chars.has("flying"), game["Ox"].controller) == (
        (3, 3),
        True,
        1,
    )


def test_tokens_mana_life_and_attaching():
    game = table().tool("token", "B", amount=2, word="1/1 white Spirit creature with flying")
    game.tool("mana", "A", word="RG").tool("life", "B", amount=-3).tool("tap", "Ox")
    game.tool("attach", "Axe", other=game["Bear"].id).tool("copy", "Ox")
    assert game.names("battlefield", 1) == ["Ox", "Spirit Token", "Spirit Token"]
    assert (len(game["A"].pool), game.life(1), game["Ox"].tapped) == (2, 17, True)
    assert (game.size("Bear"), game.names("battlefield", 0)) == ((4, 2), ["Bear", "Axe", "Ox"])


def test_a_card_of_a_library_can_be_moved_once_it_has_been_looked_at():
    game = table()
    with pytest.raises(IllegalAnswer):
        game.tool("move", "Plains", word="hand")
    game.tool("look", "A", amount=1).tool("move", "Plains", word="library", amount=-1)
    assert game.names("library", 0) == ["Plains", "Swamp", "Island"]


def test_searching_by_hand():
    game = table().tool("search", "A", word="battlefield").say("Swamp")
    assert (game["Swamp"].zone, len(game["A"].library)) == ("battlefield", 2)


@pytest.mark.parametrize(
    ("kind", "names", "fields"),
    [
        ("juggle", ["Bear"], {}),
        ("move", ["Bear"], {"word": "stack"}),
        ("move", ["Forest"], {"word": "graveyard"}),
        ("tap", [], {}),
        ("tap", ["Bear", "Bear"], {}),
        ("life", ["Bear"], {"amount": 1}),
        ("damage", ["B"], {"amount": 10**6}),
        ("mana", ["A"], {"word": "purple"}),
        ("token", ["A"], {"word": "a nice surprise"}),
        ("grant", ["Bear"], {"word": "charm"}),
        ("control", ["Bear"], {"other": 99}),
    ],
)
def test_a_senseless_use_is_refused(kind, names, fields):
    with pytest.raises(IllegalAnswer):
        table().tool(kind, *names, **fields)


def test_an_assisted_spell_does_what_was_understood_and_waits_for_the_rest():
    odd = Card.of(Face("Odd", "Instant", "{0}", "You gain 2 life.\nJuggle the moon."))
    game = duel(Side(hand=[odd]), Side()).cast("Odd").resolve()
    assert (type(game.decision), game.decision.prompt) == (d.Reminder, "Juggle the moon.")
    game.tool("life", "B", amount=-4).default()
    assert (game.life(0), game.life(1), game["Odd"].zone) == (22, 16, "graveyard")
