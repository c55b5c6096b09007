import pytest


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"left", "right"', '"left", "rihgt"', 'line 9: no stage is called "rihgt". Did you mean'),
        ("next = []", 'next = ["cellar"]', "line 16: the way goes in a circle:"),
        ('id = "right"', 'id = "left"', "line 9: no stage is called"),
        (
            'packs = ["small"]',
            'packs = ["smal"]',
            'line 10: no pack is called "smal". Did you mean',
        ),
        ('"2 Shock"', '"2 Shok"', 'line 10: no card is called "Shok"'),
        ("min_deck = 30", "min_dek = 30", 'line 15: No house rule is called "min_dek"'),
        ('"cellar.toml"', '"attic.toml"\nid = "cellar"', "line 8: "),
        ('"fire-mage"]', '"bard"]', 'line 2: No deck is called "bard"'),
        (
            'cards = ["loot-white", "loot-red", "loot-green"]',
            'set = "m10"',
            "line 4: No card of the set",
        ),
    ],
)
def test_a_fault_names_its_line(cli, write, old, new, message):
    path = write(write.text.replace(old, new))
    code, _, err = cli("check", path)
    assert code == 2
    assert err.startswith(f"{path}, {message}")


def test_a_stage_that_nothing_leads_to_gets_a_warning(cli, write):
    code, out, _ = cli("check", write(write.text.replace('"left", "right"', '"left"')))
    assert code == 0
    assert 'line 18: no stage leads to "right".' in out
