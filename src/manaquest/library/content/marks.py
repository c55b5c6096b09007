"""What a field of a content type holds, beyond its type. Forms, hints and packs go by it.

A field with no mark is plain text.
"""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, inspect

Holds = Literal["text", "prose", "rules", "card", "cards", "names"]


class Mark(NamedTuple):
    holds: Holds = "text"
    type_line: str = ""
    kinds: tuple[str, ...] = ()
    or_file: bool = False

    def meta(self) -> Meta:
        return Meta(extra={"mark": self})


Prose = Annotated[str, Mark("prose").meta()]
"""Words for people, which may run to several lines."""
CardName = Annotated[str, Mark("card").meta()]


def rules_text(type_line: str = "") -> Meta:
    """Magic English, read as on a card of this type, or else of its own table's `type`."""
    return Mark("rules", type_line).meta()


def names(*kinds: str, or_file: bool = False) -> Meta:
    """The id of a file of these kinds, or something that one lends, such as a trap."""
    return Mark("names", kinds=kinds, or_file=or_file).meta()


def mark_of(shape: inspect.Type) -> Mark | None:
    extra = shape.extra if isinstance(shape, inspect.Metadata) else None
    mark = (extra or {}).get("mark")
    return mark if isinstance(mark, Mark) else None
