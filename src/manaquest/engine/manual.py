"""The manual tools, with which a player carries out text that the grammar could not read.

Each is an ordinary effect, so triggers, replacement effects and the format's rules all apply.
"""

from collections.abc import Callable
from typing import Final

from msgspec import Struct

from manaquest.cards import tree as t
from manaquest.cards.errors import InputError
from manaquest.cards.mana import MANA_TYPES
from manaquest.cards.zones import Zone
from manaquest.engine.answers import CHECKS
from manaquest.engine.asking import ask
from manaquest.engine.context import Context
from manaquest.engine.decisions import Answer, Purpose, Reminder, Tool
from manaquest.engine.dispatch import perform, performs
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.game import Game
from manaquest.oracle import compile_text, keyword_ability

MOST: Final = 999
LONGEST_WORD: Final = 200
ZONES: Final = (Zone.BATTLEFIELD, Zone.HAND, Zone.GRAVEYARD, Zone.EXILE, Zone.LIBRARY)

_THEM: Final = t.Recalled("subjects")
_OTHER: Final = t.Recalled("other")
_TO_OTHER: Final[dict[str, type[Entity]]] = {"control": Player, "attach": Entity}


class _Kind(Struct, frozen=True):
    """`says` is for the log, with `{}` for the subjects."""

    on: type[Entity]
    says: Callable[[Tool], str]
    does: Callable[[Tool], t.Effect]


def _zone(tool: Tool) -> str:
    if tool.word not in ZONES:
        raise InputError(f"Choose a zone: {', '.join(ZONES)}.")
    return tool.word


def _moving(tool: Tool, what: t.Selector) -> t.Effect:
    return t.Move(what, _zone(tool), depth=tool.amount)


def _counters(tool: Tool) -> t.Effect:
    if not tool.word.strip():
        raise InputError("Name the kind of counter, such as +1/+1.")
    change = t.AddCounters if tool.amount >= 0 else t.RemoveCounters
    return change(_THEM, tool.word.strip().lower(), abs(tool.amount))


def _mana(tool: Tool) -> t.Effect:
    if not tool.word or not set(tool.word) <= set(MANA_TYPES):
        raise InputError(f"Give the mana as letters of {MANA_TYPES}.")
    return t.AddMana((tool.word,), player=_THEM)


def _token(tool: Tool) -> t.Effect:
    kind, with_, abilities = tool.word.removesuffix(" token").partition(" with ")
    text = f"Create a {kind.removesuffix(' token')} token{with_}{abilities}."
    compiled = compile_text(text, "Sorcery", "Token")
    effects = [each.effect for each in compiled.abilities if isinstance(each, t.SpellEffect)]
    if compiled.unread or not effects or not isinstance(effects[0], t.CreateToken):
        example = '"1/1 white Spirit creature with flying" or "Treasure"'
        raise InputError(f'"{tool.word}" is no token. Describe it like {example}.')
    return t.CreateToken(effects[0].token, max(1, tool.amount), _THEM)


def _lasting(tool: Tool, change: t.Modification) -> t.Effect:
    return t.Apply(_THEM, (change,), tool.until)


def _place(zone: str) -> str:
    return zone if zone == Zone.EXILE else f"the {zone}"


def _search(tool: Tool) -> t.Effect:
    found, shuffle = t.Search(t.And(), None, library=_THEM), t.Shuffle(_THEM)
    moved = _moving(tool, t.Recalled())
    return t.Do((found, shuffle, moved))


def _top(tool: Tool) -> t.Selector:
    return t.TopCards(tool.amount, _THEM)


def _span(tool: Tool) -> str:
    return "" if tool.until == "forever" else f" until {tool.until.replace('_', ' ')}"


