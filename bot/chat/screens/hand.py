"""A player's own screen: the table, and the hand as buttons."""

from bot.chat.content import Content, Row, Verb, button
from bot.chat.screens.face import Question
from bot.chat.screens.games import face_of
from bot.chat.screens.result import result_screen
from bot.chat.screens.table import Layout, table_picture, table_text
from bot.i18n import Words
from bot.tables import Presence, Status, TableView


def hand_screen(
    t: Words, table: TableView, question: Question | None, picture: bool, counting: bool, aside: bool = False
) -> Content:
    view, face = table.game, face_of(table.options)
    assert view and table.viewer is not None
    if table.status is Status.FINISHED:
        return result_screen(t, table, table_picture(t, table) if picture else None)
    if table.seats[table.viewer].presence is Presence.LEFT:
        return Content(t("🚪 You have left this game. A computer plays your cards to the end."))
    if table.seats[table.viewer].presence is Presence.REMOVED:
        return Content(t("You were removed from this game."))
    keyboard: list[Row] = []
    prompt = ""
    if table.status is Status.PLAYING:
        if question and question.round == table.seen.round and face.answers(view, question):
            prompt, rows = face.ask(t, table, question)
            keyboard = [*rows, [button(t("‹ Back"), Verb.CANCEL, table.id)]]
        else:
            keyboard = _keyboard(t, table, counting)
    layout = Layout.ASIDE if aside else Layout.CAPTION if picture else Layout.FULL
    footer = face.counter(t, table) if counting and table.coached else ""
    text = table_text(t, table, layout, footer, prompt=prompt)
    return Content(text, keyboard, table_picture(t, table) if picture else None)


def _keyboard(t: Words, table: TableView, counting: bool) -> list[Row]:
    assert table.game and table.viewer is not None
    face = face_of(table.options)
    if not table.seats[table.viewer].attended:
        return [[button(t("🙋 I'm back"), Verb.COME_BACK, table.id, style="primary")]]
    rows = [] if table.viewer in table.game.out else face.hand_rows(t, table)
    if table.may_claim:
        rows.append([button(t("🏆 Claim the win"), Verb.CLAIM, table.id, style="primary")])
    if table.coached and table.viewer not in table.game.out:
        count = button(t("🧮 Hide counter") if counting else t("🧮 Counter"), Verb.COUNTER, table.id, int(not counting))
        rows.append([button(t("💡 Hint"), Verb.HINT, table.id), *([count] if face.has_counter else [])])
    return rows
