"""A Chinese game played out by the plain player, compiled. Sets of cards are bit masks, and ranks count from 0."""

from bot.ai.kernel.jit import Array, count, entry, inner, lowest
from bot.games.chinese.players import BLIND, TAKE
from bot.games.chinese.rules import MOST_MOVES
from bot.games.seeded.search import compile_kernel

# Places in `table`, as `players.problem` fills it. `work` has the first three too.
HANDS, UP, DOWN, COUNTS = 0, 6, 12, 18
PLAYERS, SEAT, LAYING, MOVES, PILE_SIZE, PILE = range(24, 30)
# Places in `work`: the pile's mask, the rank to match, the top card's rank and how many of it lie together.
HEAP, AT_LEAST, TOP_RANK, RUN = range(18, 22)
# By seat, where its face-down cards end in a guess.
DOWN_ENDS = 22
TWO, EIGHT, TEN = 0, 6, 8
TWOS, EIGHTS, TENS = 15 << 4 * TWO, 15 << 4 * EIGHT, 15 << 4 * TEN
WILD = TWOS | EIGHTS | TENS


@inner
def _cheapest(cards: int) -> int:
    return 1 << lowest(cards & ~WILD or cards & EIGHTS or cards & TWOS or cards)


@inner
def _put(work: Array, cards: int) -> bool:
    """Whether the pile burns."""
    rank = lowest(cards) // 4
    work[HEAP] |= cards
    work[RUN] = count(cards) + (work[RUN] if rank == work[TOP_RANK] else 0)
    work[TOP_RANK] = rank
    if rank != EIGHT:
        work[AT_LEAST] = rank
    return bool(rank == TEN or work[RUN] == 4)


@inner
def _clear(work: Array) -> None:
    work[HEAP] = work[AT_LEAST] = work[RUN] = 0


@inner
def _lay(table: Array, laid: int, work: Array) -> int:
    """Lay every seat's cards; the seat that opens."""
    opener, least = 0, 99
    for seat in range(table[PLAYERS]):
        if not work[UP + seat]:
            up = work[HANDS + seat]
            for _ in range(3):
                up ^= _cheapest(up)
            work[UP + seat] = laid if seat == table[SEAT] else up
            work[HANDS + seat] ^= work[UP + seat]
        ordinary = work[HANDS + seat] & ~WILD
        if ordinary and lowest(ordinary) // 4 < least:
            opener, least = seat, lowest(ordinary) // 4
    return opener


@inner
def _plain(work: Array, seat: int) -> int:
    cards: int = work[HANDS + seat] or work[UP + seat]
    fitting = cards & (WILD | -1 << 4 * work[AT_LEAST])
    if not fitting:
        return TAKE if cards else BLIND
    card = _cheapest(fitting)
    return card if card & WILD else cards & 15 << (lowest(card) & ~3)


@inner
def _play_game(table: Array, move: int, guesses: Array, guess: int, work: Array) -> float:
    """A guess holds the face-down cards, seat by seat; then the unseen hand cards; then the stock."""
    players, seat = table[PLAYERS], table[SEAT]
    drawn = left = 0
    for other in range(players):
        drawn += table[DOWN + other]
        work[DOWN_ENDS + other] = drawn
        left += table[HANDS + other] + table[UP + other] + table[DOWN + other] + table[COUNTS + other] > 0
    for other in range(players):
        while count(work[HANDS + other]) < table[COUNTS + other]:
            work[HANDS + other] |= 1 << guesses[guess, drawn]
            drawn += 1
    if table[LAYING]:
        seat = _lay(table, move, work)
        move = _plain(work, seat)
    for _ in range(MOST_MOVES - (players if table[LAYING] else table[MOVES])):
        again = False
        if move == BLIND:
            move = 1 << guesses[guess, work[DOWN_ENDS + seat] - work[DOWN + seat]]
            work[DOWN + seat] -= 1
            if not move & (WILD | -1 << 4 * work[AT_LEAST]):
                work[HEAP] |= move
                move = TAKE
        if move == TAKE:
            work[HANDS + seat] |= work[HEAP]
            _clear(work)
        else:
            work[HANDS + seat] &= ~move
            work[UP + seat] &= ~move
            while drawn < guesses.shape[1] and count(work[HANDS + seat]) < 3:
                work[HANDS + seat] |= 1 << guesses[guess, drawn]
                drawn += 1
            again = _put(work, move)
            if again:
                _clear(work)
            if not work[HANDS + seat] | work[UP + seat] | work[DOWN + seat]:
                left, again = left - 1, False
                if seat == table[SEAT] or left == 1:
                    return 1.0 if seat == table[SEAT] else 0.0
        while not again:
            seat = seat + 1 if seat + 1 < players else 0
            again = work[HANDS + seat] | work[UP + seat] | work[DOWN + seat] != 0
        move = _plain(work, seat)
    return 0.5


@entry
def play_out(table: Array, moves: Array, guesses: Array, work: Array, totals: Array) -> None:
    for guess in range(len(guesses)):
        for index in range(len(moves)):
            for place in range(COUNTS):
                work[place] = table[place]
            _clear(work)
            for place in range(table[PILE_SIZE]):
                _put(work, 1 << table[PILE + place])
            totals[index] += _play_game(table, moves[index], guesses, guess, work)


def load_kernel() -> None:
    compile_kernel(play_out)
