"""Patterns of events, for triggers, replacement effects and "this turn" clauses."""

from typing import Final

from manaquest.cards.tree.node import Node, Selector


class EventKind:
    """What can happen, with the parts of each event. A format may add kinds."""

    MOVE: Final = "move"
    """`subject` goes from `origin` to `destination`; `player` is its controller.

    A pattern with an origin of the battlefield or a graveyard sees the object as it was
    (CR 603.10a); any other sees it as it arrives. A new token enters with no origin.
    """
    DAMAGE: Final = "damage"
    """`other` deals `amount` to `subject`; `detail` is `combat` or `noncombat`."""
    CAST: Final = "cast"
    """`player` casts the spell `subject` from `origin`."""
    ACTIVATE: Final = "activate"
    """`player` activates `other`, an ability of `subject` but no mana ability.

    `detail` is its keyword, such as `cycling`.
    """
    TRIGGER: Final = "trigger"
    """A triggered ability of `subject` goes on the stack, as `other`."""
    RESOLVE: Final = "resolve"
    """`subject` starts to resolve: for the log only."""
    TAP_FOR_MANA: Final = "tap_for_mana"
    """`player` taps `subject` for mana; `detail` is a letter for each mana made."""
    PLAY_LAND: Final = "play_land"
    TARGET: Final = "target"
    """`subject` becomes the target of `other`, a spell or ability that `player` controls."""
    ATTACK: Final = "attack"
    """`player` attacks `other` with `subject`; `amount` is how many attack in all."""
    BLOCK: Final = "block"
    """`subject` blocks `other`: one event for each pair. A plain "blocks" or "becomes blocked"
    is one of the next two."""
    BLOCKS: Final = "blocks"
    BLOCKED: Final = "blocked"
    UNBLOCKED: Final = "unblocked"
    TAP: Final = "tap"
    UNTAP: Final = "untap"
    DRAW: Final = "draw"
    """`player` draws one card, `subject`."""
    DISCARD: Final = "discard"
    """`player` discards `subject`."""
    SACRIFICE: Final = "sacrifice"
    """`player` sacrifices `subject`."""
    MILL: Final = "mill"
    """`player` mills `subject`. To a replacement effect, they are about to mill `amount`."""
    DESTROY: Final = "destroy"
    """`subject` is about to be destroyed: for replacement effects only."""
    GAIN_LIFE: Final = "gain_life"
    """`player` gains `amount`."""
    LOSE_LIFE: Final = "lose_life"
    ADD_COUNTERS: Final = "add_counters"
    """`player` puts `amount` counters of the kind `detail` on `subject`."""
    REMOVE_COUNTERS: Final = "remove_counters"
    CREATE_TOKENS: Final = "create_tokens"
    """`player` is about to create `amount` tokens: for replacement effects only."""
    ATTACH: Final = "attach"
    """`subject` becomes attached to `other`."""
    TRANSFORM: Final = "transform"
    TURN_FACE_UP: Final = "turn_face_up"
    DESIGNATE: Final = "designate"
    """`subject` becomes `detail`, such as monstrous; `amount` is the effect's X."""
    EXERT: Final = "exert"
    SCRY: Final = "scry"
    SURVEIL: Final = "surveil"
    SHUFFLE: Final = "shuffle"
    REVEAL: Final = "reveal"
    COUNTER: Final = "counter"
    """The spell or ability `subject` is countered."""
    COPY: Final = "copy"
    """`player` copies a spell, and `subject` is the copy."""
    SEARCH: Final = "search"
    """`player` searches the library of `other`."""
    FLIP_COIN: Final = "flip_coin"
    """`player` flips a coin; `detail` is `won` or `lost`."""
    ROLL_DIE: Final = "roll_die"
    """`player` rolls `amount`."""
    DAYLIGHT: Final = "daylight"
    """Day becomes night, or night day: `detail` is the new one."""
    PHASE: Final = "phase"
    """`subject` phases in."""
    KEYWORD_ACTION: Final = "keyword_action"
    """`player`, or their permanent `subject`, does `detail`: see `Announce`."""
    STATE: Final = "state"
    """No event, but any moment at which a state trigger's condition holds."""
    STEP: Final = "step"
    """The step `detail` begins, in `player`'s turn."""


class When(Node, frozen=True):
    """Matches an event whose parts fit all the fields that are given.

    `batch` is "one or more": it triggers once for events that happen together, with their subjects
    as `InEvent()` and their sum as `EventAmount()`. `nth` is "your second card each turn".
    """

    kind: str
    subject: Selector | None = None
    other: Selector | None = None
    player: Selector | None = None
    origin: str | None = None
    destination: str | None = None
    detail: str | None = None
    batch: bool = False
    nth: int | None = None
    per_subject: bool = False
    """A batch for each subject: "one or more creatures deal combat damage to a player"."""
    per_other: bool = False
    """A batch for each other: "whenever you attack a player"."""
