"""Methods side by side on one story."""
