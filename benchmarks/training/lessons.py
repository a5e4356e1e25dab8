"""Games against oneself, in which the search at its smallest teaches both networks.

At each choice the policy's move and some rivals are played to the end of the bout in the same deal, and the critic
judges what is left. The policy learns the differences. The critic learns from how the game went on, and from solved
endings.
"""

import math
from typing import NamedTuple

import numba
import numpy as np

from benchmarks.training.gradients import teach_critic, teach_policy
from bot.ai.bridge import aligned
from bot.ai.kernel import layout
from bot.ai.kernel.jit import Array, inner, lowest
from bot.ai.kernel.layout import Choice, Setup, State
from bot.ai.kernel.network import estimate, judged_seat, random_bits, random_share, score_moves
from bot.ai.kernel.rules import baseline_move, list_moves, play, score, target
from bot.ai.kernel.solver import is_open_ending, solve

MOST_BOUTS, MOST_TURNS, SOLVER_DEPTH, SOLVER_SLOTS = 200, 128, 100, 1 << 12
# However bad a move looks, it is tried this often.
LEAST_CHANCE = 0.02


class Method(NamedTuple):
    """How lessons are made."""

    # The lambda of the critic's TD(lambda), by bouts.
    trace: float = 0.5
    # The score that one logit stands for. The higher it is, the less sure of itself the policy stays.
    worth: float = 0.004
    # A rival's chance to be tried is `rivals` at the most, and falls away over `reach` logits.
    rivals: float = 0.8
    reach: float = 2.0
    # How often the game goes on with a rival, so that the networks also know positions that they would avoid.
    straying: float = 0.06
    # For solving an ending.
    doubt: float = 0.05
    nodes: int = 500


class Desk(NamedTuple):
    """One thread's memory. The first of `states` is blank, and the first of `choices` holds the dice."""

    states: Array
    choices: Array
    settled: Array
    # The choices of the present bout, each with its position and the move made.
    turn_states: Array
    turn_choices: Array
    made: Array
    # The start of each bout, and by side the estimate after it if nobody strays.
    starts: Array
    outlooks: Array
    strayed: Array
    values: Array
    pushes: Array
    slopes: Array


def new_desk(seed: int) -> Desk:
    desk = Desk(
        states=np.zeros(SOLVER_DEPTH, layout.STATE),
        choices=np.zeros(SOLVER_DEPTH, layout.CHOICE),
        settled=np.zeros(SOLVER_SLOTS, np.int64),
        turn_states=np.zeros(MOST_TURNS, layout.STATE),
        turn_choices=np.zeros(MOST_TURNS, layout.CHOICE),
        made=np.zeros(MOST_TURNS, np.int64),
        starts=np.zeros(MOST_BOUTS, layout.STATE),
        outlooks=np.zeros((MOST_BOUTS, layout.SEATS)),
        strayed=np.zeros(MOST_BOUTS, np.bool_),
        values=np.zeros(layout.SEATS),
        pushes=np.zeros(layout.MOST_MOVES),
        slopes=aligned(np.zeros((2, layout.WIDTH))),
    )
    desk.choices["random"] = seed
    return desk


@inner
def deal(setup: Setup, state: State, dice: Choice) -> None:
    """Deal into a blank state. The first lead goes to any seat."""
    size = 1
    state.stock[0] = setup.turned
    for card in range(layout.CARDS):
        if setup.deck >> card & 1 and card != setup.turned:
            place = 1 + random_bits(dice) % size
            state.stock[size] = state.stock[place]
            state.stock[place] = card
            size += 1
    for seat in range(setup.players):
        for _ in range(setup.hand):
            size -= 1
            state.hands[seat] |= 1 << state.stock[size]
    state.stock_size, state.public, state.first_bout = size, 1 << setup.turned, 1
    state.holding = (1 << setup.players) - 1
    state.mover = state.attacker = random_bits(dice) % setup.players
    state.defender = target(setup, state, state.attacker)


@inner
def _play_bout(weights: Array, setup: Setup, desk: Desk) -> int:
    """Play `states[1]` to the end of its bout. Return the number of choices, which stay on the desk."""
    state, turns = desk.states[1], 0
    while True:
        choice, index = desk.turn_choices[turns], 0
        list_moves(setup, state, choice)
        if choice.size > 1 and turns < MOST_TURNS - 1:
            desk.turn_states[turns] = desk.states[1]
            index = desk.made[turns] = score_moves(weights, setup, state, choice)
            turns += 1
        play(setup, state, choice.moves[index])
        if not state.table:
            return turns


@inner
def _try_move(weights: Array, setup: Setup, state: State, choice: Choice, move: int) -> float:
    seat = state.mover
    play(setup, state, move)
    while state.table:
        list_moves(setup, state, choice)
        play(setup, state, choice.moves[score_moves(weights, setup, state, choice) if choice.size > 1 else 0])
    return estimate(weights, setup, state, choice, seat)


