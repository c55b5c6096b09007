"""The mana solver, against a search of every way to pay."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from manaquest.cards.mana import parse_mana_cost
from manaquest.engine import decisions as d
from tests.support.story import Side, card, duel, instant

LANDS = {
    "{T}: Add {W}.": ["W"],
    "{T}: Add {U}.": ["U"],
    "{T}: Add {B}.": ["B"],
    "{T}: Add {C}.": ["C"],
    "{T}: Add {W} or {U}.": ["W", "U"],
    "{T}: Add {U} or {B}.": ["U", "B"],
    "{T}: Add {C}{C}.": ["CC"],
    "{T}: Add {W}{B}.": ["WB"],
    "{T}: Add one mana of any color.": list("WUBRG"),
    "{T}: Add two mana of any one color.": [letter * 2 for letter in "WUBRG"],
    "{T}: Add {C}.\n{T}: Add {W}{U}.": ["C", "WU"],
    "{T}: Add {W}{W}, {W}{U}, or {U}{U}.": ["WW", "WU", "UU"],
}
SYMBOLS = ["W", "U", "B", "C", "W/U", "U/B", "W/B", "2/W", "2/B", "U/P", "W/B/P"]


def pays(mana, generic, symbols, life):
    """CR 107.4, by trying each way to pay the first symbol."""
    if not symbols:
        return len(mana) >= generic
    (first, *rest), ways = symbols, symbols[0].split("/")
    return (
        any(way in mana and pays(mana.replace(way, "", 1), generic, rest, life) for way in ways)
        or (first.startswith("2/") and pays(mana, generic + 2, rest, life))
        or ("P" in ways and life >= 2 and pays(mana, generic, rest, life - 2))
    )


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(
    lands=st.lists(st.sampled_from(list(LANDS)), max_size=5),
    generic=st.integers(0, 3),
    symbols=st.lists(st.sampled_from(SYMBOLS), max_size=5),
    life=st.sampled_from([1, 3, 20]),
)
def test_a_spell_can_be_cast_exactly_if_some_way_of_tapping_pays(lands, generic, symbols, life):
    cost = "".join(f"{{{symbol}}}" for symbol in [generic, *symbols])
    field = [card(f"Land {n}", "Land", text) for n, text in enumerate(lands)]
    game = duel(Side(field, [instant("Spell", "Scry 1.", cost)], life=life), Side())

    def possible(texts, life):
        ways = product(*(LANDS[text] for text in texts))
        return any(pays("".join(way), generic, symbols, life) for way in ways)

    assert game.can("Spell") == possible(lands, life)
    if game.can("Spell"):
        game.cast("Spell")
        while not isinstance(game.decision, d.Priority):
            game.default()
        tapped = [text for n, text in enumerate(lands) if game[f"Land {n}"].tapped]
        assert game["Spell"].zone == "stack"
        assert possible(tapped, life - game.life(0))
        assert len(tapped) <= parse_mana_cost(cost).value
