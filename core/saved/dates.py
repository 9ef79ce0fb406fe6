"""Dates as people write them."""

import warnings
from datetime import UTC, datetime

from dateutil import parser

from core.errors import InputError

# Later than this in seconds is after the year 5000, so it must be milliseconds, as JavaScript and pandas write.
_MILLISECONDS_FROM = 1e11
_EARLIEST_TIMESTAMP = 1e8
_US_ZONES = {"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}


def parse_date(value: object) -> datetime | None:
    """A time with no zone is taken as UTC. A date that could mean two days is refused."""
    text = "" if value is None else str(value).strip()
    if not text:
        return None
    try:
        readings = {(date if date.tzinfo else date.replace(tzinfo=UTC)).astimezone(UTC) for date in _readings(text)}
    except (ValueError, OverflowError, OSError) as error:
        raise InputError(f"“{text[:40]}” is not a date. Write it as 2024-01-31.") from error
    if len(readings) > 1:
        raise InputError(f"The date “{text[:40]}” is ambiguous. Write it as 2024-01-31.")
    return readings.pop()


def _readings(text: str) -> list[datetime]:
    if text.replace(".", "", 1).isdecimal() and (number := float(text)) >= _EARLIEST_TIMESTAMP:
        return [datetime.fromtimestamp(number / 1000 if number >= _MILLISECONDS_FROM else number, UTC)]
    zones = {name: hours * 3600 for name, hours in _US_ZONES.items()}
    # Two defaults show up a missing year or day, and two orders a day that could be a month.
    orders = ((2000, 1, False), (2004, 3, not text[:4].isdecimal()))
    with warnings.catch_warnings(action="ignore", category=parser.UnknownTimezoneWarning):
        return [
            parser.parse(text, default=datetime(year, first, first), dayfirst=day_first, tzinfos=zones)  # noqa: DTZ001
            for year, first, day_first in orders
        ]
