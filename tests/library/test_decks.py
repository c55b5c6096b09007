from collections import Counter

import pytest

from manaquest.cards.errors import InputError
from manaquest.library.decks import load_deck, parse_deck
from tests.support.card_data import import_bytes, json_lines, scryfall_card


def counts(cards):
    return dict(Counter(card.name for card in cards))


@pytest.mark.parametrize(
    "line",
    [
        "4 Shock",
        "4x shock",
        "4 x Shock",
        "4\tShock",
        "4;Shock",
        "Shock x4",
        "Shock, 4",
        "- 4 Shock",
        "4 Shock (M19) 156 *F*",
        "4x Shock [M19]",
        "4 [M19] Shock",
        "4 Shock # burn",
        "```text\n4 \x1b[31mShock\x1b[0m\n```",
        "3 Shock\nShock (M19) 156",
        "My burn deck\n\nInstants (4)\n4 Shock",
        "Deck\n4 Shock\n\nMaybeboard\n1 Lava Axe",
    ],
)
def test_ways_to_write_four_shocks(library, line):
    deck = parse_deck(library, line)
    assert (counts(deck.cards), deck.sideboard) == ({"Shock": 4}, ())


def test_a_name_may_hold_a_number_or_brackets(library):
    names = ["1996 World Champion", "Hazmat Suit (Used)", "Black Waltz No. 3"]
    import_bytes(library, json_lines(map(scryfall_card, names)))
    deck = parse_deck(library, f"{names[0]}\n2 {names[1]} (UST) 57\n{names[2]}")
    assert counts(deck.cards) == dict(zip(names, [1, 2, 1], strict=True))


@pytest.mark.parametrize(
    ("text", "main", "sideboard", "commanders"),
    [
        ("20 Mountain\n\n4 Shock\n", 20, 4, 0),
        ("20 Mountain\n\n16 Shock", 36, 0, 0),
        ("20 Mountain\n\n4 Shock\n\n2 Lava Axe", 26, 0, 0),
        ("Deck\n20 Mountain\n\n4 Shock", 24, 0, 0),
        ("1 Hellkite Charger # !Commander\n20 Mountain", 20, 0, 1),
        ("20 Mountain\nSB: 4 Shock", 20, 4, 0),
        ("20 Mountain\n// Sideboard (4)\n4 Shock", 20, 4, 0),
        ("Commander\n1 Hellkite Charger\n\n20 Mountain", 20, 0, 1),
    ],
)
def test_sections(library, text, main, sideboard, commanders):
    deck = parse_deck(library, text)
    assert tuple(map(len, (deck.cards, deck.sideboard, deck.commanders))) == (
        main,
        sideboard,
        commanders,
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(library, tmp_path, encoding, line_end):
    path = tmp_path / "burn.txt"
    path.write_bytes(f"4 Shock{line_end}1 Accorder’s Shield{line_end}".encode(encoding))
    deck = load_deck(library, path)
    assert (deck.title, counts(deck.cards)) == ("burn", {"Shock": 4, "Accorder's Shield": 1})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "4 Shock\n\n2 Gobin Piker",
            'line 3: no card is called "Gobin Piker". Did you mean "Goblin',
        ),
        ("Gobin Piker\n4 Shock", 'line 1: no card is called "Gobin Piker"'),
        ("4 Shock\n999999 Mountain", "line 2: the list has over 20,000 cards"),
        ("// Nothing yet", "lists no cards"),
        ("Sideboard\n4 Shock", "no cards in its main deck"),
        ("<deck/>", "lists no cards"),
        ('kind = "deck"\nmain = """\n4 Shock\n\n1 Shok\n"""', 'line 5: no card is called "Shok"'),
        ('kind = "deck"\nmain = [\n"4 Shock",\n"Shok",\n]', 'line 4: no card is called "Shok"'),
        ('kind = "deck"\nmain = "Shock\\nShok"\ntitle = "T"', 'line 2: no card is called "Shok"'),
        ('kind = "deck"\nmain = []', "line 2: the deck has no cards"),
    ],
)
def test_an_error_names_the_file_and_the_line(library, text, message):
    with pytest.raises(InputError) as error:
        parse_deck(library, text, "burn")
    assert str(error.value).startswith("burn")
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"1 Shock\n" * 700_000, "over 5 MB"), (b"PK\3\4\0\0\0", "not a text")],
    ids=["huge", "binary"],
)
def test_a_file_that_is_no_list_is_refused(library, tmp_path, data, message):
    (tmp_path / "deck.txt").write_bytes(data)
    with pytest.raises(InputError, match=message):
        load_deck(library, tmp_path / "deck.txt")


def test_a_deck_file_may_define_its_own_cards(library):
    text = 'kind = "deck"\nmain = ["2 Pet Rock", "Shock"]\n[[cards]]\nname="Pet Rock"\ntype="Land"'
    assert counts(parse_deck(library, text).cards) == {"Pet Rock": 2, "Shock": 1}


@pytest.fixture
def naming(tmp_path):
    """A deck in TOML whose second entry is some text."""

    def write(entry):
        (tmp_path / "box/lists").mkdir(parents=True)
        (tmp_path / "box/lists/burn.csv").write_text("Count,Name,Board\n4,Shock,main\n1,Shock,side")
        (tmp_path / "box/typo.txt").write_text("4 Shock\n1 Shok")
        (tmp_path / "private.txt").write_text("4 Shock")
        (tmp_path / "box/link.txt").symlink_to(tmp_path / "private.txt")
        path = tmp_path / "box/deck.toml"
        path.write_text(f'kind = "deck"\nmain = [\n"7 Mountain",\n"{entry}",\n]')
        return path

    return write


def test_a_content_file_may_name_a_deck_file_beside_it(library, naming):
    path = naming("lists/burn.csv")
    assert counts(load_deck(library, path).cards) == {"Mountain": 7, "Shock": 4}
    with pytest.raises(InputError, match="line 4: pasted text cannot name a file"):
        parse_deck(library, path.read_text(), str(path))


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("typo.txt", r'deck.toml, line 4: .*typo.txt, line 2: no card is called "Shok"'),
        ("gone.dek", "line 4: .*gone.dek: there is no such file"),
        ("../private.txt", "must be in the folder of this file"),
        ("link.txt", "must be in the folder of this file"),
    ],
)
def test_a_named_deck_file_that_cannot_be_used(library, naming, entry, message):
    with pytest.raises(InputError, match=message):
        load_deck(library, naming(entry))
