"""Wording that the window and the command line share."""

from datetime import UTC, date, datetime, timedelta


def counted(number: int, noun: str) -> str:
    plural = f"{noun[:-1]}ies" if noun.endswith(("ry", "py")) else f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def age(moment: datetime | None) -> str:
    """How long ago, or the date once that says more."""
    if moment is None:
        return ""
    now = datetime.now(UTC)
    elapsed = now - moment
    if elapsed < timedelta(minutes=1):
        return "just now"
    if elapsed < timedelta(hours=1):
        return f"{elapsed // timedelta(minutes=1)} min ago"
    if elapsed < timedelta(days=1):
        return f"{elapsed // timedelta(hours=1)} h ago"
    if elapsed < timedelta(days=7):
        return f"{counted(elapsed.days, 'day')} ago"
    return calendar_day(moment.astimezone().date())


def calendar_day(day: date) -> str:
    return f"{day.day} {day:%b}" if day.year == datetime.now(UTC).year else f"{day.day} {day:%b %Y}"


def when(moment: datetime) -> str:
    """As it reads after "since": the time today, "yesterday", a weekday, or the date."""
    local = moment.astimezone()
    days = (datetime.now(UTC).astimezone().date() - local.date()).days
    if days <= 1:
        return "yesterday" if days == 1 else f"{local:%H:%M}"
    return f"{local:%A}" if days < 7 else calendar_day(local.date())


def coverage_line(since: datetime, articles: int, sources: int) -> str:
    return dotted(f"Since {when(since)}", f"{counted(articles, 'new article')}, {counted(sources, 'source')}")


def only_repeats(stories: int) -> str:
    return f"{counted(stories, 'story')} only {'repeats' if stories == 1 else 'repeat'} what you know"
