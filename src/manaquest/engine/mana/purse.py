"""Planning how a player would pay a mana cost, from their pool and what they could tap."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, islice, product
from operator import attrgetter
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import FREE, ManaCost
from manaquest.cards.zones import Zone
from manaquest.engine.dispatch import context_of, matches
from manaquest.engine.entities import GameObject, Mana
from manaquest.engine.game import Game
from manaquest.engine.life import life_to_spare
from manaquest.engine.mana.solver import Unit, assign, demands, phyrexian_pips
from manaquest.engine.mana.sources import HELPER_KEYWORDS, Source, helpers_of, sources_of
from manaquest.engine.mana.ways import Way

MOST_ON_PAPER: Final = 99
"""A paper seat pays at the real table, and is trusted to have so much."""
MOST_TRIES: Final = 256
"""Sources with several unlike ways are tried in this many combinations, the cheapest first."""
_PRICE: Final = attrgetter("price")


class Tapping(Struct, frozen=True):
    """`letters` is the type that each of the way's units is to be."""

    source: GameObject
    way: Way
    letters: str


class Offer(Struct, frozen=True):
    """Ways of one source that can be weighed as one, since each makes a single mana."""

    source: GameObject
    ways: Sequence[Way]
    units: tuple[Unit, ...]
    price: int
    costs_mana: bool = False


