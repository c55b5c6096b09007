"""Verb phrases that happen once."""
