"""Skipped steps, phases and turns (CR 614.10, 805.8)."""

from manaquest.cards import tree as t
from manaquest.engine.game import Game
from manaquest.engine.replacement import wear_down
from manaquest.engine.rules import applies_to
from manaquest.engine.state import Team


def skips(game: Game, team: Team, what: str) -> bool:
    """Whether a team skips what is about to begin. This uses up one "skip your next..."."""
    for entry in game.index.rules.get("Skip", ()):
        rule = entry.rule
        if isinstance(rule, t.Skip) and rule.what == what:
            bound = (game.players[seat] for seat in team)
            if player := next((each for each in bound if applies_to(game, entry, each)), None):
                game.note(player, f" skips their {what.replace('_', ' ')}.")
                if rule.once:
                    wear_down(game, entry, None)
                return True
    return False
