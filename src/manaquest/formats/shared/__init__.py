"""The mechanisms that several formats share."""
