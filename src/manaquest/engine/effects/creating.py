"""Tokens and emblems (CR 111, 114)."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.abilities import abilities_of
from manaquest.engine.characteristics import (
    Characteristics,
    land_abilities,
    with_constant_definitions,
)
from manaquest.engine.combat.attacking import set_attacking
from manaquest.engine.context import Context
from manaquest.engine.dispatch import amount, performs, present, seats, select
from manaquest.engine.effects.continuous import copiable_values
from manaquest.engine.effects.results import each_seat, handled, host_for
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.loops import check_size
from manaquest.engine.replacement import replaced
from manaquest.engine.zones import Placement, add_object, create_tokens, new_object


@performs(t.CreateToken)
def create_token(game: Game, effect: t.CreateToken, context: Context) -> None:
    made: list[GameObject] = []
    for player in each_seat(game, effect.player, context):
        token, count = effect.token, amount(game, effect.count, context)
        if isinstance(token, t.Token):
            kinds = [_described(game, token, context)]
        else:
            originals = select(game, token.of, context)
            kinds = [copiable_values(game, each, token.changes, context) for each in originals]
        wanted = Event(t.EventKind.CREATE_TOKENS, NOBODY, NOBODY, player.id, count)
        if count > 0 and (event := replaced(game, wanted)):
            check_size(game, event.amount * len(kinds))
            host, roams = host_for(game, effect.attached_to, context), effect.at is None
            how = Placement(
                player.id, effect.tapped, attached_to=host, attacking=effect.attacking and roams
            )
            tokens = create_tokens(game, kinds * event.amount, how)
            for defender in present(game, effect.at, context)[:1] if effect.at else ():
                set_attacking(game, [(e.id, defender.id) for e in tokens if e.chars.is_creature])
            made += tokens
    handled(context, made)


def _described(game: Game, token: t.Token, context: Context) -> Characteristics:
    chars = Characteristics(
        name=token.name or " ".join((*token.subtypes, "Token")),  # CR 111.4
        colors=frozenset(token.colors),
        supertypes=token.supertypes,
        types=token.types,
        subtypes=token.subtypes,
        abilities=abilities_of(token.abilities + land_abilities(token.subtypes)),
        power=amount(game, token.power or 0, context),
        toughness=amount(game, token.toughness or 0, context),
    )
    return with_constant_definitions(chars)


@performs(t.CreateEmblem)
def create_emblem(game: Game, effect: t.CreateEmblem, context: Context) -> None:
    for player in seats(game, effect.player, context):
        add_emblem(game, player.id, "Emblem", effect.abilities)
        game.note(player, " gets an emblem.")


def add_emblem(game: Game, seat: int, name: str, abilities: tuple[t.Ability, ...]) -> GameObject:
    """Also how a format gives a side abilities that last all game."""
    chars = Characteristics(name, types=("Emblem",), abilities=abilities_of(abilities))
    emblem = new_object(game, chars, seat, Zone.COMMAND)
    emblem.in_force = True
    return add_object(game, emblem)
