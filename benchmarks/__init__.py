"""Measurements on real news. Each module is a command: `python -m benchmarks.NAME [DATA_FOLDER]`."""
