"""What each screen of a table should show right now, and where."""

from bot.chat.content import Content
from bot.chat.screens.calls import ping, warning
from bot.chat.screens.editor import HOME
from bot.chat.screens.hand import hand_screen
from bot.chat.screens.links import Links
from bot.chat.screens.lobby import lobby_screen
from bot.chat.screens.result import result_screen
from bot.chat.screens.table import group_table
from bot.chat.sending.bot_api import Place
from bot.chat.sync.state import Part, Screen, SyncState
from bot.i18n import Words, words
from bot.services import Services
from bot.tables import Kind, LiveTable, Person, Presence, Status


class ScreenPlan:
    def __init__(self, services: Services, links: Links) -> None:
        self._timers = services.timers
        self._views = services.views
        self._links = links
        # Chats that have refused a photo.
        self.no_photos: set[int] = set()

    def place(self, live: LiveTable, screen: Screen) -> Place | None:
        """None where the screen cannot be delivered."""
        table, (part, person) = live.table, screen
        in_group = Place(table.home_group.telegram_id, table.topic) if table.home_group else None
        if person is None:
            return in_group
        if person.telegram_id is None:
            return None
        if part is Part.ASIDE:
            return in_group
        if person.reachable is not False:
            return Place(person.telegram_id)
        # Somebody with no private chat is called in the group.
        return None if part is Part.HAND else in_group

    def is_wanted(self, live: LiveTable, stage: SyncState, screen: Screen) -> bool:
        """Whether the screen's message should exist."""
        table, (part, person) = live.table, screen
        seat = table.seat_of(person)
        match part:
            case Part.TABLE:
                return table.status.open or screen.slot in live.posts
            case Part.RESULT:
                return table.status is Status.FINISHED
            case _ if person is None or seat is None:
                return False
            case Part.HAND if table.status in (Status.STOPPED, Status.EXPIRED):
                return screen.slot in live.posts
            case Part.HAND:
                return (
                    table.game is not None
                    or table.kind is Kind.FRIENDS
                    or table.seats[seat].presence is Presence.ASKED
                    or screen.slot in live.posts
                )
            case Part.ASIDE:
                return table.status is Status.PLAYING and screen.slot in live.posts
            case Part.PING:
                return person.id in stage.pinged_at and seat not in self._hurried(live)
            case Part.WARNING:
                return seat in self._hurried(live)

    def content(self, live: LiveTable, stage: SyncState, screen: Screen, place: Place) -> Content:
        table, (part, person) = live.table, screen
        view = self._views.of(live, person)
        t = words(person.language) if person else self._group_words(live)
        if view.game is None:
            return lobby_screen(t, view, self._links, table.code, stage.pages.get(screen.slot, HOME))
        if person is None:
            if part is Part.RESULT:
                return result_screen(t, view)
            picture = table.settings.picture is not False and place.chat_id not in self.no_photos
            return group_table(t, view, self._links, picture, self._hurried(live))
        if part in (Part.PING, Part.WARNING):
            mention: Person | None = person if place.chat_id != person.telegram_id else None
            return (ping if part is Part.PING else warning)(t, view, mention)
        picture = part is Part.HAND and bool(person.preferences.picture) and place.chat_id not in self.no_photos
        return hand_screen(
            t, view, stage.questions.get(person.id), picture, person.preferences.counter, part is Part.ASIDE
        )

    def _group_words(self, live: LiveTable) -> Words:
        table = live.table
        return words(
            table.home_group.preferences.language if table.home_group and not table.game else table.settings.language
        )

    def _hurried(self, live: LiveTable) -> list[int]:
        turns = {seat: self._timers.turn(live, seat) for seat in range(len(live.table.seats))}
        return [seat for seat, turn in turns.items() if turn and turn.warned]
