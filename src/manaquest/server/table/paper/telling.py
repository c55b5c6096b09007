"""From what a paper seat's player says to the engine's answer, and the questions put to them."""

import re
from collections.abc import Sequence
from typing import Any, Final

from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.cards.zones import MAIN_PHASES
from manaquest.engine import decisions as d
from manaquest.engine.answers import default_answer
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Game
from manaquest.engine.manual import LONGEST_WORD
from manaquest.engine.paper import counting
from manaquest.engine.paper.playing import plain_creature
from manaquest.engine.paper.stand_ins import LAND, is_stand_in
from manaquest.library.library import Library
from manaquest.library.names import fold
from manaquest.oracle import keyword_ability
from manaquest.server.protocol import prompts as p
from manaquest.server.protocol.paper import Tell
from manaquest.server.table.seating import Refused

_SIZE: Final = re.compile(
    r"(\d{1,3})\s*/\s*(\d{1,3})(?:\s+creature)?(?:\s+with)?(\s.*)?", re.IGNORECASE | re.ASCII
)


def answer_to(
    game: Game,
    decision: d.Decision | None,
    seats: Sequence[int],
    told: Tell,
    library: Library | None,
) -> d.Answer:
    """`seats` are those that the prompt was for."""
    if told.seat not in seats or told.seat not in game.state.paper:
        raise Refused("That seat's cards are not yours to tell of.")
    if len(told.names) > counting.MOST or any(len(name) > LONGEST_WORD for name in told.names):
        raise Refused(f"Tell of up to {counting.MOST} cards, by names of {LONGEST_WORD} letters.")
    known = [*cards_of(game, told.seat), *_offered(game, decision)]
    cards = tuple(card_called(name, known, library) for name in told.names)
    if isinstance(decision, d.Name):
        return d.Answer(told.seat, (told.unnamed,), cards=cards)
    if not isinstance(decision, d.Priority):
        raise Refused("Answer the question first.")
    if len(cards) != 1:
        raise Refused("Play one card at a time.")
    return d.Answer(told.seat, action=d.Action("cast", NOBODY, card=cards[0]))


def card_called(name: str, known: Sequence[Card], library: Library | None) -> Card:
    """A deck's own card wins over the library's.

    >>> card_called("4/4 flying and first strike", [], None).front.text
    'Flying, first strike'
    """
    size = _SIZE.fullmatch(name.strip())
    if not size and (card := next((e for e in known if fold(e.name) == fold(name)), None)):
        return card
    try:
        if size:
            words = [
                w.strip() for w in re.split(r",|\band\b", (size[3] or "").lower()) if w.strip()
            ]
            for word in words:
                keyword_ability(word)
            return plain_creature(int(size[1]), int(size[2]), dict.fromkeys(words))
        if library:
            return library.card(name)
    except InputError as error:
        raise Refused(str(error)) from error
    raise Refused(f'No card is called "{name}".')


def cards_of(game: Game, seat: int) -> list[Card]:
    """One of each in a seat's list or, if it gave none, of each that it has in the open."""
    own = (each for each in game.objects.values() if each.owner == seat and not is_stand_in(each))
    shown = (each for each in own if game.format.is_visible(game, each, None))
    lands = game.format.lands_in_decks
    played = (e.card for e in shown if e.card and (lands or "Land" not in e.base.types))
    return list(dict.fromkeys(game.state.paper[seat].listed or played))


def _offered(game: Game, decision: d.Decision | None) -> list[Card]:
    ids = decision.options if isinstance(decision, d.Name) else ()
    return [card for id in ids if (card := game.objects[id].card)]


def name_prompt(question: d.Name, base: dict[str, Any]) -> p.Prompt:
    blank = question.unnamed
    if blank is not None:
        advice = "Name all but lands." if blank == LAND else "Name any that the table should know."
        base = base | {"text": f"{base['text']} {advice}"}
    return p.NamePrompt(
        **base,
        fewest=question.fewest,
        most=question.most,
        usual=question.usual,
        unnamed=None if blank is None else "land" if blank == LAND else "card",
    )


def likely_number(game: Game, question: d.Number) -> int | None:
    """Where a paper seat is asked for a number, whose upper bound then says nothing."""
    seat = question.seats[0]
    if seat not in game.state.paper:
        return None
    for what, purpose in counting.PURPOSES.items():
        if question.purpose == purpose:
            return len(counting.held(game, seat, what))
    paid = question.purpose in (d.Purpose.X, d.Purpose.EXTRA_COST, d.Purpose.NAME)
    return min(max(question.low, 1), question.high) if paid else None


def reword(game: Game, prompt: p.Prompt, seats: Sequence[int]) -> p.Prompt:
    turn = game.state.turn
    plays = any(seat in game.state.paper and seat in turn.active for seat in seats)
    if (
        isinstance(prompt, p.PriorityPrompt)
        and plays
        and turn.step in MAIN_PHASES
        and not game.stack
    ):
        lands = " Lands need no telling." if game.format.lands_in_decks else ""
        return replace(prompt, text=f"Say what you cast.{lands}")
    return prompt


def unattended(game: Game, decision: d.Decision, seat: int) -> d.Answer | None:
    """A bot that minds a paper seat has neither its cards nor its mana, so it only fights."""
    if seat not in game.state.paper:
        return None
    if isinstance(decision, d.Number) and (likely := likely_number(game, decision)) is not None:
        return d.Answer(seat, (likely,))
    if isinstance(decision, d.Priority):
        return d.Answer(seat)
    pays = isinstance(decision, d.Confirm) and decision.purpose == d.Purpose.PAY
    if pays or isinstance(decision, d.Name):
        return default_answer(game, decision, seat)
    return None
