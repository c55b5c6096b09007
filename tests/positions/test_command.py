"""`manaquest position` itself: a line out for each line in, whatever the line holds."""

import io
import json
import sys

import pytest

SIDE = {"battlefield": [{"card": "Mountain", "count": 1}], "library": [{"card": "Forest"}]}
GOOD = {"players": {"A": SIDE, "B": SIDE}, "stop": {"turn": 2, "step": "main1"}}
CAST = {"turn": 1, "step": "main1", "player": "A", "do": "cast"}


def results(run):
    assert (run.code, run.err) == (0, "")
    return [json.loads(line) for line in run.out.splitlines()]


def test_a_position_is_played_from_standard_input(cli, monkeypatch):
    line = b"\xef\xbb\xbf" + json.dumps(GOOD).encode() + b"\r\n\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(line)))
    (result,) = results(cli("position", "-"))
    assert result["status"] == "played"
    assert result["players"]["A"] == {
        "life": 20,
        "lost": False,
        "counters": {"poison": 0},
        "hand": [],
        "library": ["Forest"],
        "graveyard": [],
        "exile": [],
    }
    assert result["players"]["B"]["hand"] == ["Forest"]
    assert result["battlefield"][0] == {
        "name": "Mountain",
        "controller": "A",
        "tapped": False,
        "token": False,
        "power": None,
        "toughness": None,
        "damage": 0,
        "counters": {},
        "types": ["Land"],
        "subtypes": ["Mountain"],
        "keywords": [],
        "attached_to": None,
    }


def with_a(**side):
    return json.dumps(GOOD | {"players": {"A": side, "B": SIDE}}).encode()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (b"{", "malformed"),
        (b"[]", "Expected `object`"),
        (b'{"players": "\xff"}', "malformed"),
        (b'{"x": ' + b"[" * 100_000, "malformed"),
        (json.dumps({"players": GOOD["players"]}).encode(), "`stop`"),
        (json.dumps(GOOD | {"players": {"A": SIDE}}).encode(), 'no player "B"'),
        (json.dumps(GOOD | {"stop": {"turn": 1, "step": "lunch"}}).encode(), "lunch"),
        (json.dumps(GOOD | {"stop": {"turn": 10**9, "step": "end"}}).encode(), "stop.turn"),
        (json.dumps(GOOD | {"script": [CAST]}).encode(), "needs a `card`"),
        (json.dumps(GOOD | {"script": [CAST | {"card": "Forest"}]}).encode(), "never cast Forest"),
        (with_a(hand=[{"card": "Mountian"}]), "Mountain"),
        (with_a(hand=[{"card": "Mountain", "count": -1}]), "count"),
        (with_a(hand=[{"card": "Mountain", "count": 600}] * 2), "over 1000 cards"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_is_an_error_and_the_next_is_played(cli, tmp_path, line, words):
    file = tmp_path / "positions.jsonl"
    file.write_bytes(line + b"\n" + json.dumps(GOOD).encode())
    bad, good = results(cli("position", file))
    assert (bad["status"], good["status"]) == ("error", "played")
    assert words in bad["detail"]


def test_a_missing_file_is_bad_input(cli, tmp_path):
    run = cli("position", tmp_path / "none.jsonl")
    assert (run.code, run.out) == (2, "")
    assert "none.jsonl cannot be read" in run.err
