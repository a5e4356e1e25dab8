"""The weights that training starts from: random ones, or those of an earlier commit."""

import math
import runpy
from pathlib import Path
from typing import Any

import numpy as np

from bot.ai.kernel import rows
from bot.ai.kernel.jit import Array, Block
from bot.ai.kernel.layout import WIDTH
from bot.ai.kernel.network import WEIGHT_ROWS


def span(block: Block) -> slice:
    return slice(block[0], block[0] + math.prod(block[1:]))


def fresh_weights(generator: np.random.Generator) -> Array:
    weights = generator.normal(0, 0.04, (2, rows.ROWS, WIDTH))
    signs = generator.permutation([-1, 1] * (WIDTH // 2))
    weights[:, span(rows.OUTPUT)], weights[:, span(rows.CRITIC_OUTPUT)] = signs, signs * 0.1
    return weights.reshape(WEIGHT_ROWS, WIDTH)


def inherit(fresh: Array, tree: Path) -> Array:
    """The critic of `fresh`, with a policy that plays as the one in the source `tree` does.

    A block keeps its rows, and repeats them along any new first axes. New rows are 0.
    """
    earlier = runpy.run_path(str(tree / "bot/ai/kernel/rows.py"))
    stored = np.load(tree / "bot/ai/weights.npy")
    # A file with one policy gives it to tables of every size.
    copies = len(stored) // earlier["ROWS"]
    sources = stored[: copies * earlier["ROWS"]].reshape(copies, -1, WIDTH)
    weights, known = fresh.reshape(2, rows.ROWS, WIDTH).copy(), _blocks(earlier)
    weights[:, : rows.CRITIC_LAYER[0]] = 0
    for name, block in _blocks(vars(rows)).items():
        if name in known and block < rows.CRITIC_LAYER:
            for network, source in zip(weights, np.broadcast_to(sources, (2, *sources.shape[1:])), strict=True):
                values = source[span(known[name])].reshape(*known[name][1:], WIDTH)
                network[span(block)].reshape(*block[1:], WIDTH)[..., *map(slice, values.shape)] = values
    return weights.reshape(WEIGHT_ROWS, WIDTH)


def _blocks(names: dict[str, Any]) -> dict[str, Block]:
    """A single row is a block with no axis."""
    singles = {name: (names[name],) for name in ("OUTPUT", "NOTHING")}
    return singles | {name: value for name, value in names.items() if name.isupper() and isinstance(value, tuple)}
