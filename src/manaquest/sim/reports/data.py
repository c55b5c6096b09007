"""What `sim --json` prints."""

from manaquest.oracle import compile_card
from manaquest.sim.reports.results import Results
from manaquest.sim.tally import Tally


def as_data(results: Results) -> dict[str, object]:
    tally, deeds = results.tally, results.tally.deeds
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
        "seed": results.seed,
        "win_rates": win_rates(tally),
        "failures": tally.failures,
        "unfinished_seeds": tally.unfinished_seeds,
        "assisted": [
            {"name": card.name, "games": games, "unread": compile_card(card).unread}
            for card, games in results.assisted
        ],
        "deadliest": [
            card._asdict()
            | {
                "life": deeds.harm[card],
                "kills": deeds.kills[card],
                "last_blows": deeds.last_blows[card],
            }
            for card in results.deadliest
        ],
        "idle": [card._asdict() | {"games": games} for card, games in results.idle],
        "sizes": [
            {"players": players, "games": each.games, "win_rates": win_rates(each)}
            for players, each in sorted(results.sizes.items())
        ],
        **results.landmarks,
    }


def win_rates(tally: Tally) -> dict[str, dict[str, float]]:
    shares = {side: (tally.win_rate(side), *tally.interval(side)) for side in tally.wins}
    return {
        side: {
            key: round(share, 4) for key, share in zip(("rate", "low", "high"), own, strict=True)
        }
        for side, own in shares.items()
    }
