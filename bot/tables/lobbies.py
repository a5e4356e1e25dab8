"""Use cases up to the deal: opening a table, taking seats, choosing rules, starting, and the rematch."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from bot.engine.presets import Preset
from bot.model import Group, Kind, Person, Seat, Setup, Status, Table
from bot.storage import tables as stored
from bot.storage.errors import ConflictError
from bot.storage.results import ladder_steps
from bot.tables import seating
from bot.tables.refusal import RefusedError, Why
from bot.tables.registry import Actor, LiveTable, TableRegistry

MOST_OPEN_TABLES = 20


def with_preset(setup: Setup, preset: Preset | None) -> Setup:
    return replace(setup, rules=preset.base, in_pairs=preset.in_pairs) if preset else setup


class Lobbies:
    def __init__(self, registry: TableRegistry, default_timer: int) -> None:
        self._registry = registry
        self.default_timer = default_timer

    async def open(self, actor: Actor, preset: Preset | None, group: Group | None = None, topic: int = 0) -> LiveTable:
        """A lobby in a group, or without one, a table for friends."""
        setup = with_preset((group or actor.person).setup, preset)
        if setup.timer is None:
            setup = replace(setup, timer=self.default_timer)
        kind = Kind.GROUP if group else Kind.FRIENDS
        return await self._create(actor, Table(kind, setup, (Seat(actor.person),), _code(), group=group, topic=topic))

    async def solo(self, actor: Actor, preset: Preset | None) -> LiveTable:
        setup = with_preset(actor.person.setup, preset)
        rules, players = seating.solo_seating(setup)
        seats = (Seat(actor.person), *[Seat(computer=setup.computer)] * (players - 1))
        return await self._create(actor, Table(Kind.SOLO, replace(setup, rules=rules, timer=0), seats, _code()))

    async def rematch(self, actor: Actor, live: LiveTable) -> LiveTable:
        last = live.table
        if last.status is not Status.FINISHED:
            raise RefusedError(Why.NOT_FINISHED)
        if last.seat_of(actor.person) is None:
            raise RefusedError(Why.NOT_YOUR_GAME)
        async with self._registry.database.read() as connection:
            if await stored.rematch_of(connection, last.id):
                raise RefusedError(Why.REMATCH_TAKEN)
        seats = seating.rematch_seats(last, actor.person)
        table = Table(last.kind, last.setup, seats, _code(), group=last.group, topic=last.topic, rematch_of=last.id)
        return await self._create(actor, table)

    async def open_rematch(self, live: LiveTable) -> LiveTable | None:
        """The rematch of this game, while it gathers or is played."""
        async with self._registry.database.read() as connection:
            table_id = await stored.rematch_of(connection, live.table.id)
        sequel = await self._registry.get(table_id) if table_id else None
        return sequel if sequel and sequel.table.status.open else None

    async def join(self, actor: Actor, live: LiveTable) -> None:
        await self._registry.change(live, lambda table: seating.join(table, actor.person), actor.receipt)

    async def add_computer(self, actor: Actor, live: LiveTable, kind: str | None = None) -> None:
        await self._registry.change(live, lambda table: seating.add_computer(table, actor.person, kind), actor.receipt)

    async def remove_computer(self, actor: Actor, live: LiveTable) -> None:
        await self._registry.change(live, lambda table: seating.remove_computer(table, actor.person), actor.receipt)

    async def switch_team(self, actor: Actor, live: LiveTable) -> None:
        await self._registry.change(live, lambda table: seating.switch_team(table, actor.person), actor.receipt)

    async def set_up(self, actor: Actor, live: LiveTable, edit: Callable[[Setup], Setup]) -> None:
        def changed(table: Table) -> Table:
            seating.require_lobby(table, actor.person)
            return seating.set_up(table, edit(table.setup))

        await self._registry.change(live, changed, actor.receipt)

    async def start(self, actor: Actor, live: LiveTable) -> None:
        async def dealt(table: Table) -> Table:
            seating.require_lobby(table, actor.person)
            return await self._deal(table)

        await self._registry.change(live, dealt, actor.receipt)

    async def in_group(self, group: Group | None, topic: int) -> LiveTable:
        """The open table of a group or its topic."""
        if group:
            async with self._registry.database.read() as connection:
                ids = await stored.open_in_group(connection, group.id, topic)
            if ids:
                return await self._registry.get(ids[0])
        raise RefusedError(Why.NO_TABLE_HERE)

    async def of_person(self, person: Person) -> list[LiveTable]:
        return await self._registry.get_all(await self._ids_of(person))

    async def _ids_of(self, person: Person) -> list[int]:
        async with self._registry.database.read() as connection:
            return await stored.open_for_person(connection, person.id)

    async def _create(self, actor: Actor, table: Table) -> LiveTable:
        if not table.group and len(await self._ids_of(actor.person)) >= MOST_OPEN_TABLES:
            raise RefusedError(Why.TOO_MANY_TABLES)
        if table.kind is Kind.SOLO:
            table = await self._deal(table)
        try:
            return await self._registry.create(table, actor.receipt)
        except ConflictError:
            raise RefusedError(Why.TABLE_OPEN if table.group else Why.REMATCH_TAKEN) from None

    async def _deal(self, table: Table) -> Table:
        steps: dict[int, int] = {}
        if table.setup.ladder:
            async with self._registry.database.read() as connection:
                ids = [person.id for person in table.people]
                steps = await ladder_steps(connection, table.group.id if table.group else None, ids)
        return seating.deal(table, steps)


def _code() -> str:
    return secrets.token_hex(8)
