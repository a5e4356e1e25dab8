"""Facts about a position that the features of both networks are built from."""

from bot.ai.kernel.jit import Block, at, count, highest, inline, inner, least, lowest, most
from bot.ai.kernel.layout import ALL_CARDS, Choice, Setup, State
from bot.ai.kernel.rows import (
    DEFENDING,
    DISTANT,
    GIVING,
    LEADING,
    NEXT,
    ORDERED_CARDS,
    OWN,
    PARTNER,
    PREVIOUS,
    SELF_THROWING,
    THROWING,
)
from bot.ai.kernel.rules import cheapest, first_from, in_play, target


@inline
def note(choice: Choice, feature: int) -> None:
    choice.features[choice.inputs] = feature
    choice.inputs += 1


@inline
def note_cards(setup: Setup, choice: Choice, cards: int, block: Block, place: tuple[int, ...]) -> None:
    """The block's last axis is a card's kind, and `place` is on the others."""
    while cards:
        note(choice, at(block, (*place, setup.kind[lowest(cards)])))
        cards &= cards - 1


@inline
def note_variant(setup: Setup, choice: Choice, block: Block, place: int) -> None:
    """The block's last axis is a rule that is on."""
    variant = setup.variant
    while variant:
        note(choice, at(block, (place, lowest(variant))))
        variant &= variant - 1


@inline
def visible_to_mover(setup: Setup, state: State) -> int:
    """The cards whose place the mover knows."""
    if state.stock_size <= 1 and count(state.holding) <= 2:
        return ALL_CARDS
    cards: int = state.public | state.remembered[state.mover] | state.hands[state.mover]
    return cards


@inline
def phase_of(state: State) -> int:
    if not state.table:
        return LEADING
    if state.mover == state.defender:
        return DEFENDING if state.unbeaten else SELF_THROWING
    return GIVING if state.taking else THROWING


@inline
def stage_of(state: State) -> int:
    stage: int = (state.stock_size > 0) + (state.stock_size > 6) + (state.stock_size > 14)
    return stage


@inline
def thickness_of(state: State) -> int:
    """The stock's size: exactly up to 12, then in fours, and at most 19."""
    stock: int = state.stock_size
    return stock if stock <= 12 else least(13 + (stock - 13 >> 2), 19)


@inline
def seats_at_work(setup: Setup, state: State) -> int:
    """Those in play, and the two of this bout even if their last card is on the table."""
    seats: int = in_play(setup, state) | 1 << state.attacker | 1 << state.defender
    return seats


@inline
def seats_between(seats: int, start: int, end: int) -> int:
    """How many of `seats` sit clockwise from `start` up to, but without, `end`."""
    before = count(seats & (1 << end) - 1) - count(seats & (1 << start) - 1)
    return before if start <= end else before + count(seats)


@inline
def pursuer_of(setup: Setup, state: State, seat: int) -> int:
    """The nearest opponent in play before `seat`, or -1."""
    opponents = in_play(setup, state) & ~setup.team[seat]
    earlier = opponents & (1 << seat) - 1
    return highest(earlier if earlier else opponents)


@inner
def relation_of(setup: Setup, state: State, seat: int, other: int) -> int:
    if setup.team[seat] >> other & 1:
        return OWN if other == seat else PARTNER
    if other == target(setup, state, seat):
        return NEXT
    return PREVIOUS if other == pursuer_of(setup, state, seat) else DISTANT


@inline
def order_of(cards: int, mine: int, theirs: int) -> int:
    """A number for who holds each of the highest of `cards`: `mine`, `theirs` or neither."""
    order = 0
    for _ in range(least(count(cards), ORDERED_CARDS)):
        card = highest(cards)
        cards ^= 1 << card
        order = order * 3 + 1 + (mine >> card & 1) + 2 * (theirs >> card & 1)
    return order


@inline
def beatable(setup: Setup, hand: int) -> int:
    """Every card that some card of `hand` beats."""
    cards = 0
    while hand:
        cards |= setup.victims[lowest(hand)]
        hand &= hand - 1
    return cards


@inline
def rival_of(state: State) -> int:
    seat: int = state.attacker if state.mover == state.defender else state.defender
    return seat


@inline
def cover_of(setup: Setup, hand: int, attacks: int) -> int:
    """0 if `hand` cannot beat all `attacks`, 1 if that takes a trump, else 2."""
    spent = 0
    while attacks:
        card = cheapest(setup, hand & ~spent & setup.beaters[lowest(attacks)])
        if not card:
            return 0
        spent |= card
        attacks &= attacks - 1
    return 1 if spent & setup.precious else 2


@inline
def stock_at_own_draw(setup: Setup, state: State) -> int:
    """What would be left of the stock for the mover, if the bout ended now."""
    left: int = state.stock_size
    others = (1 << setup.players) - 1 ^ 1 << state.defender
    while others and left > 0:
        seat = first_from(others, state.attacker)
        if seat == state.mover:
            break
        others ^= 1 << seat
        left -= most(setup.hand - count(state.hands[seat]), 0)
    return left


@inline
def draw_outlook(setup: Setup, left: int, hand: int) -> int:
    """0: nothing to draw. 1 and 2: the turned card is drawn. From 3: how many cards stay in the stock."""
    if left <= 0:
        return 0
    return least(most(left - most(setup.hand - count(hand), 0), -1) + 2, 11)
