"""Play every automated card and use each of its abilities, then play games of real decks.

Exits with 1 if the engine raised an error, broke its state or never ended a game.
"""

import argparse
import shlex
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from manaquest.cards.errors import InputError
from manaquest.library.card_data.importing import import_cards
from manaquest.library.library import Library
from manaquest.sim.runs import cores
from manaquest.sim.soak.duels import read_precons, soak_duel
from manaquest.sim.soak.encounters import soak_encounter
from manaquest.sim.soak.findings import Fault, Findings
from manaquest.sim.soak.running import Batch, card_batches, game_batches, run

DATA = Path(__file__).resolve().parents[2] / "shared/data"
EXAMPLES = 3


def count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f'"{text}" is not 0 or a greater whole number')
    return int(text)


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--data", type=Path, default=DATA, help="holds oracle-cards.jsonl.gz and precons.jsonl")
    add("--every", type=count, default=1, metavar="N", help="take every Nth card; 0 for none")
    add("--duels", type=count, default=2000, metavar="N")
    add("--encounters", type=count, default=200, metavar="N")
    add("--seed", type=count, default=0)
    add("--jobs", type=count, default=cores(), help="processes; by default, one a core")
    add("--card", action="append", default=[], metavar="NAME", help="only this card")
    add("--duel", action="append", default=[], type=count, metavar="N", help="only this duel")
    add("--encounter", action="append", default=[], type=count, metavar="N")
    add("--unused", action="store_true", help="list each use that could not be brought about")
    return parser.parse_args()


def batches(library: Library, args: argparse.Namespace) -> list[Batch]:
    precons = args.data / "precons.jsonl"
    read_precons(precons)
    import_cards(library.database, args.data / "oracle-cards.jsonl.gz")
    if args.card or args.duel or args.encounter:
        cards = [library.card(name) for name in args.card]
        duels, encounters = args.duel, args.encounter
    else:
        cards = list(library)[args.seed % args.every :: args.every] if args.every else []
        duels, encounters = range(args.duels), range(args.encounters)
    return [
        *card_batches(cards, args.seed),
        *game_batches(soak_duel, library, precons, duels, args.seed),
        *game_batches(soak_encounter, library, precons, encounters, args.seed),
    ]


def report(found: Findings, *, in_full: bool) -> None:
    for card, use in found.unused if in_full else ():
        print(f"Not used: {card}: {use}")
    incomplete = len({card for card, _ in found.unused})
    print(f"Automated cards: {found.cards}. Could not be got to be played: {len(found.unplayed)}.")
    print(f"Uses: {found.uses}. Not brought about: {len(found.unused)}, on {incomplete} cards.")
    print(f"Duels: {found.duels}. Encounters: {found.encounters}. Turns: {found.turns}.")
    print(f"Faults: {len(found.faults)}.")
    by_place: dict[str, list[Fault]] = defaultdict(list)
    for fault in found.faults:
        by_place[fault.where].append(fault)
    for place, faults in by_place.items():
        print(f"\n{len(faults)} at {place}")
        for fault in faults if in_full else faults[:EXAMPLES]:
            print(f"  {fault.what}\n    make soak ARGS={shlex.quote(shlex.join(fault.repeat))}")


def main() -> int:
    args, found = options(), Findings()
    with tempfile.TemporaryDirectory() as folder:
        work = batches(Library(Path(folder)), args)
        for done, part in enumerate(run(work, max(1, args.jobs)), 1):
            found.add(part)
            for fault in part.faults:
                print(f"{shlex.join(fault.repeat)}: {fault.what}", file=sys.stderr)
            if done % 20 == 0:
                games = found.duels + found.encounters
                print(f"{found.cards} cards and {games} games so far", file=sys.stderr)
    one_by_one = bool(args.card or args.duel or args.encounter)
    for fault in found.faults if one_by_one else ():
        print(fault.trace)
    report(found, in_full=args.unused or one_by_one)
    return 1 if found.faults else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
