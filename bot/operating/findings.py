"""A line of `durak-bot check`."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    OK = "ok"
    # The bot runs, but lacks something.
    WARN = "warn"
    # The bot would not start, or would hear nobody.
    FAIL = "FAIL"


class Finding(NamedTuple):
    verdict: Verdict
    point: str
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:<4}  {self.point}: {' '.join(self.text.split())}"
