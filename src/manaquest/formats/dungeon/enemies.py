"""D2, D29, D30: how enemies come, whom they go for, and how they move."""

from collections.abc import Sequence

from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.cards.zones import Zone
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.zones import add_card, move
from manaquest.formats.dungeon.places import is_full, newcomers_spot
from manaquest.formats.dungeon.plan import beyond, facing, sees, side_seen_through
from manaquest.formats.dungeon.routes import Spot, after_a_move, routes
from manaquest.formats.dungeon.state import Delve, Foe, Pile, delve_of, dungeon_of, party_of
from manaquest.formats.shared.non_player import BOSS, FALLEN


def spawn(game: Game, cards: Sequence[Card], spot: Spot) -> None:
    """D4: the party makes way for them, so only other enemies can fill the room."""
    delve, seat = delve_of(game), dungeon_of(game).id
    capacity = delve.plan[spot.square].capacity
    if capacity is not None:
        there = (delve.foes.get(each.id) for each in game.creatures(seat))
        space = capacity - sum(bool(foe and foe.spot.square == spot.square) for foe in there)
        bosses = sum(card.name in delve.scenario.bosses for card in cards)
        cards = sorted(cards, key=lambda card: card.name not in delve.scenario.bosses)
        cards = cards[: max(bosses, space)]
    waiting = [add_card(game, card, seat, Pile.LURKING) for card in cards]
    delve.foes = {**delve.foes, **{each.id: Foe(spot) for each in waiting}}
    move(game, waiting, Zone.BATTLEFIELD)


def follow(game: Game, event: Event) -> None:
    """Keep the place of a card of the dungeon's through a change of zone."""
    delve, new = delve_of(game), game.objects.get(event.successor)
    foe = delve.foes.get(event.subject)
    old = game.state.former.get(event.subject)
    if old and BOSS in old.designations and event.origin == Zone.BATTLEFIELD:
        delve.beaten += (old.card.name if old.card else old.name,)
    if new is None or new.controller != dungeon_of(game).id or new.zone == FALLEN:
        return
    if foe or new.zone == Zone.BATTLEFIELD:
        foe = Foe(foe.spot if foe else newcomers_spot(game, new))
        delve.foes = {**delve.foes, new.id: foe}
    if foe and new.zone == Pile.LURKING and new.serial:
        lurkers = delve.plan[foe.spot.square].lurkers
        delve.change_tile(foe.spot.square, lurkers=(*lurkers, new.id))
    elif new.zone == Zone.BATTLEFIELD:
        new.summoning_sick = False  # D29
        if new.card and new.card.name in delve.scenario.bosses:
            new.designations = {**new.designations, BOSS: 0}
            game.note(new, " is a Boss.", rule="D2")


def provoke(game: Game, hit: Event) -> None:
    """D30: it goes for whoever hit it last."""
    delve = delve_of(game)
    foe, source = delve.foes.get(hit.subject), game.last_known(hit.other)
    by_a_player = hit.player < len(delve.heroes) and not (source and source.zone == Pile.FEATURES)
    if foe and by_a_player and foe.quarry != hit.player:
        delve.foes = {**delve.foes, hit.subject: replace(foe, quarry=hit.player)}


def look_about(game: Game) -> None:
    """D30: an enemy whose player is out or unseen goes for the next that it sees."""
    delve, seat = delve_of(game), dungeon_of(game).id
    party = [each.id for each in party_of(game)]
    roused: dict[int, list[GameObject]] = {}
    for each in game.permanents:
        if each.controller == seat:
            known = delve.foes.get(each.id)
            foe = known or Foe(newcomers_spot(game, each))
            quarry = _quarry(delve, each, foe, party)
            if quarry != foe.quarry or not known:
                delve.foes = {**delve.foes, each.id: replace(foe, quarry=quarry)}
                if quarry != NOBODY and each.chars.is_creature:
                    roused.setdefault(quarry, []).append(each)
    for quarry, (first, *others) in roused.items():
        words = f" and {len(others)} more go for " if others else " goes for "
        game.note(first, words, game.players[quarry], ".", rule="D30")


