"""The result in the chat and in the app, /games, /stats, the Fools board, the series and a cup's points agree."""

import re
from dataclasses import replace

import pytest

from bot.chat.screens.history import games_screen
from bot.chat.screens.result import result_screen
from bot.chat.screens.table import group_table
from bot.community.cups.scoring import scores_of
from bot.community.ratings import Board
from bot.community.ratings.view import PastGame, PastGames
from bot.games import VARIANTS
from bot.model import Kind, Mover, Outcome, Presence, Seat, Status, Table
from bot.storage import tables as stored
from bot.tables.archive import record_of
from bot.tables.outcome import judge
from bot.tables.series import rematch_table, series_scores
from bot.tables.view import view_of
from bot.web.frames.table import table_frame
from harness.positions import midgame, play, stacked
from harness.scenes import EN, HOSTILE_NAMES, LINKS, RU, hand, read, scene_at, table_of
from harness.services import actors, started
from harness.tables import dealt, settings_of

WIN, SAFE, FOOL, EXCUSED, REMOVED = Outcome.WIN, Outcome.SAFE, Outcome.FOOL, Outcome.EXCUSED, Outcome.REMOVED
# The seats go out in their order.
TWO = play(midgame("9S", "7C 8C"), "0 attack 9S, 1 take")
THREE = play(midgame("6C", "7C 8D", "9D 9S 10S"), "0 attack 6C, 1 beat 6C 7C, 2 pass, 1 attack 8D, 2 beat 8D 9D")


async def ended(services, people, game, gone=(), silent=()):
    """The table once this game's results are stored."""
    seats = [Seat(one.person, presence=dict(gone).get(n, Presence.HERE), gone_at=n) for n, one in enumerate(people)]
    end = dealt(game)
    log = tuple(move._replace(mover=Mover.TIMEOUT) if move.seat in silent else move for move in end["log"])
    table = Table(Kind.GROUP, settings_of(game.deal.rules), tuple(seats), "0" * 16, group=people[0].group)
    live = await services.registry.create(replace(table, status=Status.PLAYING, game=end["game"], started_at=1), None)
    await services.registry.change(live, lambda table: replace(table, log=log, status=Status.FINISHED))
    return live.table


async def the_story(services, people, table):
    """Each seat's outcome, once everything that tells it is seen to agree."""
    view = view_of(table)
    outcomes = [place.outcome for place in sorted(view.places)]
    fools, text = {seat for seat, outcome in enumerate(outcomes) if outcome is FOOL}, read(result_screen(EN, view))
    frame, listed = table_frame(EN, view), read(games_screen(EN, [], PastGames((PastGame(1, view),))))
    for verdict in (text.splitlines()[0], frame["summary"]["headline"], listed.splitlines()[-1]):
        assert set(map(int, re.findall(r"Player (\d)", verdict))) == fools
    assert {int(seat) for seat in re.findall(r"🤡 Player (\d)", text)} == fools
    assert {int(seat) for seat in re.findall(r"🏆 Player (\d)", text)} == set(view.winners)
    assert {n for n, seat in enumerate(frame["seats"]) if seat["role"]["key"] == "fool"} == fools
    assert {place["seat"]: place["outcome"] for place in frame["summary"]["places"]} == dict(enumerate(outcomes))
    board = await services.ratings.top(Board.FOOLS, people[0].group, None)
    assert {line.person_id for line in board.lines} == {people[seat].person.id for seat in fools}
    for actor, outcome, series in zip(people, outcomes, series_scores(table), strict=True):
        sections, score = (await services.ratings.record(actor.person)).sections, scores_of(table)[actor.person.id]
        counted = (outcome is WIN, outcome is FOOL)
        recorded = (sum(one.figures.wins for one in sections), sum(one.figures.fools for one in sections))
        assert recorded == series == (score.won, score.fool) == counted
        games = (await services.ratings.past_games(actor.person)).games
        assert [game.outcome for game in games] == ([] if outcome is REMOVED else [outcome])
    return outcomes


