"""Train the policy and the critic: `python -m benchmarks.tune --from-commit 0b2cc38 --out bot/ai/weights.npy`.

Every seat is played by the policy itself, and its teacher is the search: see `benchmarks/training/lessons.py`.
"""

import argparse
import math
import random
import time
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import numpy as np

from benchmarks.training.gradients import ascend
from benchmarks.training.lessons import Method, against_baseline, learn, new_desk
from benchmarks.training.origins import fresh_weights, inherit, span
from bot.ai.bridge import aligned, encode_setup
from bot.ai.kernel import rows
from bot.ai.kernel.jit import Array
from bot.engine import Deal, Rules, RulesError, shuffled_deck
from bot.engine.rules import OPTIONS
from harness.release import checkout

TABLES = 10_000
# Rules, players, and the share of games. The rest have random options.
COMMON_TABLES = [
    (Rules(), 2, 0.52),
    (Rules(transfer=True), 2, 0.10),
    (Rules(hand=5), 2, 0.01),
    (Rules(), 3, 0.05),
    (Rules(), 4, 0.09),
    (Rules(transfer=True), 4, 0.01),
    (Rules(), 5, 0.01),
    (Rules(), 6, 0.01),
    (Rules(teams=2), 4, 0.11),
    (Rules(teams=2), 6, 0.01),
    (Rules(deck=52, hand=5, teams=2), 10, 0.003),
]
# Shares of the time. The critic's step grows to its full size first, and only then the policy's.
CRITIC_WARMING, POLICY_WAITING, POLICY_WARMING = 0.002, 0.02, 0.02
# What a logit stands for, at the start and at the end. An unsure policy goes on trying the moves that it dislikes.
FIRST_WORTH, LAST_WORTH = 0.008, 0.004
REPORT_SECONDS = 60


def random_table(rng: random.Random) -> tuple[Rules, int]:
    while True:
        # The kernel plays only the honest game.
        varied = [name for name in OPTIONS if name != "cheating" and rng.random() < 0.35]
        rules = Rules(**{name: rng.choice(OPTIONS[name]) for name in varied})
        players = rng.choice([2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 6, 6, 7, 8, 10])
        try:
            rules.check(players)
        except RulesError:
            continue
        return rules, players


def setups_for(tables: list[tuple[Rules, int]], rng: random.Random) -> Array:
    openings = [Deal(rules, players, shuffled_deck(rules.deck, rng)).opening()[0] for rules, players in tables]
    return np.concatenate([encode_setup(at.rules, len(at.hands), at.turned, at.trump) for at in openings])


def training_setups(rng: random.Random) -> Array:
    tables = [(rules, players) for rules, players, share in COMMON_TABLES for _ in range(int(share * TABLES))]
    tables += [random_table(rng) for _ in range(TABLES - len(tables))]
    return setups_for(tables, rng)


def row_paces(done: float) -> Array:
    """Each row's share of the step. A layer's rows all work at once, so they take far smaller ones."""
    paces = np.empty((2, rows.ROWS))
    paces[:, : rows.CRITIC_LAYER[0]] = 0.4 * np.clip((done - POLICY_WAITING) / POLICY_WARMING, 0, 1)
    paces[:, rows.CRITIC_LAYER[0] :] = min(done / CRITIC_WARMING, 1)
    for block, share in ((rows.LAYER, 0.2), (rows.CRITIC_LAYER, 0.06), (rows.CRITIC_OUTPUT, 0.1)):
        paces[:, span(block)] *= share
    return paces.ravel() * (1 - done)


class Course:
    """One run. Its threads share the weights with no lock: a lost update is only a little more noise."""

    def __init__(self, weights: Array, setups: Array, seconds: float, rate: float, batch: int) -> None:
        self.weights, self.games, self.spent, self.error = aligned(weights), 0, 0.0, 0.0
        self._setups, self._seconds, self._rate, self._batch = setups, seconds, rate, batch
        self._mean, self._square = aligned(np.zeros_like(weights)), aligned(np.full_like(weights, 0.01))

    def study(self, seed: int) -> None:
        desk, generator, gradient = new_desk(seed), np.random.default_rng(seed), aligned(np.zeros_like(self.weights))
        # One game first, so that compiling is not counted as training.
        learn(self.weights, gradient, self._setups[:1], desk, Method())
        while (done := self.spent / self._seconds) < 1:
            started = time.thread_time()
            # Like tables follow each other, so that their rows stay in the processor's cache.
            batch = self._setups[np.sort(generator.integers(len(self._setups), size=self._batch))]
            method = Method(worth=FIRST_WORTH + (LAST_WORTH - FIRST_WORTH) * done)
            if done < POLICY_WAITING:
                method = method._replace(rivals=0.0)
            self.error += (learn(self.weights, gradient, batch, desk, method) - self.error) / 100
            ascend(self.weights, gradient, self._mean, self._square, row_paces(done), self._rate)
            self.games += len(batch)
            self.spent += time.thread_time() - started

    def stop(self) -> None:
        self.spent = math.inf


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60, help="of processor time, all threads together")
    parser.add_argument("--out", type=Path, required=True)
    origin = parser.add_mutually_exclusive_group()
    origin.add_argument("--start", type=Path, help="weights to go on from")
    origin.add_argument("--from-commit", help="start from that commit's weights, as far as its features are today's")
    parser.add_argument("--rate", type=float, default=0.002, help="the largest step, falling to nothing")
    parser.add_argument("--batch", type=int, default=128, help="games for each step")
    parser.add_argument("--jobs", type=int, default=2, help="threads")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    rng = random.Random(args.seed)
    weights = np.load(args.start) if args.start else fresh_weights(np.random.default_rng(args.seed))
    if args.from_commit:
        weights = inherit(weights, checkout(args.from_commit))
    course = Course(weights, training_setups(rng), args.minutes * 60, args.rate, args.batch)
    duels, desk = setups_for([(Rules(), 2)] * 5000, rng), new_desk(args.seed)
    with ThreadPoolExecutor(args.jobs) as pool:
        running = {pool.submit(course.study, rng.getrandbits(62)) for _ in range(args.jobs)}
        try:
            while running:
                ended, running = wait(running, REPORT_SECONDS)
                for thread in ended:
                    thread.result()
                np.save(args.out, course.weights.astype(np.float16))
                score = against_baseline(course.weights, duels, desk.states, desk.choices)
                progress = f"{course.spent:.0f} s, {course.games:,} games"
                print(f"{progress}, critic's error {course.error:.4f}, against the baseline {score:.1%}", flush=True)
        finally:
            course.stop()


if __name__ == "__main__":
    main()
