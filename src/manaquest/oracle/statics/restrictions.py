"""What objects and players can't, must and may do."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import OPPONENTS, all_of, both, parts_of
from manaquest.oracle.clauses.durations import Duration, lasting
from manaquest.oracle.clauses.subjects import Changes
from manaquest.oracle.grammar import change, deed, phrases, piece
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
        "can't attack you": (t.Cant("attack", t.YOU),),
        "can't be blocked": (t.Cant("be_blocked"),),
        "can't be countered": (t.Cant("be_countered"),),
        "can't be regenerated": (t.Cant("be_regenerated"),),
        "can't be the target[s] of spells or abilities your opponents control": (
            t.Cant("be_targeted", t.Each(t.ControlledBy(OPPONENTS), None)),
        ),
        "its|their activated abilities can't be activated": (t.Cant("activate"),),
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


@piece("static", "{possessor} activated abilities can't be activated")
@piece("static", "activated abilities of {possessor:objects} can't be activated")
def silenced(possessor: t.Selector) -> t.Static:
    return t.Static(possessor, (t.Cant("activate"),))


phrases(
    "player_change",
    {
        "can't gain life": (t.Cant("gain_life"),),
        "can't lose the game": (t.Cant("lose"),),
        "can't win the game": (t.Cant("win"),),
        "can't play lands": (t.Cant("play_lands"),),
        "has|have no maximum hand size": (t.HandSize(),),
        "may play an additional land on each of your|their turns": (t.ExtraLands(1),),
        "may play two additional lands on each of your turns": (t.ExtraLands(2),),
    },
)
phrases(
    "clause",
    {
        "you may play an additional land this turn": t.Apply(t.YOU, (t.ExtraLands(1),)),
        "damage can't be prevented this turn": t.Apply(t.Players(), (t.Cant("prevent_damage"),)),
    },
)
phrases("static", {"damage can't be prevented": t.Static(t.Players(), (t.Cant("prevent_damage"),))})


@piece("player_change", "can't cast {noun:plural_noun}")
def cannot_cast(noun: Noun) -> Changes | None:
    if noun.zone != Zone.STACK:
        return None
    wanted = all_of(*(part for part in parts_of(noun.filter) if part != t.Is("spell")))
    return (t.Cant("cast", t.Each(wanted, None) if wanted != t.And() else None),)


@piece("clause", "you may play {object} [{duration}]")
def may_play(object: t.Selector, duration: Duration | None = None) -> t.Effect | None:
    if not isinstance(object, p.Pronoun):
        return None
    return lasting(object, (t.Can("play"),), duration)


@change("can't attack unless defending player controls a|an {noun}")
def attacks_only(noun: Noun) -> Changes:
    lacking = t.Where(t.Players(), t.Not(t.Among(t.ControllerOf(noun.each))))
    return (t.Cant("attack", _side_of(lacking)),)


@change("can't block or be blocked by {objects}")
def never_meets(objects: t.Selector) -> Changes:
    return (t.Cant("block", objects), t.Cant("be_blocked", objects))
