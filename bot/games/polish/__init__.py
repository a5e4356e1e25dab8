"""Polish Durak, played from a ring of cards."""
