"""The one way in which the engine asks a player anything."""

from collections.abc import Sequence
from typing import TypeVar

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import decisions as d
from manaquest.engine.answers import check_answer
from manaquest.engine.context import Context
from manaquest.engine.entities import Entity
from manaquest.engine.game import Game

E = TypeVar("E", bound=Entity)


def ask(game: Game, decision: d.Decision) -> d.Answer:
    """Raises `IllegalAnswer` if the answer is not one that the decision allows."""
    if game.actions:
        game.actions = {}
    answer = game.answerer(game, decision)
    check_answer(game, decision, answer)
    if game.observer:
        game.observer.answered(game, decision, answer)
    return answer


def how_many(fewest: int, most: int, noun: str) -> str:
    """
    >>> how_many(1, 1, "card"), how_many(0, 2, "card")
    ('a card', 'up to 2 cards')
    """
    things = f"{most} {noun}{'' if most == 1 else 's'}"
    if fewest == most:
        return f"a {noun}" if most == 1 else things
    return f"{fewest} to {things}" if fewest else f"up to {things}"


def _noun(options: Sequence[Entity]) -> str:
    if not any(each.zone for each in options):
        return "player"
    if any(each.zone != Zone.BATTLEFIELD for each in options):
        return "card"
    shared = (word for word in ("Creature", "Land") if all(word in e.chars.types for e in options))
    return next(shared, "permanent").lower()


def choose(
    game: Game,
    seat: int,
    options: Sequence[E],
    fewest: int,
    most: int,
    purpose: str,
    prompt: str,
    context: Context | None = None,
) -> list[E]:
    """Ask only if there is a choice. `{cards}` in the prompt becomes "a card", "up to 2 lands"."""
    most = min(most, len(options))
    fewest = min(fewest, most)
    forced = most == 0 or fewest == len(options)
    if forced and not (most and game.unasked):
        return list(options[:most])
    by_id = {each.id: each for each in options}
    decision = d.Choose(
        (seat,),
        tuple(by_id),
        fewest,
        most,
        purpose=purpose,
        prompt=prompt.replace("{cards}", how_many(fewest, most, _noun(options))),
        effect=game.instruction,
        context=context,
    )
    if forced and game.unasked:
        game.unasked(decision)
        return list(options)
    return [by_id[id] for id in ask(game, decision).picks]


def confirm(
    game: Game,
    seat: int,
    purpose: str,
    prompt: str,
    context: Context | None = None,
    effect: t.Effect | None = None,
) -> bool:
    decision = d.Confirm((seat,), purpose=purpose, prompt=prompt, effect=effect, context=context)
    return ask(game, decision).picks == (1,)


def rule_out(game: Game, seat: int, purpose: str) -> None:
    """In place of `confirm`, where a yes would be impossible."""
    if game.unasked:
        game.unasked(d.Confirm((seat,), purpose=purpose, prompt=""))


def pick(
    game: Game,
    seat: int,
    labels: Sequence[str],
    purpose: str,
    prompt: str,
    context: Context | None = None,
) -> int:
    """The place of one of the labels."""
    if len(labels) == 1:
        return 0
    effect = game.instruction
    decision = d.Pick(
        (seat,), tuple(labels), purpose=purpose, prompt=prompt, effect=effect, context=context
    )
    return ask(game, decision).picks[0]


def number(
    game: Game,
    seat: int,
    low: int,
    high: int,
    purpose: str,
    prompt: str,
    context: Context | None = None,
    effect: t.Effect | None = None,
) -> int:
    if high <= low:
        return low
    decision = d.Number(
        (seat,), low, high, purpose=purpose, prompt=prompt, effect=effect, context=context
    )
    return ask(game, decision).picks[0]


def order(game: Game, seat: int, cards: Sequence[E], prompt: str) -> list[E]:
    """Cards for a library, the top one first."""
    if len(cards) < 2 or cards[0].owner in game.state.paper:
        return list(cards)
    ids = tuple(card.id for card in cards)
    decision = d.Order((seat,), ids, purpose=d.Purpose.LIBRARY_ORDER, prompt=prompt)
    return [cards[place] for place in ask(game, decision).picks]
