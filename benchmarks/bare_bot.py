"""The yardstick of the load benchmarks: python-telegram-bot alone, answering each tap and editing one message.

Its message is as large as a real hand. It has no game, no database and no pacing.
"""

import itertools
import os

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.ext import Application, CallbackQueryHandler, CommandHandler

TEXT = "<b>Podkidnoy</b>\n🔒 <code>{:064}</code>\n\n" + "A line about the table, or a move in it\n" * 8 + "👉 Your lead"
serial = itertools.count()


def keyboard() -> InlineKeyboardMarkup:
    cards = [
        InlineKeyboardButton(f"{rank}♠", callback_data=f"m:1:2:3:attack {rank}S", style="success")
        for rank in range(5, 11)
    ]
    others = [InlineKeyboardButton(label, callback_data="x:1") for label in ("Take", "Hint", "Counter")]
    return InlineKeyboardMarkup([cards[:3], cards[3:], others[:1], others[1:]])


async def deal(update: Update, _context: object) -> None:
    await update.effective_chat.send_message(TEXT.format(next(serial)), "HTML", reply_markup=keyboard())


async def tap(update: Update, _context: object) -> None:
    await update.callback_query.answer()
    await update.callback_query.edit_message_text(TEXT.format(next(serial)), "HTML", reply_markup=keyboard())


if __name__ == "__main__":
    builder = Application.builder().token(os.environ["BOT_TOKEN"]).base_url(f"{os.environ['BOT_API_URL']}/bot")
    application = builder.concurrent_updates(int(os.environ.get("CONCURRENT_UPDATES", "4"))).build()
    application.add_handlers([CommandHandler("solo", deal), CallbackQueryHandler(tap)])
    application.run_polling()
