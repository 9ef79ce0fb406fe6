"""Text analysis: sentences with offsets, terms and vectors. Pure: no database, no network."""
