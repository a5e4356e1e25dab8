"""All that a front end may ask of cups. Each command decides for itself who may give it."""

import asyncio
import contextlib
import hmac
from dataclasses import replace
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common import clock
from bot.community.cups import formats, pairs, queries, sign_up, timetable
from bot.community.cups.appointments import CupTimes
from bot.community.cups.audience import CupAudience
from bot.community.cups.rounds import CupRounds
from bot.community.cups.seating import LARGEST_TABLE
from bot.community.cups.store import CupStore, LiveCup
from bot.community.cups.values import Cup, CupPost, CupWinner, Format, HonoursPost
from bot.community.cups.view import CupView, group_view, own_view
from bot.community.feature import Feature
from bot.community.people import NameRemoval, Subject
from bot.games import Variant
from bot.model import Actor, Group, Person, Presence, Status, TableSettings
from bot.tables import leaving, playing
from bot.tables.lobbies import new_code
from bot.tables.parts import TableParts
from bot.tables.refusal import RefusedError, Why
from bot.tables.registry import LiveTable

# For a group that plays with no timer: one silent player must not stop everybody.
TIMER = 60
BOARD_SIZE = 20
# In one group or topic, beside the cup that is under way.
MOST_SET_AHEAD = 3


class Cups(Feature):
    def __init__(self, parts: TableParts) -> None:
        self._store = CupStore(parts)
        self._database, self._registry = parts.database, parts.registry
        self._membership, self._maintenance = parts.membership, parts.maintenance
        self._default_timer = parts.settings.turn_seconds
        self._creating = asyncio.Lock()
        parts.membership.after_excluding.append(self._take_out_of_group)
        parts.dealer.timed.is_awaited = self._awaits
        self._rounds = CupRounds(self._store, parts)
        self.audience = CupAudience(self._store, parts)
        self.times = CupTimes(self._store, parts, self._find_as_member)

    async def open(self) -> None:
        await self._store.load()

    async def lead(self) -> None:
        await self._rounds.run()

    async def messages_naming(self, connection: AsyncConnection, person: Person) -> list[NameRemoval]:
        return [NameRemoval(Subject.CUP, cup_id) for cup_id in await queries.entered_by(connection, person.id)]

    async def forget(self, person: Person) -> None:
        # They may have joined on another process a moment ago.
        await self._store.load()
        for live in self._of_person(person):
            await self._take_out(live, person)

    def in_group(self, group: Group | None, topic: int, under_way: bool = False) -> int | None:
        """The id of the nearest open cup of a group or its topic. `under_way` leaves out those set for later."""
        return next((cup.id for cup in self._open_in(group, topic) if not (under_way and _set_for(cup))), None)

    async def of_group(self, actor: Actor) -> list[CupView]:
        """The open cups of the group in which the actor asks, the nearest first."""
        return [await self.view(actor, cup.id) for cup in self._open_in(actor.group)]

    async def view(self, actor: Actor, cup_id: int) -> CupView:
        """For whoever asks in the cup's group, and for an entrant who still belongs to it."""
        live = await self._find(actor, cup_id)
        if not actor.is_in(live.cup.group):
            await self._membership.require(actor, live.cup.group)
        table = await self._table_of(live, actor.person)
        return own_view(live, actor, table.table if table else None)

    async def views_of(self, person: Person) -> list[CupView]:
        views = []
        for live in self._of_person(person):
            with contextlib.suppress(RefusedError):
                views.append(await self.view(Actor(person), live.cup.id))
        return views

    async def group_view(self, cup_id: int) -> CupView:
        """For a number that the bot itself has given."""
        return group_view(await self._store.get(cup_id))

    def is_won(self, cup_id: int) -> bool:
        """Of the cup in a `CUP` event."""
        return bool((live := self._store.awake.get(cup_id)) and live.cup.status is Status.FINISHED)

    def has_notice(self, cup_id: int) -> bool:
        live = self._store.awake.get(cup_id)
        return bool(live and live.cup.schedule and live.cup.schedule.notice)

    def awake_ids(self) -> list[int]:
        return list(self._store.awake)

    def awake_view(self, cup_id: int) -> CupView | None:
        """The group's view, with no waiting. None after `put_to_sleep`."""
        return group_view(live) if (live := self._store.awake.get(cup_id)) else None

    async def winners(self, group: Group) -> list[CupWinner]:
        async with self._database.read() as connection:
            return await queries.winners(connection, group.id, BOARD_SIZE)

    async def create(
        self,
        actor: Actor,
        variant: Variant | None,
        topic: int = 0,
        like: int | None = None,
        when: str = "",
        form: Format = Format.ROUNDS,
        minutes: int | None = None,
    ) -> int:
        """Open a sign-up in the actor's group, by its own rules or `like` the cup with that id. Returns the new id.

        `when` is its time as somebody typed it, and `minutes` an arena's length.
        """
        last = None if like is None else (await self._store.get(like)).cup
        if actor.group is None or (last and not actor.is_in(last.group)):
            raise RefusedError(Why.NO_CUP_HERE)
        self._maintenance.require_room()
        await self._membership.require(actor, actor.group)
        if variant == formats.IN_PAIRS and form is not Format.ARENA:
            variant, form = None, Format.PAIRS
        settings = last.settings if last else self._settings(actor.group, variant)
        sign_up.require_playable(settings)
        cup = Cup(actor.group, topic, settings, (sign_up.new_entrant(actor.person),), actor.person.id, new_code())
        cup = replace(cup, rounds=last.rounds, minutes=last.minutes) if last else cup
        cup = formats.chosen(cup, formats.FORMAT, last.format if last else form)
        if minutes:
            cup = formats.chosen(cup, formats.MINUTES, minutes)
        if when:
            cup = (await self.times.setter(actor, actor.group, when))(cup)
        async with self._creating:
            self._require_no_rival(cup)
            return await self._store.create(cup, actor.key)

    async def invitation(self, actor: Actor, cup_id: int) -> str:
        """The code that signs somebody up from outside the group's chat."""
        cup = (await self._store.get(cup_id)).cup
        if not actor.is_in(cup.group):
            raise RefusedError(Why.NO_CUP_HERE)
        sign_up.require_open(cup)
        return cup.code

    async def follow_link(self, actor: Actor, cup_id: int, code: str = "") -> CupView:
        """A link with the code signs them up. One without is for entrants only."""
        live = await self._find(actor, cup_id, code)
        entrant = live.cup.entrant(actor.person)
        if code and (entrant is None or entrant.resting or timetable.may_say_here(live.cup, actor.person, clock.now())):
            await self.join(actor, cup_id, code)
        elif entrant is None:
            sign_up.require_room(live.cup, actor.person)
            raise RefusedError(Why.NOT_IN_CUP)
        sign_up.require_open(live.cup)
        return await self.view(actor, cup_id)

    async def join(self, actor: Actor, cup_id: int, code: str = "") -> None:
        """For somebody whose seat a computer is playing, it takes that seat back.

        Shortly before a set time it also says that they have come.
        """
        live, person = await self._find_as_member(actor, cup_id, code), actor.person
        went_from = None
        if table := await self._table_of(live, person):
            seat = next(seat for seat in table.table.seats if seat.person == person)
            if table.table.status.open and seat.presence is Presence.AWAY:
                await self._registry.change(table, partial(playing.come_back, person=person), actor.key)
                return
            went_from = None if seat.attended else table.table.id

        def joined(cup: Cup) -> Cup:
            if not (cup.entrant(person) and timetable.is_near(cup, clock.now())):
                cup = sign_up.join(cup, person, went_from)
            return timetable.with_present(cup, person, clock.now())

        await self._store.change(live, joined, actor.key)

    async def seek_partner(self, actor: Actor, cup_id: int) -> None:
        """Sign up for a cup for pairs, and wait to be chosen."""
        live, person = await self._find_as_member(actor, cup_id), actor.person
        await self._store.change(live, lambda cup: pairs.seeking(_entered(cup, person), person), actor.key)

    async def pair_up(self, actor: Actor, cup_id: int, seeker_id: int) -> None:
        """Sign up with somebody who waits to be chosen."""
        live, person = await self._find_as_member(actor, cup_id), actor.person
        await self._store.change(live, lambda cup: pairs.paired(_entered(cup, person), person, seeker_id), actor.key)

    async def unpair(self, actor: Actor, cup_id: int) -> None:
        """Sign up for a partner by lot."""
        live, person = await self._find_as_member(actor, cup_id), actor.person
        await self._store.change(live, lambda cup: pairs.unpaired(_entered(cup, person), person), actor.key)

    async def pause(self, actor: Actor, cup_id: int) -> None:
        live = await self._find(actor, cup_id)
        await self._store.change(live, partial(sign_up.pause, person=actor.person), actor.key)

    async def leave(self, actor: Actor, cup_id: int) -> None:
        """Also the game that they are playing in it."""
        live = await self._find(actor, cup_id)
        await self._store.change(live, partial(sign_up.leave, person=actor.person), actor.key)
        if table := await self._table_of(live, actor.person):
            with contextlib.suppress(RefusedError):
                await self._registry.change(table, partial(leaving.leave, person=actor.person))

    async def require_may_choose(self, actor: Actor, cup_id: int) -> None:
        """Refuses, with the reason, unless their view has `may_choose`."""
        sign_up.require_in_charge((await self._find(actor, cup_id)).cup, actor, before_start=True)

    async def choose(self, actor: Actor, cup_id: int, key: str, value: object) -> None:
        """`key` is `ROUNDS`, `FORMAT`, `MINUTES`, or one of a table's choices."""
        live = await self._find_as_member(actor, cup_id)
        await self._store.change(live, lambda cup: sign_up.choose(cup, actor, key, value), actor.key)

    async def begin(self, actor: Actor, cup_id: int) -> None:
        """End the sign-up. Entrants who are no longer in the group are dropped first."""

        def started(cup: Cup) -> Cup:
            cup = sign_up.start(cup, actor)
            self._maintenance.require_room()
            return cup

        live = await self._find_as_member(actor, cup_id)
        sign_up.require_in_charge(live.cup, actor, before_start=True)
        group, people = live.cup.group, [entrant.person for entrant in live.cup.entrants]
        await self._membership.check(group, people)
        for person in people:
            if await self._membership.is_excluded(group, person):
                await self._take_out(live, person)
        await self._store.change(live, started, actor.key)

    async def stop(self, actor: Actor, cup_id: int, only_this_week: bool = False) -> None:
        """End it, or cancel it before its start. A weekly cup is cancelled for good, unless `only_this_week`."""
        live = await self._find_as_member(actor, cup_id)
        await self._store.change(live, lambda cup: timetable.stopped(cup, actor, only_this_week), actor.key)

    async def note_post(self, cup_id: int, post: CupPost | None) -> None:
        """None if the message is gone. This process remembers it even if storing fails."""
        (await self._store.get(cup_id)).post = post
        async with self._database.write() as connection:
            await queries.save_post(connection, cup_id, post)

    async def note_honours_post(self, cup_id: int, post: HonoursPost) -> None:
        (await self._store.get(cup_id)).honours_post = post
        async with self._database.write() as connection:
            await queries.save_honours_post(connection, cup_id, post)

    async def put_to_sleep(self, cup_id: int) -> None:
        """Once the cup is over, and its group has been told or cannot be. No later start loads it."""
        async with self._database.write() as connection:
            await queries.put_to_sleep(connection, cup_id)
        self._store.awake.pop(cup_id, None)
        self._store.tell_others(cup_id)

    async def _find(self, actor: Actor, cup_id: int, code: str = "") -> LiveCup:
        """Ids are easy to guess, so a cup exists only for its group, its entrants and whoever has its code."""
        live = await self._store.get(cup_id)
        invited = hmac.compare_digest(code.encode(errors="replace"), live.cup.code.encode())
        if not (invited or actor.is_in(live.cup.group) or _has_part(live.cup, actor.person)):
            raise RefusedError(Why.NO_CUP_HERE)
        return live

    async def _find_as_member(self, actor: Actor, cup_id: int, code: str = "") -> LiveCup:
        """Also refuses whoever has left the cup's group, or is banned there."""
        live = await self._find(actor, cup_id, code)
        if not actor.is_in(live.cup.group):
            await self._membership.check(live.cup.group, [actor.person])
        await self._membership.require(actor, live.cup.group)
        return live

    def _of_person(self, person: Person) -> list[LiveCup]:
        return [live for live in self._store.open_cups() if _has_part(live.cup, person)]

    def _awaits(self, person: Person) -> bool:
        cups = (live.cup for live in self._store.open_cups() if live.cup.status is Status.PLAYING)
        return any((one := cup.entrant(person)) and not one.resting and not cup.in_final for cup in cups)

    def _open_in(self, group: Group | None, topic: int | None = None) -> list[Cup]:
        """The nearest first. With no `topic`, in all of them."""
        cups = (live.cup for live in self._store.open_cups() if live.cup.group == group)
        return sorted((cup for cup in cups if topic in (None, cup.topic)), key=lambda cup: (_set_for(cup), cup.id))

    def _require_no_rival(self, cup: Cup) -> None:
        times = [_set_for(other) for other in self._open_in(cup.group, cup.topic)]
        if _set_for(cup) in times:
            raise RefusedError(Why.CUP_OPEN)
        if _set_for(cup) and sum(map(bool, times)) >= MOST_SET_AHEAD:
            raise RefusedError(Why.TOO_MANY_CUPS)

    async def _table_of(self, live: LiveCup, person: Person) -> LiveTable | None:
        """The last at which they have sat in this cup."""
        ids = [game.table_id for game in live.cup.games if person.id in game.person_ids]
        return await self._registry.get(ids[-1]) if ids else None

    async def _take_out_of_group(self, group: Group, person: Person) -> None:
        for live in self._of_person(person):
            if live.cup.group.id == group.id:
                await self._take_out(live, person)

    async def _take_out(self, live: LiveCup, person: Person) -> None:
        """Of the cup only. The caller takes them from their tables."""
        with contextlib.suppress(RefusedError):
            await self._store.change(live, partial(timetable.without, person=person))

    def _settings(self, group: Group, variant: Variant | None) -> TableSettings:
        settings = group.preferences.for_table()
        options = settings.options
        if variant or options.teams(LARGEST_TABLE):
            # A group that usually plays in teams gets its game's plainest variant.
            options = options.with_variant(variant or options.type.variants[0])
        timer = self._default_timer if settings.timer is None else settings.timer
        return replace(settings, options=options, timer=timer or TIMER, fool_leaves=False)


def _entered(cup: Cup, person: Person) -> Cup:
    return timetable.with_present(cup if cup.entrant(person) else sign_up.join(cup, person), person, clock.now())


def _has_part(cup: Cup, person: Person) -> bool:
    """The organiser of a cup with a set time need not play in it."""
    return bool(cup.entrant(person) or (cup.schedule and cup.organiser_id == person.id))


def _set_for(cup: Cup) -> int:
    """Its time, or 0 if it has none or has begun."""
    return cup.schedule.starts_at if cup.schedule and cup.status is Status.LOBBY else 0
