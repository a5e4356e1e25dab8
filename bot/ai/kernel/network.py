"""Two small networks, narrow enough for a layer to sit in vector registers.

The policy scores moves from what the mover can see. The critic sees every hand of a sampled deal between two bouts,
and estimates the score that a seat will reach if all follow the policy. Each adds up a row of weights for every
feature, and then each layer adds a row for every unit that is above 0. One matrix holds both networks twice: for two
seats in play, and for more.
"""

import math

from bot.ai.kernel import rows
from bot.ai.kernel.critic_features import describe_deal
from bot.ai.kernel.facts import seats_at_work, visible_to_mover
from bot.ai.kernel.features import describe_position
from bot.ai.kernel.jit import (
    Array,
    Block,
    Vector,
    add,
    add_scaled,
    at,
    count,
    dot,
    inline,
    inner,
    lowest,
    positive_units,
    relu,
    row,
    set_row,
)
from bot.ai.kernel.layout import CRITIC_LAYERS, MOVE_FEATURES, POLICY_LAYERS, WIDTH, Choice, Setup, State
from bot.ai.kernel.move_features import describe_moves
from bot.ai.kernel.rules import first_from, in_play, score

WEIGHT_ROWS = 2 * rows.ROWS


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


@inner
def _run_layers(weights: Array, setup: Setup, state: State, choice: Choice, layers: Block) -> None:
    """From the features in `choice`, fill its `units`."""
    network = choice.network = rows.ROWS * (count(seats_at_work(setup, state)) > 2)
    total = row(weights, network + choice.features[0])
    for index in range(1, choice.inputs):
        total = add(total, row(weights, network + choice.features[index]))
    set_row(choice.units, 0, total)
    for layer in range(layers[1]):
        for first in range(0, WIDTH, 64):
            active = positive_units(row(choice.units, layer), first)
            while active:
                unit = first + lowest(active)
                active &= active - 1
                total = add_scaled(total, row(weights, network + at(layers, (layer, unit))), choice.units[layer, unit])
        set_row(choice.units, layer + 1, total)


@inline
def move_sum(weights: Array, choice: Choice, index: int) -> Vector:
    total = row(choice.units, POLICY_LAYERS)
    for slot in range(MOVE_FEATURES):
        total = add(total, row(weights, choice.network + choice.move_features[index, slot]))
    return total


@inner
def score_moves(weights: Array, setup: Setup, state: State, choice: Choice) -> int:
    """Give each of the listed moves its logit, and return the index of the best."""
    visible = visible_to_mover(setup, state)
    describe_position(setup, state, choice, visible)
    describe_moves(setup, state, choice, visible)
    _run_layers(weights, setup, state, choice, rows.LAYER)
    best = 0
    for index in range(choice.size):
        choice.scores[index] = dot(relu(move_sum(weights, choice, index)), row(weights, choice.network + choice.output))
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


@inline
def judged_seat(setup: Setup, state: State, seat: int) -> int:
    """Whose side the critic takes to judge that of `seat`, or -1 if that is safe. Of two sides it is the attacker's."""
    seats = in_play(setup, state)
    if seats & setup.team[seat] and not seats & ~setup.team[state.attacker] & ~setup.team[state.defender]:
        attacker: int = state.attacker
        return attacker
    return first_from(seats & setup.team[seat], state.attacker)


@inner
def estimate(weights: Array, setup: Setup, state: State, choice: Choice, seat: int) -> float:
    """The score that `seat` will reach from here, between two bouts or at the end."""
    if state.mover < 0:
        return score(state, seat)
    judged = judged_seat(setup, state, seat)
    if judged < 0:
        return 1.0
    describe_deal(setup, state, choice, judged)
    _run_layers(weights, setup, state, choice, rows.CRITIC_LAYER)
    logit = dot(relu(row(choice.units, CRITIC_LAYERS)), row(weights, choice.network + choice.output))
    return 1 / (1 + math.exp(-logit if setup.team[seat] >> judged & 1 else logit))
