import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manaquest.cards.errors import InputError
from manaquest.library.library import Library
from manaquest.library.search.query import search
from tests.support.card_data import import_bytes, json_lines, scryfall_card, scryfall_faces


def card(name, type_line, cost, text="", size=None, **fields):
    power, toughness = size.split("/") if size else (None, None)
    return scryfall_card(
        name, type_line, mana_cost=cost, oracle_text=text, power=power, toughness=toughness
    ) | {"set": "tst", "rarity": "common", **fields}


@pytest.fixture(scope="module")
def stocked(tmp_path_factory):
    library = Library(tmp_path_factory.mktemp("search"))
    cards = [
        card("Raider", "Creature — Goblin Pirate", "{R}", "Haste", "2/1", keywords=["Haste"]),
        card("Rat", "Creature — Rat", "{1}{B}", "Menace (It can't be blocked alone.)", "*/1"),
        card("Káli's Helix", "Instant", "{R}{W}", "Káli's Helix deals 3 damage to any target.")
        | {"rarity": "rare", "legalities": {"modern": "legal", "legacy": "banned"}},
        card("Orb", "Legendary Artifact", "{4}", "{U}: Juggle this artifact.", rarity="mythic"),
        scryfall_faces("split", "Up", "Down", set="tst"),
    ]
    import_bytes(library, json_lines(cards))
    return library


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ('t:goblin c:r mv<=2 o:"haste" -is:assisted', "Raider"),
        ("kalis", "Káli's Helix"),
        ("káli's HELIX", "Káli's Helix"),
        ("!rat", "Rat"),
        ('!"up"', "Up // Down"),
        ("t:rat", "Rat"),
        ("t:legend", "Orb"),
        ("t:instant or t:creature c:b", "Káli's Helix, Rat"),
        ("(t:instant OR t:creature) and c:r", "Káli's Helix, Raider"),
        ("-(c:r or c:g)", "Orb, Rat"),
        ("c=r", "Raider"),
        ("c:boros", "Káli's Helix"),
        ("c<=rb", "Orb, Raider, Rat"),
        ("c:c", "Orb"),
        ("c:m", "Káli's Helix"),
        ("id:ub", "Orb, Rat"),
        ("m:{R}{W}", "Káli's Helix"),
        ("m>=3", "Orb"),
        ("mv=4", "Orb, Up // Down"),
        ("pow>tou", "Raider"),
        ("pow<1", "Rat"),
        ("o:blocked", ""),
        ("fo:blocked", "Rat"),
        ("o:“~ deals 3”", "Káli's Helix"),
        ('o:"juggle ~"', "Orb"),
        ("kw:haste", "Raider"),
        ("r>=r", "Káli's Helix, Orb"),
        ("f:modern banned:legacy", "Káli's Helix"),
        ("f:legacy", ""),
        ("is:split", "Up // Down"),
        ("is:assisted -t:rat", "Orb"),
        ("is:permanent order:mv direction:desc", "Orb, Rat, Raider"),
        ('o:"%\' OR 1=1 --"', ""),
    ],
)
def test_scryfall_syntax(stocked, query, found):
    assert ", ".join(entry.card.name for entry in search(stocked, f"e:tst ({query})")) == found


def test_built_in_cards_are_searched_too(library):
    assert [e.card.name for e in search(library, "kw:haste t:dragon hell")] == ["Hellkite Charger"]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (" ", "it is empty"),
        ("(t:goblin", "never closed"),
        ("t:goblin)", "closes nothing"),
        ('o:"draw', "quotes"),
        ("t:goblin or", "missing at the end"),
        ("tpye:goblin", 'Did you mean "type"'),
        ("mv<=two", "no number"),
        ("c:purple", "no colour"),
        ("t>goblin", "Use a colon"),
        ("t: goblin", "needs a value"),
        ("o:/dr.w/", "regular expressions"),
        ("(" * 200 + "x", "nested too deeply"),
    ],
)
def test_a_bad_query_says_what_is_wrong(library, query, message):
    with pytest.raises(InputError, match=message):
        search(library, query)


PIECES = ["t", "c", "m", "mv", "pow", "r", "or", *":<=!-()\"' *{}/2²r"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_query_is_answered_or_refused_plainly(stocked, query):
    try:
        found = list(search(stocked, query))
    except InputError:
        return
    assert len(found) <= len(stocked.entries())
