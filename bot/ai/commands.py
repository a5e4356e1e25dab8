"""The commands `advise` and `arena` for Durak, and the flags that every game shares."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping

from bot.ai.arena import AnyMatch, Match, Tally, play_match
from bot.ai.player import Effort
from bot.ai.roster import NAMES, check_playable, make_player, player_name
from bot.engine import DurakError, read_record
from bot.engine.presets import PRESETS, Preset
from bot.engine.records import required_field

MOST = {"think_ms": 3_600_000, "playouts": 100_000_000, "games": 10_000_000, "jobs": 256}


def add_advise_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--level", default="expert", metavar="L", help=f"{', '.join(NAMES)} (default: expert)")
    _add_effort_arguments(parser)


def advisor(args: Namespace) -> Callable[[object], dict[str, str]]:
    """A function from a parsed record, with the key `seat`, to the answer for it."""
    name, effort = player_name(args.level), effort_of(args)
    check_playable(name)

    def advise(record: object) -> dict[str, str]:
        game = read_record(record)
        assert isinstance(record, dict)
        seat = required_field(record, "seat", int)
        if not 0 <= seat < game.deal.players:
            raise DurakError(f'"seat" must be from 0 to {game.deal.players - 1}')
        view = game.view(seat)
        if not view.legal:
            raise DurakError("the game is over" if view.result else f"seat {seat} has no move to make")
        # A new player for each line, so that no answer depends on the lines before it.
        return {"move": str(make_player(name, effort, args.seed).choose(view))}

    return advise


def add_arena_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("first", metavar="A", help=f"plays one seat or team: {', '.join(NAMES)}, or module:Class")
    parser.add_argument("second", metavar="B", help="plays the other seats")
    parser.add_argument("--games", type=int, default=200, metavar="N", help="rounded up to whole deals (default: 200)")
    parser.add_argument("--players", "--seats", type=int, metavar="N", help="default: 2, or two for each team")
    parser.add_argument("--preset", default="podkidnoy", metavar="NAME", help=", ".join(PRESETS))
    parser.add_argument(
        "--rule", action="append", default=[], metavar="OPTION=VALUE", help="such as deck=52; may be repeated"
    )
    parser.add_argument("--jobs", type=int, metavar="N", help="processes (default: one for each core)")
    _add_effort_arguments(parser)


def run_arena(args: Namespace, preset: Preset) -> int:
    rules = preset.rules(args.players or 4).with_options(given_rules(args))
    players = 2 * (rules.teams or 1) if args.players is None else args.players
    match = Match(args.first, args.second, bounded(args, "games"), rules, players, effort_of(args), seed_of(args))
    rules.check(players)
    return report_match(args, match, players, match.seed, rules.to_dict())


def seed_of(args: Namespace) -> int:
    return int.from_bytes(os.urandom(4)) if args.seed is None else int(args.seed)


def report_match(args: Namespace, match: AnyMatch, players: int, seed: int, rules: Mapping[str, object]) -> int:
    from rich.console import Console
    from rich.progress import Progress

    jobs = _cores() if args.jobs is None else bounded(args, "jobs")
    if ":" in args.first + args.second:
        # As `python -m` does, so that a player of one's own is found in the working folder.
        sys.path.append(os.getcwd())
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Playing", total=match.deals)

        def advance(tally: Tally) -> None:
            bar.update(task, completed=len(tally.deals))

        tally = play_match(match, jobs, advance)
    print(f"{args.first} against {args.second}: {players} players, rules {json.dumps(rules)}, seed {seed}")
    print(tally)
    print("Brackets hold 95% intervals. A draw scores half.")
    return 0


def _add_effort_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--think-ms", type=int, metavar="N", help="the most time for a move (default: THINK_MS)")
    parser.add_argument("--playouts", type=int, metavar="N", help="the most playouts for a move, instead of a time")
    parser.add_argument("--seed", type=int, metavar="N", help="with --playouts, makes every move repeatable")


def effort_of(args: Namespace) -> Effort:
    if args.playouts is None:
        return Effort(args.default_think_ms if args.think_ms is None else bounded(args, "think_ms"))
    if args.think_ms is not None:
        raise DurakError("give --think-ms or --playouts, not both")
    return Effort(playouts=bounded(args, "playouts"))


def bounded(args: Namespace, name: str) -> int:
    value: int = getattr(args, name)
    if not 1 <= value <= MOST[name]:
        raise DurakError(f"--{name.replace('_', '-')} must be from 1 to {MOST[name]:,}, not {value}")
    return value


def given_rules(args: Namespace) -> dict[str, object]:
    options: dict[str, object] = {}
    for text in args.rule:
        name, equals, value = (part.strip() for part in text.lower().partition("="))
        if not equals:
            raise DurakError(f"--rule takes OPTION=VALUE, such as transfer=true, not {text[:40]!r}")
        try:
            options[name.replace("-", "_")] = json.loads(value[:40])
        except ValueError:
            options[name.replace("-", "_")] = value
    return options


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
