"""Lists of modes (CR 700.2), choices made on resolution, and a die's table (CR 706.3)."""

from typing import Any

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import all_true, contains, in_order
from manaquest.oracle.clauses.amendments import amend
from manaquest.oracle.grammar import effect, phrases, piece, terminal

phrases(
    "mode_count",
    {
        "one": (1, 1),
        "two": (2, 2),
        "three": (3, 3),
        "up to one": (0, 1),
        "up to two": (0, 2),
        "one or both": (1, 2),
        "one or more": (1, None),
        "any number": (0, None),
    },
)


@piece("modes", "• {paragraph}", "{earlier:modes} • {paragraph}")
def modes(
    paragraph: p.Paragraph, text: str, earlier: tuple[t.Mode, ...] = ()
) -> tuple[t.Mode, ...] | None:
    if contains(paragraph, t.Modal):
        return None
    return (*earlier, t.Mode(text.rpartition("•")[2].strip(), paragraph))


phrases(
    "mode_rule",
    {
        "—": {},
        ". you may choose the same mode more than once .": {"repeats": True},
        "that hasn't been chosen —": {"fresh": "ever"},
        "that hasn't been chosen this turn —": {"fresh": "this turn"},
    },
)


@piece("modal", "choose {mode_count} {mode_rule} {modes} ¶")
def modal(
    mode_count: tuple[int, int | None], mode_rule: dict[str, Any], modes: tuple[t.Mode, ...]
) -> t.Effect:
    return t.Modal(modes, mode_count[0], mode_count[1] or len(modes), **mode_rule)


@piece(
    "modal",
    "choose one . if {condition} [as you cast this spell] , [you may] choose (both|any number)"
    " instead . {modes} ¶",
)
def more_modes_if(condition: t.Condition, modes: tuple[t.Mode, ...], text: str) -> t.Effect:
    heading = text.partition("•")[0]
    if "you may choose" in heading or "any number" in heading:
        return t.Modal(modes, 1, len(modes), most_if=(condition,))
    return t.Modal(modes, all_if=condition)


@piece("priced_modes", "[{earlier:priced_modes}] • {mana} — {paragraph}")
def priced_modes(
    mana: ManaCost, paragraph: p.Paragraph, text: str, earlier: tuple[t.Mode, ...] = ()
) -> tuple[t.Mode, ...] | None:
    found = modes(paragraph, text)
    return (*earlier, replace(found[0], costs=(t.PayMana(mana),))) if found else None


@piece("modal", "spree|tiered {modes:priced_modes} ¶")
def spree(modes: tuple[t.Mode, ...], text: str) -> t.Effect:
    """CR 702.172, 702.183."""
    return t.Modal(modes, 1, len(modes) if text.startswith("Spree") else 1)


def on_resolution(options: dict[str, t.Effect]) -> t.Effect:
    """A choice that is no mode of its ability, even where it is the whole of it."""
    return t.Repeat(1, t.Modal(tuple(t.Mode(text, effect) for text, effect in options.items())))


_RESULT = t.LastAmount()
Rows = tuple[tuple[t.Condition, t.Effect], ...]


@terminal("die")
def die(word: str) -> int | None:
    return int(word[1:]) if word in ("d4", "d6", "d8", "d10", "d12", "d20", "d100") else None


phrases("die", {"six-sided die": 6})


@effect("roll a {die}")
def roll(die: int) -> t.Effect:
    return t.RollDie(die)


@piece("rows", "[{earlier:rows}] • {low:number} [— {high:number}] : {paragraph}")
def rows(
    low: t.Amount, paragraph: p.Paragraph, high: t.Amount | None = None, earlier: Rows = ()
) -> Rows:
    within = all_true(t.Compare(_RESULT, ">=", low), t.Compare(_RESULT, "<=", high or low))
    return (*earlier, (within, paragraph))


@piece("paragraph", "{earlier:paragraph} {rows} ¶")
def table(earlier: p.Paragraph, rows: Rows) -> p.Paragraph | None:
    outcome: t.Effect | None = None
    for within, effect_ in reversed(rows):
        outcome = t.If(within, effect_, outcome)

    def follow(last: t.Effect) -> t.Effect | None:
        return in_order(last, outcome) if isinstance(last, t.RollDie) and outcome else None

    return amend(earlier, follow)
