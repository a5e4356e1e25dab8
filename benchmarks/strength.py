"""How strong the computer players are: `python -m benchmarks.strength [MATCH ...]`."""

import argparse
import sys
from dataclasses import replace

from bot.ai import Effort, Match, Tally, play_match
from bot.engine import Rules

MATCHES = {
    "baseline": Match("expert", "baseline", 2000),
    "flat": Match("expert", "flat", 1000),
    "four": Match("expert", "baseline", 1000, players=4),
    "perevodnoy": Match("expert", "baseline", 1000, Rules(transfer=True)),
    "pairs": Match("expert", "baseline", 400, Rules(teams=2), players=4),
    "expert-hard": Match("expert", "hard", 400),
    "hard-medium": Match("hard", "medium", 1000),
    "medium-easy": Match("medium", "easy", 1000),
    "easy-baseline": Match("easy", "baseline", 1000),
    "medium-baseline": Match("medium", "baseline", 1000),
    "hard-baseline": Match("hard", "baseline", 1000),
    "flat-baseline": Match("flat", "baseline", 1000),
    "expert-pair-collector": Match("expert", "pair-collector", 400),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", metavar="MATCH", help=f"default: all of {', '.join(MATCHES)}")
    parser.add_argument("--games", type=int, help="instead of each match's own number")
    parser.add_argument("--think-ms", type=int, default=200)
    parser.add_argument("--playouts", type=int, help="instead of a time, so that a busy machine changes nothing")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if unknown := set(args.matches) - MATCHES.keys():
        parser.error(f"unknown match {', '.join(sorted(unknown))}; matches: {', '.join(MATCHES)}")

    def show_progress(tally: Tally) -> None:
        if len(tally.deals) % 50 == 0:
            print(f"  so far: {tally}", file=sys.stderr, flush=True)

    effort = Effort(args.think_ms, args.playouts)
    for name in args.matches or MATCHES:
        match = MATCHES[name]
        match = replace(match, games=args.games or match.games, effort=effort, seed=args.seed)
        print(f"{name}: {play_match(match, args.jobs, show_progress)}", flush=True)


if __name__ == "__main__":
    main()
