import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.playground.api import ApiError
from bot.playground.api.formatting import parse_text


def spans(source):
    text, entities = parse_text(source, "HTML")
    return text, [(entity["type"], entity["offset"], entity["length"]) for entity in entities]


@pytest.mark.parametrize(
    ("source", "text", "entities"),
    [
        ("🃏 <b>a<I>б</I></b>", "🃏 aб", [("bold", 3, 2), ("italic", 4, 1)]),
        ("\n <u> a </u>\n", "a", [("underline", 0, 1)]),
        ("<blockquote expandable>a</blockquote>", "a", [("expandable_blockquote", 0, 1)]),
        ("<span class='tg-spoiler'>a</span>", "a", [("spoiler", 0, 1)]),
        ('<a href="https://a.b/?c>d">@name</a>', "@name", [("text_link", 0, 5)]),
        ("&lt;b&gt; &#x27;&#39; &amp;lt; &nbsp; & >", "<b> '' &lt; &nbsp; & >", []),
        (
            "/new or @name, 1/2 <code>/x</code>",
            "/new or @name, 1/2 /x",
            [("bot_command", 0, 4), ("mention", 8, 5), ("code", 19, 2)],
        ),
    ],
)
def test_markup_becomes_entities(source, text, entities):
    assert spans(source) == (text, entities)


@pytest.mark.parametrize(
    "source", ["a < b", "<3", "<b>a", "a</b>", "<b><i>a</b></i>", "<br>", "<b/>", "<p>a</p>", "<span>a</span>", "<>"]
)
def test_bad_markup_is_refused(source):
    with pytest.raises(ApiError, match="can't parse entities"):
        parse_text(source, "HTML")


@settings(derandomize=True, max_examples=100)
@given(st.text("<>&;#'\"ab0 я🃏"))
def test_escaped_text_stays_text(text):
    assert parse_text(html.escape(text), "HTML") == parse_text(text) == (text.strip(), [])
