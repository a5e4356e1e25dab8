from tests.support.simulated import simulate  # noqa: F401
