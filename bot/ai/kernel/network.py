"""Two small networks, each with one hidden layer, narrow enough to sit in vector registers.

The policy scores moves from what the mover can see. The critic sees every hand of a sampled deal, and estimates the
score that the mover will reach if all follow the policy. One matrix holds both: the policy's rows, then the critic's.
"""

import math

from bot.ai.kernel.facts import visible_to_mover
from bot.ai.kernel.features import describe_position
from bot.ai.kernel.jit import Array, Vector, add, dot, inline, inner, relu, row
from bot.ai.kernel.layout import ALL_CARDS, MOVE_FEATURES, Choice, Setup, State
from bot.ai.kernel.move_features import describe_moves
from bot.ai.kernel.rows import OUTPUT, POSITION_ROWS, ROWS

POLICY, CRITIC = 0, ROWS
WEIGHT_ROWS = ROWS + POSITION_ROWS


@inline
def random_bits(choice: Choice) -> int:
    """31 random bits: the top of a 64-bit linear congruential generator."""
    choice.random = choice.random * 6364136223846793005 + 1442695040888963407
    bits: int = choice.random >> 33 & 0x7FFFFFFF
    return bits


@inline
def random_below(choice: Choice, limit: int) -> int:
    return random_bits(choice) * limit >> 31


@inline
def random_share(choice: Choice) -> float:
    """Between 0 and 1, and neither."""
    return (random_bits(choice) + 0.5) / 2147483648.0


@inline
def position_sum(weights: Array, choice: Choice, network: int) -> Vector:
    total = row(weights, network + choice.features[0])
    for index in range(1, choice.inputs):
        total = add(total, row(weights, network + choice.features[index]))
    return total


@inline
def move_sum(weights: Array, choice: Choice, index: int, total: Vector) -> Vector:
    for slot in range(MOVE_FEATURES):
        total = add(total, row(weights, POLICY + choice.move_features[index, slot]))
    return total


@inner
def score_moves(weights: Array, setup: Setup, state: State, choice: Choice) -> int:
    """Give each of the listed moves its logit, and return the index of the best."""
    visible = visible_to_mover(setup, state)
    describe_position(setup, state, choice, visible)
    describe_moves(setup, state, choice, visible)
    position = position_sum(weights, choice, POLICY)
    best = 0
    for index in range(choice.size):
        choice.scores[index] = dot(relu(move_sum(weights, choice, index, position)), row(weights, POLICY + OUTPUT))
        if choice.scores[index] > choice.scores[best]:
            best = index
    return best


@inner
def sample_move(choice: Choice, best: int) -> int:
    """Turn the logits into probabilities and draw an index by them."""
    top, total = choice.scores[best], 0.0
    for index in range(choice.size):
        choice.scores[index] = math.exp(choice.scores[index] - top)
        total += choice.scores[index]
    ticket, drawn = random_share(choice), best
    for index in range(choice.size):
        choice.scores[index] /= total
        if 0 <= ticket < choice.scores[index]:
            drawn = index
        ticket -= choice.scores[index]
    return drawn


@inner
def estimate(weights: Array, setup: Setup, state: State, choice: Choice) -> float:
    describe_position(setup, state, choice, ALL_CARDS)
    return 1 / (1 + math.exp(-dot(relu(position_sum(weights, choice, CRITIC)), row(weights, CRITIC + OUTPUT))))
