"""The blocks of the networks' rows. The features run here as plain Python, so that every index can be checked."""

import math
import random
from itertools import pairwise
from types import SimpleNamespace

import numpy as np

from bot.ai.bridge import encode_move
from bot.ai.kernel import critic_features, facts, features, layout, move_features, rows, rules
from bot.ai.kernel.jit import at, entry
from harness.random_play import play_out, random_deal
from tests.ai.test_kernel import encode

BLOCKS = {name: block for name, block in vars(rows).items() if name.isupper() and isinstance(block, tuple)}
INSTRUCTIONS = {
    "count": int.bit_count,
    "lowest": lambda bits: (bits & -bits).bit_length() - 1,
    "highest": lambda bits: bits.bit_length() - 1,
    "least": min,
    "most": max,
}


def test_the_blocks_lie_end_to_end():
    spans = sorted([(first, math.prod(shape)) for first, *shape in BLOCKS.values()] + [(rows.NOTHING, 1)])
    assert all(first + size == following for (first, size), (following, _) in pairwise([*spans, (rows.ROWS, 0)]))


def test_a_row_is_found_as_in_an_array():
    @entry
    def find(first, second, third):
        return at((100, 3, 2, 5), (first, second > 0, third))

    assert [find(*index) for index in np.ndindex(3, 2, 5)] == list(range(100, 130))


def test_no_block_spills_into_the_next(monkeypatch):
    met = set()

    def checked(block, index):
        first, *shape = block
        assert all(0 <= place < size for place, size in zip(index, shape, strict=True)), (block, index)
        met.add(block)
        return first

    for module in (rules, facts, features, move_features, critic_features):
        for name, value in list(vars(module).items()):
            if plain := getattr(value, "py_func", None) or {**INSTRUCTIONS, "at": checked}.get(name):
                monkeypatch.setattr(module, name, plain)
    for seed in range(60):
        rng = random.Random(seed)
        for game in play_out(random_deal(rng), rng, reluctance=rng.choice((1, 3, 20))):
            if game.position.result or rng.random() > 0.15:
                continue
            setup, state = (
                SimpleNamespace(**{name: records[name][0].tolist() for name in records.dtype.names})
                for records in encode(game)
            )
            moves = [encode_move(move) for move in game.view(state.mover).legal]
            notes = [[0] * layout.MOVE_FEATURES for _ in moves]
            choice = SimpleNamespace(
                size=len(moves), moves=moves, features=[0] * layout.MOST_FEATURES, move_features=notes
            )
            visible = facts.visible_to_mover(setup, state)
            features.describe_position(setup, state, choice, visible)
            move_features.describe_moves(setup, state, choice, visible)
            for seat in range(setup.players if not state.table else 0):
                if rules.in_play(setup, state) >> seat & 1:
                    critic_features.describe_deal(setup, state, choice, seat)
    assert met == set(BLOCKS.values()) - {rows.LAYER, rows.CRITIC_LAYER}
