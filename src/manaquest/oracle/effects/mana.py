"""Adding mana."""

from typing import Any

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import COLORS, MANA_TYPES, ManaCost
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import rewrite, times
from manaquest.oracle.grammar import effect, piece

Options = tuple[str, ...]


@piece("mana_options", "{mana}", "{earlier:mana_options} (or|, [or]) {mana}")
def mana_options(mana: ManaCost, earlier: Options = ()) -> Options | None:
    plain = not mana.generic and not mana.xs and all(pip in set(MANA_TYPES) for pip in mana.pips)
    return (*earlier, "".join(mana.pips)) if plain and mana.pips else None


@piece("produced", "{mana_options} [{per}]", "an amount of {mana_options} equal to {per:amount}")
@piece("produced", "{per:quantity} {mana_options}")
def symbols(mana_options: Options, per: t.Amount = 1) -> t.AddMana:
    return t.AddMana(mana_options, per, mixed=per != 1 and len(mana_options) > 1)


@piece("produced", "{quantity} mana of any [one] color [{per}]")
def any_color(quantity: t.Amount, text: str, per: t.Amount | None = None) -> t.AddMana:
    count = times(quantity, per)
    return t.AddMana(tuple(COLORS), count, mixed=count != 1 and "one color" not in text)


@piece("produced", "{quantity} mana in any combination of colors")
def any_colors(quantity: t.Amount) -> t.AddMana:
    return t.AddMana(tuple(COLORS), quantity, mixed=True)


@piece("produced", "{quantity} mana in any combination of {first:mana} and/or {second:mana}")
def two_colors(quantity: t.Amount, first: ManaCost, second: ManaCost) -> t.AddMana | None:
    options = (mana_options(first) or ()) + (mana_options(second) or ())
    return t.AddMana(options, quantity, mixed=True) if len(options) == 2 else None


@piece("produced", "{quantity} mana of the chosen color")
def chosen_color(quantity: t.Amount) -> t.AddMana:
    return t.AddMana((), quantity)


@effect("add<s> [an additional] {produced}")
def add_mana(produced: t.AddMana) -> t.Effect:
    return replace(produced, player=p.ACTOR)


@piece("paragraph", "{earlier:paragraph} spend this mana only to cast {object} .")
def restricted(earlier: p.Paragraph, object: t.Selector) -> p.Paragraph | None:
    spells = object.among if isinstance(object, t.Choice) else object
    if not isinstance(spells, t.Each) or spells.zone != "stack":
        return None

    def restrict(node: Any) -> Any:
        return replace(node, only_for=spells.filter) if isinstance(node, t.AddMana) else node

    edited = rewrite(earlier, restrict)
    return edited if edited != earlier else None
