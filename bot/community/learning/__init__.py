"""Lessons, the daily puzzle, and the ladder of computer levels."""
