"""The attack that a player starts from, once they have chosen Combat."""

from msgspec.structs import replace

from manaquest.engine.game import Game
from manaquest.formats.dungeon.health import Fighter, taken, wound
from manaquest.formats.dungeon.wounds import fighter_of
from manaquest.server.protocol.prompts import AttackPrompt


def with_an_attack(game: Game, prompt: AttackPrompt) -> AttackPrompt:
    """All who can strike a blow are sent in, the weakest first, and none at the already doomed."""
    ids = {*prompt.options, *(id for enemies in prompt.options.values() for id in enemies)}
    fighters = {id: fighter_of(game, game.objects[id]) for id in ids}
    options, pairs = dict(prompt.options), dict(prompt.default)
    for own in sorted((fighters[id] for id in options), key=lambda each: each.power):
        appeals = {id: _appeal(own, fighters[id]) for id in options[own.id]}
        options[own.id] = tuple(sorted(appeals, key=appeals.__getitem__, reverse=True))
        if own.power > 0:
            enemy = fighters[pairs.setdefault(own.id, options[own.id][0])]
            fighters[enemy.id] = replace(enemy, health=enemy.health - _loss(own, enemy))
    text = "Choose your attackers. A click calls one back, or sends it in."
    return replace(prompt, text=text, options=options, default=tuple(pairs.items()))


def _loss(striker: Fighter, victim: Fighter) -> int:
    return taken(victim, wound(striker.keywords, victim, striker.power))


def _appeal(own: Fighter, enemy: Fighter) -> tuple[int, ...]:
    """One that it kills, else one that it outlives; of those, the nearest to death."""
    loss = _loss(own, enemy)
    outlives = not enemy.reaches(own) or _loss(enemy, own) < own.health
    return loss > 0, loss == enemy.health, outlives, loss - enemy.health, enemy.power
