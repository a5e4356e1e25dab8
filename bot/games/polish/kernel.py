"""A Polish game played out by the plain player, compiled. Sets of cards are bit masks."""

from bot.ai.kernel.jit import Array, count, entry, inner, lowest
from bot.games.polish.players import RING, TAKE
from bot.games.polish.rules import MOST_TURNS, TAKEN
from bot.games.seeded.search import compile_kernel

# Places in `table`, after the six hands, as `players.problem` fills it. `work` is a copy of it.
PLAYERS, SEAT, TRUMP, LEADING, TURNS, SLIP_EVERY, PILE_SIZE, PILE = range(6, 14)
# The last place in `work`, which keeps its value from one call to the next.
DICE = -1
CLUBS = 0x1111111111111


@inner
def _beaters(card: int, trump: int) -> int:
    higher = CLUBS << card % 4 & -2 << card
    return higher if card % 4 == trump else higher | CLUBS << trump


@inner
def _pick_up(work: Array, seat: int, most: int) -> None:
    for _ in range(min(most, work[PILE_SIZE])):
        work[PILE_SIZE] -= 1
        work[seat] |= 1 << work[PILE + work[PILE_SIZE]]


@inner
def _choose(work: Array, cards: int, ring: int) -> int:
    if not cards:
        return RING if ring else TAKE
    work[DICE] = (work[DICE] * 1103515245 + 12345) & 0x7FFFFFFF
    if not work[SLIP_EVERY] or (work[DICE] >> 8) % work[SLIP_EVERY]:
        return lowest(cards & ~(CLUBS << work[TRUMP]) or cards)
    for _ in range((work[DICE] >> 16) % count(cards)):
        cards &= cards - 1
    return lowest(cards)


@inner
def _play_game(move: int, guesses: Array, guess: int, work: Array) -> float:
    players, seat, leading, turns = work[PLAYERS], work[SEAT], work[LEADING] != 0, work[TURNS]
    ring = guesses.shape[1]
    while True:
        ends_turn = True
        if move == TAKE:
            _pick_up(work, seat, TAKEN)
        else:
            if move == RING:
                ring -= 1
                move = guesses[guess, ring]
            work[seat] &= ~(1 << move)
            work[PILE + work[PILE_SIZE]] = move
            work[PILE_SIZE] += 1
            if not leading:
                if not _beaters(work[PILE + work[PILE_SIZE] - 2], work[TRUMP]) >> move & 1:
                    _pick_up(work, seat, 2)
                leading, ends_turn = True, not (work[seat] or ring)
        if ends_turn:
            turns, left = turns + 1, 0
            for other in range(players):
                left += ring > 0 or work[other] != 0
            if not ring and not work[work[SEAT]]:
                return 1.0 if left else 0.5
            if left == 1 or turns == MOST_TURNS:
                return 0.0 if left == 1 else 0.5
            seat, leading = (seat + 1) % players, not work[PILE_SIZE]
            while not (ring or work[seat]):
                seat = (seat + 1) % players
        usable = -1 if leading else _beaters(work[PILE + work[PILE_SIZE] - 1], work[TRUMP])
        move = _choose(work, work[seat] & usable, ring)


@entry
def play_out(table: Array, moves: Array, guesses: Array, work: Array, totals: Array) -> None:
    for guess in range(len(guesses)):
        for index in range(len(moves)):
            for place in range(len(table)):
                work[place] = table[place]
            totals[index] += _play_game(moves[index], guesses, guess, work)


def load_kernel() -> None:
    compile_kernel(play_out)
