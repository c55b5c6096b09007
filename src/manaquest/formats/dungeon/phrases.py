"""D11: the Magic English of this format. docs/magic-english.md lists it."""

import re

from manaquest.cards import tree as t
from manaquest.formats.dungeon import nodes as n
from manaquest.formats.dungeon.state import Happening
from manaquest.oracle import (
    ACTOR,
    SUBJECT,
    ability,
    condition,
    deed,
    effect,
    phrases,
    piece,
    qualifier,
)
from manaquest.oracle.grammar import terminal

_NAME = re.compile(r"[Tt]he( (~|of|[A-Z][\w'-]*))+")


@terminal("thing_word")
def thing_word(word: str) -> str | None:
    return word if word in ("~", "'s") or word.replace("-", "").isalpha() else None


@piece("thing", "the {_:thing_word} [{_:thing_word} [{_:thing_word} [{_:thing_word}]]]")
def thing(text: str) -> str | None:
    """Only its capitals tell where a name ends."""
    return text[4:] if _NAME.fullmatch(text) and not text.endswith(" of") else None


_ENTERS = t.When(Happening.WAKE, t.THIS, player=SUBJECT)
phrases(
    "happening",
    {
        "enter[s] (this room|~)": (_ENTERS,),
        "enter[s] a room": (t.When(Happening.ARRIVE, player=SUBJECT),),
        "enter[s] a new room": (t.When(Happening.ARRIVE, player=SUBJECT, detail="first"),),
        "clear[s] (this room|~)": (t.When(Happening.CLEAR, t.THIS, player=SUBJECT),),
        "clear[s] a room": (t.When(Happening.CLEAR, player=SUBJECT, batch=True),),
        "interact[s] with (this [room|object]|[the] ~)": (
            t.When(Happening.INTERACT, t.THIS, player=SUBJECT),
        ),
        "find[s] loot": (t.When(Happening.LOOT, player=SUBJECT),),
    },
)
phrases("event", {"this room is cleared": (t.When(Happening.CLEAR, t.THIS),)})
phrases("player", {"the dungeon": t.ControllerOf(n.TheDungeon())})
phrases("who", {"in this room": n.InThisRoom()})
phrases("condition", {"this room is clear|cleared": n.RoomIsClear()})
phrases(
    "effect",
    {
        "unlock (each|every) (room|door)": n.UnlockRooms(),
        "reveal the rooms beyond this room 's doors": n.RevealRooms(),
        "add a door to this room": n.AddDoor(),
    },
)
phrases("clause", {"the door you came by becomes one-way": n.BarTheWayBack()})


@qualifier("in this room")
def in_this_room() -> t.Filter:
    return n.InThisRoom()


@condition("{player} carry|carries {thing}")
def carries(player: t.Selector, thing: str) -> t.Condition:
    return n.Carries(thing, player)


@condition("{player} don't|doesn't carry {thing}")
def lacks(player: t.Selector, thing: str) -> t.Condition:
    return t.Untrue(n.Carries(thing, player))


@ability("this room is locked . {thing} unlocks it .")
def locked(thing: str) -> t.Ability:
    return n.LockedBy(thing)


@effect("find<s> {thing}")
def find(thing: str) -> t.Effect:
    return n.FindThing(thing, ACTOR)


@piece("clause", "(it|{_:this}) drops {thing}")
def drop(thing: str) -> t.Effect:
    return n.FindThing(thing)


@effect("give<s> up {thing}")
def give_up(thing: str) -> t.Effect:
    return n.GiveUpThing(thing, ACTOR)


@effect("find<s> loot")
def find_loot() -> t.Effect:
    return n.FindLoot(ACTOR)


@effect("get<s> an extra move", "get<s> {number} extra moves")
def extra_moves(number: t.Amount = 1) -> t.Effect:
    return n.ExtraMoves(number, ACTOR)


@effect("get<s> an extra action", "get<s> {number} extra actions")
def extra_actions(number: t.Amount = 1) -> t.Effect:
    return n.ExtraActions(number, ACTOR)


@deed("recover[s] {number} health", "recover[s] all (its|their) health")
def recover(number: t.Amount | None = None) -> t.Effect:
    return n.RestoreHealth(SUBJECT, number)
