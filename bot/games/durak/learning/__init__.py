"""Positions to learn from: the lessons and the daily puzzle, with an exact solver that needs no compiling."""
