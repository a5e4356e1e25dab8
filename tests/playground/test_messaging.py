import aiohttp
import pytest
from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, InputMediaPhoto, WebAppInfo
from telegram import InlineKeyboardButton as Key
from telegram import InlineKeyboardMarkup as Keys
from telegram.error import BadRequest, ChatMigrated, EndPointNotFound, Forbidden, InvalidToken

GO = Keys([[Key("Go", callback_data="go", style="success")]])


def refused(words, error=BadRequest):
    return pytest.raises(error, match=f"(?i){words}")


async def test_a_wrong_token_is_rejected(telegram):
    with pytest.raises(InvalidToken):
        async with Bot("1:wrong", base_url=f"{telegram.url}/bot"):
            pass


@pytest.mark.parametrize("encoding", ["json", "data", "params"])
async def test_every_encoding_is_read_and_method_names_have_no_case(telegram, person, encoding):
    body = {encoding: {"chat_id": person.id, "text": "10♠ & 5"}}
    async with aiohttp.request("POST", f"{telegram.url}/bot{telegram.token}/SENDMESSAGE", **body) as response:
        assert (await response.json())["result"]["text"] == person.last().text == "10♠ & 5"


async def test_a_message_is_sent_edited_and_deleted(client, person):
    sent = await client.send_message(person.id, "<b>a</b>", parse_mode="HTML", reply_markup=GO)
    message = person.find(button="Go")
    assert (sent.text_html, message.buttons[0].style) == ("<b>a</b>", "success")
    with refused("message is not modified"):
        await sent.edit_text("<b>a</b>\n", parse_mode="HTML", reply_markup=GO)
    with refused("no caption"):
        await sent.edit_caption("b")
    await sent.edit_text("b")
    assert (message.text, message.buttons) == ("b", [])
    await sent.delete()
    with refused("message to edit not found"):
        await sent.edit_text("c")
    with refused("message to delete not found"):
        await sent.delete()
    assert [sighting.text for sighting in person.seen] == ["a\nGo", "b"]


async def test_photos_and_documents(client, person, picture):
    sent = await client.send_photo(person.id, picture, caption="a")
    assert (sent.photo[0].width, person.last().photo) == (40, picture)
    with refused("there is no text in the message to edit"):
        await sent.edit_text("b")
    await sent.edit_caption("b")
    await sent.edit_media(InputMediaPhoto(picture, caption="<i>c</i>", parse_mode="HTML"), reply_markup=GO)
    assert person.find(text="c", button="Go").photo == picture
    await client.send_photo(person.id, sent.photo[0].file_id)
    with refused("IMAGE_PROCESS_FAILED"):
        await client.send_photo(person.id, b"no picture")
    await client.send_document(person.id, b"{}", filename="game.json")
    assert (person.last().document.name, person.last().document.data) == ("game.json", b"{}")


async def test_lengths_count_utf16_after_parsing(client, person, picture):
    await client.send_message(person.id, f"<b>{'🃏' * 2048}</b>", parse_mode="HTML")
    with refused("too long"):
        await client.send_message(person.id, "🃏" * 2048 + "a")
    with refused("text is empty"):
        await client.send_message(person.id, "<b> </b>", parse_mode="HTML")
    await client.send_photo(person.id, picture, caption="я" * 1024)
    with refused("caption is too long"):
        await client.send_photo(person.id, picture, caption="я" * 1025)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([[Key("a", callback_data="a")] * 9], "too long"),
        ([[Key("a", callback_data="a")]] * 101, "too long"),
        ([[Key("a", callback_data="я" * 33)]], "BUTTON_DATA_INVALID"),
        ([[Key("a", callback_data="a", style="pink")]], "style"),
        ([[Key("a")]], "text buttons"),
        ([[Key("a", url="nowhere")]], "BUTTON_URL_INVALID"),
        ([[Key("a", web_app=WebAppInfo("https://example.org"))]], "BUTTON_TYPE_INVALID"),
    ],
)
async def test_bad_keyboards(client, group, rows, words):
    with refused(words):
        await client.send_message(group.id, "a", reply_markup=Keys(rows))


async def test_the_largest_keyboard_passes(client, group):
    key = Key("a", callback_data="я" * 32)
    await client.send_message(group.id, "a", reply_markup=Keys([[key] * 8] * 12 + [[key] * 4]))
    assert len(group.messages[-1].buttons) == 100


async def test_private_chats_need_start_and_can_be_blocked(client, other):
    with refused("chat not found"):
        await client.send_message(5, "a")
    with refused("can't initiate", Forbidden):
        await client.send_message(other.id, "a")
    other.send("/start")
    await client.send_message(other.id, "a")
    other.block()
    with refused("blocked by the user", Forbidden):
        await client.send_message(other.id, "a")
    assert (await client.get_updates())[-1].my_chat_member.new_chat_member.status == "kicked"


async def test_restrictions_in_a_group(client, group, picture):
    group.forbid_photos()
    with refused("not enough rights to send photos"):
        await client.send_photo(group.id, picture)
    assert not (await client.get_chat(group.id)).permissions.can_send_photos
    await client.send_message(group.id, "a")
    group.mute_bot()
    with refused("not enough rights to send text messages"):
        await client.send_message(group.id, "a")
    group.promote_bot()
    group.kick_bot()
    with refused("bot was kicked from", Forbidden):
        await client.send_message(group.id, "a")
    statuses = [update.my_chat_member.new_chat_member.status for update in await client.get_updates()]
    assert statuses == ["restricted", "administrator", "kicked"]


