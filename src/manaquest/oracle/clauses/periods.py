"""Conditions on the time: "during your turn", "it's night"."""

from manaquest.cards import tree as t
from manaquest.cards.zones import COMBAT_PHASE, MAIN_PHASES, Step
from manaquest.oracle.building import OPPONENTS, all_true, untrue
from manaquest.oracle.grammar import includes, phrases

YOUR_TURN = t.TurnOf(t.YOU)
phrases(
    "period",
    {
        "your turn": YOUR_TURN,
        "turns other than yours": untrue(YOUR_TURN),
        "(an opponent 's turn|each opponent 's turn)": t.TurnOf(OPPONENTS),
        "combat": t.During(COMBAT_PHASE),
        "your upkeep": all_true(YOUR_TURN, t.During((Step.UPKEEP,))),
        "your main phase": all_true(YOUR_TURN, t.During(MAIN_PHASES)),
        "combat before blockers are declared": t.During((Step.BEGIN_COMBAT, Step.ATTACKERS)),
        "combat after blockers are declared": t.During(COMBAT_PHASE[2:]),
        "the end of combat step": t.During((Step.END_COMBAT,)),
        "your end step": all_true(YOUR_TURN, t.During((Step.END,))),
        "an opponent 's upkeep": all_true(t.TurnOf(OPPONENTS), t.During((Step.UPKEEP,))),
        "combat on an opponent 's turn": all_true(t.TurnOf(OPPONENTS), t.During(COMBAT_PHASE)),
        "combat on your turn": all_true(YOUR_TURN, t.During(COMBAT_PHASE)),
        "any upkeep step": t.During((Step.UPKEEP,)),
        "the declare blockers step": t.During((Step.BLOCKERS,)),
        "the declare attackers step": t.During((Step.ATTACKERS,)),
        "your turn , before attackers are declared": all_true(
            YOUR_TURN, t.During((Step.UPKEEP, Step.DRAW, Step.MAIN1, Step.BEGIN_COMBAT))
        ),
    },
)
includes("condition", "it 's {period}")
phrases(
    "condition",
    {
        "it 's not your turn": untrue(YOUR_TURN),
        "it isn't your turn": untrue(YOUR_TURN),
        "it 's day": t.Daylight("day"),
        "it 's night": t.Daylight("night"),
        "it 's neither day nor night": t.Daylight(""),
    },
)
