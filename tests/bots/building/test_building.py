from collections import Counter
from random import Random

import pytest

from manaquest.bots.building import build_deck, suggested_lands
from manaquest.bots.building.ratings import rate
from manaquest.cards.card import Card, Deck, Face
from manaquest.library.decks import load_deck, read_deck_list
from manaquest.library.legality import DECK_RULES, DeckRules, deck_faults, is_free_land
from manaquest.library.library import Library
from manaquest.oracle import compile_card
from scripts.measure_building import random_deck, wins


def creature(cost, power=2, toughness=2, text="", kind="Bear", name=""):
    name = name or f"{kind} {cost} {power}/{toughness} {text}"
    return Card.of(Face(name, f"Creature — {kind}", cost, text, str(power), str(toughness)))


def spell(cost, text, type_line="Instant"):
    return Card.of(Face(f"Spell {cost} {text}", type_line, cost, text))


def lands(deck):
    return dict(Counter(card.name for card in deck.cards if is_free_land(card)))


def curve(color):
    costs = [f"{{{generic}}}{{{color}}}" for generic in (1, 1, 2, 2, 3, 4)]
    return [creature(cost, int(cost[1]) + 1, int(cost[1]) + 1) for cost in costs]


BEAR = creature("{1}{G}")
CLONE = "You may have this creature enter as a copy of any creature on the battlefield."
MURDER = spell("{2}{B}", "Destroy target creature.")


@pytest.fixture
def library():
    return Library()


@pytest.fixture(scope="module")
def cube(real_library, shared):
    data = (shared / "decks/forge-starter-cube.dck").read_bytes()
    return list(read_deck_list(real_library, data).deck().cards)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (creature("{1}{G}", 3, 3), BEAR),
        (BEAR, creature("{4}{G}")),
        (creature("{1}{G}", text="Flying"), BEAR),
        (creature("{1}{G}", text="When this creature enters, draw a card."), BEAR),
        (BEAR, creature("{1}{G}", text="Defender")),
        (BEAR, creature("{1}{G}", text="At the beginning of your upkeep, you lose 2 life.")),
        (BEAR, creature("{1}{G}", text="Whenever the moon is full, howl.")),
        (BEAR, spell("{W}", "You gain 3 life.")),
        (creature("{3}{U}", 0, 0, CLONE), creature("{3}{U}")),
        (spell("{3}", "{1}, {T}: Tap target creature.", "Artifact"), spell("{3}", "Scry 1.")),
        (MURDER, BEAR),
        (MURDER, spell("{2}{B}", "Destroy target artifact.")),
        (MURDER, spell("{2}{B}", "Destroy target creature you control.")),
    ],
    ids=lambda card: card.name,
)
def test_cards_are_judged_by_their_text_and_cost(better, worse):
    assert rate(better).quality > rate(worse).quality


@pytest.mark.parametrize(
    ("card", "is_removal"),
    [
        (MURDER, True),
        (spell("{R}", "This spell deals 3 damage to any target."), True),
        (spell("{B}", "Target creature gets -2/-2 until end of turn."), True),
        (
            spell(
                "{W}",
                "Enchant creature\nEnchanted creature can't attack or block.",
                "Enchantment — Aura",
            ),
            True,
        ),
        (spell("{R}", "This spell deals 5 damage to target player."), False),
        (spell("{G}", "Target creature gets +3/+3 until end of turn."), False),
        (
            spell(
                "{W}",
                "Exile target creature, then return it to the battlefield under your control.",
            ),
            False,
        ),
    ],
)
def test_removal_is_known(card, is_removal):
    assert (compile_card(card).automated, rate(card).is_removal) == (True, is_removal)


def test_it_takes_the_deep_colours_and_splits_their_lands(library):
    pool = curve("G") * 3 + curve("R") + curve("U")[:2] + curve("W")[:1]
    assert lands(build_deck(library, pool, 40)) == {"Mountain": 7, "Forest": 10}


def test_a_thin_pool_takes_a_third_colour_before_flooding_with_lands(library):
    pool = [card for color in "WUB" for card in curve(color) + curve(color)[:2]]
    basics = lands(build_deck(library, pool, 40))
    assert (len(basics), sum(basics.values())) == (3, 17)


def test_a_lone_weak_card_is_not_worth_a_colour_even_in_a_thin_pool(library):
    pool = curve("G") * 2 + curve("R") + [creature("{U}{U}", 1, 1)]
    assert lands(build_deck(library, pool, 40)).keys() == {"Mountain", "Forest"}


def test_it_splashes_for_bombs_with_one_symbol_and_not_for_those_with_three(library):
    main = curve("G") * 2 + curve("R") * 2
    light = [creature(f"{{{n + 2}}}{{W}}", 7, 7, "Flying") for n in (1, 2, 3)]
    heavy = [creature(f"{{{n}}}{{W}}{{W}}{{W}}", 7, 7, "Flying") for n in (1, 2, 3)]
    assert 1 <= lands(build_deck(library, main + light, 40))["Plains"] <= 4
    assert "Plains" not in lands(build_deck(library, main + heavy, 40))


def test_a_land_that_fetches_is_played_and_has_a_basic_land_to_find(library):
    text = (
        "{T}, Sacrifice this land: Search your library for a basic land card, "
        "put it onto the battlefield tapped, then shuffle."
    )
    fetch = Card.of(Face("Crossing", "Land", text=text))
    assert fetch in build_deck(library, [*curve("G") * 2, *curve("R") * 2, fetch], 40).cards
    assert "Plains" in suggested_lands([*curve("G") * 4, creature("{5}{W}"), *[fetch] * 6], 40)


