"""One seat's decision, set up for the kernel, and the three questions that can be asked about it."""

import random
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from bot.ai.bridge import encode_moves, encode_setup, encode_state
from bot.ai.counting import recall
from bot.ai.inference import Tells, read_hands
from bot.ai.kernel import layout
from bot.ai.kernel.jit import WIDTH, Array
from bot.ai.kernel.playouts import rate_moves, try_moves
from bot.ai.kernel.solver import PROVED, UNSETTLED, prove
from bot.ai.player import Budget
from bot.engine import Move, View

# The unseen cards, the seat of each hidden place in a hand, and the odds by place and card.
Belief = tuple[Array, Array, Array]
NO_WEIGHTS = np.zeros((0, WIDTH), np.float32)
SOLVER_DEPTH, SOLVER_SLOTS = 400, 1 << 18
# The solver looks at the clock this often. A playout takes about as long as this many of its positions.
NODES_PER_CALL, NODES_PER_PLAYOUT = 4000, 40


class Analysis:
    """Built from a `View` alone, so no answer can depend on a hidden card."""

    def __init__(self, view: View, weights: Array, tells: Tells, rng: random.Random) -> None:
        self.view, self._weights, self._tells = view, weights, tells
        self._knowledge = recall(view)
        self._setups = encode_setup(view.rules, view.players, view.turned, view.trump)
        self._states = encode_state(view, self._knowledge).repeat(2)
        self._choices = np.zeros(1, layout.CHOICE)
        self._choices["random"] = rng.getrandbits(63)

    def instincts(self) -> dict[Move, float]:
        """The policy's logit for each legal move, the best first and at 0."""
        legal = self.view.legal
        rate_moves(self._weights, self._setups, self._states, self._choices, encode_moves(legal))
        logits = self._choices["scores"][0, : len(legal)].tolist()
        top = max(logits)
        return {move: logit - top for move, logit in sorted(zip(legal, logits, strict=True), key=lambda pair: -pair[1])}

    def playouts(self, moves: Sequence[Move], deals: int, trace: float = 1, careless: float = 0) -> Array:
        """Scores by sampled deal and move.

        With a `trace` below 1 the critic's estimates stand in for the far end of the game. `careless` is the share of
        playouts in which the other side just prefers its low cards.
        """
        return self._try(self._belief, moves, deals, trace, careless)

    def _try(self, belief: Belief, moves: Sequence[Move], deals: int, trace: float = 1, careless: float = 0) -> Array:
        values = np.empty((deals, len(moves)))
        root = (self._weights, self._setups, self._states, self._choices)
        try_moves(*root, *belief, encode_moves(moves), float(trace), float(careless), values)
        return values

    @cached_property
    def _belief(self) -> Belief:
        places = read_hands(self.view, self._knowledge, self._tells)
        odds = np.ones((len(places), layout.CARDS))
        for index, place in enumerate(places):
            odds[index, list(place.odds)] = list(place.odds.values())
        holders = np.array([place.seat for place in places], np.int64)
        cards = np.array(sorted(self._knowledge.unseen), np.int64)
        # Deals that are thrown away, so that the sampler forgets the sorted order that it starts from.
        self._try((cards, holders, odds), [], 8)
        return cards, holders, odds

    @property
    def is_open_ending(self) -> bool:
        """Whether two seats are left, every card is known, and the game waits for the viewer."""
        view = self.view
        in_play = {seat for seat, count in enumerate(view.counts) if count or view.stock}
        duel = in_play <= {view.bout.attacker, view.bout.defender}
        return duel and view.stock <= 1 and view.waiting == (view.seat,)

    def assures(
        self, move: Move, wanted: float, budget: Budget, share: float = 1, careless: bool = False
    ) -> bool | None:
        """In an open ending, whether `move` scores at least `wanted` against any play. None if time ran out.

        With `careless`, only against an opponent who always spends its lowest rank.
        """
        code = encode_moves([move])[0]
        while nodes := min(NODES_PER_CALL, budget.playouts_left(share) * NODES_PER_PLAYOUT):
            answer = prove(self._weights, self._setups, *self._solver_memory, code, float(wanted), careless, nodes)
            if answer != UNSETTLED:
                return answer == PROVED
            budget.spend(nodes / NODES_PER_PLAYOUT)
        return None

    @cached_property
    def _solver_memory(self) -> tuple[Array, Array, Array]:
        states = np.empty(SOLVER_DEPTH, layout.STATE)
        states[0] = self._states[0]
        return states, np.empty(SOLVER_DEPTH, layout.CHOICE), np.zeros(SOLVER_SLOTS, np.int64)
