"""The types of player that the expert tells apart."""

import math
from collections.abc import Mapping, Sequence

from bot.ai.styles import PERSONALITIES

PLAIN, STRONG = "plain", "strong"
# How common each is taken to be, before a move is seen.
PRIORS = {**dict.fromkeys(PERSONALITIES, 0.14), PLAIN: 0.14, STRONG: 0.3}
TYPES = tuple(PRIORS)
SURE = 0.9
FEWEST_GAMES = 5


def likeliest(odds: Mapping[str, float]) -> str:
    return max(odds, key=lambda name: odds[name])


def sure_type(odds: Mapping[str, float]) -> str | None:
    name = likeliest(odds)
    return name if odds[name] >= SURE else None


def usual_type(games: Sequence[Mapping[str, float]]) -> str | None:
    """One person's type, from the odds of each of their games. None before `FEWEST_GAMES`."""
    if len(games) < FEWEST_GAMES:
        return None
    # People vary, so no one game may rule a type out.
    return likeliest({name: sum(math.log(odds[name] / PRIORS[name] + 0.05) for odds in games) for name in TYPES})
