"""The card database, and the readers of card data, decks and content files."""
