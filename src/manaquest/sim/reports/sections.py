"""A run in words and tables, which a terminal and a page each lay out in their own way."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from manaquest.oracle import compile_card
from manaquest.sim.census import Whose
from manaquest.sim.reports.results import Results
from manaquest.sim.tally import Tally

MOST_CARDS_SHOWN: Final = 15
BANDS: Final = 8
CAVEAT: Final = "Bots' win rates are a guide to people's, not a measure of them."


class Row(Struct, frozen=True):
    """`bar` is from 0 to 1, and `span` is the interval round it."""

    label: str
    cells: tuple[str, ...] = ()
    bar: float | None = None
    span: tuple[float, float] | None = None


class Section(Struct, frozen=True):
    """`columns` name the rows' cells."""

    title: str
    rows: list[Row]
    columns: tuple[str, ...] = ()
    note: str = ""


def heading(results: Results) -> str:
    return f"{results.title}: {counted(results.tally.games)}, seed {results.seed}"


def sections(results: Results) -> list[Section]:
    tally = results.tally
    found = (
        _wins(tally),
        _lengths(tally),
        *_landmarks(results),
        _deadliest(results),
        _idle(results),
        _sizes(results),
        _troubles(tally),
        _doubts(results),
    )
    return [each for each in found if each.rows]


def counted(games: int) -> str:
    return "1 game" if games == 1 else f"{games} games"


def _rate(label: str, tally: Tally, side: str, count: int) -> Row:
    rate, (low, high) = tally.win_rate(side), tally.interval(side)
    return Row(label, (str(count), f"{rate:.1%}", f"{low:.1%} to {high:.1%}"), rate, (low, high))


def _wins(tally: Tally) -> Section:
    rows = [_rate(side, tally, side, wins) for side, wins in tally.wins.items()]
    others = {"draws": tally.draws, "unfinished": tally.unfinished, "errors": tally.errors}
    rows += [Row(label, (str(count), "", "")) for label, count in others.items() if count]
    return Section("Who won", rows, ("wins", "rate", "95% interval"), CAVEAT)


def _counts(counts: dict[str, int]) -> list[Row]:
    most = max(counts.values(), default=0) or 1
    return [Row(label, (str(count),), count / most) for label, count in counts.items()]


def _lengths(tally: Tally) -> Section:
    if not tally.lengths:
        return Section("", [])
    least, most = min(tally.lengths), max(tally.lengths)
    width = (most - least) // BANDS + 1
    bands = Counter[int](dict.fromkeys(range(least, most + 1, width), 0))
    for turns, games in tally.lengths.items():
        bands[turns - (turns - least) % width] += games
    labels = {f"{n} to {n + width - 1}" if width > 1 else str(n): bands[n] for n in bands}
    note = f"A game took {tally.mean_turns:.1f} turns on average, all sides counted."
    return Section("Turns", _counts(labels), ("games",), note)


def _landmarks(results: Results) -> Iterator[Section]:
    for title, counts in results.landmarks.items():
        yield Section(title.replace("_", " ").capitalize(), _counts(counts), ("times",))


def _name(results: Results, card: Whose) -> str:
    return (
        card.name if results.party and card.side != results.party else f"{card.name} ({card.side})"
    )


def _deadliest(results: Results) -> Section:
    deeds, games = results.tally.deeds, max(1, results.tally.games)
    most = max((deeds.harm[card] for card in results.deadliest), default=0) or 1
    rows = [
        Row(
            _name(results, card),
            (
                f"{harm / games:.1f}",
                f"{deeds.kills[card] / games:.1f}",
                str(deeds.last_blows[card]),
            ),
            harm / most,
        )
        for card in results.deadliest
        for harm in [deeds.harm[card]]
    ]
    return Section("The deadliest cards", rows, ("life a game", "kills a game", "last blows"))


def _idle(results: Results) -> Section:
    idle = results.idle
    rows = [Row(_name(results, card), (str(games),)) for card, games in idle[:MOST_CARDS_SHOWN]]
    return Section("Cards that never did anything", rows, ("games seen in",), _more(len(idle)))


def _sizes(results: Results) -> Section:
    side = next(iter(results.tally.wins))
    sizes = sorted(results.sizes.items())
    rows = [_rate(f"--players {players}", each, side, each.games) for players, each in sizes]
    return Section(f"How often {side} won, by size", rows, ("games", "rate", "95% interval"))


def _troubles(tally: Tally) -> Section:
    rows = [Row(f"{failure.seed}  {failure.message}") for failure in tally.failures]
    rows += [Row(f"{seed}  unfinished") for seed in tally.unfinished_seeds]
    note = "The rates are of finished games. Watch one of these with --replay SEED."
    return Section("Games that did not end", rows, note=note)


def _doubts(results: Results) -> Section:
    rows = [
        Row(f"{card.name} (played in {counted(games)}): {' '.join(compile_card(card).unread)}")
        for card, games in results.assisted[:MOST_CARDS_SHOWN]
    ]
    title = "This result is doubtful. Bots leave out the text that was not understood on"
    return Section(title, rows, note=_more(len(results.assisted)))


def _more(count: int) -> str:
    return f"And {count - MOST_CARDS_SHOWN} more, which --json lists." * (count > MOST_CARDS_SHOWN)
