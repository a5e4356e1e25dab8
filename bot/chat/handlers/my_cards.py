"""My cards: the hand inside the group, or in a pop-up where that cannot be."""

from bot.chat.content import Answer
from bot.chat.handlers.context import TapContext
from bot.chat.screens.games import face_of
from bot.chat.sync.ephemeral_hands import Opening
from bot.games import GameView
from bot.i18n import later
from bot.tables import LiveTable, Person
from bot.tables.playing import running_game
from bot.tables.seating import seat_number

_WHERE_TO_PLAY = {
    Opening.LATE: later("Their buttons will appear here when Telegram lets me. The private chat is quicker."),
    Opening.CROWDED: later("Telegram is slowing this group down. Play in private: it is quicker."),
    Opening.DOUBTFUL: later("Their buttons are at the bottom of this chat. If you see none, play in private."),
    Opening.FAILED: later("To play one, open the private chat with me."),
}


async def my_cards(ctx: TapContext, table_id: str) -> Answer:
    live = await ctx.table(table_id)
    # Refuses whoever holds no cards, before anything is sent.
    _own_view(live, ctx.person)
    arrival = await ctx.chat.sync.open_in_group(live, ctx.person, ctx.request.id) if ctx.in_group else Opening.FAILED
    if arrival is Opening.SHOWN:
        return Answer()
    popup = face_of(live.table.options).popup(ctx.t, _own_view(live, ctx.person), ctx.t(_WHERE_TO_PLAY[arrival]))
    return Answer(popup, alert=True)


def _own_view(live: LiveTable, person: Person) -> GameView:
    seat = seat_number(live.table, person)
    return running_game(live.table).view(seat)
