"""Where Dungeon Deck differs from Magic. `rules.md` has the numbered rules."""

from collections.abc import Sequence
from random import Random
from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Step, Zone
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.context import Context
from manaquest.engine.decisions import Action
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.perspective import Decider
from manaquest.engine.state import Outcome, Team
from manaquest.engine.zones import new_object
from manaquest.formats.dungeon import (
    actions,
    enemies,
    exploring,
    goals,
    loot,
    places,
    rounds,
    wounds,
)
from manaquest.formats.dungeon.autopilot import ENEMY_PILOT
from manaquest.formats.dungeon.health import health_of, lethal_hit
from manaquest.formats.dungeon.places import is_token
from manaquest.formats.dungeon.state import DUNGEON, HUNT_STEP, Pile, delve_of, dungeon_of, party_of
from manaquest.formats.dungeon.wounds import fighter_of
from manaquest.formats.shared import non_player
from manaquest.formats.shared.small_decks import draw_or_reshuffle

ENEMY_X: Final = 3


class DungeonDeck(non_player.NonPlayerRules):
    name = "dungeon"

    # The turn

    def set_up(self, game: Game) -> None:
        rounds.set_up(game)

    def next_team(self, game: Game) -> Team:
        return rounds.next_team(game, super().next_team)

    def steps(self, game: Game, team: Team) -> tuple[str, ...]:
        """D15, D29."""
        seat = team[0]
        if game.players[seat].is_player:
            rounds.begin_a_turn(game, seat)
        return rounds.steps(game, seat)

    def begin_step(self, game: Game, step: str) -> None:
        seat = game.state.turn.active[0]
        if step == HUNT_STEP:
            enemies.hunt(game)
        elif step == Step.CLEANUP and game.players[seat].is_player:
            rounds.end_a_turn(game, seat)
        super().begin_step(game, step)

    def proceed(self, game: Game) -> bool:
        delve, dungeon = delve_of(game), dungeon_of(game)
        if delve.stirred:
            if (
                (dungeon.graveyard and non_player.bury_the_dead(game, dungeon.id))
                or goals.notice_progress(game)
                or goals.notice_the_time(game)
                or enemies.send_wanderers(game)
                or places.make_room(game)
                or exploring.notice_a_cleared_room(game)
            ):
                return True
            delve.stirred = False
        return delve.pending is not None and actions.carry_on(game)

    def draws_this_turn(self, game: Game) -> bool:
        return True

    def can_be_decked(self, game: Game, seat: int) -> bool:
        """D2."""
        return game.players[seat].is_player and seat not in delve_of(game).scenario.reshufflers

    def draw_card(self, game: Game, player: Player) -> list[GameObject]:
        """D2."""
        return draw_or_reshuffle(game, player, "D2") if player.is_player else []

    def special_actions(self, game: Game, seat: int) -> list[Action]:
        return actions.options(game, seat)

    def take_special_action(self, game: Game, seat: int, action: Action) -> None:
        """It is done in `proceed`, so that no one can look behind a door and then cancel."""
        delve_of(game).pending = action

    def label(self, game: Game, action: Action) -> str:
        return actions.label(game, action)

    # Keeping the books

    def react(self, game: Game, events: Sequence[Event]) -> None:
        delve, arrivals = delve_of(game), list[GameObject]()
        for event in events:
            if event.kind == t.EventKind.MOVE:
                enemies.follow(game, event)
                if event.origin == Zone.HAND and event.player < len(delve.heroes):
                    loot.free_slots(game, event.player)
                elif event.destination == Zone.BATTLEFIELD:
                    arrivals += filter(None, [game.permanent(event.successor)])
            elif event.kind == t.EventKind.DAMAGE:
                enemies.provoke(game, event)
            elif event.kind == t.EventKind.ATTACK:
                delve.change_hero(delve.last_player, quiet_turns=-1)  # D23
                delve.attackers += (event.subject,) * (event.subject not in delve.attackers)
            elif event.kind == t.EventKind.STEP and game.state.triggered and delve.acting:
                self._drop_triggers_of_the_idle(game, event)
        if game.index.layered and any(each.id in delve.foes for each in arrivals):
            refresh(game)
        wounds.fix_health(game, arrivals)

    def _drop_triggers_of_the_idle(self, game: Game, step: Event) -> None:
        """D29: the turn is only that of the enemies who act in it."""
        acting, seat = delve_of(game).acting, dungeon_of(game).id
        game.state.triggered = tuple(
            each
            for each in game.state.triggered
            if each.context.controller != seat
            or each.context.source in acting
            or isinstance(each.ability, t.Later)
            or step not in each.context.events
        )

    def check_state(self, game: Game) -> None:
        delve_of(game).stirred = True
        wounds.fix_health(game, game.permanents)
        enemies.look_about(game)

    def public_state(self, game: Game) -> object:
        return game.state.format_state

    def guess_secrets(self, game: Game, seat: int, chance: Random) -> bool:
        """There are none: both decks are drawn from by lot."""
        return True

    def progress(self, game: Game) -> float:
        return goals.progress(game)

    # Rooms

    def forbids_casting(self, game: Game, spell: GameObject) -> str | None:
        """D4."""
        square = places.square_of(game, spell) if spell.chars.is_creature else None
        full = square is not None and places.is_full(game, square)
        return "This room holds no more creatures (D4)." if full else None

    def tokens_made(
        self, game: Game, seat: int, tokens: Sequence[Characteristics]
    ) -> Sequence[Characteristics]:
        """D4."""
        square = places.square_of(game, new_object(game, Characteristics(), seat, Zone.BATTLEFIELD))
        return tokens if square is None else places.those_that_fit(game, square, tokens)

    def may_target(self, game: Game, context: Context, target: Entity) -> bool:
        """D18."""
        return places.is_in_sight(game, context, target)

    def reaches(self, game: Game, context: Context, each: Entity) -> bool:
        """D18."""
        return places.is_in_sight(game, context, each)

    def within_reach(
        self, game: Game, context: Context, found: list[GameObject]
    ) -> list[GameObject]:
        """D18."""
        return [each for each in found if places.is_in_sight(game, context, each)]

    # Tokens and enemies

    def autopilot(self, seat: Player) -> Decider | None:
        return None if seat.is_player else ENEMY_PILOT

    def fixed_x(self, game: Game, seat: int) -> int | None:
        """D2."""
        return None if game.players[seat].is_player else ENEMY_X

    def redirect(self, game: Game, moving: GameObject, move: Event) -> Event | None:
        """D2, D12."""
        if moving.zone == Zone.BATTLEFIELD:
            if is_token(moving):
                return move if game.players[moving.owner].lost else None
            if wounds.shrugs_off(game, moving):
                return None
        homeward = move.destination in (Zone.HAND, Zone.LIBRARY)
        if not homeward or game.players[moving.owner].is_player:
            return move
        if moving.serial:
            game.note(moving, " is gone until its room is next entered.", rule="D2")
        return replace(move, destination=Pile.LURKING, amount=0)

    def destructible(self, game: Game, permanent: GameObject) -> bool:
        """D2, D12."""
        return not is_token(permanent) and not wounds.shrugs_off(game, permanent)

    def may_sacrifice(self, game: Game, permanent: GameObject) -> bool:
        """D12."""
        return not is_token(permanent) and super().may_sacrifice(game, permanent)

    def may_change_control(self, game: Game, permanent: GameObject) -> bool:
        """D2, D12."""
        return not is_token(permanent) and non_player.BOSS not in permanent.designations

    # Combat

    def defenders(self, game: Game, attacker: GameObject) -> list[Entity]:
        """D14, D17, D24, D30."""
        delve, square = delve_of(game), places.square_of(game, attacker)
        if game.players[attacker.controller].is_player:
            has = attacker.chars.has
            near = places.enemies_in(game, square) if square else []
            return [e for e in near if has("flying") or has("reach") or not e.chars.has("flying")]
        hero, foe = delve.heroes[delve.last_player], delve.foes.get(attacker.id)
        hunts = foe is None or foe.quarry == delve.last_player
        token = game.permanent(hero.token)
        return [token] if token and hunts and square == hero.spot.square else []

    def may_block(self, game: Game, blocker: GameObject, attacker: GameObject) -> bool:
        """D30: enemies do not block, and nor does the token that is attacked."""
        able = game.players[blocker.controller].is_player and not is_token(blocker)
        return able and super().may_block(game, blocker, attacker)

    def strikes_back(self, game: Game, attacked: GameObject, attacker: GameObject) -> bool:
        """D21, D24."""
        reaches = fighter_of(game, attacked).reaches(fighter_of(game, attacker))
        return attacked.chars.is_creature and reaches

    def tramples_onto(self, game: Game, attacker: GameObject) -> Entity | None:
        """D24: it is Health loss that carries, so damage does only if no blocker is left."""
        blocked = game.state.combat.blockers_of(attacker.id)
        return None if blocked else super().tramples_onto(game, attacker)

    # Health

    def take_damage(
        self, game: Game, source: Entity, victim: Entity, amount: int, events: list[Event]
    ) -> int:
        return wounds.take_damage(game, source, victim, amount, events)

    def lethal_damage(self, game: Game, source: GameObject, victim: GameObject) -> int:
        return lethal_hit(source.chars.abilities.keywords, fighter_of(game, victim))

    def lethally_damaged(self, game: Game, creature: GameObject) -> bool:
        """D19."""
        return creature.damage > 0 and not health_of(delve_of(game), creature)

    def withers(self, game: Game, creature: GameObject) -> bool:
        """D12, D22."""
        return creature.chars.toughness < 0 and not is_token(creature)

    def damage_wears_off(self, game: Game, permanent: GameObject) -> bool:
        """D19."""
        return False

    # Loot

    def is_visible(self, game: Game, each: GameObject, seat: int | None) -> bool:
        """D25."""
        return super().is_visible(game, each, seat) or not self.fills_the_hand(game, each)

    def fills_the_hand(self, game: Game, card: GameObject) -> bool:
        """D25."""
        heroes = delve_of(game).heroes
        return card.owner >= len(heroes) or card.id not in heroes[card.owner].loot

    # The end

    def eliminate(self, game: Game, player: Player) -> None:
        """What the goal needs is not lost with its bearer."""
        delve = delve_of(game)
        hero = delve.heroes[player.id]
        loot.drop_things(game, hero.spot.square, hero.things)
        delve.change_hero(player.id, things=())
        super().eliminate(game, player)
        game.unchecked = True

    def outcome(self, game: Game) -> Outcome | None:
        """D2. The party wins in `proceed`, once the stack is empty."""
        return None if party_of(game) else Outcome((DUNGEON,), "The party has fallen.")
