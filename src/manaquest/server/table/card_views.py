"""Cards and objects as they are drawn. Whether a viewer may see one is for `sight` to say."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.cards.zones import Zone
from manaquest.engine.characteristics import WHOLE, Characteristics, printed
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY
from manaquest.engine.permanents import is_ready
from manaquest.oracle import compile_card, explain_keyword
from manaquest.server.protocol.cards import CardView, Keyword
from manaquest.server.table.passages import chosen_modes, costs_paid, keyword_name, passage

COLORS: Final = "WUBRG"


def printed_view(card: Card, picture: str = "") -> CardView:
    """A card outside a game, with its other faces."""
    view = face_view(printed(card))
    return replace(view, picture=picture) if picture else view


@lru_cache(maxsize=4096)
def face_view(chars: Characteristics) -> CardView:
    """What is the same for every object with these characteristics."""
    view, card = _one_face(chars), chars.card
    if card is None or chars.face == WHOLE:
        return view
    others = (printed(card, face) for face in range(len(card.faces)) if face != chars.face)
    return replace(view, other_faces=tuple(map(_one_face, others)))


def object_view(each: GameObject) -> CardView:
    if each.ability:
        return _ability_view(each, each.ability)
    chars, base, view = each.chars, each.base, face_view(each.chars)
    if each.zone != Zone.BATTLEFIELD:
        notes = tuple(_choices(each)) if each.zone == Zone.STACK else ()
        return replace(view, id=each.id, token=each.token, counters={**each.counters}, notes=notes)
    as_printed = face_view(base) if chars.card is base.card else view
    creature, counters = chars.is_creature, each.counters
    noted = chars is not base or each.chosen or each.regenerations or each.designations
    return replace(
        view,
        id=each.id,
        token=each.token,
        power=chars.power if creature else None,
        toughness=chars.toughness if creature else None,
        starred="" if creature else _size_at_rest(view),
        printed_power=as_printed.printed_power,
        printed_toughness=as_printed.printed_toughness,
        loyalty=counters.get("loyalty", 0) if "Planeswalker" in chars.types else None,
        counters={k: n for k, n in counters.items() if n and k != "loyalty"} if counters else {},
        damage=each.damage,
        tapped=each.tapped,
        summoning_sick=creature and not is_ready(each),
        attached_to=None if each.attached_to == NOBODY else each.attached_to,
        notes=tuple(_notes(each)) if noted else (),
    )


def _size_at_rest(view: CardView) -> str:
    """What a Vehicle would be if it were crewed."""
    return view.starred or ("" if view.power is None else f"{view.power}/{view.toughness}")


def _choices(each: GameObject) -> Iterator[str]:
    """What was chosen for a spell or ability as it was put on the stack."""
    if each.context and each.context.x:
        yield f"X is {each.context.x}"
    yield from (f"With {name}" for name in costs_paid(each))
    yield from (f"Chosen: {text}" for text in chosen_modes(each))


def _ability_view(each: GameObject, ability: t.Ability) -> CardView:
    source = face_view(each.chars)
    text = passage(each, ability) or source.text
    return CardView(
        id=each.id,
        name=source.name,
        type_line=source.type_line,
        colors=source.colors,
        text=text,
        unread=tuple(words for words in source.unread if words in text),
        notes=tuple(_choices(each)),
    )


def _one_face(chars: Characteristics) -> CardView:
    view = CardView(
        name=chars.name,
        mana_cost=str(chars.mana_cost or ""),
        type_line=str(chars.type_line),
        text="\n".join(_texts(chars.abilities.listed)),
        colors=_colors(chars),
        keywords=_keywords(chars),
    )
    if chars.card is None:
        return _sized(view, chars) if chars.is_creature else view
    if chars.face == WHOLE:
        return _both_halves(view, chars.card)
    face = chars.card.faces[chars.face]
    text, unread = _rules_text(chars.card, chars.face)
    loyalty = chars.loyalty if face.loyalty else None
    view = replace(view, mana_cost=face.mana_cost, text=text, unread=unread, loyalty=loyalty)
    if face.power is None:
        return view
    if all((size or "").lstrip("-").isdecimal() for size in (face.power, face.toughness)):
        return _sized(view, chars)
    starred = f"{face.power}/{face.toughness}"
    return replace(view, power=chars.power, toughness=chars.toughness, starred=starred)


def _sized(view: CardView, chars: Characteristics) -> CardView:
    size = {"power": chars.power, "toughness": chars.toughness}
    return replace(view, **size, printed_power=chars.power, printed_toughness=chars.toughness)


def _both_halves(view: CardView, card: Card) -> CardView:
    halves = [_one_face(printed(card, face)) for face in range(len(card.faces))]
    return replace(
        view,
        mana_cost=" // ".join(half.mana_cost for half in halves),
        text="\n".join(f"{half.name}: {half.text}" for half in halves),
        unread=tuple(words for half in halves for words in half.unread),
    )


def _rules_text(card: Card, face: int) -> tuple[str, tuple[str, ...]]:
    """Reminder text is kept only where a player has something to carry out."""
    compiled = compile_card(card).faces[face]
    whole, unread = compiled.face.text, compiled.unread
    stretches = [words for line in compiled.lines for words in line.unread]
    if stretches and all(words in whole for words in stretches):
        return whole, unread
    text = "\n".join(line.text for line in compiled.lines if line.text)
    return text.replace(" •", "\n•"), tuple(words.replace(" •", "\n•") for words in unread)


def _colors(chars: Characteristics) -> str:
    letters = set(chars.colors)
    if "Land" in chars.types:
        nodes = (node for ability in chars.abilities.mana for node in t.walk(ability.effect))
        letters |= {c for n in nodes if isinstance(n, t.AddMana) for c in "".join(n.options)}
    return "".join(letter for letter in COLORS if letter in letters)


def _keywords(chars: Characteristics) -> tuple[Keyword, ...]:
    listed = (each for each in chars.abilities.listed if isinstance(each, t.Keyword))
    words = {each.word: keyword_name(each) for each in listed}
    return tuple(Keyword(name, explain_keyword(word) or "") for word, name in words.items())


def _texts(abilities: Sequence[t.Ability]) -> list[str]:
    texts = (keyword_name(a) if isinstance(a, t.Keyword) else a.text for a in abilities)
    return list(dict.fromkeys(text for text in texts if text))


def _notes(each: GameObject) -> Iterator[str]:
    chars, base = each.chars, each.base
    if chars.card is not base.card and chars.name != base.name:
        yield f"{base.name}, as a copy"
    elif chars.abilities is not base.abilities:
        now, before = _texts(chars.abilities.listed), _texts(base.abilities.listed)
        yield from (f"Has gained: {text}" for text in now if text not in before)
        yield from (f"Has lost: {text}" for text in before if text not in now)
    if each.chosen:
        yield f"Chosen: {each.chosen}"
    if each.regenerations:
        yield "Will regenerate this turn"
    yield from (word.capitalize() for word in each.designations)
