"""A person's own type of play, for their statistics."""

from bot.i18n import Words, later

OWN_TYPES = {
    "trump-collector": later("🔎 Style: hoards trumps, and takes sooner than spend one"),
    "high-collector": later("🔎 Style: keeps court cards and aces"),
    "pair-collector": later("🔎 Style: saves up pairs and leads them"),
    "small-attacker": later("🔎 Style: floods the defender with low cards"),
    "plain": later("🔎 Style: plain, the lowest card first"),
    "strong": later("🔎 Style: strong, with no habit to play against"),
}


def own_type_line(t: Words, kind: str) -> str:
    return t(OWN_TYPES[kind])
