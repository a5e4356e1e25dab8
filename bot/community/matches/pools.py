"""Finding a pool by what people type."""

import re

from bot.games import find_variants
from bot.model.search import POOLS, Pool

_FOUR = re.compile(r"\b((for|на) )?(4|four|вчетвером|четверых|четверо|четыре)\b")
_TWO = re.compile(r"\b((for|на) )?(2|two|вдво[её]м|двоих|двое|1 ?(на|[xхv]) ?1)\b")


def find_pool(text: str) -> Pool | None:
    """A variant, a number of players, or both: «переводной», "4", «подкидной вчетвером»."""
    rest, fours = _FOUR.subn("", text.casefold())
    rest = _TWO.sub("", rest).strip()
    variants = [variant.key for variant in find_variants(rest)]
    fitting = (pool for pool in POOLS.values() if pool.seats == (4 if fours else 2))
    return next((pool for pool in fitting if not rest or pool.variant in variants), None) if text.strip() else None
