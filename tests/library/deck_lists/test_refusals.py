import pytest

from manaquest.cards.errors import InputError
from manaquest.library.decks import mistakes, read_deck_list


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<!DOCTYPE d [<!ENTITY a "Shock">]><deck><card>&a;</card></deck>', "XML entities"),
        ('<Deck>\n<Cards Quantity="4" Name="Shock"/>\n<Car', "line 3: the XML is broken"),
        ('<Deck><Cards Quantity="20001" Name="Shock"/></Deck>', "over 20,000 cards"),
        ("<!DOCTYPE html><html><body>4 Shock</body></html>", "is a web page"),
        ("Count,Name\n15000,Shock\n15000,Shock", "line 3: the list has over 20,000 cards"),
        ("Count,Name\n1,Shock\nfour,Shock", 'line 3: "four" is no number'),
        ("Count,Name\n#DIV/0!,Shock", 'line 2: "#DIV/0!" is no number'),
        ("Count,Name\n1.5,Shock", 'line 2: "1.5" is no whole number'),
        ('{"main": {"Opt": 1, "Shock": null}}', "is no number"),
        ("Count,Name\n-1,Shock", 'line 2: "-1" is no number'),
        ("Count,Name\n" + "9" * 5000 + ",Shock", "over 20,000 cards"),
        ("9" * 30 + " Shock", "over 20,000 cards"),
        ("Shock\n" * 20_001, "line 20001: the list has over 20,000 cards"),
        ("#\n" * 100_002, "over 100,000 lines"),
        ("é" * 2_500_001, "over 5 MB"),
        ('{"main": {"Shock": 4', "the JSON is broken"),
        ('{"cards":' * 5000, "the JSON is broken"),
        ('[CustomCards]\n[{"name": }]\n[Main]\nShock', r"line 2: \[CustomCards\] is not valid"),
    ],
    ids=lambda value: value[:24],
)
def test_a_refusal_names_its_cause(library, text, message):
    with pytest.raises(InputError, match=message):
        read_deck_list(library, text)


def test_twenty_thousand_cards_are_not_too_many(library):
    assert len(read_deck_list(library, "My cube\n\n" + "Shock\n" * 20_000).main) == 20_000


def test_only_the_first_unknown_names_get_suggestions(library):
    listed = read_deck_list(library, "".join(f"1 Gobin Piker{n}x\n" for n in range(60)))
    found = mistakes(library, listed)
    assert [each.line.number for each in found] == list(range(1, 61))
    assert [each.near for each in found] == [["Goblin Piker"]] * 50 + [[]] * 10
    assert ["cards sync" in each.reason for each in found] == [True] + [False] * 59
