"""What the policy is told about a position: a list of the facts that hold, each a row of weights.

Cards of other hands enter only through `visible`, so the policy plays fair inside playouts too.
Any change here needs new weights: see `benchmarks/tune.py`.
"""

from bot.ai.kernel import rows
from bot.ai.kernel.facts import (
    beatable,
    cover_of,
    draw_outlook,
    note,
    note_cards,
    note_variant,
    order_of,
    phase_of,
    relation_of,
    rival_of,
    seats_at_work,
    seats_between,
    stage_of,
    stock_at_own_draw,
    thickness_of,
)
from bot.ai.kernel.jit import at, count, inner, least, lowest, most
from bot.ai.kernel.layout import (
    CLUBS,
    JACKS_AND_ABOVE,
    Choice,
    Setup,
    State,
)
from bot.ai.kernel.rows import DEFENDING
from bot.ai.kernel.rules import room, same_ranks, target


@inner
def _describe_hand(setup: Setup, state: State, choice: Choice, side: int, hand: int, against: int) -> None:
    """`side` is 0 for the mover's hand and 1 for the known part of its rival's."""
    stage = stage_of(state)
    stocked = least(stage, 1)
    note_cards(setup, choice, hand, rows.CARD, (side, stage))
    cards = hand if stage <= 1 else 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit = against & CLUBS << (card & 3)
        above, below = least(count(suit & setup.beaters[card]), 3), least(count(suit & setup.victims[card]), 2)
        note(choice, at(rows.STANDING, (side, stocked, setup.precious >> card & 1, above, below)))
    cards = hand
    while cards:
        rank = lowest(cards) >> 2
        group = cards & 15 << rank * 4
        cards ^= group
        if count(group) > 1:
            size = least(count(group & ~setup.trumps), 3) - 1
            note(choice, at(rows.GROUP, (side, stocked, rank, size)))
    if hand:
        for suit in range(4):
            if not setup.trumps & CLUBS << suit:
                note(choice, at(rows.SUIT, (side, stocked, least(count(hand & CLUBS << suit), 4))))


