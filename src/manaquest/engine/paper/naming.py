"""Asking a paper seat which cards it has in mind."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.cards.types import BASIC_LAND_MANA
from manaquest.engine.answers import CHECKS
from manaquest.engine.asking import ask
from manaquest.engine.characteristics import printed
from manaquest.engine.context import Context
from manaquest.engine.decisions import Answer, Name, Purpose
from manaquest.engine.dispatch import matches
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.paper.counting import parts_of
from manaquest.engine.paper.stand_ins import LAND, UNNAMED, identify, unseen

ANY: Final = t.And()


def name_among(
    game: Game,
    cards: Sequence[GameObject],
    fewest: int,
    most: int,
    prompt: str,
    context: Context | None,
    *,
    fitting: t.Filter = ANY,
    lands: bool = False,
    must_name: bool = False,
    usual: int = 0,
) -> list[GameObject]:
    """Those of one seat's cards that it means. Some are stand-ins, which become what it says."""
    blanks = unseen(cards)
    known = [each for each in cards if each not in blanks]
    most = min(most, len(cards))
    decision = Name(
        (blanks[0].owner,),
        tuple(each.id for each in known),
        tuple(each.id for each in blanks),
        min(fewest, most),
        most,
        0 if must_name else min(max(fewest, usual), most),
        fitting,
        None if must_name else LAND if lands else UNNAMED,
        purpose=Purpose.NAME,
        prompt=prompt,
        effect=game.instruction,
        context=context,
    )
    answer = ask(game, decision)
    meant = []
    for card in _all_told(decision, answer):
        if each := next((e for e in known if e.card == card and e not in meant), None):
            meant.append(each)
        else:
            meant.append(blanks.pop(0))
            identify(game, meant[-1], card)
    return meant


def fits(game: Game, decision: Name, card: Card) -> bool:
    """Whether a stand-in could be that card."""
    (seat,), chars = decision.seats, printed(card)
    trial = replace(game.objects[decision.blanks[0]], card=card, base=chars, chars=chars)
    return matches(game, decision.fitting, trial, decision.context or Context(seat, seat))


def rule_out(game: Game, cards: Sequence[GameObject], filter: t.Filter, context: Context) -> None:
    """These do not fit. A blank is a "nonland card", so it may have to be taken for a land."""
    for each in unseen(cards):
        if matches(game, filter, each, context):
            identify(game, each, LAND)


def wants_a_land(filter: t.Filter) -> bool:
    parts = [each for p in parts_of(filter) for each in (p.parts if isinstance(p, t.Or) else (p,))]
    return any(
        each == t.OfType("Land") or (isinstance(each, t.OfSubtype) and each.word in BASIC_LAND_MANA)
        for each in parts
    )


def _all_told(decision: Name, answer: Answer) -> list[Card]:
    return [*answer.cards, *([decision.unnamed] * sum(answer.picks) if decision.unnamed else ())]


def _check(game: Game, decision: Name, answer: Answer) -> str | None:
    fewest, most, unnamed = decision.fewest, decision.most, sum(answer.picks)
    if len(answer.picks) > 1 or unnamed < 0 or (unnamed and not decision.unnamed):
        return "Name each of the cards."
    if not fewest <= len(answer.cards) + unnamed <= most:
        return f"Tell of {most}." if fewest == most else f"Tell of {fewest} to {most}."
    known, blanks = [game.objects[id].card for id in decision.options], len(decision.blanks)
    for card in _all_told(decision, answer):
        if card in known:
            known.remove(card)
        elif card != decision.unnamed and not fits(game, decision, card):
            return f"{card.name} is not such a card."
        else:
            blanks -= 1
    return None if blanks >= 0 else "There are not so many cards on paper there."


CHECKS[Name] = _check
