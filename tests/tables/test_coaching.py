"""The coach at a table: reviews that are kept, hinted moves, and a person's type."""

import asyncio
import random
import subprocess
import sys

import pytest

from bot.ai import make_player, search_runner
from bot.ai import review as reviewing
from bot.ai.player_types import FEWEST_GAMES, TYPES
from bot.chat.screens.coach import review_screens
from bot.chat.screens.stats import stats_screens
from bot.engine import Deal, Game, Rules, read_record, shuffled_deck
from bot.games.durak.opponents import COUNTERS, DurakOpponents
from bot.games.durak.rules import Durak
from bot.games.durak.state import DurakState
from bot.games.durak.view import engine_view
from bot.games.protocol import Advice
from bot.i18n import words
from bot.model import Actor, Mover, Status
from bot.storage import reviews
from bot.tables import RefusedError, Why, coaching, hints
from bot.wording.hint import hint_text
from bot.wording.player_types import OWN_TYPES
from harness.computers import SPLIT_KINGS
from harness.positions import midgame, play, stacked
from harness.scenes import read, table_of
from harness.services import actors

RECORDED = read_record(SPLIT_KINGS)
BLUNDER = "beat QS KS"


@pytest.fixture(scope="module", autouse=True)
def kernel():
    subprocess.run([sys.executable, "-m", "bot.ai.warmup"], check=True)


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    for module, name in (
        (coaching, "REVIEW_SECONDS"),
        (coaching, "TYPE_SECONDS"),
        (search_runner, "COACH_WAIT_SECONDS"),
    ):
        monkeypatch.setattr(module, name, 200)


@pytest.fixture
def solo(monkeypatch):
    """Plays a deal out. `choose(view)` moves for both seats; before a move in `hinted`, Hint gives `advice`."""

    async def play(services, actor, deal, choose, hinted=(), advice=None):
        async def computer(self, name, view):
            return choose(engine_view(view)).text

        async def hint(self, view):
            return Advice(advice or choose(engine_view(view)).text)

        with monkeypatch.context() as patch:
            patch.setattr(Durak, "start", lambda *_: DurakState(Game.start(deal)))
            patch.setattr(DurakOpponents, "choose", computer)
            patch.setattr(DurakOpponents, "hint", hint)
            live = await services.registry.get(await services.lobbies.solo(actor, None))
            while (table := live.table).status is Status.PLAYING:
                if 0 in table.game.waiting and table.game.forced_move(0) is None:
                    move = choose(engine_view(table.game.view(0))).text
                    if move in hinted:
                        await services.coaching.hint(actor, live.table.id)
                    await services.seats.play(actor, live.table.id, move, table.version)
                else:
                    await asyncio.sleep(0.001)
        return live.table

    return play


def review_text(t, review):
    return [paragraph.splitlines() for paragraph in read(review_screens(t, 1, review)[-1]).split("\n\n")]


async def review_after_a_restart(make_services, actor, table):
    later = await make_services()
    return await later.coaching.review(Actor(await later.people.find(actor.person.telegram_id)), table.id)


def as_recorded(view):
    return RECORDED.moves[sum(hasattr(event, "move") for event in view.history)].normalised()


async def test_a_review_says_why_and_is_kept_with_the_game(make_services, solo, monkeypatch):
    services = await make_services()
    [actor] = await actors(services, 1, in_group=False)
    table = await solo(services, actor, RECORDED.deal, as_recorded)
    first, again = await asyncio.gather(*(services.coaching.review(actor, table.id) for _ in range(2)))
    worst = review_text(words("en"), first)[1]
    assert worst[0] == "Bout 11" and worst[-1] == "Playing K♠ broke up your cards of that rank."
    assert first == again and first.findings[0].mistake.played.text == BLUNDER

    monkeypatch.setattr(reviewing, "review", lambda *_: pytest.fail("judged a second time"))
    assert await review_after_a_restart(make_services, actor, table) == first


