"""Packs: content files, and all of the user's that they need, as one file to pass round."""
