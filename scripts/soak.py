"""Play every automated card and use each of its abilities, then play real cards in each format.

Exits with 1 if the engine raised an error, broke its state or never ended a game.
"""

import argparse
import shlex
import sys
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from manaquest.cards.errors import InputError
from manaquest.library.card_data.importing import import_cards
from manaquest.library.library import Library
from manaquest.sim.runs import cores
from manaquest.sim.soak.duels import read_precons
from manaquest.sim.soak.findings import Fault, Findings
from manaquest.sim.soak.leagues import LEAGUE
from manaquest.sim.soak.running import FORMATS, Batch, card_batches, game_batches, run

DATA = Path(__file__).resolve().parents[2] / "shared/data"
EXAMPLES = 3


def count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f'"{text}" is not 0 or a greater whole number')
    return int(text)


def game(text: str) -> tuple[str, int]:
    format, _, number = text.partition(":")
    if format not in FORMATS:
        raise argparse.ArgumentTypeError(f'"{format}" is not one of {", ".join(FORMATS)}')
    return format, count(number)


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--data", type=Path, default=DATA, help="holds oracle-cards.jsonl.gz and precons.jsonl")
    add("--every", type=count, default=1, metavar="N", help="take every Nth card; 0 for none")
    add("--games", type=count, default=1000, metavar="N", help="of each format")
    add("--leagues", type=count, default=10, metavar="N")
    add("--format", action="append", choices=FORMATS, help="only the games of this format")
    add("--first", type=count, default=0, metavar="N", help="number the games from N")
    add("--keep", type=Path, metavar="FOLDER", help="keep the imported cards for the next run")
    add("--seed", type=count, default=0)
    add("--jobs", type=count, default=cores(), help="processes; by default, one a core")
    add("--card", action="append", default=[], metavar="NAME", help="only this card")
    add("--game", action="append", default=[], type=game, metavar="FORMAT:N", help="only this game")
    add("--unused", action="store_true", help="list each use that could not be brought about")
    return parser.parse_args()


def batches(library: Library, args: argparse.Namespace) -> list[Batch]:
    precons = args.data / "precons.jsonl"
    read_precons(precons)
    if not library.has_real_cards:
        import_cards(library.database, args.data / "oracle-cards.jsonl.gz")
    games: list[tuple[str, Sequence[int]]]
    if args.card or args.game:
        cards = [library.card(name) for name in args.card]
        games = [(format, [number]) for format, number in args.game]
    else:
        every = 0 if args.format else args.every
        cards = list(library)[args.seed % every :: every] if every else []
        counts = {e: args.leagues if e == LEAGUE else args.games for e in args.format or FORMATS}
        games = [(format, range(args.first, args.first + n)) for format, n in counts.items()]
    work = card_batches(cards, args.seed)
    for format, numbers in games:
        work += game_batches(format, library, precons, numbers, args.seed)
    return work


def played(found: Findings) -> str:
    return ", ".join(f"{format} {games}" for format, games in found.games.items())


def report(found: Findings, *, in_full: bool) -> None:
    for card, use in found.unused if in_full else ():
        print(f"Not used: {card}: {use}")
    incomplete = len({card for card, _ in found.unused})
    print(f"Automated cards: {found.cards}. Could not be got to be played: {len(found.unplayed)}.")
    print(f"Uses: {found.uses}. Not brought about: {len(found.unused)}, on {incomplete} cards.")
    print(f"Games: {played(found) or 'none'}. Turns: {found.turns}.")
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
        work = batches(Library(args.keep or Path(folder)), args)
        for done, part in enumerate(run(work, max(1, args.jobs)), 1):
            found.add(part)
            for fault in part.faults:
                print(f"{shlex.join(fault.repeat)}: {fault.what}", file=sys.stderr)
            if done % 10 == 0:
                print(f"So far: {played(found) or f'{found.cards} cards'}", file=sys.stderr)
    one_by_one = bool(args.card or args.game)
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
