"""Everything that Since Then does, without a user interface."""

__version__ = "0.2.0"
