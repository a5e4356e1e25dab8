"""Quick match: games between strangers."""
