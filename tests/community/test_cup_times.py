"""Cups by the clock, with no front end."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.common import clock
from bot.community.cups import Lapse, Notice, timetable
from bot.community.cups.schedule import Schedule
from bot.community.cups.values import Cup
from bot.i18n import words
from bot.i18n.times import local
from bot.model import Actor, Group, Preferences, Presence, Status, TableSettings
from bot.tables import RefusedError, playing
from bot.wording.cup_times import appointment
from harness.cups import live_cup, set_for
from harness.services import actors
from harness.waiting import eventually


def refused(why):
    return pytest.raises(RefusedError, match=f"^{why}$")


def skip_to_start(live, seconds_after=0):
    clock.skip(live.cup.schedule.starts_at + seconds_after - clock.time() + 0.01)


def standing_cup(services, actor):
    return live_cup(services, services.cups.in_group(actor.group, 0))


async def test_the_zone_is_asked_once_and_a_change_of_it_keeps_the_hour(services):
    ann, bob = people = await actors(services, 2)
    live, times = await set_for(services, people, "friday 8pm"), services.cups.times
    assert services.cups.awake_view(live.cup.id).awaits_zone and live.cup.schedule is None
    with refused("NOT_THE_ORGANISER"):
        await times.set_zone(bob, live.cup.id, "Asia/Omsk")
    with refused("NO_SUCH_CHOICE"):
        await times.set_zone(ann, live.cup.id, "../../etc/passwd")
    for zone in ("Asia/Omsk", "Asia/Novosibirsk"):
        await times.set_zone(ann, live.cup.id, zone)
        assert f"{local(live.cup.schedule.starts_at, zone):%a %H:%M}" == "Fri 20:00"
    other = live_cup(services, await services.cups.create(bob, None, when="saturday 8pm"))
    assert other.cup.schedule.zone == "Asia/Novosibirsk"


async def test_a_cup_set_ahead_leaves_room_for_one_tonight(services):
    [ann] = await actors(services, 1)
    for hours in (30, 20, 10):
        nearest = await services.cups.create(ann, None, when=f"in {hours} hours")
    with refused("TOO_MANY_CUPS"):
        await services.cups.create(ann, None, when="in 5 hours")
    tonight = await services.cups.create(ann, None)
    assert [view.id for view in await services.cups.of_group(ann)][:2] == [tonight, nearest]


async def test_each_notice_is_given_once_and_not_to_whoever_made_the_change(services):
    ann, bob = people = await actors(services, 2)
    live, times = await set_for(services, people, "in 5 hours"), services.cups.times
    await times.set_time(ann, live.cup.id, "in 6 hours")
    assert (await times.take_notice(live.cup.id))[::2] == (Notice.MOVED, (bob.person,))
    skip_to_start(live, -600)
    await eventually(lambda: services.cups.has_notice(live.cup.id))
    assert (await times.take_notice(live.cup.id))[::2] == (Notice.REMINDER, (ann.person, bob.person))
    assert await times.take_notice(live.cup.id) is None
    await services.cups.stop(ann, live.cup.id)
    assert (await times.take_notice(live.cup.id))[::2] == (Notice.OFF, (bob.person,))


async def test_a_start_waits_a_little_for_a_fourth(services):
    *people, fourth = await actors(services, 4)
    live = await set_for(services, people, "in 5 hours")
    skip_to_start(live)
    await eventually(lambda: live.cup.schedule.overdue)
    await services.cups.join(fourth, live.cup.id)
    await eventually(lambda: live.cup.games)


async def test_those_who_came_sit_together_and_a_computer_takes_a_no_shows_seat_at_once(services):
    people = await actors(services, 8)
    live, came = await set_for(services, people, "in 5 hours"), people[1::2]
    skip_to_start(live, -300)
    for actor in came * 2:
        await services.cups.join(Actor(actor.person), live.cup.id)
    skip_to_start(live)
    await eventually(lambda: live.cup.games)
    assert set(live.cup.games[0].person_ids) == {actor.person.id for actor in came}
    for game, presence in zip(live.cup.games, (Presence.HERE, Presence.AWAY), strict=True):
        table = (await services.registry.get(game.table_id)).table
        assert playing.time_out(table, seat := table.game.waiting[0]).seats[seat].presence is presence


@pytest.mark.parametrize(("minutes_down", "status"), [(20, Status.PLAYING), (45, Status.EXPIRED)])
async def test_after_downtime_it_starts_late_or_is_missed_and_only_once(make_services, minutes_down, status):
    first = await make_services()
    people = await actors(first, 4)
    live = await set_for(first, people, "every friday 8pm UTC")
    await first.stop()
    skip_to_start(live, minutes_down * 60)
    both = [await make_services(), await make_services()]
    for later in both:
        later.start()
    cups = [live_cup(later, live.cup.id) for later in both]
    await eventually(lambda: all(one.cup.games or one.cup.schedule.lapse is Lapse.MISSED for one in cups))
    await later.cups.open()
    assert [one.cup.status for one in cups] == [status, status]
    assert len(await later.registry.of_person(people[0].person)) == (status is Status.PLAYING)
    assert len(await later.cups.of_group(people[0])) == 1


async def test_a_weekly_cup_stops_after_three_empty_weeks_of_which_a_skipped_one_is_none(services):
    [ann] = await actors(services, 1)
    live = await set_for(services, [ann], "every friday 8pm UTC")
    await services.cups.stop(ann, live.cup.id, only_this_week=True)
    for _ in range(3):
        before, live = live.cup.schedule.starts_at, standing_cup(services, ann)
        assert (live.cup.schedule.starts_at, live.cup.entrants, live.cup.rounds) == (before + 7 * 86400, (), 1)
        assert (await services.cups.view(Actor(ann.person), live.cup.id)).may_choose
        skip_to_start(live, timetable.GRACE_SECONDS)
        await eventually(lambda live=live: live.cup.schedule.lapse is Lapse.TOO_FEW)
    assert live.cup.schedule.ends_series and not await services.cups.of_group(ann)


@pytest.mark.parametrize(
    ("entrants", "steps", "next_week"),
    [
        (2, ["saturday 9pm"], "Fri 20:00"),
        (2, ["saturday 9pm", "sunday 7pm", "sunday 7pm", "Asia/Omsk"], "Fri 20:00"),
        (2, ["saturday 9pm", "every saturday 9pm"], "Sat 21:00"),
        (2, ["saturday 9pm", False, True], "Sat 21:00"),
        (1, ["saturday 9pm"], "Sat 21:00"),
    ],
)
async def test_a_weekly_cup_is_moved_for_one_week_unless_the_organiser_means_all(services, entrants, steps, next_week):
    ann, *_ = people = await actors(services, entrants)
    live, times = await set_for(services, people, "every friday 8pm UTC"), services.cups.times
    for step in steps:
        command = times.set_weekly if isinstance(step, bool) else times.set_zone if "/" in step else times.set_time
        await command(ann, live.cup.id, step)
    said = appointment(words("en"), services.cups.awake_view(live.cup.id))[1]
    assert said == "🔁 Every week" + (": Friday, 20:00" if next_week == "Fri 20:00" else "")
    await services.cups.stop(ann, live.cup.id, only_this_week=True)
    following = standing_cup(services, ann).cup.schedule
    assert (f"{local(following.starts_at, following.zone):%a %H:%M}", following.usual_day) == (next_week, None)


async def test_the_organiser_may_miss_a_week_but_not_be_forgotten_and_keep_the_crown(services):
    ann, bob = people = await actors(services, 2)
    live = await set_for(services, people, "every friday 8pm UTC")
    await services.cups.leave(ann, live.cup.id)
    assert live.cup.organiser_id == ann.person.id
    await services.people.forget(ann.person)
    await services.cups.stop(bob, live.cup.id)
    assert not await services.cups.of_group(bob)


def test_an_hour_that_daylight_time_skips_comes_back_the_week_after():
    zone, hours = "Europe/Berlin", []
    at = int(datetime(2027, 3, 21, 2, 30, tzinfo=ZoneInfo(zone)).timestamp())
    cup = Cup(Group(1, -1, Preferences()), 0, TableSettings(), (), 1, "", schedule=Schedule(at, zone, 150, weekly=True))
    for _ in range(2):
        _, cup = timetable.with_next_week(replace(cup, status=Status.EXPIRED), cup.schedule.starts_at)
        hours.append(f"{local(cup.schedule.starts_at, zone):%d.%m %H:%M}")
    assert hours == ["28.03 03:30", "04.04 02:30"]


@pytest.mark.parametrize("joined", [False, True])
async def test_a_banned_organisers_cup_passes_to_an_entrant_or_else_is_cancelled(services, joined):
    ann, bob = await actors(services, 2)
    live = await set_for(services, [ann, bob][: 1 + joined], "in 2 hours")
    await services.membership.exclude(ann.group, ann.person, banned=True)
    if joined:
        assert (live.cup.status, live.cup.organiser_id) == (Status.LOBBY, bob.person.id)
    else:
        assert (live.cup.status, live.cup.schedule.lapse) == (Status.STOPPED, Lapse.CANCELLED)


async def test_a_cup_does_not_take_on_the_groups_rule_that_the_fool_leaves(services):
    [ann] = await actors(services, 1)
    await services.people.choose_for_group(ann._replace(admin=True), "fool_leaves", True)
    ann = ann._replace(group=await services.people.group_by_id(ann.group.id))
    assert ann.group.preferences.fool_leaves
    assert not (await set_for(services, [ann], "in 2 hours")).cup.settings.fool_leaves
