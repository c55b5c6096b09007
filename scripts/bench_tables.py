"""Hold many tables of scripted people on one server, and compare it with one table alone.

`make bench-tables` runs it. Each table is a person's game of the sample
encounter. An answer's time runs from sending it to the update that acknowledges it, which comes
after it is on the disk. The table alone plays some of the same games, one after another.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random

from tests.support.remote import Remote, new_table
from tests.support.served import Served

MOST_SLOWDOWN = 5
MOST_MEGABYTES = 5
GAMES_ALONE = 12
PAUSE_ALONE = 0.02


class Timed(Remote):
    def send(self, message):
        started = time.perf_counter()
        super().send(message)
        self.times.append(time.perf_counter() - started)


def sit(server: Served, seed: int, bots: int) -> Timed:
    with server.client() as client:
        table = new_table(client, "you", *["bot"] * bots, seed=seed)
    person = Timed(server.url, table, server.key)
    person.times = []
    return person


def play(server: Served, person: Timed, seed: int, answers: int, pause: float) -> list[float]:
    """One answer in each `pause`, on average. A game that ends is started again."""
    chance, pacing = Random(seed), Random(-seed)
    due = time.monotonic() + pacing.uniform(0, pause)
    for _ in range(answers):
        if not person.wait_for_turn():
            with server.client() as client:
                client.post(f"/api/tables/{person.id}/restart").raise_for_status()
            while person.update.table.finished:
                person.listen()
            person.wait_for_turn()
        time.sleep(max(0, due - time.monotonic()))
        due += pacing.uniform(0.5, 1.5) * pause
        person.answer_at_random(chance)
    return person.times


def usage(server: Served) -> tuple[float, float]:
    """Its resident megabytes, and its CPU seconds."""
    command = ["ps", "-o", "rss=,time=", "-p", str(server.process.pid)]
    resident, clock = subprocess.check_output(command, text=True).split()
    parts = reversed(clock.split(":"))
    return int(resident) / 1024, sum(float(part) * 60**n for n, part in enumerate(parts))


def wait_until_empty(server: Served) -> float | None:
    """The seconds until no table is in memory, or None if one stays."""
    started = time.monotonic()
    with server.client() as client:
        while time.monotonic() - started < 120:
            if not client.get("/api/status").json()["tables_in_memory"]:
                return time.monotonic() - started
            time.sleep(1)
    return None


def spread(times: list[float]) -> tuple[float, str]:
    cuts = statistics.quantiles(times, n=20)
    words = f"median {cuts[9] * 1000:.1f} ms, 95th percentile {cuts[18] * 1000:.1f} ms"
    return cuts[18], f"{words} ({len(times):,} answers)"


def one_at_a_time(server: Served, answers: int, bots: int) -> list[float]:
    found = []
    for seed in range(GAMES_ALONE + 1):
        with sit(server, seed, bots) as person:
            times = play(server, person, seed, answers, PAUSE_ALONE)
        found += times if seed else []  # The first game compiles the cards.
    return found


@contextmanager
def studio_run(server: Served) -> Iterator[None]:
    """A simulation that keeps every core busy."""
    with server.client() as client:
        made = client.post("/api/studio/files", json={"kind": "raid", "title": "Bench"})
        client.params = {"name": made.raise_for_status().json()}
        client.post("/api/studio/trial", json={"players": 4, "games": 9999}).raise_for_status()
        yield
        trial = client.get("/api/studio/trial").json()
        assert trial["share"], f"the run was not under way: {trial}"
        client.delete("/api/studio/trial").raise_for_status()


def bench(server: Served, tables: int, seconds: int, bots: int) -> bool:
    alone = one_at_a_time(server, seconds, bots)
    with studio_run(server):
        beside = one_at_a_time(server, seconds, bots)
    wait_until_empty(server)
    memory_before, _ = usage(server)

    people = [sit(server, seed, bots) for seed in range(tables)]
    started, (_, cpu_before) = time.monotonic(), usage(server)
    with ThreadPoolExecutor(tables) as threads:
        games = [threads.submit(play, server, p, n, seconds, 1) for n, p in enumerate(people)]
        together = [each for game in games for each in game.result()]
    elapsed, (memory, cpu) = time.monotonic() - started, usage(server)
    for person in people:
        person.close()
    emptied = wait_until_empty(server)

    (quick, one), (slow, many) = spread(alone), spread(together)
    megabytes = (memory - memory_before) / tables
    print(f"One table: {one}")
    print(f"One table, beside a run of the studio: {spread(beside)[1]}")
    print(f"{tables} tables: {many}, at {len(together) / elapsed:.0f} answers a second")
    print(f"Ratio of the 95th percentiles: {slow / quick:.1f} (at most {MOST_SLOWDOWN})")
    print(f"Server's CPU: {(cpu - cpu_before) / len(together) * 1000:.1f} ms an answer")
    print(f"Memory: {megabytes:.2f} MB a table (under {MOST_MEGABYTES}), {memory:.0f} MB in all")
    print("Idle tables", f"left memory in {emptied:.0f} s" if emptied is not None else "stayed")
    print(f"Machine: {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}")
    return slow <= MOST_SLOWDOWN * quick and megabytes < MOST_MEGABYTES and emptied is not None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--bots", type=int, default=0, help="companions at each table")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, Served(home, seeded=False) as server:
        return 0 if bench(server, options.tables, options.seconds, options.bots) else 1


if __name__ == "__main__":
    sys.exit(main())
