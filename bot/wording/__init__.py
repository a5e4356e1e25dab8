"""What every front end says of a table, in plain text. Names come in ready for wherever the words go."""
