"""Noun phrases that select players."""

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import OPPONENTS, PLAYERS
from manaquest.oracle.grammar import includes, phrases, piece
from manaquest.oracle.nouns.features import Bound
from manaquest.oracle.nouns.kinds import Noun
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
        "that player or that permanent 's controller": t.ControllerOf(p.THAT_PLAYER),
        "that permanent 's controller or that player": t.ControllerOf(p.THAT_PLAYER),
        "the chosen player|opponent": t.ChosenPlayer(),
        "([the] attacking|the active) player": t.Players("active"),
        "another player": t.Choice(t.Where(PLAYERS, t.Not(t.Among(t.YOU)))),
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


includes("player", "{singled_out}")  # A format's ways to pick one player, such as at random.
includes("whose", "{player} 's")
phrases("whose", {"your": t.YOU, "(their|his or her)": p.THAT_PLAYER})


phrases(
    "who",
    {
        "who lost life this turn": t.Underwent(t.When(t.EventKind.LOSE_LIFE), "player"),
        "who gained life this turn": t.Underwent(t.When(t.EventKind.GAIN_LIFE), "player"),
        "who discarded a card this turn": t.Underwent(t.When(t.EventKind.DISCARD), "player"),
        "who cast a spell this turn": t.Underwent(t.When(t.EventKind.CAST), "player"),
        "who attacked [with a creature] this turn": t.Underwent(
            t.When(t.EventKind.ATTACK), "player"
        ),
        "who was dealt damage this turn": t.Underwent(t.When(t.EventKind.DAMAGE)),
        "with the most life or tied for [the] most life": t.Measures(
            "life", "==", t.StatOf("life", PLAYERS, "greatest")
        ),
    },
)


@piece("who", "who (controls|doesn't control) a|an {noun}")
def who_controls(noun: Noun, text: str) -> t.Filter:
    controls = t.Among(t.ControllerOf(noun.each))
    return t.Not(controls) if "doesn't" in text else controls


@piece("who", "(with|who has) {tally} {holding}")
def who_has(tally: Bound, holding: t.Stat) -> t.Filter:
    return t.Measures(holding, *tally)


@piece("player_kind", "{player_kind} {who}")
@piece("player", "each {player_kind} {who}")
def players_who(player_kind: t.Selector, who: t.Filter) -> t.Selector:
    return t.Where(player_kind, who)


@piece("counted", "{player_kind} {who}")
def count_players(player_kind: t.Selector, who: t.Filter) -> t.Amount:
    return t.Count(t.Where(player_kind, who))
