"""Where Encounter Magic differs from Magic. `rules.md` has the numbered rules."""

from collections.abc import Iterable
from random import Random
from typing import Final

from msgspec.structs import replace

from manaquest.cards.zones import COMBAT_PHASE, TURN, Step, Zone
from manaquest.engine.context import Context
from manaquest.engine.decisions import Action
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.perspective import Decider
from manaquest.engine.state import Outcome, Team, Turn
from manaquest.formats.encounter import boss, equipment, opening, revealing, rooms, traps
from manaquest.formats.encounter.state import (
    DUNGEON,
    PARTY,
    ROOM_STEP,
    Pile,
    dungeon_of,
    party_of,
    run_of,
)
from manaquest.formats.shared import non_player
from manaquest.formats.shared.autopilot import AUTOPILOT
from manaquest.formats.shared.small_decks import draw_or_reshuffle

DUNGEON_TURN: Final = (
    *(Step.UNTAP, ROOM_STEP, Step.UPKEEP, Step.MAIN1),
    *COMBAT_PHASE,
    *(Step.MAIN2, Step.END, Step.CLEANUP),
)


class EncounterMagic(non_player.NonPlayerRules):
    name = "encounter"

    # Set-up

    def set_up(self, game: Game) -> None:
        opening.set_up(game)

    def free_mulligans(self, game: Game) -> int:
        """E5."""
        return 1

    def open(self, game: Game) -> None:
        """E5: the first room comes before the first turn, and what lasts a turn ends with it."""
        game.state.turn = Turn(0, (dungeon_of(game).id,), upcoming=(ROOM_STEP, Step.CLEANUP))

    def draws_this_turn(self, game: Game) -> bool:
        """E5."""
        return True

    def can_be_decked(self, game: Game, seat: int) -> bool:
        """E6."""
        return game.players[seat].is_player and seat not in run_of(game).settings.reshufflers

    def draw_card(self, game: Game, player: Player) -> list[GameObject]:
        """E6, E14."""
        if player.is_player:
            return draw_or_reshuffle(game, player, "E6")
        if game.zone(Pile.DECK):
            game.note("The dungeon would draw a card, and reveals one instead.", rule="E14")
            revealing.reveal(game, 1)
        return []

    # Rooms

    def steps(self, game: Game, team: Team) -> tuple[str, ...]:
        """E14: the dungeon has no draw step."""
        return TURN if game.players[team[0]].is_player else DUNGEON_TURN

    def begin_step(self, game: Game, step: str) -> None:
        if step == ROOM_STEP:
            rooms.begin_the_dungeons_turn(game)
        else:
            super().begin_step(game, step)

    def proceed(self, game: Game) -> bool:
        """E7: after the creatures come the traps, then the spells."""
        run, dungeon = run_of(game), dungeon_of(game)
        if dungeon.graveyard and non_player.bury_the_dead(game, dungeon.id):
            return True
        boss.notice_its_fall(game)
        if victory := self._victory(game):
            equipment.offer(game, game.permanents)
            game.state.outcome = Outcome((PARTY,), victory)
        elif run.traps_due:
            traps.spring(game)
        elif run.curses_due:
            revealing.lay_a_curse(game)
        elif game.zone(Pile.REVEALED):
            revealing.cast_the_next_spell(game)
        else:
            return False
        return True

    def special_actions(self, game: Game, seat: int) -> list[Action]:
        return equipment.pick_up_actions(game, seat)

    def take_special_action(self, game: Game, seat: int, action: Action) -> None:
        equipment.pick_up(game, seat, game.objects[action.source])

    def label(self, game: Game, action: Action) -> str:
        return f"Pick up {game.objects[action.source].name}"

    # The dungeon

    def autopilot(self, seat: Player) -> Decider | None:
        return None if seat.is_player else AUTOPILOT

    def is_visible(self, game: Game, each: GameObject, seat: int | None) -> bool:
        """E4: only a game master may look ahead, but the boss may lie face up."""
        if each.zone not in (Pile.DECK, Pile.CURSES):
            return super().is_visible(game, each, seat)
        run = run_of(game)
        face_up = run.settings.boss_face_up and each.serial == run.boss_serial
        return face_up or seat == dungeon_of(game).id

    def fixed_x(self, game: Game, seat: int) -> int | None:
        """E13."""
        return None if game.players[seat].is_player else run_of(game).settings.x_value

    def redirect(self, game: Game, moving: GameObject, move: Event) -> Event | None:
        """E14: it has no hand or library."""
        homeward = move.destination in (Zone.HAND, Zone.LIBRARY)
        if not homeward or game.players[moving.owner].is_player:
            return move
        run = run_of(game)
        if not moving.serial:
            pile = Pile.ASIDE
        elif moving.serial == run.boss_serial:
            pile = Pile.LAIR
            game.note(moving, " withdraws until the dungeon's next turn.", rule="E14")
        elif moving.serial in run.sent_back:
            pile = Pile.ASIDE
            game.note(moving, " is driven off for good.", rule="E14")
        else:
            pile, run.sent_back = Pile.DECK, (*run.sent_back, moving.serial)
            game.note(moving, " goes on top of the encounter deck.", rule="E14")
        return replace(move, destination=pile, amount=0)

    # Traps

    def may_target(self, game: Game, context: Context, target: Entity) -> bool:
        """E20."""
        return not traps.is_trap(target)

    def within_reach(
        self, game: Game, context: Context, found: list[GameObject]
    ) -> list[GameObject]:
        """E20."""
        if found and found[0].zone != Zone.BATTLEFIELD:
            return [each for each in found if not traps.is_trap(each)]
        return found

    def playable_elsewhere(self, game: Game, seat: int) -> Iterable[GameObject]:
        return () if game.players[seat].is_player else game.contents(Pile.TRAPS)

    # Combat

    def defenders(self, game: Game, attacker: GameObject) -> list[Entity]:
        """E15, E16."""
        if not game.players[attacker.controller].is_player:
            return [*party_of(game)]
        has = attacker.chars.has
        reaches = has("flying") or has("reach") or not run_of(game).settings.flyers_out_of_reach
        creatures = game.creatures(dungeon_of(game).id)
        return [each for each in creatures if reaches or not each.chars.has("flying")]

    def may_block(self, game: Game, blocker: GameObject, attacker: GameObject) -> bool:
        """E15: the dungeon does not block."""
        is_players = game.players[blocker.controller].is_player
        return is_players and super().may_block(game, blocker, attacker)

    def strikes_back(self, game: Game, attacked: GameObject, attacker: GameObject) -> bool:
        """E15."""
        able = not attacked.tapped or run_of(game).settings.tapped_strike_back
        return able and attacked.chars.is_creature

    # Advice, for bots

    def guess_secrets(self, game: Game, seat: int, chance: Random) -> bool:
        run = run_of(game)
        run.trap_stack = tuple(chance.sample(sorted(run.trap_stack), len(run.trap_stack)))
        return True

    def progress(self, game: Game) -> float:
        """The boss counts as one more card."""
        run = run_of(game)
        left = len(game.zone(Pile.DECK)) if run.room else run.dungeon.size
        return max(0.0, 1 - (left + 1) / (run.dungeon.size + 1))

    def is_quarry(self, game: Game, creature: GameObject) -> bool:
        return creature is boss.find(game) and not game.zone(Pile.DECK)

    def brings_more_foes(self, game: Game) -> bool:
        return bool(game.zone(Pile.DECK)) and rooms.turns_until_it_gives_way(game) != 1

    # The end

    def destructible(self, game: Game, permanent: GameObject) -> bool:
        """E18: this holds even if the boss loses all abilities."""
        return not boss.is_shielded(game, permanent)

    def check_state(self, game: Game) -> None:
        boss.show_its_standing(game)

    def outcome(self, game: Game) -> Outcome | None:
        """E17: the party loses as one. It wins in `proceed`, once the stack is empty."""
        reason = game.players[0].lost
        return Outcome((DUNGEON,), f"The party has fallen: {reason}.") if reason else None

    def _victory(self, game: Game) -> str | None:
        """E17."""
        if game.zone(Pile.DECK):
            return None
        run = run_of(game)
        if leader := run.dungeon.boss:
            return f"{leader.card.front.name} is beaten." if run.boss_beaten else None
        busy = run.traps_due or game.zone(Pile.REVEALED) or game.creatures(dungeon_of(game).id)
        return None if busy else "The last room is cleared."
