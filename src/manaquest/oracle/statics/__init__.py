"""What continuous effects do, in static abilities and with a duration alike."""
