"""Summarisers: one file a method. Pure: no database, no network.

This module holds only the defaults, so that a face can know them without loading numpy and scipy.
"""

DEFAULT_METHOD = "fresh"
DEFAULT_WORDS = 100