@pytest.mark.parametrize(
    ("gone", "silent", "outcomes", "words"),
    [
        ({}, (), [WIN, SAFE, FOOL], "The fool: Player 2"),
        ({2: Presence.AWAY}, [2], [WIN, SAFE, EXCUSED], "Player 2 never moved: excused"),
        ({0: Presence.AWAY}, [0], [EXCUSED, WIN, FOOL], "Player 0 never moved: excused"),
        ({0: Presence.AWAY, 1: Presence.LEFT}, (), [FOOL] * 3, "The fools: Player 2, Player 1, and Player 0"),
        ({0: Presence.REMOVED}, (), [REMOVED, WIN, FOOL], "Player 0 was removed: a computer played that seat"),
        ({2: Presence.REMOVED}, (), [WIN, SAFE, REMOVED], "Nobody is the fool"),
    ],
)
async def test_everything_tells_one_story(services, gone, silent, outcomes, words):
    people = await actors(services, 3)
    table = await ended(services, people, THREE, gone, silent)
    assert await the_story(services, people, table) == outcomes
    summary, text = table_frame(EN, view_of(table))["summary"], read(result_screen(EN, view_of(table)))
    assert words in text
    assert words in "\n".join([summary["headline"], *summary["lines"]])
    assert ("a loss" in text) == (outcomes.count(FOOL) > 1)
    assert not re.search("[a-z]{3}", read(result_screen(RU, view_of(table))).replace("Player", ""))


async def test_the_excuse_is_given_once_a_day(services):
    people = await actors(services, 2)
    tables = [await ended(services, people, TWO, {1: Presence.AWAY}, [1]) for _ in range(2)]
    assert [view_of(table).fools for table in tables] == [(), (1,)]
    assert "excused" in read(games_screen(EN, [], PastGames((PastGame(1, view_of(tables[0], people[1].person)),))))


async def test_a_result_stored_by_other_rules_of_judging_is_told_as_it_was_stored(services):
    """An earlier release gave the first place to the seat of somebody who was removed."""
    people = await actors(services, 3)
    table = await ended(services, people, THREE, {0: Presence.REMOVED})
    second, third = table.results
    old = replace(table, results=(replace(second, place=1, outcome=SAFE), replace(third, place=2)))
    assert [(place.seat, place.outcome) for place in view_of(old).places] == [(1, SAFE), (2, FOOL), (0, REMOVED)]
    assert series_scores(old) == [(0, 0), (0, 0), (0, 1)]


async def test_a_resigned_game_reads_the_same_after_a_restart_and_its_fool_is_led_against(services):
    ann, bob = people = await actors(services, 2)
    live = await started(services, people)
    await services.seats.resign(ann, live.table.id)
    async with services.registry.database.read() as connection:
        loaded = await stored.load(connection, services.registry.directory, live.table.id)
    assert view_of(loaded.table).places == view_of(live.table).places
    assert "the game was left before it had really begun" in read(result_screen(EN, view_of(loaded.table)))
    assert [seat.person for seat in rematch_table(live.table, bob.person, "").seats if seat.was_fool] == [ann.person]


def test_a_computer_that_lost_to_a_leavers_stand_in_is_not_the_last_fool():
    table = table_of(TWO, ("Ann", None))
    table = replace(table, seats=(replace(table.seats[0], presence=Presence.LEFT), table.seats[1]))
    assert [seat.was_fool for seat in rematch_table(table, table.people[0], "").seats] == [True, False]


def test_while_the_game_runs_the_cup_is_worn_by_the_first_out_who_is_still_in_it():
    game = play(midgame("6C", "7C", "9D 9S", "8D 8S"), "0 attack 6C, 1 beat 6C 7C")
    table = table_of(game)
    table = replace(table, seats=(replace(table.seats[0], presence=Presence.REMOVED), *table.seats[1:]))
    assert scene_at(table).winners == (1,)


