import asyncio
import contextlib
import gc
import weakref
from functools import partial

import pytest

from bot.chat.handlers.write_retries import retry_writes
from bot.chat.sending.errors import until_answered
from bot.common import clock
from bot.common.tasks import retry
from bot.operating import process
from harness.waiting import eventually


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
async def garbage(monkeypatch):
    """A weak reference to an old cycle, once the process's own collections have freed a young one."""
    monkeypatch.setattr(process, "YOUNG_SECONDS", 0.01)
    cycle = Cycle()
    gc.collect(1)
    gc.disable()
    old, young = weakref.ref(cycle), weakref.ref(Cycle())
    del cycle
    collecting = [asyncio.create_task(work()) for work in (process.collect_young, process.collect_all_when_idle)]
    await eventually(lambda: young() is None)
    yield old
    for task in collecting:
        task.cancel()
    gc.enable()


async def test_old_garbage_goes_after_an_idle_spell(garbage):
    assert garbage() is not None
    clock.skip(process.SPELL_SECONDS)
    await eventually(lambda: garbage() is None)


async def test_a_busy_process_is_stopped_for_it_only_once_a_day(garbage, monkeypatch):
    monkeypatch.setattr(process, "IDLE_SHARE", 0)
    clock.skip(process.SPELL_SECONDS)
    await asyncio.sleep(0.05)
    assert garbage() is not None
    clock.skip(process.LONGEST_WAIT_SECONDS)
    await eventually(lambda: garbage() is None)


async def test_a_busy_process_is_stopped_for_it_once_its_objects_have_doubled(garbage, monkeypatch):
    monkeypatch.setattr(process, "IDLE_SHARE", 0)
    for blocks, is_freed in ((1000, False), (1900, False), (2100, True)):
        monkeypatch.setattr(process.sys, "getallocatedblocks", lambda blocks=blocks: blocks)
        clock.skip(process.SPELL_SECONDS)
        await asyncio.sleep(0.05)
        assert (garbage() is None) == is_freed


@pytest.mark.parametrize("retrying", [until_answered, partial(retry_writes, None), partial(retry, despite=OSError)])
@pytest.mark.parametrize("is_refused", [False, True])
async def test_a_call_that_needs_no_second_try_leaves_nothing_for_the_collector(retrying, is_refused):
    async def call():
        if is_refused:
            raise ValueError

    gc.collect(0)
    gc.disable()
    try:
        with contextlib.suppress(ValueError):
            await retrying(call)
        assert gc.collect(0) == 0
    finally:
        gc.enable()
