"""A cup by the clock: setting its time, what falls due, and next week's cup. Each function is pure."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from bot.community.cups import sign_up
from bot.community.cups.schedule import Lapse, Notice, Schedule
from bot.community.cups.typed_times import TypedTime, require_ahead
from bot.community.cups.values import Cup
from bot.i18n.times import local
from bot.model import Actor, Person, Status
from bot.tables.lobbies import new_code
from bot.tables.refusal import RefusedError, Why

# How long before the start the reminder comes: the first of these that is at most half of the time left.
REMINDER_SECONDS = (10 * 60, 2 * 60)
# Whoever taps Join this close to the start is taken to be there for it.
PRESENT_SECONDS = 30 * 60
# How long a start waits for the people that it lacks.
GRACE_SECONDS = 10 * 60
# A cup that could not start within this time is missed: its people have gone.
LATEST_START_SECONDS = 30 * 60
MOST_EMPTY_WEEKS = 3


def with_time(cup: Cup, actor: Actor, typed: TypedTime, now: int) -> Cup:
    """Set the time or move it. Those who have signed up stay, and so does the usual time of a weekly cup."""
    sign_up.require_in_charge(cup, actor, before_start=True)
    if typed.at is None:
        return replace(cup, schedule=None, wish="")
    require_ahead(typed.at, typed.zone, now)
    old, new = cup.schedule, _schedule(typed.at, typed.zone, now)
    weekly = typed.weekly or bool(old and old.weekly)
    # An organiser who is alone so far has nobody to tell, and in the first week is only putting the time right.
    has_others = any(one.person != actor.person for one in cup.entrants)
    if old and old.weekly and not typed.weekly and old.zone == new.zone and (has_others or old.previous_id):
        new = _in_series(new, old)
    if old and old.starts_at == new.starts_at:
        kept = replace(old, zone=new.zone, minute_of_day=new.minute_of_day, usual_day=new.usual_day, weekly=weekly)
        return replace(cup, schedule=kept, wish="")
    notice, previous_id = Notice.MOVED if has_others else None, old.previous_id if old else None
    new = replace(new, weekly=weekly, notice=notice, changed_by=actor.person.id, previous_id=previous_id)
    return with_present(replace(cup, schedule=new, wish=""), actor.person, now)


def with_wish(cup: Cup, actor: Actor, typed: str) -> Cup:
    """Keep a typed time until the group has said which zone it is in."""
    sign_up.require_in_charge(cup, actor, before_start=True)
    return replace(cup, wish=typed)


def with_zone(cup: Cup, actor: Actor, zone: str, now: int) -> Cup:
    """The same day and hour, by another zone's clocks."""
    assert cup.schedule
    at = local(cup.schedule.starts_at, cup.schedule.zone).replace(tzinfo=ZoneInfo(zone))
    moved = with_time(cup, actor, TypedTime(int(at.timestamp()), zone), now)
    return _with(moved, minute_of_day=cup.schedule.minute_of_day, usual_day=cup.schedule.usual_day)


def with_weekly(cup: Cup, actor: Actor, weekly: bool) -> Cup:
    sign_up.require_in_charge(cup, actor, before_start=True)
    if cup.schedule is None:
        raise RefusedError(Why.NO_TIME_SET)
    if weekly == cup.schedule.weekly:
        return cup
    minute_of_day = _minute_of_day(cup.schedule.starts_at, cup.schedule.zone)
    return _with(cup, weekly=weekly, minute_of_day=minute_of_day, usual_day=None)


def stopped(cup: Cup, actor: Actor, only_this_week: bool) -> Cup:
    """Ending a cup that is being played leaves next week's alone."""
    after = sign_up.stop(cup, actor)
    if cup.schedule is None or cup.status is not Status.LOBBY:
        return after
    weekly = cup.schedule.weekly and only_this_week
    return _with(after, weekly=weekly, lapse=Lapse.CANCELLED, notice=Notice.OFF, changed_by=actor.person.id)


def without(cup: Cup, person: Person) -> Cup:
    """For somebody who is gone for good. A sign-up that they organise, and nobody else has joined, is cancelled."""
    after = sign_up.without(cup, person)
    if after.schedule and after.status is Status.LOBBY and after.organiser_id == person.id:
        return _with(replace(after, status=Status.STOPPED), weekly=False, lapse=Lapse.CANCELLED)
    return after


def is_near(cup: Cup, now: int) -> bool:
    return bool(cup.schedule and cup.status is Status.LOBBY and cup.schedule.starts_at - now <= PRESENT_SECONDS)


def may_say_here(cup: Cup, person: Person, now: int) -> bool:
    return bool(cup.schedule and is_near(cup, now) and cup.entrant(person) and person.id not in cup.schedule.present)


