"""The longest runs of taken bouts in each preset: `python -m benchmarks.stalls [PRESET ...]`."""

import argparse
import random
from itertools import groupby

from bot.ai import Effort, make_player
from bot.ai.arena import play_game
from bot.engine import Deal, Game, shuffled_deck
from bot.engine.events import BoutEnded
from bot.engine.presets import PRESETS

TOO_LONG = 20


def longest_run(game: Game) -> int:
    bouts = (event.taken for event in game.history if isinstance(event, BoutEnded))
    return max((len(list(run)) for taken, run in groupby(bouts) if taken), default=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", metavar="PRESET", help=f"default: all of {', '.join(PRESETS)}")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--playouts", type=int, default=200, help="for each of the expert's moves")
    parser.add_argument("--players", type=int, default=2, help="four where the preset has teams")
    args = parser.parse_args()
    for key in args.presets or PRESETS:
        players = 4 if PRESETS[key].rules(4).teams else args.players
        rules, runs = PRESETS[key].rules(players), []
        for number in range(args.games):
            deal = Deal(rules, players, shuffled_deck(rules.deck, random.Random(number // 2)))
            names = ["expert" if seat % 2 == number % 2 else "medium" for seat in range(players)]
            game, _ = play_game(deal, [make_player(name, Effort(playouts=args.playouts), number) for name in names])
            runs.append(longest_run(game))
        print(
            f"{key}: longest run {max(runs)}, games with {TOO_LONG}: {sum(run >= TOO_LONG for run in runs)}", flush=True
        )


if __name__ == "__main__":
    main()
