"""Speed, memory and playing strength. Run one as `python -m benchmarks.NAME`."""
