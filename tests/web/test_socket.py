"""The app's socket, through the real process."""

import asyncio

import aiohttp
import pytest
import pytest_asyncio

from bot.playground.api.launch import launch_data
from bot.web import limits
from harness.app import AppUser, app_settings, socket_url
from harness.playing import exported, hand_of, introduce, is_over, solo_game
from harness.running import running_bot
from harness.waiting import eventually, settled

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def closing_code(session, bot, *frames):
    async with session.ws_connect(socket_url(bot)) as socket:
        for frame in frames:
            await socket.send_json(frame)
        async for _ in socket:
            pass
        return socket.close_code


async def test_a_game_from_the_chat_goes_on_in_the_app_and_one_id_takes_effect_once(telegram, bot, enter):
    [ann] = await introduce(telegram, 1)
    await solo_game(ann)
    app = await enter(ann)
    [table] = app.welcome["tables"]
    await app.send("open", table=table)
    first = await eventually(lambda: app.table)
    assert {"version", "moves", "seat", "hand", "legal", "result"} <= first.keys() and len(first["hand"]) == 6
    request = {"id": "a1", "table": table, "version": first["version"], "move": first["legal"][0]}
    assert await app.ask("move", **request) == {"type": "done", "id": "a1"}
    assert app.table["moves"] > first["moves"], "the table comes before the answer"

    await bot.restart()
    app = await enter(ann)
    await app.do("open", table=table)
    before = await eventually(lambda: app.must_move and app.table)
    assert (await app.ask("move", **request))["type"] == "done"
    assert (await app.move(before["legal"][0], id="a1"))["type"] == "done"
    assert (await app.ask("move", **request | {"id": "a2"}))["type"] == "refused"
    assert app.table["moves"] == before["moves"]

    await app.play_to_the_end()
    record = (await exported(bot))[-1]
    assert app.table["result"] == record["position"]["result"] and app.table["moves"] == len(record["moves"])
    await app.close()
    await eventually(lambda: is_over(ann))


async def test_the_hand_rests_while_its_owner_looks_at_the_app(telegram, enter):
    [ann] = await introduce(telegram, 1)
    await solo_game(ann)
    app = await enter(ann)
    await app.do("open", table=app.welcome["tables"][0])
    await settled(telegram)
    resting = hand_of(ann).content
    await app.move(app.table["legal"][0])
    await settled(telegram)
    assert hand_of(ann).content is resting
    await app.send("visible", visible=False)
    await eventually(lambda: hand_of(ann).content is not resting)


async def test_who_is_let_in(telegram, bot, session, enter):
    ann = telegram.add_user("Ann")
    unanswered = asyncio.create_task(closing_code(session, bot))
    for data in ("", launch_data(ann).replace("Ann", "Bob"), launch_data(ann, age_seconds=86_500), 5):
        assert await closing_code(session, bot, {"type": "hello", "init_data": data}) == 4401
    assert await closing_code(session, bot, {"type": "open", "table": 1}) == 4401
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await session.ws_connect(socket_url(bot), origin="https://elsewhere.example")

    first, *_ = [await enter(ann) for _ in range(limits.SOCKETS_A_PERSON + 1)]
    await first.reader
    assert first.socket.close_code == 4409
    large = await enter(telegram.add_user("Bob"))
    await large.send("home", padding="x" * limits.LARGEST_FRAME_BYTES)
    await large.reader
    assert large.socket.close_code == 1009
    assert await unanswered == 4408


