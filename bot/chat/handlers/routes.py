"""Which handler takes which command or button."""

from bot.chat.content import Verb
from bot.chat.handlers import groups, guide, history, lobby, my_cards, play, settings
from bot.chat.handlers.context import CommandHandler, TapContext, TapHandler

_EVERYWHERE: dict[str, CommandHandler] = {
    "start": guide.start,
    "help": guide.show_help,
    "rules": guide.rules,
    "new": lobby.new,
    "solo": lobby.solo,
    "leave": play.leave,
    "settings": settings.show,
    "top": history.top,
    "stats": history.stats,
    "games": history.games,
}
_GROUP_ONLY: dict[str, CommandHandler] = {
    "join": lobby.join,
    "table": play.bring_table,
    "stop": play.stop,
    "kick": groups.kick,
}
IN_GROUP = _EVERYWHERE | _GROUP_ONLY | {"forget": guide.only_in_private}
IN_PRIVATE = _EVERYWHERE | dict.fromkeys(_GROUP_ONLY, guide.only_in_groups) | {"forget": settings.forget}


async def _nothing(_ctx: TapContext) -> None:
    """A gap in a keyboard."""


TAPS: dict[str, TapHandler] = {
    Verb.NOTHING: _nothing,
    Verb.MOVE: play.move,
    Verb.CARD: play.card,
    Verb.RANK: play.rank,
    Verb.CANCEL: play.cancel,
    Verb.MY_CARDS: my_cards.my_cards,
    Verb.HINT: play.hint,
    Verb.COUNTER: play.counter,
    Verb.COME_BACK: play.come_back,
    Verb.CLAIM: play.claim,
    Verb.LEAVE: play.leave_tap,
    Verb.KICK: groups.kick_tap,
    Verb.OPEN_TABLE: play.bring_hand,
    Verb.NEW: lobby.new_tap,
    Verb.SOLO: lobby.solo_tap,
    Verb.JOIN: lobby.join_tap,
    Verb.START: lobby.start,
    Verb.ADD_COMPUTER: lobby.add_computer,
    Verb.REMOVE_COMPUTER: lobby.remove_computer,
    Verb.SWITCH_TEAM: lobby.switch_team,
    Verb.LOBBY_PAGE: lobby.turn_page,
    Verb.LOBBY_SET: lobby.set_option,
    Verb.REMATCH: lobby.rematch,
    Verb.SETTINGS: settings.show,
    Verb.SETTINGS_PAGE: settings.turn_page,
    Verb.SETTINGS_SET: settings.change,
    Verb.FORGET: settings.forget_tap,
    Verb.RULES: guide.rules,
    Verb.TOP: history.top_page,
    Verb.GAMES: history.games_page,
    Verb.REPLAY: history.replay,
    Verb.REPLAY_BOUT: history.replay_bout,
    Verb.REVIEW: history.review,
    Verb.RECORD: history.record,
}
# These commit nothing and may take seconds, so the chat's next update does not wait for them.
SLOW_TAPS = {Verb.MY_CARDS, Verb.HINT, Verb.REVIEW}
SLOW_LINK = "review-"
