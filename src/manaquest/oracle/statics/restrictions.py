"""What objects can't, must and may do."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import OPPONENTS, all_of, both, times
from manaquest.oracle.clauses.durations import Duration, lasting
from manaquest.oracle.clauses.subjects import Changes
from manaquest.oracle.grammar import change, deed, includes, phrases, piece
from manaquest.oracle.nouns.kinds import Noun


def _side_of(players: t.Selector) -> t.Selector:
    return both(players, t.Each(all_of(t.OfType("Planeswalker"), t.ControlledBy(players))))


phrases("controllers", {"(its controller 's|their controller[s] 's|your)": True})
phrases(
    "change",
    {
        "can't attack": (t.Cant("attack"),),
        "can't block": (t.Cant("block"),),
        "can't attack or block": (t.Cant("attack"), t.Cant("block")),
        "can't attack alone": (t.Cant("attack_alone"),),
        "can't block alone": (t.Cant("block_alone"),),
        "can't attack or block alone": (t.Cant("attack_alone"), t.Cant("block_alone")),
        "can't be sacrificed": (t.Cant("be_sacrificed"),),
        "can't have counters put on it|them": (t.Cant("get_counters"),),
        "assign[s] no combat damage": (t.Cant("assign_combat_damage"),),
        "assign[s] combat damage equal to its|their toughness rather than its|their power": (
            t.Must("assign_by_toughness"),
        ),
        "can attack as though it|they had haste": (t.Can("attack_as_if_hasty"),),
        "can't attack you": (t.Cant("attack", t.YOU),),
        "can't be blocked": (t.Cant("be_blocked"),),
        "can't be countered": (t.Cant("be_countered"),),
        "can't be regenerated": (t.Cant("be_regenerated"),),
        "can't be the target[s] of spells or abilities your opponents control": (
            t.Cant("be_targeted", t.Each(t.ControlledBy(OPPONENTS), None)),
        ),
        "doesn't|don't untap during {_:controllers} untap step[s]": (t.Cant("untap"),),
        "can't attack you or planeswalkers you control": (t.Cant("attack", _side_of(t.YOU)),),
        "attack[s] each combat|turn if able": (t.Must("attack"),),
        "block[s] each combat if able": (t.Must("block"),),
        "must be blocked if able": (t.Must("be_blocked"),),
        "can't be blocked by more than one creature": (t.BlockerLimits(most=1),),
        "can block an additional creature [each combat]": (t.ExtraBlocks(1),),
        "can block any number of creatures": (t.ExtraBlocks(None),),
        "can attack as though it|they didn't have defender": (t.Can("attack_with_defender"),),
    },
)
phrases(
    "deed",
    {
        "attack[s] this turn if able": t.Apply(p.SUBJECT, (t.Must("attack"),)),
        "attack[s] you this turn if able": t.Apply(p.SUBJECT, (t.Must("attack", t.YOU),)),
        "block[s] this turn if able": t.Apply(p.SUBJECT, (t.Must("block"),)),
        "must be blocked this turn if able": t.Apply(p.SUBJECT, (t.Must("be_blocked"),)),
        "can attack this turn as though it|they didn't have defender": t.Apply(
            p.SUBJECT, (t.Can("attack_with_defender"),)
        ),
    },
)


@change("can't be blocked by {objects}")
def unblockable_by(objects: t.Selector) -> Changes:
    return (t.Cant("be_blocked", objects),)


@piece("blockers", "{noun:plural_noun}")
def blockers(noun: Noun) -> t.Filter:
    return noun.filter


@piece("blockers", "{first:plural_noun} or|and/or {second:plural_noun}", penalty=1)
def either_blockers(first: Noun, second: Noun) -> t.Filter:
    return t.Or((first.filter, second.filter))


@change("can't be blocked except by {blockers}")
def blockable_only_by(blockers: t.Filter) -> Changes:
    return (t.Cant("be_blocked", t.Each(t.Not(blockers))),)


@deed("can't be blocked {duration} except by {blockers}")
def briefly_blockable_only_by(duration: Duration, blockers: t.Filter) -> t.Effect:
    return lasting(p.SUBJECT, blockable_only_by(blockers), duration)


@change("can't be blocked except by {number} or more creatures")
def needs_blockers(number: t.Amount) -> Changes | None:
    return (t.BlockerLimits(number),) if isinstance(number, int) else None


@change("can't block {objects}")
def cannot_block(objects: t.Selector) -> Changes | None:
    return None if isinstance(objects, t.Choice) else (t.Cant("block", objects),)


@change("can block only {blockers}")
def blocks_only(blockers: t.Filter) -> Changes:
    return (t.Cant("block", t.Each(t.Not(blockers))),)


@deed("block[s] {object} this turn|combat if able")
def must_block(object: t.Selector, text: str) -> t.Effect:
    until: t.Until = "end_of_turn" if "this turn" in text else "end_of_combat"
    return t.Apply(p.SUBJECT, (t.Must("block", object),), until)


@piece("clause", "all creatures able to block {object} {duration} do so")
def lured(object: t.Selector, duration: Duration) -> t.Effect:
    return lasting(object, (t.Must("be_blocked_by_all"),), duration)


@piece("static", "all creatures able to block {object} do so")
def lure(object: t.Selector) -> t.Static:
    return t.Static(object, (t.Must("be_blocked_by_all"),))


@piece("static", "you may choose not to untap {this} during your untap step")
def may_stay_tapped(this: t.Selector) -> t.Static:
    return t.Static(this, (t.Can("stay_tapped"),))


phrases(
    "silence",
    {
        "can't be activated": (t.Cant("activate"),),
        "can't be activated unless they're mana abilities": (
            t.Cant("activate", t.Each(t.Is("activated"), None)),
        ),
    },
)
includes("change", "its|their activated abilities {silence}")


@piece("static", "{possessor} activated abilities {silence}")
@piece("static", "activated abilities of {possessor:objects} {silence}")
def silenced(possessor: t.Selector, silence: Changes) -> t.Static:
    return t.Static(possessor, silence)


@piece("defender_is", "defending player controls a|an {noun}")
def defender_controls(noun: Noun) -> t.Filter:
    return t.Among(t.ControllerOf(noun.each))


phrases("defender_is", {"defending player is poisoned": t.HasCounter("poison")})


@change("can't attack unless|if {defender_is}")
def attacks_only(defender_is: t.Filter, text: str) -> Changes:
    spared = t.Not(defender_is) if " unless " in text else defender_is
    return (t.Cant("attack", _side_of(t.Where(t.Players(), spared))),)


@change("can block an additional {number} creatures each combat")
def blocks_more(number: t.Amount) -> Changes | None:
    return (t.ExtraBlocks(number),) if isinstance(number, int) else None


phrases(
    "tolled",
    {
        "attack": (t.Toll("attack", 0),),
        "block": (t.Toll("block", 0),),
        "attack or block": (t.Toll("attack", 0), t.Toll("block", 0)),
        "attack you": (t.Toll("attack", 0, t.YOU),),
        "attack you or planeswalkers you control": (t.Toll("attack", 0, _side_of(t.YOU)),),
    },
)
phrases(
    "a_head", {"for each (of those creatures|(attacking|blocking) creature they control)": True}
)
phrases("a_head", {"for each creature they control that 's attacking you": True})


@change(
    "can't {tolled} unless its controller pays {price}", "can't {tolled} unless you pay {price}"
)
@change("can't {tolled} unless their controller pays {price} {_:a_head}")
def toll(tolled: Changes, price: t.Cost) -> Changes | None:
    if not isinstance(price, t.PayMana) or price.mana.pips:
        return None
    return tuple(replace(rule, amount=times(price.mana.generic, price.times)) for rule in tolled)


@piece(
    "static",
    "you may have {object} assign its|his|her combat damage as though it|he|she weren't blocked",
)
def assigns_as_unblocked(object: t.Selector) -> t.Static:
    return t.Static(object, (t.Can("assign_as_unblocked"),))


@piece("static", "untap {objects} during each other player 's untap step")
def always_untaps(objects: t.Selector) -> t.Static:
    return t.Static(objects, (t.Can("untap_always"),))


@change("can't block or be blocked by {objects}")
def never_meets(objects: t.Selector) -> Changes:
    return (t.Cant("block", objects), t.Cant("be_blocked", objects))
