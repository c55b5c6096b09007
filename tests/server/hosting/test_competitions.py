"""R2: the DM is drawn, or each player is the DM once."""

import pytest

from manaquest.server.hosting.competitions import merit
from manaquest.server.hosting.plans import Result


def test_r2_ties_go_to_more_bosses_beaten_and_then_to_fewer_lost():
    all_won = (Result("master", 2), Result("master", 0), Result("master", 1))
    assert [merit(all_won, turn) for turn in range(3)] == [(1, 1, -2), (1, 3, 0), (1, 2, -1)]
    assert merit((Result("nobody", 1),), 1) == (0, 1, 0)


@pytest.mark.parametrize(
    ("format", "seats", "message"),
    [("duel", 2, "has no game master"), ("encounter", 1, "the table needs 2 players")],
)
def test_a_draw_needs_a_master_and_someone_left_to_play(host, format, seats, message):
    wanted = {"format": format, "seats": [{"played_by": "you"}] * seats, "master": "drawn"}
    assert message in host.post("/api/tables", json=wanted).json()["error"]
