"""Everything that a player can be asked, and the one shape of answer.

Players and objects share one range of ids, and a player's id is their seat.
"""

from typing import Final, Literal

from msgspec import Struct

from manaquest.cards.card import Card
from manaquest.cards.tree import Effect, Filter, Until
from manaquest.engine.context import Context

Pair = tuple[int, int]


class Action(Struct, frozen=True):
    """Something to do with priority.

    `index` is the face for `land` and `cast`, and the ability's place for `activate` and `mana`.
    `way` names an alternative cost, or a format's special action.
    """

    kind: Literal["land", "cast", "activate", "mana", "special"]
    source: int
    index: int = 0
    way: str = ""
    card: Card | None = None
    """What a paper seat plays from its real hand. The other fields then mean nothing."""


class Tool(Struct, frozen=True, omit_defaults=True):
    """One use of the manual tools, on `subjects`: objects or players.

    | kind | does |
    |---|---|
    | `move` | to the zone `word`; in a library at depth `amount`, where -1 is the bottom |
    | `tap`, `untap`, `transform`, `destroy`, `counter` | just that |
    | `counters` | adds `amount` of the kind `word`, or removes them if it is negative |
    | `damage`, `life` | deals, or gains or loses, `amount` |
    | `mana` | adds the letters of `word` |
    | `token` | makes `amount` for each player: `word` describes it, "1/1 red Goblin creature" |
    | `copy` | makes a token copy of each |
    | `boost` | changes power by `amount` and toughness by `other` |
    | `grant`, `remove` | the keyword `word`; with no word, `remove` takes all abilities |
    | `control`, `attach` | to the player or object `other` |
    | `draw`, `look`, `reveal` | the top `amount` cards of each player's library |
    | `search` | each player's library, for cards to put into the zone `word`; then shuffles |
    | `shuffle` | each player's library |
    """

    kind: str
    subjects: tuple[int, ...] = ()
    amount: int = 0
    other: int = 0
    word: str = ""
    until: Until = "end_of_turn"


class Answer(Struct, frozen=True, omit_defaults=True):
    """Each decision says which field it reads. `reason` is shown in the log."""

    seat: int
    picks: tuple[int, ...] = ()
    pairs: tuple[Pair, ...] = ()
    action: Action | None = None
    reason: str = ""
    tool: Tool | None = None
    cards: tuple[Card, ...] = ()


class Purpose:
    """Why a question is asked, for programs; `prompt` says it for people. Formats add their own."""

    TARGET: Final = "target"
    CHOOSE: Final = "choose"
    SACRIFICE: Final = "sacrifice"
    DISCARD: Final = "discard"
    SEARCH: Final = "search"
    BOTTOM: Final = "bottom"
    SCRY: Final = "scry"
    LEGEND: Final = "legend"
    MODE: Final = "mode"
    COLOR: Final = "color"
    TYPE: Final = "type"
    MANA: Final = "mana"
    COST: Final = "cost"
    MAY: Final = "may"
    PAY: Final = "pay"
    EXTRA_COST: Final = "extra_cost"
    X: Final = "x"
    PHYREXIAN: Final = "phyrexian"
    REPLACEMENT: Final = "replacement"
    TRIGGERS: Final = "triggers"
    LIBRARY_ORDER: Final = "library_order"
    DEFENDER: Final = "defender"
    CREW: Final = "crew"
    EXERT: Final = "exert"
    UNTAP: Final = "untap"
    COMBAT_DAMAGE: Final = "combat_damage"
    DIVIDE: Final = "divide"
    COMMANDER: Final = "commander"
    BY_HAND: Final = "by_hand"
    NAME: Final = "name"


class Decision(Struct, frozen=True):
    """Any one of `seats` may answer. Only a shared turn opens a decision to several."""

    seats: tuple[int, ...]


class Priority(Decision, frozen=True):
    """`action` is one of the seat's legal actions, or `tool` a manual one. Neither is a pass.

    The actions are not listed here but worked out on request, so that passing costs nothing.
    """


class Mulligan(Decision, frozen=True):
    """`picks` is `(1,)` to keep and `(0,)` to draw again."""


class Attack(Decision, frozen=True):
    """`pairs` is (attacker, defender), for the answering seat's own creatures.

    `options` maps each creature that can attack to what it can attack. `default` is a legal
    declaration for all of `seats`, with no more attackers than the requirements ask for.
    `declared` holds the attacks that teammates have already made.
    """

    options: dict[int, tuple[int, ...]]
    default: tuple[Pair, ...] = ()
    declared: tuple[Pair, ...] = ()


class Block(Decision, frozen=True):
    """`pairs` is (blocker, attacker), for the answering seat's own creatures.

    `options` maps each creature that can block to the attackers that it can block. `limits` gives
    the fewest and the most blockers of attackers such as those with menace. `declared` holds the
    blocks that teammates have already made. `default` is a legal declaration for all of `seats`.
    """

    options: dict[int, tuple[int, ...]]
    limits: dict[int, Pair] = {}
    declared: tuple[Pair, ...] = ()
    default: tuple[Pair, ...] = ()


class Question(Decision, frozen=True, kw_only=True):
    """A decision for one seat. `effect` is what will be done with the answer, within `context`."""

    purpose: str
    prompt: str
    effect: Effect | None = None
    context: Context | None = None


class Choose(Question, frozen=True):
    """`picks` is `fewest` to `most` different ids from `options`. Its seat may see all of them.

    For targets, `slot` tells which of the effect's targets is being chosen.
    """

    options: tuple[int, ...]
    fewest: int = 1
    most: int = 1
    slot: int | None = None


class Pick(Question, frozen=True):
    """`picks` is `fewest` to `most` different places in `labels`.

    For modes, `outcomes` holds the effect of each label.
    """

    labels: tuple[str, ...]
    fewest: int = 1
    most: int = 1
    outcomes: tuple[Effect, ...] = ()


class Confirm(Question, frozen=True):
    """`picks` is `(1,)` for yes and `(0,)` for no."""


class Name(Question, frozen=True):
    """A paper seat tells of `fewest` to `most` cards: `cards` by name, and `picks[0]` more without.

    Each is one of the known `options`, or else takes the place of one of the `blanks`, and must be
    `fitting`. One with no name is taken for `unnamed`, and with None all must be named.
    `usual` is how many there are unless the player says otherwise.
    """

    options: tuple[int, ...]
    blanks: tuple[int, ...]
    fewest: int
    most: int
    usual: int
    fitting: Filter
    unnamed: Card | None


class Reminder(Question, frozen=True):
    """`prompt` is text of an assisted card. It is asked until an answer has no `tool`."""


class Number(Question, frozen=True):
    """`picks` is one number from `low` to `high`."""

    low: int
    high: int


class Order(Question, frozen=True):
    """`picks` is every place in `options`: the top card, or the trigger to resolve, first.

    `options` holds the cards, or the triggers' sources, with the triggers' texts in `labels`.
    """

    options: tuple[int, ...]
    labels: tuple[str, ...] = ()


class Divide(Question, frozen=True):
    """`picks` is a share of `total` for each of `options`, each at least `least`.

    `lethal` is the damage that kills each option. With `trample`, the last option may get a share
    only once all others have their lethal damage. `default` is a legal division.
    """

    options: tuple[int, ...]
    total: int
    default: tuple[int, ...]
    least: int = 0
    lethal: tuple[int, ...] = ()
    trample: bool = False
