"""The table on the narrowest phone, in Russian. The positions are put into the page's socket."""

import json
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from harness.browser import needs_chromium
from harness.phone import empty_answer, open_phone
from harness.playing import group_game
from harness.waiting import eventually

pytestmark = [needs_chromium, pytest.mark.asyncio(loop_scope="module")]
NARROW = {"width": 320, "height": 568}
_FITS = """button => {
    const words = document.createRange();
    words.selectNodeContents(button);
    const [inner, outer] = [words.getBoundingClientRect(), button.getBoundingClientRect()];
    return outer.left <= inner.left && inner.right <= outer.right && outer.right <= 320 && outer.bottom <= 568;
}"""


@asynccontextmanager
async def showing(bot, app, frame):
    def serve(socket):
        def answer(text):
            request = json.loads(text)
            replies = {"hello": [app.welcome], "open": [frame]}.get(request["type"], [])
            for reply in replies + ([empty_answer(request)] if "id" in request else []):
                socket.send(json.dumps(reply))

        socket.on_message(answer)

    async with open_phone(bot.settings["APP_URL"], NARROW) as phone:
        await phone.page.route_web_socket("**/ws", serve)
        await phone.launch(f"{bot.settings['APP_URL']}?start=table-{frame['table']}", app.person)
        yield phone


@pytest.mark.parametrize("attacks", [["7S"], ["7S", "7C", "7D"]])
async def test_the_choices_for_a_trump_that_beats_transfers_or_is_shown_all_fit(telegram, bot, enter, attacks):
    app = await enter(telegram.add_user("Аня", "ru"))
    await app.sit()
    frame = await eventually(lambda: app.must_move and app.table)
    board = frame["board"] | {"pairs": [[card, None] for card in attacks], "trump": "H", "turned": "6H", "events": []}
    legal = [*(f"beat {card} 7H" for card in attacks), "transfer 7H", "show 7H", "take"]
    async with showing(bot, app, frame | {"hand": ["8C", "9D", "7H"], "board": board, "legal": legal}) as phone:
        await phone.card("7H").tap()
        buttons = phone.page.locator(".moves .button")
        await expect(buttons).to_have_count(len(attacks) + 2)
        assert all([await button.evaluate(_FITS) for button in await buttons.all()])


async def test_each_czech_score_is_at_its_seat(telegram, bot, enter):
    app = await enter(telegram.add_user("Аня", "ru"))
    await app.do("prefer", key="preset", value="czech")
    await app.do("prefer", key="computers", value=5)
    await app.sit()
    frame = await eventually(lambda: app.must_move and app.table)
    scores = [-20, 11, 100, 33, 0, 55]
    board = frame["board"] | {"scores": scores, "sheet": [{"winner": 0, "points": scores, "totals": scores}]}
    async with showing(bot, app, frame | {"board": board}) as phone:
        await expect(phone.page.locator(".points")).to_have_count(6)
        for seat, score in zip(frame["seats"], scores, strict=True):
            at = phone.page.locator(".seat", has_text=seat["name"])
            await expect(at.locator(".points")).to_have_text(str(score).replace("-", "−"))


async def test_among_ten_seats_each_computers_number_is_seen_once_in_its_name(telegram, bot, enter):
    app = await enter(telegram.add_user("Аня", "ru"))
    await app.sit()
    frame = await eventually(lambda: app.must_move and app.table)
    own, other = frame["seats"][frame["seat"]], frame["seats"][1 - frame["seat"]]
    seats = [own, *(other | {"name": f"Коллекционер {number}"} for number in range(1, 10))]
    board = frame["board"] | {"events": []}
    async with showing(bot, app, frame | {"seat": 0, "seats": seats, "board": board}) as phone:
        names = phone.page.locator(".opponents .person > b")
        await expect(names).to_have_text([seat["name"] for seat in seats[1:]])
        assert await names.evaluate_all("all => all.every((name) => name.scrollWidth <= name.clientWidth)")
        await expect(phone.page.locator(".opponents .avatar i:visible")).to_have_count(0)


async def test_a_banner_follows_a_change_of_language(telegram, bot, enter):
    app = await enter(telegram.add_user("Аня", "ru"))
    search = (await app.do("search"))["search"]["id"]
    async with open_phone(bot.settings["APP_URL"], NARROW) as phone:
        await phone.launch(bot.settings["APP_URL"], app.person)
        await phone.tap("Настройки", "Язык", "English")
        await expect(phone.page.locator("#banners .button")).to_contain_text(["Looking for an opponent", "Cancel"])
    await app.do("cancel_search", search=search)


async def test_a_replay_numbers_its_bouts_and_nobody_has_left_at_its_start(telegram, bot, enter):
    app = await enter(telegram.add_user("Аня", "ru"))
    table = await app.sit()
    while (await eventually(lambda: app.must_move and app.table))["board"]["bout"] < 2:
        await app.move(app.table["legal"][-1])
    await app.do("resign", table=table)
    async with open_phone(bot.settings["APP_URL"], NARROW) as phone:
        await phone.launch(f"{bot.settings['APP_URL']}?start=table-{table}", app.person)
        await phone.page.locator(".verdict .buttons .button").nth(1).tap()
        await expect(phone.page.locator(".replay h1")).to_contain_text("Кон 1 из")
        await expect(phone.page.locator(".seat.gone")).to_have_count(0)
        await phone.page.locator(".replay input").fill("1")
        await expect(phone.page.locator(".replay h1")).to_contain_text("Кон 2 из")


async def test_a_tap_on_the_reviews_graph_opens_that_moment(telegram, bot, enter):
    app = await enter(telegram.add_user("Аня", "ru"))
    table = await app.sit()
    while (await eventually(lambda: app.must_move and app.table))["board"]["bout"] < 3:
        await app.move(app.table["legal"][0])
    await app.do("resign", table=table)
    while (review := await app.ask("review", table=table))["type"] == "refused":
        assert review["why"] == "coach_busy"
    last = review["graph"]["points"][-1]
    moment = (await app.do("replay", table=table, round=last["round"]))["frames"][last["step"]]
    async with open_phone(bot.settings["APP_URL"], NARROW) as phone:
        await phone.launch(f"{bot.settings['APP_URL']}?start=table-{table}", app.person)
        await phone.tap("Разбор")
        graph = phone.page.get_by_role("slider", name="Шанс")
        await graph.tap(position={"x": (await graph.bounding_box())["width"] - 4, "y": 60})
        await expect(phone.page.locator(".replay h1")).to_contain_text(f"Кон {last['round'] + 1} из")
        await expect(phone.page.locator(".replay")).to_contain_text(moment["story"][-1])


async def test_the_players_talk_over_the_result(telegram, bot, enter):
    _, (ann, bob) = await group_game(telegram, 2, language="ru")
    app = await enter(bob)
    table = (await app.do("home"))["tables"][0]["table"]
    await app.do("resign", table=table)
    async with open_phone(bot.settings["APP_URL"], NARROW) as phone:
        await phone.launch(f"{bot.settings['APP_URL']}?start=table-{table}", ann)
        await phone.tap("Сказать", "🤝")
        await app.do("say", table=table, phrase="haha")
        await expect(phone.page.locator(".verdict")).to_contain_text(f"{ann.name}: 🤝")
        await expect(phone.page.locator(".verdict")).to_contain_text(f"{bob.name}: 😄")
