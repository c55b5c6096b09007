"""The soak: every automated card is used, and many duels are played, to find engine errors."""
