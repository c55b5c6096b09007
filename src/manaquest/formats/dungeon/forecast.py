"""What a combat would take from each creature, if no spell or ability had a say. It is pure."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from manaquest.formats.dungeon.health import Fighter, lethal_hit, taken, wound

Fighters = Mapping[int, Fighter]


def divide(striker: Fighter, damage: int, victims: Sequence[Fighter]) -> list[int]:
    """D21, E30: kill the strongest that can be killed, and scratch as many others as can be."""
    shares = [0] * len(victims)
    order = sorted(range(len(victims)), key=lambda n: (-victims[n].power, victims[n].toughness))
    for place in order:
        lethal = lethal_hit(striker.keywords, victims[place])
        mortal = taken(victims[place], victims[place].health) == victims[place].health
        if mortal and lethal <= damage:
            shares[place], damage = lethal, damage - lethal
    for place in order:
        if damage and not shares[place]:
            shares[place], damage = 1, damage - 1
    unslain = (n for n in order if shares[n] < lethal_hit(striker.keywords, victims[n]))
    shares[next(unslain, order[0])] += damage
    return shares


def trampled(trampler: Fighter, others: Iterable[Fighter]) -> list[Fighter]:
    """D24: those that what is left of its hit can carry to, the nearest to death first."""
    living = (each for each in others if each.health > 0 and trampler.reaches(each))
    return sorted(living, key=lambda each: (each.health, -each.power))


def forecast(
    fighters: Fighters,
    attacks: Mapping[int, int],
    blocks: Iterable[tuple[int, int]] = (),
    bystanders: Sequence[int] = (),
) -> dict[int, Fighter]:
    """Each of `fighters` as it would be afterwards. One that would die has no Health.

    `attacks` gives what each attacker attacks, and `blocks` is (blocker, attacker). `bystanders`
    are the enemies in the room, whom trample may carry to.
    """
    foes: dict[int, list[int]] = {id: [] for id in attacks}
    for blocker, attacker in blocks:
        foes[attacker].append(blocker)
        foes.setdefault(blocker, []).append(attacker)
    for attacker, at in attacks.items():
        if not foes[attacker]:
            foes[attacker].append(at)
            if fighters[at].reaches(fighters[attacker]):
                foes.setdefault(at, []).append(attacker)
    now = dict(fighters)
    quick = [id for id in foes if not _QUICK.isdisjoint(now[id].keywords)]
    slow = [id for id in foes if id not in quick or "double strike" in now[id].keywords]
    for strikers in (quick, slow):
        before = dict(now)
        for striker in (before[id] for id in strikers):
            if striker.health > 0 and striker.power > 0:
                victims = [before[id] for id in foes[striker.id] if before[id].health > 0]
                _strike(now, striker, victims, attacks.get(striker.id), bystanders)
    return now


_QUICK = frozenset({"first strike", "double strike"})


def _strike(
    now: dict[int, Fighter],
    striker: Fighter,
    victims: list[Fighter],
    attacked: int | None,
    bystanders: Sequence[int],
) -> None:
    beyond = attacked if "trample" in striker.keywords else None
    if not victims and beyond is not None and now[beyond].token:
        victims = [now[beyond]]
    shares = divide(striker, striker.power, victims) if victims[1:] else [striker.power]
    for victim, share in zip((now[each.id] for each in victims), shares, strict=False):
        lost = wound(striker.keywords, victim, share)
        if striker.withers:
            now[victim.id] = _withered(victim, lost)
            continue
        spare = _hurt(now, victim, lost)
        while spare and beyond is not None and not victim.token:
            behind = [beyond] if now[beyond].token else bystanders
            others = [now[id] for id in behind]
            if not (further := others if now[beyond].token else trampled(striker, others)):
                break
            victim = further[0]
            spare = _hurt(now, victim, spare)


def _hurt(now: dict[int, Fighter], victim: Fighter, lost: int) -> int:
    """Returns what is left over from a kill."""
    loss = taken(victim, lost)
    now[victim.id] = replace(victim, health=victim.health - loss)
    return lost - loss if loss == victim.health else 0


def _withered(victim: Fighter, counters: int) -> Fighter:
    toughness = victim.toughness - counters
    health = victim.health if toughness >= 0 or victim.token else 0
    return replace(victim, power=victim.power - counters, toughness=toughness, health=health)
