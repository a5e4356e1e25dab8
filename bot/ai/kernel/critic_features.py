"""What the critic is told about a deal between two bouts: every hand, and the stock's cards but not their order.

Any change here needs new weights: see `benchmarks/tune.py`.
"""

from bot.ai.kernel import rows
from bot.ai.kernel.facts import (
    beatable,
    cover_of,
    note,
    note_cards,
    note_variant,
    order_of,
    pursuer_of,
    relation_of,
    seats_between,
    stage_of,
    thickness_of,
)
from bot.ai.kernel.jit import at, count, inner, least, lowest
from bot.ai.kernel.layout import CLUBS, JACKS_AND_ABOVE, Choice, Setup, State
from bot.ai.kernel.rules import in_play, same_ranks, target

# Of a thicker stock, only the trumps are told one by one.
LISTED_STOCK = 6


@inner
def _describe_hand(setup: Setup, state: State, choice: Choice, holder: int, relation: int) -> None:
    """A hand by itself, against the hand that it attacks, and against the one that attacks it."""
    hand, stage, stocked = state.hands[holder], stage_of(state), state.stock_size > 0
    ahead, behind = state.hands[target(setup, state, holder)], state.hands[pursuer_of(setup, state, holder)]
    note(choice, at(rows.CRITIC_COUNT, (relation, stage, least(count(hand), 13))))
    ranks, trumps = least(count(same_ranks(hand) & CLUBS), 7), least(count(hand & setup.precious), 5)
    note(choice, at(rows.CRITIC_SHAPE, (relation, stocked, ranks, trumps)))
    note(choice, at(rows.CRITIC_SEEN, (relation, stocked, least(count(hand & ~state.public), 4))))
    safe = hand & ~beatable(setup, ahead)
    forcing = hand & ~safe & ~beatable(setup, ahead & ~setup.precious)
    note(choice, at(rows.CRITIC_EDGE, (relation, stocked, least(count(safe), 4), least(count(forcing), 4))))
    note_cards(setup, choice, hand, rows.CRITIC_CARD, (relation, stage))
    cards = hand
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit, rank = CLUBS << (card & 3), same_ranks(1 << card)
        above = least(count(ahead & suit & setup.beaters[card]), 2)
        below = least(count(behind & suit & setup.victims[card]), 2)
        trump, paired, matched = setup.precious >> card & 1, count(hand & rank) > 1, behind & rank != 0
        note(choice, at(rows.CRITIC_STANDING, (relation, stocked, trump, above, below, paired, matched)))
        if paired and not cards & rank:
            note(choice, at(rows.CRITIC_GROUP, (relation, stocked, card >> 2, count(hand & rank) > 2)))


@inner
def _describe_leads(setup: Setup, state: State, choice: Choice, relation: int) -> None:
    """How many of the attacker's ranks the defender cannot beat, and how many cost it a trump."""
    cards, unbeatable, costly = state.hands[state.attacker] & ~setup.precious, 0, 0
    while cards:
        group = cards & same_ranks(cards & -cards)
        cards ^= group
        cover = cover_of(setup, state.hands[state.defender], group)
        unbeatable += cover == 0
        costly += cover == 1
    note(choice, at(rows.CRITIC_LEADS, (relation, state.stock_size > 0, least(unbeatable, 3), least(costly, 3))))


@inner
def describe_deal(setup: Setup, state: State, choice: Choice, seat: int) -> None:
    seats, stage, stocked = in_play(setup, state), stage_of(state), state.stock_size > 0
    in_team, stock = count(setup.team[seat]) > 1, setup.deck & ~state.gone
    choice.inputs, choice.output = 0, at(rows.CRITIC_OUTPUT, (in_team, stage))
    note(choice, at(rows.CRITIC_STOCK, (in_team, thickness_of(state))))
    crowd, place = least(count(seats) - 2, 5), least(seats_between(seats, state.attacker, seat), 5)
    note(choice, at(rows.CRITIC_PLACE, (in_team, stocked, crowd, place)))
    note_variant(setup, choice, rows.CRITIC_VARIANT, stocked)
    _describe_leads(setup, state, choice, relation_of(setup, state, seat, state.attacker))
    while seats:
        holder = lowest(seats)
        seats &= seats - 1
        stock &= ~state.hands[holder]
        _describe_hand(setup, state, choice, holder, relation_of(setup, state, seat, holder))
    if stocked:
        note(choice, at(rows.CRITIC_TURNED, (stage, setup.kind[setup.turned])))
        note(choice, at(rows.CRITIC_POOL, (stage, count(stock & JACKS_AND_ABOVE) * 7 // state.stock_size)))
        listed = stock if state.stock_size <= LISTED_STOCK else stock & setup.precious
        note_cards(setup, choice, listed & ~(1 << setup.turned), rows.CRITIC_STOCK_CARD, (stage,))
    for suit in range(4):
        live = setup.deck & ~state.gone & CLUBS << suit
        # In a thick stock most cards belong to nobody yet, and would hide the order of those that do.
        cards = live if stage <= 1 else live & ~stock
        order = order_of(cards, state.hands[seat], state.hands[target(setup, state, seat)])
        note(choice, at(rows.CRITIC_SUIT_ORDER, (stocked, setup.trumps & CLUBS << suit != 0, order)))
