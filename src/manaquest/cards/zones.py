"""The names of zones and steps. They are plain strings, so that a format can add its own."""

from typing import Final


class Zone:
    """CR 400.1."""

    LIBRARY: Final = "library"
    HAND: Final = "hand"
    BATTLEFIELD: Final = "battlefield"
    GRAVEYARD: Final = "graveyard"
    STACK: Final = "stack"
    EXILE: Final = "exile"
    COMMAND: Final = "command"
    PHASED_OUT: Final = "phased_out"
    """No zone by the rules: permanents lie here, as the same objects, while they are phased out."""


class Step:
    """CR 500.1, with each main phase counted as a step."""

    UNTAP: Final = "untap"
    UPKEEP: Final = "upkeep"
    DRAW: Final = "draw"
    MAIN1: Final = "main1"
    BEGIN_COMBAT: Final = "begin_combat"
    ATTACKERS: Final = "attackers"
    BLOCKERS: Final = "blockers"
    FIRST_DAMAGE: Final = "first_damage"
    DAMAGE: Final = "damage"
    END_COMBAT: Final = "end_combat"
    MAIN2: Final = "main2"
    END: Final = "end"
    CLEANUP: Final = "cleanup"


BEGINNING_PHASE: Final = (Step.UNTAP, Step.UPKEEP, Step.DRAW)
COMBAT_PHASE: Final = (
    Step.BEGIN_COMBAT,
    Step.ATTACKERS,
    Step.BLOCKERS,
    Step.FIRST_DAMAGE,
    Step.DAMAGE,
    Step.END_COMBAT,
)
MAIN_PHASES: Final = (Step.MAIN1, Step.MAIN2)
TURN: Final = (*BEGINNING_PHASE, Step.MAIN1, *COMBAT_PHASE, Step.MAIN2, Step.END, Step.CLEANUP)
