"""Wording that the window and the command line share."""

from datetime import UTC, datetime, timedelta


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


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
    local = moment.astimezone()
    return f"{local.day} {local:%b}" if local.year == now.year else f"{local.day} {local:%b %Y}"
