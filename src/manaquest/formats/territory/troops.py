"""T9-T11, T14: putting creatures on squares, and moving them."""

from typing import Final

from manaquest.cards.zones import Zone
from manaquest.engine.context import Context
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.triggers import emit
from manaquest.formats.territory.atlas import Atlas
from manaquest.formats.territory.grid import SQUARES, WIDTH, distances, name_of
from manaquest.formats.territory.lands import choose_square
from manaquest.formats.territory.state import OFF_THE_MAP, Asking, Happening, Post, war_of

CAST_ONTO: Final = "cast onto"
"""Under this name a creature spell's context recalls its land."""
_CENTRE: Final = (len(SQUARES) + WIDTH) // 2


def landing_grounds(game: Game, spell: GameObject) -> list[int]:
    """T9: free lands, but for those that spells on the stack are bound for."""
    atlas = Atlas(game)
    taken = [cast_onto(each) for each in game.contents(Zone.STACK) if each.ability is None]
    free = atlas.free_lands(spell.controller, defender=spell.chars.has("defender"))
    return [square for square in free if atlas.lands[square] not in taken]


def cast_onto(creature: GameObject) -> int:
    """The land that a spell was cast onto, or nobody."""
    recalled = creature.context.recalled if creature.context else {}
    return recalled.get(CAST_ONTO, (NOBODY,))[0]


def announce_square(game: Game, spell: GameObject, context: Context) -> None:
    if squares := landing_grounds(game, spell):
        prompt = f"Choose the land that {spell.name} is cast onto."
        square = choose_square(game, spell.controller, squares, Asking.PLACE, prompt, spell.id)
        context.recall(CAST_ONTO, (war_of(game).lands[square],))


def muster(game: Game) -> None:
    """T10: give a square to each creature that is new, or new to its controller."""
    war, posts, due = war_of(game), war_of(game).posts, []
    for id in posts:
        each = game.objects.get(id)
        if each and not (each.zone == Zone.BATTLEFIELD and "Creature" in each.chars.types):
            war.posts = {other: post for other, post in war.posts.items() if other != id}
    for each in game.permanents:
        if "Creature" in each.chars.types:
            post = posts.get(each.id)
            shut_out = post and post.square == OFF_THE_MAP and each.id in war.lands
            if post is None or shut_out or post.seat != each.controller:
                due.append(each)
    due.sort(key=lambda each: (each.id not in war.lands, cast_onto(each) == NOBODY))
    former = {each.id: posts[each.id] for each in due if each.id in posts}
    if former:  # Creatures that change sides together may take each other's places.
        war.posts = {id: post for id, post in war.posts.items() if id not in former}
    for each in due:
        deploy(game, each, former.get(each.id))


def deploy(game: Game, creature: GameObject, former: Post | None = None) -> None:
    seat, squares = creature.controller, _squares_for(game, creature, former)
    if not squares:
        if former != Post(OFF_THE_MAP, seat):
            game.note(creature, " waits off the map for a free land.", rule="T10")
        _post(game, creature, OFF_THE_MAP, settled=former == Post(OFF_THE_MAP, seat))
        return
    prompt = f"Choose the land that {creature.name} is placed on."
    place(game, creature, choose_square(game, seat, squares, Asking.PLACE, prompt, creature.id))


def _squares_for(game: Game, creature: GameObject, former: Post | None) -> list[int]:
    atlas, defender = Atlas(game), creature.chars.has("defender")
    if creature.id in atlas.lands:
        own = atlas.square_of(creature.id)
        return [own] if atlas.has_room(own, defender=defender) else []
    if not game.players[creature.controller].is_player:  # T18: a wild that was stolen is let go.
        start = former.square if former and former.square != OFF_THE_MAP else _CENTRE
        empty = (n for n in atlas.free_lands(NOBODY, defender=defender) if n not in atlas.occupants)
        return sorted(empty, key=distances(atlas.setting.diagonals)[start].__getitem__)[:1]
    free = atlas.free_lands(creature.controller, defender=defender)
    return [n for n in free if not former and atlas.lands[n] == cast_onto(creature)] or free


def place(game: Game, creature: GameObject, square: int) -> None:
    _post(game, creature, square)
    game.note(creature, f" stands at {name_of(square)}.")
    emit(game, [Event(Happening.PLACE, creature.id, NOBODY, creature.controller, square)])


def march(game: Game, creature: GameObject, square: int) -> None:
    """T11."""
    war = war_of(game)
    start = war.posts[creature.id].square
    war.spent |= {creature.id}
    _post(game, creature, square)
    game.note(creature, f" moves from {name_of(start)} to {name_of(square)}.", rule="T11")
    emit(game, [Event(Happening.MARCH, creature.id, war.lands[start], creature.controller, square)])


def rest(game: Game) -> None:
    """As a turn begins."""
    war = war_of(game)
    war.spent = frozenset()
    war.posts = {id: post for id, post in war.posts.items() if id in game.objects}


def _post(game: Game, creature: GameObject, square: int, *, settled: bool = False) -> None:
    """Unless it is `settled` there already, effects that mind the map are worked out again."""
    war = war_of(game)
    war.posts = {**war.posts, creature.id: Post(square, creature.controller)}
    if not settled:
        game.unchecked = True
        if game.index.layered:
            refresh(game)
