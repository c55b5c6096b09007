"""What a spell or ability knows: whose it is, what was chosen for it, and what it has done."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.tree import Ability
from manaquest.engine.events import NOBODY, Event

NOTHING: Final[Mapping[Any, Any]] = MappingProxyType({})
"""The empty mapping. Mappings in the state are replaced, never changed, so copies share them."""


class Context(Struct):
    """One that is stored in the state is never changed: a resolution works on a `fork`."""

    source: int
    controller: int
    x: int = 0
    paid: Mapping[str, int] = NOTHING
    cast_from: str = ""
    spent: str = ""
    """A letter for each mana that was spent on the spell."""
    modes: tuple[int, ...] = ()
    targets: Mapping[int, tuple[int, ...]] = NOTHING
    shares: Mapping[tuple[int, int], int] = NOTHING
    """By slot and target, for what is divided among targets."""
    events: tuple[Event, ...] = ()
    recalled: Mapping[str, tuple[int, ...]] = NOTHING
    followed: Mapping[int, int] = NOTHING
    """CR 400.7: the new objects that this ability can find, by their old ids."""
    current: int = NOBODY
    last_amount: int = 0
    excess: int = 0
    done: bool = False
    word: str = ""
    since: int = 0
    """The timestamp at which the ability was put on the stack or, if it is delayed, was made."""
    ability: Ability | None = None
    ordered_mana: str = ""
    """The types that a payment wants from this mana ability, so that it need not ask."""

    def fork(self) -> "Context":
        return replace(self)

    def recall(self, name: str, ids: tuple[int, ...]) -> None:
        self.recalled = {**self.recalled, name: ids}
