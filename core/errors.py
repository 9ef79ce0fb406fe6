"""Failures that a user can understand and act on. Each message is one line that names the cause."""


class SinceThenError(Exception):
    """The base of every error that is shown without a traceback."""


class InputError(SinceThenError):
    """A file, address, id or query that can't be used."""


class FeedError(SinceThenError):
    """A feed could not be fetched or read."""


class LibraryError(SinceThenError):
    """The library can't be opened or written."""
