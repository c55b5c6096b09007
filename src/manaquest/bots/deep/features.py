"""The few numbers by which `deep` judges a game."""

from collections import defaultdict
from collections.abc import Sequence
from math import log, sqrt
from typing import Final

from manaquest.bots.steady.worth import POISON_LIMIT, abilities_worth, fighting_worth, printed_worth
from manaquest.engine.entities import GameObject, Player
from manaquest.engine.game import Game
from manaquest.engine.rules import cant

Features = dict[str, float]

ENOUGH_LANDS: Final = 6
FULL_LIFE: Final = 20
MOST_LIFE: Final = 60
MOST_WORTH: Final = 15
SHORT_LIBRARY: Final = 8
HAMPERED: Final = 0.3
"""What is left of a creature that cannot attack."""
_EVASION: Final = frozenset(("flying", "shadow", "fear", "intimidate", "horsemanship"))


def features(game: Game, side: str, rival: str) -> Features:
    ours, theirs = _forces(game, side), _forces(game, rival)
    found = {"bias": 1.0, "progress": game.format.progress(game)}
    for whose, own, other in (("our", ours, theirs), ("their", theirs, ours)):
        for name, value in (own | _threat(own, other)).items():
            found[f"{whose} {name}"] = value
    return found


def _threat(own: Features, other: Features) -> Features:
    life = max(1.0, other["life"])
    spare = min(4, max(0, own["creatures"] - other["ready"]))
    return {
        "clock": min(1.5, own["power"] / life),
        "open clock": min(1.5, max(0, own["power"] - other["ready power"]) / life),
        "evasive clock": min(1.5, max(0, own["evasive"] - other["guard"] / 2) / life),
        "outnumbering": spare / (1 + life / 5),
    }


def _forces(game: Game, side: str) -> Features:
    """For each seat of the side, so that one model serves a party of any size."""
    seats = [each for each in game.players if each.side == side]
    found: Features = defaultdict(float)
    for each in game.permanents:
        chars = each.chars
        if each.controller < 0 or game.players[each.controller].side != side:
            continue
        if "Creature" in chars.types:
            _add_creature(found, game, each)
        elif "Land" in chars.types:
            found["lands"] += 1
        elif "Aura" not in chars.subtypes:
            found["others"] += printed_worth(chars) + each.counters.get("loyalty", 0)
    for name in found:
        found[name] /= len(seats)
    found["root bodies"], found["root power"] = sqrt(found["bodies"]), sqrt(found["power"])
    found["enough lands"] = min(ENOUGH_LANDS, found["lands"])
    players = [each for each in seats if each.is_player and game.format.may_lose(game, each)]
    for player in (each for each in players if not each.lost):
        for name, value in _reserves(game, player, found["lands"]).items():
            found[name] += value / len(players)
    if not players:
        found["life"] = FULL_LIFE * (1 - game.format.progress(game))
        found["log life"] = log(found["life"] + 1)
    return found


def _add_creature(found: Features, game: Game, creature: GameObject) -> None:
    chars = creature.chars
    words, power = chars.abilities.keywords, max(0, chars.power)
    toughness = max(0, chars.toughness - creature.damage)
    hampered = bool(game.index.rules) and cant(game, "attack", creature)
    share = HAMPERED if hampered else 1.0
    found["bodies"] += share * min(MOST_WORTH, fighting_worth(power, toughness, words))
    found["abilities"] += abilities_worth(chars.abilities)
    found["dearness"] += share * chars.mana_value
    found["creatures"] += share
    if not hampered:
        found["power"] += power
        found["evasive"] += 0 if _EVASION.isdisjoint(words) else power
    if "flying" in words or "reach" in words:
        found["guard"] += power
    if not creature.tapped:
        found["ready"] += share
        found["ready power"] += share * (power + toughness) / 2


def _reserves(game: Game, player: Player, lands: float) -> Features:
    holder = game.players[player.life_holder]
    poison = holder.counters.get("poison", 0)
    life = max(0, min(holder.life, 2 * (POISON_LIMIT - poison) if poison else MOST_LIFE))
    hand: Sequence[GameObject] = [game.objects[id] for id in player.hand]
    spells = [each.chars for each in hand if "Land" not in each.chars.types]
    mana = lands + min(2, len(hand) - len(spells))
    castable = [each for each in spells if each.mana_value <= mana]
    decked = game.format.can_be_decked(game, player.id)
    return {
        "life": life,
        "log life": log(life + 1),
        "coming lands": min(ENOUGH_LANDS, mana),
        "spells": len(spells),
        "castable": sum(map(printed_worth, castable)),
        "castable tricks": sum(not each.is_permanent for each in castable),
        "short library": max(0, SHORT_LIBRARY - len(player.library)) if decked else 0,
    }
