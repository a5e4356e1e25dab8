"""Takes docs/screenshot.png: a game in the playground, at a moment with something to see.

Run `python -m scripts.screenshot` in the checkout. Each run has a new deal.
"""

import asyncio
import re
import tempfile
from pathlib import Path

from playwright.async_api import Locator, Page, expect

from tests.support.browser import make_move, open_page, press, run_demo

TARGET = Path(__file__).parents[1] / "docs" / "screenshot.png"
WIDTH = 1280
SETTLING_SECONDS = 0.5


async def deal(page: Page, panes: list[Locator]) -> None:
    """Two accounts and two computers; the first account has its hand as a picture."""
    group = page.locator(".pane.group")
    await press(group, "/new")
    for number, pane in enumerate(panes, 1):
        await press(page.locator("#accounts"), f"Player {number}")
        await press(group, "Join")
        await expect(pane).to_contain_text("/start join")
    await panes[0].get_by_role("textbox").fill("/settings")
    await press(panes[0], "Send")
    await press(panes[0], "Picture")
    for seated in (3, 4):
        await press(group, "Add bot")
        await expect(group).to_contain_text(f"{seated} of")
    await press(group, "Start")


async def is_worth_showing(pane: Locator) -> bool:
    """Two or three attacks on the table, and a card that this player can play."""
    table = re.search(r"Table: .*", await pane.inner_text())
    return bool(table and table[0].count("›") in (2, 3) and await pane.locator(".keyboard .success").count())


async def fit_window(page: Page) -> None:
    """Make the window just high enough for the tallest table."""
    spare = await page.locator(".scroll:has(.photo[src])").evaluate_all(
        """chats => chats.map(chat =>
            chat.clientHeight - chat.querySelector(".message:has(.photo[src])").offsetHeight)"""
    )
    height = await page.evaluate("innerHeight")
    await page.set_viewport_size({"width": WIDTH, "height": height - min(spare) + 12})


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with (
            run_demo(folder, FLOOD_SCALE=1000, THINK_MS=1) as url,
            open_page(url, {"width": WIDTH, "height": 1400}, device_scale_factor=1.5) as page,
        ):
            panes = [page.get_by_label(f"Player {number}", exact=True) for number in (1, 2)]
            await deal(page, panes)
            await asyncio.sleep(SETTLING_SECONDS)
            while not await is_worth_showing(panes[0]):
                if await page.get_by_role("button", name="Rematch").count():
                    raise SystemExit("This deal had no moment worth showing. Run it again.")
                await make_move(panes)
                await asyncio.sleep(SETTLING_SECONDS)
            await press(page.locator("#accounts"), "Player 1")
            await expect(page.locator(".toast:visible")).to_have_count(0)
            await fit_window(page)
            await page.mouse.move(0, 0)
            await page.screenshot(path=TARGET)
    print(f"Saved {TARGET}")


if __name__ == "__main__":
    asyncio.run(main())
