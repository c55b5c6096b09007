import pytest

from manaquest.cards.errors import InputError
from manaquest.library.decks import load_deck


@pytest.fixture
def own(home):
    (home / "content").mkdir()
    return home / "content"


def test_the_users_content_is_found_by_id_and_never_hides_the_built_in(library, own):
    for name in ("burn", "paladin"):
        (own / f"{name}.toml").write_text('kind = "deck"\nmain = ["4 Shock"]', encoding="utf-8-sig")
    assert len(load_deck(library, "burn").cards) == 4
    assert load_deck(library, "paladin").title == "Paladin"


def test_a_broken_file_harms_only_itself(library, own):
    (own / "broken.toml").write_text("kind = deck")
    assert load_deck(library, "fire-mage").title == "Fire Mage"
    with pytest.raises(InputError, match=r"broken.toml, line 1: this is not valid TOML"):
        load_deck(library, "broken")


def test_an_unknown_id_gets_the_nearest(library):
    with pytest.raises(InputError, match=r'No deck is called "firemage". Did you mean "fire-mage"'):
        load_deck(library, "firemage")


def test_an_id_is_never_taken_as_a_path(library, home, own):
    (home / "outside.toml").write_text('kind = "deck"\nmain = ["Shock"]')
    with pytest.raises(InputError, match="No deck is called"):
        library.shelf.find("deck", "../outside")
