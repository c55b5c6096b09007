"""What a player with priority may do, why not, and doing it (CR 116, 117.1)."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import activating, casting
from manaquest.engine.answers import CHECKS
from manaquest.engine.decisions import Action, Answer, Priority
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.limits import use
from manaquest.engine.loops import count_work
from manaquest.engine.mana.purse import Purse
from manaquest.engine.manual import tool_fault
from manaquest.engine.shortfall import shortfall
from manaquest.engine.spell_costs import bill_for
from manaquest.engine.survey import Survey, candidates, permissions
from manaquest.engine.survey import has_sorcery_timing as has_sorcery_timing


def legal_actions(game: Game, seat: int) -> list[Action]:
    """All but mana abilities, which paying uses by itself."""
    if seat not in game.actions:
        actions = Survey(game, seat).actions(candidates(game, seat))
        game.actions[seat] = actions + game.format.special_actions(game, seat)
    return game.actions[seat]


def land_plays(game: Game, seat: int) -> list[Action]:
    """Those of the legal actions, without a look at any spell or ability."""
    lands = [
        each
        for each in candidates(game, seat)
        if "Land" in each.chars.types or each.card is None or each.card.layout != "normal"
    ]
    if not lands:
        return []
    return [each for each in Survey(game, seat).actions(lands) if each.kind == "land"]


def mana_actions(game: Game, seat: int) -> list[Action]:
    """For making mana by hand."""
    purse = Purse(game, seat)
    own = [*game.contents(Zone.HAND, seat), *game.contents(Zone.GRAVEYARD, seat)]
    own += [each for each in game.permanents if each.controller == seat]
    return [
        action
        for each in (own if game.players[seat].is_player else ())
        for index, ability in enumerate(each.chars.abilities.mana)
        if ability.zone == each.zone
        and (not ability.sorcery_speed or has_sorcery_timing(game, seat))
        and not activating.obstacle(game, each, ability, purse)
        and (action := Action("mana", each.id, index)) not in game.state.refused
    ]


def why_not(game: Game, seat: int, each: GameObject) -> str | None:
    """Why a seat with priority can do nothing with a card or permanent that has some use."""
    verdicts = Survey(game, seat).of(each)
    if not (verdicts and all(fault for _, fault in verdicts)):
        return None
    action, fault = verdicts[0]
    if fault == activating.UNAFFORDABLE:
        bill = activating.bill_of(game, seat, each, ability_of(each, action))
        return shortfall(game, bill, "Its ability") or fault
    if fault in (casting.NO_MANA, casting.UNAFFORDABLE):
        proposal = proposal_of(game, seat, action)
        bill = bill_for(game, proposal.spell, proposal.way, proposal.context)
        return shortfall(game, bill, "It") or fault
    return fault


def take(game: Game, seat: int, action: Action) -> bool:
    """False if the choices made left the action impossible; then nothing has changed."""
    if action.card and game.paper:
        return game.paper.play(game, seat, action.card)
    if action.kind == "special":
        count_work(game)
        game.format.take_special_action(game, seat, action)
        return True
    source = game.objects[action.source]
    if action.kind == "land":
        casting.play_land(game, source, seat, action.index)
        return True
    if action.kind == "cast":
        return _cast(game, seat, action)
    return activating.activate(game, source, ability_of(source, action), seat)


def _cast(game: Game, seat: int, action: Action) -> bool:
    proposal = proposal_of(game, seat, action)
    face = casting.playable_faces(proposal.card)[action.index]
    granted = permissions(game, proposal.card, face, seat).get(action.way) if action.way else None
    spell = casting.cast(game, proposal)
    if spell and granted:
        use(game, granted[1], granted[0])
    return spell is not None


def ability_of(source: GameObject, action: Action) -> t.Activated:
    if action.way == t.FACE_DOWN:
        return activating.ways_to_turn_up(source)[action.index]
    abilities = source.chars.abilities
    return (abilities.mana if action.kind == "mana" else abilities.activated)[action.index]


def proposal_of(game: Game, seat: int, action: Action) -> casting.Proposal:
    card = game.objects[action.source]
    face = casting.playable_faces(card)[action.index]
    granted = (rule.way for rule, _ in permissions(game, card, face, seat).values())
    ways = (
        *face.abilities.alternative_costs,
        *granted,
        casting.FOR_FREE,
    )
    way = next((each for each in ways if each.name == action.way), None) if action.way else None
    return casting.propose(card, seat, action.index, way)


def label(game: Game, seat: int, action: Action) -> str:
    """An action in a player's words."""
    if action.kind == "special":
        return game.format.label(game, action)
    source = game.objects[action.source]
    if action.kind in ("activate", "mana"):
        return ability_of(source, action).text or f"Activate {source.name}"
    proposal = proposal_of(game, seat, action)
    words = f"{'Play' if action.kind == 'land' else 'Cast'} {proposal.spell.name}"
    return f"{words} ({proposal.way.text or proposal.way.name})" if proposal.way else words


def _check(game: Game, _: Priority, answer: Answer) -> str | None:
    action, seat = answer.action, answer.seat
    if answer.tool:
        return tool_fault(game, seat, answer.tool)
    if action is None:
        return None
    if action.card and game.paper:
        return game.paper.obstacle(game, seat, action.card)
    if action.kind == "mana":
        legal = mana_actions(game, seat)
    elif action.kind != "special" and seat not in game.actions:
        sources = [each for each in candidates(game, seat) if each.id == action.source]
        legal = Survey(game, seat).actions(sources)
    else:
        legal = legal_actions(game, seat)
    return None if action in legal else "That cannot be played now."


CHECKS[Priority] = _check
