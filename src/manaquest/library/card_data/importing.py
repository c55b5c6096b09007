"""Reads a file of real cards into the database: all of it, or nothing."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from manaquest.cards.errors import InputError
from manaquest.library.card_data import mtgjson, scryfall
from manaquest.library.card_data.files import DamagedFileError, objects_in
from manaquest.library.card_data.printed import Found
from manaquest.library.database import CardDatabase
from manaquest.library.text_files import unreadable


class Progress(Struct, frozen=True):
    """`done` of `total` bytes, or seconds for a wait. `total` is None where it is not known."""

    stage: Literal["downloading", "waiting", "reading"]
    done: int
    total: int | None


OnProgress = Callable[[Progress], object]


class ImportReport(Struct):
    """`cards` were in the file, and `total` are now in the database.

    `not_cards` counts tokens and the like; `unreadable` names each object left out, and why.
    """

    cards: int = 0
    total: int = 0
    not_cards: int = 0
    unreadable: list[str] = []


def import_cards(
    database: CardDatabase,
    path: Path,
    on_progress: OnProgress | None = None,
    *,
    name: str = "",
    notes: Mapping[str, str] | None = None,
) -> ImportReport:
    """Add a file's cards, renewing those of the same name. `notes` are stored with them."""
    name = name or str(path)
    report = ImportReport()
    try:
        file = path.open("rb")
    except OSError as error:
        raise unreadable(path, error) from error
    with file, database.updating() as update:
        size = os.fstat(file.fileno()).st_size
        if not size:
            raise InputError(f"{name} is empty, or is no ordinary file.")
        try:
            for count, found in enumerate(_cards(objects_in(file), report)):
                update.add(*found)
                if on_progress and count % 250 == 0:
                    on_progress(Progress("reading", file.tell(), size))
        except DamagedFileError as error:
            place = f" after {len(update.names):,} cards" if update.names else ""
            raise InputError(f"Cannot read {name}{place}: {error}. No card was changed.") from None
        if not update.names:
            cause = f" ({report.unreadable[0]})" if report.unreadable else ""
            raise InputError(
                f"{name} holds no playable cards{cause}. "
                "Give a card file of MTGJSON or Scryfall, such as AtomicCards.json."
            )
        for key, value in (notes or {}).items():
            update.note(key, value)
    if on_progress:
        on_progress(Progress("reading", size, size))
    report.cards, report.total = len(update.names), database.count()
    return report


def _cards(objects: Iterable[Any], report: ImportReport) -> Iterator[Found]:
    """One odd card must not keep 30,000 others out, so it is reported and passed over."""
    faces = mtgjson.FaceCollector()
    for number, value in enumerate(objects, start=1):
        try:
            found = _read(value, faces)
        except msgspec.ValidationError as error:
            name = value.get("name") if isinstance(value, dict) else None
            label = f'object {number} ("{name}")' if name else f"object {number}"
            report.unreadable.append(f"{label}: {error}")
            continue
        report.not_cards += found is None
        yield from found or ()
    for card in faces.finish():
        if isinstance(card, str):
            report.unreadable.append(f'"{card}": one of its faces is missing')
        else:
            yield card


def _read(value: object, faces: mtgjson.FaceCollector) -> list[Found] | None:
    if isinstance(value, dict) and scryfall.is_card_object(value):
        found = scryfall.read_card(value)
        return None if found is None else [found]
    if isinstance(value, dict) and mtgjson.is_face_object(value):
        return faces.add(value)
    raise msgspec.ValidationError("it is no card")
