"""Encounters made to order, for the browser."""
