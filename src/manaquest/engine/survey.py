"""Looking over what a player could play or activate at one moment (CR 117.1, 305.2, 601.3)."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import MAIN_PHASES, Zone
from manaquest.engine import activating, casting
from manaquest.engine.abilities import is_loyalty, works_in
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.commanders import in_command, is_commander
from manaquest.engine.decisions import Action
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.limits import times_used
from manaquest.engine.mana.purse import Purse
from manaquest.engine.rules import binding, can, cant
from manaquest.engine.spell_costs import costs_as_printed

Verdict = tuple[Action, str | None]
"""An action, and why it cannot be taken now if it cannot."""

_PERMISSIONS: Final = frozenset({"can play", "can play_free", "can cast", "CastFor"})


def has_sorcery_timing(game: Game, seat: int) -> bool:
    """CR 307.1."""
    turn = game.state.turn
    return turn.step in MAIN_PHASES and seat in turn.active and not game.stack


def land_plays_left(game: Game, seat: int, land: Characteristics) -> int:
    """CR 305.2."""
    player, allowed = game.players[seat], game.format.lands_per_turn(game, seat, land)
    if "ExtraLands" in game.index.rules:
        allowed += sum(rule.count for rule, _ in binding(game, t.ExtraLands, player))
    return max(0, allowed - player.lands_played)


def permissions(
    game: Game, card: GameObject, face: Characteristics, seat: int
) -> dict[str, tuple[t.CastFor, int]]:
    """The ways in which effects let a seat cast a face, by name, each with its source."""
    return {
        rule.way.name: (rule, context.source)
        for rule, context in binding(game, t.CastFor, replace(card, chars=face))
        if seat == (card.owner if rule.by_owner else context.controller)
        and not (rule.once_each_turn and times_used(game, context.source, rule))
    }


def candidates(game: Game, seat: int) -> list[GameObject]:
    """The objects that might offer an action."""
    objects, player, rules = game.objects, game.players[seat], game.index.rules
    found = list(map(objects.__getitem__, player.hand))
    for each in game.permanents_near(seat):
        abilities = each.chars.abilities
        if (abilities.activated or each.concealed) and (
            each.controller == seat or abilities.shared
        ):
            found.append(each)
    if rules and not _PERMISSIONS.isdisjoint(rules):
        owners = [each for each in game.players if each.is_player]
        ids = [id for each in owners for id in each.graveyard + each.library[-1:]]
        found += [objects[id] for id in ids + game.zone(Zone.EXILE)]
    elif player.is_player:
        for id in player.graveyard + game.zone(Zone.EXILE):
            each = objects[id]
            abilities = each.chars.abilities
            if abilities.alternative_costs or abilities.activated or each.concealed:
                found.append(each)
    if player.commanders:
        found += in_command(game, seat)
    found += game.format.playable_elsewhere(game, seat)
    return found


def _has_split_second(each: GameObject) -> bool:
    return each.ability is None and each.chars.has("split second")


class Survey:
    """One seat's possibilities at one moment. The mana is looked at once, and only if needed."""

    def __init__(self, game: Game, seat: int) -> None:
        self.game = game
        self.seat = seat
        self.unhurried = has_sorcery_timing(game, seat)
        self.frozen = bool(game.stack) and any(map(_has_split_second, game.contents(Zone.STACK)))
        self._purse: Purse | None = None

    @property
    def purse(self) -> Purse:
        self._purse = self._purse or Purse(self.game, self.seat)
        return self._purse

    def actions(self, sources: Iterable[GameObject]) -> list[Action]:
        """What `of` finds no fault with. Most cards in a hand have one use, and are soon judged."""
        game, seat, found = self.game, self.seat, list[Action]()
        no_permits = _PERMISSIONS.isdisjoint(game.index.rules)
        untimely = not self.unhurried and "can flash" not in game.index.rules
        lands: dict[Characteristics, str | None] = {}
        for each in sources:
            chars, card = each.chars, each.card
            abilities = chars.abilities
            if (
                not (no_permits and each.zone == Zone.HAND and each.owner == seat)
                or (card is None or card.layout != "normal")
                or (abilities.activated or abilities.alternative_costs)
            ):
                found += [action for action, fault in self.of(each) if not fault]
            elif "Land" in chars.types:
                if self.unhurried and chars not in lands:
                    lands[chars] = self._land_play(chars)
                if self.unhurried and not lands[chars]:
                    found.append(Action("land", each.id))
            elif untimely and "Instant" not in chars.types and "flash" not in abilities.keywords:
                continue
            elif not self._casting(each, 0, chars, None):
                found.append(Action("cast", each.id))
        refused = game.state.refused
        return [action for action in found if action not in refused] if refused else found

    def of(self, each: GameObject) -> list[Verdict]:
        if each.zone == Zone.STACK:
            return []
        verdicts = [] if each.zone == Zone.BATTLEFIELD else self._plays(each)
        for index, ability in enumerate(each.chars.abilities.activated):
            allowed = activating.may_activate(self.game, self.seat, each, ability)
            if allowed and works_in(ability, each.zone, each.in_force):
                action = Action("activate", each.id, index)
                verdicts.append((action, self._activation(each, ability)))
        if each.concealed and each.controller == self.seat and each.zone == Zone.BATTLEFIELD:
            for index, ability in enumerate(activating.ways_to_turn_up(each)):
                action = Action("activate", each.id, index, t.FACE_DOWN)
                verdicts.append((action, self._activation(each, ability)))
        return verdicts

    def _activation(self, source: GameObject, ability: t.Activated) -> str | None:
        if self.frozen and not ability.special:
            return "A spell with split second is on the stack."
        if not self.unhurried and (ability.sorcery_speed or is_loyalty(ability)):
            return self._bad_timing("Its ability can be used")
        return activating.obstacle(self.game, source, ability, self.purse)

    def _plays(self, card: GameObject) -> list[Verdict]:
        game, seat = self.game, self.seat
        in_hand = card.owner == seat and (
            card.zone == Zone.HAND
            or (card.zone == Zone.COMMAND and is_commander(game, card))
            or game.format.playable_from(game, card)
        )
        verdicts: list[Verdict] = []
        for face, chars in enumerate(casting.playable_faces(card)):
            permits = self._permits(card, chars) if game.index.rules else ()
            if "Land" in chars.types:
                if in_hand or "play" in permits or "play_free" in permits:
                    verdicts.append((Action("land", card.id, face), self._land_play(chars)))
                continue
            allowed = in_hand or "play" in permits or "cast" in permits
            ways: list[t.AlternativeCost | None] = [None] if allowed else []
            for way in chars.abilities.alternative_costs:
                if way.fused and (face or card.zone != Zone.HAND):
                    continue
                if (
                    allowed
                    if way.zone == Zone.HAND
                    else (card.owner, card.zone) == (seat, way.zone)
                ):
                    ways.append(way)
            if game.index.rules:
                ways += [rule.way for rule, _ in permissions(game, card, chars, seat).values()]
                ways += [casting.FOR_FREE] if "play_free" in permits else []
            for each in ways:
                action = Action("cast", card.id, face, each.name if each else "")
                verdicts.append((action, self._casting(card, face, chars, each)))
        return verdicts

    def _permits(self, card: GameObject, face: Characteristics) -> list[str]:
        """CR 601.3e: a permission looks at the face that would be played."""
        deeds = [d for d in ("play", "play_free", "cast") if "can " + d in self.game.index.rules]
        return [
            deed for deed in deeds if can(self.game, deed, replace(card, chars=face), self.seat)
        ]

    def _land_play(self, land: Characteristics) -> str | None:
        game, player = self.game, self.game.players[self.seat]
        if not self.unhurried:
            return self._bad_timing("A land can be played")
        if not land_plays_left(game, self.seat, land):
            return "You have already played a land this turn."
        return "An effect forbids playing lands." if cant(game, "play_lands", player) else None

    def _casting(
        self, card: GameObject, face: int, chars: Characteristics, way: t.AlternativeCost | None
    ) -> str | None:
        game = self.game
        if self.frozen:
            return "A spell with split second is on the stack."
        quick = self.unhurried or "Instant" in chars.types or "flash" in chars.abilities.keywords
        quick = quick or (way is not None and way.flash)
        if not (quick or "can flash" in game.index.rules):
            return self._bad_timing("It can be cast")
        purse = self._purse or self.purse
        short = chars.mana_value - purse.most
        if way is None and short > 0 and self._plainly_too_dear(card, chars, short):
            return casting.NO_MANA
        proposal = casting.propose(card, self.seat, face, way)
        if not (quick or can(game, "flash", proposal.spell) or can(game, "flash", card)):
            return self._bad_timing("It can be cast")
        return casting.obstacle(game, proposal, purse)

    def _plainly_too_dear(self, card: GameObject, chars: Characteristics, short: int) -> bool:
        """The commonest verdict, reached without proposing the spell."""
        game = self.game
        return (
            costs_as_printed(game, chars)
            and game.format.pays_mana_and_life(game, self.seat)
            and short + game.format.cost_change(game, card) > 0
            and (card.chars, card.controller) == (chars, self.seat)
        )

    def _bad_timing(self, subject: str) -> str:
        turn = self.game.state.turn
        if turn.step in MAIN_PHASES and self.seat in turn.active:
            return f"{subject} only while the stack is empty."
        return f"{subject} only in your own main phase."
