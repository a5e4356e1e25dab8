"""The rules of Polish Durak."""

from typing import Any, ClassVar

from bot.engine import Suit, beats
from bot.games.seeded.deal import Deal
from bot.games.seeded.moves import Actions, Move
from bot.games.seeded.position import Position, without

TAKEN, MOST_TURNS = 3, 400


class PolishPosition(Position):
    actions: ClassVar[Actions] = {"beat": (1,), "beat ring": (0,), "lead": (1,), "lead ring": (0,), "take": (0,)}

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.stock = tuple(deal.shuffle(0))
        self.pile = self._from_stock(1)
        self.trump = Suit(self.pile[0] % 4)
        self.leading = True
        self.turns = 0
        # The seats that went out at the end of the latest turn.
        self.just_out: tuple[int, ...] = ()
        self._tell("dealt", deal.leader, self.pile)

    def choices(self, seat: int) -> list[Move]:
        action = "lead" if self.leading else "beat"
        moves = [
            Move(seat, action, (card,))
            for card in sorted(self.hands[seat])
            if self.leading or beats(card, self.pile[-1], self.trump)
        ]
        return [*moves, Move(seat, f"{action} ring")] if self.stock else moves or [Move(seat, "take")]

    def own_keys(self) -> dict[str, Any]:
        return {"trump": self.trump.name[0]}

    def _apply(self, move: Move) -> None:
        seat = move.seat
        if move.action == "take":
            self._tell("took", seat, self.pile[-TAKEN:])
            self._pick_up(seat, TAKEN)
            self._end_turn(seat)
            return
        played = move.cards or self._from_stock(1)
        self.hands[seat] = without(self.hands[seat], played)
        self.pile += played
        if self.leading:
            self._tell("led" if move.cards else "led ring", seat, played)
            self._end_turn(seat)
            return
        if beats(self.pile[-1], self.pile[-2], self.trump):
            self._tell("beat" if move.cards else "beat ring", seat, self.pile[-2:])
        else:
            self._tell("missed", seat, self.pile[-2:])
            self._pick_up(seat, 2)
        self.leading = True
        if not (self.hands[seat] or self.stock):
            self._end_turn(seat)

    def _pick_up(self, seat: int, count: int) -> None:
        self.hands[seat] += self.pile[-count:]
        self.pile = self.pile[:-count]

    def _end_turn(self, seat: int) -> None:
        self.turns += 1
        if not self.stock:
            clockwise = [(seat + step) % self.deal.players for step in range(self.deal.players)]
            self.just_out = tuple(other for other in clockwise if not self.hands[other] and other not in self.out)
            self.out += self.just_out
            for other in self.just_out:
                self._tell("out", other)
        self._end_if_decided(self.turns == MOST_TURNS)
        if not self.result:
            self.turn, self.leading = self.after(seat), not self.pile
