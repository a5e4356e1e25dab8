"""Where numba comes with the bot, and what works without it."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("system", "machine", "python", "has_wheel"),
    [
        ("linux", "x86_64", "3.11", True),
        ("linux", "aarch64", "3.15", True),
        ("darwin", "arm64", "3.13", True),
        ("win32", "AMD64", "3.11", True),
        ("win32", "ARM64", "3.12", True),
        ("win32", "ARM64", "3.11", False),
        ("darwin", "x86_64", "3.13", False),
        ("linux", "armv7l", "3.11", False),
        ("freebsd14", "amd64", "3.11", False),
        ("linux", "x86_64", "3.16", False),
    ],
)
def test_numba_is_asked_for_exactly_where_it_has_a_wheel(system, machine, python, has_wheel):
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    platform = {"sys_platform": system, "platform_machine": machine}
    platform |= {"python_version": python, "python_full_version": f"{python}.0"}
    for lines in (declared, (ROOT / "requirements.txt").read_text().splitlines()):
        [numba] = [Requirement(line) for line in lines if line.startswith("numba")]
        assert numba.marker.evaluate(platform) == has_wheel
