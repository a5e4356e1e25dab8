"""Guessing the hidden cards and each seat's way of playing together, by how well they explain the moves made.

It is a Markov chain over `WORLD`s: two cards change places (Metropolis), or a seat gets another model (Gibbs).
`pasts[n]` is the position before `steps[n]`, as it was if the present guess is true.
"""

import math

from bot.ai.kernel.habits import rate_as
from bot.ai.kernel.jit import Array, entry, inline, inner, least, most
from bot.ai.kernel.layout import NEVER, NO_LANE, Choice, Model, Setup, State, World
from bot.ai.kernel.network import random_below, random_share
from bot.ai.kernel.rules import list_moves, play

# Swaps that are tried between two deals, and how many deals go by between two weighings of the models.
SWAPS, DEALS_PER_WEIGHING = 10, 24
SWAPS_PER_CARD = 8
# What the first lead rules out is merely very unlikely, so that the chain may start there and walk away.
UNDEALT_FIT = -12.0


@inner
def _fit(model: Model, weights: Array, setup: Setup, state: State, choice: Choice, move: int) -> float:
    """The logarithm of the chance that `model` makes `move`."""
    list_moves(setup, state, choice)
    if choice.size == 1:
        return 0.0
    rate_as(model, weights, setup, state, choice)
    total = made = 0.0
    for index in range(choice.size):
        chance = math.exp(choice.scores[index])
        total += chance
        if choice.moves[index] == move:
            made = chance
    return math.log((1 - model.slips) * made / total + model.slips / choice.size)


@inline
def _holds_one(hand: int, pair: int) -> bool:
    return hand & pair != 0 and hand & pair != pair


@inline
def _exchange(setup: Setup, state: State, pair: int) -> None:
    for seat in range(setup.players):
        if _holds_one(state.hands[seat], pair):
            state.hands[seat] ^= pair


@inline
def _may_lie(world: World, card: int, place: int) -> bool:
    lane: int = world.seen_in[card]
    return lane == NO_LANE or (lane == world.lane[place] and world.drawn[place] <= world.seen_at[card])


@inner
def _swap(
    weights: Array, models: Array, setup: Setup, choice: Choice, world: World, steps: Array, pasts: Array, among: int
) -> None:
    """Try one of the first `among` movable cards in the place of any other."""
    one, other = world.movable[random_below(choice, among)], world.movable[random_below(choice, world.loose)]
    here, there = world.place_of[one], world.place_of[other]
    start, end = least(world.drawn[here], world.drawn[there]), most(world.drawn[here], world.drawn[there])
    if world.lane[here] != world.lane[there]:
        end = NEVER
    if start == end or not (_may_lie(world, one, there) and _may_lie(world, other, here)):
        return
    pair = 1 << one | 1 << other
    undealt = (world.undealt >> other & 1) - (world.undealt >> one & 1)
    margin = UNDEALT_FIT * undealt * ((world.drawn[here] == 0) - (world.drawn[there] == 0))
    margin -= math.log(random_share(choice))
    for index in range(len(steps)):
        step = steps[index]
        step.trial = step.fit
        if start <= step.time < end and _holds_one(pasts[index].hands[step.seat], pair):
            margin -= step.fit
    # No fit is above 0, so the trial can stop as soon as the margin is used up.
    for index in range(len(steps) - 1, -1, -1):
        step, past = steps[index], pasts[index]
        if margin > 0 and start <= step.time < end and _holds_one(past.hands[step.seat], pair):
            _exchange(setup, past, pair)
            step.trial = _fit(models[world.model[step.seat]], weights, setup, past, choice, step.move)
            _exchange(setup, past, pair)
            margin += step.trial
    if margin > 0:
        for index in range(len(steps)):
            if start <= steps[index].time < end:
                steps[index].fit = steps[index].trial
                _exchange(setup, pasts[index], pair)
        world.card_at[here], world.card_at[there] = other, one
        world.place_of[one], world.place_of[other] = there, here


