"""What players can't and may do."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle.building import all_of, any_of, cards_in, contains, narrowed, parts_of
from manaquest.oracle.clauses.durations import Duration, lasting
from manaquest.oracle.clauses.subjects import Changes
from manaquest.oracle.effects.casting import as_cards
from manaquest.oracle.effects.tokens import Abilities
from manaquest.oracle.grammar import phrases, piece
from manaquest.oracle.nouns.kinds import Noun
from manaquest.oracle.references.nouns import PLAYER, nouns_of

phrases(
    "player_change",
    {
        "can't gain life": (t.Cant("gain_life"),),
        "can't lose the game": (t.Cant("lose"),),
        "can't win the game": (t.Cant("win"),),
        "may spend mana as though it were mana of any color": (t.Can("spend_any_color"),),
        "can't search libraries": (t.Cant("search"),),
        "may look at the top card of your library any time": (t.Can("see_top"),),
        "play with the top card of their libraries revealed": (t.Can("reveal_top"),),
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


phrases(
    "static",
    {
        "play with the top card of your library revealed": t.Static(t.YOU, (t.Can("reveal_top"),)),
        "your life total can't change": t.Static(t.YOU, (t.Cant("gain_life"), t.Cant("lose_life"))),
        "damage that would reduce your life total to less than 1 reduces it to 1 instead": t.Static(
            t.YOU, (t.LifeFloor(),)
        ),
    },
)


@piece("static", "{whose} maximum hand size is increased|reduced by {number}")
def hand_size(whose: t.Selector, number: t.Amount, text: str) -> t.Static | None:
    if not isinstance(number, int):
        return None
    return t.Static(whose, (t.HandSize(-number if "reduced" in text else number),))


@piece("static", "{player} can't cast more than one {noun:carried} each turn")
def one_spell_a_turn(player: t.Selector, noun: Noun) -> t.Static | None:
    has_cast = t.Underwent(t.When(t.EventKind.CAST, t.Each(noun.filter, None)), "player")
    ban = cannot_cast(noun)
    return t.Static(t.Where(player, has_cast), ban) if ban else None


@piece("playable", "play lands")
def lands() -> t.Filter:
    return t.OfType("Land")


@piece("playable", "[play lands and] cast {noun:plural_noun}")
def spells(noun: Noun, text: str) -> t.Filter | None:
    if noun.zone != Zone.STACK:
        return None
    return (
        any_of(lands(), as_cards(noun.filter)) if text.startswith("play") else as_cards(noun.filter)
    )


@piece("static", "you may {playable} from (your graveyard|the top of your library)")
def plays_from(playable: t.Filter, text: str) -> t.Static:
    cards = cards_in(Zone.GRAVEYARD, t.YOU) if text.endswith("graveyard") else t.TopCards()
    return t.Static(narrowed(cards, playable), (t.Can("play"),))


@piece("static", "you may play|cast {what:object}")
def plays_linked(what: t.Selector, text: str) -> t.Static | None:
    linked = what == t.Linked() or (isinstance(what, t.Each) and contains(what, t.Linked))
    cards = narrowed(what, as_cards(t.And())) if text.split()[2] == "cast" else what
    return t.Static(cards, (t.Can("play"),)) if linked else None


@piece("static", "(you|any player) may cast {objects} as though they had flash")
def flash_for(objects: t.Selector, text: str) -> t.Static | None:
    if not isinstance(objects, t.Each) or objects.zone != Zone.STACK:
        return None
    anyone = text.lower().startswith("any")
    return t.Static(
        objects if anyone else narrowed(objects, t.ControlledBy(t.YOU)), (t.Can("flash"),)
    )


@piece("clause", "you may cast {objects} {duration} as though they had flash")
def briefly_flash_for(objects: t.Selector, duration: Duration) -> t.Effect | None:
    static = flash_for(objects, "")
    return lasting(static.affects, static.changes, duration) if static else None


@piece("static", "you may cast {this} as though it had flash", "this spell has flash", penalty=-1)
def own_flash(this: t.Selector = t.THIS) -> t.Static:
    return t.Static(this, (t.Can("flash"),), zone=None)


@piece("line", "{first:static} and {player} {player_change} .")
def two_statics(first: t.Static, player: t.Selector, player_change: Changes) -> Abilities | None:
    return (first, t.Static(player, player_change)) if nouns_of(first.affects) == PLAYER else None
