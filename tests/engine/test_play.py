"""CR 117: priority, and the order of the stack."""

from manaquest.cards.zones import Step
from tests.support.story import Side, card, creature, duel, instant

BEAR = creature("Bear", "2/2")


def test_whoever_casts_keeps_priority_and_the_active_player_gets_it_after_a_resolution():
    game = duel(Side(), Side(), Side()).respond("You gain 1 life.", by=1)
    order = []
    while game.on_stack():
        order += game.decision.seats
        game.default()
    assert (order, game.decision.seats) == ([1, 2, 0], (0,))
    assert game.state.turn.step == Step.MAIN1


def test_the_last_spell_cast_resolves_first():
    game = duel(Side(), Side([BEAR])).respond("Trick deals 3 damage to any target.", at="Bear")
    game.effect("Target creature gets +3/+3 until end of turn.", at="Bear", by=1)
    assert (game["Bear"].zone, game["Bear"].damage) == ("battlefield", 3)


def test_only_instants_and_flash_can_be_cast_in_response():
    hand = [BEAR, creature("Cat", "1/1", "Flash"), card("Rite", "Sorcery", "Draw a card.")]
    game = duel(Side(hand=[*hand, instant("Opt", "Draw a card.")]), Side()).respond("Scry 1.")
    assert [game.can(name) for name in ("Bear", "Cat", "Rite", "Opt")] == [False, True, False, True]


def test_split_second_stops_spells_and_abilities_but_not_triggers():
    monk = creature("Monk", "1/1", "Prowess\n{0}: You gain 1 life.")
    hand = [instant("Snap", "Split second\nYou gain 1 life."), instant("Opt", "Draw a card.")]
    game = duel(Side([monk], hand), Side()).cast("Snap")
    assert (game.can("Opt"), game.can("Monk"), game.on_stack()) == (False, False, ["Monk", "Snap"])


def test_a_player_who_is_at_no_life_in_mid_resolution_survives():
    game = duel(Side(life=3), Side()).effect("You lose 5 life. You gain 5 life.")
    assert (game.life(0), game.state.outcome) == (3, None)
