"""The Magic English of bosses and Encounters. docs/raid.md lists it."""

from typing import Final, Literal

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.formats.raid import tree as r
from manaquest.formats.raid.state import Happening
from manaquest.oracle import (
    SUBJECT,
    ability,
    amount,
    condition,
    deed,
    effect,
    happening,
    phrases,
    piece,
)
from manaquest.oracle.building import PLAYERS, times
from manaquest.oracle.nouns.features import Bound
from manaquest.oracle.nouns.kinds import Kind
from manaquest.oracle.placeholders import IT, Paragraph

Mark = r.HasHitPoints

RAIDERS: Final = t.Where(PLAYERS, r.IsRaider())
_BOSS: Final = t.OfType("Boss")
_ENCOUNTER: Final = t.OfType("Encounter")

# Nouns

phrases("type_word", {"boss": Kind(_BOSS, False), "bosses": Kind(_BOSS, True)})
phrases("type_word", {"encounter": Kind(_ENCOUNTER, False), "encounters": Kind(_ENCOUNTER, True)})
phrases("adjective", {"nonboss|non-boss": t.Not(_BOSS)})
phrases("player_kind", {"raider[s]": RAIDERS})
phrases("player", {"(each raider|[the|all] raiders)": RAIDERS, "a raider": t.Choice(RAIDERS)})
phrases("player", {"the (dm|dungeon master)": t.Where(PLAYERS, t.Not(r.IsRaider()))})
phrases("counted", {"raider[s]": r.RaiderCount(), "remaining raider[s]": t.Count(RAIDERS)})
phrases("counted", {"pre-raid turn[s]": r.PreRaidLength()})
phrases("amount", {"the length of the pre-raid": r.PreRaidLength()})
phrases("hp", {"(hp|hit point[s]|hitpoint[s]|health)": True})


phrases("player", {"a (random raider|raider chosen at random)": t.Choice(RAIDERS, at_random=True)})


@piece("player", "the raider with the (most|least) life")
def singled_out(text: str) -> t.Selector:
    """The controller breaks a tie."""
    life = t.StatOf("life", RAIDERS, "greatest" if "most" in text else "least")
    return t.Choice(t.Where(RAIDERS, t.Measures("life", "==", life)))


@amount("{amount} times the number of raiders")
def times_x(amount: t.Amount) -> t.Amount:
    return times(amount, r.RaiderCount())


@happening("attack[s] {_:this}")
def attacks_this() -> tuple[t.When, ...]:
    """R16."""
    return (t.When(t.EventKind.ATTACK, SUBJECT, t.THIS),)


# Hit points


@amount("{possessor} [maximum|max|full] {_:hp}")
def hit_points(possessor: t.Selector, text: str) -> t.Amount:
    return r.HitPoints(possessor, maximum=not {"maximum", "max", "full"}.isdisjoint(text.split()))


phrases(
    "fraction",
    {
        "half": (1, 2),
        "(a third|one third|one-third)": (1, 3),
        "(two thirds|two-thirds)": (2, 3),
        "(a quarter|one quarter|one-quarter)": (1, 4),
        "(three quarters|three-quarters)": (3, 4),
    },
)


@piece("fraction", "{number} (%|percent)")
def percentage(number: t.Amount) -> tuple[int, int] | None:
    return (number, 100) if isinstance(number, int) and number <= 100 else None


@piece("level", "{fraction} [of] [its|his|her] [maximum|max] {_:hp}")
def share_of_hit_points(fraction: tuple[int, int]) -> Mark:
    return Mark("<=", *fraction)


@piece("level", "{number} {_:hp}")
def so_many_hit_points(number: t.Amount) -> Mark:
    return Mark("<=", number)


phrases("level", {"full (hp|hit points|health)": Mark(">=", 1, 1)})
phrases("short_of", {"(below|under|less than|fewer than)": "<", "(above|more than)": ">"})


