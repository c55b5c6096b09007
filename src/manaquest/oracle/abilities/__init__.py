"""Whole abilities and their costs."""
