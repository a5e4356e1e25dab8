"""What a table needs of any game, and a folder for each game."""
