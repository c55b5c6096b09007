import tomllib
from random import Random

import pytest

from manaquest.cards.errors import InputError
from manaquest.library.content.lines import comments_in, key_lines
from manaquest.studio.editing import FormEdit, edited

TEXT = '''# My crypt.
kind = "encounter"
life = 20  # Harsh.
traps = [
  "standard",  # The usual.
  { name = "Pit", text = "Draw a card." },
]
loot.packs = ["sack"]

# Monsters

# The big one.
[[cards]]
name = "King"
text = """
Flying
Haste
"""

[cards.second_face]
name = "Ghost"  # Boo.

# Loot

[[cards]]
name = "Sword"

[rules]
repeat = true
'''
VALUES = ("plain", 'say "hi" \\', 'two\nlines"""\n', "\nfirst", "é\t\x7f", 3, True, ["a"], {"k": 1})


def edit(*path, value=None, swap=None, text=TEXT):
    return edited(text, [FormEdit(path, value, swap)])


def test_a_change_touches_only_its_own_line():
    assert edit("life", value=25) == TEXT.replace("life = 20", "life = 25")
    assert edit("cards", 0, "second_face", "name", value="Wisp") == TEXT.replace("Ghost", "Wisp")
    assert edit("cards", 0, "text", value="Flying\nReach\n") == TEXT.replace("Haste", "Reach")


def test_a_list_that_is_typed_anew_keeps_the_comments_among_its_items():
    traps = ["wilds", *tomllib.loads(TEXT)["traps"]]
    assert edit("traps", value=traps) == TEXT.replace('  "standard"', '  "wilds",\n  "standard"')


def test_a_new_key_goes_above_the_tables_and_a_new_table_after_its_kin():
    assert tomllib.loads(edit("boss", value="King"))["boss"] == "King"
    wanted = TEXT.replace("\n[rules]", '\n[[cards]]\nname = "Imp"\n\n[rules]')
    assert edit("cards", 2, value={"name": "Imp"}) == wanted


def test_a_table_goes_and_moves_with_its_own_comments_but_not_with_the_next_heading():
    gone = set(comments_in(TEXT)) - set(comments_in(edit("cards", 0)))
    assert gone == {"# The big one.", "# Boo."}
    assert '# Loot\n\n# The big one.\n[[cards]]\nname = "King"' in edit("cards", 0, swap=1)


def test_any_run_of_edits_reads_back_as_it_was_meant_and_keeps_the_comments():
    for seed in range(40):
        chance, text = Random(seed), TEXT
        for _ in range(6):
            *parent, last = path = chance.choice(list(key_lines(text)))
            wanted = holder = tomllib.loads(text)
            for key in parent:
                holder = holder[key]
            old, value = holder[last], chance.choice(VALUES)
            if isinstance(old, list) and old:
                path, value = (*path, len(old)), old[0]
                old.append(value)
            elif isinstance(old, dict):
                path, old["new"] = (*path, "new"), value
            else:
                holder[last] = value
            text = edit(*path, value=value, text=text)
            assert tomllib.loads(text) == wanted
            assert sorted(comments_in(text)) == sorted(comments_in(TEXT))


def test_every_value_can_be_removed():
    for *parent, last in key_lines(TEXT):
        wanted = holder = tomllib.loads(TEXT)
        for key in parent:
            holder = holder[key]
        del holder[last]
        found = tomllib.loads(edit(*parent, last))
        assert {"loot": {}} | found == {"loot": {}} | wanted


@pytest.mark.parametrize("path", [(), ("cards", 7, "name"), ("life", "x"), ("nothing", 0)])
def test_an_edit_of_nothing_is_refused(path):
    with pytest.raises(InputError, match="nothing at"):
        edit(*path, value=1)