_KINDS: Final = {
    "move": _Kind(
        GameObject, lambda u: f"moves {{}} to {_place(u.word)}", lambda u: _moving(u, _THEM)
    ),
    "tap": _Kind(GameObject, lambda _: "taps {}", lambda _: t.Tap(_THEM)),
    "untap": _Kind(GameObject, lambda _: "untaps {}", lambda _: t.Untap(_THEM)),
    "transform": _Kind(GameObject, lambda _: "transforms {}", lambda _: t.Transform(_THEM)),
    "destroy": _Kind(GameObject, lambda _: "destroys {}", lambda _: t.Destroy(_THEM)),
    "counter": _Kind(GameObject, lambda _: "counters {}", lambda _: t.CounterSpell(_THEM)),
    "counters": _Kind(Entity, lambda u: f"gives {{}} {u.amount:+} {u.word} counters", _counters),
    "damage": _Kind(
        Entity,
        lambda u: f"deals {u.amount} damage to {{}}",
        lambda u: t.DealDamage(u.amount, _THEM),
    ),
    "life": _Kind(
        Player,
        lambda u: f"changes the life of {{}} by {u.amount:+}",
        lambda u: (t.GainLife if u.amount > 0 else t.LoseLife)(abs(u.amount), _THEM),
    ),
    "mana": _Kind(Player, lambda u: f"gives {{}} mana: {u.word}", _mana),
    "token": _Kind(Player, lambda _: "makes tokens for {}", _token),
    "copy": _Kind(GameObject, lambda _: "copies {}", lambda _: t.CreateToken(t.TokenCopy(_THEM))),
    "boost": _Kind(
        GameObject,
        lambda u: f"gives {{}} {u.amount:+}/{u.other:+}{_span(u)}",
        lambda u: _lasting(u, t.Boost(u.amount, u.other)),
    ),
    "grant": _Kind(
        GameObject,
        lambda u: f"gives {{}} {u.word}{_span(u)}",
        lambda u: _lasting(u, t.Grant((keyword_ability(u.word),))),
    ),
    "remove": _Kind(
        GameObject,
        lambda u: f"makes {{}} lose {u.word or 'all abilities'}{_span(u)}",
        lambda u: _lasting(u, t.LoseAbilities((u.word.lower(),) if u.word else None)),
    ),
    "control": _Kind(
        GameObject,
        lambda u: f"changes control of {{}}{_span(u)}",
        lambda u: _lasting(u, t.GiveControl(_OTHER)),
    ),
    "attach": _Kind(GameObject, lambda _: "attaches {}", lambda _: t.Attach(_THEM, _OTHER)),
    "draw": _Kind(Player, lambda u: f"has {{}} draw {u.amount}", lambda u: t.Draw(u.amount, _THEM)),
    "look": _Kind(
        Player,
        lambda u: f"looks at the top {u.amount} of the library of {{}}",
        lambda u: t.LookAt(_top(u)),
    ),
    "reveal": _Kind(
        Player,
        lambda u: f"reveals the top {u.amount} of the library of {{}}",
        lambda u: t.Reveal(_top(u)),
    ),
    "search": _Kind(Player, lambda _: "searches the library of {}", _search),
    "shuffle": _Kind(Player, lambda _: "shuffles the library of {}", lambda _: t.Shuffle(_THEM)),
}


def tool_fault(game: Game, seat: int, tool: Tool) -> str | None:
    """What is wrong with a use. A hidden card gets the same words as one that is not there."""
    kind = _KINDS.get(tool.kind)
    if kind is None:
        return f"The tools are: {', '.join(_KINDS)}."
    if max(abs(tool.amount), len(tool.subjects)) > MOST or len(tool.word) > LONGEST_WORD:
        return f"A tool takes numbers up to {MOST}, and up to {LONGEST_WORD} letters."
    wanted = [(id, kind.on) for id in tool.subjects]
    if tool.kind in _TO_OTHER:
        wanted.append((tool.other, _TO_OTHER[tool.kind]))
    elif abs(tool.other) > MOST:
        return f"A tool takes numbers up to {MOST}."
    fitting = all(isinstance(_known(game, seat, id), sort) for id, sort in wanted)
    if not fitting or not 0 < len(tool.subjects) == len(set(tool.subjects)):
        return f"Choose {'a player' if kind.on is Player else 'what it is to be used on'}."
    try:
        kind.does(tool)
    except InputError as error:
        return str(error)
    return None


def _known(game: Game, seat: int, id: int) -> Entity | None:
    each = game.entity(id)
    if isinstance(each, GameObject) and seat not in each.shown_to:
        return each if game.format.is_visible(game, each, seat) else None
    return each


def use_tool(game: Game, seat: int, tool: Tool, context: Context) -> None:
    kind = _KINDS[tool.kind]
    before, _, after = kind.says(tool).partition("{}")
    names = [part for id in tool.subjects for part in (", ", game.entity(id)) if part][1:]
    game.note("By hand, ", game.players[seat], " " + before, *names, after + ".")
    recalled = {"subjects": tool.subjects, "other": (tool.other,)}
    perform(game, kind.does(tool), Context(context.source, seat, recalled=recalled))


@performs(t.Unread)
def remind(game: Game, effect: t.Unread, context: Context) -> None:
    seat = context.controller
    if source := game.last_known(context.source):
        game.note(source, f' is not automated here: "{effect.text}"')
    decision = Reminder(
        (seat,), purpose=Purpose.BY_HAND, prompt=effect.text, effect=effect, context=context
    )
    while tool := ask(game, decision).tool:
        use_tool(game, seat, tool, context)


def _check(game: Game, _: Reminder, answer: Answer) -> str | None:
    return tool_fault(game, answer.seat, answer.tool) if answer.tool else None


CHECKS[Reminder] = _check
