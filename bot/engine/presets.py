"""The named variants, each a change to the default rules."""

import re
import unicodedata
from dataclasses import dataclass, replace

from bot.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Preset:
    key: str
    names: tuple[str, ...]
    base: Rules
    # Teams of two, so their number follows the number of players.
    in_pairs: bool = False

    def rules(self, players: int = 4) -> Rules:
        return paired(self.base, players) if self.in_pairs else self.base


PRESETS = {
    preset.key: preset
    for preset in (
        Preset("podkidnoy", ("podkidnoy", "подкидной"), Rules()),
        Preset("simple", ("simple", "простой"), Rules(throw_in="none")),
        Preset("perevodnoy", ("perevodnoy", "переводной"), Rules(transfer=True)),
        Preset("jokers", ("jokers", "с джокерами", "джокеры", "джокерами"), Rules(deck=54)),
        Preset("pairs", ("pairs", "парный", "пары", "пара на пару"), Rules(teams=2), in_pairs=True),
        Preset("teams", ("team against team", "teams", "команда на команду", "командный"), Rules(teams=2)),
        Preset("japanese", ("japanese", "японский"), Rules(spades=True)),
        Preset("round", ("round", "круговой", "круглый"), Rules(rotate_hands=True)),
        Preset("armenian", ("armenian", "армянский"), Rules(blind_lead=True)),
        Preset("american", ("american", "американский"), Rules(self_throw=True)),
    )
}


def paired(rules: Rules, players: int) -> Rules:
    """`rules` with as many teams of two as `players` need."""
    return replace(rules, teams=min(max(2, (players + 1) // 2), rules.max_players // 2))


def find_presets(text: str) -> list[Preset]:
    """The presets that `text` names or begins to name. One means that the name is clear."""
    wanted = " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text).casefold().replace("ё", "е")))
    wanted = re.sub(r"^(дурак|durak) | (дурак|durak)$", "", wanted)
    wanted = re.sub(r"(?<=no)[ij]$", "y", wanted)
    if not wanted:
        return []
    exact = [preset for preset in PRESETS.values() if wanted in preset.names]
    return exact or [preset for preset in PRESETS.values() if any(name.startswith(wanted) for name in preset.names)]


def preset_of(rules: Rules, players: int) -> Preset | None:
    """The preset that gives exactly these rules, or None for house rules."""
    for preset in PRESETS.values():
        if preset.rules(players) == rules:
            return preset
    return None
