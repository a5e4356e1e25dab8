"""How Durak looks in the chat."""