async def test_members_and_admins(client, telegram, person, other):
    member, stranger = telegram.add_user("Three"), telegram.add_user("Four")
    group = telegram.add_group("Group", [member], admins=[person, other])
    statuses = [(await client.get_chat_member(group.id, who.id)).status for who in (person, other, member, stranger)]
    assert statuses == ["creator", "administrator", "member", "left"]
    assert [admin.user.id for admin in await client.get_chat_administrators(group.id)] == [person.id, other.id]
    with refused("can't be deleted"):
        await client.delete_message(group.id, member.send("hello", group).id)


async def test_forum_topics(client, telegram, person):
    forum = telegram.add_group("Forum", [person], forum=True)
    topic = forum.add_topic("Cards")
    person.send("/new", forum, topic=topic)
    command = (await client.get_updates())[-1].message
    assert command.is_topic_message and command.reply_to_message.forum_topic_created
    await command.reply_text("a")
    assert forum.messages[-1].topic == topic
    with refused("message thread not found"):
        await client.send_message(forum.id, "a", message_thread_id=1)
    forum.close_topic(topic)
    with refused("TOPIC_CLOSED"):
        await client.send_message(forum.id, "a", message_thread_id=topic)
    forum.delete_topic(topic)
    with refused("message thread not found"):
        await client.send_message(forum.id, "a", message_thread_id=topic)


async def test_an_upgrade_to_a_supergroup(client, telegram, person):
    old = telegram.add_group("Group", [person], supergroup=False)
    new = old.upgrade()
    with pytest.raises(ChatMigrated) as error:
        await client.send_message(old.id, "a")
    await client.send_message(error.value.new_chat_id, "a")
    _, leaving, arriving = await client.get_updates()
    assert (leaving.message.migrate_to_chat_id, arriving.message.migrate_from_chat_id) == (new.id, old.id)


async def test_a_tap_is_answered_once_and_in_time(client, telegram, group, other):
    await client.send_message(group.id, "a", reply_markup=GO)
    tap = other.press(other.last(group), "Go")
    query = (await client.get_updates())[0].callback_query
    assert (query.data, query.from_user.language_code) == ("go", "ru")
    with refused("too_long"):
        await query.answer("a" * 201)
    for url in ("https://example.org", f"t.me/{client.username}?start={'a' * 65}", f"t.me/{client.username}?start=a.b"):
        with refused("URL_INVALID"):
            await query.answer(url=url)
    await query.answer(url=f"https://t.me/{client.username}?start=j-1")
    assert other.follow((await tap.wait()).url).text == "/start j-1"
    with refused("query is too old"):
        await query.answer()
    telegram.answer_seconds = 0
    with refused("query is too old"):
        await client.answer_callback_query(other.press(other.last(group), "Go").id)


async def whisper(client, group, person):
    await client.send_message(group.id, "table", reply_markup=GO)
    tap = person.press(person.last(group), "Go")
    wish = {"receiver_user_id": person.id, "callback_query_id": tap.id}
    return await client.send_message(group.id, "psst", api_kwargs={"ephemeral_message_parameters": wish})


async def test_an_ephemeral_message_is_seen_by_one_member(client, telegram, group, person, other):
    sent = await whisper(client, group, person)
    assert sent.message_id == 0
    address = {"chat_id": group.id, "receiver_user_id": person.id}
    address["ephemeral_message_id"] = sent.api_kwargs["ephemeral_message_id"]
    await client.do_api_request("editEphemeralMessageText", address | {"text": "10♠", "reply_markup": GO})
    with refused("too long"):
        await client.do_api_request("editEphemeralMessageText", address | {"text": "a" * 1025})
    assert [sighting.text for sighting in person.seen] == ["table\nGo", "psst", "10♠\nGo"]
    assert [sighting.text for sighting in other.seen + group.seen] == ["table\nGo"] * 2

    person.press(person.last(group), "Go")
    telegram.ephemeral_taps_carry_message = False
    person.press(person.last(group), "Go")
    _, full, bare = await client.get_updates()
    assert (full.effective_chat.id, bare.effective_chat) == (group.id, None)
    await client.do_api_request("deleteEphemeralMessage", address)
    assert person.last(group).text == "table"


async def test_an_ephemeral_message_needs_a_recent_tap_and_may_be_lost(client, telegram, group, person):
    telegram.ephemeral_arrives = False
    await whisper(client, group, person)
    assert person.last(group).text == "table"
    telegram.ephemeral_seconds = 0
    with refused("too old"):
        await whisper(client, group, person)


async def test_an_older_server_posts_to_everyone(client, telegram, group, person, other):
    telegram.ephemeral = False
    sent = await whisper(client, group, person)
    assert sent.message_id and other.last(group).text == "psst"
    with pytest.raises(EndPointNotFound):
        await client.do_api_request("deleteEphemeralMessage", {"chat_id": group.id})


async def test_command_menus_follow_scope_and_language(client, group, person, other):
    await client.set_my_commands([BotCommand("help", "Help")])
    await client.set_my_commands([BotCommand("new", "Игра")], BotCommandScopeAllGroupChats(), "ru")
    menus = [other.menu(group), other.menu(), person.menu(group)]
    assert [menu[0]["command"] for menu in menus] == ["new", "help", "help"]
    await client.delete_my_commands()
    assert person.menu() == []
    with refused("BOT_COMMAND_INVALID"):
        await client.set_my_commands([BotCommand("New", "a")])
    with refused("invalid"):
        await client.set_my_short_description("a" * 121)
    with refused("invalid"):
        await client.set_my_description("a" * 513)