@inner
def _study_turn(weights: Array, gradient: Array, setup: Setup, desk: Desk, method: Method, turn: int) -> int:
    """Teach the policy one of the bout's choices. Return the index of one rival that was tried, or -1."""
    state, choice, made, scratch = desk.turn_states[turn], desk.turn_choices[turn], desk.made[turn], desk.choices[0]
    value = desk.values[lowest(setup.team[state.mover])]
    rival, tried, total = -1, 0, 0.0
    for index in range(choice.size):
        gap, desk.pushes[index] = choice.scores[index] - choice.scores[made], 0.0
        closeness = 1 / math.cosh(gap / method.reach)
        chance = LEAST_CHANCE + method.rivals * closeness
        if index != made and random_share(scratch) < chance:
            desk.states[2] = desk.turn_states[turn]
            gain = _try_move(weights, setup, desk.states[2], scratch, choice.moves[index]) - value
            desk.pushes[index] = (gain / method.worth - gap) * closeness**2 / chance
            tried, total = tried + 1, total + desk.pushes[index]
            if random_share(scratch) * tried < 1:
                rival = index
    if tried:
        desk.pushes[made] = -total
        teach_policy(weights, gradient, choice, desk.pushes, desk.slopes)
    return rival


@inner
def _study_game(weights: Array, gradient: Array, setup: Setup, desk: Desk, method: Method) -> int:
    """Deal, play and teach the policy. Return the number of bouts."""
    desk.states[1] = desk.states[0]
    state, scratch, bouts = desk.states[1], desk.choices[0], 0
    deal(setup, state, scratch)
    while state.mover >= 0 and bouts < MOST_BOUTS:
        fresh = not state.table
        if fresh:
            desk.starts[bouts], desk.strayed[bouts] = desk.states[1], False
            bouts += 1
        turns = _play_bout(weights, setup, desk)
        for side in range(setup.players):
            if side == lowest(setup.team[side]):
                desk.values[side] = estimate(weights, setup, state, scratch, side)
                if fresh:
                    desk.outlooks[bouts - 1, side] = desk.values[side]
        for turn in range(turns):
            rival = _study_turn(weights, gradient, setup, desk, method, turn)
            if rival >= 0 and random_share(scratch) < method.straying:
                desk.states[1], desk.strayed[bouts - 1] = desk.turn_states[turn], True
                play(setup, state, desk.turn_choices[turn].moves[rival])
                break
    return bouts


@inner
def _review_game(weights: Array, gradient: Array, setup: Setup, desk: Desk, method: Method, bouts: int) -> float:
    """Teach the critic each bout's start, the last first. Return the sum of its squared errors."""
    scratch, returns, squares, nodes, solver = desk.choices[0], desk.values, 0.0, method.nodes, -1
    for slot in range(len(desk.settled) if nodes else 0):
        desk.settled[slot] = 0
    for bout in range(bouts - 1, -1, -1):
        state, exact = desk.starts[bout], -1.0
        if nodes and is_open_ending(setup, state):
            # What is settled holds for one seat only.
            solver = state.attacker if solver < 0 else solver
            desk.states[1] = desk.starts[bout]
            guess = estimate(weights, setup, state, scratch, solver)
            exact = solve(weights, setup, desk.states, desk.choices, desk.settled, solver, guess, method.doubt, nodes)
            nodes *= exact >= 0
        for side in range(setup.players):
            if side != lowest(setup.team[side]):
                continue
            guess, judged = estimate(weights, setup, state, scratch, side), judged_seat(setup, state, side)
            truth = desk.outlooks[bout, side] if desk.strayed[bout] or bout == bouts - 1 else returns[side]
            returns[side] = guess + method.trace * (truth - guess)
            if judged < 0:
                returns[side] = guess
                continue
            if exact >= 0:
                truth = returns[side] = exact if setup.team[side] >> solver & 1 else 1 - exact
            if setup.team[side] >> judged & 1:
                teach_critic(weights, gradient, scratch, truth - guess, desk.slopes)
                squares += (truth - guess) ** 2
    return squares


@numba.njit(error_model="numpy", nogil=True, _nrt=False)
def learn(weights: Array, gradient: Array, setups: Array, desk: Desk, method: Method) -> float:
    """Play one game for each of `setups`, and add up the gradient. Return the critic's squared error for a bout."""
    squares, bouts = 0.0, 0
    for game in range(len(setups)):
        length = _study_game(weights, gradient, setups[game], desk, method)
        squares += _review_game(weights, gradient, setups[game], desk, method, length)
        bouts += length
    return squares / bouts


@numba.njit(error_model="numpy", nogil=True, _nrt=False)
def against_baseline(weights: Array, setups: Array, states: Array, choices: Array) -> float:
    """The mean score of the bare policy in seat 0. It only shows progress: nothing is learned from it."""
    choice, total = choices[0], 0.0
    for game in range(len(setups)):
        setup = setups[game]
        states[1] = states[0]
        state = states[1]
        deal(setup, state, choice)
        while state.mover >= 0:
            move = baseline_move(setup, state)
            if state.mover == 0:
                list_moves(setup, state, choice)
                move = choice.moves[score_moves(weights, setup, state, choice)]
            play(setup, state, move)
        total += score(state, 0)
    return total / len(setups)
