"""The formats that are no plain list."""

import json

import pytest

from manaquest.library.decks import read_deck_list

KRENKO = "Krenko, Mob Boss"
WHOLE = f"4 Shock | 2 Opt | 1 {KRENKO}"


@pytest.mark.parametrize(
    "text",
    [
        f"[metadata]\nName=Burn\n[Avatar]\n1 Duress\n[Commander]\n1 {KRENKO}|M13\n"
        "[Main]\n4 Shock+|M19|[156]\n[Sideboard]\n2 Opt|XLN",
        f"""<?xml version="1.0" encoding="utf-16"?><deck game="a"><section name="Main">
        <card qty="4" id="b">Shock</card></section><section name="Sideboard">
        <card qty="2">Opt</card></section>
        <section name="Command Zone"><card qty="1">{KRENKO}</card></section>
        <section name="Planes/Schemes"><card qty="1">Naya</card></section></deck>""",
        "Board,Qty,Name,Printing,Commander\nmain,4,Shock,M19,False\nside,2,Opt,,\n"
        f'maybe,1,Duress,,\nacquire,1,Duress,,\nmain,1,"{KRENKO}",,True',
        f'section,count,name\ncommanders,1,"{KRENKO}"\nnonlands,4,Shock\noutside,2,Opt',
        f"amount;card_name;is_sideboard;is_commander\n4;Shock;0;0\n2;Opt;1;0\n1;{KRENKO};0;1",
        f'Quantity,Name,Categories\n4,Shock,Tokens\n2,Opt,Sideboard\n1,"{KRENKO}",Commander',
        json.dumps({"main": {"Shock": 4}, "sideboard": {"Opt": 2}, "commander": [KRENKO]}),
        json.dumps(
            {
                "meta": {"version": "5"},
                "data": {
                    "mainBoard": [{"count": 4, "name": "Shock"}],
                    "sideBoard": [{"count": 2, "name": "Opt"}],
                    "commander": [{"count": 1, "name": KRENKO}],
                    "tokens": [{"name": "Goblin"}],
                },
            }
        ),
        json.dumps(
            {
                "main": {"name": KRENKO, "cmc": 4},
                "boards": {
                    board: {"count": n, "cards": {"a": {"quantity": n, "card": {"name": name}}}}
                    for board, n, name in [
                        ("mainboard", 4, "Shock"),
                        ("sideboard", 2, "Opt"),
                        ("commanders", 1, KRENKO),
                        ("maybeboard", 1, "Duress"),
                    ]
                },
            }
        ),
        json.dumps(
            {
                "cards": [
                    {"quantity": n, "categories": [tag], "card": {"oracleCard": {"name": name}}}
                    for tag, n, name in [
                        ("Burn", 4, "Shock"),
                        ("Sideboard", 2, "Opt"),
                        ("Commander", 1, KRENKO),
                    ]
                ]
            }
        ),
    ],
    ids=[
        "Forge",
        "OCTGN",
        "TappedOut CSV",
        "Scryfall CSV",
        "Deckstats CSV",
        "Archidekt CSV",
        "own JSON",
        "MTGJSON",
        "Moxfield JSON",
        "Archidekt JSON",
    ],
)
def test_each_part_of_a_deck_is_found(read, text):
    assert read(text) == WHOLE


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nFolder Name;Quantity;Trade Quantity;Card Name\nBox;4;1;Shock",
        "My cards\nExported today\n\nName\tQty\nShock\t4\n\t\nTotal\t4",
        "Total Qty,Reg Qty,Foil Qty,Card,Set\n4,3,1,Shock,M19",
        "Reg Qty,Foil Qty,Name\n3,1,Shock",
        "```csv\nCount,Name\n4E+00,Shock\0\n```",
        '// Burn\n{"main": {"Shock": "4"}}',
        "Title,Burn\nCount,Name\n4,Shock",
        "[metadata]\nName=Burn\n4 Shock|M19",
        "QuantityX,Name\n4x,Shock",
        "Count,Name\n4.0,Shock\n0,Opt\nCount,Name",
        "| Qty | Card |\n|---|---|\n| 4 | Shock |",
        'Name,Notes,Count\nShock,"two\nlines",4',
        'Count,Name,Notes\n3,Shock,"never closed\n1,Shock,',
        "name,CMC,board\n" + "Shock,1,mainboard\n" * 4 + "Opt,1,maybeboard",
        "name,CMC,maybeboard\n" + "Shock,1,false\n" * 4 + "Opt,1,TRUE",
        '"Count,Name,Set"\n"4,""Shock"",M19"',
        '<cockatrice_deck><deckname>R & D</deckname><zone name="main"><card number="4" '
        'name="Shock"/></zone><zone name="tokens"><card number="1" name="Opt"/></zone>'
        "</cockatrice_deck>",
    ],
)
def test_untidy_tables_and_xml(read, text):
    assert read(text) == "4 Shock"


def test_a_name_keeps_its_comma_without_quotes(read):
    assert read(f"Name,Count\n{KRENKO},2") == f"2 {KRENKO}"


def test_a_token_is_not_the_card_of_its_name(read):
    text = "Name,Set name\nIllusion,Magic 2012 Tokens\nIllusion,Apocalypse"
    assert read(text) == "1 Illusion Token?; 1 Illusion // Reality"


DRAFTMANCER = """[CustomCards]
[
  {"name": "Pet Golem", "mana_cost": "1R", "type": "Creature", "subtypes": ["Golem"],
   "power": 1, "toughness": 3, "oracle_text": "Haste"},
  {"name": "Painted Wonder", "mana_cost": "{2}", "type": "Artifact"}
]
[Settings]
{"name": "Pets", "layouts": {"Pack": {"weight": 1, "slots": {"Common": 14}}}}
[Layouts]
- Pack (1)
\t14 Common
[Common(14)]
2 Pet Golem
Painted Wonder
[Land {"collation": "random"}]
3 Shock (M19) 156
Shok
"""


def test_a_draftmancer_cube_brings_its_custom_cards(read, real_library):
    assert read(DRAFTMANCER) == "2 Pet Golem; 1 Painted Wonder; 3 Shock; 1 Shok?"
    listed = read_deck_list(real_library, DRAFTMANCER)
    golem = listed.main[0].card.front
    assert (golem.mana_cost, golem.type_line, golem.toughness) == (
        "{1}{R}",
        "Creature — Golem",
        "3",
    )
    assert (listed.title, listed.unknown[0].number) == ("Pets", 17)


@pytest.mark.parametrize(
    "text",
    [
        '<Deck>\n<Cards Quantity="1" Name="Opt"/>\n<Cards Quantity="2" Name="Shok"/>\n</Deck>',
        "Count,Name\n1,Opt\n2,Shok",
        "[metadata]\n[Main]\n2 Shok|M19",
        '{"main": {\n"Opt": 1,\n"Shok": 2}}',
        "1 Opt\n\n2 Shok (M19) 156",
    ],
)
def test_an_unknown_name_keeps_its_line_and_count(real_library, text):
    assert read_deck_list(real_library, text).unknown == [(3, 2, "Shok", None)]
