"""Setting a cup's time in the app."""

from datetime import timedelta

from bot.common import clock
from bot.community.cups import DELAY_MINUTES, FURTHEST_DAYS, MORE_ZONES, PICKED, USUAL_ZONES, CupView
from bot.i18n import Words
from bot.i18n.times import DEFAULT_ZONE, known_zones, local, zone_text
from bot.web.client import Json
from bot.web.decoding import Number, Text
from bot.web.request import Request
from bot.web.requests.cup_actor import cup_actor
from bot.wording import cup_times as wording

# What the picker begins with.
_USUAL_HOUR = 20


def timing(t: Words, view: CupView) -> Json:
    zone = view.group.preferences.zone
    now = local(clock.time(), zone or DEFAULT_ZONE)
    evening = now.replace(hour=_USUAL_HOUR, minute=0) + timedelta(now.hour >= _USUAL_HOUR)
    return {
        "when": wording.when(t, view),
        "weekly": bool(view.schedule and view.schedule.weekly),
        "usual": wording.usual_time(t, view),
        "zone": zone,
        "city": zone_text(t, zone, clock.time()) if zone else "",
        "value": (local(view.schedule.starts_at, zone or DEFAULT_ZONE) if view.schedule else evening).strftime(PICKED),
        "min": (now + timedelta(minutes=1)).strftime(PICKED),
        "max": (now + timedelta(FURTHEST_DAYS - 1)).strftime(PICKED),
        "delays": [{"minutes": minutes, "label": wording.delay(t, minutes)} for minutes in DELAY_MINUTES],
    }


async def set_time(request: Request, cup: Number, time: Text) -> None:
    await request.services.cups.times.set_time(await cup_actor(request, cup), cup, time)


async def set_weekly(request: Request, cup: Number, on: bool) -> None:
    await request.services.cups.times.set_weekly(await cup_actor(request, cup), cup, on)


async def zones(request: Request, own: Text = "") -> Json:
    """`own` is the zone of the person's phone, which comes first."""
    offered = dict.fromkeys(zone for zone in (own, *USUAL_ZONES, *MORE_ZONES) if zone in known_zones())
    return {"zones": [{"value": zone, "label": wording.zone_choice(request.t, zone)} for zone in offered]}


async def set_zone(request: Request, cup: Number, zone: Text) -> Json:
    """Gives what the picker needs next, unless the zone was asked for a time that somebody had typed."""
    actor, cups = await cup_actor(request, cup), request.services.cups
    was_typed = (await cups.view(actor, cup)).awaits_zone
    await cups.times.set_zone(actor, cup, zone)
    return {"timing": None if was_typed else timing(request.t, await cups.view(actor, cup))}
