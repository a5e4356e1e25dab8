"""When a cup starts by itself, and how far its appointment has got."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from datetime import date
from enum import StrEnum
from typing import Any, Self

from bot.i18n.times import local


class Notice(StrEnum):
    """What the entrants have yet to be told. The values are stored."""

    REMINDER = "reminder"
    MOVED = "moved"
    OFF = "off"


class Lapse(StrEnum):
    """Why a cup with a set time was not played. The values are stored."""

    TOO_FEW = "too few"
    MISSED = "missed"
    CANCELLED = "cancelled"


@dataclass(frozen=True, slots=True)
class Schedule:
    starts_at: int
    zone: str
    # What the zone's clocks show at its usual start, as minutes after midnight. Daylight time can skip that hour once.
    minute_of_day: int
    # None once the reminder is given, and where the start was too near for one.
    remind_at: int | None = None
    weekly: bool = False
    # For a weekly cup that is moved for one week: the day on which it would have been, as `date.toordinal` counts.
    usual_day: int | None = None
    # How many weeks in a row had nobody to play before this one, and the id of last week's cup.
    empty_weeks: int = 0
    previous_id: int | None = None
    # The ids of the entrants who have said, shortly before the start, that they are here.
    present: tuple[int, ...] = ()
    # The time has come, and too few have signed up.
    overdue: bool = False
    notice: Notice | None = None
    # Who moved or cancelled it, and so needs no notice.
    changed_by: int | None = None
    lapse: Lapse | None = None
    # It was the last of too many empty weeks.
    ends_series: bool = False

    @property
    def day_in_series(self) -> date:
        return date.fromordinal(self.usual_day) if self.usual_day else local(self.starts_at, self.zone).date()

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        one = cls(**{item.name: stored[item.name] for item in fields(cls) if item.name in stored})
        notice, lapse = one.notice and Notice(one.notice), one.lapse and Lapse(one.lapse)
        return replace(one, present=tuple(one.present), notice=notice, lapse=lapse)
