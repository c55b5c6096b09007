"""Among many creatures `steady` tries fewer plays, but still finds the plain ones."""

from manaquest.bots.steady.board import CROWD
from tests.support.steady import BEAR, GIANT, lands, steady
from tests.support.story import Side, card, creature, duel

BEARS, GIANTS = [BEAR] * CROWD, [GIANT] * CROWD
LIBRARY = ["Mountain"] * 5


def test_only_those_that_are_safe_attack():
    bird = creature("Bird", "2/2", "Flying")
    game = steady(duel(Side([bird] * 3 + BEARS, library=LIBRARY), Side(GIANTS, library=LIBRARY)))
    assert (game.life(1), game.names("graveyard", 0)) == (14, [])


def test_it_pumps_the_one_that_is_not_blocked_for_the_win():
    drake = creature("Drake", "1/1", "Flying\n{R}: This creature gets +1/+0 until end of turn.")
    ours = Side([*lands(6), drake, drake, *BEARS], library=LIBRARY)
    assert steady(duel(ours, Side(GIANTS, library=LIBRARY, life=8))).life(1) <= 0


def test_it_spends_all_of_its_mana_on_x_to_win():
    blaze = card("Blaze", "Sorcery", "Blaze deals X damage to any target.", "{X}{R}")
    ours = Side([*lands(12), *BEARS], [blaze], library=LIBRARY)
    assert steady(duel(ours, Side(GIANTS, library=LIBRARY, life=11))).life(1) <= 0
