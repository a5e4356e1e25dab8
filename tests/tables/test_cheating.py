"""Cheaters at a table: the last word, the time to call, and what each screen may tell."""

import asyncio
import json
import random
from dataclasses import replace

import pytest

from bot.chat.screens.face import Question, Topic
from bot.common import clock
from bot.engine import Deal, Game, Rules, parse_card, shuffled_deck
from bot.games import GAMES, LAST_WORD_SECONDS, VARIANTS
from bot.games.durak.opponents import _judged
from bot.games.durak.state import DurakState
from bot.model import Mover, Presence
from bot.storage import table_search
from bot.tables import RefusedError, Seen, Why, playing
from bot.tables.auto_mover import CALL_PAUSE, _pause, automatic_seats
from bot.web.frames.table import table_frame
from harness.cups import signed_up
from harness.positions import midgame, play
from harness.random_play import play_out, random_deal
from harness.scenes import EN, HOSTILE_NAMES, RU, buttons, hand, labels, read, scene_at, table_of
from harness.services import actors, lobby, started, waited_for
from harness.tables import dealt
from harness.waiting import eventually


def cheaters(*hands, moves, **options):
    return play(midgame(*hands, cheating=True, **options), moves)


@pytest.mark.parametrize("timer", [0, 60])
async def test_the_last_word_runs_out_by_itself_and_is_no_time_out(services, timer):
    live = await started(services, await actors(services, 2), VARIANTS["cheaters"])
    game = cheaters("7S 6C", "9D", moves="0 attack 7S, 1 beat 7S 9D")

    def staged(table):
        return replace(table, **dealt(game) | {"version": table.version}, settings=replace(table.settings, timer=timer))

    await services.registry.change(live, staged)
    clock.skip(LAST_WORD_SECONDS - 2)
    await asyncio.sleep(0)
    snapshot = services.views.loaded(live.table.id)
    assert snapshot.moves == 2 and not snapshot.warned
    assert table_frame(EN, snapshot.view())["clock"]["seconds"] == LAST_WORD_SECONDS
    clock.skip(2)
    await eventually(lambda: len(live.table.log) == 3)
    assert live.table.log[-1].mover is Mover.FORCED
    assert [(seat.timeouts, seat.presence) for seat in live.table.seats] == [(0, Presence.HERE)] * 2


async def test_a_restart_wakes_a_game_with_no_timer_for_its_last_word(services):
    live = await started(services, await actors(services, 2), VARIANTS["cheaters"])
    game = cheaters("7S 6C", "9D", moves="0 attack 7S, 1 beat 7S 9D")

    def staged(table):
        return replace(table, **dealt(game) | {"version": table.version}, settings=replace(table.settings, timer=0))

    await services.registry.change(live, staged)
    services.recovery.screens_current(live.table.id, live.table.version)
    await services.recovery.settle()
    assert await table_search.needing_attention(services.database) == [live.table.id]


@pytest.mark.parametrize("reader", [0, 1])
def test_the_chat_says_how_short_the_last_word_is(reader):
    said = f"ends by itself in {LAST_WORD_SECONDS} s"
    assert said in read(hand(table_of(cheaters("7S 6C", "9D", moves="0 attack 7S, 1 beat 7S 9D")), reader))
    assert said not in read(hand(table_of(cheaters("7S 6C", "9D KD", moves="0 attack 7S, 1 beat 7S 9D")), reader))


async def test_strangers_can_play_it_at_an_open_table(services):
    host, guest = await actors(services, 2, in_group=False)
    live = await lobby(services, [host], VARIANTS["cheaters"])
    await services.open_tables.open_to_all(host, live.table.id)
    await services.lobbies.join(guest, live.table.id, live.table.code, only_listed=True)
    assert live.table.kind.among_strangers and live.table.game.record()["rules"] == {"cheating": True}


def test_nobody_passes_automatically_and_the_clock_never_cheats():
    assert not automatic_seats(table_of(cheaters("7S 6C", "9S KD AD", moves="0 attack 7S, 1 beat 7S 9S")))
    assert playing.time_out(table_of(cheaters("7S 6C", "9D KD", moves="0 attack 7S")), 1).log[-1].text == "take"


@pytest.mark.parametrize("card", ["9S", "9D"])
def test_a_computer_leaves_a_person_time_to_call_before_it_ends_the_bout(card):
    game = cheaters("7S 6C", card, "KC 6D", moves=f"0 attack 7S, 1 beat 7S {card}")
    assert _pause(table_of(game, (None, None, "Cat")), 0) == CALL_PAUSE
    assert _pause(table_of(game, (None, "Bob", None)), 0) < CALL_PAUSE


@pytest.mark.parametrize(
    ("since", "seat", "move"),
    [
        # It was honest while the false nine lay there.
        ("2 call 9D, 1 beat 7S AS", 0, "attack 9C"),
        # It would wave through a card that its player has not seen.
        ("0 attack 7C, 1 beat 7C KD", 2, "pass"),
    ],
)
def test_a_late_tap_never_cheats_or_lets_a_new_card_pass(since, seat, move):
    seen = cheaters("7S 7C 9C", "9D KD AS", "KC 6D", moves="0 attack 7S, 1 beat 7S 9D", throw_order="free")
    table = table_of(play(seen, since))
    person = table.seats[seat].person
    with pytest.raises(RefusedError) as refused:
        playing.play(table, person, move, Seen(1, 2))
    assert refused.value.why is Why.OUTDATED
    assert playing.play(table, person, move, Seen(1, 4)).log[-1].text == move


