"""One bot process for each module. Every test brings its own people and groups."""

import pytest
import pytest_asyncio

from bot.playground.api import FakeTelegram
from bot.storage.database import now
from bot.storage.entities import Kind, Seat, Setup, Status, Table
from tests.support.playing import hand_of
from tests.support.process import BotProcess
from tests.support.second_hall import second_hall
from tests.support.waiting import eventually


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_bot(tmp_path_factory):
    async with FakeTelegram(flood_scale=1000).serve() as telegram:
        bot = BotProcess(telegram, tmp_path_factory.mktemp("bot"))
        try:
            yield await bot.start()
        finally:
            await bot.kill()


@pytest.fixture
def bot(shared_bot):
    return shared_bot


@pytest.fixture
def telegram(bot):
    """Fails the test if the bot logs an error meanwhile."""
    telegram, logged, known = bot.telegram, len(bot.log), set(bot.telegram.chats)
    yield telegram
    # Shown only if the test fails.
    for chat in [chat for key, chat in telegram.chats.items() if key not in known][:8]:
        print(chat, *list(chat.posted.values())[-4:], sep="\n  ")
    log = bot.log[logged:]
    assert " ERROR " not in log, log
    assert telegram.token not in log


@pytest.fixture
def deal(bot):
    """Seats people at a game with known cards, stored as a second process would. Returns their hands."""

    async def deal(game, people):
        async with second_hall(bot) as hall:
            seats = tuple([Seat(await hall.directory.find_person(person.id)) for person in people])
            dealt = {"status": Status.PLAYING, "game": game, "salt": "0" * 32, "started_at": now()}
            await hall.create(Table(Kind.FRIENDS, Setup(game.deal.rules, timer=0), seats, "0", **dealt), None)
        # Listing the games wakes the table.
        people[0].send("/games")
        await eventually(lambda: all(map(hand_of, people)))
        return [hand_of(person) for person in people]

    return deal
