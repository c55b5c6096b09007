"""A table outside its game: setting it up, seating people, storing it, and keeping it in memory."""
