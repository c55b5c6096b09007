"""A run on Dask, on loopback."""

import os
import signal
import socket

import pytest
from distributed import LocalCluster

from manaquest.cards.errors import InputError
from manaquest.library.library import Library
from manaquest.sim import cluster
from manaquest.sim.cluster import Cluster
from manaquest.sim.games import line_up
from manaquest.sim.runs import simulate

GAMES = 60


def test_a_worker_killed_in_mid_run_changes_nothing(shared, real_library, tmp_path):
    deck = shared / "tools/bench-red.txt"
    lineup = line_up(real_library, "duel", decks=[deck], bots=["random", "steady"])
    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": 50}
    options |= {"local_directory": str(tmp_path), "env": {"MANAQUEST_HOME": str(tmp_path)}}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as local:
        victims = [local.workers[0].pid]

        def kill(tally, _):
            while victims:
                assert tally.games < GAMES
                os.kill(victims.pop(), signal.SIGKILL)

        there = simulate(lineup, GAMES, 3, Cluster(local.scheduler_address), kill)
    assert (there.errors, victims) == (0, [])
    assert there == simulate(lineup, GAMES, 3)


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 0.2)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unheard.getsockname()[1]}"
        with pytest.raises(InputError, match=f'No Dask scheduler answers at "{address}"'):
            simulate(line_up(Library(), "duel"), 1, 0, Cluster(address))
