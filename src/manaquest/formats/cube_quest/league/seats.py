"""Who plays each seat, and what the league is waiting for from it."""

from typing import Literal, NamedTuple

from manaquest.formats.cube_quest.league.bouts import obstacle
from manaquest.formats.cube_quest.league.shopping import shopper
from manaquest.formats.cube_quest.league.state import League


class Duty(NamedTuple):
    """`resume` is a game under way, `play` one that can begin, and `fill` a deck under 40."""

    kind: Literal["resume", "fill", "bid", "play", "quest", "shop", "build"]
    bout: int | None = None


def duties(league: League, player: int) -> list[Duty]:
    """All that a player can do now, the most pressing first. With none, they wait."""
    seated = league.player(player)
    if bout := league.bout_under_way(player):
        return [Duty("resume", bout.id)]
    own = [bout for bout in league.open_bouts if player in bout.players]
    found = [Duty("fill")] if own and seated.gap else []
    found += (Duty("play", bout.id) for bout in own if not obstacle(league, bout))
    found += (Duty("bid", e.id) for e in own if e.bids and e.bids[e.players.index(player)] is None)
    if league.phase in ("quests", "building") and not seated.ready:
        found.append(Duty("quest" if league.phase == "quests" else "build"))
    if shopper(league) == player:
        found.append(Duty("shop"))
    return found


def hand_seat_to(league: League, player: int, bot: str, name: str = "") -> League:
    """A bot takes over from a player who leaves; with no `bot`, a person takes the seat."""
    return league.with_player(player, bot=bot, name=name or league.player(player).name)
