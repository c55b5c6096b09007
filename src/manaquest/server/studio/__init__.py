"""The studio, for the browser."""
