"""A game is its deal and its moves."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.engine.deal import Deal
from bot.engine.errors import IllegalMoveError, NotationError
from bot.engine.events import Event, Rotated
from bot.engine.legal import legal_moves
from bot.engine.moves import Move
from bot.engine.play import apply_move
from bot.engine.position import Hand, Position
from bot.engine.view import View


@dataclass(frozen=True, slots=True)
class Game:
    """Immutable: `play` returns the next game. Begin with `Game.start`."""

    deal: Deal
    position: Position
    moves: tuple[Move, ...] = field(repr=False)
    history: tuple[Event, ...] = field(repr=False)
    # For each rotation, the hand that each seat gave away.
    rotations: tuple[tuple[Hand, ...], ...] = field(default=(), repr=False)

    @classmethod
    def start(cls, deal: Deal, moves: Iterable[Move] = ()) -> "Game":
        position, dealt = deal.opening()
        game = cls(deal, position, (), (dealt,))
        for number, move in enumerate(moves, 1):
            try:
                game = game.play(move)
            except IllegalMoveError as error:
                raise IllegalMoveError(f"move {number} ({move}): {error}") from None
        return game

    def play(self, move: Move) -> "Game":
        position, events = apply_move(self.position, move)
        rotations = self.rotations
        if isinstance(events[-1], Rotated):
            seats = events[-1].seats
            taker = dict(zip(seats, seats[1:] + seats[:1], strict=True))
            given = tuple(position.hands[taker[seat]] if seat in taker else () for seat in range(self.deal.players))
            rotations += (given,)
        return Game(self.deal, position, (*self.moves, move), (*self.history, *events), rotations)

    def view(self, seat: int | None = None) -> View:
        position = self.position
        # Python would read seat -1 as the last, and hand over somebody else's cards.
        if seat is not None and not 0 <= seat < len(position.hands):
            raise NotationError(f"seat must be from 0 to {len(position.hands) - 1}")
        return View(
            seat=seat,
            rules=position.rules,
            hand=() if seat is None else position.hands[seat],
            legal=() if seat is None else tuple(legal_moves(position, seat)),
            handed_on=() if seat is None else tuple(given[seat] for given in self.rotations),
            counts=tuple(map(len, position.hands)),
            stock=len(position.stock),
            turned=position.turned,
            trump=position.trump,
            bout=position.bout,
            waiting=tuple(position.waiting()),
            throwers=tuple(position.throwers()),
            room=position.room(),
            out=position.out,
            takes_in_a_row=position.takes_in_a_row,
            ladder=position.ladder,
            result=position.result,
            history=self.history,
        )