def _quarry(delve: Delve, enemy: GameObject, foe: Foe, party: list[int]) -> int:
    (x, y), heroes = foe.spot.square, delve.heroes
    noticed = [seat for seat in party if sees(delve.plan, (x, y), heroes[seat].spot.square)]
    if not noticed and enemy.name in delve.scenario.relentless:
        noticed = party
    if foe.quarry in noticed or not noticed:
        return foe.quarry if noticed else NOBODY

    def remoteness(seat: int) -> tuple[int, int]:
        across, down = heroes[seat].spot.square
        return abs(across - x) + abs(down - y), (seat - delve.last_player) % len(heroes)

    return min(noticed, key=remoteness)


def those_who_act(game: Game) -> tuple[int, ...]:
    """D30: the dungeon's permanents that have something to do after the last player's turn."""
    delve, seat = delve_of(game), dungeon_of(game).id
    here = delve.heroes[delve.last_player].spot.square
    away = game.contents(Zone.PHASED_OUT) if game.state.zones.get(Zone.PHASED_OUT) else ()
    returning = (e.id for e in away if e.phases_in_for == seat and e.id in delve.foes)
    present = (
        each.id
        for each in game.permanents
        if each.controller == seat
        and (foe := delve.foes[each.id]).quarry == delve.last_player
        and (
            foe.spot.square == here
            or _roams(delve, each)
            or each.chars.abilities.activated
            or each.chars.abilities.triggered
        )
    )
    return (*present, *returning)


def _roams(delve: Delve, enemy: GameObject) -> bool:
    return enemy.chars.is_creature and enemy.name not in delve.scenario.stationary


def hunt(game: Game) -> None:
    """D30: each makes one Move toward a player in another room."""
    delve = delve_of(game)
    goal = delve.heroes[delve.last_player].spot.square
    for enemy in filter(None, map(game.permanent, delve.acting)):
        foe = delve.foes[enemy.id]
        if foe.quarry != delve.last_player or enemy.controller != dungeon_of(game).id:
            continue
        side = way_toward(delve, foe.spot, goal) if _roams(delve, enemy) else None
        if side is None:
            continue
        spot = after_a_move(delve.plan, foe.spot, side)
        if spot.square == foe.spot.square:
            game.note(enemy, " draws nearer to ", game.players[foe.quarry], ".", rule="D30")
        elif is_full(game, spot.square):
            continue
        else:
            game.note(enemy, f" enters {delve.plan[spot.square].name}.", rule="D30")
        delve.foes = {**delve.foes, enemy.id: replace(foe, spot=spot)}
    refresh(game)


def way_toward(delve: Delve, spot: Spot, goal: tuple[int, int]) -> int | None:
    """Straight at what it sees, or else by the doors that stand open."""
    if spot.square == goal:
        return None
    if (side := side_seen_through(delve.plan, spot.square, goal)) is not None:
        return side
    route = routes(delve.plan, spot, opens_doors=False).get(goal)
    return route.sides[0] if route else None


def send_wanderers(game: Game) -> bool:
    """D2: they come up behind each player in turn. Returns whether any were due."""
    delve, party = delve_of(game), party_of(game)
    wanderers = delve.scenario.wanderers
    if not wanderers or delve.round < wanderers.first + delve.waves * wanderers.every:
        return False
    delve.waves += 1
    player = party[(delve.leader + delve.waves - 1) % len(party)]
    spot = delve.heroes[player.id].spot
    if spot.came_by is not None:
        behind = beyond(spot.square, spot.came_by)
        spot = Spot(behind, facing(spot.came_by))
    game.note("Something has picked up the trail of ", player, ".", rule="D2")
    spawn(game, wanderers.enemies * (delve.waves if wanderers.grow else 1), spot)
    return True
