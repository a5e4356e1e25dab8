"""Every request of the app, by its frame's `type`."""

from bot.web.request import Handler
from bot.web.requests import coach, cups, home, records, tables
from bot.web.requests.tables import command

HANDLERS: dict[str, Handler] = {
    "home": home.home,
    "preferences": home.preferences,
    "prefer": home.prefer,
    "leaderboard": records.leaderboard,
    "record": records.record,
    "past_games": records.past_games,
    "cup": cups.cup,
    "cup_join": cups.join,
    "cup_leave": cups.leave,
    "cup_start": cups.start,
    "cup_stop": cups.stop,
    "cup_choose": cups.choose,
    "solo": tables.solo,
    "new": tables.new,
    "open": tables.open_table,
    "close": tables.close_table,
    "join": tables.join,
    "add_computer": command(lambda request: request.services.lobbies.add_computer),
    "remove_computer": command(lambda request: request.services.lobbies.remove_computer),
    "switch_team": command(lambda request: request.services.lobbies.switch_team),
    "choose": tables.choose,
    "start": command(lambda request: request.services.lobbies.start),
    "leave": command(lambda request: request.services.games.leave),
    "move": tables.move,
    "why_not": tables.why_not,
    "resign": command(lambda request: request.services.games.resign),
    "claim": command(lambda request: request.services.games.claim),
    "come_back": command(lambda request: request.services.games.come_back),
    "rematch": tables.rematch,
    "phrases": tables.phrases,
    "say": tables.say,
    "story": tables.story,
    "deal": tables.deal,
    "rules": coach.rules,
    "hint": coach.hint,
    "counter": coach.counter,
    "review": coach.review,
    "replay": coach.replay,
}
# These may think for seconds, so the requests after them do not wait their turn.
SLOW = {"hint", "review"}
