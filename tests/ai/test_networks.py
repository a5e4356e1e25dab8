"""The critic, and the training of both networks."""

import random
import subprocess
import sys

import numpy as np
import pytest

from bot.ai.bridge import WEIGHTS_FILE, trained_weights
from bot.ai.kernel import layout, rows
from bot.ai.kernel.jit import entry
from bot.ai.kernel.network import estimate
from harness.computers import played
from harness.release import LAST_RELEASE, REPOSITORY
from tests.ai.test_kernel import encode


@entry
def judge(weights, setups, states, choices, seat):
    return estimate(weights, setups[0], states[0], choices[0], seat)


def chances(setups, states):
    choices = np.zeros(1, layout.CHOICE)
    return [judge(trained_weights(), setups, states, choices, seat) for seat in range(setups["players"][0])]


def between_bouts(seeds, **options):
    return [game for seed in seeds for game, view in played(seed, **options) if not view.bout.table]


@pytest.mark.parametrize(
    "options", [{}, {"players": 4, "teams": 2}, {"players": 10, "teams": 2, "deck": 52, "hand": 5}]
)
def test_what_one_of_two_sides_wins_the_other_loses(options):
    for game in between_bouts(range(3), **options):
        first, second, *partners = chances(*encode(game))
        assert first + second == pytest.approx(1)
        assert partners == [first, second] * (len(partners) // 2)


@pytest.mark.parametrize("players", [3, 4, 6])
def test_the_critic_expects_about_one_fool_and_never_a_seat_that_is_out(players):
    fools, out = [], []
    for game in between_bouts(range(8), players=players):
        called = chances(*encode(game))
        fools.append(players - sum(called))
        out += [chance for chance, hand in zip(called, game.position.hands, strict=True) if not hand]
    assert np.mean(fools) == pytest.approx(1, abs=0.1)
    assert set(out) == {1}


def test_the_critic_does_not_see_the_order_of_the_stock():
    for game in between_bouts(range(3)):
        setups, states = encode(game)
        before = chances(setups, states)
        random.Random(0).shuffle(states["stock"][0, 1 : states["stock_size"][0]])
        assert chances(setups, states) == before


def test_the_weights_stay_under_ten_megabytes():
    assert WEIGHTS_FILE.stat().st_size < 10_000_000


def test_one_command_trains_both_networks_from_the_last_release(tmp_path):
    command = f"-m benchmarks.tune --from-commit {LAST_RELEASE} --minutes 0.02 --rate 0.0005 --jobs 1 --out"
    output = subprocess.check_output([sys.executable, *command.split(), tmp_path / "w.npy"], cwd=REPOSITORY, text=True)
    weights = np.load(tmp_path / "w.npy")
    assert weights.shape == trained_weights().shape and np.isfinite(weights).all()
    # The release had no such rows, and a random policy scores under 10%.
    assert weights[rows.MOVE_STOCK[0] : rows.NOTHING].any()
    assert float(output.split()[-1].rstrip("%")) > 75
