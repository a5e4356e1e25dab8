"""Two-player playouts a second on one core: `python -m benchmarks.playouts`.

Each samples the hidden cards and plays a whole game from the first lead. The engine doing the same is the yardstick.
"""

import argparse
import random
import time
from collections.abc import Callable

from bot.ai import make_player
from bot.ai.analysis import Analysis
from bot.ai.arena import play_game
from bot.ai.bridge import trained_weights
from bot.ai.player import Budget, Effort
from bot.ai.search import EARLY, trace_for
from bot.ai.searchers import load_kernel
from bot.engine import Deal, Game, Rules, shuffled_deck


def rate(seconds: float, play: Callable[[Deal], int]) -> float:
    """`play` takes a deal and says how many playouts it made."""
    rng, made, started = random.Random(0), 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        made += play(Deal(Rules(), 2, shuffled_deck(36, rng)))
    return made / spent


def on_engine(deal: Deal) -> int:
    play_game(deal, [make_player("baseline")] * 2)
    return 1


def on_kernel(trace: float | None) -> Callable[[Deal], int]:
    def play(deal: Deal) -> int:
        game = Game.start(deal)
        view = game.view(game.position.waiting()[0])
        analysis, move = Analysis(view, trained_weights(), random.Random(0)), view.legal[:1]
        if trace is None:
            return len(analysis.plain_playouts(move, 2000))
        return len(analysis.playouts(move, 2000, Budget(Effort()), trace))

    return play


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="of processor time, for each kind")
    seconds = parser.parse_args().seconds
    load_kernel()
    kinds = {
        "engine, baseline's play": on_engine,
        "kernel, baseline's play": on_kernel(None),
        "kernel, learned policy": on_kernel(1),
        "kernel, learned policy, cut short by the critic": on_kernel(trace_for(EARLY)),
    }
    for name, play in kinds.items():
        print(f"{name}: {rate(seconds, play):,.0f} a second")


if __name__ == "__main__":
    main()
