"""The Magic English of this format. Off the map, nothing is adjacent, and nothing is claimed."""

from typing import Literal

from manaquest.cards import tree as t
from manaquest.engine.context import Context
from manaquest.engine.dependence import STEADY
from manaquest.engine.dispatch import includes, select, tests
from manaquest.engine.entities import Entity
from manaquest.engine.game import Game
from manaquest.formats.territory.grid import neighbours
from manaquest.formats.territory.state import OFF_THE_MAP, Happening, TerritoryState
from manaquest.oracle import SUBJECT, condition, phrases, qualifier
from manaquest.oracle.building import any_such

How = Literal["adjacent", "occupying"]


class OnTheMap(t.Filter, frozen=True):
    """A creature or land that is adjacent to one of `of`, or that shares its square."""

    how: How
    of: t.Selector


STEADY.add(OnTheMap)


@qualifier("[that 's] {how:on_the_map} {party}")
def standing(how: How, party: t.Selector) -> t.Filter | None:
    return OnTheMap(how, whom) if (whom := any_such(party)) else None


@condition("{what:one_object} (is|'s) {how:on_the_map} {party}")
def stands(what: t.Selector, how: How, party: t.Selector) -> t.Condition | None:
    return t.Fits(what, where) if (where := standing(how, party)) else None


phrases("on_the_map", {"adjacent to": "adjacent", "(occupying|sharing a land with)": "occupying"})
phrases(
    "happening",
    {
        "claim[s] a land": (t.When(Happening.CLAIM, player=SUBJECT),),
        "take[s] an opponent 's land": (
            t.When(Happening.CLAIM, other=t.Players(), player=SUBJECT),
        ),
        "move[s] to another land": (t.When(Happening.MARCH, SUBJECT),),
    },
)
phrases("player_change", {"may claim an additional land on each of your turns": (t.ExtraLands(1),)})
phrases(
    "clause", {"you may claim an additional land this turn": t.Apply(t.YOU, (t.ExtraLands(1),))}
)


@tests(OnTheMap)
def _is_on_the_map(game: Game, filter: OnTheMap, entity: Entity, context: Context) -> bool:
    war = game.state.format_state
    if not isinstance(war, TerritoryState) or (square := _square(war, entity)) == OFF_THE_MAP:
        return False
    near = neighbours(war.setting.diagonals)[square] if filter.how == "adjacent" else (square,)
    if type(filter.of) is not t.Each:
        return any(_square(war, each) in near for each in select(game, filter.of, context))
    ids = [war.lands[n] for n in near] + [id for id, e in war.posts.items() if e.square in near]
    there = (each for id in ids if (each := game.permanent(id)))
    return any(includes(game, filter.of, each, context) for each in there)


def _square(war: TerritoryState, each: Entity) -> int:
    if "Land" in each.chars.types and each.id in war.lands:
        return war.lands.index(each.id)
    post = war.posts.get(each.id)
    return post.square if post else OFF_THE_MAP
