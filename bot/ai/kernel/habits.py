"""How a seat of each model chooses: the logits of its moves. A test holds the styles here to `bot.ai.styles`."""

import math

from bot.ai.kernel.jit import Array, count, inline, inner, lowest
from bot.ai.kernel.layout import (
    ACTION_SHIFT,
    ALL_CARDS,
    BEAT,
    BY_BASELINE,
    BY_POLICY,
    CARDS,
    JACKS_AND_ABOVE,
    SHOW,
    TARGET_SHIFT,
    THROW_NONE,
    TRANSFER,
    Choice,
    Model,
    Setup,
    State,
)
from bot.ai.kernel.network import score_moves
from bot.ai.kernel.rules import baseline_move, same_ranks

# In ranks, for a careless player.
TRUMP_PRICE, REFUSAL_PRICE = 9, 25
# Of equal cards a habit plays the first. This is less than any `blur` but that of a flawless player.
SUIT_ORDER = 0.0005
# No move is further than this from a habit's best, in ranks.
FAR = 8.0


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


@inline
def _worth(model: Model, setup: Setup, card: int) -> float:
    premium: float = model.trump * (setup.precious >> card & 1) + model.court * (JACKS_AND_ABOVE >> card & 1)
    return (card >> 2) + 2 + premium


@inline
def _defence_price(model: Model, setup: Setup, state: State, card: int) -> float:
    rank, price = same_ranks(1 << card), _worth(model, setup, card) + SUIT_ORDER * card
    paired = state.hands[state.mover] & rank & ~setup.precious & ~(1 << card) != 0
    change: float = -model.echo if rank & state.table else model.pair * paired
    return price + change


@inner
def _price_leads(model: Model, setup: Setup, state: State, choice: Choice) -> None:
    together = model.leads_together or setup.throw_in == THROW_NONE
    for index in range(choice.size):
        cards, price = choice.moves[index] & ALL_CARDS, 99.0
        if cards:
            first, dearest = lowest(cards), lowest(cards & setup.precious if cards & setup.precious else cards)
            followers = count(state.hands[state.mover] & same_ranks(cards) & ~setup.precious & ~(1 << first))
            price = _worth(model, setup, dearest) - model.volley * followers + SUIT_ORDER * first
            price += count(cards) * (-0.1 if together else 0.1)
        choice.scores[index] = -price


@inner
def _price_throws(model: Model, setup: Setup, state: State, choice: Choice) -> None:
    limit = model.gives_up_to if state.taking else model.throws_up_to
    sparing = not state.stock_size and state.taking and count(state.hands[state.mover]) > 2
    cheapest, refusal = 0, limit + 0.5 if state.stock_size else 99.0
    for index in range(choice.size - 1):
        card = lowest(choice.moves[index])
        choice.scores[index] = -_worth(model, setup, card) - SUIT_ORDER * card
        if choice.scores[index] > choice.scores[cheapest]:
            cheapest = index
    if state.mover == state.defender or (sparing and choice.moves[cheapest] & setup.precious):
        refusal = -choice.scores[cheapest] - 2
    choice.scores[choice.size - 1] = -refusal


@inner
def _cheapest_defence(model: Model, setup: Setup, state: State, cards: int) -> int:
    best, low = -1, 999.0
    while cards:
        price = _defence_price(model, setup, state, lowest(cards))
        if price < low:
            best, low = lowest(cards), price
        cards &= cards - 1
    return best


@inner
def _price_defences(model: Model, setup: Setup, state: State, choice: Choice) -> None:
    """Each attack, the highest first, gets the cheapest card that is left. Which is beaten first says nothing."""
    limit = model.beats_up_to if state.stock_size else 99.0
    spent, dearest, holds = 0, 0.0, True
    for attack in range(CARDS - 1, -1, -1):
        if state.unbeaten >> attack & 1:
            best = _cheapest_defence(model, setup, state, state.hands[state.mover] & setup.beaters[attack] & ~spent)
            low = 0.0
            if best >= 0:
                low, spent = _defence_price(model, setup, state, best), spent | 1 << best
            if best < 0 or _worth(model, setup, best) > limit:
                holds = False
            if low > dearest:
                dearest = low
            for index in range(choice.size):
                move = choice.moves[index]
                if move >> ACTION_SHIFT & 7 == BEAT and move >> TARGET_SHIFT == attack:
                    choice.scores[index] = -math.fabs(_defence_price(model, setup, state, lowest(move)) - low)
    for index in range(choice.size):
        action, card = choice.moves[index] >> ACTION_SHIFT & 7, lowest(choice.moves[index])
        if action == BEAT:
            choice.scores[index] -= 3 * (not holds)
        elif action == SHOW:
            choice.scores[index] = 3
        elif action != TRANSFER:
            choice.scores[index] = holds * (3 * (spent & setup.precious != 0) - 6)
        elif setup.precious >> card & 1:
            choice.scores[index] = 1 - 3 * (_worth(model, setup, card) > (dearest if holds else limit))
        else:
            choice.scores[index] = 2 - SUIT_ORDER * card


@inner
def _price_as_baseline(setup: Setup, state: State, choice: Choice) -> None:
    usual, top = baseline_move(setup, state), choice.scores[rate_thriftily(setup, choice)]
    for index in range(choice.size):
        move = choice.moves[index]
        gap = top - choice.scores[index] + count(move & ALL_CARDS) / 2 - 0.49 if move & ALL_CARDS else FAR / 2
        choice.scores[index] = 0 if move == usual else -gap - (0 if usual & ALL_CARDS else 2)


@inner
def rate_as(model: Model, weights: Array, setup: Setup, state: State, choice: Choice) -> int:
    """Give each of the listed moves the logit that it has for `model`, 0 for the best, and return that one's index."""
    if model.method == BY_POLICY:
        score_moves(weights, setup, state, choice)
    elif model.method == BY_BASELINE:
        _price_as_baseline(setup, state, choice)
    elif not state.table:
        _price_leads(model, setup, state, choice)
    elif state.unbeaten and not state.taking:
        _price_defences(model, setup, state, choice)
    else:
        _price_throws(model, setup, state, choice)
    best = 0
    for index in range(1, choice.size):
        if choice.scores[index] > choice.scores[best]:
            best = index
    top = choice.scores[best]
    for index in range(choice.size):
        gap = top - choice.scores[index]
        if gap > FAR and model.method != BY_POLICY:
            gap = FAR
        choice.scores[index] = -model.slope * gap - model.step * (gap > model.blur)
    return best
