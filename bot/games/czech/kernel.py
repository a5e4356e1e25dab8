"""A Czech deal played out by the plain player, compiled. Sets of cards are bit masks."""

import math

from bot.ai.kernel.jit import Array, count, entry, inner, lowest
from bot.games.czech.players import DRAW, PASS
from bot.games.czech.rules import LIMIT, MOST_MOVES
from bot.games.seeded.search import compile_kernel

# Places in `table`, as `players.problem` fills it.
COUNTS, SCORES = 0, 6
PLAYERS, SEAT, HAND, UNDER_TOP, TOP, SUIT, COVERING, MOVES, PASSES, ONE_DEAL = range(12, 22)
# Places in `work`, after the six hands. The stock's top card is its last.
UNDER, DICE, STOCK_SIZE, STOCK = 6, 7, 8, 9
CLUBS, QUEENS, QUEEN_OF_SPADES, KING_OF_SPADES = 0x1111111111111, 15 << 40, 43, 47
# A lead of so many points makes a seat e times less likely to end as the fool.
SPREAD = 30.0


@inner
def _points(card: int) -> int:
    rank = card // 4 + 2
    return 11 if rank == 14 else rank - 9 if rank >= 11 or rank == 9 else rank


@inner
def _draw(work: Array, seat: int) -> int:
    """The drawn card's mask, or 0."""
    if not work[STOCK_SIZE]:
        while work[UNDER]:
            work[DICE] = (work[DICE] * 1103515245 + 12345) & 0x7FFFFFFF
            size = work[STOCK_SIZE]
            place = (work[DICE] >> 8) % (size + 1)
            work[STOCK + size] = work[STOCK + place]
            work[STOCK + place] = lowest(work[UNDER])
            work[STOCK_SIZE] += 1
            work[UNDER] &= work[UNDER] - 1
        if not work[STOCK_SIZE]:
            return 0
    work[STOCK_SIZE] -= 1
    drawn: int = 1 << work[STOCK + work[STOCK_SIZE]]
    work[seat] |= drawn
    return drawn


@inner
def _plain_play(hand: int, fitting: int) -> int:
    best, ordinary = -1, fitting & ~QUEENS
    while ordinary:
        card = lowest(ordinary)
        ordinary &= ordinary - 1
        if best < 0 or _points(card) >= _points(best):
            best = card
    if best >= 0:
        return best * 4 + best % 4
    longest = 0
    for suit in range(1, 4):
        if count(hand & ~QUEENS & CLUBS << suit) > count(hand & ~QUEENS & CLUBS << longest):
            longest = suit
    return lowest(fitting) * 4 + longest


@inner
def _play_deal(table: Array, move: int, work: Array) -> int:
    """The winner's bonus, times 8, plus its seat; -1 with no winner."""
    players, seat, top, suit = table[PLAYERS], table[SEAT], table[TOP], table[SUIT]
    covering, passes = table[COVERING] != 0, table[PASSES]
    for _ in range(MOST_MOVES - table[MOVES]):
        drawn = 0
        passes = passes + 1 if move == PASS else 0
        if move == DRAW:
            drawn = _draw(work, seat)
        elif move == PASS:
            if passes == players:
                break
            seat, covering = (seat + 1) % players, False
        else:
            work[UNDER] |= 1 << top if top >= 0 else 0
            top, suit = move // 4, move % 4
            work[seat] ^= 1 << top
            rank, mover = top // 4 + 2, seat
            covering = rank == 9
            if not covering:
                seat = (seat + 1) % players
                if rank <= 7 or rank == 14 or top == KING_OF_SPADES:
                    for _ in range(4 if top == KING_OF_SPADES else rank - 5 if rank <= 7 else 0):
                        _draw(work, seat)
                    seat = (seat + 1) % players
                if not work[mover]:
                    return int((40 if top == QUEEN_OF_SPADES else 20 if rank == 12 else 0) * 8 + mover)
        fitting = (drawn or work[seat]) & (QUEENS | CLUBS << suit | 15 << (top & ~3))
        if fitting:
            move = _plain_play(work[seat], fitting)
        else:
            move = DRAW if (covering or not drawn) and (work[STOCK_SIZE] or work[UNDER]) else PASS
    return -1


@inner
def _worth(table: Array, ending: int, work: Array) -> float:
    """The chance that the searching seat does not end as the fool. Leaves each seat's total in `work`."""
    players, highest, lowest_total = table[PLAYERS], -1 << 30, 1 << 30
    for seat in range(players):
        total, hand = table[SCORES + seat] - (ending // 8 if ending >= 0 and ending % 8 == seat else 0), work[seat]
        while hand:
            total += _points(lowest(hand))
            hand &= hand - 1
        work[seat] = total = 0 if total == LIMIT else total
        highest, lowest_total = max(highest, total), min(lowest_total, total)
    own = work[table[SEAT]]
    if highest > LIMIT or table[ONE_DEAL]:
        return 0.5 if highest == lowest_total else 0.0 if own == highest else 1.0
    odds = 0.0
    for seat in range(players):
        odds += math.exp((work[seat] - own) / SPREAD)
    return 1 - 1 / odds


@entry
def play_out(table: Array, moves: Array, guesses: Array, work: Array, totals: Array) -> None:
    for guess in range(len(guesses)):
        for index in range(len(moves)):
            size = guesses.shape[1]
            for place in range(size):
                work[STOCK + place] = guesses[guess, place]
            work[UNDER], work[DICE], work[STOCK_SIZE] = table[UNDER_TOP], guess * 4099 + work[STOCK], size
            for seat in range(table[PLAYERS]):
                work[seat] = table[HAND] if seat == table[SEAT] else 0
                for _ in range(table[COUNTS + seat] - count(work[seat])):
                    _draw(work, seat)
            totals[index] += _worth(table, _play_deal(table, moves[index], work), work)


def load_kernel() -> None:
    compile_kernel(play_out)
