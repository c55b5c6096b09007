"""The Magic English of this format. Outside an encounter, it does nothing."""

from manaquest.cards import tree as t
from manaquest.engine.context import Context
from manaquest.engine.dispatch import amount, performs
from manaquest.engine.game import Game
from manaquest.formats.encounter.revealing import reveal
from manaquest.formats.encounter.state import EncounterState
from manaquest.oracle import effect


class RevealMore(t.Effect, frozen=True):
    """E23: more of the encounter deck is revealed and played, as in E7."""

    count: t.Amount
    lands_trigger_traps: bool = True


class TriggerTraps(t.Effect, frozen=True):
    count: t.Amount = 1


@effect("reveal {number} more card[s]")
def reveal_more(number: t.Amount) -> t.Effect:
    return RevealMore(number)


@effect(
    "reveal {number} more card[s] without triggering traps",
    "reveal {number} more card[s] . lands revealed this way (don't|do not) trigger (traps|a trap)",
)
def reveal_more_safely(number: t.Amount) -> t.Effect:
    return RevealMore(number, lands_trigger_traps=False)


@effect("trigger|spring {number} [more] trap[s]", "trigger|spring (a|another) trap")
def trigger_traps(number: t.Amount = 1) -> t.Effect:
    return TriggerTraps(number)


@performs(RevealMore)
def _reveal_more(game: Game, effect: RevealMore, context: Context) -> None:
    if isinstance(game.state.format_state, EncounterState):
        count = max(0, amount(game, effect.count, context))
        reveal(game, count, lands_trigger_traps=effect.lands_trigger_traps)


@performs(TriggerTraps)
def _trigger_traps(game: Game, effect: TriggerTraps, context: Context) -> None:
    if isinstance(run := game.state.format_state, EncounterState) and run.dungeon.traps:
        run.traps_due += max(0, amount(game, effect.count, context))
