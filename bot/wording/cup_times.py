"""A cup's set time in plain words."""

from bot.common import clock
from bot.community.cups import FEWEST_ENTRANTS, GRACE_SECONDS, CupView, Lapse, Notice
from bot.i18n import Words, later
from bot.i18n.times import city, local, moment_text, weekly_text

_LAPSES = {
    Lapse.TOO_FEW: later("Not enough people this time"),
    Lapse.MISSED: later("Sorry, this cup was missed: I could not start it on time"),
    Lapse.CANCELLED: later("The cup is cancelled"),
}


def when(t: Words, cup: CupView) -> str:
    """Empty for a cup with no set time."""
    return moment_text(t, cup.schedule.starts_at, cup.schedule.zone) if cup.schedule else ""


def usual_time(t: Words, cup: CupView) -> str:
    """Empty unless it is a weekly cup that is moved for this week."""
    schedule = cup.schedule
    return weekly_text(t, schedule.day_in_series, schedule.minute_of_day) if schedule and schedule.usual_day else ""


def appointment(t: Words, cup: CupView) -> list[str]:
    if cup.schedule is None:
        return []
    weekly = ": ".join(filter(None, [t("Every week"), usual_time(t, cup)]))
    return [f"🕗 {when(t, cup)}", *([f"🔁 {weekly}"] if cup.schedule.weekly else [])]


def lapse(t: Words, cup: CupView) -> str:
    """Empty unless its time came to nothing."""
    return t(_LAPSES[cup.schedule.lapse]) if cup.schedule and cup.schedule.lapse else ""


def before_start(t: Words, cup: CupView) -> str:
    assert cup.schedule
    missing = FEWEST_ENTRANTS - len(cup.lines)
    if missing <= 0:
        return t("It starts by itself. You can sign up until then.")
    if cup.schedule.overdue:
        return t.plural(
            "It is time, but we need {n} more player. I will wait until {time}.",
            "It is time, but we need {n} more players. I will wait until {time}.",
            missing,
            time=f"{local(cup.schedule.starts_at + GRACE_SECONDS, cup.schedule.zone):%H:%M}",
        )
    return t.plural(
        "It starts by itself if {n} more player signs up.", "It starts by itself if {n} more players sign up.", missing
    )


def after_lapse(t: Words, cup: CupView) -> str:
    """What the group can do, or expect, instead."""
    assert cup.schedule
    if cup.schedule.ends_series:
        return t("Nobody has played for three weeks, so I have stopped repeating it. /cup opens another.")
    if cup.schedule.weekly:
        return t("Sign-up for next week is open in the group.")
    if cup.schedule.lapse is Lapse.TOO_FEW:
        return t("A cup needs four, but a table needs only two: send /new in the group.")
    return t("/cup opens another.")


def reminder(t: Words, cup: CupView) -> list[str]:
    """For the group."""
    missing = FEWEST_ENTRANTS - len(cup.lines)
    lacking = t.plural("Waiting for {n} more player.", "Waiting for {n} more players.", missing)
    room = t("Signed up: {n}. There is still room.", n=len(cup.lines)) if cup.takes_newcomers else ""
    return [t("⏰ The cup starts soon: {moment}.", moment=when(t, cup)), lacking if missing > 0 else room]


def notice(t: Words, kind: Notice, cup: CupView) -> list[str]:
    """For an entrant."""
    if kind is Notice.REMINDER:
        asked = t("Your cards will come here. Tap «I'm here», and I will seat you with others who have come.")
        return [t("⏰ The cup starts soon: {moment}.", moment=when(t, cup)), asked]
    if kind is Notice.MOVED:
        return [t("🕗 The cup has a new time: {moment}. You are still signed up.", moment=when(t, cup))]
    return [f"🕗 {when(t, cup)}", f"{lapse(t, cup)}.", after_lapse(t, cup)]


def zone_choice(t: Words, zone: str) -> str:
    """The city, and what its clocks show now."""
    return f"{city(t, zone)} {local(clock.time(), zone):%H:%M}"


def delay(t: Words, minutes: int) -> str:
    return t.plural("In {n} min", "In {n} min", minutes)
