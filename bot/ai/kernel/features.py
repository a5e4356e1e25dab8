"""What the networks are told about a position and a move: a list of the facts that hold, each a row of weights.

Cards of other hands enter only through `visible`, so the policy plays fair inside playouts too.
Any change here needs new weights: see `benchmarks/tune.py`.
"""

import math

from bot.ai.kernel.jit import count, inline, inner, least, lowest, most
from bot.ai.kernel.layout import (
    ACTION_SHIFT,
    ALL_CARDS,
    ATTACK,
    BEAT,
    CLUBS,
    HAND,
    JACKS_AND_ABOVE,
    MOVE_FEATURES,
    TAKE,
    TARGET_SHIFT,
    Choice,
    Setup,
    State,
)
from bot.ai.kernel.rules import cheapest, first_from, in_play, room, same_ranks, target

# A card's kind is its rank as a plain card, as a trump, as a joker or as a Japanese spade.
KINDS, TRUMP_KINDS, JOKER_KIND, SPADE_KINDS = 40, 13, 26, 27
LEADING, DEFENDING, THROWING, GIVING, SELF_THROWING = range(5)
PHASES, STAGES, VARIANTS = 5, 4, 12
# What a move does: an attack is named by its phase, and the other actions follow.
DEEDS = PHASES + 6

_sizes: list[int] = []


def _rows(*shape: int) -> int:
    _sizes.append(math.prod(shape))
    return sum(_sizes[:-1])


OUTPUT = _rows(1)
_STOCK = _rows(PHASES, 20)
_SEATS = _rows(PHASES, 2, 2, 5)
_VARIANT = _rows(PHASES, VARIANTS)
_ORDER = _rows(PHASES, 2, 2)
_COUNT = _rows(2, STAGES, 2, 14)
_CARD = _rows(2, STAGES, KINDS)
_STANDING = _rows(2, 2, 2, 4, 3)
_GROUP = _rows(2, 2, 14, 3)
_SUIT = _rows(2, 2, 5)
_TRUMPS = _rows(STAGES, 6, 6)
_HIDDEN = _rows(STAGES, 7)
_TABLE = _rows(PHASES, 7, 7)
_TABLE_CARD = _rows(3, KINDS)
_COVER = _rows(STAGES, 3, 4)
_THREAT = _rows(PHASES, 4, 4)
_TURNED = _rows(2, KINDS)
_DRAW = _rows(PHASES, 12)
_OTHER = _rows(2, 2, 2, 9)
_OTHER_CARD = _rows(2, KINDS)
_HAND_SIZES = _rows(2, 2, 9, 9)
_EDGE = _rows(2, 2, 2, 5, 5)
_LEADS = _rows(2, 2, 6, 6)
_POOL = _rows(STAGES, 2, 8)
_TOP_TRUMP = _rows(STAGES, 5, 3)
_LURKING = _rows(2, 7, 7)
POSITION_ROWS = sum(_sizes)
_DEED = _rows(DEEDS, STAGES, 5)
_MOVE_CARD = _rows(DEEDS, 2, KINDS)
_MOVE_MATES = _rows(DEEDS, 2, 2, 3, 2)
_MOVE_SUIT = _rows(DEEDS, 2, 4, 3)
_MOVE_RANK = _rows(DEEDS, 2, 3, 4, 2)
_MOVE_DRAW = _rows(DEEDS, 12)
_MOVE_LEFT = _rows(DEEDS, 2, 4, 4)
_MOVE_ANSWERS = _rows(DEEDS, 2, 3, 2, 4)
_MOVE_FOLLOW = _rows(DEEDS, 2, 3, 4)
_MOVE_TARGET = _rows(KINDS)
_MOVE_COVER = _rows(2, 3, 3)
_MOVE_FLOOD = _rows(2, 4, 4)
_MOVE_REPLY = _rows(2, KINDS + 1)
_MOVE_BEATEN = _rows(2, KINDS)
_MOVE_HAUL = _rows(2, 5, 4)
_NOTHING = _rows(1)
ROWS = sum(_sizes)


@inline
def visible_to_mover(setup: Setup, state: State) -> int:
    """The cards whose place the mover knows."""
    if state.stock_size <= 1 and count(state.holding) <= 2:
        return ALL_CARDS
    cards: int = state.public | state.remembered[state.mover] | state.hands[state.mover]
    return cards


