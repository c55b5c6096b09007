"""Seeded random games. At each decision every card is in exactly one zone, all that is offered is
accepted, a copied or reloaded state plays on identically, and no seat's view holds a hidden card.
"""

from random import Random

import pytest

from manaquest.cards.zones import Zone
from manaquest.engine import decisions as d
from manaquest.engine import saving
from manaquest.engine.format import Format
from manaquest.engine.play import Seat, new_state, resume
from manaquest.engine.state import GameState
from manaquest.engine.zones import add_card
from manaquest.formats.catalogue import Entrant, offering
from manaquest.formats.duel import Duel
from manaquest.library.decks import load_deck
from manaquest.library.library import Library
from manaquest.sim.soak.duels import read_precons
from manaquest.sim.soak.integrity import BrokenState
from tests.support.audit import Audit
from tests.support.story import card

PRISM = card("Prism", "Land", "{T}: Add two mana in any combination of colors.")


def built_in(format, players, seed):
    library, offered = Library(), offering(format)
    decks = [load_deck(library, name) for name in ("fire-mage", "paladin") * 2]
    entrants = [Entrant(f"Seat {n}", deck) for n, deck in enumerate(decks[:players])]
    return Audit(offered.rules, offered.arrange(library, None, entrants).new_state(seed), seed)


def real(decks, teams, seed):
    """Each seat starts with mana to spare, so that a short game is a busy one."""
    sides = {seat: str(team) for team in teams for seat in team}
    seats = [Seat(f"Seat {n}", sides[n], deck, shares_life=True) for n, deck in enumerate(decks)]
    state = new_state(Duel.name, seats, seed, teams=teams)
    game = resume(state, Duel(), None)
    for seat in [*sides] * 2:
        add_card(game, PRISM, seat, Zone.BATTLEFIELD)
    return Audit(Duel(), state, seed)


@pytest.mark.parametrize(("format", "players"), [("duel", 2), ("encounter", 1), ("encounter", 3)])
def test_games_of_built_in_cards(format, players):
    audit = built_in(format, players, seed=players).play(turns=12)
    assert {d.Mulligan, d.Priority, d.Choose, d.Attack} <= audit.kinds


@pytest.mark.parametrize(
    ("seed", "teams"),
    [(1, [(0,), (1,)]), (2, [(0,), (1,)]), (3, [(0,), (1,), (2,)]), (4, [(0, 1), (2, 3)])],
)
def test_games_of_real_decks(shared, real_library, seed, teams):
    precons = Random(seed).sample(read_precons(shared / "data/precons.jsonl"), teams[-1][-1] + 1)
    decks = [Random(seed).sample(each.deck(real_library).cards, 20) for each in precons]
    assert d.Attack in real(decks, teams, seed).play(turns=8).kinds


def test_the_audit_notices_a_card_in_two_zones():
    audit = built_in("duel", 2, 1).play(turns=0)
    audit.game.players[0].graveyard.append(audit.game.players[0].library[0])
    with pytest.raises(BrokenState):
        audit.play(turns=1)


def test_the_audit_notices_a_hand_that_shows(monkeypatch):
    monkeypatch.setattr(Format, "is_visible", lambda _, __, each, ___: each.zone != Zone.LIBRARY)
    with pytest.raises(AssertionError, match="a card shows"):
        built_in("duel", 2, 1).play(turns=1)


def test_the_audit_notices_a_save_that_loses_something(monkeypatch):
    def forgetful(save, load=saving.load):
        state, tape = load(save)
        state.seed = 0
        return state, tape

    monkeypatch.setattr(saving, "load", forgetful)
    with pytest.raises(AssertionError, match="a copy"):
        built_in("duel", 2, 1).play(turns=12)


def test_the_audit_notices_a_copy_that_forgets_something(monkeypatch):
    def forgetful(state, copy=GameState.copy):
        twin = copy(state)
        twin.players[0].lands_played = 0
        return twin

    monkeypatch.setattr(GameState, "copy", forgetful)
    with pytest.raises(AssertionError, match="a copy"):
        built_in("duel", 2, 1).play(turns=12)
