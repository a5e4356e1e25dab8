"""The named variants, each a change to the default rules."""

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
