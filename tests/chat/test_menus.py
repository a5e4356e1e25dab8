from telegram import Bot

from bot.chat.menus import register_menus


async def register(telegram):
    async with Bot(telegram.token, f"{telegram.url}/bot") as client:
        await register_menus(client)


async def test_descriptions_are_set_only_where_the_operator_has_none(telegram):
    telegram.descriptions[""] = "Our services"
    await register(telegram)
    assert telegram.descriptions == {"": "Our services"}
    assert "Durak" in telegram.short_descriptions[""]
    assert "Дурак" in telegram.short_descriptions["ru"]
    telegram.descriptions.clear()
    await register(telegram)
    assert set(telegram.descriptions) == {"", "ru"}


async def test_a_description_that_cannot_be_set_does_not_matter(telegram):
    fault = telegram.faults.fail(400, "Bad Request", method="getMyDescription")
    await register(telegram)
    assert (fault.hits, len(telegram.commands)) == (1, 4)
