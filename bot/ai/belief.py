"""What a viewer believes of the hidden cards and of each seat's type, as a source of sampled deals."""

import math
import random
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from bot.ai.bridge import encode_move, encode_setup
from bot.ai.counting import Knowledge
from bot.ai.evidence import Evidence
from bot.ai.kernel import layout
from bot.ai.kernel.jit import Array
from bot.ai.kernel.reading import retrace, sample_deals
from bot.ai.player_types import PLAIN, PRIORS, STRONG, TYPES
from bot.ai.styles import STYLES, Style
from bot.engine import View
from bot.engine.cards import mask_of


class Temper(NamedTuple):
    """How closely a player keeps to its type: see `layout.MODEL`."""

    blur: float
    step: float
    slope: float
    slips: float


# Each type comes steady, as a program plays it, and loose, as a person might.
HABIT_TEMPERS = Temper(0.0001, 4, 0.4, 0.002), Temper(0.05, 0.9, 0.4, 0.04)
POLICY_TEMPERS = Temper(0, 0.4, 0.5, 0.003), Temper(0, 0, 0.3, 0.04)
# Where a strong player leaves the policy it has seen further. So its future moves are not drawn as loosely as that.
PLAYOUT_TEMPERS = Temper(0, 0, 1.3, 0), Temper(0, 0, 0.6, 0)
# Older moves than these are not read, so that a long game costs no more than a short one.
MOST_STEPS = 80
# The chain starts from a poor guess, so at first the moves count for little: else it would stay with a wrong type.
WARMING = (0.0, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8)


def _models(strong: tuple[Temper, Temper]) -> Array:
    """Two for each of `TYPES`, in that order."""
    models = np.zeros((len(TYPES), 2), layout.MODEL)
    for name, pair in zip(TYPES, models, strict=True):
        pair["method"] = {STRONG: layout.BY_POLICY, PLAIN: layout.BY_BASELINE}.get(name, layout.BY_STYLE)
        pair["prior"] = math.log(PRIORS[name] / 2)
        for field in layout.STYLE_FIELDS:
            pair[field] = getattr(STYLES.get(name, Style()), field)
        for field in Temper._fields:
            pair[field] = [getattr(temper, field) for temper in (strong if name == STRONG else HABIT_TEMPERS)]
    return models.ravel()


MODELS, PLAYOUT_MODELS = _models(POLICY_TEMPERS), _models(PLAYOUT_TEMPERS)
STEADY_STRONG = 2 * TYPES.index(STRONG)


class Belief:
    """Built from a `View` alone, a spectator's too."""

    def __init__(
        self, view: View, knowledge: Knowledge, weights: Array, rng: random.Random, only: Collection[int] | None = None
    ) -> None:
        """`only` numbers the moves to go by, if not all."""
        evidence = Evidence(view)
        setups = encode_setup(view.rules, view.players, view.turned, view.trump)
        moves = [(time, move.seat, encode_move(move), 0, 0) for time, move in enumerate(evidence.moves)]
        history = np.array(moves, layout.STEP)
        steps = history[[time for time in evidence.telling if only is None or time in only][-MOST_STEPS:]]
        pasts, choices = np.zeros(len(steps), layout.STATE), np.zeros(1, layout.CHOICE)
        choices["random"] = rng.getrandbits(63)
        self._worlds = _first_guess(view, knowledge, evidence)
        retrace(setups, _opening(view, evidence), self._worlds, history, steps, pasts)
        self._chain = (weights, MODELS, setups, choices, self._worlds, steps, pasts)
        self._settle(WARMING)

    def _settle(self, heeds: tuple[float, ...]) -> None:
        sample_deals(*self._chain, np.array(heeds), np.empty(0, layout.STATE), np.empty((0, layout.SEATS), np.int64))

    def sample(self, root: Array, count: int) -> tuple[Array, Array]:
        """`count` copies of the state `root` with the unseen cards dealt, and for each the seats' models."""
        deals, manners = root.repeat(count), np.zeros((count, layout.SEATS), np.int64)
        sample_deals(*self._chain, np.empty(0), deals, manners)
        return deals, manners

    def type_odds(self, restarts: int = 8) -> list[dict[str, float]]:
        """By seat. Fresh starts keep one lucky guess at the hidden cards from passing for certainty."""
        for _ in range(restarts):
            self._settle(WARMING + (1.0,) * 4)
        odds = self._worlds["odds"][0, :, : len(MODELS)].reshape(layout.SEATS, len(TYPES), -1).sum(axis=2)
        return [dict(zip(TYPES, (row / row.sum()).tolist(), strict=True)) for row in odds if row.any()]


def _opening(view: View, evidence: Evidence) -> Array:
    states = np.zeros(1, layout.STATE)
    state, dealt = states[0], evidence.opening
    state["attacker"], state["defender"] = dealt.leader, (dealt.leader + 1) % view.players
    state["holding"], state["first_bout"] = (1 << view.players) - 1, True
    state["stock_size"] = view.rules.deck - view.players * view.rules.hand
    state["public"] = mask_of({view.turned, dealt.shown or view.turned})
    return states


def _first_guess(view: View, knowledge: Knowledge, evidence: Evidence) -> Array:
    worlds = np.zeros(1, layout.WORLD)
    world, deck, places = worlds[0], evidence.possible_deck(), evidence.places
    world["places"], world["undealt"], world["unseen"] = len(deck), mask_of(evidence.undealt), mask_of(knowledge.unseen)
    world["card_at"][: len(deck)] = deck
    world["place_of"][deck] = range(len(deck))
    world["lane"], world["drawn"], world["seen_in"] = layout.NO_LANE, layout.NEVER, layout.NO_LANE
    in_hands = {index: (place, place.lane) for index, place in enumerate(places) if place.lane is not None}
    columns = [(lane, place.drawn, place.holder, evidence.lanes.index(lane)) for place, lane in in_hands.values()]
    for name, column in zip(("lane", "drawn", "first_holder", "holder"), zip(*columns, strict=True), strict=True):
        world[name][list(in_hands)] = column
    for card, (lane, time) in evidence.sightings.items():
        world["seen_in"][card], world["seen_at"][card] = lane, time
    fixed = {view.turned, *(place.card for place in places)}
    hidden = [card for card in evidence.deck if card not in fixed and card not in evidence.sightings]
    # When the viewer drew its own cards explains nobody's moves, unless the hands go round.
    own = None if view.rules.rotate_hands else view.seat
    movable = hidden + [card for card, (lane, _) in evidence.sightings.items() if card not in fixed and lane != own]
    world["movable"][: len(movable)] = movable
    world["hidden"], world["loose"] = len(hidden), len(movable)
    return worlds
