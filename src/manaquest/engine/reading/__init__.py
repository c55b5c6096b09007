"""The handlers of the nodes that read the game: selectors, filters, quantities and conditions."""