@piece("mark", "{level} or (less|fewer|below|lower)", "{level} or (more|above|higher)")
def mark_or_beyond(level: Mark, text: str) -> Mark:
    return replace(level, comparison=">=" if text.endswith(("more", "above", "higher")) else "<=")


@piece("mark", "{comparison:short_of} {level}")
def beyond_mark(comparison: t.Comparison, level: Mark) -> Mark:
    return replace(level, comparison=comparison)


@piece("mark", "{bound} {_:hp}")
def bounded(bound: Bound) -> Mark | None:
    loose = bound.comparison in ("<=", ">=")
    return Mark(*bound) if loose else None


@condition("{object} (has|is at|is|'s at) {mark}", "{object} (has|is at|'s at) {exact:level}")
def is_at(
    object: t.Selector, mark: Mark | None = None, exact: Mark | None = None
) -> t.Condition | None:
    """A bare level is met only by "full", since hit points seldom land on a share exactly."""
    mark = mark or (exact if exact and exact.comparison == ">=" else None)
    return t.Fits(object, mark) if mark else None


@piece("falling", "(falls|drops|is reduced) (to {mark}|to {mark:level}|{mark})")
@piece("falling", "reaches ({mark}|{mark:level})")
def falling(mark: Mark) -> Mark | None:
    return mark if mark.comparison in ("<", "<=") else None


@piece("triggered", "when|whenever {party} {falling} [for the first time] , {paragraph}")
def on_falling(party: t.Selector, falling: Mark, paragraph: Paragraph, text: str) -> t.Triggered:
    """ "When" is a turn in the fight, and comes once. "Whenever" comes again after healing."""
    crossed = t.Fits(t.InEvent(), replace(falling, newly=True))
    opening = text.lower().partition(",")[0]
    once = opening.startswith("when ") or opening.rstrip().endswith("first time")
    return t.Triggered((t.When(Happening.WANE, party),), paragraph, while_=crossed, only_once=once)


@happening("is|are defeated")
def is_defeated() -> tuple[t.When, ...]:
    return (t.When(t.EventKind.MOVE, SUBJECT, origin=Zone.BATTLEFIELD, destination=Zone.GRAVEYARD),)


@happening("heals", "is healed")
def heals() -> tuple[t.When, ...]:
    return (t.When(Happening.HEAL, SUBJECT),)


@happening("is eliminated")
def is_eliminated() -> tuple[t.When, ...]:
    return (t.When(Happening.FALL, player=SUBJECT),)


@piece("dose", "{quantity} {_:hp} [{per}]", "{_:hp} equal to {quantity:amount}")
def dose(quantity: t.Amount, per: t.Amount | None = None) -> t.Amount:
    return times(quantity, per)


@piece("dose", "{fraction} [of] (its|his|her) maximum|max {_:hp} {rounding}")
def share_of_the_maximum(fraction: tuple[int, int], rounding: bool) -> t.Amount:
    return r.PartOf(r.HitPoints(IT, maximum=True), *fraction, rounding)


@piece("healing", "[for|by] {quantity:dose}", "[for|by] {quantity} [{per}]")
def healing(quantity: t.Amount, per: t.Amount | None = None) -> t.Amount:
    return times(quantity, per)


@effect("heal {objects} {healing}", "heal|restore {objects} to full [{_:hp}]")
@effect("fully heal {objects}")
def heal(objects: t.Selector, healing: t.Amount | None = None) -> t.Effect:
    return r.HealBoss(objects, healing)


@deed(
    "heal[s] {healing}",
    "(gain[s]|regain[s]) {healing:dose}",
    "(heal[s]|is healed) to full [{_:hp}]",
)
def heals_itself(healing: t.Amount | None = None) -> t.Effect:
    return r.HealBoss(SUBJECT, healing)


@deed("lose[s] {dose}")
def loses_hit_points(dose: t.Amount) -> t.Effect:
    return r.WoundBoss(SUBJECT, dose)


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
