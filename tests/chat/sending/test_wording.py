"""What a text becomes on its way to a group, and what Telegram's refusals mean."""

import pytest
from telegram.error import BadRequest, Forbidden

from bot.chat.screens.names import as_text
from bot.chat.sending.commands import addressed
from bot.chat.sending.errors import cannot_write, is_worth_retrying
from bot.i18n import words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("/new opens a table, /stop closes it.", "/new@b opens a table, /stop@b closes it."),
        ("<b>/top</b>\n(/help) «/new perevodnoy»", "<b>/top@b</b>\n(/help@b) «/new@b perevodnoy»"),
        ("/new@b 1/2 and/or https://t.me/b?start=a", None),
        ('<a href="/new">link</a> <code>echo /new</code> /usr/bin', None),
        (as_text(words("en"), "/stop me") + " leads", None),
    ],
)
def test_only_the_bots_own_commands_are_addressed(text, expected):
    assert addressed(text, "b", 4096) == (expected or text)


def test_a_text_is_not_taken_past_its_limit():
    assert addressed("<b>/new</b>", "bot", 8) == "<b>/new@bot</b>"
    assert addressed("<b>/new</b>", "bot", 7) == "<b>/new</b>"


@pytest.mark.parametrize(
    "error",
    [
        Forbidden("Forbidden: bot was kicked from the supergroup chat"),
        *(
            BadRequest(f"Bad Request: {description}")
            for description in (
                "message thread not found",
                "TOPIC_CLOSED",
                "not enough rights to send text messages to the chat",
                "CHAT_WRITE_FORBIDDEN",
                "CHAT_RESTRICTED",
                "CHAT_SEND_PLAIN_FORBIDDEN",
                "have no write access to the chat",
                "chat not found",
            )
        ),
    ],
    ids=str,
)
def test_a_closed_chat_is_known_by_any_of_its_errors(error):
    assert cannot_write(error) and not is_worth_retrying(error)


def test_our_own_mistake_closes_no_chat():
    assert not cannot_write(BadRequest("Bad Request: can't parse entities"))
