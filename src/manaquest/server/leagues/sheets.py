"""The standings, for a spreadsheet."""

import csv
import io

from manaquest.library.deck_exports import as_text_cell
from manaquest.server.protocol.leagues import LeagueView


def standings_csv(view: LeagueView) -> bytes:
    """With a byte order mark, without which Excel misreads any name that is not ASCII."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["Place", "Player", "Wins", "Losses", "Draws", "Gold", "Cards"])
    writer.writerows(
        (e.place, as_text_cell(e.name), e.wins, e.losses, e.draws, e.gold, e.pool_size)
        for e in sorted(view.players, key=lambda each: each.place)
    )
    return text.getvalue().encode("utf-8-sig")
