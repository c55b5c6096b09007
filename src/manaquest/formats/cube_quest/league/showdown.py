"""C13-C14: the bracket."""

from collections import Counter
from typing import Final

from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest.league.state import Bout, League, Tie

WINS_NEEDED: Final = 2


def bouts_of(league: League, tie: Tie) -> list[Bout]:
    return [bout for bout in league.bouts if bout.tie == tie.id]


def move_on(league: League) -> League:
    """Decide the ties that can be, and give each of the others its next game."""
    ties = tuple(replace(tie, winner=_winner(league, tie)) for tie in league.ties)
    league = replace(league, ties=ties)
    if all(tie.winner is not None for tie in ties):
        stage = ties[-1].stage if ties else 0
        winners = [tie.winner for tie in ties if tie.stage == stage and tie.winner is not None]
        if len(winners) == 1:
            return replace(league, phase="over", champion=winners[0])
        league = _draw_stage(league, stage + 1, winners or list(range(len(league.players))))
    for tie in league.ties:
        played = bouts_of(league, tie)
        if tie.winner is None and all(bout.status == "over" for bout in played):
            chooser = _chooser(league, tie, played)
            league = league.with_new_bout(
                kind="showdown", players=tie.players, tie=tie.id, chooser=chooser
            )
    return league


def redraw(league: League, corrected: Bout) -> League:
    """After a correction, take back whatever followed from the wrong result."""
    tie = next(tie for tie in league.ties if tie.id == corrected.tie)
    changed = _winner(league, tie) != tie.winner
    kept = tuple(each for each in league.ties if each.stage <= tie.stage or not changed)
    gone = {each.id for each in league.ties if each not in kept}
    stale = [e for e in league.bouts if e.tie in gone or (e.tie == tie.id and e.status != "over")]
    for bout in stale:
        if bout.status != "waiting":
            names = " and ".join(league.players[id].name for id in bout.players)
            raise InputError(f"That would change the bracket, but {names} have played on from it.")
    bouts = tuple(bout for bout in league.bouts if bout not in stale)
    return move_on(replace(league, ties=kept, bouts=bouts, phase="showdown", champion=None))


def _draw_stage(league: League, stage: int, players: list[int]) -> League:
    league.chance("bracket", stage).shuffle(players)
    groups: list[tuple[int, ...]] = []
    if len(players) % 2:
        smallest = min(players, key=lambda id: len(league.players[id].pool))
        bye = smallest if stage == 1 else players[0]
        players.remove(bye)
        groups.append((bye,))
    groups[:0] = zip(players[::2], players[1::2], strict=True)
    ties = (
        Tie(id, stage, group, group[0] if len(group) == 1 else None)
        for id, group in enumerate(groups, len(league.ties) + 1)
    )
    return replace(league, ties=(*league.ties, *ties))


def _winner(league: League, tie: Tie) -> int | None:
    if len(tie.players) == 1:
        return tie.players[0]
    wins: Counter[int | None] = Counter()
    for bout in bouts_of(league, tie):
        wins[bout.winner] += 1
        if bout.winner is not None and wins[bout.winner] == WINS_NEEDED:
            return bout.winner
    return None


def _chooser(league: League, tie: Tie, played: list[Bout]) -> int | None:
    """The loser of the last game. After a draw it is the same player again (CR 103.1)."""
    if not played:
        return league.chance("toss", tie.id).choice(tie.players)
    last = played[-1]
    return last.chooser if last.winner is None else last.rival_of(last.winner)
