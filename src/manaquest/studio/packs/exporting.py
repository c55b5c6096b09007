"""Gathers content files, and whatever of the user's own they need."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from manaquest.cards.errors import InputError
from manaquest.formats.checking import parse_any
from manaquest.library.content.shelf import Shelved, beneath
from manaquest.library.deck_lists import parse_deck_list, read_line
from manaquest.library.library import Library
from manaquest.library.names import fold
from manaquest.library.text_files import read_text
from manaquest.studio.documents import document_of, lent_names
from manaquest.studio.packs.files import MOST_FILES, Pack, PackedFile
from manaquest.studio.packs.references import Reference, references


def gather(library: Library, paths: Sequence[Path], title: str = "") -> Pack:
    """Built-in content and real cards are left out: whoever imports it has their own."""
    gatherer = _Gatherer(library)
    for path in paths:
        on_shelf = path.absolute().is_relative_to(gatherer.home)
        gatherer.add(gatherer.home if on_shelf else path.parent.absolute(), path.absolute())
    files = tuple(PackedFile(name, text) for name, text in gatherer.texts.items())
    return Pack(title=title or parse_any(files[0].text, paths[0]).title, files=files)


class _Gatherer:
    def __init__(self, library: Library) -> None:
        self.library, self.home = library, library.shelf.own_folder.absolute()
        self.texts: dict[str, str] = {}
        self.own: list[tuple[Shelved, set[str]]] = []
        for item in (item for item in library.shelf if not item.built_in):
            with suppress(InputError):
                lent = lent_names(item.kind, document_of(read_text(item.path)) or {})
                self.own.append((item, set(map(fold, lent))))

    def add(self, root: Path, path: Path) -> None:
        name, text = path.relative_to(root).as_posix(), read_text(path)
        if name in self.texts:
            if self.texts[name] != text:
                raise InputError(f"Two different files are called {name}. Rename one.")
            return
        if len(self.texts) == MOST_FILES:
            raise InputError(f"That needs over {MOST_FILES} files, the most that a pack may have.")
        self.texts[name] = text
        if path.suffix == ".toml":
            defined = {fold(spec.name) for spec in parse_any(text, path).value.cards}
            needs = references(name, text)
        else:
            listed = parse_deck_list(text, self.library, name).lines
            defined, needs = set(), (Reference(line.name, ("cards",)) for line in listed)
        for need in needs:
            if need.file:
                self.add(root, beneath(root, need.file))
            for item in () if need.file else self._lenders(need, defined):
                self.add(self.home, item.path.absolute())

    def _lenders(self, need: Reference, defined: set[str]) -> Iterator[Shelved]:
        names = {fold(need.word), fold(re.sub(r"^\d+x?\s+", "", need.word))}
        if need.kinds == ("cards",):
            with suppress(InputError):
                card = read_line(need.word, self.library.find).card
                names = {fold(card.front.name)} if card else names
        for item, lent in self.own:
            fits = not need.kinds or item.kind in need.kinds
            if fits and (item.id in (need.word, need.word.lower()) or lent & (names - defined)):
                yield item
