"""Intake's order, bounds and storage, with handlers that finish when a test says so."""

import asyncio
import json
from contextlib import aclosing

import pytest
from sqlalchemy import select

from bot.chat.intake import dispatcher as limits
from bot.chat.intake import intake
from bot.chat.intake.arrivals import arrival_of
from bot.chat.intake.dispatcher import Dispatcher
from bot.common.metrics import REGISTRY
from bot.common.tasks import Tasks
from bot.playground.api import Button, FakeTelegram
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.inbox import Inbox
from bot.storage.migrate import migrate
from bot.storage.schema.bookkeeping import InboxRow
from harness.services import make_services, services  # noqa: F401
from harness.waiting import eventually


class Rig:
    def __init__(self, database, telegram):
        self.database, self.telegram, self.tasks, self.inbox = database, telegram, Tasks(), Inbox(database)
        self.dispatcher = Dispatcher(self, self.inbox, telegram.usernames, self.tasks)
        self.begun, self.refused, self.asides, self.go = [], [], [], asyncio.Event()
        self.tasks.spawn(self.inbox.run())

    async def handle(self, arrival, step_aside):
        body = arrival.update.get("message") or arrival.update["callback_query"]
        self.begun.append(body.get("text") or body["data"])
        self.asides.append(step_aside)
        await self.go.wait()

    def turn_away(self, arrival):
        self.refused.append(arrival)

    def person(self):
        return self.telegram.add_user("Somebody")

    def send(self, person, text, chat=None):
        person.send(text, chat)
        return self.dispatcher.submit(self.telegram.updates.last)

    def tap(self, person, data):
        return self.dispatcher.submit(person.press(person.send("7♠ 8♦"), Button("", data)).update)

    async def stored(self):
        async with self.database.read() as connection:
            return list(await connection.scalars(select(InboxRow.body)))


@pytest.fixture
async def rig(tmp_path):
    async with aclosing(Database(f"sqlite:///{tmp_path}/durak.db")) as database:
        await migrate(database)
        rig = Rig(database, FakeTelegram())
        yield rig
        await rig.tasks.stop()
        await rig.inbox.flush()


async def test_what_was_confirmed_and_not_handled_comes_back_in_order_and_is_then_deleted(rig):
    person = rig.person()
    await asyncio.gather(*(rig.send(person, f"/say {number} \0") for number in range(3)))
    await rig.tasks.stop()
    again = Rig(rig.database, rig.telegram)
    await again.dispatcher.restore()
    assert again.dispatcher.submit(rig.telegram.updates.last).done()
    again.go.set()
    await eventually(lambda: not again.dispatcher.longest_wait)
    await again.inbox.flush()
    await again.tasks.stop()
    assert (again.begun, await again.stored()) == ([f"/say {number} \0" for number in range(3)], [])


async def test_intake_is_stuck_while_updates_are_stored_and_not_handled(rig, services, monkeypatch):  # noqa: F811
    monkeypatch.setattr(intake, "STUCK_SECONDS", 0.2)
    trouble = intake.Intake(None, Settings(), services, rig.dispatcher, rig.tasks, lambda _: False).trouble
    safe = rig.send(rig.person(), "/help")
    assert trouble() is None
    await safe
    assert await eventually(trouble) == "updates are not being handled"
    rig.go.set()
    await eventually(lambda: trouble() is None)


async def test_a_shutdown_finishes_the_commands_in_hand_and_keeps_the_rest(rig):
    person = rig.person()
    await asyncio.gather(rig.send(person, "/one"), rig.send(person, "/two"))
    rig.dispatcher.wind_down()
    rig.go.set()
    await eventually(lambda: REGISTRY.get_sample_value("durak_queue_depth", {"queue": "updates"}) == 1)
    await rig.inbox.flush()
    assert [json.loads(body)["message"]["text"] for body in await rig.stored()] == ["/two"]


async def test_neither_a_tapped_hand_nor_what_people_say_is_stored(rig):
    await asyncio.gather(rig.tap(rig.person(), "hi:1"), rig.send(rig.person(), "my secret"))
    stored = json.dumps([json.loads(body) for body in await rig.stored()], ensure_ascii=False)
    assert "hi:1" in stored and "♠" not in stored and "secret" not in stored


async def test_a_tap_passes_any_backlog_of_commands_even_in_its_own_chat(rig):
    people = [rig.person() for _ in range(300)]
    for person in people:
        rig.send(person, "/start")
    rig.tap(people[-1], "m:1")
    await asyncio.sleep(0)
    assert rig.begun == ["/start"] * limits.MESSAGE_HANDLERS[0] + ["m:1"]


async def test_chats_that_hang_leave_their_slots_to_the_others(rig, monkeypatch):
    monkeypatch.setattr("bot.chat.intake.lanes.SLOW_SECONDS", 0.001)
    for _ in range(300):
        rig.send(rig.person(), "/start")
    await eventually(lambda: len(rig.begun) == sum(limits.MESSAGE_HANDLERS))
    await asyncio.sleep(0.02)
    assert len(rig.begun) == sum(limits.MESSAGE_HANDLERS)
    rig.go.set()
    await eventually(lambda: len(rig.begun) == 300)


async def test_a_chat_waits_for_its_handler_until_that_steps_aside(rig):
    person = rig.person()
    await asyncio.gather(rig.tap(person, "first"), rig.tap(person, "second"))
    caught_up = asyncio.create_task(rig.dispatcher.until_taps_handled([person.id]))
    assert rig.begun == ["first"]
    rig.asides[0]()
    await eventually(lambda: rig.begun == ["first", "second"])
    rig.tap(person, "too late to matter")
    assert not caught_up.done()
    rig.asides[1]()
    await caught_up


async def test_a_person_and_a_chat_are_limited_on_arrival(rig):
    spammer, crowd = rig.person(), [rig.person() for _ in range(150)]
    for _ in range(50):
        rig.tap(spammer, "x")
    assert len(rig.refused) == pytest.approx(50 - limits.TAP_LIMIT[1], abs=3)
    group = rig.telegram.add_group("Raid", crowd)
    rig.refused.clear()
    for person in crowd:
        rig.send(person, "/help", group)
    # One is being handled, and the others wait.
    assert len(crowd) - len(rig.refused) == 1 + limits.MOST_IN_CHAT


async def test_what_a_forgotten_person_sent_before_is_dropped_without_a_trace(rig, tmp_path):
    person = rig.person()
    await asyncio.gather(rig.send(person, "/one"), rig.send(person, "/two"))
    await rig.dispatcher.erase(person.id)
    assert str(person.id).encode() not in b"".join(path.read_bytes() for path in tmp_path.iterdir())
    rig.go.set()
    await eventually(lambda: rig.refused)
    assert rig.begun == ["/one"]


def test_talk_in_a_group_and_another_bots_commands_are_let_go():
    telegram = FakeTelegram()
    person = telegram.add_user("Talker")
    group = telegram.add_group("Talk", [person])
    group.promote_bot()
    for text in ("hello /new", "/new@other_bot", "/новая"):
        person.send(text, group)
        assert arrival_of(telegram.updates.last, telegram.usernames) is None
