"""What spans tables: people, ratings and boards."""
