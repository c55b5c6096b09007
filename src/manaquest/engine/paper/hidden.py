"""Instructions that reach into a hand or a library, where that is on the real table."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Final, NamedTuple

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.asking import how_many, number
from manaquest.engine.context import Context
from manaquest.engine.decisions import Purpose
from manaquest.engine.dispatch import amount, objects, seats
from manaquest.engine.entities import GameObject, Player
from manaquest.engine.game import Game
from manaquest.engine.libraries import arrange, top_cards
from manaquest.engine.paper.counting import Interest, held, holders, interests, make_sure, parts_of
from manaquest.engine.paper.naming import name_among, rule_out, wants_a_land
from manaquest.engine.paper.stand_ins import instruct, unseen
from manaquest.engine.zones import Placement

HIDDEN: Final = (Zone.HAND, Zone.LIBRARY)
_WHERE: Final[dict[str, str]] = {
    Zone.HAND: "from your hand",
    Zone.LIBRARY: "from the top of your library",
}
MOVES: Final[dict[str, str]] = {
    Zone.HAND: "Put {} into your hand.",
    Zone.LIBRARY: "Put {} into your library.",
    Zone.GRAVEYARD: "Put {} into your graveyard.",
    Zone.BATTLEFIELD: "Put {} onto the battlefield.",
    Zone.EXILE: "Exile {}.",
}


def prepare(game: Game, effect: t.Effect, context: Context) -> None:
    """Ask for all that an instruction will read without a choice."""
    wanted, wholes, choices = _needs(effect)
    for interest in wanted:
        for seat in interest.seats(game, context):
            make_sure(game, seat, interest.what, context)
    for interest, most in choices:
        for seat in interest.seats(game, context):
            if not isinstance(most, int) or most > len(held(game, seat, Zone.HAND)):
                make_sure(game, seat, Zone.HAND, context)
    for whole in wholes:
        for seat in Interest(Zone.HAND, holders(whole.filter)).seats(game, context):
            _name_all_that_fit(game, game.contents(Zone.HAND, seat), whole.filter, context)
    if isinstance(effect, t.RevealUntil):
        for player in seats(game, effect.player, context):
            _stack_the_library(game, player, effect, context)
    elif isinstance(effect, t.LookAt) and not isinstance(effect.what, t.Choice):
        lookers = [each.id for each in seats(game, effect.player, context)]
        for own in _by_holder(objects(game, effect.what, context)):
            _look(game, own, lookers, context)


class _Needs(NamedTuple):
    """Of an instruction: what it counts, the kinds of card of which it means all in a hand, and
    how many it has chosen from hands. Those are counted only if they seem too small."""

    counts: tuple[Interest, ...]
    wholes: tuple[t.Each, ...]
    choices: tuple[tuple[Interest, t.Amount | None], ...]


@lru_cache(maxsize=4096)
def _needs(effect: t.Effect) -> _Needs:
    deeper = () if isinstance(effect, t.ForEach) else (t.Effect,)
    nodes = list(t.walk(effect, (t.Ability, t.Target, *deeper)))
    choices = [e for e in nodes if isinstance(e, t.Choice) and _zone_of(e.among) in HIDDEN]
    nodes = [each for each in nodes if not any(each is choice.among for choice in choices)]
    in_hand = (each for each in nodes if isinstance(each, t.Each) and each.zone == Zone.HAND)
    return _Needs(
        tuple(dict.fromkeys(interests(nodes))),
        tuple(each for each in in_hand if _tells_cards_apart(each.filter)),
        tuple(
            (interest, None if choice.at_random else choice.most)
            for choice in choices
            for interest in interests([choice.among])
            if interest.what == Zone.HAND
        ),
    )


def _zone_of(selector: t.Selector) -> str | None:
    return selector.zone if isinstance(selector, t.Each) else None


def _tells_cards_apart(filter: t.Filter) -> bool:
    return not all(isinstance(p, t.OwnedBy) or p == t.Is("card") for p in parts_of(filter))


def _name_all_that_fit(
    game: Game, hand: list[GameObject], filter: t.Filter, context: Context
) -> None:
    if blanks := unseen(hand):
        kind = t.And(tuple(part for part in parts_of(filter) if not isinstance(part, t.OwnedBy)))
        prompt = "Name each card in your hand that this text is about."
        name_among(game, blanks, 0, len(blanks), prompt, context, fitting=kind, must_name=True)
        rule_out(game, blanks, kind, context)


def _stack_the_library(game: Game, player: Player, effect: t.RevealUntil, context: Context) -> None:
    """Put what was found as deep in the library as the player found it."""
    blanks = unseen(top_cards(game, player, len(player.library)))
    if not blanks or (count := amount(game, effect.count, context)) < 1:
        return
    verb = "Exile" if effect.exile else "Reveal"
    prompt = f"{verb} cards from the top of your library until you find what the text says."
    lands = wants_a_land(effect.filter)
    found = name_among(
        game,
        blanks,
        0,
        count,
        prompt,
        context,
        fitting=effect.filter,
        lands=lands,
        must_name=not lands,
        usual=count * lands,
    )
    depth = len(blanks) - len(found)
    if len(found) == count:
        prompt = "How many other cards did you turn up?"
        depth = number(game, player.id, 0, depth, Purpose.NAME, prompt, context)
    arrange(player, found, depth)
    passed = top_cards(game, player, depth)
    rule_out(game, passed, effect.filter, context)
    if passed := unseen(passed):
        prompt = "Keep the other cards in view."
        name_among(game, passed, len(passed), len(passed), prompt, context)


def _look(game: Game, cards: list[GameObject], lookers: list[int], context: Context) -> None:
    """A player who looks at several of their own cards is asked only for those that they choose."""
    seat, which = cards[0].owner, _described(cards, len(cards))
    if lookers != [seat]:
        names = " and ".join(game.players[each].name for each in lookers)
        name_all(game, cards, f"{names} may look at {which}.", context)
    elif len(cards) == 1:
        name_all(game, cards, f"Look at {which}.", context)
    else:
        instruct(game, seat, f"Look at {which}.")


def name_all(
    game: Game, cards: list[GameObject], prompt: str, context: Context | None, *, lands: bool = True
) -> None:
    name_among(game, cards, len(cards), len(cards), prompt, context, lands=lands)


def name_as_shown(game: Game, cards: Sequence[GameObject]) -> None:
    for own in _by_holder(cards):
        name_all(game, own, f"Reveal {_described(own, len(own))}.", game.acting)


def name_as_moved(game: Game, moves: Sequence[tuple[GameObject, str, Placement]]) -> None:
    """A card that comes into the open is asked for."""
    for (to, cause), alike in groupby(moves, lambda move: (move[1], move[2].cause)):
        cards = [each for each, _, how in alike if how.face_down is None and each.zone in HIDDEN]
        for own in _by_holder(cards) if to in MOVES and to not in HIDDEN else ():
            count = how_many(len(own), len(own), "card")
            what = getattr(game.instruction, "what", None)
            luck = " at random" if isinstance(what, t.Choice) and what.at_random else ""
            prompt = MOVES[to].format(_described(own, len(own)) + luck)
            if cause in (t.EventKind.DISCARD, t.EventKind.MILL):
                prompt = f"{cause.capitalize()} {count}{luck}."
            name_all(game, own, prompt, game.acting, lands=to != Zone.GRAVEYARD)


def _by_holder(cards: Sequence[GameObject]) -> Iterator[list[GameObject]]:
    blanks = unseen(cards)
    for place in dict.fromkeys((each.owner, each.zone) for each in blanks):
        yield [each for each in blanks if (each.owner, each.zone) == place]


def _described(cards: Sequence[GameObject], count: int) -> str:
    return f"{how_many(count, count, 'card')} {_WHERE.get(cards[0].zone, 'on paper')}"