async def test_the_graph_marks_the_mistakes_ends_in_the_result_and_leads_to_each_moment(services, solo):
    [actor] = await actors(services, 1, in_group=False)
    table = await solo(services, actor, RECORDED.deal, as_recorded)
    review = await services.coaching.review(actor, table.id)
    *moves, end = review.chances
    assert (end.move, end.percent) == (len(table.log), 0) and all(table.log[one.move].seat == 0 for one in moves)
    marked = {table.log[one.move].text: one for one in moves if one.is_mistake}
    assert set(marked) == {finding.mistake.played.text for finding in review.findings}
    assert marked[BLUNDER].percent < moves[moves.index(marked[BLUNDER]) - 1].percent
    for chance in (moves[0], marked[BLUNDER], end):
        _, moments = await services.replays.moments(actor, table.id, chance.round)
        assert moments[chance.step].seen.moves == chance.move
    for language in ("en", "ru"):
        screens = review_screens(words(language), table.id, review)
        assert screens[0].picture.draw() and len(read(screens[0])) <= 1024 and screens[-1].keyboard


async def test_a_review_of_an_older_release_opens_at_any_time_and_gains_a_graph(make_services, solo, monkeypatch):
    services = await make_services()
    [actor] = await actors(services, 1, in_group=False)
    table = await solo(services, actor, RECORDED.deal, as_recorded)
    old = {"mistakes": [], "checked": 7, "unchecked": 0}
    await reviews.keep(services.registry.database, table.id, 0, old)
    with monkeypatch.context() as patch:
        patch.setattr(search_runner, "has_numba", lambda: False)
        plain = await review_after_a_restart(make_services, actor, table)
    assert (plain.checked, plain.chances) == (7, ()) and not review_screens(words("en"), 1, plain)[0].picture
    review = await services.coaching.review(actor, table.id)
    assert review.checked == 7 and len(review.chances) > 10
    assert (await reviews.find(services.registry.database, table.id, 0)).items() > old.items()


async def test_a_hinted_move_is_never_a_mistake(services, solo):
    [actor] = await actors(services, 1, in_group=False)
    table = await solo(services, actor, RECORDED.deal, as_recorded, hinted=[BLUNDER])
    review = await services.coaching.review(actor, table.id)
    assert BLUNDER not in [finding.mistake.played.text for finding in review.findings]
    assert "Moves made by a hint are not judged: 1." in review_text(words("en"), review)[0]


async def test_a_hint_that_was_not_followed_reaches_the_review_after_a_restart(make_services, solo, monkeypatch):
    services = await make_services()
    [actor] = await actors(services, 1, in_group=False)
    table = await solo(services, actor, RECORDED.deal, as_recorded, hinted=[BLUNDER], advice="take")
    shown, real = [], reviewing.review

    def watched(decisions, hints, pause):
        shown.extend((decisions[index][1].text, move.text) for index, moves in hints.items() for move in moves)
        return real(decisions, hints, pause)

    monkeypatch.setattr(reviewing, "review", watched)
    review = await review_after_a_restart(make_services, actor, table)
    assert shown == [(BLUNDER, "take")]
    assert {one.mistake.better.text for one in review.findings if one.mistake.played.text == BLUNDER} <= {"take"}


def test_an_older_verdict_shows_one_finding_a_bout_and_no_empty_reason():
    view = DurakState(
        play(stacked("6S 7H 9D JS KH AC", "AS", turned="AH", leader=0), "0 attack 6S, 1 beat 6S AS")
    ).view(0)
    mistakes = [[index, "0 pass", "0 attack AC", cost, "sheds", None] for index, cost in enumerate((0.3, 0.2))]
    verdict = {"mistakes": mistakes, "checked": 2, "unchecked": 0}
    [_, finding] = review_text(words("en"), DurakOpponents(200).findings([(view, "pass", ())] * 2, verdict, 0))
    assert finding[-1] == "✅ Better: throw in A♣. Your chances: +30%"


