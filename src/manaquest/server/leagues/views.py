"""A season as the browser gets it: every card and bid comes by way of `secrets.seen_by`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Final

from msgspec.structs import asdict

from manaquest.formats.cube_quest.league import bouts, decks, quests, shopping, showdown, stakes
from manaquest.formats.cube_quest.league.secrets import seen_by
from manaquest.formats.cube_quest.league.standings import standings, wins_in
from manaquest.formats.cube_quest.league.state import Bout, League, Tie
from manaquest.server.leagues import tasks
from manaquest.server.leagues.seasons import Season
from manaquest.server.leagues.seating import played_by
from manaquest.server.protocol import leagues as m
from manaquest.server.protocol.series import LootCard
from manaquest.server.series.fellowships import Fellow
from manaquest.server.table.card_views import printed_view

PURCHASES: Final = ("shop", "bundle", "ware")
STAKES: Final = {"ante": "an ante card", "gold": f"{quests.GOLD_STAKE} gold", "nothing": "nothing"}


def league_view(season: Season, asker: Fellow | None, stamp: str) -> m.LeagueView:
    seats, is_host = season.seats_of(asker) if asker else [], bool(asker and asker.is_host)
    league = seen_by(season.league, *seats)
    return m.LeagueView(
        id=season.id,
        stamp=stamp,
        title=league.title,
        status=tasks.status_of(league),
        phase=league.phase,
        round=league.round,
        rounds=league.settings.max_rounds,
        bid=stakes.BID,
        players=tuple(_players(season, league, asker)),
        holdings=tuple(_holding(league, seat) for seat in seats),
        tasks=tuple(tasks.tasks_of(season, seats)),
        bouts=tuple(_bout(season, league, each, seats) for each in league.bouts),
        ties=tuple(_tie(league, each) for each in league.ties),
        champion=league.champion,
        ledger=tuple(_ledger(league)),
        shop=_shop(league, seats),
        quests=tuple(
            m.QuestOffer(each.id, each.title, each.blurb, quests.reward_of(league, each.id))
            for each in league.challenges
        ),
        quest_stake=STAKES[league.settings.quest_stake],
        cards={name: LootCard(printed_view(e), e.rarity) for name, e in league.cards.items()},
        undo=season.entered[-1].text if season.entered and is_host else "",
        fellows=season.fellowship.infos(),
        you=asker.id if asker else "",
        key=asker.key if asker else "",
        invitation=season.fellowship.invitation if is_host else "",
    )


def _players(season: Season, league: League, asker: Fellow | None) -> Iterator[m.LeaguePlayer]:
    rounds = range(league.round + (league.phase != "battle"))
    wins = [wins_in(league, round) for round in rounds]
    earned: Counter[tuple[int, int]] = Counter()
    for entry in league.ledger:  # What is spent in a shop shows from the round after.
        earned[entry.player, entry.round + (entry.reason in PURCHASES)] += entry.amount
    for standing in sorted(standings(league), key=lambda each: each.player):
        player = league.players[standing.player]
        at_stake = league.bout_under_way(player.id)
        anted = at_stake and at_stake.antes and at_stake.antes[at_stake.players.index(player.id)]
        yield m.LeaguePlayer(
            id=player.id,
            name=player.name,
            played_by=played_by(season, player.id, asker),
            fellow=season.owner_of(player.id),
            doing=tasks.doing(season, player.id),
            gold=player.gold,
            pool_size=len(player.pool) + bool(anted),
            wares=tuple(filter(None, (*player.heroes, player.emblem))),
            place=standing.place,
            wins=standing.wins,
            losses=standing.losses,
            draws=standing.draws,
            gold_by_round=tuple(accumulate(earned[player.id, round] for round in rounds)),
            wins_by_round=tuple(accumulate(each[player.id] for each in wins)),
        )


def _holding(league: League, seat: int) -> m.Holding:
    player = league.players[seat]
    return m.Holding(
        seat=seat,
        pool=player.pool,
        sideboard=player.sideboard,
        new=player.new,
        deck_size=len(player.deck),
        gap=player.gap,
        spare_gold=bouts.spare_gold(league, seat),
        may_rebuild=decks.may_rebuild(league, seat),
    )


def _bout(season: Season, league: League, bout: Bout, seats: Sequence[int]) -> m.BoutInfo:
    waiting = bout.status == "waiting"
    bids = zip(bout.players, bout.bids, strict=False)
    return m.BoutInfo(
        id=bout.id,
        kind=bout.kind,
        round=bout.round,
        players=bout.players,
        status=bout.status,
        bids=tuple(None if waiting and seat not in seats else made for seat, made in bids),
        has_ante=stakes.has_ante(league, bout),
        antes=bout.antes,
        winner=bout.winner,
        chooser=bout.chooser,
        called=tuple(sorted(season.calls.get(bout.id, ()) if waiting else ())),
        table=season.fellowship.tables.get(bout.id, ""),
        on_paper=bout.on_paper,
        quest=league.challenge(bout.quest.challenge).title if bout.quest else "",
    )


def _tie(league: League, tie: Tie) -> m.TieInfo:
    won = Counter(bout.winner for bout in showdown.bouts_of(league, tie))
    wins = tuple(won[seat] for seat in tie.players)
    return m.TieInfo(stage=tie.stage, players=tie.players, wins=wins, winner=tie.winner)


def _ledger(league: League) -> Iterator[m.LedgerLine]:
    gold: Counter[int] = Counter()
    for entry in league.ledger:
        gold[entry.player] += entry.amount
        yield m.LedgerLine(
            round=entry.round,
            player=entry.player,
            amount=entry.amount,
            gold=gold[entry.player],
            text=entry.text,
            bought=entry.reason in PURCHASES,
            bout=entry.bout,
            cards=tuple(filter(None, entry.cards)),
        )


def _shop(league: League, seats: Sequence[int]) -> m.ShopInfo:
    shopper = shopping.shopper(league)
    buyer = shopper if shopper in seats else next(iter(seats), shopper)
    return m.ShopInfo(
        stack=len(league.stack),
        offers=tuple(m.ShopOffer(**asdict(each)) for each in shopping.offers(league, buyer or 0)),
        order=league.order,
        shopper=shopper,
        out_of_play=league.out_of_play,
    )
