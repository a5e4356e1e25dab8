"""Czech Durak, or «101»."""
