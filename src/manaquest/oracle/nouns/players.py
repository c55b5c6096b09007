"""Noun phrases that select players."""

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import OPPONENTS, PLAYERS
from manaquest.oracle.grammar import includes, phrases, piece
from manaquest.oracle.nouns.objects import HowMany, target

phrases("player_kind", {"player[s]": PLAYERS, "opponent[s]": OPPONENTS})
phrases(
    "player",
    {
        "you": t.YOU,
        "(each player|players|all players)": PLAYERS,
        "(each opponent|your opponents|each of your opponents)": OPPONENTS,
        "each other player": t.Where(PLAYERS, t.Not(t.Among(t.YOU))),
        "a player": t.Choice(PLAYERS),
        "(an opponent|one of your opponents)": t.Choice(OPPONENTS),
        "[the] defending player": t.Players("defending"),
        "(that player|that opponent|the player|they|them|he or she|him or her)": p.THAT_PLAYER,
        "that player or [by] that planeswalker 's controller": t.ControllerOf(p.THAT_PLAYER),
        "enchanted player|opponent": t.ControllerOf(t.Host()),
    },
)
phrases("selector", {"that (player or planeswalker|permanent or player)": p.THAT_PLAYER})


@piece("player", "[{how_many}] [{other}] target {player_kind}")
def target_player(
    at: int, player_kind: t.Selector, how_many: HowMany | None = None, other: t.Filter | None = None
) -> t.Selector:
    return target(at, player_kind, how_many, other)


@piece("player", "{possessor} controller", "the controller of {possessor:object}")
def controller(possessor: t.Selector) -> t.Selector:
    return t.ControllerOf(possessor)


@piece("player", "{possessor} owner", "the owner of {possessor:object}")
def owner(possessor: t.Selector) -> t.Selector:
    return t.OwnerOf(possessor)


includes("whose", "{player} 's")
phrases("whose", {"your": t.YOU, "(their|his or her)": p.THAT_PLAYER})
