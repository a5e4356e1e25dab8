"""The expert against that of a release: `python -m benchmarks.released [COMMAND ...]`.

It plays through its own `advise`, with the same time a move. COMMAND runs its `durak-bot`, installed apart from this
tree. Without one, the last release is taken from this repository's history, and each side's clock counts only its own
processor time, so that a busy machine changes nothing.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from benchmarks.all_seeing import all_seeing_move
from bot.ai import Effort, Tally, make_player
from bot.ai.arena import Outcome
from bot.engine import Deal, Game, Move, Rules, parse_move, shuffled_deck, write_record
from harness.release import LAST_RELEASE, checkout

# Rules, players and games. Today's expert has one side, and the release all the others.
TABLES = {"two": (Rules(), 2, 2000), "four": (Rules(), 4, 1000), "pairs": (Rules(teams=2), 4, 1000)}
Mover = Callable[[Game, int], Move]
ON_PROCESSOR_TIME = "import time; time.perf_counter = time.process_time; import bot.cli; bot.cli.main()"


@contextmanager
def released_expert(installed: list[str], think_ms: int, seed: int) -> Iterator[Mover]:
    folder = None if installed else checkout(LAST_RELEASE)
    program = installed or [sys.executable, "-c", ON_PROCESSOR_TIME]
    command = [*program, "advise", "--think-ms", str(think_ms), "--seed", str(seed)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=folder) as advisor:

        def move(game: Game, seat: int) -> Move:
            assert advisor.stdin and advisor.stdout
            print(json.dumps({**write_record(game), "seat": seat}), file=advisor.stdin, flush=True)
            return parse_move(json.loads(advisor.stdout.readline())["move"])

        yield move


def todays_expert(effort: Effort, seed: int, sees_all: bool) -> Mover:
    expert, rng = make_player("expert", effort, seed), random.Random(seed)
    if sees_all:
        return lambda game, seat: all_seeing_move(game, seat, effort, rng)
    return lambda game, seat: expert.choose(game.view(seat))


def play(deal: Deal, side: int, ours: Mover, theirs: Mover) -> Outcome:
    game, thoughts = Game.start(deal), list[float]()
    while waiting := game.position.waiting():
        seat, started = waiting[0], time.perf_counter()
        move, *others = game.view(seat).legal
        if others and deal.rules.team(seat) == side:
            move = ours(game, seat)
            thoughts.append(time.perf_counter() - started)
        elif others:
            move = theirs(game, seat)
        game = game.play(move)
    assert game.position.result
    return Outcome(side in game.position.result.fools, not game.position.result.fools, thoughts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", choices=TABLES, default="two")
    parser.add_argument("--games", type=int, help="instead of the table's own number")
    parser.add_argument("--think-ms", type=int, default=200)
    parser.add_argument("--sees-all", action="store_true", help="the ceiling: today's expert sees every card")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("command", nargs=argparse.REMAINDER, metavar="COMMAND")
    args = parser.parse_args()
    rules, players, games = TABLES[args.table]
    tally, sides = Tally(), rules.teams or players
    if not args.command:
        time.perf_counter = time.process_time
    with released_expert(args.command, args.think_ms, args.seed) as theirs:
        ours = todays_expert(Effort(args.think_ms), args.seed, args.sees_all)
        for number in range(-(-(args.games or games) // sides)):
            deal = Deal(rules, players, shuffled_deck(rules.deck, random.Random(f"{args.seed} {number}")))
            tally.deals.append([play(deal, side, ours, theirs) for side in range(sides)])
            if len(tally.deals) % 25 == 0:
                print(f"  so far: {tally}", file=sys.stderr, flush=True)
    whole, released = time.process_time(), os.times().children_user + os.times().children_system
    print(f"{tally}; processor time in all {whole:.0f} s, and the release's {released:.0f} s")


if __name__ == "__main__":
    main()
