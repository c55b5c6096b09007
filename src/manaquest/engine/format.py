"""The seams at which a format may differ from Magic. Each default is the ordinary rule."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar

from manaquest.cards import tree as t
from manaquest.cards.zones import TURN, Zone
from manaquest.engine import damage, libraries, life, permanents, state_based, turns
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.combat import attacking, blocking, striking
from manaquest.engine.context import Context
from manaquest.engine.decisions import Action, Decision
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.perspective import Decider, Perspective
from manaquest.engine.state import FormatState, Outcome, Team
from manaquest.engine.zones import OUTSIDE


class Format:
    """An ordinary game of Magic. A format overrides what differs, and keeps nothing in itself.

    Sides, shared turns and shared life are set by the seats given to `play.new_state`. What a
    format must remember goes in `state.format_state`, and its own zones in `state.zones`.
    """

    name: ClassVar[str] = "magic"
    lands_in_decks: ClassVar[bool] = True
    """If so, a paper seat's lands are on the real table."""

    # Starting

    def set_up(self, game: Game) -> None:
        """Before libraries are shuffled and hands are drawn."""

    def free_mulligans(self, game: Game) -> int:
        """CR 103.5c."""
        return int(sum(player.is_player for player in game.players) > 2)

    def open(self, game: Game) -> None:
        """Once hands are kept. For steps before turn 1, set the turn's `active` and `upcoming`."""

    def autopilot(self, seat: Player) -> Decider | None:
        """Who makes the choices of a seat that is no player."""
        return None

    # The turn

    def next_team(self, game: Game) -> Team:
        """Whose turn comes next. It is asked again if they are out, or skip the turn."""
        return turns.next_in_rotation(game)

    def steps(self, game: Game, team: Team) -> tuple[str, ...]:
        """The steps of the turn that is beginning. One that Magic does not know gives priority."""
        return TURN

    def begin_step(self, game: Game, step: str) -> None:
        turns.turn_based_actions(game, step)

    def proceed(self, game: Game) -> bool:
        """Do one thing of the format's own, with the stack empty and before anyone gets priority.

        Returns whether it did; then it is asked again once all that followed has been dealt with.
        """
        return False

    def draws_this_turn(self, game: Game) -> bool:
        """CR 103.8: of two teams, the one that starts skips its first draw."""
        return game.state.turn.number > 1 or len(game.state.teams) > 2

    def draw_card(self, game: Game, player: Player) -> list[GameObject]:
        return libraries.draw_card(game, player)

    def can_be_decked(self, game: Game, seat: int) -> bool:
        """CR 704.5b: whether drawing from an empty library loses, for bots to weigh."""
        return True

    def priority_order(self, game: Game) -> tuple[Team, ...]:
        """CR 117.4: who must pass before the game moves on. Bots of a team answer in this order."""
        return game.teams_from(game.state.leader)

    def lands_per_turn(self, game: Game, seat: int, land: Characteristics) -> int:
        """How many a seat may play in this turn, if `land` is to be the next."""
        return 1

    # Zones

    def redirect(self, game: Game, moving: GameObject, move: Event) -> Event | None:
        """The last word on a move, after replacement effects. None keeps the object where it is."""
        return move

    def react(self, game: Game, events: Sequence[Event]) -> None:
        """Keep the format's books. Nothing may be asked or moved here: leave that to `proceed`."""

    def is_visible(self, game: Game, each: GameObject, seat: int | None) -> bool:
        """Whether a seat, or with None an onlooker, may know an object (CR 400.2, 810.5)."""
        if each.zone == Zone.HAND and seat is not None:
            return game.allied(each.owner, seat)
        return each.zone not in (Zone.HAND, Zone.LIBRARY, OUTSIDE)

    def fills_the_hand(self, game: Game, card: GameObject) -> bool:
        """CR 402.2: whether a card in a hand counts toward its size."""
        return True

    def playable_from(self, game: Game, card: GameObject) -> bool:
        """Whether its owner may play a card from where it is, as though from their hand."""
        return False

    def playable_elsewhere(self, game: Game, seat: int) -> Iterable[GameObject]:
        """The objects in other zones that may offer a seat an action."""
        return ()

    # Spells, abilities and costs

    def special_actions(self, game: Game, seat: int) -> list[Action]:
        """Those that a seat with priority may take now (CR 116)."""
        return []

    def take_special_action(self, game: Game, seat: int, action: Action) -> None:
        """Only ever one of `special_actions`."""

    def label(self, game: Game, action: Action) -> str:
        """A special action in a player's words."""
        return action.way.capitalize()

    def forbids_casting(self, game: Game, spell: GameObject) -> str | None:
        """The reason, in a player's words."""
        return None

    def announce(self, game: Game, spell: GameObject, context: Context) -> None:
        """The format's own choices for a spell, after its targets. Keep them in `context`."""

    def cost_change(self, game: Game, spell: GameObject) -> int:
        """Generic mana added to a spell's cost."""
        return 0

    def pays_mana_and_life(self, game: Game, seat: int) -> bool:
        return True

    def may_pay_life(self, game: Game, seat: int) -> bool:
        return True

    def uses_per_turn(self, game: Game, seat: int) -> int | None:
        """A limit on each activated ability, optional payment and repeatable cost of a seat."""
        return None

    def fixed_x(self, game: Game, seat: int) -> int | None:
        return None

    def may_target(self, game: Game, context: Context, target: Entity) -> bool:
        return True

    def within_reach(
        self, game: Game, context: Context, found: list[GameObject]
    ) -> list[GameObject]:
        """Of the objects that "each" or "all" would mean, those that the effect reaches."""
        return found

    def reaches(self, game: Game, context: Context, each: Entity) -> bool:
        """As `within_reach`, for one player or permanent. Triggers and rules ask this too."""
        return True

    # Permanents

    def tokens_made(
        self, game: Game, seat: int, tokens: Sequence[Characteristics]
    ) -> Sequence[Characteristics]:
        """Of the tokens that a seat is to create, those that there is a place for."""
        return tokens

    def uncontrolled(self, game: Game) -> Iterable[GameObject]:
        """Permanents that nobody controls or owns. Effects count them, but do not touch them."""
        return ()

    def destructible(self, game: Game, permanent: GameObject) -> bool:
        """Asked as it would be destroyed, so a format may do something else instead."""
        return True

    def regenerate(self, game: Game, permanent: GameObject) -> None:
        permanents.regenerate(game, permanent)

    def may_sacrifice(self, game: Game, permanent: GameObject) -> bool:
        return True

    def may_change_control(self, game: Game, permanent: GameObject) -> bool:
        return True

    def temper(
        self,
        game: Game,
        entity: Entity,
        changed: Characteristics,
        change: t.Modification,
        context: Context,
    ) -> Characteristics:
        """What a continuous effect really makes of something that bears a designation."""
        return changed

    def may_change_counters(self, game: Game, entity: Entity, by: int) -> bool:
        """A seat that is no player gets none."""
        return not isinstance(entity, Player) or entity.is_player

    # Combat

    def defenders(self, game: Game, attacker: GameObject) -> list[Entity]:
        """What a creature may attack: players, planeswalkers, or other creatures."""
        return attacking.opposing_players_and_planeswalkers(game, attacker)

    def join_attack(self, game: Game, creature: GameObject) -> None:
        attacking.join_attack(game, creature)

    def may_block(self, game: Game, blocker: GameObject, attacker: GameObject) -> bool:
        """Asked once evasion and restrictions have allowed the block."""
        return blocking.defends_against(game, blocker, attacker)

    def strikes_back(self, game: Game, attacked: GameObject, attacker: GameObject) -> bool:
        """Whether an attacked permanent deals combat damage to an unblocked attacker of it."""
        return False

    def tramples_onto(self, game: Game, attacker: GameObject) -> Entity | None:
        """Where an attacker's damage goes beyond what it takes to kill (CR 702.19b)."""
        combat = game.state.combat
        return game.entity(combat.attackers[attacker.id]) if attacker.id in combat.blocked else None

    # Damage

    def aim_damage(self, game: Game, hit: Event) -> Event:
        """Whom damage is really for, before any effect prevents or redirects it."""
        return hit

    def change_life(self, game: Game, player: Player, change: int) -> bool:
        """What gaining or losing life does. Returns whether it counts as having happened."""
        game.players[player.life_holder].life += change
        return True

    def damageable(self, game: Game, entity: Entity) -> bool:
        """CR 120.1a."""
        if isinstance(entity, Player):
            return entity.is_player and not entity.lost
        types = entity.chars.types
        return entity.zone == Zone.BATTLEFIELD and ("Creature" in types or "Planeswalker" in types)

    def take_damage(
        self, game: Game, source: Entity, victim: Entity, amount: int, events: list[Event]
    ) -> int:
        """What damage does. Adds to `events` what follows, and returns what lifelink gains."""
        return damage.take_damage(game, source, victim, amount, events)

    def counts_commander_damage(self, game: Game) -> bool:
        """CR 903.10a."""
        return True

    def lethal_damage(self, game: Game, source: GameObject, victim: GameObject) -> int:
        return striking.lethal_damage(source, victim)

    def lethally_damaged(self, game: Game, creature: GameObject) -> bool:
        """CR 704.5g-h."""
        return creature.deathtouched or creature.damage >= creature.chars.toughness

    def withers(self, game: Game, creature: GameObject) -> bool:
        """CR 704.5f: whether it dies for lack of toughness."""
        return creature.chars.toughness <= 0

    def damage_wears_off(self, game: Game, permanent: GameObject) -> bool:
        """CR 514.2."""
        return True

    # Advice, for bots

    def public_state(self, game: Game) -> object:
        """What every seat may know of `state.format_state`. Bots read it, and change nothing."""
        return None

    def guess_secrets(self, game: Game, seat: int, chance: Random) -> bool:
        """In an imagined game, whose hidden cards are already dealt anew, put guesses in place of
        what `state.format_state` hides from a seat. Without this, no bot looks ahead."""
        return type(game.state.format_state) is FormatState

    def progress(self, game: Game) -> float:
        """From 0 to 1: how far the players have come, in a format that is won by a goal."""
        return 0.0

    def fronts(self, game: Game, seat: int) -> Mapping[int, Collection[int]] | None:
        """Where distance matters: who stands near enough to block each creature that is near
        enough to attack. Another seat's creature is listed only if it could attack this seat.
        """
        return None

    def loyal_actions(self, view: Perspective, actions: list[Action]) -> list[Action]:
        """Of a seat's legal actions, those that a bot may take."""
        return actions

    def loyal_picks(
        self, view: Perspective, decision: Decision, picks: tuple[int, ...]
    ) -> tuple[int, ...]:
        """A bot's answer to a question, without what it may not do to a teammate."""
        return picks

    def is_quarry(self, game: Game, creature: GameObject) -> bool:
        """Whether its death now would win the game for its enemies."""
        return False

    def brings_more_foes(self, game: Game) -> bool:
        """Whether killing the enemy's last creature brings on others that sparing it would not."""
        return False

    # The end

    def check_state(self, game: Game) -> None:
        """The format's own state-based actions. Setting `game.unchecked` has all checked again."""

    def may_lose(self, game: Game, player: Player) -> bool:
        """Whatever the cause, but for conceding."""
        return True

    def loses(self, game: Game, player: Player) -> str | None:
        """Why a player loses now, if they do."""
        return state_based.loses(game, player)

    def eliminate(self, game: Game, player: Player) -> None:
        """A player has lost, and the game goes on."""
        life.clear_away(game, player)

    def win(self, game: Game, player: Player) -> None:
        """An effect says that a player wins."""
        game.state.outcome = game.state.outcome or Outcome(
            (player.side,), "An effect won the game."
        )

    def outcome(self, game: Game) -> Outcome | None:
        """CR 104.2a, 104.4a: the last side standing wins."""
        sides = {player.side: None for player in game.players if not player.lost}
        if len(sides) > 1:
            return None
        reasons = [f"{player.name} lost: {player.lost}." for player in game.players if player.lost]
        return Outcome(tuple(sides), " ".join(reasons)) if reasons else None
