import pytest

import manaquest.formats.raid  # noqa: F401 - it adds to the grammar
from manaquest.oracle import compile_text

HEAD = 'kind = "raid"\ntitle = "Deep"\ndeck = "10 Swamp"\n'
"""Three lines. Each card then takes six: its type is the third, and its text the fourth."""


def cards(*rows):
    return "".join(
        f'[[cards]]\nname = "{name}"\ntype = "{type_}"\ntext = "{text}"\npower = 1\ntoughness = 9\n'
        for name, type_, text in rows
    )


def ogre(text, type_="Boss"):
    return "Ogre", type_, text


def king(text="Deep 2", type_="Final Boss - Dragon"):
    return "King", type_, text


@pytest.mark.parametrize(
    ("rows", "line", "fault"),
    [
        ([ogre("Deep 1"), king("Deep 3")], 13, 'King is "Deep 3", but no boss is 2 (R6)'),
        ([ogre("Deep 0"), king("Deep 1")], 7, "bosses are numbered from 1"),
        ([ogre("Deep 1"), king("Deep 1")], 13, "King and Ogre are both boss 1 (R6). Twins are 1a"),
        ([ogre("Deep 1"), king("Deep 1b")], 13, "King and Ogre are both boss 1"),
        ([ogre("Deep 1a"), king("Deep 1c")], 13, "no boss is 1b"),
        ([ogre("Deep 1a"), king()], 7, "has no twin"),
        ([ogre("Deep 1", "Final Boss"), king()], 6, "Ogre is Final, but is not the last boss"),
        ([ogre("Deep 1"), king(type_="Boss")], 12, 'Make its type "Final Boss"'),
        ([ogre("Flying"), king()], 7, 'no raid keyword. Give its text a line such as "Deep 1"'),
        ([ogre("Deep 1\\nDeep 2"), king()], 7, "two lines that read as raid keywords"),
        ([ogre("Deep 1"), king("Depe 2")], 13, 'of the raid "Depe", but the first boss is of'),
        ([ogre("Deep 1"), king("Deep 2\\nThere is no pre-raid.")], 13, "only the first boss"),
        ([king("Deep 1"), ("Fog", "Encounter", "Deep 2")], 13, "but the bosses are 1 (R15)"),
        ([king("Deep 1"), ("Fog", "Encounter", "Encounter: Kign")], 13, 'Did you mean "King"?'),
        ([ogre("", "Creature")], 4, "the raid has no boss"),
    ],
)
def test_r6_a_fault_in_the_pile_names_its_line_and_its_fix(cli, tmp_path, rows, line, fault):
    path = tmp_path / "deep.toml"
    path.write_text(HEAD + cards(*rows), "utf-8")
    code, out, error = cli("check", path)
    assert code == 2
    assert f"deep.toml, line {line}: " in out + error
    assert fault in " ".join((out + error).split())


def test_r13_a_boss_is_no_part_of_the_deck(cli, tmp_path):
    path = tmp_path / "deep.toml"
    path.write_text(HEAD.replace("10 Swamp", "1 King") + cards(king("Deep 1")), "utf-8")
    assert "line 3: King enters from the boss pile" in "".join(cli("check", path)[1:])


@pytest.mark.parametrize(
    "text",
    [
        "Emberdeep 3a",
        "Flying, Emberdeep 3A",
        "Heart of the Deep #3a.",
        "Ulduar's Gate - 3a (Twin.)",
    ],
)
def test_the_raid_keyword_is_read_as_people_write_it(text):
    face = compile_text(text, "Encounter")
    assert (face.unread, face.abilities[-1].number, face.abilities[-1].suffix) == ((), 3, "a")


def test_no_other_card_takes_an_unknown_keyword_for_a_raids():
    assert compile_text("Emberdeep 3", "Enchantment").unread == ("Emberdeep 3",)
