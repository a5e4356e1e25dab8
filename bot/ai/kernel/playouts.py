"""Sampling the hidden cards and playing on from there: the kernel's entry points for a search."""

from bot.ai.kernel.jit import Array, entry, inner, lowest
from bot.ai.kernel.layout import ALL_CARDS, Choice, Setup, State
from bot.ai.kernel.network import estimate, random_bits, sample_move, score_moves
from bot.ai.kernel.rules import baseline_move, list_moves, play, score

# A playout stops once this little of its value is left to find.
NEGLIGIBLE = 0.1
# In ranks, for a careless player.
TRUMP_PRICE, REFUSAL_PRICE = 9, 25


@inner
def _stir(choice: Choice, cards: Array, odds: Array, laps: int) -> None:
    """Reorder `cards` so that an order is as likely as the product of `odds[place, card]` (Metropolis swaps).

    Only the first places have odds. The others are the stock, where any card is as likely as another.
    """
    for _ in range(laps):
        for first in range(len(cards)):
            second = random_bits(choice) * len(cards) >> 31
            one, other = cards[first], cards[second]
            before = after = 1.0
            if first < len(odds):
                before, after = odds[first, one], odds[first, other]
            if second < len(odds):
                before *= odds[second, other]
                after *= odds[second, one]
            if after >= before or random_bits(choice) * before < after * 2147483648.0:
                cards[first], cards[second] = other, one


@inner
def _redeal(state: State, cards: Array, holders: Array) -> None:
    unseen = 0
    for place in range(len(cards)):
        unseen |= 1 << cards[place]
    for place in range(len(holders)):
        state.hands[holders[place]] &= ~unseen
    for place in range(len(cards)):
        if place < len(holders):
            state.hands[holders[place]] |= 1 << cards[place]
        else:
            state.stock[1 + place - len(holders)] = cards[place]


@inner
def rate_thriftily(setup: Setup, choice: Choice) -> int:
    """Logits for somebody who does not plan: the lower a card, the likelier, and a take or a pass comes last."""
    best = 0
    for index in range(choice.size):
        cards = choice.moves[index] & ALL_CARDS
        price = (lowest(cards) >> 2) + TRUMP_PRICE * (cards & setup.precious != 0) if cards else REFUSAL_PRICE
        choice.scores[index] = -price
        if choice.scores[index] > choice.scores[best]:
            best = index
    return best


@inner
def _follow_policy(
    weights: Array, setup: Setup, state: State, choice: Choice, seat: int, trace: float, careless: float
) -> float:
    """The TD(`trace`) return for `seat`: the critic's estimates along the way, which spare most of the luck to come.

    `seat` plays the policy's best move. The others draw theirs by its probabilities, since nobody plays just like it.
    Once the stock is gone the game is short and sharp, so it is played out.
    With the chance `careless`, the other side does not plan at all in this playout.
    """
    value, left = 0.0, 1.0
    unplanned = ~setup.team[seat] if random_bits(choice) < careless * 2147483648.0 else 0
    while state.mover >= 0:
        list_moves(setup, state, choice)
        index = 0
        if choice.size > 1:
            if state.mover == seat and state.stock_size and trace < 1:
                guess = estimate(weights, setup, state, choice)
                if left * trace < NEGLIGIBLE:
                    return value + left * guess
                value += left * (1 - trace) * guess
                left *= trace
            if unplanned >> state.mover & 1:
                index = sample_move(choice, rate_thriftily(setup, choice))
            else:
                index = score_moves(weights, setup, state, choice)
                if state.mover != seat:
                    index = sample_move(choice, index)
        play(setup, state, choice.moves[index])
    return value + left * score(state, seat)


@entry
def try_moves(
    weights: Array,
    setups: Array,
    states: Array,
    choices: Array,
    cards: Array,
    holders: Array,
    odds: Array,
    moves: Array,
    trace: float,
    careless: float,
    values: Array,
) -> None:
    """Fill `values[deal, move]`: try every move in the same sampled deals, with the same dice.

    `states[0]` is the root. Without `weights` the baseline finishes the game.
    """
    setup, root, state, choice = setups[0], states[0], states[1], choices[0]
    for deal in range(len(values)):
        _stir(choice, cards, odds, 3 if len(weights) else 2)
        _redeal(root, cards, holders)
        dice = choice.random
        for index in range(len(moves)):
            states[1] = states[0]
            choice.random = dice
            play(setup, state, moves[index])
            if len(weights):
                values[deal, index] = _follow_policy(weights, setup, state, choice, root.mover, trace, careless)
            else:
                while state.mover >= 0:
                    play(setup, state, baseline_move(setup, state))
                values[deal, index] = score(state, root.mover)
        random_bits(choice)


@entry
def rate_moves(weights: Array, setups: Array, states: Array, choices: Array, moves: Array) -> None:
    """Put the policy's logit for each of `moves` into `choices[0].scores`."""
    choice = choices[0]
    choice.size = len(moves)
    for index in range(len(moves)):
        choice.moves[index] = moves[index]
    score_moves(weights, setups[0], states[0], choice)
