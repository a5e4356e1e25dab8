"""Keeping each screen of a table at the newest state."""
