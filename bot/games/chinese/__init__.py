"""Chinese Durak, also called Shithead or Palace."""
