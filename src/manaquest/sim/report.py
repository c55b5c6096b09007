"""A tally, for programs and for people."""

from collections.abc import Iterator
from typing import Final

from manaquest.cards.card import Card
from manaquest.oracle import compile_card
from manaquest.sim.tally import Tally

MOST_CARDS_SHOWN: Final = 15
WIDTH: Final = 100


def as_data(tally: Tally, seed: int) -> dict[str, object]:
    """What `sim --json` prints."""
    rates = {
        side: dict(zip(("rate", "low", "high"), _rate(tally, side), strict=True))
        for side in tally.wins
    }
    return {
        "games": tally.games,
        "wins": tally.wins,
        "draws": tally.draws,
        "unfinished": tally.unfinished,
        "errors": tally.errors,
        "turns": {
            "mean": tally.mean_turns,
            "min": min(tally.lengths, default=0),
            "max": max(tally.lengths, default=0),
        },
        "seed": seed,
        "win_rates": rates,
        "failures": tally.failures,
        "unfinished_seeds": tally.unfinished_seeds,
        "assisted": [
            {"name": card.name, "games": games, "unread": compile_card(card).unread}
            for card, games in _assisted(tally)
        ],
        **_landmarks(tally),
    }


def as_text(tally: Tally, title: str, seed: int) -> str:
    heading = [f"{title}: {_games(tally.games)}, seed {seed}"]
    sections = (
        heading,
        _results(tally),
        _length(tally),
        *_counts(tally),
        _troubles(tally),
        _doubts(tally),
    )
    return "\n\n".join(text for lines in sections if (text := "\n".join(lines)))


def _results(tally: Tally) -> Iterator[str]:
    others = {"draws": tally.draws, "unfinished": tally.unfinished, "errors": tally.errors}
    others = {label: count for label, count in others.items() if count}
    width = max(map(len, [*tally.wins, *others]))
    yield f"  {'':{width}}  {'wins':>7}  {'rate':>6}  95% interval"
    for side, wins in tally.wins.items():
        rate, low, high = _rate(tally, side)
        yield f"  {side:{width}}  {wins:7}  {rate:6.1%}  {low:.1%} to {high:.1%}"
    for label, count in others.items():
        yield f"  {label:{width}}  {count:7}"


def _length(tally: Tally) -> Iterator[str]:
    if lengths := tally.lengths:
        span = f"from {min(lengths)} to {max(lengths)}"
        yield f"A game took {tally.mean_turns:.1f} turns on average ({span}), all sides counted."


def _landmarks(tally: Tally) -> dict[str, dict[str, int]]:
    found: dict[str, dict[str, int]] = {}
    for (heading, value), count in sorted(tally.landmarks.items()):
        found.setdefault(heading, {})[value] = count
    return found


def _counts(tally: Tally) -> Iterator[list[str]]:
    for heading, counts in _landmarks(tally).items():
        rows = (f"  {count:7}  {value}" for value, count in counts.items())
        yield [f"{heading.replace('_', ' ').capitalize()}:", *rows]


def _troubles(tally: Tally) -> Iterator[str]:
    if tally.finished < tally.games:
        yield "The rates are of finished games. Watch one of the others with --replay SEED:"
    for failure in tally.failures:
        yield f"  {failure.seed}  {failure.message}"
    for seed in tally.unfinished_seeds:
        yield f"  {seed}  unfinished"


def _doubts(tally: Tally) -> Iterator[str]:
    cards = _assisted(tally)
    if cards:
        yield "This result is doubtful. Bots leave out the text that was not understood on:"
    for card, games in cards[:MOST_CARDS_SHOWN]:
        unread = " ".join(compile_card(card).unread)
        line = f"  {card.name} (played in {_games(games)}): {unread}"
        yield line if len(line) <= WIDTH else f"{line[: WIDTH - 3]}..."
    if len(cards) > MOST_CARDS_SHOWN:
        yield f"  and {len(cards) - MOST_CARDS_SHOWN} more, which --json lists."


def _assisted(tally: Tally) -> list[tuple[Card, int]]:
    return sorted(tally.assisted.items(), key=lambda item: (-item[1], item[0].name))


def _rate(tally: Tally, side: str) -> list[float]:
    return [round(share, 4) for share in (tally.win_rate(side), *tally.interval(side))]


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count} games"