async def test_a_win_without_rating_says_why(services):
    people = await actors(services, 2)
    notes = []
    for _ in range(25):
        view = view_of(await ended(services, people, TWO))
        notes.append("no more to give" in read(result_screen(EN, view)))
        assert notes[-1] == (view.places[0].rating_change == 0)
    assert (notes[0], notes[-1]) == (False, True)
    assert any("no more to give" in line for line in table_frame(EN, view)["summary"]["lines"])
    alone = await ended(services, people, TWO, {1: Presence.AWAY}, [1])
    assert "the other side was played by computers" in read(result_screen(EN, view_of(alone)))


async def test_stats_open_on_the_game_last_played(services):
    [ann] = await actors(services, 1, in_group=False)
    for variant, game in (("chinese", "chinese"), ("chinese", "chinese"), ("podkidnoy", "durak"), ("czech", "czech")):
        await services.seats.resign(
            ann, (await services.registry.get(await services.lobbies.solo(ann, VARIANTS[variant]))).table.id
        )
        assert (await services.ratings.record(ann.person)).game == game


@pytest.mark.parametrize(("presence", "worn"), [(Presence.HERE, True), (Presence.REMOVED, False)])
def test_only_a_fool_wears_epaulettes(presence, worn):
    table = table_of(play(midgame("6S 6D", "7C 8C"), "0 attack 6S 6D, 1 take"))
    view = view_of(replace(table, seats=(table.seats[0], replace(table.seats[1], presence=presence))))
    assert ("🎖" in read(result_screen(EN, view))) == ("🎖" in str(table_frame(EN, view)["summary"])) == worn


async def test_a_stopped_game_that_somebody_had_left_shows_the_loss_that_it_counts(make_services):
    services = await make_services(flood_scale=0.01)
    ann, bob = people = await actors(services, 2)
    live = await started(services, people)
    await services.seats.leave(ann, live.table.id)
    await services.seats.stop(bob, live.table.id)
    [lost] = [result.rating for result in live.table.results if result.resigned]
    told = f"🚪 Player 0 gave up: a loss\n🏆 Player 1 — 1000 (±0)\n🤡 Player 0 — {lost} (−{1000 - lost})"
    assert all(told in read(hand(live.table, seat)) for seat in (0, 1))
    summary = table_frame(EN, view_of(live.table, bob.person))["summary"]
    assert [place["outcome"] for place in summary["places"]] == [WIN, FOOL]
    assert "🚪 Player 0 gave up: a loss" in summary["lines"]
    page = await services.ratings.past_games(ann.person)
    [past], listed = page.games, games_screen(EN, [], page)
    assert (past.outcome, "The fool: Player 0" in read(listed), listed.keyboard) == (FOOL, True, [])


def test_somebody_who_was_removed_is_offered_no_rematch():
    table = table_of(TWO)
    table = replace(table, seats=(replace(table.seats[0], presence=Presence.REMOVED), table.seats[1]))
    assert ["Rematch" in str(hand(table, seat).keyboard) for seat in (0, 1)] == [False, True]
    assert ["rematch" in table_frame(EN, scene_at(table, seat))["can"] for seat in (0, 1)] == [False, True]


async def test_a_record_gives_each_seats_outcome(services):
    people = await actors(services, 3)
    table = await ended(services, people, THREE, {0: Presence.AWAY}, [0])
    assert record_of(table)["outcomes"] == ["excused", "win", "fool"]


@pytest.mark.parametrize("t", [EN, RU])
@pytest.mark.parametrize("presence", [Presence.AWAY, Presence.LEFT, Presence.REMOVED])
@pytest.mark.parametrize("status", [Status.FINISHED, Status.STOPPED])
def test_the_result_of_eight_who_all_went_fits_a_caption(t, presence, status):
    table = table_of(stacked(*[""] * 8, turned="AH", deck=52), HOSTILE_NAMES, status=status)
    seats = (replace(table.seats[0], presence=Presence.LEFT), *(replace(s, presence=presence) for s in table.seats[1:]))
    table = replace(table, seats=seats)
    table = replace(table, results=tuple(replace(one, rating=1234, rating_change=-123) for one in judge(table)))
    read(group_table(t, view_of(table), LINKS, picture=True))
    read(hand(table, 0, t, picture=True))
