"""The card database, and the readers of card data, decks and content files.

- `library.Library`: `card(name)`, `entry(name)`, iteration, and `shelf`, which finds content by id.
- `decks`: `load_deck` and `parse_deck`; `named_card` and `listed_cards` inside a content file.
- `deck_lists`, `deck_exports` and `legality`: other programs' files, and what makes a deck illegal.
- `content.reader`: subclass `Content` for a kind of file, and read it with `shelf.read`.
- `card_data`: `import_cards` and `sync_cards`.
"""
