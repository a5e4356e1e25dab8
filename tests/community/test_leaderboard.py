"""Results of whole games, stored as the bot stores them, and read back as boards and profiles."""

import asyncio
import random
from dataclasses import replace

import pytest
from sqlalchemy import select, update

from bot.community.leaderboard import Board, Leaderboard
from bot.community.results import rebuild_ratings, record_results
from bot.engine import Deal, Rules, shuffled_deck
from bot.model import Kind, Outcome, Seat, Status, Table
from bot.storage import tables as stored
from bot.storage.database import now
from bot.storage.directory import Directory
from bot.storage.results import ladder_steps
from bot.storage.schema.results import ResultRow, RivalryRow, SkillRow, StandingRow
from tests.support.positions import midgame, play
from tests.support.random_play import play_out
from tests.support.tables import dealt, settings_of

FIRST_WINS = play(midgame("8C", "7D 9D"), "0 attack 8C, 1 take")
WITH_EPAULETTES = play(midgame("6C 6S", "7D 9D"), "0 attack 6C 6S, 1 take")


class Venue:
    def __init__(self, database):
        self.database, self.directory, self.boards = database, Directory(database), Leaderboard(database)

    async def people(self, count):
        return [await self.directory.add_person(2**40 + number, f"P{number}", "en", True) for number in range(count)]

    async def finish(self, *players, game=FIRST_WINS, group=None, at=None, **setup):
        """A player is a person, or a computer's name."""
        seats = tuple(Seat(computer=player) if isinstance(player, str) else Seat(player) for player in players)
        table = Table(Kind.GROUP, settings_of(game.deal.rules, **setup), seats, "", status=Status.FINISHED, group=group)
        async with self.database.write() as connection:
            table = replace(table, id=await stored.create(connection, table), **dealt(game), touched_at=at or now())
            return await record_results(connection, table)

    async def names(self, board, group=None):
        return [line.name for line in (await self.boards.top(board, group, None)).lines]

    async def derived(self):
        async with self.database.read() as connection:
            models = (SkillRow, StandingRow, RivalryRow, ResultRow)
            return [sorted(map(tuple, await connection.execute(select(model)))) for model in models]


@pytest.fixture
def venue(database):
    return Venue(database)


async def test_a_group_ranks_its_own_players_by_their_overall_rating(venue):
    a, b, c = await venue.people(3)
    group = await venue.directory.ensure_group(-(2**40))
    await venue.finish(a, b, group=group, game=WITH_EPAULETTES)
    for _ in range(3):
        await venue.finish(c, a)
    assert await venue.names(Board.EVERYONE) == ["P2", "P1", "P0"]
    assert await venue.names(Board.GROUP, group) == ["P1", "P0"]
    (fool,) = (await venue.boards.top(Board.FOOLS, group, a)).lines
    assert (fool.name, fool.here.fools, fool.here.epaulettes) == ("P1", 1, 2)


async def test_this_month_leaves_out_earlier_games(venue):
    a, b, c, d = await venue.people(4)
    await venue.finish(a, b, at=now() - 40 * 24 * 3600)
    await venue.finish(c, d)
    assert await venue.names(Board.MONTH) == ["P2", "P3"]


async def test_every_askers_own_place_is_the_one_on_its_page(venue):
    people = await venue.people(26)
    for winner, loser in zip(people[::2], people[1::2], strict=True):
        await venue.finish(winner, loser)
    pages = [await venue.boards.top(Board.EVERYONE, None, None, number) for number in (0, 1, 99)]
    assert [(page.number, page.pages, len(page.lines)) for page in pages] == [(0, 3, 10), (1, 3, 10), (2, 3, 6)]
    lines = {line.person_id: line for page in pages for line in page.lines}
    assert [line.place for line in lines.values()] == list(range(1, 27))
    for person in people:
        assert (await venue.boards.top(Board.EVERYONE, None, person)).own == lines[person.id]


async def test_staying_off_the_global_board_hides_nobody_from_their_group(venue):
    a, b = await venue.people(2)
    group = await venue.directory.ensure_group(-1)
    await venue.finish(a, b, group=group)
    await venue.directory.change_person(a, listed=False)
    await venue.finish(a, b, group=group)
    assert await venue.names(Board.EVERYONE) == await venue.names(Board.MONTH) == ["P1"]
    assert await venue.names(Board.GROUP, group) == ["P0", "P1"]
    assert (await venue.boards.top(Board.EVERYONE, None, a)).own.place == 1


async def test_games_against_computers_are_counted_apart(venue):
    a, b = await venue.people(2)
    for players in [(a, b), (a, b), (b, a), (a, "hard"), (a, "easy")]:
        await venue.finish(*players)
    profile = await venue.boards.profile(a)
    assert {(tally.computer, tally.outcome, tally.games, tally.best_streak) for tally in profile.tallies} == {
        (None, Outcome.WIN, 2, 2),
        (None, Outcome.FOOL, 1, -1),
        ("hard", Outcome.WIN, 1, 1),
        ("easy", Outcome.WIN, 1, 2),
    }
    assert (profile.streak, profile.solo_streak, len(profile.history)) == (-1, 2, 3)
    assert (profile.rival.name, *profile.rival.score[:3]) == ("P1", 3, 2, 1)
    assert (await venue.boards.score(b, a))[:3] == (3, 1, 2)


async def test_the_ladder_is_climbed_in_each_chat_by_itself(venue):
    a, b = await venue.people(2)
    here, there = [await venue.directory.ensure_group(chat) for chat in (-1, -2)]
    for group, ladder in [(here, True), (here, True), (there, False), (None, True)]:
        await venue.finish(a, b, game=WITH_EPAULETTES, group=group, ladder=ladder)
    async with venue.database.read() as connection:
        steps = [await ladder_steps(connection, key, [a.id, b.id]) for key in (here.id, there.id, None)]
    assert steps == [{b.id: 2}, {}, {b.id: 1}]


async def test_a_rebuild_gives_the_same_values_even_for_games_that_ended_at_once(venue):
    rng, people = random.Random(7), await venue.people(6)
    groups = [None, await venue.directory.ensure_group(-1)]
    endings = []
    for number in range(24):
        players = rng.randint(2, 4)
        deal = Deal(Rules(deck=24, teams=2 if players == 4 else 0), players, shuffled_deck(24, rng))
        *_, game = play_out(deal, rng, reluctance=9)
        seated = rng.sample([*people, "easy"], players)
        endings.append(venue.finish(*seated, game=game, group=rng.choice(groups), at=now() - (24 - number) * 200_000))
    for start in range(0, 24, 6):
        await asyncio.gather(*endings[start : start + 6])
    before = await venue.derived()
    async with venue.database.write() as connection:
        await connection.execute(update(SkillRow).values(mu=0))
        await connection.execute(update(StandingRow).values(score=0, games=99))
        await connection.execute(update(ResultRow).where(ResultRow.rated).values(rating=1))
    assert await rebuild_ratings(venue.database) > 15
    assert await venue.derived() == before
