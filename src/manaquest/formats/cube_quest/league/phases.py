"""How one phase leads to the next (C3, C7, C12)."""

from collections.abc import Iterator

from msgspec.structs import replace

from manaquest.formats.cube_quest.league import shopping, showdown
from manaquest.formats.cube_quest.league.holdings import credit
from manaquest.formats.cube_quest.league.standings import wins_in
from manaquest.formats.cube_quest.league.state import League, Phase


def move_on(league: League) -> League:
    """Begin the next phase, if nothing is left to do in this one."""
    if league.phase == "showdown":
        return showdown.move_on(league)
    if league.open_bouts:
        return league
    all_ready = all(player.ready for player in league.players)
    if league.phase == "battle":
        league = _pay_wages(league)
        return _enter(league, "quests") if league.challenges else _open_shop(league)
    if league.phase == "quests" and all_ready:
        return _open_shop(league)
    if league.phase == "building" and all_ready:
        if league.stack and league.round != league.settings.max_rounds:
            return open_battle(league)
        return showdown.move_on(_enter(league, "showdown"))
    return league


def open_battle(league: League) -> League:
    league = replace(_enter(league, "battle"), round=league.round + 1)
    for pair in round_robin(len(league.players)):
        league = league.with_new_bout(kind="battle", players=pair, bids=(None, None))
    return league


def round_robin(players: int) -> Iterator[tuple[int, int]]:
    """C3: every pair, in an order that lets games run side by side.

    >>> list(round_robin(4))
    [(0, 3), (1, 2), (0, 2), (1, 3), (0, 1), (2, 3)]
    """
    circle = list(range(players + players % 2))
    for _ in circle[1:]:
        for place in range(len(circle) // 2):
            low, high = sorted((circle[place], circle[-1 - place]))
            if high < players:
                yield low, high
        circle.insert(1, circle.pop())


def _pay_wages(league: League) -> League:
    """C7."""
    wins, share = wins_in(league, league.round), len(league.players) // 2
    for id in range(len(league.players)):
        text = f"Wages: {share}, and {wins[id]} for wins"
        league = credit(league, id, share + wins[id], "wages", text)
    return league


def _open_shop(league: League) -> League:
    return shopping.open_shop(_enter(league, "shopping"))


def _enter(league: League, phase: Phase) -> League:
    players = tuple(replace(player, ready=False) for player in league.players)
    return replace(league, phase=phase, players=players)
