import pytest

from manaquest.cards.zones import Step
from tests.support.steady import BEAR, GIANT, GROWTH, MURDER, OGRE, RAT, SWORD, lands, steady
from tests.support.story import Side, card, creature, duel

FIREBALL = card("Blaze", "Sorcery", "Blaze deals X damage to any target.", "{X}{R}")
WRATH = card("Wrath", "Sorcery", "Destroy all creatures.", "{R}")


def in_play(game, seat=0):
    return sorted(name for name in game.names("battlefield", seat) if name != "Mountain")


def test_it_plays_the_land_that_its_hand_needs():
    game = steady(duel(Side(hand=["Plains", "Mountain", RAT]), Side()))
    assert game.names("battlefield") == ["Mountain", "Rat"]


def test_a_slow_land_goes_first_only_while_there_is_nothing_to_cast():
    slow = card("Crag", "Land", "This land enters tapped.\n{T}: Add {R}.")
    assert in_play(steady(duel(Side(hand=["Mountain", slow, BEAR]), Side()))) == ["Crag"]
    assert in_play(steady(duel(Side(hand=[slow, "Mountain", RAT]), Side()))) == ["Rat"]


def test_it_spends_all_its_mana_rather_than_cast_the_biggest():
    game = steady(duel(Side(battlefield=lands(4), hand=[OGRE, BEAR, BEAR]), Side()))
    assert in_play(game) == ["Bear", "Bear"]


def test_removal_takes_the_greatest_threat():
    game = duel(Side(battlefield=lands(3), hand=[MURDER]), Side(battlefield=[BEAR, GIANT, OGRE]))
    assert steady(game).names("graveyard", 1) == ["Giant"]


def test_removal_waits_for_a_worthy_enemy():
    game = duel(Side(battlefield=[*lands(3), GIANT], hand=[MURDER]), Side(battlefield=[RAT]))
    assert steady(game).names("hand") == ["Murder"]


def test_burn_takes_what_it_can_kill():
    game = duel(Side(battlefield=lands(1), hand=["Shock"]), Side(battlefield=[GIANT, BEAR]))
    assert steady(game).names("graveyard", 1) == ["Bear"]


@pytest.mark.parametrize(("life", "left"), [(20, 20), (2, 0)])
def test_burn_is_kept_from_the_face_until_it_wins(life, left):
    game = steady(duel(Side(battlefield=lands(1), hand=["Shock"]), Side(life=life)))
    assert game.life(1) == left


def test_two_burn_spells_bring_down_a_giant():
    own = Side(battlefield=lands(2), hand=["Shock", "Lightning Bolt"])
    assert steady(duel(own, Side(battlefield=[GIANT]))).names("graveyard", 1) == ["Giant"]


def test_x_is_just_enough():
    game = steady(duel(Side(battlefield=lands(7), hand=[FIREBALL]), Side(battlefield=[OGRE])))
    assert game.names("graveyard", 1) == ["Ogre"]
    assert sum(land.tapped for land in game.all("Mountain")) == 4


def test_divided_damage_kills_all_that_it_can():
    text = "Arc deals 3 damage divided as you choose among one, two, or three targets."
    own = Side(battlefield=lands(1), hand=[card("Arc", "Sorcery", text, "{R}")])
    game = steady(duel(own, Side(battlefield=[GIANT, RAT, BEAR])))
    assert in_play(game, 1) == ["Giant"]


@pytest.mark.parametrize(("mine", "theirs", "cast"), [(RAT, GIANT, True), (GIANT, RAT, False)])
def test_a_sweeper_is_for_when_it_is_behind(mine, theirs, cast):
    game = duel(Side(battlefield=["Mountain", mine], hand=[WRATH]), Side(battlefield=[theirs]))
    assert ("Wrath" in steady(game).names("graveyard")) == cast


def test_it_picks_the_mode_that_matters():
    text = "Choose one —\n• You gain 2 life.\n• Destroy target creature with flying."
    own = Side(battlefield=lands(1), hand=[card("Charm", "Instant", text, "{R}")])
    game = duel(own, Side(battlefield=[creature("Drake", "3/3", "Flying")]))
    assert steady(game).names("graveyard", 1) == ["Drake"]


@pytest.mark.parametrize(("mana", "size"), [(1, (1, 1)), (3, (3, 3))])
def test_a_kicker_is_paid_when_it_can_be(mana, size):
    text = "Kicker {2}\nIf this creature was kicked, it enters with two +1/+1 counters on it."
    game = duel(Side(battlefield=lands(mana), hand=[creature("Kavu", "1/1", text, "{R}")]), Side())
    assert steady(game).size("Kavu") == size


def test_each_aura_goes_to_the_right_side():
    enchant = "Enchant creature\nEnchanted creature "
    might = card("Might", "Enchantment - Aura", enchant + "gets +2/+2.", "{R}")
    peace = card("Peace", "Enchantment - Aura", enchant + "can't attack or block.", "{R}")
    own = Side(battlefield=[*lands(2), BEAR], hand=[might, peace])
    game = steady(duel(own, Side(battlefield=[RAT, GIANT])))
    assert game["Might"].attached_to == game["Bear"].id
    assert game["Peace"].attached_to == game["Giant"].id


def test_free_equipment_goes_to_the_flyer_and_stays_there():
    bird = creature("Bird", "1/1", "Flying")
    game = steady(duel(Side(battlefield=[BEAR, bird, SWORD]), Side()))
    assert game["Sword"].attached_to == game["Bird"].id
    assert game.state.turn.resolutions == 1


