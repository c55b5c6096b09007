"""Cards with two faces or halves (CR 709, 712, 715), and face-down ones (CR 708)."""

from manaquest.cards.card import Card, Face
from manaquest.cards.zones import Step
from tests.support.story import Side, creature, duel, instant


def two_faced(layout, *faces):
    return Card(" // ".join(face.name for face in faces), faces, layout)


SPLIT = two_faced(
    "split",
    Face("Fire", "Instant", "{R}", "You gain 1 life."),
    Face("Ice", "Sorcery", "{1}{U}", "Draw a card."),
)
GIANT = two_faced(
    "adventure",
    Face("Giant", "Creature - Giant", "{R}", "", "4", "3"),
    Face("Stomp", "Instant - Adventure", "{0}", "Stomp deals 2 damage to any target."),
)
WOLF = two_faced(
    "transform",
    Face("Villager", "Creature - Human", "{2}{G}", "{0}: Transform Villager.", "1", "1"),
    Face("Wolf", "Creature - Wolf", "", "Trample", "4", "4", color_indicator="R"),
)
PATH = two_faced(
    "modal_dfc",
    Face("Boon", "Instant", "{0}", "You gain 2 life."),
    Face("Path", "Land", "", "{T}: Add {W}."),
)
BLINK = "Exile target permanent, then return it to the battlefield under its owner's control."


def facts(each):
    return each.name, each.chars.mana_value, "".join(sorted(each.chars.colors))


def test_a_split_card_is_both_halves_but_on_the_stack_one():
    game = duel(Side(["Mountain", "Island"], [SPLIT]), Side())
    assert facts(game["Fire // Ice"]) == ("Fire // Ice", 3, "RU")
    assert facts(game.cast("Fire // Ice", index=1)["Ice"]) == ("Ice", 2, "U")
    assert (game.resolve().life(0), game.names("graveyard", 0)) == (20, ["Fire // Ice"])


def test_each_half_has_its_own_timing():
    game = duel(Side(["Mountain", "Island"], [SPLIT]), Side(), step=Step.UPKEEP)
    assert [action.index for _, action in game.options("Fire // Ice")] == [0]


def test_an_adventure_goes_to_exile_from_where_only_the_creature_can_be_cast():
    game = duel(Side(["Mountain"], [GIANT]), Side()).cast("Giant", at="B", index=1).resolve()
    assert (game.life(1), game["Giant"].zone) == (18, "exile")
    assert [action.index for _, action in game.until(Step.MAIN1, 3).options("Giant")] == [0]
    assert game.cast("Giant").resolve().size("Giant") == (4, 3)


def test_an_adventure_that_does_not_resolve_goes_to_the_graveyard():
    game = duel(Side(hand=[GIANT]), Side()).cast("Giant", at="B", index=1)
    assert game.effect("Counter target instant spell.", at="Stomp")["Giant"].zone == "graveyard"


def test_an_adventurer_exiled_otherwise_cannot_be_cast():
    assert not duel(Side([GIANT, "Mountain"]), Side()).effect("Exile all creatures.").can("Giant")


def test_transforming_keeps_the_object_and_the_front_faces_mana_value():
    game = duel(Side([WOLF]), Side()).effect("Put a +1/+1 counter on target creature.", "Villager")
    game.activate("Villager").resolve()
    assert (facts(game["Wolf"]), game.size("Wolf")) == (("Wolf", 3, "R"), (5, 5))
    assert game.effect(BLINK, at="Wolf").names("battlefield") == ["Villager"]


def test_two_activations_transform_it_only_once():
    """CR 701.27f."""
    game = duel(Side([WOLF]), Side()).activate("Villager").activate("Villager").resolve()
    assert game.names("battlefield") == ["Wolf"]


def test_a_token_copy_of_a_double_faced_card_can_transform():
    """CR 707.8a."""
    game = duel(Side(), Side([WOLF])).effect(
        "Create a token that's a copy of target creature.", "Villager"
    )
    assert game.activate("Villager").resolve().names("battlefield", 0) == ["Wolf"]


def test_a_modal_card_is_played_as_either_face_but_is_its_front_elsewhere():
    game = duel(Side(hand=[PATH, "Plains"]), Side()).play("Boon", kind="land")
    assert (game.names("battlefield"), game.can("Plains")) == (["Path"], False)
    assert game.effect(BLINK, at="Path")["Boon"].zone == "exile"


def test_a_morph_is_a_blank_two_two_until_it_is_turned_up_without_the_stack():
    sphinx = creature(
        "Sphinx", "5/5", "Flying\nMorph {U}\nWhen Sphinx enters, you gain 5 life.", "{7}"
    )
    game = duel(
        Side(["Plains"] * 3 + ["Island"], [sphinx, instant("Opt", "Scry 1.", "{U}")]), Side()
    )
    hidden = game.cast("Sphinx").resolve()["Face-down card"].chars
    assert (hidden.power, hidden.mana_value, hidden.has("flying")) == (2, 0, False)
    game.activate("Face-down card")
    assert (game.size("Sphinx"), game.on_stack(), game.life(0)) == ((5, 5), [], 20)