@inner
def _weigh(
    weights: Array, models: Array, setup: Setup, choice: Choice, world: World, steps: Array, pasts: Array, heed: float
) -> None:
    """Draw each seat's model anew, by how well it explains that seat's moves. These count for `heed` of their worth."""
    for seat in range(setup.players):
        top, total = -math.inf, 0.0
        for number in range(len(models)):
            fit = models[number].prior
            for index in range(len(steps)):
                if steps[index].seat == seat:
                    fit += heed * _fit(models[number], weights, setup, pasts[index], choice, steps[index].move)
            world.fits[number] = fit
            if fit > top:
                top = fit
        for number in range(len(models)):
            world.fits[number] = math.exp(world.fits[number] - top)
            total += world.fits[number]
        ticket = random_share(choice)
        for number in range(len(models)):
            chance = world.fits[number] / total
            world.odds[seat, number] += chance * (heed == 1)
            if 0 <= ticket < chance:
                world.model[seat] = number
            ticket -= chance
    for index in range(len(steps)):
        step = steps[index]
        step.fit = _fit(models[world.model[step.seat]], weights, setup, pasts[index], choice, step.move)


@inline
def _hand_out(setup: Setup, state: State, world: World, time: int) -> None:
    """Put the cards that were drawn at `time` into the right hands."""
    for place in range(world.places):
        if world.drawn[place] == time and world.lane[place] != NO_LANE:
            card = 1 << world.card_at[place]
            for seat in range(setup.players):
                state.hands[seat] &= ~card
            state.hands[world.first_holder[place]] |= card


@entry
def retrace(setups: Array, states: Array, worlds: Array, history: Array, steps: Array, pasts: Array) -> None:
    """Play `history` from the opening in `states[0]`, which has no cards in hand yet, and fill `pasts`."""
    setup, state, world, kept = setups[0], states[0], worlds[0], 0
    for index in range(state.stock_size):
        state.stock[index] = world.card_at[world.places - 1 - index]
    for time in range(len(history)):
        _hand_out(setup, state, world, time)
        state.mover = history[time].seat
        if kept < len(steps) and steps[kept].time == time:
            pasts[kept] = states[0]
            kept += 1
        play(setup, state, history[time].move)


@entry
def sample_deals(
    weights: Array,
    models: Array,
    setups: Array,
    choices: Array,
    worlds: Array,
    steps: Array,
    pasts: Array,
    heeds: Array,
    deals: Array,
    manners: Array,
) -> None:
    """Deal the unseen cards anew in each of `deals`, and put the seats' models into that row of `manners`.

    Before that, for each of `heeds`, weigh the models and stir all the cards.
    """
    setup, choice, world = setups[0], choices[0], worlds[0]
    for heed in heeds:
        _weigh(weights, models, setup, choice, world, steps, pasts, heed)
        for _ in range(SWAPS_PER_CARD * world.loose):
            _swap(weights, models, setup, choice, world, steps, pasts, world.loose)
    for number in range(len(deals)):
        world.deals += 1
        if world.deals % DEALS_PER_WEIGHING == 0:
            _weigh(weights, models, setup, choice, world, steps, pasts, 1.0)
        for turn in range(SWAPS if world.unseen else 0):
            _swap(weights, models, setup, choice, world, steps, pasts, world.hidden if turn & 3 else world.loose)
        state, stocked = deals[number], 1
        for seat in range(setup.players):
            state.hands[seat] &= ~world.unseen
            manners[number, seat] = world.model[seat]
        for index in range(world.hidden if world.unseen else 0):
            card = world.movable[index]
            if world.lane[world.place_of[card]] == NO_LANE:
                place = 1 + random_below(choice, stocked)
                state.stock[stocked] = state.stock[place]
                state.stock[place] = card
                stocked += 1
            else:
                state.hands[world.holder[world.place_of[card]]] |= 1 << card
