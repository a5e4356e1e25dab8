"""Cups: sign-up, rounds by score, a final and a champion."""
