"""Life, turns, winning and losing."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import COMBAT_PHASE, Step
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import PLAYERS, both, times
from manaquest.oracle.clauses.amendments import amend
from manaquest.oracle.grammar import effect, phrases, piece
from manaquest.oracle.nouns.amounts import measured
from manaquest.oracle.nouns.kinds import Kind
from manaquest.oracle.references.nouns import is_several


@piece("life", "{quantity} life [{per}]", "life equal to {amount}")
def life(
    quantity: t.Amount | None = None, per: t.Amount | None = None, amount: t.Amount | None = None
) -> t.Amount:
    return measured(quantity, per, amount)


@piece("life", "half {whose} life {rounding}")
def half_life(whose: t.Selector, rounding: bool) -> t.Amount:
    return t.Half(t.StatOf("life", whose), rounding)


@effect("gain<s> {life}")
def gain_life(life: t.Amount) -> t.Effect:
    return t.GainLife(life, p.ACTOR)


@effect("lose<s> {life}")
def lose_life(life: t.Amount) -> t.Effect:
    return t.LoseLife(life, p.ACTOR)


@piece("clause", "{whose} life total becomes {amount}")
def set_life(whose: t.Selector, amount: t.Amount) -> t.Effect:
    return t.SetLife(amount, whose)


@effect("win<s> the game")
def win() -> t.Effect:
    return t.WinGame(p.ACTOR)


@effect("lose<s> the game")
def lose() -> t.Effect:
    return t.LoseGame(p.ACTOR)


@effect("take<s> an extra turn after this one")
def extra_turn() -> t.Effect:
    return t.ExtraTurn(p.ACTOR)


@effect("take<s> {number} extra turns after this one")
def extra_turns(number: t.Amount) -> t.Effect:
    return t.Repeat(number, extra_turn())


phrases(
    "clause",
    {
        "after this [combat] phase , there (is|'s) an additional combat phase": t.ExtraPhases(
            COMBAT_PHASE
        ),
        "there (is|'s) an additional combat phase after this phase": t.ExtraPhases(COMBAT_PHASE),
        "after this [main] phase , there is an additional combat phase followed by an additional"
        " main phase": t.ExtraPhases((*COMBAT_PHASE, Step.MAIN2)),
    },
)


@effect("flip a coin")
def flip() -> t.Effect:
    return t.FlipCoin()


phrases("flip_result", {"win": "won", "lose": "lost"})


@piece("paragraph", "{earlier:paragraph} if you {flip_result} the flip , {sentence}")
def after_flip(earlier: p.Paragraph, flip_result: str, sentence: t.Effect) -> p.Paragraph | None:
    def follow(last: t.Effect) -> t.Effect | None:
        if not isinstance(last, t.FlipCoin) or getattr(last, flip_result):
            return None
        return replace(last, **{flip_result: sentence})

    return amend(earlier, follow)


@effect("choose a color [other than {color}]")
def choose_color(color: str = "") -> t.Effect:
    return t.ChooseWord("color", color)


@effect("choose a creature type [other than {type_word}]")
def choose_creature_type(type_word: Kind | None = None) -> t.Effect | None:
    if type_word is None:
        return t.ChooseWord("creature type")
    barred = type_word.types
    return t.ChooseWord("creature type", barred.word) if isinstance(barred, t.OfSubtype) else None


@effect("choose a basic land type")
def choose_land_type() -> t.Effect:
    return t.ChooseWord("basic land type")


@effect("choose a player", "choose an opponent")
def choose_player(text: str) -> t.Effect:
    return t.ChooseWord("opponent" if text.endswith("opponent") else "player")


@effect("choose a card type")
def choose_card_type() -> t.Effect:
    return t.ChooseWord("card type")


@effect("double {whose} life total")
def double_life(whose: t.Selector) -> t.Effect:
    return p.Clause(whose, t.SetLife(times(2, t.StatOf("life", p.ACTOR)), p.ACTOR), acts=True)


phrases(
    "skipped",
    {
        "untap step[s]": Step.UNTAP,
        "upkeep step[s]": Step.UPKEEP,
        "draw step[s]": Step.DRAW,
        "combat phase": "combat",
        "turn": "turn",
    },
)


@effect("skip<s> your|their next {skipped}")
def skip_next(skipped: str) -> t.Effect:
    return t.Apply(p.ACTOR, (t.Skip(skipped, once=True),), "forever")


@piece("static", "skip your {skipped}", "players skip their {skipped}")
def always_skip(skipped: str, text: str) -> t.Static:
    return t.Static(PLAYERS if "their" in text else t.YOU, (t.Skip(skipped),))


phrases(
    "clause", {"it becomes day": t.SetDaylight("day"), "it becomes night": t.SetDaylight("night")}
)


phrases("clause", {"end the turn": t.EndTurn()})


@effect("exchange life totals with {player}")
def exchange_life(player: t.Selector) -> t.Effect | None:
    return None if is_several(player) else t.ExchangeLife(both(p.ACTOR, player))