def test_a_free_ability_that_always_gains_is_not_used_for_ever():
    fountain = card("Fountain", "Artifact", "{0}: You gain 1 life.")
    assert 20 < steady(duel(Side(battlefield=[fountain]), Side())).life(0) < 40


def test_a_cost_takes_the_least_creature():
    text = (
        "As an additional cost to cast this spell, sacrifice a creature.\nDestroy target creature."
    )
    own = Side(battlefield=["Mountain", OGRE, RAT], hand=[card("Rite", "Sorcery", text, "{R}")])
    game = steady(duel(own, Side(battlefield=[GIANT])))
    assert (in_play(game), in_play(game, 1)) == (["Ogre"], [])


def test_a_creature_waits_if_its_trigger_could_only_kill_itself():
    kavu = creature(
        "Kavu", "4/2", "When this creature enters, it deals 4 damage to target creature."
    )
    assert in_play(steady(duel(Side(hand=[kavu]), Side()))) == []
    game = steady(duel(Side(hand=[kavu]), Side(battlefield=[OGRE])))
    assert (in_play(game), in_play(game, 1)) == (["Kavu"], [])


@pytest.mark.parametrize(("theirs", "loyalty"), [([], 5), ([GIANT], 1)])
def test_a_planeswalker_builds_up_until_there_is_a_threat(theirs, loyalty):
    text = "+1: You gain 1 life.\n−3: Destroy target creature."
    walker = card("Sage", "Planeswalker - Sage", text, loyalty="4")
    game = steady(duel(Side(hand=[walker]), Side(battlefield=theirs)))
    assert game["Sage"].counters["loyalty"] == loyalty


def test_a_ritual_is_cast_only_for_something():
    ritual = card("Ritual", "Instant", "Add {R}{R}{R}.", "{R}")
    assert in_play(steady(duel(Side(battlefield=lands(1), hand=[ritual, OGRE]), Side()))) == [
        "Ogre"
    ]
    game = steady(duel(Side(battlefield=lands(1), hand=[ritual, GIANT]), Side()))
    assert game.names("graveyard") == []


@pytest.mark.parametrize(("spell", "countered"), [(GIANT, True), (RAT, False)])
def test_a_counterspell_is_kept_for_what_is_worth_it(spell, countered):
    cancel = card("Cancel", "Instant", "Counter target spell.", "{2}{R}")
    game = duel(Side(battlefield=lands(5), hand=[spell]), Side(battlefield=lands(3), hand=[cancel]))
    steady(game.cast(spell.name), seats=[1])
    assert (spell.name in game.names("graveyard")) == countered


def test_a_pump_saves_a_creature_from_burn():
    theirs = Side(battlefield=["Mountain", OGRE], hand=[GROWTH])
    game = duel(Side(battlefield=lands(1), hand=["Lightning Bolt"]), theirs)
    assert in_play(steady(game.cast("Lightning Bolt", at="Ogre"), seats=[1]), 1) == ["Ogre"]


def test_it_harms_no_teammate():
    sides = Side(battlefield=lands(3), hand=[MURDER], team="x"), Side(battlefield=[GIANT], team="x")
    assert steady(duel(*sides, Side()), seats=[0, 1]).names("hand") == ["Murder"]


def test_a_tapper_holds_off_the_biggest_attacker():
    tapper = creature("Warden", "1/1", "{T}: Tap target creature.")
    game = duel(Side(battlefield=[RAT, GIANT]), Side(battlefield=[tapper]))
    steady(game, Step.ATTACKERS, seats=[1])
    assert (game["Giant"].tapped, game["Rat"].tapped) == (True, False)


@pytest.mark.parametrize(("total", "lives"), [(40, (40, 20)), (10, (20, 10))])
def test_a_new_life_total_goes_to_whom_it_suits(total, lives):
    decree = card("Decree", "Sorcery", f"Target player's life total becomes {total}.")
    game = steady(duel(Side(hand=[decree]), Side()))
    assert (game.life(0), game.life(1)) == lives


def test_a_ritual_is_not_cast_for_a_card_of_another_colour():
    ritual = card("Ritual", "Instant", "Add {R}{R}{R}.", "{R}")
    knight = creature("Knight", "3/3", cost="{2}{W}")
    assert steady(duel(Side(lands(1), [ritual, knight]), Side())).names("graveyard") == []


@pytest.mark.parametrize(("life", "cast"), [(20, ["Ogre"]), (2, [])])
def test_it_weighs_what_casting_would_trigger(life, cast):
    text = "Whenever an opponent casts a creature spell, that player loses 2 life."
    game = duel(Side(lands(3), [OGRE], life=life), Side([card("Snare", "Enchantment", text)]))
    assert (in_play(steady(game)), game.state.outcome) == (cast, None)


def test_an_idle_spell_is_cast_when_its_trigger_wins():
    text = "Whenever you cast an instant or sorcery spell, each opponent loses 2 life."
    game = duel(Side([*lands(1), creature("Imp", "0/1", text)], [GROWTH]), Side([GIANT], life=2))
    assert steady(game).state.outcome.winners == ("A",)


@pytest.mark.parametrize(("spell", "cast"), [(RAT, []), (OGRE, ["Ogre"])])
def test_mana_is_kept_for_a_counterspell_unless_there_is_better_to_do(spell, cast):
    denial = card("Denial", "Instant", "Counter target spell.", "{2}{R}")
    game = duel(Side(lands(3), [denial, spell]), Side(hand=[GIANT, GIANT]))
    assert in_play(steady(game)) == cast
