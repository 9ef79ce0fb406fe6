"""Which update the reader has had time to see."""

from time import monotonic

from app.window.story.updating import Update

GLANCE_SECONDS = 1.0


class Glance:
    """When arrivals replace an update just as the reader clicks, the click was meant for the one before."""

    def __init__(self) -> None:
        self.latest: Update | None = None
        self._replaced: Update | None = None
        self._replaced_at = 0.0

    def show(self, update: Update | None) -> None:
        before = self.seen
        has_arrivals = before and update and not set(update.as_shown.sources) <= set(before.as_shown.sources)
        self._replaced = before if has_arrivals and before and before.sets.new else None
        self.latest, self._replaced_at = update, monotonic()

    @property
    def seen(self) -> Update | None:
        return self._replaced if self._replaced and monotonic() - self._replaced_at < GLANCE_SECONDS else self.latest

    def take(self) -> Update | None:
        """To catch up on. A second click then means the latest."""
        seen, self._replaced = self.seen, None
        return seen
