"""C6, C12, C14: when a deck may change, and how."""

from collections.abc import Sequence
from typing import Final

from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest.league.phases import move_on
from manaquest.formats.cube_quest.league.state import BASICS, DECK_SIZE, League, without

LARGEST_DECK: Final = 500


def may_rebuild(league: League, player: int) -> bool:
    """Whether any change is allowed. A player need not wait for the others to finish shopping."""
    free = league.phase in ("shopping", "building", "showdown")
    return free and not league.bout_under_way(player)


def set_deck(league: League, player: int, names: Sequence[str]) -> League:
    """The whole deck, with its basic lands. In a Battle phase it may only fill a gap."""
    owner, deck = league.player(player), tuple(names)
    if sorted(deck) == sorted(owner.deck):
        return league
    if league.phase == "over":
        raise InputError("The league is over.")
    if league.bout_under_way(player):
        raise InputError(f"{owner.name} is in a game. The deck can change once it is over.")
    for name in without(deck, owner.pool):
        if name not in BASICS:
            copies = f"only {owner.pool.count(name)} of" if name in owner.pool else "no"
            raise InputError(f'The pool of {owner.name} has {copies} "{name[:200]}".')
    if not DECK_SIZE <= len(deck) <= LARGEST_DECK:
        raise InputError(f"A deck has {DECK_SIZE} to {LARGEST_DECK} cards, not {len(deck)} (C12).")
    if not may_rebuild(league, player) and (without(owner.deck, deck) or len(deck) > DECK_SIZE):
        raise InputError(f"Until the shop opens, a deck may only be filled up to {DECK_SIZE} (C6).")
    return league.with_player(player, deck=deck)


def finish_building(league: League, player: int) -> League:
    """A deck that is still short must be filled before its next game on a screen."""
    if league.phase != "building":
        raise InputError("This is not the time for building.")
    return move_on(league.with_player(player, ready=True, new=()))