async def test_a_bad_frame_is_refused_with_its_cause_and_the_socket_lives(telegram, enter):
    app, other = [await enter(telegram.add_user(name, "en")) for name in ("Ann", "Bob")]
    table = await app.sit()
    await eventually(lambda: app.must_move)
    good = {"table": table, "version": app.table["version"], "move": "take"}
    for change, cause in [
        ({"table": "1"}, '"table"'),
        ({"table": 2**70}, '"table"'),
        ({"table": 999}, "no such table"),
        ({"version": True}, '"version"'),
        ({"version": 999}, "has changed"),
        ({"move": None}, '"move"'),
        ({"move": "dance"}, "does not work"),
    ]:
        assert cause in (await app.ask("move", **good | change))["why"]
    assert "unknown type" in (await app.ask("dance"))["why"]
    assert '"7Z"' in (await app.ask("why_not", table=table, card="7Z"))["why"].replace("'", '"')
    for text in ("[]", "{", '{"type": 1}', "[" * 9000, '{"type": "home", "id": "\\ud800"}'):
        known = len(app.frames)
        await app.socket.send_str(text)
        assert (await eventually(lambda known=known: app.frames[known:]))[0]["type"] == "refused"

    looks = ("open", "story", "deal", "rules", "counter", "hint", "replay", "why_not", "resign_cost", "cup_of")
    for kind in ("move", "join", "resign", *looks):
        assert (await other.ask(kind, **good, card="6S"))["type"] == "refused", kind
    assert other.table is None and (await app.move(app.table["legal"][0]))["type"] == "done"


async def test_forgetting_closes_the_app_for_good(telegram, enter):
    [ann] = await introduce(telegram, 1)
    app = await enter(ann)
    ann.send("/forget")
    await ann.tap(await eventually(lambda: ann.find(button="erase")), "erase")
    await app.reader
    assert app.socket.close_code == 4401


@pytest_asyncio.fixture(loop_scope="module")
async def real_bot(tmp_path):
    async with running_bot(tmp_path, flood_scale=1, **app_settings()) as bot:
        yield bot


async def test_haste_is_refused_and_a_flood_is_cut_off(real_bot, session):
    app = await AppUser(session, socket_url(real_bot), real_bot.telegram.add_user("Ann", "en")).connect()
    for number in range(limits.FRAME_BURST + 10):
        await app.send("phrases", id=number)
    await eventually(lambda: any("Not so fast" in frame.get("why", "") for frame in app.frames))
    for _ in range(limits.FRAME_BURST + 20):
        await app.send("visible", visible=True)
    await app.reader
    assert app.socket.close_code == 4429

    at_once = await AppUser(session, socket_url(real_bot), real_bot.telegram.add_user("Bob", "en")).connect()
    for number in range(3 * limits.FRAME_BURST):
        await at_once.send("phrases", id=number)
    await at_once.reader
    assert at_once.socket.close_code == 4429


async def test_without_app_url_there_is_no_app(tmp_path, session):
    settings = app_settings()
    async with running_bot(tmp_path, HTTP_LISTEN=settings["HTTP_LISTEN"]) as plain:
        [ann] = await introduce(plain.telegram, 1)
        hand = await solo_game(ann)
        assert not plain.telegram.menu_buttons and not any(button.web_app for button in hand.buttons)
        with pytest.raises(aiohttp.ClientConnectorError):
            await session.get(settings["APP_URL"])


async def test_a_request_that_is_sent_again_gets_the_whole_answer_again(telegram, enter):
    app, other = [await enter(telegram.add_user(name, "en")) for name in ("Again", "Other")]

    async def twice(kind, **details):
        first = await app.do(kind, id=kind, **details)
        assert first.items() <= (await app.do(kind, id=kind, **details)).items()
        return first

    assert (await twice("prefer", key="four_colours", value=True))["comfort"]["four_colours"]
    assert (await twice("call_me", wanted=False))["promise"]
    await app.do("cancel_search", search=(await twice("search"))["search"]["id"])
    solo = (await twice("solo"))["table"]
    await app.do("resign", table=solo)
    rematch = (await twice("rematch", table=solo))["table"]
    await app.do("leave", table=(await twice("new"))["table"])
    listed = await other.sit("new")
    await other.do("open_to_all", table=listed)
    assert (await twice("join_open", table=listed))["table"] == listed
    assert (await app.do("rematch", id="rematch", table=solo))["table"] == rematch


async def test_a_newcomer_keeps_their_face_once_they_are_stored(telegram, enter):
    for name in ("First", "Second"):
        app = await enter(telegram.add_user(name, "en"))
        face = (await app.do("home"))["me"]["face"]
        await app.do("prefer", key="muted", value=True)
        assert (await app.do("home"))["me"]["face"] == face
