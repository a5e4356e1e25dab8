"""One seat's decision, set up for the kernel, and the questions that can be asked about it."""

import random
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from bot.ai.belief import PLAYOUT_MODELS, Belief
from bot.ai.bridge import encode_moves, encode_setup, encode_state
from bot.ai.counting import recall
from bot.ai.kernel import layout
from bot.ai.kernel.jit import Array
from bot.ai.kernel.playouts import rate_moves, try_moves, try_plainly
from bot.ai.kernel.solver import PROVED, UNSETTLED, prove
from bot.ai.player import Budget
from bot.engine import Move, View

SOLVER_DEPTH, SOLVER_SLOTS = 400, 1 << 18
# The solver looks at the clock this often. A playout takes about as long as this many of its positions.
NODES_PER_CALL, NODES_PER_PLAYOUT = 4000, 40


class Analysis:
    """Built from a `View` alone, so no answer can depend on a hidden card."""

    def __init__(self, view: View, weights: Array, rng: random.Random) -> None:
        self.view, self._weights, self._rng = view, weights, rng
        self._knowledge = recall(view)
        self._setups = encode_setup(view.rules, view.players, view.turned, view.trump)
        self._states = encode_state(view, self._knowledge)
        self._choices = np.zeros(1, layout.CHOICE)
        self._choices["random"] = rng.getrandbits(63)

    def instincts(self) -> dict[Move, float]:
        """The policy's logit for each legal move, the best first and at 0."""
        legal = self.view.legal
        rate_moves(self._weights, self._setups, self._states, self._choices, encode_moves(legal))
        logits = self._choices["scores"][0, : len(legal)].tolist()
        top = max(logits)
        return {move: logit - top for move, logit in sorted(zip(legal, logits, strict=True), key=lambda pair: -pair[1])}

    def playouts(self, moves: Sequence[Move], deals: int, budget: Budget, trace: float = 1, nodes: int = 0) -> Array:
        """Scores by sampled deal and move, against the types that the other seats seem to be.

        With a `trace` below 1 the critic's estimates stand in for the far end of the game. With `nodes`, an ending of
        two strong players is solved if that many positions settle it.
        """
        values, (states, choices, settled) = np.empty((deals, len(moves))), self._memory
        choices["random"][0], choices["visited"][0] = self._rng.getrandbits(63), 0
        sampled = self._sample(deals)
        room = (self._weights, PLAYOUT_MODELS, self._setups, states, choices, settled)
        try_moves(*room, *sampled, encode_moves(moves), float(trace), nodes, values)
        budget.spend(values.size + int(choices["visited"][0]) / NODES_PER_PLAYOUT)
        return values

    def plain_playouts(self, moves: Sequence[Move], deals: int) -> Array:
        """Scores by evenly sampled deal and move, if the baseline plays on for everybody."""
        values, held = np.empty((deals, len(moves))), self._knowledge.held
        holders = [seat for seat, count in enumerate(self.view.counts) for _ in range(count - len(held[seat]))]
        unseen = np.array(sorted(self._knowledge.unseen), np.int64), np.array(holders, np.int64)
        try_plainly(self._setups, self._states.repeat(2), self._choices, *unseen, encode_moves(moves), values)
        return values

    def _sample(self, count: int) -> tuple[Array, Array]:
        return self._belief.sample(self._states, count)

    @cached_property
    def _belief(self) -> Belief:
        return Belief(self.view, self._knowledge, self._weights, self._rng)

    @property
    def is_open_ending(self) -> bool:
        """Whether two seats are left, every card is known, and the game waits for the viewer."""
        view = self.view
        in_play = {seat for seat, count in enumerate(view.counts) if count or view.stock}
        duel = in_play <= {view.bout.attacker, view.bout.defender}
        return duel and view.stock <= 1 and view.waiting == (view.seat,)

    def assures(
        self, move: Move, wanted: float, budget: Budget, share: float = 1, careless: bool = False, doubt: float = 0
    ) -> bool | None:
        """In an open ending, whether `move` scores at least `wanted` against any play. None if time ran out.

        With `careless`, only against an opponent who always spends its lowest rank. With `doubt` the answer comes
        far sooner, but is no proof: see `bot.ai.kernel.solver`.
        """
        code = encode_moves([move])[0]
        while nodes := min(NODES_PER_CALL, budget.playouts_left(share) * NODES_PER_PLAYOUT):
            answer = prove(
                self._weights, self._setups, *self._memory, code, float(wanted), careless, float(doubt), nodes
            )
            if answer != UNSETTLED:
                return answer == PROVED
            budget.spend(nodes / NODES_PER_PLAYOUT)
        return None

    @cached_property
    def _memory(self) -> tuple[Array, Array, Array]:
        states = np.empty(SOLVER_DEPTH, layout.STATE)
        states[0] = self._states[0]
        return states, np.empty(SOLVER_DEPTH, layout.CHOICE), np.zeros(SOLVER_SLOTS, np.int64)
