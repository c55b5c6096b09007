"""Finding the objects and abilities that a position names."""

import re
from collections.abc import Iterable

from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.game import Game


def is_called(entity: Entity | None, name: str) -> bool:
    """A card answers to its whole name and to each face's, and a token with or without "Token"."""
    if entity is None:
        return False
    names = {entity.name, *entity.name.split(" // ")}
    if isinstance(entity, GameObject):
        if entity.token:
            names |= {entity.name + " Token", entity.name.removesuffix(" Token")}
        elif entity.card and entity.chars.card is entity.card:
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


def same_text(first: str, second: str) -> bool:
    """Whether two lines are the same, or one is part of the other, whatever their punctuation."""
    first, second = (re.sub(r"[^\w+/-]", "", t.lower().replace("−", "-")) for t in (first, second))
    return bool(first and second) and (first in second or second in first)
