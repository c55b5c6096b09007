"""Hexproof, shroud, protection and ward."""

from tests.support.story import Side, aura, card, creature, duel, instant

BEAR = creature("Bear", "2/2")
ZAP = "Trick deals 1 damage to any target."


def test_hexproof_stops_opponents_and_shroud_everyone():
    field = [creature("Troll", "2/2", "Hexproof"), creature("Eel", "2/2", "Shroud")]
    assert duel(Side(field), Side()).respond(ZAP).offered() == ["Troll", "A", "B"]
    assert duel(Side(field), Side()).respond(ZAP, by=1).offered() == ["A", "B"]


def test_hexproof_works_only_on_the_battlefield_and_only_against_targeting():
    game = duel(Side(), Side([creature("Troll", "2/2", "Hexproof")])).effect(
        "Destroy all creatures."
    )
    assert game.effect("Exile target card from a graveyard.", at="Troll")["Troll"].zone == "exile"


def test_a_player_with_hexproof():
    game = duel(Side(), Side([card("Ley", "Enchantment", "You have hexproof."), BEAR]))
    assert game.respond(ZAP).offered() == ["Bear", "A"]


def test_protection_stops_targeting_and_damage_but_not_destruction():
    red = [instant("Zap", "Zap deals 1 damage to target creature.", "{R}")]
    red += [instant("Quake", "Quake deals 3 damage to each creature.", "{R}")]
    red += [instant("Ruin", "Destroy all creatures.", "{R}")]
    game = duel(Side(["Mountain"] * 2, red), Side([creature("Monk", "1/1", "Protection from red")]))
    assert not game.can("Zap")
    assert game.cast("Quake").resolve()["Monk"].damage == 0
    assert game.cast("Ruin").resolve()["Monk"].zone == "graveyard"


def test_gaining_protection_sheds_auras_and_equipment():
    axe = card("Axe", "Artifact - Equipment", "Equip {0}", "{R}")
    game = duel(Side([BEAR, axe, "Mountain"], [aura("Rage", "", "{R}")]), Side())
    game.activate("Axe", at="Bear").resolve().cast("Rage", at="Bear").resolve()
    game.effect("Target creature gains protection from red until end of turn.", at="Bear")
    assert (game["Rage"].zone, game["Axe"].zone, game["Axe"].attached_to) == (
        "graveyard",
        "battlefield",
        -1,
    )


def test_ward_counters_what_an_opponent_does_not_pay_for():
    owl = creature("Owl", "1/1", "Ward {2}")
    assert duel(Side(["Plains"]), Side([owl])).effect(ZAP, at="Owl")["Owl"].zone == "battlefield"
    game = duel(Side(["Plains"] * 2), Side([owl])).effect(ZAP, at="Owl").say(True).resolve()
    assert game["Owl"].zone == "graveyard"
    assert duel(Side([owl]), Side()).effect(ZAP, at="Owl")["Owl"].zone == "graveyard"
