"""The home screen, the person's own settings, and how the bot calls them to their turn."""

from bot.games import MAX_PLAYERS
from bot.i18n import Words
from bot.tables import Offer, Status, TableView
from bot.web.client import Json
from bot.web.decoding import BadRequestError, Text
from bot.web.frames import fields
from bot.web.frames.comfort import comfort_fields, comfort_of
from bot.web.request import Request
from bot.web.requests.cups import cup_lines
from bot.web.requests.groups import group_lines
from bot.web.requests.profile import me
from bot.wording.names import plain_names
from bot.wording.open_tables import here_line
from bot.wording.options import title

_LISTED = "listed"


async def home(request: Request) -> Json:
    t, chosen = request.t, request.person.preferences
    request.parts.calls.watch_list(request.client)
    tables = [table.view(request.person) for table in await request.services.views.of_person(request.person)]
    _, most = chosen.options.type.solo_seating(chosen.options.values, MAX_PLAYERS - 1, partner=False)
    return {
        "tables": [_table_line(t, view) for view in sorted(tables, key=lambda view: -view.id)],
        "me": await me(request),
        "here": here_line(t, await request.services.crowd.others(request.person)),
        "cups": await cup_lines(request),
        "groups": await group_lines(request),
        "solo": [
            fields.variant_field(t, chosen.options, chosen.computers + 1),
            fields.computer_field(t, chosen, t("Opponent")),
            fields.players_field(t, chosen, most),
        ],
    }


def _table_line(t: Words, view: TableView) -> Json:
    asked, due = Offer.JOIN in view.can, view.due
    waits = t("not dealt yet") if view.status is Status.LOBBY else ""
    return {
        "table": view.id,
        "title": title(t, view.options, len(view.seats)),
        "others": ", ".join(name for seat, name in enumerate(plain_names(t, view.seats)) if seat != view.viewer),
        "state": t("Rematch?") if asked else t("your move") if due else waits,
        "due": asked or due,
    }


async def preferences(request: Request) -> Json:
    t, person, chosen = request.t, request.person, request.person.preferences
    timer = request.services.lobbies.default_timer if chosen.timer is None else chosen.timer
    own = [
        fields.language_field(t, chosen.language),
        fields.switch("muted", t("Hide what others say"), chosen.muted),
        fields.switch(_LISTED, t("Show me on the leaderboard"), person.listed),
    ]
    games = [
        fields.variant_field(t, chosen.options, chosen.computers + 1),
        fields.timer_field(t, timer),
        fields.switch("partner", t("A computer is my partner"), chosen.partner, t("In games against the computer")),
    ]
    sections = {"": own, t("New games"): games, t("House rules"): fields.option_fields(t, chosen.options)}
    return {
        "sections": [{"title": heading, "fields": listed} for heading, listed in sections.items() if listed],
        "at_the_table": comfort_fields(t, chosen),
        "comfort": comfort_of(chosen),
    }


async def prefer(request: Request, key: Text, value: object = None) -> Json:
    if key != _LISTED:
        await request.services.people.choose(request.actor, key, value)
    elif isinstance(value, bool):
        await request.services.people.set_listed(request.actor, value)
    else:
        raise BadRequestError('"value" must be true or false')
    return await preferred(request)


async def preferred(request: Request) -> Json:
    return {"language": request.person.language, "comfort": comfort_of(request.person.preferences)}


async def calls(request: Request) -> None:
    await request.parts.calls.listen(request.client)


async def allow_writing(request: Request) -> None:
    """Taken on the page's word: if it is untrue, the first message fails, and the bot knows again."""
    await request.services.people.set_reachable(request.person, True)
