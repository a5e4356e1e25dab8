"""Playing on from sampled deals: the kernel's entry points for a search."""

from bot.ai.kernel.habits import rate_as
from bot.ai.kernel.jit import Array, entry, inner, lowest
from bot.ai.kernel.layout import BY_POLICY, Setup
from bot.ai.kernel.network import estimate, random_below, random_bits, sample_move, score_moves
from bot.ai.kernel.rules import baseline_move, in_play, list_moves, play, score
from bot.ai.kernel.solver import is_open_ending, solve

# A playout stops once this little of its value is left to find.
NEGLIGIBLE = 0.1
# In a playout's ending, the critic is believed where it leaves less doubt than this.
DOUBT = 0.1


@inner
def _judge_ending(
    weights: Array, setup: Setup, states: Array, choices: Array, settled: Array, seat: int, nodes: int
) -> float:
    """The score of the open ending in `states[1]`: the critic's, unless it is unsure and `nodes` settle it."""
    # The viewer may be out, with a partner still playing.
    playing = lowest(in_play(setup, states[1]) & setup.team[seat])
    guess = estimate(weights, setup, states[1], choices[0], playing)
    if nodes and DOUBT / 2 < guess < 1 - DOUBT / 2:
        solved = solve(weights, setup, states, choices, settled, playing, guess, DOUBT, nodes)
        if solved >= 0:
            return solved
    return guess


@inner
def _play_on(
    weights: Array,
    models: Array,
    manner: Array,
    setup: Setup,
    states: Array,
    choices: Array,
    settled: Array,
    seat: int,
    trace: float,
    nodes: int,
) -> float:
    """The TD(`trace`) return for `seat`: the critic's estimates between bouts, which spare most of the luck to come.

    `seat` plays the policy's best move, and the others draw theirs by their models.
    An ending of two seats is played out only with a `trace` of 1 and no `nodes`. Else it is judged.
    """
    state, choice, value, left = states[1], choices[0], 0.0, 1.0
    # The critic and the solver expect strong play.
    for other in range(setup.players):
        if other != seat and models[manner[other]].method != BY_POLICY:
            trace, nodes = 1.0 if setup.players == 2 else trace, 0
    while state.mover >= 0:
        if not state.table:
            if not in_play(setup, state) & setup.team[seat]:
                return value + left
            if (nodes or trace < 1) and is_open_ending(setup, state):
                return value + left * _judge_ending(weights, setup, states, choices, settled, seat, nodes)
            if trace < 1:
                guess = estimate(weights, setup, state, choice, seat)
                if left * trace < NEGLIGIBLE:
                    return value + left * guess
                value += left * (1 - trace) * guess
                left *= trace
        list_moves(setup, state, choice)
        index = 0
        if choice.size > 1 and state.mover != seat:
            index = sample_move(choice, rate_as(models[manner[state.mover]], weights, setup, state, choice))
        elif choice.size > 1:
            index = score_moves(weights, setup, state, choice)
        play(setup, state, choice.moves[index])
    return value + left * score(state, seat)


@entry
def try_moves(
    weights: Array,
    models: Array,
    setups: Array,
    states: Array,
    choices: Array,
    settled: Array,
    deals: Array,
    manners: Array,
    moves: Array,
    trace: float,
    nodes: int,
    values: Array,
) -> None:
    """Fill `values[deal, move]`: try every move in the same deals, with the same dice."""
    setup, choice = setups[0], choices[0]
    for deal in range(len(deals)):
        dice, seat = choice.random, deals[deal].mover
        for index in range(len(moves)):
            states[1] = deals[deal]
            choice.random = dice
            play(setup, states[1], moves[index])
            value = _play_on(weights, models, manners[deal], setup, states, choices, settled, seat, trace, nodes)
            values[deal, index] = value
        random_bits(choice)


@entry
def try_plainly(
    setups: Array, states: Array, choices: Array, cards: Array, holders: Array, moves: Array, values: Array
) -> None:
    """Like `try_moves` from `states[0]`, but the unseen `cards` are dealt evenly, and the baseline finishes the game.

    The first of them go to `holders`, and the rest to the stock.
    """
    setup, root, state, choice = setups[0], states[0], states[1], choices[0]
    unseen = 0
    for card in cards:
        unseen |= 1 << card
    for deal in range(len(values)):
        for seat in holders:
            root.hands[seat] &= ~unseen
        for place in range(len(cards)):
            other = place + random_below(choice, len(cards) - place)
            cards[place], cards[other] = cards[other], cards[place]
            if place < len(holders):
                root.hands[holders[place]] |= 1 << cards[place]
            else:
                root.stock[1 + place - len(holders)] = cards[place]
        for index in range(len(moves)):
            states[1] = states[0]
            play(setup, state, moves[index])
            while state.mover >= 0:
                play(setup, state, baseline_move(setup, state))
            values[deal, index] = score(state, root.mover)


@entry
def rate_moves(weights: Array, setups: Array, states: Array, choices: Array, moves: Array) -> None:
    """Put the policy's logit for each of `moves` into `choices[0].scores`."""
    choice = choices[0]
    choice.size = len(moves)
    for index in range(len(moves)):
        choice.moves[index] = moves[index]
    score_moves(weights, setups[0], states[0], choice)