async def test_a_hint_outlives_a_restart_and_stands_for_one_move(make_services, monkeypatch):
    async def hint(self, view):
        return Advice("attack 7S 7D")

    monkeypatch.setattr(Durak, "start", lambda *_: DurakState(stacked("7S 7D 6H", "8S", turned="AH")))
    monkeypatch.setattr(DurakOpponents, "hint", hint)
    services = await make_services()
    [actor] = await actors(services, 1, in_group=False)
    live = await services.registry.get(await services.lobbies.solo(actor, None))
    await services.coaching.hint(actor, live.table.id)

    later = await make_services()
    live = await later.registry.get(live.table.id)
    await later.seats.play(Actor(live.table.seats[0].person), live.table.id, "attack 7D 7S", live.table.version)
    assert live.table.log[0].mover is Mover.HINTED
    assert not hints.is_hinted(live.table, live.hints, 0, "attack 7S 7D")


def test_a_hint_stands_while_others_move():
    table = table_of(play(midgame("7S 7D", "8S 9C", "7C 9D"), "0 attack 7S, 1 beat 7S 8S"))
    assert hints.is_hinted(table, frozenset({(1, "attack 7D")}), 0, "attack 7D")


async def test_a_game_played_by_hints_alone_is_not_praised(services, solo):
    [actor] = await actors(services, 1, in_group=False)
    table = await solo(
        services, actor, RECORDED.deal, as_recorded, hinted=[move.normalised().text for move in RECORDED.moves]
    )
    [head] = review_text(words("en"), await services.coaching.review(actor, table.id))
    assert head[1] == "There was no choice of your own to check in this game."


async def test_a_slow_review_is_not_ready_and_goes_on(services, solo, monkeypatch):
    [actor] = await actors(services, 1, in_group=False)
    table = await solo(services, actor, RECORDED.deal, as_recorded)
    runs, real = [], reviewing.review
    monkeypatch.setattr(reviewing, "review", lambda *given: runs.append(1) or real(*given))
    monkeypatch.setattr(coaching, "REVIEW_SECONDS", 0)
    with pytest.raises(RefusedError) as refused:
        await services.coaching.review(actor, table.id)
    assert refused.value.why is Why.COACH_BUSY
    monkeypatch.setattr(coaching, "REVIEW_SECONDS", 200)
    assert (await services.coaching.review(actor, table.id)).findings[0].mistake.played.text == BLUNDER
    assert runs == [1]


async def test_without_numba_the_coach_says_what_it_lacks(make_services, solo, monkeypatch):
    monkeypatch.setattr(search_runner, "has_numba", lambda: False)
    services = await make_services()
    [actor] = await actors(services, 1, in_group=False)
    table = await solo(services, actor, RECORDED.deal, as_recorded)
    with pytest.raises(RefusedError) as refused:
        await services.coaching.review(actor, table.id)
    assert refused.value.why is Why.NO_COACH
    opponents, view = DurakOpponents(200), DurakState(Game.start(RECORDED.deal)).view(1)
    assert "This server has no expert" in hint_text(words("en"), view, await opponents.hint(view))
    await opponents.close()


async def test_a_person_is_told_their_type_after_enough_games(services, solo):
    [actor] = await actors(services, 1, in_group=False)
    players = [make_player("trump-collector"), make_player("medium")]
    for seed in range(FEWEST_GAMES):
        assert await services.coaching.player_type(actor.person) is None
        deal = Deal(Rules(), 2, shuffled_deck(36, random.Random(seed)))
        await solo(services, actor, deal, lambda view: players[view.seat].choose(view))
    assert await services.coaching.player_type(actor.person) == "trump-collector"
    [stats, *_] = stats_screens(words("en"), "Ann", await services.ratings.record(actor.person))
    assert "Style: hoards trumps" in stats.text and set(OWN_TYPES) == set(COUNTERS) == set(TYPES)


async def test_a_hint_names_the_opponents_type_once_it_is_sure():
    opponents, remarks = DurakOpponents(20), []
    game = Game.start(Deal(Rules(), 2, shuffled_deck(36, random.Random(3))))
    players = [make_player("hard"), make_player("trump-collector", seed=0)]
    while game.position.stock:
        if (seat := game.position.waiting()[0]) == 0:
            view = DurakState(game).view(0)
            remarks.append("hoards trumps" in hint_text(words("en"), view, await opponents.hint(view)))
        game = game.play(players[seat].choose(game.view(seat)))
    await opponents.close()
    assert not remarks[0] and any(remarks)