@pytest.mark.parametrize(
    ("payoff", "enabler"),
    [
        ("Other creatures you control with flying get +1/+1.", "Flying"),
        ("Whenever you gain life, draw a card.", "Lifelink"),
        (
            "Creature tokens you control get +1/+1.",
            "When this creature enters, create a 1/1 white Soldier creature token.",
        ),
        ("Sacrifice another creature: Scry 1.", "When this creature dies, draw a card."),
    ],
)
def test_a_payoff_knows_what_feeds_it(payoff, enabler):
    wanted = rate(creature("{2}{W}", text=payoff)).rewards
    assert wanted & rate(creature("{2}{W}", text=enabler)).kinds
    assert not wanted & rate(BEAR).kinds


def test_it_keeps_a_curve_and_enough_creatures(library):
    giants = [creature("{4}{B}{B}", 7, 7)] * 20
    deck = build_deck(library, giants + [MURDER] * 20 + curve("B") * 3, 40)
    assert 1 <= deck.cards.count(giants[0]) <= 6
    assert 4 <= deck.cards.count(MURDER) <= 11


def test_a_lord_goes_with_its_tribe(library):
    text = "Other Goblin creatures you control get +1/+1."
    lord = creature("{2}{R}", 2, 2, text, "Goblin")
    goblin, ogre = creature("{1}{R}", kind="Goblin"), creature("{2}{R}", 3, 3, kind="Ogre")
    assert lord in build_deck(library, [lord, *[goblin] * 6, *[ogre] * 4], 15).cards
    assert lord not in build_deck(library, [lord, *[creature("{1}{R}")] * 6, *[ogre] * 4], 15).cards


def test_a_deck_is_improved_and_not_replaced(library):
    start = load_deck(library, "paladin")
    prize = creature("{1}{W}", 4, 4, "Flying")
    deck = build_deck(library, [*start.cards, prize, *curve("G")], len(start.cards), start=start)
    assert (deck.title, list(lands(deck))) == (start.title, ["Plains"])
    assert set(deck.cards) - set(start.cards) == {prize}


def test_kept_cards_colours_and_copies_are_obeyed(library):
    dud = spell("{4}{U}", "You gain 1 life.")
    deck = build_deck(library, curve("G") * 4 + curve("R") * 4, 20, keep=[dud], copies=2)
    assert dud in deck.cards
    assert "Island" in lands(deck)
    assert deck_faults(library, deck, DeckRules("Pairs", 20, 20, copies=2)) == []
    assert list(lands(build_deck(library, curve("G") * 4 + curve("R"), 15, colors="r"))) == [
        "Mountain"
    ]


def test_a_commander_deck_is_legal(real_library, cube):
    start = Deck("Mob", (), (), (real_library.card("Tymaret, the Murder King"),))
    deck = build_deck(real_library, cube, 99, start=start, copies=1)
    assert deck_faults(real_library, deck, DECK_RULES["commander"]) == []
    black = [card for card in cube if real_library.entry_of(card).color_identity == "B"]
    assert "Mountain" in lands(build_deck(real_library, black, 59, start=start))


@pytest.mark.parametrize(("cards", "size"), [(3, 15), (20, 15), (25, 40), (60, 40), (300, 60)])
def test_a_real_pool_gives_one_whole_deck_that_it_can_cast(real_library, cube, cards, size):
    for seed in range(4):
        pool = Random(seed).sample(cube, cards)
        deck = build_deck(real_library, pool, size)
        assert deck == build_deck(real_library, pool[::-1], size)
        owned = Counter(card.name for card in pool)
        assert deck_faults(real_library, deck, DeckRules("Pool", size, size), owned) == []
        ratings = [rate(card) for card in deck.cards]
        made = "".join(rating.makes for rating in ratings if rating.is_land)
        assert all(rating.castable_with(made) for rating in ratings)
        if cards > size:
            assert 0.33 <= sum(rating.is_land for rating in ratings) / size <= 0.47


@pytest.mark.parametrize(
    ("cards", "size", "expected"),
    [
        ([], 40, {}),
        (curve("G") * 4, None, {"Forest": 17}),
        (curve("G"), 99, {"Forest": 37}),
        (curve("G") * 4, 40, {"Forest": 16}),
        (curve("G"), 40, {"Forest": 17}),
        (curve("G") * 2 + curve("W") * 2, 40, {"Plains": 8, "Forest": 8}),
        ([creature("{G/W}")] * 4 + curve("G"), 17, {"Forest": 7}),
    ],
)
def test_suggested_lands(cards, size, expected):
    assert suggested_lands(cards, size) == expected


def test_suggested_lands_replace_basics_and_count_other_lands(library):
    grove = Card.of(Face("Grove", "Land", text="{T}: Add {G}."))
    cards = curve("G") * 2 + curve("W") * 2 + [grove] * 4 + [library.card("Island")] * 9
    assert suggested_lands(cards, 40) == {"Plains": 8, "Forest": 4}


def test_built_decks_beat_random_ones_from_the_same_pools(real_library, cube):
    automated = [card for card in cube if compile_card(card).automated]
    won = 0
    for seed in range(25):
        pool = Random(seed).sample(automated, 60)
        rival = random_deck(real_library, pool, 40, focused=False)
        won += wins(real_library, build_deck(real_library, pool, 40), rival, seed)
    assert won > 28
