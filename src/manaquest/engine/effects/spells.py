"""Countering, copying and casting spells; mana; chosen words."""

from collections import Counter

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import COLOR_NAMES
from manaquest.cards.subtypes import CREATURE_TYPES
from manaquest.cards.types import BASIC_LAND_MANA, CARD_TYPES
from manaquest.cards.zones import Zone
from manaquest.engine import casting, stack
from manaquest.engine.asking import choose, pick
from manaquest.engine.context import Context
from manaquest.engine.decisions import Purpose
from manaquest.engine.dispatch import amount, matches, objects, performs, seats, select
from manaquest.engine.effects.results import handled
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.lasting import start_effect
from manaquest.engine.loops import check_size
from manaquest.engine.mana.kinds import mana_options
from manaquest.engine.mana.paying import add_mana
from manaquest.engine.zones import add_object, cease_to_exist, new_object


@performs(t.CounterSpell)
def counter_spell(game: Game, effect: t.CounterSpell, context: Context) -> None:
    countered = [
        e for e in objects(game, effect.what, context) if stack.counter(game, e, effect.to)
    ]
    context.followed = {**context.followed, **{each.id: each.successor for each in countered}}
    handled(context, countered)


@performs(t.CopySpell)
def copy_spell(game: Game, effect: t.CopySpell, context: Context) -> None:
    """One that has left the stack is copied as it last was there."""
    chosen, count = select(game, effect.what, context), amount(game, effect.count, context)
    check_size(game, count)
    copies = [
        stack.copy_spell(game, each, player.id, new_targets=effect.new_targets)
        for player in seats(game, effect.player, context)
        for each in chosen
        if isinstance(each, GameObject) and each.zone == Zone.STACK
        for _ in range(count)
    ]
    handled(context, copies)


@performs(t.CastNow)
def cast_now(game: Game, effect: t.CastNow, context: Context) -> None:
    seat, spells = context.controller, []
    for card in objects(game, effect.what, context):
        if card.zone in (Zone.BATTLEFIELD, Zone.STACK) or not (card.card or card.concealed):
            continue
        if effect.copy:
            card = _copy_of(game, card, seat)
        ways = casting.ways_to_cast_now(game, card, seat, free=effect.free, for_=effect.for_)
        if ways := [w for w in ways if matches(game, effect.only or t.And(), w.spell, context)]:
            names = [way.spell.name for way in ways]
            way = ways[pick(game, seat, names, Purpose.MODE, "Cast which half?", context)]
            if spell := casting.cast(game, way):
                spells.append(spell)
                if effect.then_exile:
                    _exile_instead(game, spell, context)
        if effect.copy and card.id in game.objects:
            cease_to_exist(game, card)
    handled(context, spells)


def _exile_instead(game: Game, spell: GameObject, context: Context) -> None:
    dying = t.When(t.EventKind.MOVE, t.Recalled("spell"), destination=Zone.GRAVEYARD)
    own = replace(context, recalled={"spell": (spell.id,)}, followed={})
    start_effect(game, (spell.id,), (t.Divert(dying, Zone.EXILE),), own, "forever")


def _copy_of(game: Game, card: GameObject, seat: int) -> GameObject:
    """CR 707.12: it is made where the card is, and stays only until it is cast or is not."""
    copy = new_object(game, card.base, seat, card.zone)
    copy.card = card.card or card.concealed
    fading = game.state.fading
    add_object(game, copy)
    game.state.fading = fading
    return copy


@performs(t.AddMana)
def mana(game: Game, effect: t.AddMana, context: Context) -> None:
    options = mana_options(game, effect, context)
    times = max(0, amount(game, effect.times, context)) if options else 0
    check_size(game, times)
    prompt = "Choose the mana to add."
    for player in seats(game, effect.player, context):
        letters = ""
        for count in [1] * times if effect.mixed else [times] if times else []:
            ordered = context.ordered_mana[len(letters) :]
            option = next((each for each in options if ordered.startswith(each * count)), None)
            if option is None:
                labels = ["".join(f"{{{letter}}}" for letter in each) for each in options]
                option = options[pick(game, player.id, labels, Purpose.MANA, prompt, context)]
            letters += option * count
        add_mana(game, player, letters, context.source, effect.only_for, effect.until)
        context.done = bool(letters)


@performs(t.ChooseWord)
def choose_word(game: Game, effect: t.ChooseWord, context: Context) -> None:
    seat, prompt = (
        context.controller,
        f"Choose {'an' if effect.kind == 'opponent' else 'a'} {effect.kind}.",
    )
    if effect.kind in ("player", "opponent"):
        players = seats(game, t.Players("all" if effect.kind == "player" else "opponents"), context)
        picked = choose(game, seat, players, 1, 1, Purpose.CHOOSE, prompt, context)
        context.word = "".join(str(each.id) for each in picked)
        labels, place = [*(each.name for each in picked), "nobody"], 0
    elif effect.kind == "color":
        letters = [letter for letter in COLOR_NAMES if letter != effect.other_than]
        labels = [COLOR_NAMES[letter].capitalize() for letter in letters]
        place = pick(game, seat, labels, Purpose.COLOR, prompt, context)
        context.word = letters[place]
    else:
        labels = [word for word in _types(game, effect.kind, seat) if word != effect.other_than]
        context.word = labels[place := pick(game, seat, labels, Purpose.TYPE, prompt, context)]
    source = game.permanent(context.source)
    if source:
        source.chosen = context.word
    game.note(game.players[seat], f" chooses {labels[place]}.")


def _types(game: Game, kind: str, seat: int) -> list[str]:
    """Creature types that are common among the player's own cards come first."""
    if kind != "creature type":
        return list(BASIC_LAND_MANA) if kind == "basic land type" else sorted(CARD_TYPES)
    own = (each for each in game.objects.values() if each.owner == seat and each.chars.is_creature)
    common = Counter(word for each in own for word in each.chars.subtypes)
    return sorted(CREATURE_TYPES | set(common), key=lambda word: (-common[word], word))
