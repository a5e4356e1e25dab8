"""The words for Durak beyond its moves: options, rules and the coach."""
