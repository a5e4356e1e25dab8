"""The page itself, by touch at a phone's size."""

import asyncio
import json
import random
import re

import pytest
from playwright.async_api import expect

from harness.app import choose
from harness.browser import needs_chromium, open_page, press, run_demo
from harness.phone import empty_answer, open_phone
from harness.playing import exported, hand_of, introduce, is_over, open_lobby, play_to_the_end, start_game
from harness.waiting import eventually

pytestmark = [needs_chromium, pytest.mark.asyncio(loop_scope="module")]
SHORT_DECK = 24
MARKUP = "<img src=x>&amp;"


def single(frame, rng):
    """A transfer wherever there is one."""
    legal = [move for move in frame["legal"] if not (move.startswith("attack") and move.count(" ") > 1)]
    return choose([move for move in legal if move.startswith(("transfer", "show"))] or legal, rng)


async def test_solo_perevodnoy_by_dragging_and_all_that_follows_it(telegram, bot, enter):
    ann, rng, made = telegram.add_user("Ann", "en"), random.Random(1), []
    await (await enter(ann)).do("prefer", key="deck", value=SHORT_DECK)
    async with open_phone(bot.settings["APP_URL"]) as phone:
        await phone.launch(bot.settings["APP_URL"], ann)
        await phone.hurry()
        await phone.tap("Variant", "Perevodnoy")
        await expect(phone.button("Variant")).to_contain_text("Perevodnoy")
        await phone.tap("Play the computer")
        await phone.turn()
        await phone.tap("Counter")
        await expect(phone.page.locator(".counter .mine")).to_have_count(6)
        await phone.tap("Close")
        while frame := await phone.turn():
            made.append(single(frame, rng))
            await phone.play(made[-1])
        record = (await exported(bot))[-1]
        own = [move.partition(" ")[2] for move in record["moves"] if move.startswith(f"{phone.table['seat']} ")]
        assert record["rules"]["transfer"]
        assert [move for move in own if move != "pass"] == [move for move in made if move != "pass"]
        posted = [name for name, _ in await phone.page.evaluate("posted")]
        assert {"web_app_ready", "web_app_setup_swipe_behavior", "web_app_trigger_haptic_feedback"} <= set(posted)

        await phone.tap("Replay")
        await expect(phone.page.locator(".chips span")).to_have_count(6)
        await phone.tap("Next move")
        await phone.says("leads")
        await phone.page.evaluate("Telegram.WebView.receiveEvent('back_button_pressed')")
        first = phone.table["table"]
        await phone.tap("Rematch")
        await eventually(lambda: phone.table["table"] != first)
        await expect(phone.page.locator(".verdict")).to_have_count(0)
        await phone.tap("Menu", "Resign", "Resign")
        await phone.says("The fool: Ann")


async def test_a_group_game_between_the_app_and_the_chat_outlives_a_kill(telegram, bot, enter):
    ann, bob = await introduce(telegram, 2, "ru")
    group = telegram.add_group("Friends", [ann, bob])
    lobby = await open_lobby(group, [ann, bob])
    host = await enter(ann)
    await host.do("choose", table=host.welcome["tables"][0], key="deck", value=SHORT_DECK)
    await start_game(lobby, [ann, bob])
    bob.name, rng = MARKUP, random.Random(2)
    [address] = [button.web_app for button in hand_of(ann).buttons if button.web_app]
    async with open_phone(bot.settings["APP_URL"]) as phone, asyncio.TaskGroup() as chat:
        chat.create_task(play_to_the_end([bob], seconds=200))
        await phone.launch(address, ann)
        await phone.hurry()
        await phone.play(single(await phone.turn(), rng))

        # Bob waits for her, so the move that she makes now can only be lost, or doubled, by the page.
        while not (card := next((move for move in (await phone.turn())["legal"] if move.count(" ") == 1), None)):
            await phone.play(single(phone.table, rng))
        await bot.kill()
        await phone.says("Нет связи")
        playing = asyncio.create_task(phone.play(card, seconds=90))
        await expect(phone.card(card.split()[1])).to_have_count(0)
        await bot.start()
        await playing
        await expect(phone.page.locator("#offline")).to_be_hidden()

        while frame := await phone.turn():
            await phone.play(single(frame, rng))
        await expect(phone.page.locator(".verdict")).to_contain_text(MARKUP)
        await phone.page.evaluate("Telegram.WebView.receiveEvent('visibility_changed', {is_visible: false})")
        await eventually(lambda: is_over(ann) and ann.find(group, button="Реванш"))
    record = (await exported(bot))[-1]
    assert record["position"]["result"] == phone.table["result"]


async def test_old_launch_data_ends_in_a_request_to_reopen(telegram, bot):
    async with open_phone(bot.settings["APP_URL"]) as phone:
        await phone.launch(bot.settings["APP_URL"], telegram.add_user("Ann", "en"), age_seconds=90_000)
        await phone.says("Open the app again")
        await asyncio.sleep(0.6)
        assert phone.sockets == 1


