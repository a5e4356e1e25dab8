"""The parts of `benchmarks.tune`."""
