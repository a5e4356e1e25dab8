import subprocess
import sys

import pytest

from bot.ai.searchers import load_kernel


@pytest.fixture(scope="session", autouse=True)
def kernel():
    """Compiled as the bot has it compiled, so that every test and every bot it starts finds a warm cache."""
    subprocess.run([sys.executable, "-m", "bot.ai.warmup"], check=True)
    load_kernel()
