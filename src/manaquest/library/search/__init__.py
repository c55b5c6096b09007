"""Finding cards with the search syntax of Scryfall."""