@inline
def _phase(state: State) -> int:
    if not state.table:
        return LEADING
    if state.mover == state.defender:
        return DEFENDING if state.unbeaten else SELF_THROWING
    return GIVING if state.taking else THROWING


@inline
def _stage(state: State) -> int:
    stage: int = (state.stock_size > 0) + (state.stock_size > 6) + (state.stock_size > 14)
    return stage


@inline
def _rival(state: State) -> int:
    seat: int = state.attacker if state.mover == state.defender else state.defender
    return seat


@inline
def _cover(setup: Setup, hand: int, attacks: int) -> int:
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
def _stock_at_own_draw(setup: Setup, state: State) -> int:
    """What would be left of the stock for the mover, if the bout ended now."""
    left: int = state.stock_size
    others = (1 << setup.players) - 1 ^ 1 << state.defender
    while others and left > 0:
        seat = first_from(others, state.attacker)
        if seat == state.mover:
            break
        others ^= 1 << seat
        left -= most(HAND - count(state.hands[seat]), 0)
    return left


@inline
def _draw_outlook(left: int, hand: int) -> int:
    """0: nothing to draw. 1 and 2: the turned card is drawn. From 3: how many cards stay in the stock."""
    if left <= 0:
        return 0
    return least(most(left - most(HAND - count(hand), 0), -1) + 2, 11)


@inline
def _note(choice: Choice, feature: int) -> None:
    choice.features[choice.inputs] = feature
    choice.inputs += 1


@inline
def _note_cards(setup: Setup, choice: Choice, cards: int, first: int) -> None:
    while cards:
        _note(choice, first + setup.kind[lowest(cards)])
        cards &= cards - 1


@inner
def _describe_hand(setup: Setup, state: State, choice: Choice, side: int, hand: int, against: int) -> None:
    """`side` is 0 for the mover's hand and 1 for the known part of its rival's."""
    stage = _stage(state)
    stocked = least(stage, 1)
    _note_cards(setup, choice, hand, _CARD + (side * STAGES + stage) * KINDS)
    cards = hand if stage <= 1 else 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit = against & CLUBS << (card & 3)
        above, below = least(count(suit & setup.beaters[card]), 3), least(count(suit & setup.victims[card]), 2)
        _note(choice, _STANDING + (((side * 2 + stocked) * 2 + (setup.precious >> card & 1)) * 4 + above) * 3 + below)
    cards = hand
    while cards:
        rank = lowest(cards) >> 2
        group = cards & 15 << rank * 4
        cards ^= group
        if count(group) > 1:
            size = least(count(group & ~setup.trumps), 3) - 1
            _note(choice, _GROUP + ((side * 2 + stocked) * 14 + rank) * 3 + size)
    if hand:
        for suit in range(4):
            if not setup.trumps & CLUBS << suit:
                _note(choice, _SUIT + (side * 2 + stocked) * 5 + least(count(hand & CLUBS << suit), 4))


@inner
def _beatable(setup: Setup, hand: int) -> int:
    """Every card that some card of `hand` beats."""
    cards = 0
    while hand:
        cards |= setup.victims[lowest(hand)]
        hand &= hand - 1
    return cards


