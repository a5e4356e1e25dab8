"""What the policy is told about each move. A change here needs new weights: see `benchmarks/tune.py`."""

from bot.ai.kernel import rows
from bot.ai.kernel.facts import cover_of, draw_outlook, phase_of, rival_of, stage_of, stock_at_own_draw
from bot.ai.kernel.jit import at, count, inner, least, lowest, most
from bot.ai.kernel.layout import (
    ACTION_SHIFT,
    ALL_CARDS,
    ATTACK,
    BEAT,
    CLUBS,
    MOVE_FEATURES,
    TAKE,
    TARGET_SHIFT,
    Choice,
    Setup,
    State,
)
from bot.ai.kernel.rows import KINDS, PHASES
from bot.ai.kernel.rules import cheapest, same_ranks


@inner
def describe_moves(setup: Setup, state: State, choice: Choice, visible: int) -> None:
    seat, phase, stage = state.mover, phase_of(state), stage_of(state)
    stocked, hand, unseen = least(stage, 1), state.hands[seat], setup.deck & ~visible
    known = state.hands[rival_of(state)] & visible
    possible = unseen if known != state.hands[rival_of(state)] else 0
    # The known cards of those who may throw in at this bout's defender, and of the mover's partners.
    throwers = partners = 0
    # What would stay in the stock after those outside this duel had drawn.
    spare, theirs = state.stock_size, count(state.hands[rival_of(state)])
    for other in range(setup.players):
        if other != seat and other != rival_of(state):
            spare -= most(setup.hand - count(state.hands[other]), 0)
        if other != seat:
            partners |= state.hands[other] & visible & -(setup.team[seat] >> other & 1)
            throwers |= state.hands[other] & visible & ~-(setup.team[state.defender] >> other & 1)
    left = stock_at_own_draw(setup, state)
    for index in range(choice.size):
        move, out = choice.moves[index], choice.move_features[index]
        cards, action = move & ALL_CARDS, move >> ACTION_SHIFT & 7
        deed = phase if action == ATTACK else PHASES + action - 1
        rest = hand & ~cards
        for slot in range(MOVE_FEATURES):
            out[slot] = rows.NOTHING
        out[0] = at(rows.DEED, (deed, stage, count(cards)))
        out[11], out[12] = at(rows.MOVE_STOCK, (deed, 0)), at(rows.MOVE_PLACE, (deed, stage, 0, 0))
        if stocked:
            kept = rest | (state.table if action == TAKE else 0)
            out[1] = at(rows.MOVE_DRAW, (deed, draw_outlook(setup, left, kept)))
            # Both draw as if every attack were beaten, unless the defender takes.
            own, rivals = count(kept), theirs
            if seat != state.defender:
                rivals += count(state.table | cards) if state.taking else -count(cards)
            elif action == BEAT:
                own -= count(state.unbeaten) - 1
            staying = spare - most(setup.hand - own, 0) - most(setup.hand - rivals, 0)
            out[11] = at(rows.MOVE_STOCK, (deed, least(most(staying + 5, 1), 16)))
        ranks_left = count(same_ranks(rest) & CLUBS)
        out[2] = at(rows.MOVE_LEFT, (deed, stocked, least(ranks_left, 3), least(count(rest & setup.precious), 3)))
        if action == TAKE:
            haul = state.table | throwers & same_ranks(state.table)
            new_ranks = count(same_ranks(hand | haul) & CLUBS) - ranks_left
            out[10] = at(rows.MOVE_HAUL, (stocked, least(count(haul), 4), least(new_ranks, 3)))
        if not cards:
            continue
        card = lowest(cards & setup.precious if cards & setup.precious else cards)
        rank, suit, trump = same_ranks(cards), CLUBS << (card & 3), setup.precious >> card & 1
        out[3] = at(rows.MOVE_CARD, (deed, stocked, setup.kind[card]))
        mates = least(count(rest & rank & ~setup.trumps), 2)
        out[4] = at(rows.MOVE_MATES, (deed, stocked, trump, mates, rest & rank & setup.trumps != 0))
        higher, lower = rest & suit & setup.beaters[card], rest & suit & setup.victims[card]
        out[5] = at(rows.MOVE_SUIT, (deed, trump, least(count(higher), 3), least(count(lower), 2)))
        above = count(suit & setup.beaters[card] & setup.deck & ~(state.gone | state.table | hand))
        out[12] = at(rows.MOVE_PLACE, (deed, stage, trump, least(above, 5)))
        holders = least(count(rank & (throwers if action == BEAT else known)), 2)
        echo = rank & (state.table if action == BEAT else partners | throwers) != 0
        out[6] = at(rows.MOVE_RANK, (deed, stocked, holders, count(rank & unseen), echo))
        # Who can beat this card, or for a defence, who could if it were kept and led.
        answers = known & setup.beaters[card]
        unknown = least(count(possible & suit & setup.beaters[card]), 3)
        by_suit, by_trump = least(count(answers & suit), 2), answers & ~suit != 0
        out[7] = at(rows.MOVE_ANSWERS, (deed, stocked, by_suit, by_trump, unknown))
        if action == BEAT:
            attack = move >> TARGET_SHIFT
            order = least(count(hand & setup.beaters[attack] & (setup.victims[card] | ~suit & ~setup.precious)), 2)
            out[8] = at(rows.MOVE_COVER, (stocked, cover_of(setup, rest, state.unbeaten ^ 1 << attack), order))
            flood = throwers & (rank | same_ranks(state.table))
            if flood:
                danger = cover_of(setup, rest, flood)
                out[9] = at(rows.MOVE_FLOOD, (stocked, danger, least(count(flood), 3)))
            else:
                out[9] = at(rows.MOVE_TARGET, (setup.kind[attack],))
            out[10] = at(rows.MOVE_BEATEN, (stocked, setup.kind[attack]))
        else:
            follow_ups = same_ranks(rest & ~setup.precious)
            exposed = 0 if not answers else 1 + (answers & ~same_ranks(rest) == 0)
            likely = least(count((possible | known) & suit & setup.beaters[card] & follow_ups), 3)
            out[8] = at(rows.MOVE_FOLLOW, (deed, stocked, exposed, likely))
            volley = hand & (rank | same_ranks(state.table)) & ~setup.precious | cards
            out[9] = at(rows.MOVE_FLOOD, (stocked, 3, cover_of(setup, known, volley)))
            reply = cheapest(setup, known & setup.beaters[lowest(cards)])
            out[10] = at(rows.MOVE_REPLY, (stocked, setup.kind[lowest(reply)] if reply else KINDS))
