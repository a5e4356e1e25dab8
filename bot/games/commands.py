"""The commands `replay`, `advise` and `arena`, for any game. Durak's own part is in `bot.ai.commands`."""

import random
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import cache
from typing import Any

from bot.ai import commands as durak
from bot.engine import DurakError, NotationError
from bot.engine.presets import PRESETS
from bot.engine.records import game_of, required_field
from bot.games.protocol import GameType
from bot.games.registry import GAMES, find_variants
from bot.games.seeded.arena import OWN_NAMES, SeededMatch, choose, player_name
from bot.games.seeded.game_type import SeededType

add_advise_arguments = durak.add_advise_arguments


def replay(record: object) -> dict[str, Any]:
    game = _type_of(record)
    assert isinstance(record, dict)
    return game.read(record).position()


def advisor(args: Namespace) -> Callable[[object], dict[str, str]]:
    """A function from a parsed record, with the key `seat`, to the answer for it."""
    effort = durak.effort_of(args)
    advise_durak = cache(lambda: durak.advisor(args))
    if args.level.lower() not in OWN_NAMES:
        # A wrong level is a wrong call, whatever the records.
        advise_durak()

    def advise(record: object) -> dict[str, str]:
        game = _type_of(record)
        if not isinstance(game, SeededType):
            return advise_durak()(record)
        assert isinstance(record, dict)
        state, seat = game.read(record), required_field(record, "seat", int)
        if not 0 <= seat < state.players:
            raise DurakError(f'"seat" must be from 0 to {state.players - 1}')
        if not state.legal(seat):
            raise DurakError(f"seat {seat} has no move to make" if state.waiting else "the game is over")
        move = choose(game, player_name(game, args.level), state.view(seat), effort, random.Random(args.seed))
        return {"move": f"{seat} {move}"}

    return advise


def add_arena_arguments(parser: ArgumentParser) -> None:
    durak.add_arena_arguments(parser)
    about = f"default: durak, or the game that --preset names; the others' players are {', '.join(OWN_NAMES)}"
    parser.add_argument("--game", choices=GAMES, help=about)


def run_arena(args: Namespace) -> int:
    named = find_variants(args.preset)
    game = GAMES[args.game or named[0].game] if args.game or len(named) == 1 else None
    if not isinstance(game, SeededType):
        presets = [PRESETS[variant.key] for variant in named if variant.key in PRESETS]
        if len(presets) != 1:
            raise DurakError(f"--preset {args.preset[:40]!r} names no single preset; presets: {', '.join(PRESETS)}")
        return durak.run_arena(args, presets[0])
    options: dict[str, Any] = {key: values[0] for key, values in game.options.items()} | durak.given_rules(args)
    players = 2 if args.players is None else args.players
    game.check(options, players)
    games, effort, seed = durak.bounded(args, "games"), durak.effort_of(args), durak.seed_of(args)
    match = SeededMatch(game, args.first, args.second, games, options, players, effort, seed)
    return durak.report_match(args, match, players, seed, {"game": game.key, **options})


def _type_of(record: object) -> GameType:
    key = game_of(record)
    if key not in GAMES:
        raise NotationError(f"{key[:40]!r} is not a game; games: {', '.join(GAMES)}")
    return GAMES[key]