@inner
def _describe_balance(setup: Setup, state: State, choice: Choice, known: int, unseen: int) -> None:
    """The mover's hand against its rival's, and what the unseen cards are worth."""
    stage, hand, theirs = _stage(state), state.hands[state.mover], count(state.hands[_rival(state)])
    role = least(stage, 1) * 2 + (state.mover == state.defender)
    _note(choice, _HAND_SIZES + (role * 9 + least(count(hand), 8)) * 9 + least(theirs, 8))
    for side in range(2):
        cards, exposed = known if side else hand, _beatable(setup, hand if side else known)
        safe, unsafe = least(count(cards & ~exposed), 4), least(count(cards & exposed), 4)
        _note(choice, _EDGE + ((role * 2 + side) * 5 + safe) * 5 + unsafe)
    ranks, their_ranks = count(same_ranks(hand) & CLUBS), count(same_ranks(known) & CLUBS)
    _note(choice, _LEADS + (role * 6 + least(ranks, 5)) * 6 + least(their_ranks, 5))
    top_trump = hand & setup.trumps
    while count(top_trump) > 1:
        top_trump &= top_trump - 1
    place = count((known | unseen) & setup.trumps & setup.beaters[lowest(top_trump)]) + 1 if top_trump else 0
    _note(choice, _TOP_TRUMP + (stage * 5 + least(place, 4)) * 3 + least(count(known & setup.trumps), 2))
    if unseen:
        _note(choice, _POOL + stage * 16 + least(count(unseen & setup.precious) * 14 // count(unseen), 7))
        _note(choice, _POOL + stage * 16 + 8 + count(unseen & JACKS_AND_ABOVE) * 7 // count(unseen))
        if state.table:
            lurking = least(count(same_ranks(state.table) & unseen), 6)
            _note(choice, _LURKING + ((role & 1) * 7 + lurking) * 7 + least(theirs - count(known), 6))


@inner
def describe_position(setup: Setup, state: State, choice: Choice, visible: int) -> None:
    seat, rival, phase, stage = state.mover, _rival(state), _phase(state), _stage(state)
    stock, stocked, defending = state.stock_size, least(stage, 1), seat == state.defender
    hand, known = state.hands[seat], state.hands[rival] & visible
    hidden = count(state.hands[rival]) - count(known)
    unseen = setup.deck & ~visible
    choice.inputs = 0
    _note(choice, _STOCK + phase * 20 + (stock if stock <= 12 else least(13 + (stock - 13 >> 2), 19)))
    seats, in_team = in_play(setup, state), count(setup.team[seat]) > 1
    _note(choice, _SEATS + ((phase * 2 + stocked) * 2 + in_team) * 5 + least(most(count(seats) - 2, 0), 4))
    variant = setup.variant
    while variant:
        _note(choice, _VARIANT + phase * VARIANTS + lowest(variant))
        variant &= variant - 1
    after_defender = target(setup, state, state.defender)
    _note(choice, _ORDER + (phase * 2 + (seat == state.attacker)) * 2 + (seat == after_defender))
    _note(choice, _COUNT + (stage * 2 + defending) * 14 + least(count(hand), 13))
    _note(choice, _COUNT + ((STAGES + stage) * 2 + defending) * 14 + least(count(known) + hidden, 13))
    for side in range(2):
        cards = known if side else hand
        _describe_hand(setup, state, choice, side, cards, hand if side else known | (unseen if hidden else 0))
    trumps = least(count(hand & setup.precious), 5)
    _note(choice, _TRUMPS + (stage * 6 + trumps) * 6 + least(count((unseen | known) & setup.precious), 5))
    _note(choice, _HIDDEN + stage * 7 + least(hidden, 6))
    if state.table:
        _note(choice, _TABLE + (phase * 7 + least(state.attacks, 6)) * 7 + most(room(setup, state), 0))
        _note_cards(setup, choice, state.table, _TABLE_CARD + (0 if defending else 1 + state.taking) * KINDS)
        ranks = same_ranks(state.table)
        _note(choice, _THREAT + (phase * 4 + least(count(ranks & known), 3)) * 4 + least(count(ranks & hand), 3))
    if phase == DEFENDING:
        _note(choice, _COVER + (stage * 3 + _cover(setup, hand, state.unbeaten)) * 4 + least(count(state.unbeaten), 3))
    if stock:
        _note(choice, _TURNED + (stage > 1) * KINDS + setup.kind[setup.turned])
        _note(choice, _DRAW + phase * 12 + _draw_outlook(_stock_at_own_draw(setup, state), hand))
    _describe_balance(setup, state, choice, known, unseen)
    others = seats & ~(1 << seat | 1 << rival)
    while others:
        other = lowest(others)
        others &= others - 1
        partner, cards = setup.team[seat] >> other & 1, state.hands[other]
        _note(choice, _OTHER + ((partner * 2 + stocked) * 2 + (other == after_defender)) * 9 + least(count(cards), 8))
        _note_cards(setup, choice, cards & visible, _OTHER_CARD + partner * KINDS)


@inner
def describe_moves(setup: Setup, state: State, choice: Choice, visible: int) -> None:
    seat, phase, stage = state.mover, _phase(state), _stage(state)
    stocked, hand, unseen = least(stage, 1), state.hands[seat], setup.deck & ~visible
    known = state.hands[_rival(state)] & visible
    possible = unseen if known != state.hands[_rival(state)] else 0
    # The known cards of those who may throw in at this bout's defender, and of the mover's partners.
    throwers = partners = 0
    for other in range(setup.players):
        if other != seat:
            partners |= state.hands[other] & visible & -(setup.team[seat] >> other & 1)
            throwers |= state.hands[other] & visible & ~-(setup.team[state.defender] >> other & 1)
    left = _stock_at_own_draw(setup, state)
    for index in range(choice.size):
        move, out = choice.moves[index], choice.move_features[index]
        cards, action = move & ALL_CARDS, move >> ACTION_SHIFT & 7
        deed = phase if action == ATTACK else PHASES + action - 1
        late_deed, rest = deed * 2 + stocked, hand & ~cards
        for slot in range(MOVE_FEATURES):
            out[slot] = _NOTHING
        out[0] = _DEED + (deed * STAGES + stage) * 5 + count(cards)
        if stocked:
            out[1] = _MOVE_DRAW + deed * 12 + _draw_outlook(left, rest | (state.table if action == TAKE else 0))
        ranks_left = count(same_ranks(rest) & CLUBS)
        out[2] = _MOVE_LEFT + (late_deed * 4 + least(ranks_left, 3)) * 4 + least(count(rest & setup.precious), 3)
        if action == TAKE:
            haul = state.table | throwers & same_ranks(state.table)
            new_ranks = count(same_ranks(hand | haul) & CLUBS) - ranks_left
            out[10] = _MOVE_HAUL + (stocked * 5 + least(count(haul), 4)) * 4 + least(new_ranks, 3)
        if not cards:
            continue
        card = lowest(cards & setup.precious if cards & setup.precious else cards)
        rank, suit, trump = same_ranks(cards), CLUBS << (card & 3), setup.precious >> card & 1
        out[3] = _MOVE_CARD + late_deed * KINDS + setup.kind[card]
        mates = least(count(rest & rank & ~setup.trumps), 2)
        out[4] = _MOVE_MATES + ((late_deed * 2 + trump) * 3 + mates) * 2 + (rest & rank & setup.trumps != 0)
        higher, lower = rest & suit & setup.beaters[card], rest & suit & setup.victims[card]
        out[5] = _MOVE_SUIT + ((deed * 2 + trump) * 4 + least(count(higher), 3)) * 3 + least(count(lower), 2)
        holders = least(count(rank & (throwers if action == BEAT else known)), 2)
        echo = rank & (state.table if action == BEAT else partners | throwers) != 0
        out[6] = _MOVE_RANK + ((late_deed * 3 + holders) * 4 + count(rank & unseen)) * 2 + echo
        # Who can beat this card, or for a defence, who could if it were kept and led.
        answers = known & setup.beaters[card]
        unknown = least(count(possible & suit & setup.beaters[card]), 3)
        by_suit, by_trump = least(count(answers & suit), 2), answers & ~suit != 0
        out[7] = _MOVE_ANSWERS + ((late_deed * 3 + by_suit) * 2 + by_trump) * 4 + unknown
        if action == BEAT:
            attack = move >> TARGET_SHIFT
            order = least(count(hand & setup.beaters[attack] & (setup.victims[card] | ~suit & ~setup.precious)), 2)
            out[8] = _MOVE_COVER + (stocked * 3 + _cover(setup, rest, state.unbeaten ^ 1 << attack)) * 3 + order
            flood = throwers & (rank | same_ranks(state.table))
            if flood:
                danger = _cover(setup, rest, flood)
                out[9] = _MOVE_FLOOD + (stocked * 4 + danger) * 4 + least(count(flood), 3)
            else:
                out[9] = _MOVE_TARGET + setup.kind[attack]
            out[10] = _MOVE_BEATEN + stocked * KINDS + setup.kind[attack]
        else:
            follow_ups = same_ranks(rest & ~setup.precious)
            exposed = 0 if not answers else 1 + (answers & ~same_ranks(rest) == 0)
            likely = least(count((possible | known) & suit & setup.beaters[card] & follow_ups), 3)
            out[8] = _MOVE_FOLLOW + (late_deed * 3 + exposed) * 4 + likely
            volley = hand & (rank | same_ranks(state.table)) & ~setup.precious | cards
            out[9] = _MOVE_FLOOD + (stocked * 4 + 3) * 4 + _cover(setup, known, volley)
            reply = cheapest(setup, known & setup.beaters[lowest(cards)])
            out[10] = _MOVE_REPLY + stocked * (KINDS + 1) + (setup.kind[lowest(reply)] if reply else KINDS)
