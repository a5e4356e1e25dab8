import pytest

from bot.playground.api import FakeTelegram
from tests.support.process import BotProcess
from tests.support.waiting import describe

DUMPS = pytest.StashKey[list]()


def show_on_failure(request, title, describe):
    request.node.stash.setdefault(DUMPS, []).append((title, describe))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed:
        report.sections += [(title, describe()) for title, describe in item.stash.get(DUMPS, [])]
    return report


@pytest.fixture
def flood_scale():
    """Of the fake and the bot alike. Override or parametrize it for limits nearer to the real ones."""
    return 1000


@pytest.fixture
async def telegram(request, flood_scale):
    async with FakeTelegram(flood_scale=flood_scale).serve() as telegram:
        show_on_failure(request, "Telegram", lambda: describe(telegram))
        yield telegram


@pytest.fixture
async def make_bot(request, telegram, tmp_path):
    """Makes bot processes, not yet started, that share one database unless told otherwise."""
    bots = []

    def make(**settings):
        bot = BotProcess(telegram, tmp_path, **settings)
        bots.append(bot)
        show_on_failure(request, "the bot's log", lambda: bot.log[-6000:])
        return bot

    yield make
    for bot in bots:
        await bot.kill()
        assert telegram.token not in bot.log, "the token reached the log"


@pytest.fixture
async def bot(make_bot):
    """A running bot with the default settings."""
    return await make_bot().start()
