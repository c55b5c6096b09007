from collections import Counter
from random import Random

from manaquest.formats.shared.packs import PackShape, PackSource, cards_of, open_pack
from manaquest.library.library import Library
from manaquest.oracle import compile_card


def loot(*ids):
    return cards_of(Library(), PackSource(cards=ids))


def test_a_pack_has_its_rarities_no_card_twice_and_now_and_then_a_mythic():
    cards, chance = loot("loot-red"), Random(1)
    packs = [open_pack(cards, PackShape(3, 2, 1), chance) for _ in range(400)]
    assert {tuple(card.rarity for card in pack[:5]) for pack in packs} == {
        ("common",) * 3 + ("uncommon",) * 2
    }
    assert {len(set(pack)) for pack in packs} == {6}
    assert 30 < Counter(pack[5].rarity for pack in packs)["mythic"] < 70


def test_half_of_a_pack_is_favoured():
    red, chance = loot("loot-red"), Random(1)
    packs = [open_pack(loot("loot-blue") + red, PackShape(2, 1, 1), chance, red) for _ in range(30)]
    assert min(sum(card in red for card in pack) for pack in packs) == 2


def test_a_pool_too_small_for_a_pack_repeats_itself():
    assert len(open_pack(loot("loot-red")[:2], PackShape(0, 0, 5), Random(1))) == 5


def test_packs_come_from_a_real_set_or_a_cube_without_their_assisted_cards(real_library, shared):
    cube = PackSource(cards=("cubecobra-pauper-cube.csv",))
    for cards in (
        cards_of(real_library, PackSource(set="ISD")),
        cards_of(real_library, cube, shared / "decks"),
    ):
        assert len(cards) > 40
        assert all(compile_card(card).automated for card in cards)
        assert len(set(open_pack(cards, PackShape(10, 3, 1), Random(1)))) == 14
