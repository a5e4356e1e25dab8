"""Play when two seats are left and every card is known: a proof search with a table of settled positions.

It is exact, unless it is given a `doubt`. Then it takes the critic's word for a position between bouts, if that leaves
less doubt than this. So it settles far larger endings, and is seldom wrong.
"""

import numpy as np

from bot.ai.kernel.habits import rate_thriftily
from bot.ai.kernel.jit import Array, count, entry, inline, inner, lowest
from bot.ai.kernel.layout import TAKES_FOR_A_DRAW, Choice, Flag, Setup, State
from bot.ai.kernel.network import estimate, score_moves
from bot.ai.kernel.rules import in_play, list_moves, play, score

REFUTED, PROVED, UNSETTLED = 0, 1, -1
# With more cards than this in the two hands, ordering moves by the policy saves more than it costs.
ORDERED_FROM = 7
# With fewer cards than this, searching is as quick as asking the critic.
JUDGED_FROM = 6
# A plain `False` would have numba compile the search once more.
AGAINST_ANY = np.bool_(False)


@inline
def is_open_ending(setup: Setup, state: State) -> bool:
    """Between two bouts: whether `search` applies."""
    return bool(state.stock_size <= 1 and count(in_play(setup, state)) == 2)


@inline
def _mix(key: int, value: int) -> int:
    key = (key ^ value) * 0x2545F4914F6CDD1D
    return key ^ key >> 29 & 0x7FFFFFFFF


@inline
def _key(setup: Setup, state: State, seats: int, wanted: float, careless: Flag, doubt: float) -> int:
    """A hash of the question, with its lowest bit free for the answer."""
    first, second = state.hands[lowest(seats)], state.hands[lowest(seats & seats - 1)]
    # The run of takes matters only where it could reach its limit.
    takes = state.takes if setup.rotate_hands or state.takes + count(first | second) + 12 >= TAKES_FOR_A_DRAW else 0
    small = state.passed | state.attacker << 10 | state.taking << 14 | state.stock_size << 27 | takes << 16
    small |= state.first_bout << 23 | (wanted == 1) << 24 | careless << 25 | (doubt > 0) << 26 | seats << 33
    key = _mix(_mix(_mix(_mix(_mix(_mix(1, first), second), state.table), state.unbeaten), state.shown), small)
    for place in range(1, state.stock_size):
        key = _mix(key, state.stock[place])
    return _mix(key, 0) & -2


@inner
def _expand(weights: Array, setup: Setup, state: State, choice: Choice) -> None:
    """List the moves, the most promising last."""
    list_moves(setup, state, choice)
    if choice.size == 1:
        return
    if count(state.hands[state.attacker] | state.hands[state.defender]) >= ORDERED_FROM:
        score_moves(weights, setup, state, choice)
    else:
        for index in range(choice.size):
            choice.scores[index] = -index
    for index in range(1, choice.size):
        move, rating, place = choice.moves[index], choice.scores[index], index
        while place and choice.scores[place - 1] > rating:
            choice.moves[place], choice.scores[place] = choice.moves[place - 1], choice.scores[place - 1]
            place -= 1
        choice.moves[place], choice.scores[place] = move, rating


@inner
def _expand_carelessly(setup: Setup, state: State, choice: Choice) -> None:
    """List only the moves that spend the lowest rank."""
    list_moves(setup, state, choice)
    top, kept = choice.scores[rate_thriftily(setup, choice)], 0
    for index in range(choice.size):
        if choice.scores[index] == top:
            choice.moves[kept] = choice.moves[index]
            kept += 1
    choice.size = kept


@inner
def _trust_critic(
    weights: Array, setup: Setup, state: State, choice: Choice, seat: int, wanted: float, doubt: float
) -> int:
    if state.table or count(state.hands[state.attacker] | state.hands[state.defender]) < JUDGED_FROM:
        return UNSETTLED
    guess = estimate(weights, setup, state, choice, seat)
    # What is missing from a sure result may be draws, and they matter on one side of `wanted` only.
    if 1 - guess < (doubt if wanted == 1 else 2 * doubt):
        return PROVED
    return REFUTED if guess < (2 * doubt if wanted == 1 else doubt) else UNSETTLED


@inner
def search(
    weights: Array,
    setup: Setup,
    states: Array,
    choices: Array,
    settled: Array,
    seat: int,
    wanted: float,
    careless: Flag,
    doubt: float,
    nodes: int,
) -> int:
    """Whether `seat` scores `wanted` or more from `states[1]` against any play.

    With `careless`, only against an opponent who always spends its lowest rank.
    Gives up after `nodes` positions, and counts them in `choices[0].visited`.
    What it settled stays in `settled`, so the next call gets further.
    """
    seats, slots = 1 << states[1].attacker | 1 << states[1].defender, len(settled) - 1
    depth = 1
    while nodes and depth < len(states) - 1:
        nodes -= 1
        choices[0].visited += 1
        state, answer = states[depth], UNSETTLED
        if state.mover < 0:
            answer = PROVED if score(state, seat) >= wanted else REFUTED
        else:
            key = _key(setup, state, seats, wanted, careless, doubt)
            if settled[key >> 20 & slots] & -2 == key:
                answer = settled[key >> 20 & slots] & 1
            elif doubt and depth > 1:
                answer = _trust_critic(weights, setup, state, choices[depth], seat, wanted, doubt)
        if answer == UNSETTLED and careless and state.mover != seat:
            _expand_carelessly(setup, state, choices[depth])
        elif answer == UNSETTLED:
            _expand(weights, setup, state, choices[depth])
        while answer != UNSETTLED:
            depth -= 1
            if not depth:
                return answer
            if answer == (states[depth].mover == seat) or not choices[depth].size:
                key = _key(setup, states[depth], seats, wanted, careless, doubt)
                settled[key >> 20 & slots] = key | answer
            else:
                answer = UNSETTLED
        choice = choices[depth]
        choice.size -= 1
        depth += 1
        states[depth] = states[depth - 1]
        play(setup, states[depth], choice.moves[choice.size])
    return UNSETTLED


@inner
def solve(
    weights: Array,
    setup: Setup,
    states: Array,
    choices: Array,
    settled: Array,
    seat: int,
    guess: float,
    doubt: float,
    nodes: int,
) -> float:
    """The score of `states[1]`, or -1 if `nodes` positions do not settle it. A right `guess` halves the work."""
    wanted = 1.0 if guess > 0.5 else 0.5
    for _ in range(2):
        answer = search(weights, setup, states, choices, settled, seat, wanted, AGAINST_ANY, doubt, nodes)
        if answer == UNSETTLED:
            return -1.0
        if answer == (wanted == 1):
            return float(answer)
        wanted = 1.5 - wanted
    return 0.5


@entry
def prove(
    weights: Array,
    setups: Array,
    states: Array,
    choices: Array,
    settled: Array,
    move: int,
    wanted: float,
    careless: bool,
    doubt: float,
    nodes: int,
) -> int:
    """`search` after `move`, for the mover of `states[0]`."""
    states[1] = states[0]
    play(setups[0], states[1], move)
    return search(weights, setups[0], states, choices, settled, states[0].mover, wanted, careless, doubt, nodes)
