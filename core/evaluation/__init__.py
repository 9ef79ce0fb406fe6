"""Scoring summaries against references. No database, no network."""
