"""R7, R9, R17: what a boss says of its own size, of later bosses, and of the pre-raid."""

from typing import Literal

from manaquest.cards import tree as t
from manaquest.formats.raid import tree as r
from manaquest.oracle import (
    ability,
    phrases,
    piece,
)
from manaquest.oracle.building import times

# Later bosses

phrases(
    "heirs",
    {
        "the next boss": "next",
        "(each later boss|[all] later bosses)": "later",
        "the final boss": "final",
    },
)


@piece("effect", "{heirs} get[s] {boost} [{per}]")
def bequeath(
    heirs: Literal["next", "later", "final"],
    boost: tuple[t.Amount, t.Amount],
    per: t.Amount | None = None,
) -> t.Effect:
    return r.Bequeath(heirs, times(boost[0], per), times(boost[1], per))


# The multiplier

phrases("multiplied", {"power": ("power",), "(hp|hit points)": ("toughness",)})
phrases("multiplied", {"power and (hp|hit points)": ("power", "toughness")})


@piece("factor_alone", ", or by {number} for|against a lone raider")
def factor_alone(number: t.Amount) -> t.Amount:
    return number


@ability(
    "{_:this} 's {multiplied} is|are multiplied by {amount} [instead [of x]] "
    "[{alone:factor_alone}] .",
    "multiply {_:this} 's {multiplied} by {amount} [instead] .",
    "{_:this} 's {multiplied} (is not|are not|isn't|aren't) multiplied "
    "[by the number of raiders] .",
)
def multiplier(
    multiplied: tuple[str, ...], amount: t.Amount = 1, alone: t.Amount | None = None
) -> t.Ability:
    return r.Multiplied(multiplied, amount, alone)


# The pre-raid

phrases("pre_raid", {"[the] pre-raid [time]": True})


@piece("turns", "{number} turn[s]")
def turns(number: t.Amount) -> int | None:
    return number if isinstance(number, int) and number <= r.LONGEST_PRE_RAID else None


@ability("{_:pre_raid} (lasts|is|is shortened to) {turns} [, or {alone:turns} for a lone raider] .")
def pre_raid_lasts(turns: int, alone: int | None = None) -> t.Ability:
    return r.PreRaidLasts(turns, alone)


@ability("{_:pre_raid} is {turns} shorter .", "{_:pre_raid} is shortened by {turns} .")
def pre_raid_is_shorter(turns: int) -> t.Ability:
    return r.PreRaidLasts(shorter=turns)


@ability("(there is no|skip) {_:pre_raid} .")
def no_pre_raid() -> t.Ability:
    return r.PreRaidLasts(0)


@ability("the raiders choose the length of {_:pre_raid} [, up to {turns}] .")
def pre_raid_is_chosen(turns: int | None = None) -> t.Ability:
    return r.PreRaidLasts(turns, chosen=True)
