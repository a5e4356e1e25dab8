"""Backpropagation through the networks of `bot.ai.kernel.network`, and the step that follows it."""

import math

import numba

from bot.ai.kernel import jit, rows
from bot.ai.kernel.jit import (
    VECTOR,
    Array,
    Block,
    Vector,
    add_scaled,
    at,
    dot,
    inline,
    inner,
    instruction,
    lowest,
    positive_units,
    relu,
    row,
    set_row,
)
from bot.ai.kernel.layout import CRITIC_LAYERS, MOVE_FEATURES, WIDTH, Choice
from bot.ai.kernel.network import move_sum

# Adam's shares of a new slope and of its square.
MOMENTUM, FORGETTING = numba.float32(0.2), numba.float32(0.01)
WEIGHT_DECAY = numba.float32(0.02)
# A unit that is never above 0 learns nothing more. Without this pull, half of the critic's units end so.
REVIVAL = 3e-6

where_positive = instruction(VECTOR(VECTOR, VECTOR), jit.where_positive)
zeros_like = instruction(VECTOR(VECTOR), lambda builder, values: values.type(None))


@inline
def _add_to_row(matrix: Array, index: int, values: Vector, factor: float) -> None:
    set_row(matrix, index, add_scaled(row(matrix, index), values, factor))


@inner
def _spread(weights: Array, gradient: Array, choice: Choice, layers: Block, slopes: Array) -> None:
    """Take the slope of the last layer, in `slopes[0]`, back to the features."""
    for layer in range(layers[1] - 1, -1, -1):
        set_row(slopes, 1, row(slopes, 0))
        for first in range(0, WIDTH, 64):
            active = positive_units(row(choice.units, layer), first)
            while active:
                unit = first + lowest(active)
                active &= active - 1
                index = choice.network + at(layers, (layer, unit))
                slopes[0, unit] += dot(row(weights, index), row(slopes, 1))
                _add_to_row(gradient, index, row(slopes, 1), choice.units[layer, unit])
    sums = row(choice.units, 0)
    set_row(slopes, 0, add_scaled(add_scaled(row(slopes, 0), relu(sums), REVIVAL), sums, -REVIVAL))
    for index in range(choice.inputs):
        _add_to_row(gradient, choice.network + choice.features[index], row(slopes, 0), 1.0)


@inner
def teach_policy(weights: Array, gradient: Array, choice: Choice, pushes: Array, slopes: Array) -> None:
    """Raise the logit of each of the scored moves in proportion to its push."""
    output = choice.network + choice.output
    set_row(slopes, 0, zeros_like(row(slopes, 0)))
    for index in range(choice.size):
        if pushes[index]:
            hidden = move_sum(weights, choice, index)
            _add_to_row(gradient, output, relu(hidden), pushes[index])
            set_row(slopes, 1, where_positive(hidden, row(weights, output)))
            _add_to_row(slopes, 0, row(slopes, 1), pushes[index])
            for slot in range(MOVE_FEATURES):
                _add_to_row(gradient, choice.network + choice.move_features[index, slot], row(slopes, 1), pushes[index])
    _spread(weights, gradient, choice, rows.LAYER, slopes)


@inner
def teach_critic(weights: Array, gradient: Array, choice: Choice, push: float, slopes: Array) -> None:
    """Raise the estimate that was just made in `choice`, in proportion to `push`."""
    output, hidden = choice.network + choice.output, row(choice.units, CRITIC_LAYERS)
    _add_to_row(gradient, output, relu(hidden), push)
    set_row(slopes, 0, add_scaled(zeros_like(hidden), where_positive(hidden, row(weights, output)), push))
    _spread(weights, gradient, choice, rows.CRITIC_LAYER, slopes)


@numba.njit(error_model="numpy", fastmath=True, nogil=True, _nrt=False)
def ascend(weights: Array, gradient: Array, mean: Array, square: Array, paces: Array, rate: float) -> None:
    """A step of Adam with weight decay, on the rows that were used. It clears the gradient."""
    for index in range(len(weights)):
        if dot(row(gradient, index), row(gradient, index)) > 0:
            pace = numba.float32(rate * paces[index])
            for unit in range(WIDTH):
                slope = gradient[index, unit]
                # The tiny terms keep idle units out of the subnormal numbers, which are slow.
                mean[index, unit] += MOMENTUM * (slope + numba.float32(1e-12) - mean[index, unit])
                square[index, unit] += FORGETTING * (slope * slope + numba.float32(1e-12) - square[index, unit])
                step = mean[index, unit] / (math.sqrt(square[index, unit]) + numba.float32(0.003))
                weights[index, unit] += pace * (step - WEIGHT_DECAY * weights[index, unit])
                gradient[index, unit] = 0
