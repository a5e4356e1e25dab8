"""What /top, /stats and /games read."""

from enum import StrEnum
from typing import NamedTuple

from bot.model import Group, Person
from bot.storage import boards, profiles, results
from bot.storage.database import Database, now

PAGE_SIZE = 10
GAMES_PAGE_SIZE = 6


class Board(StrEnum):
    GROUP = "group"
    EVERYONE = "all"
    MONTH = "month"
    FOOLS = "fools"


class Profile(NamedTuple):
    tallies: list[profiles.Tally]
    history: list[profiles.RatingPoint]
    rival: profiles.Rival | None
    streak: int
    solo_streak: int


class Leaderboard:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def top(self, board: Board, group: Group | None, asker: Person | None, page: int = 0) -> boards.Page:
        keys = {Board.EVERYONE: boards.EVERYONE, Board.MONTH: boards.month_board(now())}
        key = keys.get(board) or boards.group_board(group.id if group else 0)
        async with self._database.read() as connection:
            asker_id = asker.id if asker else None
            return await boards.read_page(connection, key, asker_id, page, PAGE_SIZE, by_fools=board is Board.FOOLS)

    async def profile(self, person: Person) -> Profile:
        async with self._database.read() as connection:
            return Profile(
                await profiles.tallies(connection, person.id),
                await profiles.rating_history(connection, person.id),
                await profiles.main_rival(connection, person.id),
                await results.last_streak(connection, person.id, rated=True),
                await results.last_streak(connection, person.id, rated=False),
            )

    async def score(self, person: Person, rival: Person) -> results.Rivalry:
        async with self._database.read() as connection:
            rivalries = await results.load_rivalries(connection, [person.id, rival.id])
        return rivalries.get((person.id, rival.id), results.Rivalry())

    async def past_games(self, owner: Person | Group, page: int) -> tuple[list[profiles.PastGame], bool]:
        """One page of finished games, newest first, and whether there are older ones."""
        read = profiles.games_of_group if isinstance(owner, Group) else profiles.games_of_person
        async with self._database.read() as connection:
            games = await read(connection, owner.id, page * GAMES_PAGE_SIZE, GAMES_PAGE_SIZE + 1)
        return games[:GAMES_PAGE_SIZE], len(games) > GAMES_PAGE_SIZE
