import pytest

from manaquest.cards.card import Deck
from manaquest.library.decks import parse_deck
from manaquest.library.legality import DECK_RULES, DeckRules, Fault, deck_faults
from tests.support.card_data import import_bytes, json_lines, scryfall_card

KRENKO = "Commander: Krenko, Mob Boss\n"


@pytest.mark.parametrize(
    ("format", "text", "messages"),
    [
        ("encounter", "9 Shock\n6 Mountain", []),
        ("encounter", "14 Shock", ["The deck has 14 cards. Encounter needs at least 15: add 1."]),
        (
            "duel",
            "3 Shock\n37 Island\nSB: 2 Shock",
            ["There are 5 copies of Shock. Duel allows 4."],
        ),
        ("modern", "30 Relentless Rats\n30 Snow-Covered Swamp", []),
        (
            "modern",
            "8 Seven Dwarves\n52 Island",
            ["There are 8 copies of Seven Dwarves. Modern allows 7."],
        ),
        ("modern", "60 Island\nSB: 16 Swamp", ["The sideboard has 16 cards. Modern allows 15."]),
        ("pauper", "58 Island\n1 Opt\n1 Shivan Dragon", ["Not legal in Pauper: Shivan Dragon."]),
        (
            "limited",
            KRENKO + "40 Island",
            ["Limited has no commanders. Move Krenko, Mob Boss into the deck."],
        ),
        ("commander", KRENKO + "98 Mountain\n1 Sol Ring", []),
        (
            "commander",
            KRENKO + "100 Mountain",
            ["The deck has 101 cards. Commander takes exactly 100: take out 1."],
        ),
        (
            "commander",
            KRENKO + "97 Mountain\n1 Island\n1 Fire // Ice",
            ["Outside the commander's colour identity (red): Island and Fire // Ice."],
        ),
        ("commander", "100 Island", ["The deck has no commander. Choose a legendary creature."]),
        (
            "commander",
            "Commander: Goblin Piker\n99 Mountain",
            ["Goblin Piker cannot be a commander. Choose a legendary creature."],
        ),
        (
            "commander",
            "Commander\nGilanra, Caller of Wirewood\nAlena, Kessig Trapper\n\n98 Forest",
            [],
        ),
        ("commander", "Commander\nWilson, Refined Grizzly\nRaised by Giants\n\n98 Forest", []),
        (
            "commander",
            "Commander\nPir, Imaginative Rascal\nToothy, Imaginary Friend\n\n98 Island",
            [],
        ),
        (
            "commander",
            KRENKO + "Commander: Alena, Kessig Trapper\n98 Mountain",
            [
                "Krenko, Mob Boss and Alena, Kessig Trapper cannot be commanders together. "
                "Only two partners can."
            ],
        ),
    ],
)
def test_what_makes_a_deck_illegal(real_library, format, text, messages):
    faults = deck_faults(real_library, parse_deck(real_library, text), DECK_RULES[format])
    assert [fault.message for fault in faults] == messages


def test_banned_and_restricted_cards(library):
    statuses = {"Ante Up": "banned", "Big Mox": "restricted", "Small Mox": "restricted"}
    cards = [scryfall_card(name) | {"legalities": {"vintage": s}} for name, s in statuses.items()]
    import_bytes(library, json_lines(cards))
    deck = parse_deck(library, "1 Ante Up\n2 Big Mox\n1 Small Mox\n56 Island")
    assert deck_faults(library, deck, DECK_RULES["vintage"]) == [
        ("Banned in Vintage: Ante Up.", ("Ante Up",)),
        ("Restricted to one copy in Vintage: Big Mox.", ("Big Mox",)),
    ]


def test_a_collection_limits_all_but_basic_lands(library):
    deck = parse_deck(library, "3 Shock\n1 Lava Axe\n11 Mountain")
    assert deck_faults(library, deck, DECK_RULES["encounter"], {"Shock": 2}) == [
        ("Not in your collection: Lava Axe.", ("Lava Axe",)),
        ("The deck has 3 copies of Shock. You own 2.", ("Shock",)),
    ]


def test_a_format_adds_a_check_of_its_own(library):
    rules = DeckRules("Even", 0, more=(lambda deck: [Fault("Odd.")] * (len(deck.cards) % 2),))
    shock = library.card("Shock")
    assert deck_faults(library, Deck("", (shock,)), rules) == [Fault("Odd.")]
    assert deck_faults(library, Deck("", (shock, shock)), rules) == []
