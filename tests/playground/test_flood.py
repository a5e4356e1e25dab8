import pytest
from telegram.error import RetryAfter

from bot.playground.api import ApiError
from bot.playground.api.flood import FloodControl


def waits(sends, scale=1):
    """For each (time, chat), the retry_after that it gets, or 0."""
    now = 0
    flood = FloodControl(scale, lambda: now / scale)
    results = []
    for moment, chat in sends:
        now = moment
        try:
            flood.spend(chat)
            results.append(0)
        except ApiError as error:
            results.append(error.parameters["retry_after"])
    return results


@pytest.mark.parametrize("scale", [1, 1000])
def test_a_chat_takes_a_burst_then_one_a_second(scale):
    assert waits([(0, 1)] * 4 + [(0, 2), (0.9, 1), (1, 1), (1.5, 1), (2, 1)], scale) == [0, 0, 0, 1, 0, 1, 0, 1, 0]


@pytest.mark.parametrize("scale", [1, 1000])
def test_a_group_takes_twenty_in_any_minute(scale):
    sends = [(second, -1) for second in [*range(20), 20.5, 60, 60.5]]
    assert waits(sends, scale) == [0] * 20 + [40, 0, 1]
    assert not any(waits([(second, 1) for second in range(100)], scale))


def test_the_bot_takes_thirty_in_any_second():
    assert waits([(0.5, chat) for chat in range(30)] + [(1.4, 30), (1.5, 30)]) == [0] * 30 + [1, 0]


@pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")
@pytest.mark.parametrize("flood_scale", [0.01])
async def test_edits_count_and_deletions_do_not(client, telegram, person):
    telegram.flood.enabled = True
    sent = await client.send_message(person.id, "a")
    await sent.edit_text("b")
    await sent.edit_text("c")
    with pytest.raises(RetryAfter):
        await sent.edit_text("d")
    assert await sent.delete()
