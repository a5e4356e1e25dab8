import subprocess
import sys


def test_the_engine_needs_only_the_standard_library():
    code = "import sys; before = set(sys.modules); import bot.engine.presets; print(*set(sys.modules) - before)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"bot"}
