"""Stories: which articles belong together, and what the reader knows of them."""