async def test_gestures_and_keys_reach_every_kind_of_move_and_nothing_covers_the_table(telegram, bot, enter):
    """The positions are put into the page's socket, and each move is refused, so that one position serves for many."""
    ann, sent = telegram.add_user("Ann", "en"), asyncio.Queue()
    app = await enter(ann)
    await app.sit()
    frame = await eventually(lambda: app.must_move and app.table)
    hand, sockets = ["7C", "7D", "8S", "7H", "AH"], []

    def show(pairs, legal, events=(), **changes):
        board = frame["board"] | {"pairs": pairs, "trump": "H", "turned": "6H", "events": events, "throwers": []}
        sockets[0].send(json.dumps(frame | {"hand": hand, "board": board, "legal": legal, "due": True} | changes))

    def serve(socket):
        def answer(text):
            request = json.loads(text)
            if request["type"] == "hello":
                socket.send(json.dumps(app.welcome))
            elif request["type"] in ("move", "why_not"):
                sent.put_nowait(request.get("move") or request["card"])
                socket.send(json.dumps({"type": "refused", "id": request["id"], "why": "Too late"}))
            elif "id" in request:
                socket.send(json.dumps(empty_answer(request)))

        sockets.append(socket)
        socket.on_message(answer)

    async def gives(move):
        assert await asyncio.wait_for(sent.get(), 15) == move
        await expect(phone.page.locator("[data-card]")).to_have_count(len(hand))
        await phone.says("Too late")
        await phone.page.wait_for_selector(".my-turn")

    async with open_phone(bot.settings["APP_URL"]) as phone:
        await phone.page.route_web_socket("**/ws", serve)
        await phone.launch(f"{bot.settings['APP_URL']}?start=table-{frame['table']}", ann)
        await phone.page.wait_for_selector(".table", state="attached")

        beats = ["beat 7S 8S", "beat 7S 7H", "beat 7S AH", "beat 9D 7H", "beat 9D AH"]
        show([["7S", None], ["9D", None]], [*beats, "transfer 7C", "transfer 7H", "show 7H", "take"])
        await phone.card("8S").tap()
        await gives("beat 7S 8S")
        await phone.card("7D").tap()
        await gives("7D")
        for card, zone, move in [
            ("AH", "9D", "beat 9D AH"),
            ("8S", "9D", "beat 9D 8S"),
            ("7H", "transfer", "transfer 7H"),
            ("7H", "show", "show 7H"),
        ]:
            await phone.drag(card, f'[data-zone="{zone}"]')
            await gives(move)
        await phone.card("AH").tap()
        await phone.page.locator('[data-zone="7S"]').tap()
        await gives("beat 7S AH")

        pairs = ["attack 7C 7D", "attack 7C 7H", "attack 7D 7H", "attack 7C 7D 7H"]
        show([], [*(f"attack {card}" for card in hand), *pairs, "attack stock"])
        await phone.tap("Lead blind")
        await gives("attack stock")
        for card in ("7C", "7H"):
            await phone.card(card).tap()
        await phone.drag("7H", ".middle")
        await gives("attack 7C 7H")
        await phone.page.get_by_role("button", name="7 of clubs, can be played").focus()
        for key in ("ArrowRight", "Enter", "Tab", "Tab", "Enter"):
            await phone.page.keyboard.press(key)
        await gives("attack 7C 7D 7H")

        # Others move while two cards are being picked.
        await phone.card("7C").tap()
        passed = {"kind": "played", "seat": 1 - frame["seat"], "move": "pass"}
        show([], pairs, [passed, passed], moves=frame["moves"] + 2, prompt="Still your move")
        await phone.says("Still your move")
        await phone.card("7D").tap()
        await phone.tap(re.compile(r"^7♣\W* 7♦\W*$"))
        await gives("attack 7C 7D")

        show([], ["attack AH"], can=["claim"])
        await phone.tap("Play on")
        await phone.card("AH").tap()
        await gives("attack AH")
        await phone.tap("Menu")
        await expect(phone.button("Claim the win")).to_be_visible()
        await phone.tap("Close")

        await phone.page.set_viewport_size({"width": 320, "height": 568})
        show([], ["take"], seats=[frame["seats"][0] | {"name": "Валентин"}] * 8)
        names = phone.page.locator(".opponents .person > b > span")
        await expect(names).to_have_count(7)
        assert not await names.evaluate_all("all => all.some(name => name.scrollWidth > name.clientWidth)")

        await phone.page.set_viewport_size({"width": 568, "height": 320})
        show([], ["take"], hand=[rank + suit for rank in "6789JQ" for suit in "CDHS"])
        await expect(phone.page.locator("[data-card]")).to_have_count(24)
        prompt, footer = [await phone.page.locator(part).bounding_box() for part in (".prompt", "footer")]
        assert prompt["y"] >= footer["y"]
        assert prompt["x"] + prompt["width"] <= (await phone.button("Take").bounding_box())["x"]


async def test_the_playground_opens_the_app_with_the_real_bridge(tmp_path):
    async with run_demo(tmp_path, FLOOD_SCALE=1000, THINK_MS=1) as url, open_page(url) as page:
        pane = page.get_by_label("Player 2", exact=True)
        await pane.locator(".open-app").click(timeout=60_000)
        app = pane.frame_locator("iframe")
        await press(app, "My record")
        await expect(app.locator(".page")).to_contain_text("Player 2")
        await press(pane, "Light or dark theme")
        await expect(app.locator("html")).to_have_attribute("data-theme", "light")
        await press(pane, "Back")
        await press(app, "Settings")
        await app.get_by_role("switch", name="Full screen").click()
        await expect(pane.locator(".phone.full")).to_be_visible()
        await press(app, "Add to the home screen")
        await pane.get_by_role("button", name="Add", exact=True).click()
        await press(pane, "Close the app")
        await press(pane, "Home-screen shortcut")
        await expect(pane.locator(".phone.full")).to_be_visible()
        await expect(app.locator(".hero")).to_be_visible()
        await press(app, "Quick match")
        await press(pane, "Allow")
        await press(pane, "Back")
        await press(app, "Play the computer")
        await expect(pane.locator(".keyboard").first).to_be_attached(timeout=15_000)
