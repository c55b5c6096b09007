"""The soak: every automated card is used, and many games are played, to find engine errors."""
