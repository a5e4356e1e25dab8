"""The game on bit masks, compiled by numba. Importing anything here imports numba."""
