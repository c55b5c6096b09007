"""The card library as the browser uses it."""
