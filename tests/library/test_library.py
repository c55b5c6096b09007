import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from manaquest.cards.card import Card, Face
from manaquest.library.library import UnknownCardError
from tests.support.card_data import import_bytes, json_lines, scryfall_card, scryfall_faces


@pytest.fixture
def stocked(library):
    cards = [
        *map(scryfall_card, ["Jötun Owl Keeper", "Aetherling", "Wasteland", "Waste Land", "_____"]),
        scryfall_faces("split", "Find", "Finality"),
        scryfall_faces("adventure", "Murderous Rider", "Swift End"),
        scryfall_faces("prepare", "A Scholar", "Wasteland"),
        scryfall_card("Shock", mana_cost="{R}", oracle_text="Reworded.", set="m19"),
    ]
    import_bytes(library, json_lines(cards))
    return library


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("jotun owl keeper", "Jötun Owl Keeper"),
        ("Ætherling", "Aetherling"),
        ("ACCORDER’S SHIELD", "Accorder's Shield"),
        ("Find/Finality", "Find // Finality"),
        ("Find /// Finality", "Find // Finality"),
        ("Murderous Rider", "Murderous Rider // Swift End"),
        ("swift end", "Murderous Rider // Swift End"),
        ("wasteland", "Wasteland"),
        ("waste land", "Waste Land"),
        ("_____", "_____"),
    ],
)
def test_a_name_is_found_as_people_type_it(stocked, typed, name):
    assert stocked.card(typed).name == name


def test_an_unknown_name_gets_the_nearest(stocked):
    with pytest.raises(UnknownCardError) as error:
        stocked.card("Murderus Rider")
    assert str(error.value) == 'No card is called "Murderus Rider". Did you mean "Murderous Rider"?'


def test_an_unknown_name_says_if_there_are_no_real_cards(library):
    with pytest.raises(UnknownCardError, match="manaquest cards sync"):
        library.card("Black Lotus")
    assert not list(library.folder.iterdir())


def test_a_built_in_card_keeps_its_text_and_gains_the_real_facts(stocked):
    shock = stocked.entry("shock")
    assert (shock.card.front.text, shock.set_code) == ("Shock deals 2 damage to any target.", "m19")
    assert [card.name for card in stocked].count("Shock") == 1


def test_a_files_own_card_wins_in_that_file_only(library):
    own = Card.of(Face("Shock", "Sorcery"))
    assert library.with_cards([own]).card("shock") is own
    assert library.card("shock").front.type_line == "Instant"


def test_the_users_card_files_are_part_of_the_library(library, home):
    (home / "content").mkdir()
    (home / "content/mine.toml").write_text(
        'kind = "cards"\n[[cards]]\nname = "Pet Rock"\ntype = "Artifact"\ncost = "{1}{G/W}"'
    )
    rock = library.entry("pet rock")
    assert (rock.mana_value, rock.colors) == (2, "WG")


def test_a_library_in_use_sees_a_later_import(library):
    before = len(library.entries())
    import_bytes(library, json_lines([scryfall_card("Zap")]))
    assert len(library.entries()) == before + 1


def test_a_library_can_go_to_another_thread_or_process(stocked):
    card = stocked.card("Aetherling")
    with ThreadPoolExecutor() as pool:
        assert pool.submit(stocked.card, "Aetherling").result() == card
    assert pickle.loads(pickle.dumps(stocked)).card("Aetherling") == card


def test_every_real_name_finds_its_own_card(real_library, real_cards):
    assert len(real_cards) > 34_000
    assert [name for name in real_cards if real_library.card(name).name != name] == []
