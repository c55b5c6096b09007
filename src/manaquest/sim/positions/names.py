"""Finding the objects and abilities that a position names."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.game import Game
from manaquest.oracle.wording import normalise, paragraphs

K = TypeVar("K")


def is_called(entity: Entity | None, name: str) -> bool:
    """A card answers to its whole name and to each face's, and a token with or without "Token"."""
    if entity is None:
        return False
    names = {entity.name, *entity.name.split(" // ")}
    if isinstance(entity, GameObject):
        if entity.token:
            names |= {entity.name + " Token", entity.name.removesuffix(" Token")}
        elif entity.card and entity.chars.card == entity.card:
            names |= {entity.card.name, *(face.name for face in entity.card.faces)}
    return name in names


def find_all(game: Game, names: Iterable[str], options: Iterable[int]) -> list[int]:
    """For each name in turn, the first option of that name not yet taken; as far as they fit."""
    left, found = list(options), []
    for name in names:
        id = next((id for id in left if is_called(game.last_known(id), name)), None)
        if id is None:
            break
        left.remove(id)
        found.append(id)
    return found


def by_text(game: Game, line: str, texts: Mapping[K, tuple[int, str]]) -> K | None:
    """Of some sources' texts, the first that is this line; or else part of it, or the reverse."""
    partial = None
    for key, (source, text) in texts.items():
        wanted, own = (_bare(game.objects[source], each) for each in (line, text))
        if wanted == own:
            return key
        if partial is None and wanted and own and (wanted in own or own in wanted):
            partial = key
    return partial


def _bare(source: GameObject, text: str) -> str:
    """Without reminders, ability words, punctuation, or any form of the source's own name."""
    text, card = " ".join(paragraphs(text)), source.chars.card or source.concealed
    for face in card.faces if card else ():
        text = normalise(text, face)
    return re.sub(r"[^\w+/-]", "", text.lower().replace("−", "-"))
