"""Random leagues, in which every command is tried whether or not it is due."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest.league import bouts, decks, paper, quests, saving, shopping
from manaquest.formats.cube_quest.league.holdings import faults
from manaquest.formats.cube_quest.league.seats import duties, hand_seat_to
from manaquest.formats.cube_quest.league.state import BASICS
from tests.support.leagues import CARDS, begun, new_league


def check_c17(league, cards):
    antes = [n for each in league.bouts if each.status == "playing" for n in each.antes if n]
    pools = [name for player in league.players for name in player.pool]
    assert sorted([*pools, *antes, *league.shop, *league.stack, *league.out_of_play]) == cards
    purses = Counter()
    for entry in league.ledger:
        purses[entry.player] += entry.amount
    assert all(player.gold == purses[player.id] for player in league.players)


def entry_for(league, bout, chance):
    antes = [chance.choice(league.players[id].pool or [""]) for id in bout.players]
    bids = [chance.random() < 0.2 for _ in bout.players]
    return bout.id, chance.choice([*bout.players * 3, None]), antes, bids


def due_move(league, chance):
    """There is always one, and it is always allowed."""
    players = chance.sample(league.players, len(league.players))
    player, due = next((each, due) for each in players if (due := duties(league, each.id)))
    id, (kind, bout) = player.id, chance.choice(due)
    if kind == "resume":
        return bouts.finish(league, bout, chance.choice([*league.bout(bout).players * 3, None]))
    if kind == "play":
        return bouts.begin(league, bout)
    if kind == "bid":
        pays = chance.random() < 0.3 and bouts.spare_gold(league, id) >= 2
        return bouts.bid(league, bout, id, pays)
    if kind == "fill":
        spare = [*player.sideboard, *BASICS * 8]
        return decks.set_deck(league, id, [*player.deck, *spare[: player.gap]])
    if kind == "quest" and player.gold >= 2 and chance.random() < 0.6:
        return quests.take_quest(league, id, "worm", chance.choice(["gold", "cards"]))
    if kind == "quest":
        return quests.decline_quest(league, id)
    if kind == "shop":
        offers = [each for each in shopping.offers(league, id) if each.price <= player.gold]
        if offers and chance.random() < 0.9:
            return shopping.buy(league, id, chance.choice(offers), warned=True)
        return shopping.pass_turn(league, id)
    return decks.finish_building(league, id)


def any_move(league, chance):
    player, bout = chance.choice(league.players), chance.choice(league.bouts[-9:] or [None])
    id, some = player.id, chance.sample(player.pool, chance.randint(0, len(player.pool)))
    moves = [
        lambda: decks.set_deck(league, id, [*some, *BASICS * 8][: chance.randint(39, 42)]),
        lambda: decks.finish_building(league, id),
        lambda: quests.take_quest(league, id, "worm", "cards"),
        lambda: shopping.buy(league, id, shopping.Offer("bundle", 4, size=5)),
        lambda: hand_seat_to(league, id, chance.choice(["", "steady"])),
        lambda: paper.adjust_gold(league, id, chance.randint(-2, 2), ""),
        lambda: paper.move_card(league, [*some, "Plains"][0], id, chance.choice([0, None])),
    ]
    if bout:
        moves += [
            lambda: bouts.begin(league, bout.id),
            lambda: bouts.abandon(league, bout.id),
            lambda: bouts.finish(league, bout.id, id),
            lambda: bouts.bid(league, bout.id, id, True),
            *[lambda: paper.record(league, *entry_for(league, bout, chance))] * 3,
            *[lambda: paper.correct(league, *entry_for(league, bout, chance))] * 3,
        ]
    return chance.choice(moves)()


def run_league(players, seed):
    chance = Random(seed)
    league = new_league(
        players,
        seed,
        CARDS[: chance.choice([30, len(CARDS)])],
        repeat=True,
        max_rounds=None if players < 5 else 2 if players < 9 else 1,
        shopping="rounds" if players < 5 else chance.choice(["rounds", "once"]),
        quest_stake=chance.choice(["ante", "ante", "gold", "nothing"]),
        **{key: chance.random() < 0.6 for key in ("heroes", "quests", "build_first")},
    )
    cards = list(league.counted)
    assert len(cards) == 84 * players
    while league.phase != "over":
        before = league
        if chance.random() < 0.7:
            league = due_move(league, chance)
        else:
            with suppress(InputError):
                league = any_move(league, chance)
        check_c17(league, cards)
        assert league.ledger[: len(before.ledger)] == before.ledger
        if chance.random() < 0.03:
            assert saving.load(saving.dump(league)) == league
    assert saving.load(saving.dump(league)).champion is not None


@pytest.mark.parametrize("players", range(2, 17))
def test_c17_holds_after_every_step(players):
    run_league(players, seed=players)


def test_c17_a_league_that_breaks_it_is_noticed():
    league = begun(new_league(2), 1, [0])
    card, own = league.stack[0], league.players[0]
    assert list(faults(league)) == []
    assert list(faults(replace(league, stack=league.stack[1:]))) == [f"{card} is in no place"]
    assert list(faults(replace(league, shop=(card,)))) == [f"{card} is in one place too many"]
    assert list(faults(league.with_player(0, gold=9))) == ["A has 9 gold, and 1 by the ledger"]
    assert "not in their pool" in next(faults(league.with_player(0, deck=(*own.deck, card))))


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda file: file.update(version=2), "newer Manaquest"),
        (lambda file: file.update(kind="manaquest campaign"), "no saved league"),
        (lambda file: file["league"].update(phase="lunch"), "damaged"),
        (lambda file: file["league"]["players"].pop(), "a player is missing"),
        (lambda file: file["league"]["cards"].pop("Plains"), 'lacks the card "Plains"'),
        (lambda file: file["league"]["stack"].pop(), "in no place"),
        (lambda file: file["league"]["bouts"].pop(), "a game is missing"),
        (lambda file: file["league"]["bouts"][0].update(bids=[]), "game 1 makes no sense"),
    ],
)
def test_a_damaged_file_is_refused_with_the_reason(damage, fault):
    file = json.loads(saving.dump(new_league(2)))
    damage(file)
    with pytest.raises(InputError, match=fault):
        saving.load(json.dumps(file).encode())
