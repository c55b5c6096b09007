"""Kill a server at random moments of play, and check that no acknowledged answer is lost.

`make soak-server` runs it. Scripted people play as fast as the server answers, and after each
SIGKILL, each must find all that they had been shown: the log as it was, and either the same
question about the same board, or, if they had an answer on its way, a later one.
"""

import argparse
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from websockets.exceptions import ConnectionClosed

from manaquest.storage.versions import FILE_NAME
from tests.support.remote import Remote, new_table
from tests.support.served import Served

TABLES = [
    ("encounter", "you"),
    ("encounter", "you", "you"),
    ("duel", "you", "bot"),
    ("duel", "you", "you"),
]


class Person(Remote):
    """Remembers how far the game had surely come."""

    unanswered = False
    asked = -1

    def send(self, message):
        self.unanswered = True
        super().send(message)
        self.unanswered = False

    def listen(self):
        super().listen()
        self.asked = self.prompt.id if self.prompt else self.asked

    def play_until_cut_off(self, chance: Random) -> int:
        answers = 0
        with self, suppress(ConnectionClosed):
            while self.wait_for_turn():
                self.answer_at_random(chance)
                answers += 1
        return answers


def loss(before: Person, after: Person) -> str:
    """What is missing after the restart, if anything."""
    if after.log[: len(before.log)] != before.log:
        return "the log is not as it was"
    if before.update.table.finished:
        return "" if after.update.table.finished else "a finished game is open again"
    if before.prompt and after.prompt and after.asked == before.asked:
        same = (after.prompt, after.view) == (before.prompt, before.view)
        return "" if same else "the question or the board has changed"
    if before.prompt and not before.unanswered:
        return "the question that was waiting is gone"
    if after.prompt and after.asked <= before.asked:
        return "a question that was answered is asked again"
    return ""


def soak(home: Path, kills: int, chance: Random) -> tuple[Counter[str], list[str]]:
    tally: Counter[str] = Counter()
    losses: list[str] = []
    with Served(home, seeded=False) as server, ThreadPoolExecutor(len(TABLES)) as threads:

        def sit(format: str, *seats: str) -> Person:
            with server.client() as client:
                table = new_table(client, *seats, format=format, seed=chance.getrandbits(32))
            tally["games"] += 1
            return Person(server.url, table, server.key)

        people = [sit(*table) for table in TABLES]
        for kill in range(1, kills + 1):
            playing = [
                threads.submit(each.play_until_cut_off, Random(chance.random())) for each in people
            ]
            time.sleep(chance.uniform(0.05, 1))
            server.kill()
            tally["answers"] += sum(each.result() for each in playing)
            tally["in flight"] += sum(each.unanswered for each in people)
            server.start()
            for place, before in enumerate(people):
                people[place] = after = Person(server.url, before.id, server.key)
                if lost := loss(before, after):
                    losses.append(f"Kill {kill}, table {before.id}: {lost}.")
                if after.update.table.finished:
                    after.close()
                    people[place] = sit(*TABLES[place])
    with closing(sqlite3.connect(home / FILE_NAME)) as store:
        if store.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            losses.append("The store is damaged.")
        if store.execute("SELECT count(*) FROM damaged").fetchone()[0]:
            losses.append("A save was found damaged.")
    return tally, losses


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        tally, losses = soak(Path(home), options.kills, Random(options.seed))
    print(
        f"{options.kills} kills in {tally['games']} games, with {tally['in flight']} answers on"
        f" their way. {tally['answers']:,} answers acknowledged; {len(losses)} losses.",
        *losses,
        sep="\n",
    )
    return 1 if losses or not tally["answers"] else 0


if __name__ == "__main__":
    sys.exit(main())
