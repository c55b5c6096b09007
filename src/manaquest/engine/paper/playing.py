"""Playing a card from a hand that is on the real table."""

from collections.abc import Iterable

from manaquest.cards.card import Card, Face
from manaquest.cards.zones import Zone
from manaquest.engine import actions
from manaquest.engine.asking import pick
from manaquest.engine.commanders import in_command
from manaquest.engine.decisions import Purpose
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.paper.stand_ins import UNSEEN, forget_hidden_cards, identify, unseen
from manaquest.engine.survey import Survey
from manaquest.engine.zones import add_card


def plain_creature(power: int, toughness: int, keywords: Iterable[str] = ()) -> Card:
    """
    >>> plain_creature(2, 3, ["flying"]).name
    '2/3 with flying'
    """
    size, text = f"{power}/{toughness}", ", ".join(keywords)
    name = f"{size} with {text}" if text else f"{size} creature"
    return Card.of(Face(name, "Creature", "{0}", text.capitalize(), str(power), str(toughness)))


def play(game: Game, seat: int, card: Card) -> bool:
    """As `actions.take`. A card with several uses, such as one with cycling, asks for which."""
    ways = [action for action, fault in Survey(game, seat).of(_held(game, seat, card)) if not fault]
    labels = [actions.label(game, seat, each) for each in ways]
    way = ways[pick(game, seat, labels, Purpose.MODE, f"How do you play {card.name}?")]
    if not (done := actions.take(game, seat, way)):
        forget_hidden_cards(game, seat)
    return done


def obstacles(game: Game, seat: int, cards: Iterable[Card]) -> dict[Card, str]:
    """Why each of those that could not be played now could not. The game is left as it is."""
    trial = Game(game.state.copy(), game.format, game.answerer)
    trial.paper = game.paper
    refresh(trial)
    found = {}
    for card in cards:
        each = _held(trial, seat, card)
        faults = [fault for _, fault in Survey(trial, seat).of(each)]
        if "Land" in each.chars.types and not game.format.lands_in_decks:
            found[card] = "No lands are played from a hand in this format."
        elif all(faults):
            found[card] = next(filter(None, faults), "It cannot be played from a hand.")
        if each.zone == Zone.HAND:
            identify(trial, each, UNSEEN)
    return found


def _held(game: Game, seat: int, card: Card) -> GameObject:
    """A commander is cast from where it is. A hand that seems empty was guessed wrongly."""
    hand = game.contents(Zone.HAND, seat)
    if known := next((e for e in (*in_command(game, seat), *hand) if e.card == card), None):
        return known
    each = next(iter(unseen(hand)), None) or add_card(game, UNSEEN, seat, Zone.HAND)
    identify(game, each, card)
    return each
