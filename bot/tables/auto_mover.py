"""The moves that nobody taps: computers', and the passes of people with nothing to throw."""

import asyncio
import logging
import random
import time

from bot.ai.thinker import Thinker
from bot.engine import Action
from bot.engine.legal import legal_moves
from bot.model import Mover, Presence, Status, Table
from bot.storage.errors import StorageError
from bot.tables.playing import running_game, with_move
from bot.tables.refusal import RefusedError
from bot.tables.registry import LiveTable, TableRegistry
from bot.tasks import Tasks, back_off

log = logging.getLogger(__name__)

# Plays on for somebody who has gone: fair to a partner, and no gift.
STAND_IN = "medium"
# Between people a forced pass takes about as long as a chosen one.
PASS_PAUSE = (1.0, 3.0)
# Time to follow one computer's move before the next.
COMPUTER_PAUSE = 0.8
_LONGEST_RUN = 20
_AFTER_A_BUG_SECONDS = 60


def automatic_seats(table: Table) -> list[int]:
    """The seats that the game waits for and that no person will move."""
    if table.status is not Status.PLAYING:
        return []
    position = running_game(table).position
    return [
        seat
        for seat in position.waiting()
        if not table.seats[seat].attended or [move.action for move in legal_moves(position, seat)] == [Action.PASS]
    ]


def choosing_seats(table: Table) -> list[int]:
    """The seats whose people the game waits for, and who have a choice to make."""
    if table.status is not Status.PLAYING:
        return []
    automatic = automatic_seats(table)
    return [seat for seat in running_game(table).position.waiting() if seat not in automatic]


def racing_seats(table: Table) -> list[int]:
    """With free throwing, the seats that could get a card in ahead of the others."""
    if table.status is not Status.PLAYING or table.setup.rules.throw_order != "free":
        return []
    return list({move.seat for move in legal_moves(running_game(table).position) if move.action is Action.ATTACK})


def answers_at_once(table: Table) -> bool:
    """Whether the next move is automatic and comes with no pause, so that a screen drawn now would be wasted."""
    return any(not _pause(table, seat) for seat in automatic_seats(table))


def _pause(table: Table, seat: int) -> float:
    position = running_game(table).position
    people = [other for number, other in enumerate(table.seats) if other.person and number not in position.out]
    # Somebody who is away may come back, so their game must not end in a flash.
    if all(other.presence is Presence.LEFT for other in people):
        return 0
    if len(table.people) == 1 and len(table.seats) == 2 and people[0].attended:
        return 0
    bout = position.bout
    if not bout.table or (seat == bout.defender and bout.unbeaten):
        return COMPUTER_PAUSE
    # The same for a throw and a pass, so that the wait tells nothing.
    return random.uniform(*PASS_PAUSE) if len(table.people) > 1 else 0


class AutoMover:
    def __init__(self, registry: TableRegistry, thinker: Thinker, tasks: Tasks, scale: float) -> None:
        self._registry = registry
        self._thinker = thinker
        self._tasks = tasks
        self._scale = scale
        self._busy: set[LiveTable] = set()

    def watch(self, live: LiveTable) -> None:
        if live not in self._busy and automatic_seats(live.table):
            self._busy.add(live)
            self._tasks.spawn(self._deal_with(live))

    async def _deal_with(self, live: LiveTable) -> None:
        retries = back_off(min(self._scale, 10))
        # The pauses of several seats run side by side, as people's would.
        due: dict[int, float] = {}
        try:
            while seats := automatic_seats(table := live.table):
                now = time.monotonic()
                due = {seat: due.get(seat) or now + _pause(table, seat) / self._scale for seat in seats}
                seat = min(random.sample(seats, len(seats)), key=due.__getitem__)
                await asyncio.sleep(due[seat] - now)
                try:
                    if await self._move(live, table, seat):
                        del due[seat]
                except (StorageError, RefusedError) as error:
                    log.warning("game %d: an automatic move waits: %s", live.table.id, error)
                    await asyncio.sleep(next(retries))
                except Exception:
                    log.exception("game %d: an automatic move failed", live.table.id)
                    await asyncio.sleep(_AFTER_A_BUG_SECONDS)
        finally:
            self._busy.discard(live)

    async def _move(self, live: LiveTable, before: Table, seat: int) -> bool:
        """Move for `seat`, and for those that follow with no pause, in one commit; unless the table has changed."""
        table = before
        for _ in range(_LONGEST_RUN):
            if live.table is not before:
                return False
            table = await self._with_move_of(table, seat)
            following = [other for other in automatic_seats(table) if not _pause(table, other)]
            if not following:
                break
            seat = following[0]
        return await self._registry.change(live, lambda newest: table if newest is before else None)

    async def _with_move_of(self, table: Table, number: int) -> Table:
        seat, view = table.seats[number], running_game(table).view(number)
        if seat.attended:
            return with_move(table, view.legal[0], Mover.FORCED_PASS)
        return with_move(table, await self._thinker.choose(seat.computer or STAND_IN, view), Mover.COMPUTER)
