"""When to ping: once a turn, and only somebody who is not looking."""

import asyncio
import time
from collections.abc import Callable

from bot.chat.sync.state import Part, Screen, SyncState
from bot.recent import Recent
from bot.tables import Kind, LiveTable, Person
from bot.tables.auto_mover import DISGUISE_PAUSE, choosing_seats

IDLE_SECONDS = 15


class Pings:
    def __init__(self, mark: Callable[[LiveTable, Screen], None]) -> None:
        self._mark = mark
        self._started = time.monotonic()
        self._alert_at: Recent[int, float] = Recent(20_000)

    def alerted(self, person: Person) -> None:
        """The person has just tapped, or been sent something with a sound."""
        self._alert_at.put(person.id, time.monotonic())

    def clear_old(self, live: LiveTable, stage: SyncState) -> None:
        """Withdraw the ping of whoever has answered it, or is no longer waited for."""
        if stage.pinged_at or stage.ping_timers:
            awaited = {person.id for person in self._awaited(live)}
            stage.pinged_at = {
                key: at for key, at in stage.pinged_at.items() if key in awaited and (self._alert_at.get(key) or 0) < at
            }
            for key in set(stage.ping_timers) - awaited:
                stage.ping_timers.pop(key).cancel()

    def consider(self, live: LiveTable, stage: SyncState, person: Person, waited: bool = False) -> None:
        """The person's hand is current: ping now, or once they have been idle for long enough."""
        if timer := stage.ping_timers.pop(person.id, None):
            timer.cancel()
        patience = (self._alert_at.get(person.id) or self._started) + IDLE_SECONDS - time.monotonic()
        if person.reachable is False and not waited:
            # This call is made in the group. Sooner than an automatic pass, it would tell that they can throw in.
            patience = max(patience, DISGUISE_PAUSE[1])
        # Somebody who puts a solo game down knows whose move it is.
        if person.id in stage.pinged_at or (patience > 0 and live.table.kind is Kind.SOLO):
            return
        if person not in self._awaited(live):
            return
        if patience > 0:
            stage.ping_timers[person.id] = asyncio.get_running_loop().call_later(
                patience, self.consider, live, stage, person, True
            )
        else:
            stage.pinged_at[person.id] = time.monotonic()
            self._mark(live, Screen(Part.PING, person))

    def _awaited(self, live: LiveTable) -> list[Person]:
        return [person for seat in choosing_seats(live.table) if (person := live.table.seats[seat].person)]
