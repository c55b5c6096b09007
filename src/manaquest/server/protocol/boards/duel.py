"""The board of a format that has none of its own."""

from msgspec import Struct


class DuelBoard(Struct, frozen=True, tag_field="kind", tag="duel"):
    """An ordinary game has nothing between the two battlefields."""
