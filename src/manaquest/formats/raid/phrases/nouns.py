"""Raiders, bosses and Encounters, and how many there are."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.formats.raid import tree as r
from manaquest.oracle import (
    amount,
    phrases,
    piece,
)
from manaquest.oracle.building import PLAYERS, times
from manaquest.oracle.nouns.kinds import Kind

RAIDERS: Final = t.Where(PLAYERS, r.IsRaider())
_BOSS: Final = t.OfType("Boss")
_ENCOUNTER: Final = t.OfType("Encounter")

phrases("type_word", {"boss": Kind(_BOSS, False), "bosses": Kind(_BOSS, True)})
phrases("type_word", {"encounter": Kind(_ENCOUNTER, False), "encounters": Kind(_ENCOUNTER, True)})
phrases("adjective", {"nonboss|non-boss": t.Not(_BOSS)})
phrases("player_kind", {"raider[s]": RAIDERS})
phrases("player", {"(each raider|[the|all] raiders)": RAIDERS, "a raider": t.Choice(RAIDERS)})
phrases("player", {"the (dm|dungeon master)": t.Where(PLAYERS, t.Not(r.IsRaider()))})
phrases("counted", {"raider[s]": r.RaiderCount(), "remaining raider[s]": t.Count(RAIDERS)})
phrases("counted", {"pre-raid turn[s]": r.PreRaidLength()})
phrases("amount", {"the length of the pre-raid": r.PreRaidLength()})
phrases(
    "singled_out", {"a (random raider|raider chosen at random)": t.Choice(RAIDERS, at_random=True)}
)


@piece("singled_out", "the raider with the (most|least) life")
def singled_out(text: str) -> t.Selector:
    """The controller breaks a tie."""
    life = t.StatOf("life", RAIDERS, "greatest" if "most" in text else "least")
    return t.Choice(t.Where(RAIDERS, t.Measures("life", "==", life)))


@amount("{amount} times the number of raiders")
def times_x(amount: t.Amount) -> t.Amount:
    return times(amount, r.RaiderCount())
