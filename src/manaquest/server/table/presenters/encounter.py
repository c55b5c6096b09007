"""Encounter Magic at the table: the room, its traps and the way to the boss."""

import re
from collections.abc import Iterator, Sequence

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import decisions as d
from manaquest.engine.entities import GameObject
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.state import Stage
from manaquest.formats.encounter import boss, rooms, traps
from manaquest.formats.encounter.equipment import PICK_UP
from manaquest.formats.encounter.opening import STARTING_CREATURE
from manaquest.formats.encounter.state import Happening, Pile, dungeon_of, party_of, run_of
from manaquest.formats.shared.non_player import FALLEN
from manaquest.server.protocol.boards.encounter import BossView, EncounterBoard, TrapView
from manaquest.server.protocol.cards import CardView
from manaquest.server.protocol.play import Figure
from manaquest.server.protocol.story import Banner, Death
from manaquest.server.table.card_views import face_view, printed_view
from manaquest.server.table.presenters.presenter import Presenter
from manaquest.server.table.sentences import Teller, listed
from manaquest.server.table.sight import Sight


class EncounterPresenter(Presenter):
    party_name = "The party"

    def board(self, sight: Sight) -> EncounterBoard:
        game, run = sight.game, run_of(sight.game)
        return EncounterBoard(
            room=run.room,
            room_size=run.settings.room_size,
            cards_left=_cards_left(game),
            cards_total=run.dungeon.size,
            revealed=tuple(map(printed_view, run.revealed)),
            traps=tuple(map(_trap, (*_emblems(game), *game.contents(Pile.TRAPS)))),
            boss=_boss(sight),
            patience=rooms.turns_until_it_gives_way(game) if run.room else None,
        )

    def ahead(self, sight: Sight) -> tuple[CardView, ...]:
        deck = reversed(sight.game.contents(Pile.DECK))
        return tuple(face_view(each.chars) for each in deck if sight.knows(each))

    def advises(self, decision: d.Decision) -> bool:
        """So that the main button does not leave Equipment lying (E10)."""
        return isinstance(decision, d.Choose) and decision.purpose == PICK_UP

    def status(self, game: Game) -> str:
        room, turn = run_of(game).room, game.state.turn.number
        return f"Room {room}, turn {turn}" if turn else "At the gate"

    def tell(self, teller: Teller, events: Sequence[Event]) -> list[Event]:
        revealed = [e for e in events if (e.origin, e.destination) == (Pile.DECK, Pile.REVEALED)]
        if revealed:
            cards = [teller.moved(event) for event in revealed]
            teller.say("The dungeon reveals ", *listed(cards), ".", rule="E7")
            for card in cards:
                teller.flip(card)
        return [event for event in events if not _told(teller, event)]

    def rules_in_play(self, game: Game, decision: d.Decision | None) -> Iterator[str]:
        party, turn = party_of(game), game.state.turn
        if isinstance(decision, d.Choose) and decision.purpose == STARTING_CREATURE:
            yield from ("E17", "E3")
        elif isinstance(decision, d.Mulligan):
            yield "E5"
        elif isinstance(decision, d.Attack) and party[0].id in turn.active:
            yield "E15"
        elif isinstance(decision, d.Block):
            yield "E16"
        elif turn.number and len(party) > 1:
            yield from ("E2", "E1")
        if turn.number > 2:
            yield from ("E17", "E12", "E8")
        if any(traps.is_lasting(each.chars) for each in game.contents(Pile.TRAPS)):
            yield "E21"

    def best_first(self, game: Game, attacker: GameObject, ids: Sequence[int]) -> Sequence[int]:
        """One that it kills and outlives, else one that it kills; the strongest of those."""

        def appeal(id: int) -> tuple[int, ...]:
            enemy = game.objects.get(id)
            if enemy is None:
                return ()
            mortal = not enemy.chars.has("indestructible")
            kills = mortal and attacker.chars.power >= game.format.lethal_damage(
                game, attacker, enemy
            )
            safe = enemy.chars.power < game.format.lethal_damage(game, enemy, attacker)
            return kills, mortal, safe, enemy.chars.power if kills else -enemy.chars.toughness

        return sorted(ids, key=appeal, reverse=True)

    def figures(self, game: Game) -> list[Figure]:
        run = run_of(game)
        seen = run.dungeon.size - _cards_left(game)
        fallen = [*game.contents(FALLEN), *game.contents(Zone.GRAVEYARD, dungeon_of(game).id)]
        return [
            Figure("Rooms entered", str(run.room)),
            Figure("Cards revealed", f"{seen} of {run.dungeon.size}"),
            Figure("Monsters slain", str(sum(each.chars.is_creature for each in fallen))),
            Figure("Life left", str(max(0, game.life(0)))),
        ]

    def loot(self, sight: Sight) -> tuple[CardView, ...]:
        """E33."""
        outcome = sight.game.state.outcome
        won = outcome is not None and sight.game.players[0].side in outcome.winners
        return tuple(printed_view(find.card) for find in run_of(sight.game).finds if won)


def _cards_left(game: Game) -> int:
    """Before the first room, the deck may not have been stacked yet."""
    run = run_of(game)
    return len(game.zone(Pile.DECK)) if run.room else run.dungeon.size


def _told(teller: Teller, event: Event) -> bool:
    """Moves among the dungeon's piles are left to the format's own notes."""
    game = teller.game
    if event.kind == Happening.ROOM:
        teller.say(f"Room {event.amount}", heading=True)
        teller.cue(Banner(f"Room {event.amount}", tone="place"))
    elif event.kind == Happening.TRAP:
        teller.pause()
        trap = _trap(game.objects[event.subject])
        rule = "E19" if run_of(game).room > 1 else "E22"
        teller.say("A trap springs: ", event.subject, f". {trap.text}", rule=rule)
        teller.cue(Banner(trap.name, trap.text, "danger"))
    elif event.kind == t.EventKind.TRIGGER:
        ability = game.objects.get(event.other)
        if not (ability and isinstance(ability.ability, t.Later) and traps.is_trap(ability)):
            return False
        return not (ability.context and ability.context.targets)
    elif game.state.stage == Stage.SET_UP:
        return event.kind == t.EventKind.MOVE
    elif event.kind != t.EventKind.MOVE or event.destination not in _PILES:
        return False
    elif event.origin == Zone.BATTLEFIELD:
        teller.cue(Death(event.subject))
    return True


def _emblems(game: Game) -> list[GameObject]:
    """E24's lie with the traps, since the dungeon has no seat to show them at."""
    return [each for each in game.contents(Zone.COMMAND) if each.owner == dungeon_of(game).id]


def _trap(trap: GameObject) -> TrapView:
    face = face_view(trap.chars)
    aside = " (“You” is the dungeon.)" if re.search(r"\b[Yy]our?\b", face.text) else ""
    return TrapView(face.name, face.text + aside, traps.is_lasting(trap.chars))


def _boss(sight: Sight) -> BossView | None:
    game, leader = sight.game, boss.find(sight.game)
    if leader is None:
        return None
    card = sight.card(leader)
    if run_of(game).boss_beaten:
        return BossView(state="beaten", card=card)
    if leader.zone != Pile.DECK:
        return BossView(state="present", card=card, shielded=boss.is_shielded(game, leader))
    if card is None:
        return BossView(state="waiting")
    distance = game.zone(Pile.DECK)[::-1].index(leader.id)
    return BossView(state="waiting", card=face_view(leader.chars), distance=distance)


_PILES = (Pile.DECK, Pile.REVEALED, Pile.ASIDE, Pile.LAIR, FALLEN)

PRESENTER = EncounterPresenter()
