import tomllib
from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from manaquest.cards.errors import InputError
from manaquest.library.content.lines import key_lines
from manaquest.library.content.reader import Content, json_schema, parse_content
from manaquest.library.decks import named_card


class Room(Struct):
    monster: str
    size: Annotated[int, Meta(ge=1)] = 1


class Crypt(Content, frozen=True, kw_only=True, tag="crypt"):
    order: Literal["listed", "shuffled"] = "listed"
    rooms: tuple[Room, ...] = ()
    loot: dict[str, int] | None = None


def read(text):
    return parse_content(f'kind = "crypt"\n{text}', "crypt.toml", Crypt)


CARD = '[[cards]]\nname = "Imp"\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('titel = "x"', 'line 2: there is no key "titel". Did you mean "title"?'),
        ("\nzzz = 1", 'line 3: there is no key "zzz". The keys here are'),
        ('order = "random"', 'line 2: "order" must be "listed" or "shuffled", not "random".'),
        ("title = 7", 'line 2: "title" must be text in quotes, not 7.'),
        ("title = Crypt", "line 2: this is not valid TOML (invalid value). Put text in"),
        ('title = """Crypt', "line 2: this is not valid TOML (unterminated string)"),
        ("format_version = 2\nnew = 1", "line 2: the file is of version 2"),
        ('[[rooms]]\nmonster = "a"\n[[rooms]]\nsize = 2', 'line 4: "monster" is missing.'),
        ('[[rooms]]\nmonster = "a"\nsize = 0', 'line 4: "size" must be at least 1, not 0.'),
        (
            'rooms = [\n{monster = "a"},\n{monstr = "b"}]',
            'line 4: there is no key "monstr" in item',
        ),
        ('[loot]\ngold = "lots"', 'line 2: "loot" holds a wrong value'),
        (CARD + 'type = "Instant"\ncost = "2R"', 'line 5: "2R" is no mana cost.'),
        (CARD + 'type = "Sorcerry"', 'line 4: "Sorcerry" is no card type. Did you mean "Sorcery"?'),
        (CARD + 'type = "Creature - Imp"', 'line 2: "Imp" is a creature. Add a line: power = 2'),
        (CARD + 'type = "Land"\nlayout = "split"', "line 5: this layout has two faces."),
        ((CARD + 'type = "Land"\n') * 2, 'line 6: "Imp" is defined twice.'),
    ],
)
def test_an_error_names_the_file_the_line_and_the_fix(text, message):
    with pytest.raises(InputError) as error:
        read(text)
    assert str(error.value).startswith(f"crypt.toml, {message}")


@pytest.mark.parametrize(
    ("text", "message"),
    [("", 'Start it with kind = "crypt"'), ('\nkind = "deck"', 'line 2: "kind" must be "crypt"')],
)
def test_a_file_must_be_of_the_kind_asked_for(text, message):
    with pytest.raises(InputError, match=message):
        parse_content(text, "crypt.toml", Crypt)


def test_a_format_can_blame_a_line_for_an_unknown_card(library):
    source = read('[[rooms]]\nmonster = "shock"\n\n[[rooms]]\nmonster = "Gobin Piker"')
    assert named_card(library, source, "rooms", 0, "monster").name == "Shock"
    with pytest.raises(InputError, match=r'line 6: no card is called "Gobin Piker". Did you mean'):
        named_card(library, source, "rooms", 1, "monster")


def test_a_card_of_two_faces():
    (card,) = read(
        CARD + 'type = "creature - Imp"\npower = 1\ntoughness = "*"\nlayout = "adventure"\n'
        '[cards.second_face]\nname = "Prank"\ntype = "Instant - Adventure"\n'
        'text = """\n  A.\n  B.\n"""'
    ).cards
    assert (card.name, card.front.type_line, card.front.power) == (
        "Imp // Prank",
        "Creature — Imp",
        "1",
    )
    assert card.faces[1].text == "A.\nB."


def test_lines_are_found_past_strings_and_comments_that_look_like_keys():
    text = """a = '''
[b]
'''  # c = "1
when = 1979-05-27 07:32:00.5
"d.e".f = [1.5, [2], # ]
  "x\\"]"]
[[g]]
[[g]]
[[g.h]]
i = {j = -1.0}
"""
    assert tomllib.loads(text)["g"][1]["h"][0]["i"] == {"j": -1}
    lines = key_lines(text)
    assert ("b",) not in lines
    assert (lines["d.e", "f", 2], lines["g", 1, "h", 0, "i", "j"]) == (6, 10)


def test_the_schema_describes_a_kind():
    crypt = json_schema(Crypt)["$defs"]["Crypt"]
    assert crypt["properties"]["kind"] == {"enum": ["crypt"]}
    assert crypt["additionalProperties"] is False
    assert {"rooms", "cards", "format_version"} <= set(crypt["properties"])
