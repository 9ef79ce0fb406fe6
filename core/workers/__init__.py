"""Worker processes for long pure-Python work, which on a thread would stall the window."""
