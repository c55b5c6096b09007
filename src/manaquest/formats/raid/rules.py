"""Where a raid differs from Magic. `rules.md` has the numbered rules."""

from collections.abc import Sequence
from random import Random
from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import TURN, Step, Zone
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.context import Context
from manaquest.engine.decisions import Action, Decision
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.format import Format
from manaquest.engine.game import Game
from manaquest.engine.perspective import Perspective
from manaquest.engine.state import Outcome, Team
from manaquest.formats.raid import bosses, elimination, fights, pre_raid
from manaquest.formats.raid.bosses import is_boss
from manaquest.formats.raid.state import DM, PILE, RAIDERS, RaidState, dm_of, raid_of, raiders_of
from manaquest.formats.shared import loyalty
from manaquest.formats.shared.small_decks import draw_or_reshuffle

PASSED_TURN: Final = (Step.UNTAP, Step.CLEANUP)
_PLAYS: Final = (t.EventKind.CAST, t.EventKind.ACTIVATE, t.EventKind.PLAY_LAND)


class Raid(Format):
    name = "raid"

    # Turns

    def open(self, game: Game) -> None:
        pre_raid.settle_its_length(game)

    def draws_this_turn(self, game: Game) -> bool:
        """R3: as in Archenemy, nobody skips a draw."""
        return True

    def steps(self, game: Game, team: Team) -> tuple[str, ...]:
        """R18, R19."""
        raid = raid_of(game)
        if dm_of(game).id in team:
            return PASSED_TURN if raid.pre_raid_left else TURN
        return elimination.without_combat(TURN) if raid.truce else TURN

    def begin_step(self, game: Game, step: str) -> None:
        raid, turn = raid_of(game), game.state.turn
        raid.last_to_act = 0
        if raid.turn_noticed != turn.number:  # An effect may skip any one step.
            raid.turn_noticed, raid.basics = turn.number, ()
            if dm_of(game).id in turn.active:
                raid.dm_turns, raid.truce = raid.dm_turns + 1, False
        super().begin_step(game, step)
        if raid.has_begun and not raid.fight:
            fights.begin_the_next(game)

    def priority_order(self, game: Game) -> tuple[Team, ...]:
        """R18: the DM only passes. Whoever last acted goes on, so that no bot thinks twice."""
        raid, dm = raid_of(game), dm_of(game).id
        teams = []
        for team in super().priority_order(game):
            place = team.index(raid.last_to_act) if raid.last_to_act in team else 0
            if raid.has_begun or dm not in team:
                teams.append(team[place:] + team[:place])
        return tuple(teams)

    def lands_per_turn(self, game: Game, seat: int, land: Characteristics) -> int:
        return pre_raid.lands_per_turn(game, seat, land)

    def react(self, game: Game, events: Sequence[Event]) -> None:
        for event in events:
            if event.kind in _PLAYS and event.player != dm_of(game).id:
                raid = raid_of(game)
                raid.last_to_act = event.player
                land = game.last_known(event.successor) if event.kind == _PLAYS[-1] else None
                if land and "Basic" in land.chars.supertypes:
                    raid.basics += (event.player,)

    def can_be_decked(self, game: Game, seat: int) -> bool:
        return seat != dm_of(game).id and seat not in raid_of(game).settings.reshufflers

    def draw_card(self, game: Game, player: Player) -> list[GameObject]:
        if player.id in raid_of(game).settings.reshufflers:
            return draw_or_reshuffle(game, player, "R3")
        return super().draw_card(game, player)

    # The Dungeon Master

    def aim_damage(self, game: Game, hit: Event) -> Event:
        """R4."""
        if hit.subject != dm_of(game).id:
            return hit
        boss = bosses.picked_by(game, Context(hit.other, hit.player))
        return replace(hit, subject=boss.id if boss else NOBODY)

    def change_life(self, game: Game, player: Player, change: int) -> bool:
        """R4."""
        if player is not dm_of(game):
            return super().change_life(game, player, change)
        context = game.acting or Context(player.id, player.id)
        if boss := bosses.picked_by(game, context) if change < 0 else None:
            bosses.wound(game, boss, -change, rule="R4")
        return boss is not None

    def may_pay_life(self, game: Game, seat: int) -> bool:
        """R4."""
        return seat != dm_of(game).id

    def may_lose(self, game: Game, player: Player) -> bool:
        """R4."""
        return player is not dm_of(game)

    def win(self, game: Game, player: Player) -> None:
        """R4."""
        if player is dm_of(game):
            super().win(game, player)
        else:
            game.note("The raiders win only by defeating the Final Boss.", rule="R4")

    # Bosses

    def take_damage(
        self, game: Game, source: Entity, victim: Entity, amount: int, events: list[Event]
    ) -> int:
        """R10: wither and infect just take hit points."""
        if not (isinstance(victim, GameObject) and is_boss(victim)):
            return super().take_damage(game, source, victim, amount, events)
        victim.damage += amount
        victim.deathtouched = victim.deathtouched or source.chars.has("deathtouch")
        return amount

    def damage_wears_off(self, game: Game, permanent: GameObject) -> bool:
        """R8."""
        return not is_boss(permanent)

    def withers(self, game: Game, creature: GameObject) -> bool:
        """R8: nothing saves it at 0."""
        if creature.designations and is_boss(creature):
            return not bosses.hit_points(creature)
        return creature.chars.toughness <= 0

    def lethal_damage(self, game: Game, source: GameObject, victim: GameObject) -> int:
        if is_boss(victim):
            return bosses.hit_points(victim)
        return super().lethal_damage(game, source, victim)

    def destructible(self, game: Game, permanent: GameObject) -> bool:
        """R11."""
        if is_boss(permanent):
            bosses.withstand_removal(game, permanent)
        return not is_boss(permanent)

    def may_sacrifice(self, game: Game, permanent: GameObject) -> bool:
        """R11: one that would lose nothing by it could pay a cost for ever."""
        return not (is_boss(permanent) and raid_of(game).settings.removal == "immune")

    def redirect(self, game: Game, moving: GameObject, move: Event) -> Event | None:
        """R8, R11, R13, R15."""
        if moving.zone == PILE:
            return replace(move, destination=Zone.BATTLEFIELD)
        if is_boss(moving):
            if not bosses.hit_points(moving):
                return replace(move, destination=Zone.GRAVEYARD)
            bosses.withstand_removal(game, moving)
            return None
        returns = move.destination not in (Zone.GRAVEYARD, Zone.EXILE)
        is_dms = moving.owner == dm_of(game).id
        return None if returns and is_dms and fights.is_over(game, moving) else move

    def temper(
        self,
        game: Game,
        entity: Entity,
        changed: Characteristics,
        change: t.Modification,
        context: Context,
    ) -> Characteristics:
        return bosses.temper(entity, changed, change, context) if is_boss(entity) else changed

    def may_change_control(self, game: Game, permanent: GameObject) -> bool:
        """R11."""
        return not is_boss(permanent)

    def may_change_counters(self, game: Game, entity: Entity, by: int) -> bool:
        """R10. Those that it enters with are weighed one by one, and then put on together."""
        if isinstance(entity, GameObject) and entity.arriving:
            entering = any(each.serial == entity.serial for each in raid_of(game).standing)
            own = game.acting is None or game.acting.source == entity.id
            return own or not entering
        return not is_boss(entity) or (game.acting is not None and game.acting.source == entity.id)

    # Combat

    def defenders(self, game: Game, attacker: GameObject) -> list[Entity]:
        """R4, R16, R19."""
        dm = dm_of(game)
        if raid_of(game).truce:
            return []
        if attacker.controller == dm.id:
            return super().defenders(game, attacker)
        walkers = (each for each in game.permanents if "Planeswalker" in each.chars.types)
        return [*bosses.bosses_of(game), *(each for each in walkers if each.controller == dm.id)]

    def may_block(self, game: Game, blocker: GameObject, attacker: GameObject) -> bool:
        """R16: a boss blocks nothing that attacks it, though it may shield its twin."""
        attacked = game.state.combat.attackers.get(attacker.id)
        return blocker.id != attacked and super().may_block(game, blocker, attacker)

    def strikes_back(self, game: Game, attacked: GameObject, attacker: GameObject) -> bool:
        """R16."""
        return is_boss(attacked) and not attacked.tapped

    # Advice, for bots

    def public_state(self, game: Game) -> RaidState:
        """R13: the pile is face up."""
        return raid_of(game)

    def progress(self, game: Game) -> float:
        raid, standing = raid_of(game), bosses.bosses_of(game)
        most = sum(boss.chars.toughness for boss in standing)
        worn = 1 - sum(map(bosses.hit_points, standing)) / most if most > 0 else 0.0
        return (raid.won + worn) / len(raid.fights)

    def loyal_actions(self, view: Perspective, actions: list[Action]) -> list[Action]:
        return [action for action in actions if not loyalty.betrays(view, action)]

    def loyal_picks(
        self, view: Perspective, decision: Decision, picks: tuple[int, ...]
    ) -> tuple[int, ...]:
        return loyalty.loyal_picks(view, decision, picks)

    def guess_secrets(self, game: Game, seat: int, chance: Random) -> bool:
        """It has none."""
        return True

    # The end

    def check_state(self, game: Game) -> None:
        """R14, R19. Those who fall with a boss are cleared away first, and then return."""
        raid = raid_of(game)
        if not raid.fight:
            return
        bosses.suffer_what_is_new(game)
        bosses.notice_hit_points(game)
        fights.notice_defeats(game)
        if raid.won == raid.fight < len(raid.fights):
            if all(each.has_left for each in raiders_of(game) if each.lost):
                fights.begin_the_next(game)
                elimination.bring_back_the_fallen(game)
            game.unchecked = True

    def eliminate(self, game: Game, player: Player) -> None:
        elimination.eliminate(game, player)

    def outcome(self, game: Game) -> Outcome | None:
        """R12."""
        raid = raid_of(game)
        if raid.won == len(raid.fights):
            return Outcome((RAIDERS,), f"The raiders have defeated {raid.fights[-1].title}.")
        if dm_of(game).lost:
            return Outcome((RAIDERS,), "The Dungeon Master conceded.")
        if 0 < raid.won == raid.fight or not all(each.lost for each in raiders_of(game)):
            return None
        foe = f" to {raid.fights[raid.fight - 1].title}" if raid.fight else ""
        return Outcome((DM,), f"The raid has fallen{foe}.")
