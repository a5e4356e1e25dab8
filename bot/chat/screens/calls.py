"""The two messages that make a sound for a player: an edit makes none."""

from bot.chat.content import Content
from bot.chat.screens.names import as_text
from bot.i18n import Words
from bot.tables import Person, TableView
from bot.tables.timers import warning_seconds


def ping(t: Words, table: TableView, mention: Person | None) -> Content:
    return _call(t, t("🔔 Your move!"), mention)


def warning(t: Words, table: TableView, mention: Person | None) -> Content:
    seconds = max(1, round(warning_seconds(table.settings.timer or 0)))
    text = t.plural("⏰ {n} second left for your move!", "⏰ {n} seconds left for your move!", seconds)
    return _call(t, text, mention)


def _call(t: Words, text: str, mention: Person | None) -> Content:
    if mention is None:
        return Content(text)
    name = f'<a href="tg://user?id={mention.telegram_id}">{as_text(t, mention.name)}</a>'
    return Content(f"{name}: {text} {t('Tap Play in private on the table.')}")
