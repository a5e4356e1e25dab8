"""Durak's variants: the engine's presets, with their words."""

from bot.engine.presets import PRESETS
from bot.games.protocol import Variant
from bot.i18n import later

KEY = "durak"

_WORDS = {
    "podkidnoy": (later("Podkidnoy"), later("the classic: everybody throws in")),
    "simple": (later("Simple"), later("nobody throws in")),
    "perevodnoy": (later("Perevodnoy"), later("the defender may pass the attack on")),
    "jokers": (later("Jokers"), later("54 cards; a joker beats its colour")),
    "pairs": (later("Pairs"), later("teams of two")),
    "teams": (later("Team against team"), later("two teams of any size")),
    "japanese": (later("Japanese"), later("only spades beat spades")),
    "round": (later("Round"), later("hands move on after each bout")),
    "armenian": (later("Armenian"), later("you may lead blind from the stock")),
    "american": (later("American"), later("the defender may throw in too")),
}

VARIANTS = {
    key: Variant(
        key, KEY, *_WORDS[key], preset.names, preset.base.to_dict() | ({"in_pairs": True} if preset.in_pairs else {})
    )
    for key, preset in PRESETS.items()
}
VARIANTS["epaulettes"] = Variant(
    "epaulettes",
    KEY,
    later("Epaulettes"),
    later("Podkidnoy with the epaulette ladder"),
    ("epaulettes", "epaulets", "с погонами", "погоны", "погонами"),
    {"ladder": True},
    listed=False,
)
