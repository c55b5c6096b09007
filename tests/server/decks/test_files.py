from urllib.parse import unquote

import pytest

from manaquest.library.deck_exports import EXPORTS
from tests.support.decklists import counts, decklist, lines, ok, refusal

pytestmark = pytest.mark.usefixtures("stocked")


def read(host, data, name=""):
    return host.post("/api/decks/read", params={"name": name}, content=data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_from_its_bytes_and_named_after_itself(host, encoding):
    data = "2 Jötun Ward: Red\r\n1 zap\r\n3 Zap\r\n".encode(encoding)
    deck = ok(read(host, data, "Wards.txt"))["deck"]
    assert (deck["title"], counts(deck["main"])) == ("Wards", {"Jötun Ward: Red": 2, "Zap": 4})


def test_an_unknown_name_stays_in_its_place_with_its_line(host):
    reply = ok(read(host, b"4 Zap\n2 Zaper\n\n1 Zaper"))
    assert reply["deck"]["main"][1] == {"name": "Zaper", "count": 2, "line": 2}
    assert reply["deck"]["sideboard"] == [{"name": "Zaper", "count": 1, "line": 4}]
    assert "taken as the sideboard" in reply["notes"][0]


@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        pytest.param(b"", 400, "lists no cards", id="empty"),
        pytest.param(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 400, "not a text file", id="picture"),
        pytest.param(b"20001 Zap", 400, "over 20,000 cards", id="too many"),
        pytest.param(b"1 Zap\n" * 900_000, 413, "too large", id="too large"),
    ],
)
def test_what_is_no_deck_is_refused_with_the_cause(host, data, status, cause):
    assert cause in refusal(read(host, data), status)


@pytest.mark.parametrize("kind", EXPORTS)
def test_an_export_reads_back_the_same_with_its_unknown_name(host, kind):
    deck = decklist(
        "4 Zap", "1 =Mace", "2 Zaper", sideboard=lines("2 Zap"), commander=lines("1 Zapper")
    )
    file = host.post("/api/decks/export", json={"deck": deck, "kind": kind})
    back = ok(read(host, file.content))["deck"]
    for part, listed in deck.items():
        assert counts(back[part]) == counts(listed)


def test_a_title_stays_text_in_the_header(host):
    deck = decklist("1 Zap", title='../火"\r\nX-Evil: 1')
    file = host.post("/api/decks/export", json={"deck": deck, "kind": "mtgo"})
    assert "x-evil" not in file.headers
    disposition = unquote(file.headers["content-disposition"])
    assert disposition == "attachment; filename*=UTF-8''火 X-Evil 1.dek"
