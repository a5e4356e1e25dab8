from contextlib import aclosing

import pytest

from bot.storage.database import Database
from bot.storage.migrate import migrate
from tests.support.postgres import postgres, postgres_url  # noqa: F401


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else f"sqlite:///{tmp_path}/durak.db"


@pytest.fixture
async def database(url):
    async with aclosing(Database(url)) as database:
        await migrate(database)
        yield database
