"""R8-R9: hit points, shares of them, and healing."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.formats.raid import tree as r
from manaquest.formats.raid.state import Happening
from manaquest.oracle import (
    SUBJECT,
    amount,
    condition,
    deed,
    effect,
    phrases,
    piece,
)
from manaquest.oracle.building import times
from manaquest.oracle.nouns.features import Bound
from manaquest.oracle.placeholders import IT, Paragraph

Mark = r.HasHitPoints

phrases("hp", {"(hp|hit point[s]|hitpoint[s]|health)": True})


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
