"""Turns of people and their timers. They live in memory only, so after a restart every timer starts afresh."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass

from bot.model import Status, Table
from bot.storage.errors import StorageError
from bot.tables.auto_mover import choosing_seats
from bot.tables.playing import running_game, time_out
from bot.tables.refusal import RefusedError
from bot.tables.registry import LiveTable, TableRegistry
from bot.tasks import Tasks

log = logging.getLogger(__name__)

LONGEST_WARNING = 20


@dataclass(eq=False, slots=True)
class Turn:
    """The game has waited for one person's choice since `version`, when `moves` moves had been made."""

    version: int
    moves: int
    bout: int
    alarm: asyncio.TimerHandle | None = None
    warned: bool = False


def warning_seconds(timer: int) -> float:
    return min(LONGEST_WARNING, timer / 3)


class TurnTimers:
    def __init__(self, registry: TableRegistry, tasks: Tasks) -> None:
        self._registry = registry
        self._tasks = tasks
        self._turns: dict[int, dict[int, Turn]] = {}
        self.on_warning: Callable[[LiveTable], None] = lambda live: None

    def turn(self, live: LiveTable, seat: int) -> Turn | None:
        return self._turns.get(live.table.id, {}).get(seat)

    def watch(self, live: LiveTable) -> None:
        table = live.table
        before = self._turns.pop(table.id, {})
        if table.status is Status.PLAYING and table.setup.timer:
            game = running_game(table)
            turns = self._turns[table.id] = {}
            for seat in choosing_seats(table):
                if seat in before and _goes_on(before[seat], seat, table):
                    turns[seat] = before.pop(seat)
                    continue
                turns[seat] = Turn(table.version, len(game.moves), game.position.bout.number)
                if not live.unsettled:
                    self.hand_delivered(live, seat, table.version)
        for turn in before.values():
            if turn.alarm:
                turn.alarm.cancel()

    def hand_delivered(self, live: LiveTable, seat: int, version: int) -> None:
        """The seat's hand shows `version`, or never will. Only then does its time run."""
        turn = self.turn(live, seat)
        if turn and turn.alarm is None and version >= turn.version:
            self._wind(live, seat, turn)

    def _wind(self, live: LiveTable, seat: int, turn: Turn) -> None:
        timer = live.table.setup.timer or 0
        loop = asyncio.get_running_loop()

        def warn() -> None:
            turn.warned = True
            turn.alarm = loop.call_later(
                warning_seconds(timer), lambda: self._tasks.spawn(self._ring(live, seat, turn))
            )
            self.on_warning(live)

        turn.alarm = loop.call_later(timer - warning_seconds(timer), warn)

    async def _ring(self, live: LiveTable, seat: int, turn: Turn) -> None:
        try:
            # Asked under the table's lock: if the person's move got in first, the turn is gone.
            if await self._registry.change(
                live, lambda table: time_out(table, seat) if self.turn(live, seat) is turn else None
            ):
                log.info("game %d: seat %d timed out", live.table.id, seat)
        except (StorageError, RefusedError) as error:
            # The person could not have moved either, so they get their time again.
            log.warning("game %d: a time-out was not stored: %s", live.table.id, error)
            if self.turn(live, seat) is turn:
                turn.warned = False
                self._wind(live, seat, turn)
                self.on_warning(live)


def _goes_on(turn: Turn, seat: int, table: Table) -> bool:
    game = running_game(table)
    return turn.bout == game.position.bout.number and all(move.seat != seat for move in game.moves[turn.moves :])