def test_a_second_tap_on_the_cards_of_a_lead_is_no_cheat():
    table = table_of(cheaters("7S 7C 9C", "9D KD AS", moves="0 attack 7S"))
    ann = table.seats[0].person
    with pytest.raises(RefusedError, match="OUTDATED"):
        playing.play(table, ann, "attack 9C", Seen(1, 0))
    assert playing.play(table, ann, "attack 7C", Seen(1, 0)).log[-1].text == "attack 7C"


@pytest.mark.parametrize("reader", [0, 2, None])
def test_the_others_are_shown_a_false_card_just_as_an_honest_one(reader):
    def shown(card, name):
        table = table_of(cheaters("7S 9C 6D", f"{card} KD AD", "KC 6C", moves=f"0 attack 7S, 1 beat 7S {card}"))
        screens = (
            [] if reader is None else [hand(table, reader), hand(table, reader, question=Question(1, topic=Topic.CALL))]
        )
        text = json.dumps(table_frame(EN, scene_at(table, reader), 0), ensure_ascii=False) + repr(screens)
        return text.replace(card, "?").replace(name, "?")

    assert shown("9S", "9♠") == shown("9D", "9♦")


def test_in_the_chat_a_false_card_takes_a_second_tap():
    table = table_of(cheaters("7S 6C", "9S 9D", moves="0 attack 7S"))
    cards = {button.text: button for button in buttons(hand(table, 1))}
    assert (cards["9♠"].style, cards["9♦"].style) == ("success", None)
    assert not any("beat 7S 9D" in button.callback_data for button in cards.values())
    asked = hand(table, 1, question=Question(1, card=parse_card("9D")))
    assert "Cheat with 9♦?" in read(asked) and labels(asked)[0] == ["🤫 9♦ on 7♠"]


def test_a_caught_cheat_is_told_and_marked_and_the_result_names_who_got_away():
    game = cheaters("7S 6C", "9D KD", moves="0 attack 7S, 1 beat 7S 9D, 0 call 9D")
    table = table_of(game)
    assert "Ann calls 9♦: Bob is caught cheating" in read(hand(table, 1)) and "🛡🚨 Bob" in read(hand(table, 0))
    assert [seat.get("caught") for seat in table_frame(EN, scene_at(table))["seats"]] == [None, True]
    thrown = play(game, "1 take, 0 attack 6C")
    assert scene_at(table_of(thrown)).game.hindsight(EN, ["Ann", "Bob"]) == ["🤫 Ann cheats with 6♣"]
    result = read(hand(table_of(play(thrown, "1 pass")), 0))
    assert "Caught cheating: Bob" in result and "Got away with it: Ann — 6♣" in result


def test_every_move_has_a_button_and_every_screen_fits():
    rng = random.Random(1)
    for t in (EN, RU, RU):
        states = list(play_out(random_deal(rng, cheating=True), rng, reluctance=3))
        for game in [*states[:-1:20], states[-1]]:
            table, seat = table_of(game, HOSTILE_NAMES), (game.position.waiting() or [0])[0]
            view, bout = game.view(seat), game.position.bout.number
            asked = [Question(bout, card, topic=topic) for card in view.hand for topic in (None, Topic.CHEAT)]
            asked += [None, *(Question(bout, topic=topic) for topic in Topic)]
            screens = [hand(table, seat, t, question, picture=True) for question in asked]
            assert all(map(read, screens))
            moves = {button.callback_data.split(":")[-1] for screen in screens for button in buttons(screen)}
            assert {move.text for move in view.legal if len(move.cards) < 2} <= moves


async def test_the_coach_calls_a_false_card_and_reviews_the_honest_moves():
    coach = GAMES["durak"].opponents(think_ms=5)
    game = Game.start(Deal(Rules(deck=24, cheating=True), 2, shuffled_deck(24, random.Random(0)), leader=0))
    game = game.play(game.view(0).legal[0])
    before, cheat = game, game.view(1).false[0]
    advice = await coach.hint(DurakState(game.play(cheat)).view(0))
    assert (advice.move, advice.reason) == (f"call {cheat.cards[0]}", "That card is false.")
    view, move = _judged(before.view(1), cheat)
    assert (view.legal, move, view.rules.cheating) == ((cheat,), cheat, False)
    verdict = {"mistakes": [], "checked": 0, "unchecked": 0}
    review = coach.findings([(DurakState(before).view(1), cheat.text, ())], verdict, 0)
    assert review.summary(EN) == ["False cards and calls are not judged: 1."]
    await coach.close()


async def test_a_cup_of_cheaters_goes_on_after_a_restart_with_its_false_card_still_to_call(make_services):
    services = await make_services()
    people = await actors(services, 4)
    cup = await signed_up(services, people, rounds=1)
    await services.cups.choose(people[0], cup.cup.id, "preset", "cheaters")
    await services.cups.begin(people[0], cup.cup.id)
    await eventually(lambda: cup.cup.games)
    [snapshot] = await services.views.of_person(people[0].person)
    live = await services.registry.get(snapshot.id)
    leader = waited_for(live, people)
    await services.seats.play(
        leader, snapshot.id, live.table.game.legal(live.table.game.waiting[0])[0], live.table.version
    )
    [cheat] = live.table.game.waiting
    # A defender can hold nothing but cards that beat the lead.
    move = (live.table.game.view(cheat).false_moves or live.table.game.legal(cheat))[0]
    is_false = move in live.table.game.view(cheat).false_moves
    await services.seats.play(waited_for(live, people), snapshot.id, move, live.table.version)

    later = await make_services()
    live = await later.registry.get(snapshot.id)
    await later.seats.play(leader, snapshot.id, f"call {move.split()[-1]}", live.table.version)
    assert (cheat in live.table.game.view(None).caught) == is_false
