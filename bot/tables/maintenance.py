"""Before an upgrade: nothing new is dealt, and running games finish. It is not stored, so a start ends it."""

from bot.signals import Signal
from bot.tables.refusal import RefusedError, Why


class Maintenance:
    def __init__(self) -> None:
        self.on = False
        self.changed: Signal[[]] = Signal()

    def switch(self, on: bool) -> None:
        if on != self.on:
            self.on = on
            self.changed.emit()

    def require_off(self) -> None:
        if self.on:
            raise RefusedError(Why.MAINTENANCE)
