"""The keywords that the engine runs by name, and those that guard a permanent."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.mana import COLOR_NAMES, COLORS
from manaquest.cards.zones import Zone
from manaquest.oracle.abilities.costs import Costs
from manaquest.oracle.building import OPPONENTS, all_of, any_of
from manaquest.oracle.grammar import includes, phrases, piece
from manaquest.oracle.keywords.registry import Abilities, keyword, keyword_ability, worded
from manaquest.oracle.nouns.kinds import Noun
from manaquest.oracle.statics.characteristics import Options

Parts = list[t.Ability | str]
_BY_NAME: Final = {
    "convoke": "Each creature you tap while casting it pays for {1} or one mana of its colour.",
    "deathtouch": "Any damage it deals to a creature is enough to destroy that creature.",
    "defender": "It can't attack.",
    "delve": "Each card you exile from your graveyard while casting it pays for {1}.",
    "double strike": "It deals combat damage twice: with first strikers, then with the rest.",
    "first strike": "It deals its combat damage before creatures that lack first strike.",
    "flash": "You can cast it whenever you could cast an instant.",
    "flying": "Only creatures with flying or reach can block it.",
    "haste": "It can attack and use {T} abilities on the turn it arrives.",
    "hexproof": "Opponents' spells and abilities can't target it.",
    "improvise": "Each artifact you tap while casting it pays for {1}.",
    "indestructible": 'Damage and effects that say "destroy" don\'t destroy it.',
    "infect": "Its damage becomes -1/-1 counters on creatures and poison counters on players.",
    "lifelink": "Its controller gains as much life as the damage it deals.",
    "menace": "It takes at least two creatures to block it.",
    "reach": "It can block creatures with flying.",
    "shroud": "No spell or ability can target it, not even yours.",
    "split second": "While it is on the stack, players can use only mana abilities.",
    "trample": "Combat damage beyond what would kill its blockers goes to whom it attacks.",
    "vigilance": "It doesn't tap to attack.",
    "wither": "Its damage to creatures becomes -1/-1 counters.",
}
for _word in sorted(t.ENGINE_KEYWORDS):
    worded(_word, _BY_NAME[_word])


@keyword(
    "enchant", "It is cast on, and stays attached to, something of this kind.", "enchant {scope}"
)
def enchant(scope: t.Selector) -> Parts | None:
    return (
        [t.Enchant(scope)] if getattr(scope, "zone", Zone.BATTLEFIELD) == Zone.BATTLEFIELD else None
    )


@piece("keywords", "enchant {player_kind}")
def enchant_player(player_kind: t.Selector, text: str) -> Abilities:
    return (t.Keyword("enchant", (t.Enchant(player_kind, text=text),), text=text),)


@keyword(
    "ward",
    "An opponent's spell or ability that targets it is countered unless they pay this.",
    "ward {keyword_cost}",
)
def ward(keyword_cost: Costs) -> Parts | None:
    if any(isinstance(cost, t.PayMana) and cost.mana.xs for cost in keyword_cost):
        return None
    targeted = t.When(t.EventKind.TARGET, t.THIS, player=OPPONENTS)
    counter = t.CounterSpell(t.InEvent("other"))
    return [t.Triggered((targeted,), t.MayPay(keyword_cost, None, counter, t.InEvent("player")))]


includes("hazard", "{adjective}")
phrases(
    "hazard",
    {
        "everything": t.And(),
        "(all colors|each color)": any_of(*map(t.OfColor, COLORS)),
        "the chosen color": t.OfChosen(),
    },
)


@piece("hazard", "{noun:kinds}")
def hazardous_kind(noun: Noun) -> t.Filter | None:
    return noun.filter if noun.plural else None


@piece("hazards", "from {hazard}", "{earlier:hazards} (and|, [and]) from {hazard}")
def hazards(hazard: t.Filter, earlier: t.Filter | None = None) -> t.Filter:
    return any_of(earlier, hazard) if earlier else hazard


@keyword(
    "protection",
    "Nothing of that kind can damage, enchant, equip, block or target it.",
    "protection {hazards}",
)
def protection(hazards: t.Filter) -> Parts:
    return [t.Static(t.THIS, (t.Protection(hazards),))]


@keyword(
    "hexproof from",
    "Opponents' spells and abilities of that kind can't target it.",
    "hexproof {hazards}",
)
def hexproof_from(hazards: t.Filter) -> Parts:
    theirs = t.Each(all_of(hazards, t.ControlledBy(OPPONENTS)), None)
    return [t.Static(t.THIS, (t.Cant("be_targeted", theirs),))]


@keyword("changeling", "It is every creature type, wherever it is.")
def changeling() -> Parts:
    return [t.Static(t.THIS, (t.AddTypes(every_creature_type=True),), zone=None, defining=True)]


@keyword("devoid", "It has no colour, whatever its cost.")
def devoid() -> Parts:
    return [t.Static(t.THIS, (t.SetColors(""),), zone=None, defining=True)]


@piece("options", "gain[s] protection from [{other:hazard_text} or from] the color of your choice")
def protection_options(other: str = "") -> Options:
    """The colour is a mode, since a granted ability does not remember a choice."""
    names = (*filter(None, [other]), *COLOR_NAMES.values())
    return {n.title(): (t.Grant((keyword_ability(f"Protection from {n}"),)),) for n in names}


@piece("hazard_text", "{_:hazard}")
def hazard_text(text: str) -> str | None:
    return None if "chosen" in text else text
