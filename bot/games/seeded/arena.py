"""Matches between a game's computer players, with every deal played from each seat."""

import random
import time
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from bot.ai.arena import Outcome
from bot.ai.cache import has_numba
from bot.ai.player import Budget, Effort
from bot.ai.roster import NAMES
from bot.engine import DurakError
from bot.games.protocol import Options
from bot.games.seeded.game_type import SeededType
from bot.games.seeded.opponents import SEARCHERS
from bot.games.seeded.state import SeededGame
from bot.games.seeded.view import SeededView

OWN_NAMES = ("random", "plain", "search")


def player_name(game: SeededType, text: str) -> str:
    """One of `OWN_NAMES`, for which a Durak player's name does too. The searcher waits here for its kernel."""
    name = "-".join(text.lower().replace("_", " ").split())
    if name not in (*OWN_NAMES, *NAMES):
        raise DurakError(f"unknown player {text[:40]!r}; players of {game.key}: {', '.join((*OWN_NAMES, *NAMES))}")
    if name not in SEARCHERS:
        return "random" if name == "random" else "plain"
    if not has_numba():
        raise DurakError(f"the player {name!r} needs numba, which is not installed; plain and random play without it")
    import_module(game.players.kernel).load_kernel()
    return "search"


def choose(game: SeededType, player: str, view: SeededView, effort: Effort, rng: random.Random) -> str:
    if player == "search":
        return game.players.search(view, Budget(effort), rng.getrandbits(62)).text
    return rng.choice(view.legal) if player == "random" else game.players.plain(view).text


@dataclass(frozen=True, slots=True)
class SeededMatch:
    """`first` plays one seat, and `second` all the others."""

    game: SeededType
    first: str
    second: str
    games: int
    options: Options
    players: int
    effort: Effort
    seed: int

    @property
    def deals(self) -> int:
        return -(-self.games // self.players)

    def prepare(self) -> None:
        for name in (self.first, self.second):
            player_name(self.game, name)

    def play_deal(self, number: int) -> list[Outcome]:
        rng = random.Random(f"{self.seed} {number}")
        first, second = player_name(self.game, self.first), player_name(self.game, self.second)
        record = {"rules": dict(self.options), "players": self.players, "seed": f"{rng.getrandbits(128):032x}"}
        start, seats = self.game.read(record), range(self.players)
        return [self._play(start, [first if seat == ours else second for seat in seats], ours, rng) for ours in seats]

    def _play(self, state: SeededGame[Any], players: Sequence[str], ours: int, rng: random.Random) -> Outcome:
        thoughts = []
        while not (standings := state.standings()):
            seat = state.waiting[0]
            move, *others = state.legal(seat)
            if others:
                started = time.perf_counter()
                move = choose(self.game, players[seat], state.view(seat), self.effort, rng)
                if seat == ours:
                    thoughts.append(time.perf_counter() - started)
            state = state.play(seat, move)
        return Outcome(standings[ours].fool, standings[ours].drew, thoughts)
