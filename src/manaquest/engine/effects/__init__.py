"""The handlers of one-shot effects."""
