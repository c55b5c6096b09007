"""Raid at the table: the bosses and their hit points, the pre-raid, and who has fallen."""

from collections.abc import Iterator, Sequence
from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Step, Zone
from manaquest.engine import decisions as d
from manaquest.engine.entities import GameObject
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.state import GameState
from manaquest.engine.zones import OUTSIDE
from manaquest.formats.raid import elimination, fights
from manaquest.formats.raid.bosses import bosses_of, hit_points, is_boss
from manaquest.formats.raid.state import Happening, RaidState, dm_of, raid_of, raiders_of
from manaquest.server.protocol import prompts as p
from manaquest.server.protocol import story as shown
from manaquest.server.protocol.boards import raid as b
from manaquest.server.protocol.cards import CardView
from manaquest.server.protocol.play import Figure
from manaquest.server.table.card_views import printed_view
from manaquest.server.table.presenters.presenter import Presenter
from manaquest.server.table.sentences import Teller
from manaquest.server.table.sight import Sight

WATCHED_ONE_BY_ONE: Final = 2
"""The plays of more raiders than this would take too long to show singly."""
MOURNED_ONE_BY_ONE: Final = 6


class RaidPresenter(Presenter):
    party_name = "The raid party"

    def board(self, sight: Sight) -> b.RaidBoard:
        game, raid = sight.game, raid_of(sight.game)
        shares = {each.id: each.share for each in raid.standing}
        pre_raid = b.PreRaid(_pre_raid_turn(game), raid.pre_raid)
        return b.RaidBoard(
            dm=dm_of(game).id,
            fights=len(raid.fights),
            beaten=tuple(fight.title for fight in raid.fights[: raid.won]),
            bosses=tuple(
                b.FightingBoss(e.id, hit_points(e), e.chars.toughness, shares[e.id])
                for e in bosses_of(game)
            ),
            encounters=sight.show(each.id for each in _encounters(game)),
            coming=tuple(
                b.ComingBoss(printed_view(card), power, most)
                for card, power, most in fights.sizes_to_come(game)
            ),
            pre_raid=None if raid.fight else pre_raid,
            raiders=tuple(
                b.RaiderView(each.id, raid.eliminations(each.id), elimination.is_gone(game, each))
                for each in raiders_of(game)
            ),
            most_eliminations=elimination.FOR_GOOD,
            truce=raid.truce,
        )

    def adorn(self, sight: Sight, card: CardView) -> CardView:
        """R8: a boss shows the hit points that it has left, in place of toughness and damage."""
        boss = sight.game.permanent(card.id)
        if boss is None or not is_boss(boss):
            return card
        left = hit_points(boss)
        note = f"{left} of {boss.chars.toughness} hit points"
        return replace(
            card, toughness=left, printed_toughness=None, damage=0, notes=(note, *card.notes)
        )

    def ahead(self, sight: Sight) -> tuple[CardView, ...]:
        """R13: the DM knows the whole pile."""
        raid = raid_of(sight.game)
        return tuple(printed_view(card) for e in raid.fights[raid.fight :] for card in e.cards)

    def status(self, game: Game) -> str:
        raid = raid_of(game)
        if not raid.fight:
            return "The pre-raid"
        return f"Fight {raid.fight} of {len(raid.fights)}: {raid.fights[raid.fight - 1].title}"

    def when(self, game: Game) -> str:
        return f"in round {_round(game)}" if raid_of(game).has_begun else "before the first boss"

    def tell(self, teller: Teller, events: Sequence[Event]) -> list[Event]:
        """The rules write their own sentences.

        A fallen raider's whole deck leaves and comes back (R19), and is not listed.
        """
        return [event for event in events if not _shown(teller, event)]

    def turn_heading(self, game: Game, whose: str) -> str:
        """R18: the DM's passes get no line. Rounds are counted from the first boss."""
        raid, turn, rounds = raid_of(game), game.state.turn, _round(game)
        if dm_of(game).id in turn.active:
            return "" if raid.pre_raid_left else f"Round {rounds + 1}: {whose}"
        if raid.pre_raid_left:
            return f"Pre-raid turn {_pre_raid_turn(game)}: {whose}"
        return f"Round {rounds}: {whose}" if rounds else f"Before the boss: {whose}"

    def announces_turn(self, game: Game) -> bool:
        return bool(raid_of(game).fight)

    def hurries(self, game: Game) -> bool:
        """The pre-raid, and the main phases of a crowd. What the DM does is always shown."""
        raid, dm, turn = raid_of(game), dm_of(game).id, game.state.turn
        if not raid.fight:
            return True
        if dm in turn.active or turn.step not in (Step.MAIN1, Step.MAIN2):
            return False
        stack = game.contents(Zone.STACK)
        return raid.raiders > WATCHED_ONE_BY_ONE and all(e.controller != dm for e in stack)

    def reword(self, sight: Sight, prompt: p.Prompt) -> p.Prompt:
        game, raid = sight.game, raid_of(sight.game)
        match prompt:
            case p.PriorityPrompt(can_end_turn=True) if not raid.fight:
                if not raid.pre_raid_left:
                    return replace(prompt, text=f"The first boss comes next. {prompt.text}")
                if any(play.kind == "land" for play in prompt.plays):
                    return replace(prompt, text="You may play two basic lands this turn.")
            case p.AttackPrompt() if prompt.seat == dm_of(game).id and raid.raiders > 1:
                return replace(prompt, text="Choose attackers, and aim them at a raider's life.")
        return prompt

    def rules_in_play(self, game: Game, decision: d.Decision | None) -> Iterator[str]:
        raid, dm = raid_of(game), dm_of(game).id
        if not game.state.turn.number:
            yield "R12"
        elif not raid.fight:
            yield from ("R3", "R18") if raid.raiders > 1 else ("R18",)
        elif bosses := bosses_of(game):
            yield from ("R13", "R4", "R7")
            if _encounters(game):
                yield "R15"
            if any(boss.counters for boss in bosses):
                yield "R10"
            if any(boss.damage for boss in bosses):
                yield "R8"
            if raid.won:
                yield "R14"
            if isinstance(decision, d.Attack) and dm not in decision.seats:
                yield "R16"

    def best_first(self, game: Game, attacker: GameObject, ids: Sequence[int]) -> Sequence[int]:
        """A boss that does not strike back, and then whichever boss or raider has least left."""

        def effort(id: int) -> tuple[int, int]:
            foe = game.objects.get(id)
            if foe is None:
                return 0, game.life(id)
            return (int(not foe.tapped), hit_points(foe)) if is_boss(foe) else (2, 0)

        return sorted(ids, key=effort)

    def figures(self, game: Game) -> list[Figure]:
        raid, raiders = raid_of(game), raiders_of(game)
        uncounted = sum(bool(each.lost) and not each.has_left for each in raiders)
        figures = [
            Figure("Fights won", f"{raid.won} of {len(raid.fights)}"),
            Figure("Raiders standing", f"{sum(not e.lost for e in raiders)} of {len(raiders)}"),
            Figure("Eliminations", str(len(raid.falls) + uncounted)),
        ]
        if bosses := bosses_of(game):
            left, most = sum(map(hit_points, bosses)), sum(e.chars.toughness for e in bosses)
            figures.append(Figure("Boss's HP left", f"{left} of {most}"))
        return figures

    def milestones(self, state: GameState) -> int:
        """R2: bosses beaten. Twins are two."""
        raid = state.format_state
        assert isinstance(raid, RaidState)
        return sum(boss.defeated for boss in raid.fielded)


