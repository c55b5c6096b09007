"""Where Territory differs from Magic. `rules.md` has the numbered rules."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.context import Context
from manaquest.engine.decisions import Action
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.events import Event
from manaquest.engine.format import Format
from manaquest.engine.game import Game
from manaquest.engine.perspective import Decider
from manaquest.engine.state import Outcome, Team
from manaquest.engine.survey import has_sorcery_timing, land_plays_left
from manaquest.engine.zones import OUTSIDE
from manaquest.formats.shared.non_player import FALLEN, bury_the_dead
from manaquest.formats.territory import fronts, lands, opening, troops, wilds
from manaquest.formats.territory.atlas import Atlas
from manaquest.formats.territory.grid import name_of
from manaquest.formats.territory.state import FOG, Way, war_of, wilds_of


class Territory(Format):
    name = "territory"
    lands_in_decks = False

    # Set-up

    def set_up(self, game: Game) -> None:
        opening.lay_the_map(game)

    def open(self, game: Game) -> None:
        opening.take_first_lands(game)

    def draws_this_turn(self, game: Game) -> bool:
        """CR 103.8: the wilds are no third player."""
        return game.state.turn.number > 1 or war_of(game).setting.players > 2

    def counts_commander_damage(self, game: Game) -> bool:
        """T5."""
        return False

    def uncontrolled(self, game: Game) -> Iterable[GameObject]:
        """T3."""
        return game.contents(FOG)

    def may_target(self, game: Game, context: Context, target: Entity) -> bool:
        """T3."""
        return target.zone != FOG

    # Claiming and moving

    def next_team(self, game: Game) -> Team:
        """T11: every creature may act again. T18: the wilds take no turns."""
        troops.rest(game)
        team = super().next_team(game)
        return team if game.players[team[0]].is_player else super().next_team(game)

    def special_actions(self, game: Game, seat: int) -> list[Action]:
        """T8, T10, T11."""
        if not has_sorcery_timing(game, seat):
            return []
        atlas = Atlas(game)
        claims = atlas.claims(seat) if land_plays_left(game, seat, lands.FACE_DOWN) else []
        actions = [Action("special", atlas.lands[n], n, Way.CLAIM) for n in claims]
        for id, piece in atlas.pieces.items():
            if piece.seat == seat:
                actions += [Action("special", id, n, Way.MOVE) for n in atlas.moves(id)]
                actions += [Action("special", id, n, Way.PLACE) for n in atlas.placements(id)]
        return actions

    def take_special_action(self, game: Game, seat: int, action: Action) -> None:
        if action.way == Way.CLAIM:
            game.players[seat].lands_played += 1
            lands.claim(game, seat, action.index)
            wilds.wake(game, action.index)
        else:
            go = troops.march if action.way == Way.MOVE else troops.place
            go(game, game.objects[action.source], action.index)

    def label(self, game: Game, action: Action) -> str:
        source, square = game.objects[action.source], name_of(action.index)
        if action.way == Way.CLAIM:
            return f"Claim {square}" if source.zone == FOG else f"Take {source.name} at {square}"
        return f"Move to {square}" if action.way == Way.MOVE else f"Place on {square}"

    # Creatures

    def forbids_casting(self, game: Game, spell: GameObject) -> str | None:
        """T9."""
        if spell.chars.is_creature and not troops.landing_grounds(game, spell):
            return "You have no free land to cast it onto (T9)."
        return None

    def announce(self, game: Game, spell: GameObject, context: Context) -> None:
        if spell.chars.is_creature:
            troops.announce_square(game, spell, context)

    # Combat

    def defenders(self, game: Game, attacker: GameObject) -> list[Entity]:
        """T11, T12, T18."""
        if attacker.id in war_of(game).spent:
            return []
        return fronts.within_reach(game, Atlas(game), attacker)

    def join_attack(self, game: Game, creature: GameObject) -> None:
        """T10: one that enters attacking is placed first, and attacks if it can from there."""
        if creature.chars.is_creature:
            troops.deploy(game, creature)
        super().join_attack(game, creature)
        war_of(game).spent |= game.state.combat.attackers.keys() & {creature.id}

    def react(self, game: Game, events: Sequence[Event]) -> None:
        if events[0].kind == t.EventKind.ATTACK:
            war_of(game).spent |= {event.subject for event in events}

    def may_block(self, game: Game, blocker: GameObject, attacker: GameObject) -> bool:
        """T13. T18: wilds do not block."""
        return (
            fronts.are_adjacent(game, blocker, attacker)
            and game.players[blocker.controller].is_player
            and super().may_block(game, blocker, attacker)
        )

    def strikes_back(self, game: Game, attacked: GameObject, attacker: GameObject) -> bool:
        """T18."""
        return attacked.chars.is_creature and not game.players[attacked.controller].is_player

    # Wilds

    def autopilot(self, seat: Player) -> Decider | None:
        return None if seat.is_player else wilds.INSTINCT

    def proceed(self, game: Game) -> bool:
        seat = wilds_of(game)
        return bool(seat and seat.graveyard and bury_the_dead(game, seat.id))

    def draw_card(self, game: Game, player: Player) -> list[GameObject]:
        return super().draw_card(game, player) if player.is_player else []

    # Losing a land

    def redirect(self, game: Game, moving: GameObject, move: Event) -> Event | None:
        """T16: no land leaves the map. T17: not even with its owner. T18: wilds have no hand."""
        if moving.id in war_of(game).lands:
            kept = move.destination == OUTSIDE and not game.players[moving.controller].lost
            if moving.zone != FOG and not kept:
                lands.turn_down(game, moving)
            return None
        homeward = move.destination in (Zone.HAND, Zone.LIBRARY)
        if homeward and not game.players[moving.owner].is_player:
            return replace(move, destination=FALLEN, amount=0)
        return move

    def check_state(self, game: Game) -> None:
        war = war_of(game)
        if self.outcome(game):
            return
        if gone := [each.id for each in game.players if each.has_left]:  # T17
            for land in [e for e in game.permanents if e.controller in gone and e.id in war.lands]:
                lands.turn_down(game, land)
        while war.losses:
            loss, war.losses = war.losses[0], war.losses[1:]
            lands.exchange(game, loss)
        troops.muster(game)

    # The end

    def loses(self, game: Game, player: Player) -> str | None:
        """T17."""
        objects, seat = game.objects, player.id
        if not any(objects[id].controller == seat for id in war_of(game).lands):
            return "no land is left"
        return super().loses(game, player)

    def outcome(self, game: Game) -> Outcome | None:
        """T17."""
        left = tuple(each.side for each in game.players if each.is_player and not each.lost)
        if len(left) > 1:
            return None
        return Outcome(left, " ".join(f"{e.name} lost: {e.lost}." for e in game.players if e.lost))

    # Advice, for bots

    def public_state(self, game: Game) -> Atlas:
        return Atlas(game)

    def fronts(self, game: Game, seat: int) -> dict[int, list[int]]:
        return fronts.facing(Atlas(game), seat)

    def guess_secrets(self, game: Game, seat: int, chance: Random) -> bool:
        opening.guess_secrets(game, chance)
        return True
