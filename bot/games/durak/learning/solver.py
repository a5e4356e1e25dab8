"""Who wins a small two-player position with every card known, and the best defence in it."""

from bot.engine import Move
from bot.engine.legal import legal_moves
from bot.engine.play import apply_move
from bot.engine.position import Position
from bot.games.durak.learning.endings import EndingSolver, ending_of

# A lost defence tells long wins from short ones up to so many decisions.
_FORESIGHT = 6


class Solver:
    """For the positions that follow from `start`. It remembers what it has worked out."""

    def __init__(self, start: Position) -> None:
        self._endings = EndingSolver(start.trump)
        self._wins: dict[tuple[Position, int], bool] = {}

    def wins(self, position: Position, seat: int) -> bool:
        if position.result:
            return position.result.fools == (1 - seat,)
        if _is_plain_ending(position):
            return self._endings.wins(ending_of(position), seat == position.bout.attacker)
        if (position, seat) not in self._wins:
            [mover] = position.waiting()
            outcomes = (self.wins(apply_move(position, move)[0], seat) for move in legal_moves(position, mover))
            self._wins[position, seat] = any(outcomes) if mover == seat else all(outcomes)
        return self._wins[position, seat]

    def wins_within(self, position: Position, seat: int, choices: int) -> bool:
        """Of a won position: whether so many turns with more than one legal move are enough."""
        if position.result:
            return True
        [mover] = position.waiting()
        following = [apply_move(position, move)[0] for move in legal_moves(position, mover)]
        if mover != seat:
            return all(self.wins_within(after, seat, choices) for after in following)
        left = choices - (len(following) > 1)
        return left >= 0 and any(self.wins(after, seat) and self.wins_within(after, seat, left) for after in following)

    def best(self, position: Position, moves: list[Move]) -> Move:
        """The first that wins, or else draws, or else leaves the winner most ways to go wrong."""

        def merit(move: Move) -> tuple[bool, bool, int]:
            after, other = apply_move(position, move)[0], 1 - move.seat
            if not self.wins(after, other):
                return True, self.wins(after, move.seat), 0
            if after.result or not _is_plain_ending(after):
                return False, False, 0
            return False, False, self._endings.decisions(ending_of(after), other == after.bout.attacker, _FORESIGHT)

        return max(moves, key=merit)


def _is_plain_ending(position: Position) -> bool:
    bout = position.bout
    return not position.stock and not position.rules.transfer and (bout.taking or len(bout.unbeaten) < 2)
