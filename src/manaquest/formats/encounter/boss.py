"""E14, E18: the boss's protection, its return, and when it is beaten."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.context import Context
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.lasting import end_effects, start_effect
from manaquest.engine.zones import move
from manaquest.formats.encounter.state import Pile, dungeon_of, run_of
from manaquest.formats.shared.non_player import BOSS, FALLEN, brings_back, is_due_to_return

_SHIELD: Final = (t.Grant((t.Keyword("indestructible", text="Indestructible"),)),)


def find(game: Game) -> GameObject | None:
    """The boss's card, wherever it is."""
    run = run_of(game)
    if run.boss_serial and run.boss not in game.objects:
        run.boss = next(e.id for e in game.objects.values() if e.serial == run.boss_serial)
    return game.objects.get(run.boss)


def is_shielded(game: Game, permanent: GameObject) -> bool:
    return 0 < permanent.serial == run_of(game).boss_serial and bool(game.zone(Pile.DECK))


def show_its_standing(game: Game) -> None:
    """Mark the boss, and give it the keyword that tells players and bots of its protection."""
    boss, seat = find(game), dungeon_of(game).id
    if boss is None or boss.zone != Zone.BATTLEFIELD:
        return
    shielded = is_shielded(game, boss)
    if BOSS not in boss.designations:
        boss.designations = {**boss.designations, BOSS: 0}
        protection = " It is indestructible until the encounter deck is empty." * shielded
        game.note(boss, f" is the boss.{protection}", rule="E18")
    shields = [
        e for e in game.state.effects if e.context.source == seat and e.affects == (boss.id,)
    ]
    if shielded and not shields:
        start_effect(game, (boss.id,), _SHIELD, Context(seat, seat), "forever")
    elif shields and not shielded:
        end_effects(game, shields.__contains__)
        game.note("The encounter deck is empty: ", boss, " can now be destroyed.", rule="E18")


def notice_its_fall(game: Game) -> None:
    """Asked with the stack empty, so that undying and the like have had their say."""
    boss = find(game)
    if boss and boss.zone in (FALLEN, Pile.ASIDE, Zone.EXILE) and not _may_return(game, boss):
        _beat(game, boss)


def as_the_turn_begins(game: Game) -> None:
    for boss in move(game, game.contents(Pile.LAIR), Zone.BATTLEFIELD):
        game.note(boss, " returns to the fight.", rule="E14")
    held = find(game)
    if held and not game.zone(Pile.DECK) and not _serves_the_dungeon(game, held):
        _beat(game, held)


def _beat(game: Game, boss: GameObject) -> None:
    run = run_of(game)
    if not run.boss_beaten:
        run.boss_beaten = True
        game.note(boss, " is beaten.", rule="E18")


def _may_return(game: Game, card: GameObject) -> bool:
    jailers = (each for each in game.permanents if card.id in each.linked)
    return (
        is_due_to_return(game, card)
        or any(banishment.card == card.id for banishment in game.state.banished)
        or any(
            t.Linked() in t.walk(ability) and brings_back(ability)
            for jailer in jailers
            for ability in jailer.chars.abilities.listed
        )
    )


def _serves_the_dungeon(game: Game, boss: GameObject) -> bool:
    """Whether the dungeon controls it, or is about to get it back."""
    if boss.zone != Zone.BATTLEFIELD:
        return is_due_to_return(game, boss)
    return boss.controller == dungeon_of(game).id or any(
        effect.until != "forever"
        and isinstance(effect.affects, tuple)
        and boss.id in effect.affects
        and any(isinstance(change, t.GiveControl) for change in effect.changes)
        for effect in game.state.effects
    )
