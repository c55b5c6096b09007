"""R6-R8, R13-R15: bosses and their Encounters enter, and leave."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.cards.zones import Zone
from manaquest.engine.characteristics import printed
from manaquest.engine.context import Context
from manaquest.engine.dispatch import amount
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.lasting import start_effect
from manaquest.engine.layers import refresh
from manaquest.engine.triggers import emit
from manaquest.engine.zones import PLAINLY, Placement, add_card, move, move_each
from manaquest.formats.raid.bosses import bosses_of, hit_points
from manaquest.formats.raid.state import PILE, Bonus, Fielded, Happening, dm_of, raid_of
from manaquest.formats.raid.tree import Multiplied
from manaquest.formats.shared.non_player import BOSS


def begin_the_next(game: Game) -> None:
    """R14, R15, R18. Twins and Encounters all enter together."""
    raid = raid_of(game)
    fight = raid.fights[raid.fight]
    raid.fight += 1
    game.note(f"Fight {raid.fight} of {len(raid.fights)}: {fight.title}.", rule="R6")
    emit(game, [Event(Happening.FIGHT, amount=raid.fight)])
    first = raid.fight == 1
    common = [_from_the_pile(game, card) for card in fight.encounters]
    moves, waiting = [], []
    for boss in fight.bosses:
        card = _from_the_pile(game, boss.card)
        own = [_from_the_pile(game, each) for each in boss.encounters]
        how = Placement(tapped=not first, as_=_sizes(game, boss.card, raid.fight))
        moves += [(card, Zone.BATTLEFIELD, how), *((e, Zone.BATTLEFIELD, PLAINLY) for e in own)]
        serials = tuple(each.serial for each in (*own, *common))
        waiting.append(Fielded(NOBODY, card.serial, raid.fight, 0, 0, serials))
    raid.fielded += tuple(waiting)
    move_each(game, [*moves, *((each, Zone.BATTLEFIELD, PLAINLY) for each in common)])
    _take_the_field(game, ready=first)


def _from_the_pile(game: Game, card: Card) -> GameObject:
    return add_card(game, card, dm_of(game).id, PILE)


def sizes_to_come(game: Game) -> list[tuple[Card, int, int]]:
    """R13: each boss of the next fight, with the power and hit points that it would enter with."""
    raid, found = raid_of(game), []
    for boss in raid.next_fight.bosses if raid.next_fight else ():
        power, hit_points = _multiplied(game, boss.card)
        bonus = _bonus(game, raid.fight + 1)
        found.append((boss.card, power + bonus.power, hit_points + bonus.hit_points))
    return found


def _sizes(game: Game, boss: Card, fight: int) -> tuple[t.Modification, ...]:
    """What its own text defines, such as a power of `*`, is left to that text."""
    (power, hit_points), bonus = _multiplied(game, boss), _bonus(game, fight)
    return t.SetSize(power or None, hit_points or None), t.Boost(bonus.power, bonus.hit_points)


def _multiplied(game: Game, boss: Card) -> tuple[int, int]:
    """R7."""
    chars, dm, raiders = printed(boss), dm_of(game).id, raid_of(game).raiders
    factors = dict.fromkeys(("power", "toughness"), raiders)
    for ability in chars.abilities.listed:
        if isinstance(ability, Multiplied):
            by = ability.alone if raiders == 1 and ability.alone is not None else ability.by
            factor = max(1, amount(game, by, Context(dm, dm)))
            factors |= dict.fromkeys(ability.stats, factor)
    hit_points = raid_of(game).settings.scaled(chars.toughness * factors["toughness"])
    return chars.power * factors["power"], hit_points


def _bonus(game: Game, fight: int) -> Bonus:
    """R9."""
    own = [each for each in raid_of(game).bonuses if each.fight == fight]
    return Bonus(fight, sum(each.power for each in own), sum(each.hit_points for each in own))


def _take_the_field(game: Game, *, ready: bool) -> None:
    """The first boss is there as the DM's turn begins, so it may attack in it (CR 302.6)."""
    raid = raid_of(game)
    serials = [each.serial for each in raid.standing]
    entered = {each.serial: each for each in game.permanents if each.serial in serials}
    for boss in entered.values():
        boss.designations, boss.summoning_sick = {**boss.designations, BOSS: 0}, not ready
    refresh(game)

    def placed(each: Fielded) -> Fielded:
        if (boss := entered.get(each.serial)) is None:
            return each
        share = raid.settings.scaled(boss.base.toughness) or -(-hit_points(boss) // raid.raiders)
        return replace(each, id=boss.id, share=share, hit_points=hit_points(boss))

    raid.fielded = tuple(map(placed, raid.fielded))


def notice_defeats(game: Game) -> None:
    """R6, R8. A boss leaves the battlefield in no other way."""
    raid = raid_of(game)
    fallen = [each for each in raid.standing if each.id not in game.objects]
    if not fallen:
        return
    raid.fielded = tuple(replace(e, defeated=True) if e in fallen else e for e in raid.fielded)
    for boss in filter(None, (game.last_known(each.id) for each in fallen)):
        game.note(boss, " is defeated!", rule="R8")
        emit(game, [Event(Happening.DEFEAT, boss.id, NOBODY, boss.controller)])
    if not raid.standing:
        raid.won = raid.fight
    ended = [each for each in game.permanents if is_over(game, each)]
    move(game, ended, Zone.GRAVEYARD)


def is_over(game: Game, card: GameObject) -> bool:
    """R8, R15: whether it is a defeated boss, or an Encounter whose bosses all are."""
    bosses = [e for e in raid_of(game).fielded if card.serial in (e.serial, *e.encounters)]
    return bool(bosses) and all(boss.defeated for boss in bosses)


def bequeath(game: Game, bonus: Bonus) -> None:
    """R9. A defeated boss's ability resolves after the next has entered (R14), and still counts."""
    raid = raid_of(game)
    raid.bonuses += (bonus,)
    gift = f"{bonus.power:+} power and {bonus.hit_points:+} maximum HP"
    game.note(f"Each boss of fight {bonus.fight} gets {gift}.", rule="R9")
    for boss in bosses_of(game) if bonus.fight == raid.fight else ():
        boost = (t.Boost(bonus.power, bonus.hit_points),)
        start_effect(game, (boss.id,), boost, Context(boss.id, boss.controller), "forever")
