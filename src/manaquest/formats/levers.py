"""The numbers of a content file that make it easier or harder, for the tuner."""

from typing import Literal

from msgspec import Struct

from manaquest.formats.shared.formulas import Formula


class Lever(Struct, frozen=True):
    """More of `key` is `easier` or `harder`. `unset` is what it comes to if the file has no value.

    With `zero_is_off`, a value of 0 is left alone.
    """

    key: str
    more_is: Literal["easier", "harder"]
    low: int
    high: int
    unset: Formula = 0
    zero_is_off: bool = False
