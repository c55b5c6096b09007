"""CR 301.5, 303.4."""

from manaquest.cards.zones import Step
from tests.support.story import Side, aura, card, creature, duel

BEAR, OX = creature("Bear", "2/2"), creature("Ox", "2/4")
AXE = card("Axe", "Artifact - Equipment", "Equipped creature gets +2/+0.\nEquip {0}")
MIGHT = aura("Might", "Enchanted creature gets +2/+2.\nWhen Might enters, draw a card.")
RETURN = "Return target enchantment card from your graveyard to the battlefield."


def test_an_aura_whose_target_is_gone_never_enters():
    game = duel(Side([BEAR], [MIGHT]), Side()).cast("Might", "Bear").effect("Exile all creatures.")
    assert (game["Might"].zone, game.names("hand", 0)) == ("graveyard", [])


def test_an_aura_that_is_not_cast_does_not_target():
    game = duel(Side(graveyard=[MIGHT]), Side([creature("Eel", "2/2", "Shroud")]))
    assert game.effect(RETURN, at="Might").size("Eel") == (4, 4)


def test_an_aura_with_nothing_to_enchant_stays_where_it_is():
    game = duel(Side(graveyard=[MIGHT]), Side()).effect(RETURN, at="Might")
    assert (game["Might"].zone, game.names("hand", 0)) == ("graveyard", [])


def test_a_curse_enchants_a_player():
    text = "At the beginning of enchanted player's upkeep, that player loses 1 life."
    game = duel(Side(hand=[aura("Curse", text, on="player")]), Side()).cast("Curse", at="B")
    assert (game.until(Step.MAIN1, 3).life(0), game.life(1)) == (20, 19)


def test_equip_is_for_your_own_creatures_at_sorcery_speed():
    game = duel(Side([AXE, BEAR]), Side([OX]), step=Step.UPKEEP)
    assert not game.can("Axe")
    assert game.until(Step.MAIN1).activate("Axe").offered() == ["Bear"]


def test_equipment_moves_and_outlives_its_bearer():
    game = duel(Side([AXE, BEAR, OX]), Side()).activate("Axe", at="Bear").resolve()
    game.activate("Axe", at="Ox").resolve()
    assert (game.size("Bear"), game.size("Ox")) == ((2, 2), (4, 4))
    assert game.effect("Destroy all creatures.").names("battlefield") == ["Axe"]


def test_equipment_stays_put_if_its_new_bearer_is_gone():
    game = duel(Side([AXE, BEAR, OX]), Side()).activate("Axe", at="Bear").resolve()
    assert game.activate("Axe", at="Ox").effect("Destroy target creature.", "Ox").size("Bear") == (
        4,
        2,
    )


def test_equipment_stays_on_a_stolen_creature_and_with_its_own_controller():
    game = duel(Side([AXE, BEAR]), Side()).activate("Axe", at="Bear").resolve()
    game.effect("Gain control of target creature.", at="Bear", by=1)
    assert (game.size("Bear"), game["Axe"].controller) == ((4, 2), 0)


def test_equipment_that_becomes_a_creature_falls_off():
    game = duel(Side([AXE, BEAR]), Side()).activate("Axe", at="Bear").resolve()
    game.effect("Target artifact becomes a 1/1 artifact creature until end of turn.", at="Axe")
    assert game.size("Bear") == (2, 2)
