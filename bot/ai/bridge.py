"""From the engine's values to the kernel's."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from bot.ai.counting import Knowledge
from bot.ai.kernel import layout
from bot.ai.kernel.jit import Array
from bot.ai.kernel.network import WEIGHT_ROWS
from bot.ai.kernel.rows import JOKER_KIND, SPADE_KINDS, TRUMP_KINDS
from bot.engine import Action, Card, Move, Rules, Suit, View, beats
from bot.engine.cards import CARDS, QUEEN, full_deck, is_trump, mask_of
from bot.engine.rules import OPTIONS

WEIGHTS_FILE = Path(__file__).with_name("weights.npy")
_ACTIONS: dict[Action, int] = {action: getattr(layout, action.name) for action in Action if action is not Action.CALL}


def aligned(values: Array) -> Array:
    """A float32 copy whose rows start on cache lines."""
    spare = np.empty(values.size + 16, np.float32)
    start = -spare.ctypes.data % 64 // 4
    copy = spare[start : start + values.size].reshape(values.shape)
    copy[:] = values
    return copy


@cache
def trained_weights() -> Array:
    values = np.load(WEIGHTS_FILE)
    # The kernel checks no bounds.
    if values.shape != (WEIGHT_ROWS, layout.WIDTH):
        raise RuntimeError(f"{WEIGHTS_FILE.name} does not fit the features; train it again with benchmarks.tune")
    return aligned(values)


def encode_move(move: Move) -> int:
    action: int = _ACTIONS[move.action]
    return mask_of(move.cards) | action << layout.ACTION_SHIFT | (move.target or 0) << layout.TARGET_SHIFT


def encode_moves(moves: Iterable[Move]) -> Array:
    return np.array([encode_move(move) for move in moves], np.int64)


@lru_cache(maxsize=1024)
def encode_setup(rules: Rules, players: int, turned: Card, trump: Suit | None) -> Array:
    """An array of one `SETUP`."""
    setups = np.zeros(1, layout.SETUP)
    setup = setups[0]
    for name in OPTIONS.keys() & set(layout.SETUP.names or ()) - {"deck", "throw_in"}:
        setup[name] = getattr(rules, name)
    setup["throw_in"] = getattr(layout, f"THROW_{rules.throw_in.upper()}")
    setup["players"], setup["turned"], setup["deck"] = players, turned, mask_of(full_deck(rules.deck))
    setup["trumps"] = trumps = mask_of(card for card in CARDS if is_trump(card, trump))
    setup["precious"] = trumps | mask_of(card for card in CARDS if card.suit is None)
    setup["variant"] = sum(unusual << bit for bit, unusual in enumerate(_variant(rules)))
    for seat in range(players):
        setup["team"][seat] = sum(1 << other for other in range(players) if rules.team(other) == rules.team(seat))
    setup["beaters"], setup["victims"], setup["kind"] = _card_tables(trump, rules.spades)
    return setups


def _variant(rules: Rules) -> list[bool]:
    return [
        rules.transfer,
        rules.transfer and rules.transfer_show,
        rules.transfer and rules.transfer_over_trump,
        rules.throw_in == "none",
        rules.throw_in in ("attacker", "neighbours"),
        rules.deck == 24,
        rules.deck > 36,
        rules.even_split,
        not rules.draws,
        rules.spades,
        rules.rotate_hands,
        rules.self_throw,
        rules.hand == 5,
    ]


@cache
def _card_tables(trump: Suit | None, spades: bool) -> tuple[list[int], list[int], list[int]]:
    def kind(card: Card) -> int:
        if card.suit is None:
            return JOKER_KIND
        if spades and card.suit is Suit.SPADES:
            return SPADE_KINDS + (12 if card.rank == QUEEN else card.rank - 2 - (card.rank > QUEEN))
        return card.rank - 2 + TRUMP_KINDS * (card.suit is trump)

    beaters = [mask_of(other for other in CARDS if beats(other, card, trump, spades)) for card in CARDS]
    victims = [mask_of(other for other in CARDS if beats(card, other, trump, spades)) for card in CARDS]
    return beaters, victims, [kind(card) for card in CARDS]


def encode_state(view: View, knowledge: Knowledge) -> Array:
    """An array of one `STATE` with the viewer to move. The unseen cards fill the gaps in ascending order."""
    states = np.zeros(1, layout.STATE)
    state, bout = states[0], view.bout
    state["mover"], state["attacker"], state["defender"] = view.seat, bout.attacker, bout.defender
    state["holding"] = sum(1 << seat for seat, count in enumerate(view.counts) if count)
    state["passed"] = sum(1 << seat for seat in bout.passed)
    state["taking"], state["attacks"], state["first_bout"] = bout.taking, len(bout.table), bout.number == 0
    state["table"], state["unbeaten"], state["shown"] = map(mask_of, (bout.cards, bout.unbeaten, bout.shown))
    state["gone"], state["public"] = mask_of(knowledge.gone), mask_of(knowledge.public)
    state["takes"], state["stock_size"] = view.takes_in_a_row, view.stock
    state["remembered"][view.seat] = mask_of(card for cards in knowledge.held for card in cards)
    unseen = sorted(knowledge.unseen)
    for seat, cards in enumerate(knowledge.held):
        gap = view.counts[seat] - len(cards)
        state["hands"][seat] = mask_of(cards) | mask_of(unseen[:gap])
        del unseen[:gap]
    if view.stock:
        state["stock"][: view.stock] = [view.turned, *unseen]
    return states