def with_present(cup: Cup, person: Person, now: int) -> Cup:
    if cup.schedule and may_say_here(cup, person, now):
        return _with(cup, present=(*cup.schedule.present, person.id))
    return cup


def in_doubt(cup: Cup) -> set[int]:
    """Before the first deal: the ids of those who signed up a while ago, and have not been heard from since."""
    if cup.schedule is None or cup.games:
        return set()
    return {entrant.person.id for entrant in cup.entrants} - set(cup.schedule.present)


def without_notice(cup: Cup) -> Cup:
    return _with(cup, notice=None)


def due_at(cup: Cup) -> int:
    """When a sign-up with a set time next needs `advanced`."""
    assert cup.schedule
    if cup.schedule.overdue and not _has_enough(cup):
        return cup.schedule.starts_at + GRACE_SECONDS
    return cup.schedule.remind_at or cup.schedule.starts_at


def advanced(cup: Cup, now: int) -> Cup:
    """Once `due_at` has come."""
    assert cup.schedule
    late = now - cup.schedule.starts_at
    if late < 0:
        return _with(cup, remind_at=None, notice=Notice.REMINDER)
    cup = _with(cup, remind_at=None, notice=None)
    if is_missed(cup, now):
        return lapsed(cup, Lapse.MISSED)
    if _has_enough(cup):
        return replace(cup, status=Status.PLAYING)
    return _with(cup, overdue=True) if late < GRACE_SECONDS else lapsed(cup, Lapse.TOO_FEW)


def is_missed(cup: Cup, now: int) -> bool:
    return bool(cup.schedule and not cup.games and now - cup.schedule.starts_at > LATEST_START_SECONDS)


def lapsed(cup: Cup, why: Lapse) -> Cup:
    return _with(replace(cup, status=Status.EXPIRED), lapse=why, notice=Notice.OFF, changed_by=None)


def with_next_week(ended: Cup, now: int) -> tuple[Cup, Cup | None]:
    """For a cup that is just ending: itself as it is to be stored, and the cup that follows it."""
    old = ended.schedule
    if old is None or not old.weekly:
        return ended, None
    if (empty_weeks := _empty_weeks(ended, old)) >= MOST_EMPTY_WEEKS:
        return _with(ended, weekly=False, ends_series=True), None
    day = old.day_in_series + timedelta(7)
    while (at := _at(day, old.minute_of_day, old.zone)) <= now:
        day += timedelta(7)
    carried = {"minute_of_day": old.minute_of_day, "weekly": True, "empty_weeks": empty_weeks, "previous_id": ended.id}
    unplayed = replace(ended, id=0, version=0, status=Status.LOBBY, round=0, closed_round=0, games=(), champion_id=None)
    unplayed = replace(unplayed, minutes_gone=0, second_champion_id=None)
    following = replace(unplayed, entrants=(), code=new_code(), touched_at=now, schedule=_schedule(at, old.zone, now))
    return ended, _with(following, **carried)


def _empty_weeks(ended: Cup, schedule: Schedule) -> int:
    """In a row, with this one. A week that was cancelled, or that the bot missed, is not the group's doing."""
    if any(game.scores is None or not all(one.absent for one in game.scores.values()) for game in ended.games):
        return 0
    excused = schedule.lapse is Lapse.CANCELLED or (schedule.lapse is Lapse.MISSED and _has_enough(ended))
    return schedule.empty_weeks + (not excused)


def _minute_of_day(at: int, zone: str) -> int:
    there = local(at, zone)
    return there.hour * 60 + there.minute


def _schedule(at: int, zone: str, now: int) -> Schedule:
    remind_at = next((at - ahead for ahead in REMINDER_SECONDS if at - now >= 2 * ahead), None)
    return Schedule(at, zone, _minute_of_day(at, zone), remind_at)


def _in_series(new: Schedule, old: Schedule) -> Schedule:
    """`new` for one week, with the usual day and hour of `old`."""
    is_usual = (new.day_in_series, new.minute_of_day) == (old.day_in_series, old.minute_of_day)
    return new if is_usual else replace(new, minute_of_day=old.minute_of_day, usual_day=old.day_in_series.toordinal())


def _at(day: date, minute_of_day: int, zone: str) -> int:
    return int(datetime.combine(day, time(*divmod(minute_of_day, 60)), ZoneInfo(zone)).timestamp())


def _has_enough(cup: Cup) -> bool:
    return len(cup.entrants) >= sign_up.FEWEST_ENTRANTS


def _with(cup: Cup, **changes: Any) -> Cup:
    assert cup.schedule
    return replace(cup, schedule=replace(cup.schedule, **changes))
