"""E2, E24: working an encounter's house rules out for one party."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec import Struct

from manaquest.cards.errors import InputError
from manaquest.formats.encounter.content import RANGES, EncounterFile, Level
from manaquest.formats.encounter.state import Settings
from manaquest.formats.house_rules import with_house_rules
from manaquest.formats.shared.formulas import FormulaError, evaluate
from manaquest.formats.shared.small_decks import reshuffles
from manaquest.library.content.reader import Source
from manaquest.oracle import keyword_ability

PARTY_SIZES: Final = range(1, 7)


class Bundle(Struct, frozen=True):
    """What a named level does to an encounter's own values."""

    life_percent: int = 100
    more_cards: int = 0
    more_traps_per_land: int = 0
    more_toughness: int = 0
    keywords: tuple[str, ...] = ()


LEVELS: Final[dict[Level, Bundle]] = {
    "easy": Bundle(life_percent=200),
    "normal": Bundle(),
    "hard": Bundle(75, more_traps_per_land=1),
    "brutal": Bundle(75, more_cards=2, more_traps_per_land=1, more_toughness=1),
    "nightmare": Bundle(75, 2, 1, 1, keywords=("undying",)),
}


def usual_life(players: int) -> int:
    """E2."""
    return 20 if players == 1 else 15 * players


def check_settings(
    source: Source[EncounterFile], house_rules: Mapping[str, object] | None = None
) -> None:
    """Raises `InputError` unless they work out for a party of any size."""
    for players in PARTY_SIZES:
        settings_for(source, house_rules or {}, [0] * players)


def settings_for(
    source: Source[EncounterFile], house_rules: Mapping[str, object], deck_sizes: Sequence[int]
) -> Settings:
    """A level changes the file's values, but not one that the table has set itself."""
    rules, players = with_house_rules(source.value, house_rules), len(deck_sizes)
    bundle = LEVELS[rules.level]

    def blame(key: str, message: str) -> InputError:
        if key in house_rules:
            return InputError(f'The house rule "{key}": {message}')
        return source.error(message, key)

    def number(key: str, default: int = 0, more: int = 0, percent: int = 100) -> int:
        formula, allowed = getattr(rules, key), RANGES.get(key)
        try:
            value = default if formula is None else evaluate(formula, players)
        except FormulaError as error:
            raise blame(key, f"{error}.") from None
        if allowed and value not in allowed:
            party = "" if str(formula).strip("-").isdigit() else f" for a party of {players}"
            bounds = f"from {allowed[0]} to {allowed[-1]}"
            raise blame(key, f'"{key}" must be {bounds}, and is {value}{party}.')
        return value if key in house_rules else -(-value * percent // 100) + more

    granted = rules.granted_keywords + bundle.keywords * ("granted_keywords" not in house_rules)
    for word in granted:
        try:
            keyword_ability(word)
        except InputError as error:
            raise blame("granted_keywords", str(error)) from None
    room_size = number("room_size", more=bundle.more_cards)
    return Settings(
        life=number("life", usual_life(players), percent=bundle.life_percent),
        starting_creature=rules.starting_creature,
        shuffled=rules.order == "shuffled",
        boss_face_up=rules.boss_face_up,
        reshufflers=tuple(
            n for n, e in enumerate(deck_sizes) if reshuffles(rules.empty_library, e)
        ),
        room_size=room_size,
        patience=rules.patience,
        x_value=number("x_value", room_size),
        tapped_strike_back=rules.strike_back == "always",
        flyers_out_of_reach=rules.flyers_out_of_reach,
        roll_for_traps=rules.trap_draw == "die",
        starting_traps=number("starting_traps"),
        traps_per_land=number("traps_per_land", more=bundle.more_traps_per_land),
        toughness_bonus=number("toughness_bonus", more=bundle.more_toughness),
        granted_keywords=tuple({word.lower(): word for word in granted}.values()),
    )