@inner
def _describe_balance(setup: Setup, state: State, choice: Choice, known: int, unseen: int) -> None:
    """The mover's hand against its rival's, and what the unseen cards are worth."""
    stage, hand, theirs = stage_of(state), state.hands[state.mover], count(state.hands[rival_of(state)])
    stocked, defending = least(stage, 1), state.mover == state.defender
    note(choice, at(rows.HAND_SIZES, (stocked, defending, least(count(hand), 8), least(theirs, 8))))
    for side in range(2):
        cards, exposed = known if side else hand, beatable(setup, hand if side else known)
        safe, unsafe = least(count(cards & ~exposed), 4), least(count(cards & exposed), 4)
        note(choice, at(rows.EDGE, (stocked, defending, side, safe, unsafe)))
    ranks, their_ranks = count(same_ranks(hand) & CLUBS), count(same_ranks(known) & CLUBS)
    note(choice, at(rows.LEADS, (stocked, defending, least(ranks, 5), least(their_ranks, 5))))
    top_trump = hand & setup.trumps
    while count(top_trump) > 1:
        top_trump &= top_trump - 1
    place = count((known | unseen) & setup.trumps & setup.beaters[lowest(top_trump)]) + 1 if top_trump else 0
    note(choice, at(rows.TOP_TRUMP, (stage, least(place, 4), least(count(known & setup.trumps), 2))))
    if unseen:
        note(choice, at(rows.POOL, (stage, 0, least(count(unseen & setup.precious) * 14 // count(unseen), 7))))
        note(choice, at(rows.POOL, (stage, 1, count(unseen & JACKS_AND_ABOVE) * 7 // count(unseen))))
        if state.table:
            lurking = least(count(same_ranks(state.table) & unseen), 6)
            note(choice, at(rows.LURKING, (defending, lurking, least(theirs - count(known), 6))))


@inner
def _describe_others(setup: Setup, state: State, choice: Choice, visible: int) -> None:
    """Where the mover sits, and what it knows of the hands beside its own and its rival's."""
    seat, seats, stocked = state.mover, seats_at_work(setup, state), state.stock_size > 0
    crowd, place = least(count(seats) - 3, 3), least(seats_between(seats, state.defender, seat), 5)
    note(choice, at(rows.PLACE, (phase_of(state), stocked, count(setup.team[seat]) > 1, crowd, place)))
    after_defender, ranks = target(setup, state, state.defender), same_ranks(state.table)
    others = seats & ~(1 << seat | 1 << rival_of(state))
    while others:
        other = lowest(others)
        others &= others - 1
        relation, cards = relation_of(setup, state, seat, other), state.hands[other]
        known, size, partner = cards & visible, least(count(cards), 8), relation == rows.PARTNER
        note(choice, at(rows.OTHER, (partner, stocked, other == after_defender, size)))
        note(choice, at(rows.OTHER_COUNT, (relation, stocked, size)))
        idle = not state.table or (state.passed | setup.team[state.defender]) >> other & 1
        threat, trumps = 0 if idle else 1 + (known & ranks != 0), least(count(known & setup.precious), 2)
        note(choice, at(rows.OTHER_THREAT, (relation, threat, trumps, least(count(cards & ~visible), 3))))
        note_cards(setup, choice, known, rows.OTHER_CARD, (partner,))


@inner
def describe_position(setup: Setup, state: State, choice: Choice, visible: int) -> None:
    seat, rival, phase, stage = state.mover, rival_of(state), phase_of(state), stage_of(state)
    stock, stocked, defending = state.stock_size, least(stage, 1), seat == state.defender
    hand, known = state.hands[seat], state.hands[rival] & visible
    hidden = count(state.hands[rival]) - count(known)
    unseen = setup.deck & ~visible
    choice.inputs = 0
    note(choice, at(rows.STOCK, (phase, thickness_of(state))))
    seats, in_team = seats_at_work(setup, state), count(setup.team[seat]) > 1
    note(choice, at(rows.SEATS, (phase, stocked, in_team, least(most(count(seats) - 2, 0), 4))))
    choice.output = at(rows.OUTPUT, (in_team, phase, stage))
    note_variant(setup, choice, rows.VARIANT, phase)
    after_defender = target(setup, state, state.defender)
    note(choice, at(rows.ORDER, (phase, seat == state.attacker, seat == after_defender)))
    note(choice, at(rows.COUNT, (0, stage, defending, least(count(hand), 13))))
    note(choice, at(rows.COUNT, (1, stage, defending, least(count(known) + hidden, 13))))
    for side in range(2):
        cards = known if side else hand
        _describe_hand(setup, state, choice, side, cards, hand if side else known | (unseen if hidden else 0))
    trumps = least(count(hand & setup.precious), 5)
    note(choice, at(rows.TRUMPS, (stage, trumps, least(count((unseen | known) & setup.precious), 5))))
    note(choice, at(rows.HIDDEN, (stage, least(hidden, 6))))
    if state.table:
        note(choice, at(rows.TABLE, (phase, least(state.attacks, 6), most(room(setup, state), 0))))
        note_cards(setup, choice, state.table, rows.TABLE_CARD, (0 if defending else 1 + state.taking,))
        ranks = same_ranks(state.table)
        note(choice, at(rows.THREAT, (phase, least(count(ranks & known), 3), least(count(ranks & hand), 3))))
    if phase == DEFENDING:
        note(choice, at(rows.COVER, (stage, cover_of(setup, hand, state.unbeaten), least(count(state.unbeaten), 3))))
    if stock:
        note(choice, at(rows.TURNED, (stage > 1, setup.kind[setup.turned])))
        note(choice, at(rows.DRAW, (phase, draw_outlook(setup, stock_at_own_draw(setup, state), hand))))
    _describe_balance(setup, state, choice, known, unseen)
    if stage <= 1:
        live = setup.deck & ~state.gone & ~state.table
        for suit in range(4):
            order = order_of(live & CLUBS << suit, hand, known)
            note(choice, at(rows.SUIT_ORDER, (stocked, setup.trumps & CLUBS << suit != 0, order)))
    if count(seats) > 2:
        _describe_others(setup, state, choice, visible)
