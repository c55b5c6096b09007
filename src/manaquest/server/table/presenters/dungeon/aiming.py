"""The attack that a player starts from, once they have chosen Combat."""

from msgspec.structs import replace

from manaquest.engine.game import Game
from manaquest.formats.dungeon.health import Fighter, taken, wound
from manaquest.formats.dungeon.state import delve_of
from manaquest.formats.dungeon.wounds import fighter_of
from manaquest.server.protocol.prompts import AttackPrompt


def with_an_attack(game: Game, prompt: AttackPrompt) -> AttackPrompt:
    """All whose blows would tell are sent in, the weakest first, and none at the already doomed.

    The player's token goes only alone or where it takes no recoil, since that would cost life.
    """
    ids = {*prompt.options, *(id for enemies in prompt.options.values() for id in enemies)}
    fighters = {id: fighter_of(game, game.objects[id]) for id in ids}
    aims = (aim for part in delve_of(game).scenario.goal for aim in part.aims)
    names = {aim.name for aim in aims if aim.verb == "beat"}
    wanted = {id for id in ids if game.objects[id].name in names}
    options, pairs = dict(prompt.options), dict(prompt.default)
    for own in sorted((fighters[id] for id in options), key=lambda each: (each.token, each.power)):
        appeals = {id: _appeal(own, fighters[id], id in wanted) for id in options[own.id]}
        options[own.id] = tuple(sorted(appeals, key=appeals.__getitem__, reverse=True))
        enemy = fighters[pairs.get(own.id, options[own.id][0])]
        spared = own.token and pairs and _recoil(own, enemy)
        if _loss(own, enemy) and not spared:
            pairs[own.id] = enemy.id
            fighters[enemy.id] = replace(enemy, health=enemy.health - _loss(own, enemy))
    text = "Choose your attackers. A click calls one back, or sends it in."
    return replace(prompt, text=text, options=options, default=tuple(pairs.items()))


def _loss(striker: Fighter, victim: Fighter) -> int:
    return taken(victim, wound(striker.keywords, victim, striker.power))


def _recoil(own: Fighter, enemy: Fighter) -> int:
    return _loss(enemy, own) if enemy.reaches(own) else 0


def _appeal(own: Fighter, enemy: Fighter, wanted: bool) -> tuple[int, ...]:
    """The goal's Boss, one that it kills, or one that it outlives; then the nearest to death."""
    loss = _loss(own, enemy)
    outlives = _recoil(own, enemy) < own.health
    return loss > 0, wanted, loss == enemy.health, outlives, loss - enemy.health, enemy.power
