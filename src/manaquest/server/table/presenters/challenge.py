"""A challenge at the table: what is left of its deck, and what it will do next."""

from collections.abc import Iterator, Sequence

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import decisions as d
from manaquest.engine.entities import GameObject
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.formats.cube_quest.challenge import hydra
from manaquest.formats.cube_quest.challenge.revealing import cards_due
from manaquest.formats.cube_quest.challenge.state import (
    Pile,
    cards_left,
    foe_of,
    is_horde,
    run_of,
)
from manaquest.formats.shared.non_player import FALLEN
from manaquest.server.protocol.boards.challenge import ChallengeBoard
from manaquest.server.protocol.play import Figure
from manaquest.server.protocol.story import Death
from manaquest.server.table.card_views import printed_view
from manaquest.server.table.presenters.presenter import Presenter
from manaquest.server.table.sentences import Teller, listed
from manaquest.server.table.sight import Sight


class ChallengePresenter(Presenter):
    party_name = "The party"

    def board(self, sight: Sight) -> ChallengeBoard:
        game, run = sight.game, run_of(sight.game)
        challenge, left = run.challenge, cards_left(game)
        return ChallengeBoard(
            style=challenge.style,
            title=challenge.title,
            cards_left=left,
            cards_total=run.deck_size,
            asleep=max(0, challenge.head_start - run.turns),
            due=min(left, cards_due(game, max(run.turns, challenge.head_start) + 1)),
            heads=len(hydra.heads(game)),
            revealed=tuple(map(printed_view, run.revealed)),
            ante=tuple(printed_view(each.ante) for each in run.outfits if each.ante),
        )

    def announces_turn(self, game: Game) -> bool:
        run = run_of(game)
        return (
            foe_of(game).id not in game.state.turn.active or run.turns >= run.challenge.head_start
        )

    def tell(self, teller: Teller, events: Sequence[Event]) -> list[Event]:
        moves = [event for event in events if event.kind == t.EventKind.MOVE]
        if cards := [teller.moved(each) for each in moves if each.destination == Pile.REVEALED]:
            rule = "H6" if run_of(teller.game).stumps else "H3"
            teller.say(foe_of(teller.game).id, " turns up ", *listed(cards), ".", rule=rule)
            for card in cards:
                teller.flip(card)
        own = [each for each in moves if each.destination in (Pile.REVEALED, FALLEN)]
        for event in own:
            if event.origin == Zone.BATTLEFIELD:
                teller.cue(Death(event.subject))
        return [event for event in events if event not in own]

    def rules_in_play(self, game: Game, decision: d.Decision | None) -> Iterator[str]:
        if game.state.turn.number:
            yield "H10" if is_horde(game) else "H7"
        if isinstance(decision, d.Attack):
            yield "H9" if is_horde(game) else "H5"
        elif isinstance(decision, d.Block):
            yield "H4"

    def best_first(self, game: Game, attacker: GameObject, ids: Sequence[int]) -> Sequence[int]:
        """One that it kills, the strongest of those; else the nearest to falling."""

        def appeal(id: int) -> tuple[int, ...]:
            if (foe := game.permanent(id)) is None:
                return (2,)
            short = game.format.lethal_damage(game, attacker, foe) - attacker.chars.power
            return short <= 0, -max(0, short), foe.chars.power

        return sorted(ids, key=appeal, reverse=True)

    def figures(self, game: Game) -> list[Figure]:
        run = run_of(game)
        return [
            Figure("Its turns", str(run.turns)),
            *([] if is_horde(game) else [Figure("Heads cut off", str(run.severed))]),
            Figure("Its deck", f"{cards_left(game)} of {run.deck_size}"),
            Figure("Life left", str(max(0, game.life(0)))),
        ]


PRESENTER = ChallengePresenter()
