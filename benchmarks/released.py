"""The expert against that of a release: `python -m benchmarks.released COMMAND ...`.

COMMAND runs the release's `durak-bot`, installed apart from this tree. It plays through its own `advise`.
"""

import argparse
import json
import random
import subprocess
import sys
import time
from collections.abc import Callable

from bot.ai import Effort, Tally, make_player
from bot.ai.arena import Outcome
from bot.engine import Deal, Game, Move, Rules, parse_move, shuffled_deck, write_record

# What either expert gets through in 200 ms, on the machine of the benchmarks.
PLAYOUTS = 18_000


def play(deal: Deal, seat: int, seed: int, released: Callable[[Game, int], Move]) -> Outcome:
    game, expert, thoughts = Game.start(deal), make_player("expert", Effort(playouts=PLAYOUTS), seed), []
    while waiting := game.position.waiting():
        view, started = game.view(waiting[0]), time.process_time()
        if len(view.legal) == 1:
            move = view.legal[0]
        elif view.seat == seat:
            move = expert.choose(view)
            thoughts.append(time.process_time() - started)
        else:
            move = released(game, waiting[0])
        game = game.play(move)
    assert game.position.result
    return Outcome(seat in game.position.result.fools, not game.position.result.fools, thoughts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("command", nargs=argparse.REMAINDER, metavar="COMMAND")
    args = parser.parse_args()
    if not args.command:
        parser.error("name the release's durak-bot command")
    command = [*args.command, "advise", "--playouts", str(PLAYOUTS), "--seed", str(args.seed)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as advisor:

        def released(game: Game, seat: int) -> Move:
            assert advisor.stdin and advisor.stdout
            print(json.dumps({**write_record(game), "seat": seat}), file=advisor.stdin, flush=True)
            return parse_move(json.loads(advisor.stdout.readline())["move"])

        tally = Tally()
        for number in range(1, (args.games + 1) // 2 + 1):
            rng = random.Random(f"{args.seed} {number}")
            deal = Deal(Rules(), 2, shuffled_deck(36, rng))
            tally.deals.append([play(deal, seat, rng.getrandbits(62), released) for seat in range(2)])
            if number % 50 == 0:
                print(f"  so far: {tally}", file=sys.stderr, flush=True)
    print(tally)


if __name__ == "__main__":
    main()
