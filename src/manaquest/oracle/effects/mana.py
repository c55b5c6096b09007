"""Adding mana."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import COLORS, MANA_TYPES, ManaCost
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.abilities.costs import Costs
from manaquest.oracle.building import all_of, any_of, times
from manaquest.oracle.clauses.amendments import everywhere
from manaquest.oracle.grammar import effect, piece
from manaquest.oracle.nouns.kinds import Noun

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


_ANY = {"color": tuple(COLORS), "type": tuple(MANA_TYPES)}


@piece("produced", "one mana of any color|type that {party} could produce")
def like_a_land(party: t.Selector, text: str) -> t.AddMana:
    return t.AddMana(_ANY[text.split()[4]], like=party)


@piece("produced", "one mana of any type that {_:type_word} produced")
def like_that_land() -> t.AddMana:
    return t.AddMana(_ANY["type"], like=p.Pronoun("permanent"), by="produced")


@piece("produced", "one mana of any color among {noun:plural_noun}")
def like_their_colors(noun: Noun) -> t.AddMana:
    return t.AddMana(_ANY["color"], like=noun.each, by="color")


@piece("produced", "one mana of any color in your commander 's color identity")
def like_your_commander() -> t.AddMana:
    return t.AddMana(_ANY["color"], like=t.YOU, by="identity")


@effect("add<s> [an additional] {produced}")
def add_mana(produced: t.AddMana) -> t.Effect:
    return replace(produced, player=p.ACTOR)


@piece("mana_use", "[to] cast {party}")
def for_spells(party: t.Selector) -> t.Filter | None:
    if t.Is("kicked") in t.walk(party):
        return None  # The engine asks what can be paid before it offers a kicker.
    return party.filter if isinstance(party, t.Each) and party.zone == Zone.STACK else None


@piece("mana_use", "[to] activate (abilities|an ability) [of {party}]")
def for_abilities(party: t.Selector | None = None) -> t.Filter | None:
    if party is not None and not isinstance(party, t.Each):
        return None
    return all_of(party.filter if party else None, t.Not(t.Is("spell")))


@piece("mana_uses", "only {first:mana_use} [(or|and) {second:mana_use}]")
def mana_uses(first: t.Filter, second: t.Filter | None = None) -> t.Filter:
    return any_of(first, second) if second else first


@piece("mana_limit", "spend this mana {mana_uses}")
def spend_only(mana_uses: t.Filter) -> t.Filter:
    return mana_uses


@piece("mana_limit", "(this mana can't be spent|you can't spend this mana) {mana_use}")
def spend_except(mana_use: t.Filter) -> t.Filter:
    return t.Not(mana_use)


@piece("paragraph", "{earlier:paragraph} {mana_limit} .")
def restricted(earlier: p.Paragraph, mana_limit: t.Filter) -> p.Paragraph | None:
    return everywhere(earlier, t.AddMana, only_for=mana_limit)


@piece(
    "paragraph",
    "{earlier:paragraph} until end of turn|combat , you don't lose this mana as steps [and phases]"
    " end .",
)
def kept(earlier: p.Paragraph, text: str) -> p.Paragraph | None:
    until = "end_of_combat" if "Until end of combat, you don't" in text else "end_of_turn"
    return everywhere(earlier, t.AddMana, until=until)


@piece("line", "{costs} : add {mana_options} or one mana of the chosen color .")
def own_or_chosen(costs: Costs, mana_options: Options) -> tuple[t.Ability, ...]:
    """As two abilities, since one cannot mix a fixed colour with a chosen one."""
    return tuple(t.Activated(costs, t.AddMana(options)) for options in (mana_options, ()))