def _round(game: Game) -> int:
    """The DM's real turns that have begun."""
    return raid_of(game).dm_turns - raid_of(game).pre_raid


def _pre_raid_turn(game: Game) -> int:
    return raid_of(game).dm_turns + 1 if game.state.turn.number else 0


def _encounters(game: Game) -> list[GameObject]:
    serials = {serial for boss in raid_of(game).standing for serial in boss.encounters}
    dm = dm_of(game).id
    return [each for each in game.permanents if each.serial in serials and each.controller == dm]


def _shown(teller: Teller, event: Event) -> bool:
    """Adds what is watched. Returns whether the usual sentence for it is left out."""
    raid = raid_of(teller.game)
    match event.kind:
        case t.EventKind.MOVE if any(boss.id == event.subject for boss in raid.fielded):
            teller.cue(shown.Death(event.subject))
            return True
        case Happening.FIGHT:
            final = event.amount == len(raid.fights)
            stage = "The final fight" if final else f"Fight {event.amount} of {len(raid.fights)}"
            teller.cue(shown.Banner(raid.fights[event.amount - 1].title, stage, "place"))
        case Happening.HEAL:
            teller.cue(shown.Healing(event.subject, event.amount))
        case Happening.WOUND:
            teller.cue(shown.Damage(event.subject, event.amount))
        case Happening.FALL if raid.raiders <= MOURNED_ONE_BY_ONE:
            teller.cue(shown.Banner(f"{teller.game.players[event.player].name} falls"))
    return OUTSIDE in (event.origin, event.destination)


PRESENTER = RaidPresenter()