class Purse:
    """A player's mana at one moment. It answers many questions for the price of one look."""

    def __init__(self, game: Game, seat: int) -> None:
        self.game = game
        self.seat = seat
        self.pool = game.players[seat].pool
        self.on_paper = game.paper is not None and seat in game.state.paper
        self.sources = [] if self.on_paper else sources_of(game, seat)
        most, units = MOST_ON_PAPER if self.on_paper else len(self.pool), list[Unit]()
        for source in self.sources:
            ways = source.ways
            if len(ways) > 1:
                most += max([len(way.units) for way in ways])
            else:
                way = ways[0]
                most += len(way.units)
                if way.plain and way.only_for is None:
                    units += way.units
        self.most = most
        """No cost above this can be paid, but with life or with keywords such as convoke."""
        self._sure = tuple(units)
        """The mana of the simplest sources, which is enough for most costs that can be paid."""

    def surely_pays(self, cost: ManaCost) -> bool:
        """Whether the simplest sources are enough. If they are not, a `plan` may yet be found."""
        return assign(*demands(cost, 0)[0], self._sure) is not None

    def least_life(
        self, cost: ManaCost, paying_for: GameObject | None, spare: Collection[int] = ()
    ) -> int | None:
        """The fewest Phyrexian symbols to be paid with life, or None if it cannot be paid."""
        if not spare and self.surely_pays(cost):
            return 0
        most = phyrexian_pips(cost)
        for by_life in range(
            min(most, life_to_spare(self.game, self.seat) // 2) + 1 if most else 1
        ):
            if self.plan(cost, paying_for, spare, by_life) is not None:
                return by_life
        return None

    def plan(
        self,
        cost: ManaCost,
        paying_for: GameObject | None,
        spare: Collection[int] = (),
        by_life: int = 0,
        *,
        thrifty: bool = False,
    ) -> list[Tapping] | None:
        """What to tap, in order. Sources in `spare` are left alone.

        With `thrifty` it spends the cheapest, and keeps the colours that the hand needs.
        """
        sources, size = self.sources, cost.generic + len(cost.pips) - by_life
        if self.on_paper:
            return [] if size <= self.most else None
        if paying_for and _has_helpers(paying_for):
            taken = {each.id for s in sources for each in (s.object, *s.ways[0].taps)}
            helpers = helpers_of(self.game, paying_for)
            also = {each.object.id: each.ways for each in helpers}
            sources = [replace(s, ways=s.ways + also.get(s.object.id, ())) for s in sources]
            sources += [each for each in helpers if each.object.id not in taken]
        elif size > self.most:
            return None
        pool = [unit_of(m) for m in self.pool if self.allows(m.only_for, m.source, paying_for)]
        if paying_for and paying_for.zone == Zone.STACK:
            spare = (*spare, paying_for.id)
        if thrifty and not (pool or by_life) and (plan := _of_one_kind(sources, cost, spare)):
            return plan
        choices = [
            self._offers(source, paying_for)
            for source in sources
            if source.object.id not in spare
            and not (source.ways[0].taps and any(e.id in spare for e in source.ways[0].taps))
        ]
        wanted = self._wanted(paying_for) if thrifty else {}
        for offers in _combinations(choices):
            if thrifty:
                offers.sort(key=lambda offer: _dearness(offer, size - len(pool), wanted))
            for generic, pips in demands(cost, by_life):
                if (plan := _solve(generic, pips, pool, offers)) is not None:
                    return plan
        return None

    def allows(self, only_for: t.Filter | None, maker: int, paying_for: GameObject | None) -> bool:
        """CR 106.6: what mana may be spent on. A cost of no spell or ability is the payer's."""
        if only_for is None:
            return True
        payer = self.game.players[self.seat]
        context = context_of(self.game.last_known(maker) or payer)
        return matches(self.game, only_for, paying_for or payer, context)

    def _offers(self, source: Source, paying_for: GameObject | None) -> list[Offer]:
        each, first = source.object, source.ways[0]
        snow = "S" if "Snow" in each.chars.supertypes else ""
        if first.plain and len(source.ways) == 1 and not (snow or first.only_for):
            return [Offer(each, source.ways, first.units, source.price)]
        groups: dict[object, list[Way]] = {}
        for way in source.ways:
            survivable = not way.life or way.life < life_to_spare(self.game, self.seat)
            if survivable and self.allows(way.only_for, each.id, paying_for):
                single = len(way.units) == 1
                groups.setdefault((way.price, way.cost) if single else way, []).append(way)
        offers = []
        for ways in groups.values():
            merged = ("".join(way.units[0] for way in ways),) if len(ways) > 1 else ways[0].units
            units = tuple(unit + snow * (ways[0].ability is not None) for unit in merged)
            price = source.price + ways[0].price
            offers.append(Offer(each, ways, units, price, ways[0].cost != FREE))
        return sorted(offers, key=lambda offer: (offer.costs_mana, offer.price))

    def _wanted(self, paying_for: GameObject | None) -> dict[str, int]:
        """How many symbols of each colour the other cards in hand have."""
        wanted: dict[str, int] = {}
        for card in self.game.contents(Zone.HAND, self.seat):
            cost = card.chars.mana_cost
            if cost and not (paying_for and card.id == paying_for.id):
                for pip in cost.pips:
                    wanted[pip[-1]] = wanted.get(pip[-1], 0) + 1
        return wanted


def unit_of(mana: Mana) -> Unit:
    return mana.kind + "S" if mana.snow else mana.kind


def _has_helpers(spell: GameObject) -> bool:
    keywords = spell.chars.abilities.keywords
    return spell.zone == Zone.STACK and not HELPER_KEYWORDS.isdisjoint(keywords)


def _of_one_kind(
    sources: list[Source], cost: ManaCost, spare: Collection[int]
) -> list[Tapping] | None:
    """Where every source plainly makes the same one mana, the cheapest are all there is to pick."""
    units = sources[0].ways[0].units if sources else ()
    if len(units) != 1 or len(units[0]) != 1 or cost.pips.count(units[0]) < len(cost.pips):
        return None
    for source in sources:
        way, each = source.ways[0], source.object
        alike = len(source.ways) == 1 and way.plain and way.units == units and not way.only_for
        if not alike or each.id in spare or "Snow" in each.chars.supertypes:
            return None
    cheapest = sorted(sources, key=_PRICE)[: (size := cost.generic + len(cost.pips))]
    plan = [Tapping(source.object, source.ways[0], units[0]) for source in cheapest]
    return plan if len(plan) == size else None


def _dearness(offer: Offer, size: int, wanted: dict[str, int]) -> tuple[int, int, int, int]:
    """Cheap sources first; a source of several mana early, unless some would be wasted."""
    units = offer.units
    bulk = 1 if len(units) > size else -len(units)
    return offer.price, bulk, len(units[0].strip("CS")), wanted.get(units[0][0], 0)


def _combinations(choices: list[list[Offer]]) -> Iterator[list[Offer]]:
    """One offer from each source, straying from the first offers of as few as possible.

    A source whose only offers cost mana, such as a signet, is at first left out.
    """
    fixed = [offers[0] for offers in choices if len(offers) == 1 and not offers[0].costs_mana]
    if len(fixed) == len(choices):
        yield fixed
        return
    unsettled: list[Sequence[Offer | None]] = [
        [None, *offers] if offers[0].costs_mana else offers
        for offers in choices
        if offers and (len(offers) > 1 or offers[0].costs_mana)
    ]
    for picked in islice(_strayings(unsettled), MOST_TRIES):
        yield fixed + [offer for offer in picked if offer]
    yield fixed + [offer for offers in unsettled if (offer := offers[-1])]


def _strayings(choices: list[Sequence[Offer | None]]) -> Iterator[Sequence[Offer | None]]:
    places = range(len(choices))
    for count in range(len(choices) + 1):
        for strays in combinations(places, count):
            yield from product(*(choices[p][1:] if p in strays else choices[p][:1] for p in places))


def _solve(
    generic: int, pips: tuple[str, ...], pool: list[Unit], offers: list[Offer]
) -> list[Tapping] | None:
    """The cost of a signet or filter is in lower case and `*`, which only other mana can pay."""
    filters = [offer for offer in offers if offer.costs_mana]
    offers = filters + [offer for offer in offers if not offer.costs_mana] if filters else offers
    units = pool + [unit for offer in offers for unit in offer.units]
    if filters:
        made = range(len(pool), len(pool) + sum(len(offer.units) for offer in filters))
        units = [u if place in made else u + u.lower() + "*" for place, u in enumerate(units)]
        for offer in filters:
            own_generic, own_pips = demands(offer.ways[0].cost, 0)[0]
            pips += ("*",) * own_generic + tuple(pip.lower() for pip in own_pips)
    spent = assign(generic, pips, tuple(units))
    if spent is None:
        return None
    plan, stop = [], len(pool)
    for offer in offers:
        places = range(stop, stop := stop + len(offer.units))
        if not spent.keys().isdisjoint(places):
            letters = "".join([spent.get(p, "*").upper().replace("*", units[p][0]) for p in places])
            ways = offer.ways
            way = ways[0] if len(ways) == 1 else next(w for w in ways if letters in w.units[0])
            plan.append(Tapping(offer.source, way, letters))
    return sorted(plan, key=lambda tapping: tapping.way.cost.value) if filters else plan
