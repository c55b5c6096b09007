"""Everything that can be done with a card, and noticing when it has been."""

from collections.abc import Iterator, Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.cards.zones import Zone
from manaquest.engine.abilities import adds_mana, works_in
from manaquest.engine.characteristics import printed
from manaquest.engine.decisions import Answer, Decision
from manaquest.engine.dispatch import context_of, holds
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.events import Event, Note
from manaquest.engine.game import Game
from manaquest.engine.reading.patterns import fits

RUN: Final = (t.Activated, t.Triggered, t.Later, t.Static)
PAID: Final = (t.AlternativeCost, t.AdditionalCost)

Mark = tuple[object, int | None]
"""A face's number, a cost's name or an ability without its text; and one of its modes."""


class Use(Struct, frozen=True):
    """With no `ability`, playing the face. `after` is the use that grants or schedules it."""

    face: int
    ability: t.Ability | None = None
    mode: int | None = None
    after: "Use | None" = None
    text: str = ""

    @property
    def mark(self) -> Mark:
        if isinstance(self.ability, PAID):
            return self.ability.name, None
        return bare(self.ability) if self.ability else self.face, self.mode

    @property
    def is_a_play(self) -> bool:
        return self.ability is None or isinstance(self.ability, PAID)

    @property
    def chain(self) -> tuple["Use", ...]:
        return (*self.after.chain, self) if self.after else (self,)

    def __str__(self) -> str:
        return self.text if self.mode is None else f"{self.text} (mode {self.mode + 1})"


def bare(ability: t.Ability) -> t.Ability:
    """The engine gives a keyword's text to the abilities that it stands for."""
    return replace(ability, text="")


def uses_of(card: Card) -> list[Use]:
    """Each face, mode and optional cost, and each ability, even of the tokens that it makes."""
    uses: list[Use] = []
    for face in range(len(card.faces)):
        chars = printed(card, face)
        playable = face == 0 or card.layout != "transform"
        if playable and (chars.mana_cost is not None or "Land" in chars.types):
            uses += _with_modes(Use(face, text=f"Play {chars.name}"), chars.abilities.spell)
        for ability in chars.abilities.listed:
            uses += _within(ability, face, None, "")
    return list({use.mark: use for use in reversed(uses)}.values())[::-1]


def _with_modes(use: Use, effect: t.Effect | None) -> list[Use]:
    if isinstance(effect, t.Modal):
        return [replace(use, mode=mode) for mode in range(len(effect.modes))]
    return [use]


def _within(node: t.Node, face: int, after: Use | None, text: str) -> Iterator[Use]:
    text = (node.text or text) if isinstance(node, t.Ability) else text
    ways: Sequence[Use | None] = [after]
    if isinstance(node, t.SpellEffect):
        ways = _with_modes(Use(face), node.effect)
    elif isinstance(node, RUN) or (isinstance(node, PAID) and node.name):
        ways = own = _with_modes(Use(face, node, None, after, text), getattr(node, "effect", None))
        yield from own
    effect = getattr(node, "effect", None)
    if isinstance(node, t.Ability) and isinstance(effect, t.Modal):
        for way, mode in zip(ways, effect.modes, strict=True):
            yield from _within(mode, face, way, text)
    else:
        for child in t.children(node):
            yield from _within(child, face, ways[0], text)


def holders(game: Game, ability: t.Ability) -> list[Entity]:
    """The objects and players that have an ability, and are where it works."""
    wanted = bare(ability)
    return [
        each
        for each in (*game.objects.values(), *game.players)
        if each.chars.abilities.listed and not getattr(each, "ability", None)
        for own in _running(each)
        if type(own) is type(wanted)
        and bare(own) == wanted
        and works_in(own, each.zone, getattr(each, "in_force", True))
    ]


def _running(each: Entity) -> tuple[t.Activated | t.Triggered | t.Static, ...]:
    abilities = each.chars.abilities
    return (*abilities.activated, *abilities.mana, *abilities.triggered, *abilities.static)


class Marks:
    """An observer. A spell or ability counts once it resolves, and a static one once it applies."""

    def __init__(self) -> None:
        self.seen: set[Mark] = set()
        self.serial = 0
        """Of the card under test."""

    def happened(self, game: Game, events: Sequence[Event]) -> None:
        for event in events:
            each = game.last_known_object(event.subject)
            if each is None:
                continue
            entered = event.origin == Zone.STACK and event.destination == Zone.BATTLEFIELD
            if event.kind == t.EventKind.RESOLVE or entered:
                self._resolved(each)
            elif event.kind == t.EventKind.PLAY_LAND and each.serial == self.serial:
                land = game.last_known_object(event.successor)
                self.seen.add((land.face if land else None, None))
            elif event.kind == t.EventKind.TAP_FOR_MANA:
                self._made_mana(game, event)

    def noted(self, game: Game, note: Note) -> None:
        """Notes tell of nothing that counts."""

    def answered(self, game: Game, decision: Decision, answer: Answer) -> None:
        """Nor do answers."""

    def look_for(self, game: Game, static: t.Static) -> None:
        if any(holds(game, static.while_, context_of(each)) for each in holders(game, static)):
            self.seen.add((bare(static), None))

    def _resolved(self, each: GameObject) -> None:
        if each.context and (each.ability or each.serial == self.serial):
            what = bare(each.ability) if each.ability else each.face
            if each.ability or not each.concealed:
                self.seen.update((what, mode) for mode in (None, *each.context.modes))
            self.seen.update((name, None) for name in each.context.paid)

    def _made_mana(self, game: Game, event: Event) -> None:
        """CR 605.4a: a triggered mana ability never goes on the stack."""
        for each in game.permanents:
            for ability in each.chars.abilities.triggered:
                patterns = (when for when in ability.when if when.kind == event.kind)
                fired = any(fits(game, when, event, context_of(each)) for when in patterns)
                if fired and adds_mana(ability.effect):
                    self.seen.add((bare(ability), None))
