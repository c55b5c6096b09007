"""Cards as the command line prints them."""

from collections.abc import Iterator

from msgspec.structs import asdict

from manaquest.cards.card import Card, Face
from manaquest.cards.compiled import CompiledCard
from manaquest.cli.outline import outline
from manaquest.library.entries import Entry


def one_line(card: Card) -> str:
    return " // ".join(map(_heading, card.faces))


def card_json(entry: Entry) -> dict[str, object]:
    facts = asdict(entry)
    return asdict(facts.pop("card")) | {"faces": list(map(asdict, entry.card.faces))} | facts


def explained(entry: Entry, compiled: CompiledCard) -> Iterator[str]:
    """Each line of the card, above what it was understood to mean."""
    for face in compiled.faces:
        yield _heading(face.face)
        of_lines = [text for line in face.lines for text in line.unread]
        yield from (f"    NOT READ: {text}" for text in face.unread if text not in of_lines)
        for line in face.lines:
            yield from (f"  {part}" for part in line.text.replace(" •", "\n•").split("\n"))
            for ability in line.abilities:
                yield from (f"    | {row}" for row in outline(ability))
            for text in line.unread:
                yield "    NOT READ" if text == line.text else f"    NOT READ: {text}"
        yield ""
    if printing := " ".join(
        filter(None, (entry.set_code.upper(), entry.number, entry.card.rarity))
    ):
        yield f"Printing: {printing}"
    if legal := [name for name, status in entry.legalities.items() if status != "banned"]:
        yield f"Legal in: {', '.join(legal)}"
    if compiled.automated:
        yield "Automated: the game carries out all of its text."
    else:
        yield "Assisted: its controller carries out what was not read, with the manual tools."


def _heading(face: Face) -> str:
    size = f"{face.power}/{face.toughness}" if face.power is not None else ""
    loyalty = f"loyalty {face.loyalty}" if face.loyalty is not None else ""
    return "  ".join(filter(None, (face.name, face.mana_cost, face.type_line, size, loyalty)))
